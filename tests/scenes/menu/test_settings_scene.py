import pygame
import pytest

from game.files.settings import load_settings
from scenes.menu.keys import KeysScene
from scenes.menu.settings import SettingsScene
from scenes.stage.input.actions import Action
from tests.scenes.driver import DEVICES


@pytest.mark.parametrize("device", DEVICES)
def test_changes_apply_at_once_and_are_kept(drive, device):
    player = drive(SettingsScene, device=device)
    for control in ("language", "language", "text_size", "deals"):
        player.press(control)
    assert "设置" in player.texts()
    kept = load_settings()
    assert (kept.language, kept.text_size, kept.deals) == ("zh", 125, False)


def test_the_volume_moves_by_mouse_and_by_arrows(drive):
    player = drive(SettingsScene)
    player.press("volume.track")
    assert player.app.settings.volume == 50
    player.device = "keyboard"
    player.point("volume")
    player.act(Action.LEFT)
    assert player.app.settings.volume == 40


def test_a_folder_that_cannot_be_written_gives_a_warning(drive, home):
    home.write_text("a file in the way")
    player = drive(SettingsScene)
    player.press("muted")
    assert player.app.settings.muted
    assert any("could not be saved" in text for text in player.texts())


def test_a_key_in_use_swaps_with_the_remapped_one(drive):
    player = drive(KeysScene, device="keyboard")
    player.press("key.mute")
    player.key(pygame.K_h)
    assert load_settings().keys == {"mute": "h", "hide": "m"}
    player.key(pygame.K_h)
    assert player.app.settings.muted
    player.press("keys.reset")
    assert load_settings().keys == {}


@pytest.mark.parametrize("keys", [{"mute": "no such key"}, {"hide": "m"}, {"mute": "\0"}])
def test_damaged_keys_fall_back(drive, keys):
    player = drive(SettingsScene, keys=keys)
    player.key(pygame.K_m)
    assert player.app.settings.muted
