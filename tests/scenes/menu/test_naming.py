import pygame
import pytest

from scenes.menu.settings import SettingsScene
from scenes.widgets.naming import NamingScene
from tests.scenes.driver import DEVICES


@pytest.fixture
def naming(drive):
    def start(**choices):
        player, given = drive(SettingsScene, **choices), []
        scene = NamingScene(
            player.app,
            "Name",
            "Old",
            given.append,
            taken=["Ann", "Alex"],
            suggestions=["ann", "Bo"],
        )
        player.app.push(scene)
        return player, given

    return start


@pytest.mark.parametrize(
    "name", ["<img src=x>", "pygame-gui.OK", "{0}", "张三", "Mum", "Łódź 张 Işık", "Ọ̀ṣun", "\u0323"]
)
def test_a_name_is_taken_as_typed(naming, name):
    player, given = naming()
    player.key(pygame.K_m)
    player.type(name)
    assert player.faults() == []
    player.key(pygame.K_RETURN)
    assert given == [name]
    assert not player.app.settings.muted


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("😀", "unshowable"),
        ("\u200b", "unshowable"),
        ("\0\ud800\ufe0f", "unshowable"),
        ("x" * 200, "too_long"),
    ],
    ids=range(4),
)
def test_what_cannot_be_in_a_name_is_refused_politely(naming, typed, problem):
    player, _ = naming()
    player.key(pygame.K_BACKSPACE)
    player.type(typed)
    assert player.app.words(f"naming.{problem}", limit=16) in player.texts()
    assert player.faults() == []


@pytest.mark.parametrize(
    ("typed", "problem"), [("  ", "blank"), (" ＡNN ", "taken"), ("阿海", "taken")]
)
def test_a_blank_or_repeated_name_is_not_accepted(naming, typed, problem):
    player, given = naming()
    player.type(typed)
    player.press("name.done")
    assert given == []
    assert player.app.words(f"naming.{problem}") in player.texts()


def test_the_entry_draws_letters_from_the_fallback_font(naming):
    player, _ = naming()
    pictures = set()
    for letter in "Łşğ":  # as empty boxes, all three would look the same
        player.key(pygame.K_BACKSPACE)
        player.type(letter)
        pictures.add(player.pixels())
    assert len(pictures) == 3


@pytest.mark.parametrize("device", DEVICES)
def test_under_ibus_the_screen_says_so_and_offers_paste(naming, monkeypatch, device):
    player, given = naming(device=device)
    assert "name.paste" not in player.controls
    player.app.desktop.must_paste = True
    assert player.app.words("typing.ibus") in player.texts()
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "")
    player.press("name.paste")
    assert player.app.words("typing.nothing_copied") in player.texts()
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: " 张三\n")
    player.press("name.paste")
    player.press("name.done")
    assert given == ["张三"]


def test_select_all_and_paste_work_on_a_russian_keyboard(naming, monkeypatch):
    player, _ = naming()
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Ваня")
    player.type("Bo")
    for letter, place in (("ф", pygame.KSCAN_A), ("м", pygame.KSCAN_V)):
        key = {"key": ord(letter), "scancode": place, "mod": pygame.KMOD_LCTRL, "unicode": ""}
        typed = pygame.Event(pygame.TEXTINPUT, text=letter)
        player.send(pygame.Event(pygame.KEYDOWN, key), typed, pygame.Event(pygame.KEYUP, key))
    assert player.scene.entry.text == "Ваня"


def test_the_input_method_shows_its_preview_and_keeps_its_enter(naming):
    player, given = naming()
    player.send(pygame.Event(pygame.TEXTEDITING, text="zhang", start=5, length=0))
    player.key(pygame.K_RETURN)
    assert ("zhang" in player.texts(), given) == (True, [])
    player.type("张")
    player.resize((1600, 900))
    player.type("三")
    player.key(pygame.K_RETURN)
    assert given == ["张三"]


@pytest.mark.parametrize(
    ("presses", "name"),
    [("key.j key.o key.x erase space key.b done", "Jo B"), ("pick.0", "Bo")],
)
def test_a_pad_alone_can_give_a_name(naming, presses, name):
    player, given = naming(device="pad")
    for control in presses.split():
        player.press(f"name.{control}")
    assert given == [name]
