import subprocess
import sys

import pygame
import pytest

from scenes.main import main
from scenes.menu.title import TitleScene


def test_the_bots_worker_can_import_the_command_without_pygame():
    check = "import sys, scenes.main; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_the_title_screen_does_not_wait_for_the_bots_to_load():
    check = "import sys, scenes.launch, scenes.menu.title; sys.exit('game.table' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


@pytest.mark.parametrize(
    "game", ["{game: seas, players: 2, options: {hands: hidden}}", "game: boat"]
)
def test_a_screenshot_depends_on_its_input_alone_and_saves_no_game(tmp_path, home, game):
    scenario, picture = tmp_path / "game.yaml", tmp_path / "out.png"
    scenario.write_text(game)

    def shoot(seat):
        flags = ["--seat", seat, "--size", "1024x600", "--screenshot", str(picture)]
        assert main([str(scenario), "--lang", "zh", *flags]) == 0
        return picture.read_bytes()

    assert shoot("1") == shoot("1") != shoot("0")
    assert pygame.image.load(picture).size == (1024, 600)
    assert not home.exists()


@pytest.mark.parametrize(
    ("content", "flags", "cause"),
    [("game: chess", [], "chess"), ("game: boat", ["--seat", "9"], "no seat 9")],
)
def test_a_bad_file_or_seat_is_named(tmp_path, capsys, content, flags, cause):
    scenario = tmp_path / "game.yaml"
    scenario.write_text(content)
    assert main([str(scenario), *flags, "--screenshot", str(tmp_path / "out.png")]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("flags", [["--size", "big"], ["--size", "1024x599"], ["--seat", "1"]])
def test_bad_flags_are_refused(flags, capsys):
    with pytest.raises(SystemExit):
        main(flags)
    assert flags[0] in capsys.readouterr().err.splitlines()[-1]


def test_a_file_that_cannot_be_opened_gets_a_message_in_the_window(drive, tmp_path):
    player = drive(TitleScene)
    player.app.navigator.open_file(tmp_path / "gone.yaml")
    assert any("gone.yaml" in text for text in player.texts())
