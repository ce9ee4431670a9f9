from pathlib import Path

import pytest

from game.cli.main import main

SAVES = Path(__file__).parents[1] / "samples" / "format-1" / "saves"


@pytest.mark.parametrize(
    ("save", "language", "heading"),
    [("boat-finished-1", "zh", "的转折点"), ("seas-finished-called", "en", "'s turning points")],
)
def test_an_old_save_is_reviewed_and_left_alone(save, language, heading, capsys, home):
    path = SAVES / f"{save}.saltdeck"
    before = path.read_bytes()
    assert main(["review", str(path), "--lang", language, "--seat", "2"]) == 0
    printed = capsys.readouterr().out
    assert printed.count(heading) == 1 and "100%" in printed and "\n1. " in printed
    assert path.read_bytes() == before and not home.exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["boat-vote2"], "only a finished game"),
        (["boat-finished-1", "--seat", "6"], "there is no seat 6"),
        (["missing"], "missing.saltdeck"),
    ],
)
def test_what_cannot_be_reviewed_is_refused_with_no_secret_shown(arguments, cause, capsys):
    assert main(["review", str(SAVES / f"{arguments[0]}.saltdeck"), *arguments[1:]]) == 1
    printed = capsys.readouterr()
    assert printed.out == "" and cause in printed.err
