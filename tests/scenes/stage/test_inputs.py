import pygame
import pytest

from game.files.settings import Settings
from scenes.menu.keys import KeysScene
from scenes.stage.input.actions import Action
from scenes.stage.input.inputs import REPEAT_AFTER, Inputs

CHORDS = [pygame.KMOD_LALT, pygame.KMOD_RALT, pygame.KMOD_LCTRL, pygame.KMOD_RGUI]


@pytest.fixture
def inputs():
    pygame.display.init()
    return Inputs(Settings())


def tap(key, mod=0, place=0):
    details = {"key": key, "mod": mod, "scancode": place, "unicode": ""}
    return pygame.Event(pygame.KEYDOWN, details), pygame.Event(pygame.KEYUP, details)


def meaning(inputs, *key):
    press, _ = map(inputs.read, tap(*key))
    return press and press.action


@pytest.mark.parametrize("mod", CHORDS)
def test_with_alt_ctrl_or_cmd_held_only_full_screen_and_undo_are_left(inputs, mod):
    keys = [*inputs.keys.values(), pygame.K_KP_ENTER]
    left = {key: action for key in keys if (action := meaning(inputs, key, mod))}
    full_screen = dict.fromkeys((pygame.K_RETURN, pygame.K_KP_ENTER), Action.FULL_SCREEN)
    assert left == (full_screen if mod & pygame.KMOD_ALT else {pygame.K_z: Action.UNDO})


@pytest.mark.parametrize("other", [pygame.KMOD_RALT, pygame.KMOD_LSHIFT], ids=["AltGr", "redo"])
def test_ctrl_z_with_another_modifier_is_not_undo(inputs, other):
    assert meaning(inputs, pygame.K_z, pygame.KMOD_LCTRL | other) is None


def test_caps_lock_and_num_lock_are_no_chord(inputs):
    assert meaning(inputs, pygame.K_h, pygame.KMOD_CAPS | pygame.KMOD_NUM) is Action.HIDE


@pytest.mark.parametrize(
    ("letter", "place", "mod", "action"),
    [
        ("р", pygame.KSCAN_H, 0, Action.HIDE),
        ("η", pygame.KSCAN_H, 0, Action.HIDE),
        ("้", pygame.KSCAN_H, 0, Action.HIDE),
        ("я", pygame.KSCAN_Z, pygame.KMOD_LCTRL, Action.UNDO),
        ("z", pygame.KSCAN_W, 0, Action.UNDO),
        ("w", pygame.KSCAN_Z, 0, None),
        ("à", pygame.KSCAN_Z, 0, None),
    ],
    ids=["Russian", "Greek", "Thai", "Russian Ctrl+Z", "AZERTY Z", "AZERTY W", "BEPO"],
)
def test_a_letter_key_is_the_one_with_that_latin_letter_on_it(inputs, letter, place, mod, action):
    assert meaning(inputs, ord(letter), mod, place) is action


def test_a_key_is_let_go_even_if_the_layout_changed_while_it_was_down(inputs):
    inputs.read(tap(pygame.K_h, 0, pygame.KSCAN_H)[0])
    inputs.read(tap(ord("р"), 0, pygame.KSCAN_H)[1])
    assert meaning(inputs, pygame.K_h, 0, pygame.KSCAN_H) is Action.HIDE


def test_remapping_waits_out_a_chord_and_keeps_the_latin_letter(drive):
    player = drive(KeysScene)
    player.press("key.hide")
    player.send(*tap(pygame.K_LALT, pygame.KMOD_LALT), *tap(pygame.K_TAB, pygame.KMOD_LALT))
    player.send(*tap(ord("й"), 0, pygame.KSCAN_Q))
    assert player.app.settings.keys == {"hide": "q"}


def test_an_action_once_given_to_ctrl_has_its_own_key_back(inputs):
    assert Inputs(Settings(keys={"confirm": "left ctrl"})).keys == inputs.keys


@pytest.mark.parametrize(("reached", "then"), [(32000, Action.RIGHT), (15000, None), (0, None)])
def test_a_flicked_stick_never_repeats_the_old_direction(inputs, reached, then):
    def push(value):
        axis = {"instance_id": 0, "axis": pygame.CONTROLLER_AXIS_LEFTX, "value": value}
        return inputs.read(pygame.Event(pygame.CONTROLLERAXISMOTION, axis))

    assert push(-32000).action is Action.LEFT
    presses = push(reached), inputs.repeat(REPEAT_AFTER)
    assert [press and press.action for press in presses] == [then, then]
