import pytest

from game.files.settings import settings_path
from scenes.main import main
from scenes.menu.settings import SettingsScene
from scenes.stage.app import loop
from scenes.stage.input.actions import Action

EXTRA_COMMA = '{\n  "language": "zh",\n  "volume": 35,\n}'


@pytest.fixture(autouse=True)
def damaged(home):
    home.mkdir()
    settings_path().write_text(EXTRA_COMMA)


def test_the_launch_names_the_line_in_the_files_own_language_and_leaves_it_alone(monkeypatch, home):
    shown = []
    monkeypatch.setattr(loop, "run", lambda app: shown.extend(app.paint().audit.texts))
    assert main([]) == 0
    said = "".join(written.text for written in shown)
    assert "第 3 行" in said and "settings-damaged.json" in said
    assert settings_path().read_text() == EXTRA_COMMA
    assert (home / "settings-damaged.json").read_text() == EXTRA_COMMA


def test_a_file_damaged_during_play_is_not_replaced_silently(drive):
    player = drive(SettingsScene)
    player.act(Action.MUTE)
    player.app.navigator.to_title()
    player.send()
    assert any("Line 3" in text and "settings-damaged.json" in text for text in player.texts())
