"""What a pack's author is told, and the commands that they use."""

from unittest.mock import Mock

import pytest

from game.cli.main import main
from game.files.challenges import finding
from game.files.challenges.checking import play_solution
from game.files.challenges.routes import all_routes
from game.files.packs.loading import load_pack
from game.seas.rules import forcing
from tests.files.challenges.writing import BOUNTY, PRIZE, write_pack, written

FAULTS = [
    (PRIZE, "captured: 1", "captrued: 1", ":7: ", "captured"),
    (PRIZE, "captured: 1", "captured: 2", ":12: ", "still lacks: captured"),
    (PRIZE, "captured: 1", "captured: 0", ":7: ", "captured"),
    (PRIZE, "captured: 1", "win: false", ":7: ", "write 'true'"),
    (PRIZE, "captured: 1", "bring_home: [P2]", ":7: ", "P2 is not a merchant"),
    (PRIZE, "captured: 1, ", "", ":7: ", "already met"),
    (PRIZE, "miser", "trader", ":6: ", "two seats"),
    (PRIZE, "miser", "misre", ":6: ", "miser"),
    (PRIZE, "players: 3", "players: 4", ":6: ", "rivals"),
    (PRIZE, "{most_lost: 0}", "{cash: 1}, {cash: 2}", ":8: ", "two more at most"),
    (PRIZE, "  tip:", "  seat: 4\n  tip:", ":5: ", "no seat 4"),
    (PRIZE, "  tip:", "  opening: 3\n  tip:", ":5: ", "opening"),
    (PRIZE, "  tip:", "  art: lost.png\n  tip:", ":5: ", "lost.png"),
    (PRIZE, "  tip:", "  kind: question\n  tip:", ":5: ", "no challenges of the kind"),
    (PRIZE, "hijack M9]", "hijack M9, 2 flip]", ":12: ", "must stop there"),
    (PRIZE, "P2 2,", "P2 3,", ":12: ", "1 sail P2 3"),
    (PRIZE, PRIZE, "", ":1: ", "'challenge'"),
    (BOUNTY, "95", "98", ":15: ", "'sail M2 1' wins for certain too"),
    (BOUNTY, "1 sail W 2, 1 fire P5", "1 sail M2 1", ":15: ", "does not win against every"),
    (BOUNTY, "hands: open", "hands: hidden", ":6: ", "open hands"),
]


@pytest.mark.parametrize(("text", "old", "new", "line", "cause"), FAULTS, ids=range(len(FAULTS)))
def test_check_names_the_line_and_the_cause(home, capsys, text, old, new, line, cause):
    assert main(["check", str(write_pack(home, text.replace(old, new)))]) == 1
    [said] = capsys.readouterr().out.splitlines()
    assert f"00.yaml{line}" in said and cause in said


def test_a_puzzle_too_large_to_prove_is_refused(home, capsys, monkeypatch):
    monkeypatch.setattr(forcing, "MOST_POSITIONS", 3)
    monkeypatch.setattr(finding, "_faults", {})  # what it remembers held under another limit
    assert main(["check", str(write_pack(home, BOUNTY))]) == 1
    assert "more than 3 positions" in capsys.readouterr().out


def test_a_faulty_challenge_is_left_off_the_chart_and_the_rest_stay(home, capsys):
    folder = write_pack(home, PRIZE, "challenge: [", PRIZE, BOUNTY)
    assert [stop.id for stop in all_routes()[-1].stops] == ["first_prize", "bounty"]
    assert main(["check", str(folder)]) == 1
    assert "another challenge has the id 'first_prize'" in capsys.readouterr().out


def test_a_sketch_is_recorded_as_a_whole_solution(home, capsys):
    sketch = PRIZE.replace("sea: 2}", "sea: 1}").replace("turns: 1", "turns: 2")
    sketch = sketch.replace("owner: 2, sea: 1", "owner: 2, sea: 2").replace("P2 2,", "P2 1,")
    folder = write_pack(home, f"# Mine\n{sketch}")
    command = ["challenges", "seas", "--pack", str(folder), "--tries", "2", "--guided"]
    assert main(command) == 0
    assert "100% (34% to 100%)" in capsys.readouterr().out
    assert main([*command, "--record"]) == 0
    text = (folder / "challenges" / "00.yaml").read_text(encoding="utf-8")
    assert text.startswith("# Mine\n") and "\nseed: " in text
    assert play_solution(written(home, text)[0])[1].earned == (True, True, True)


def test_nothing_is_recorded_unless_every_star_is_won(home, capsys):
    text = PRIZE.replace("{most_lost: 0}", "{cash: 99}")
    folder = write_pack(home, text)
    assert main(["challenges", "seas", "--pack", str(folder), "--tries", "1", "--record"]) == 1
    assert (folder / "challenges" / "00.yaml").read_text(encoding="utf-8") == text


def test_an_unknown_id_is_refused_with_a_suggestion(capsys):
    assert main(["challenges", "seas", "--tries", "1", "--only", "blokade"]) == 1
    assert "blockade" in capsys.readouterr().err


def test_a_puzzle_whose_moves_stop_short_is_refused_and_not_measured(home, capsys):
    folder = write_pack(home, BOUNTY.replace("bounty: 5", "bounty: 4"))
    assert main(["challenges", "seas", "--pack", str(folder), "--tries", "1"]) == 1
    assert "still lacks: win" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("moves", "status"),
    [
        ("moves: [\n  1 sail P2 2,\n  1 hijack M9\n]", 0),
        ("moves:\n- 1 sail P2 2\n\n# the prize\n- 1 hijack M9", 1),
        ("Moves: [1 sail P2 2, 1 hijack M9]", 1),
    ],
)
def test_recording_never_spoils_the_file(home, moves, status):
    text = PRIZE.replace("moves: [1 sail P2 2, 1 hijack M9]", moves)
    folder = write_pack(home, text)
    command = ["challenges", "seas", "--pack", str(folder), "--tries", "2", "--guided", "--record"]
    assert main(command) == status
    after = (folder / "challenges" / "00.yaml").read_text(encoding="utf-8")
    assert (after == text) == bool(status) and written(home, after)


def test_a_puzzle_is_proved_once_until_its_file_changes(home, monkeypatch):
    checked = Mock(wraps=finding.check_challenge)
    monkeypatch.setattr(finding, "check_challenge", checked)
    puzzle = BOUNTY.replace("name: Bounty", "name: Proved Once")
    assert written(home, puzzle) == written(home, puzzle) and checked.call_count == 1
    broken = write_pack(home, puzzle.replace("[95, 0]", "[5, 0]"))
    first, second = (str(finding.pack_challenges(load_pack(broken)).problems) for _ in range(2))
    assert "still lacks" in first and first == second and checked.call_count == 2
