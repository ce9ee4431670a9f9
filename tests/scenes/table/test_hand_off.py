import pygame
import pytest

from game.engine.moves import Move
from game.files.saves.library import latest_unfinished
from game.table.starting import resume
from scenes.stage.input.actions import Action
from scenes.table.call_back import CallBack
from scenes.table.curtain import Curtain
from scenes.widgets.dialog import Dialog
from tests.scenes.driver import DEVICES
from tests.scenes.table_double import PlainTable, plain_table


@pytest.fixture
def at_curtain(drive):
    def start(seed=1, people=3, **choices):
        player = drive(plain_table("boat", people, seed=seed), **choices)
        scene = player.scene
        player.settle()
        player.press("table.call")
        assert isinstance(player.scene, Curtain)
        return player, scene.screen

    return start


def finish_visit(player, screen):
    while screen.is_private:
        player.press("move" if "move" in player.controls else "done")
    player.settle()


@pytest.mark.parametrize("device", DEVICES)
def test_only_a_hold_opens_the_curtain(at_curtain, device):
    player, screen = at_curtain(device=device)
    for _ in range(8):
        player.press("curtain.open", hold=0.3)
    player.wait(2)
    assert not screen.is_private
    player.lift_curtain()
    assert screen.viewer == 1


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_a_key_still_held_from_before_does_not_fall_through(drive, device):
    player = drive(plain_table("boat", 3), device=device)
    player.settle()
    player.point("table.call")
    player.read_the_screen()
    down, _ = player.events_for(Action.CONFIRM)
    for _ in range(20):
        player.send(down)
        player.wait(0.1)
    assert isinstance(player.scene, Curtain)


def test_another_seats_pad_cannot_open_it(at_curtain):
    player, screen = at_curtain(device="pad")
    player.app.inputs.claims[player.pad] = 2
    player.lift_curtain()
    assert not screen.is_private


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_the_curtain_is_the_same_pixels_whatever_was_dealt_and_chosen(at_curtain, device):
    frames = set()
    for seed in range(3):
        player, screen = at_curtain(seed, device=device, speed="normal")
        player.lift_curtain()
        player.settle()
        player.app.toast(f"a secret of game {seed}")
        player.press("move")
        player.settle()
        player.act(Action.HIDE)
        player.until(lambda player=player: isinstance(player.scene, Curtain))
        assert screen.viewer == 0
        frames.add(player.pixels())
    assert len(frames) == 1


@pytest.mark.parametrize("overlay", [False, True])
@pytest.mark.parametrize("how", ["hide", "focus"])
def test_the_private_screen_closes_with_everything_on_it(at_curtain, how, overlay):
    player, screen = at_curtain(device="keyboard")
    player.lift_curtain()
    if overlay:
        player.act(Action.LOG)
        assert "CardsDealt" in player.texts()
    player.lose_focus() if how == "focus" else player.act(Action.HIDE)
    assert [type(scene) for scene in player.app.scenes] == [PlainTable, Curtain]
    assert screen.viewer == 0


@pytest.mark.parametrize("action", [Action.PAUSE, Action.BACK])
def test_pausing_closes_the_private_screen_first(at_curtain, action):
    player, screen = at_curtain(device="pad")
    player.lift_curtain()
    player.act(action)
    assert screen.viewer == 0
    player.press("table.log")
    assert "CardsDealt" not in player.texts()


def test_the_table_can_be_seen_and_anyone_can_ask_for_their_cards(at_curtain):
    player, screen = at_curtain()
    player.press("curtain.peek")
    assert "viewer 0" in player.texts()
    player.press("table.look")
    player.press("look.3")
    player.lift_curtain()
    assert screen.viewer == 3


def test_a_resumed_game_opens_on_the_curtain(at_curtain):
    player, _ = at_curtain()
    app = player.app
    app.go(PlainTable(app, resume(latest_unfinished(), app.thinker)))
    assert isinstance(app.scene, Curtain)


def test_chimes_call_each_seat_in_turn_and_then_everyone(at_curtain):
    player, screen = at_curtain(hand_off="chimes")
    player.press("curtain.begin")
    while isinstance(player.scene, Curtain):
        player.wait(3.5)
        player.lift_curtain()
        finish_visit(player, screen)
    chimes = [name for name in player.app.sound.played if name.startswith("chime")]
    assert chimes == ["chime1", "chime2", "chime3", "chime_all"]


@pytest.mark.parametrize(("people", "hand_offs"), [(1, False), (3, True)])
def test_a_whole_game_reaches_its_result(drive, people, hand_offs):
    player, lifted = drive(plain_table("boat", people), device="keyboard"), False
    while not isinstance(player.scene, Dialog):
        if player.lift_curtain():
            lifted = True
        else:
            onward = ("move", "done", "table.call", "curtain.gather")
            player.press(next(c for c in onward if c in player.controls))
        player.settle()
    assert lifted == hand_offs


def test_skip_ends_the_animations_and_undo_takes_a_move_back(drive):
    player = drive(plain_table("seas", 2, seats=2), speed="slow", device="keyboard")
    assert player.scene.beat is not None
    player.key(pygame.K_SPACE)
    before = player.scene.log_lines()
    launch = next(move for move in player.scene.prompt.legal if move.verb == "launch")
    player.scene.play(1, launch)
    player.key(pygame.K_SPACE)
    assert player.scene.log_lines() != before
    player.key(pygame.K_z)
    assert player.scene.log_lines() == before


def test_a_save_that_fails_warns_and_play_goes_on(drive, home):
    home.write_text("a file in the way")
    player = drive(plain_table("seas", 2, seats=2))
    assert any("could not be saved" in text for text in player.texts())
    home.unlink()
    player.press("move")
    player.settle()
    assert "The game is saved again." in player.texts()


def test_the_talk_timer_rings_once_and_starts_again_for_the_next_speaker(at_curtain):
    player, screen = at_curtain(talk_seconds=30)
    while player.lift_curtain():
        finish_visit(player, screen)
    player.wait(12.5)
    assert "To speak 0:18" in player.texts()
    player.wait(40)
    assert list(player.app.sound.played).count("gavel") == 1
    player.press("move")
    player.settle()
    assert "To speak 0:30" in player.texts()


def test_nobody_is_called_back_while_a_hand_is_still_on_the_screen(drive):
    player = drive(plain_table("seas", 2, seats=2, hands="hidden"), hand_off="chimes")
    screen = player.scene.screen
    player.press("table.call")
    player.lift_curtain()
    player.scene.play(1, Move("gift", (), (2, 1)))
    assert screen.is_private
    assert "chime_all" not in player.app.sound.played


def test_closed_eyes_are_called_back_before_a_sea_move_plays(drive):
    player = drive(plain_table("seas", 2, seats=2, hands="hidden"), hand_off="chimes")
    screen = player.scene.screen
    player.press("table.call")
    player.lift_curtain()
    player.scene.play(1, Move("flip"))
    assert isinstance(player.scene, CallBack) and screen.is_behind and not screen.is_private
    player.settle()
    assert not screen.is_behind


def test_a_minimised_window_is_left_holding_the_curtain(at_curtain):
    player, _ = at_curtain(device="keyboard")
    curtain = player.pixels()
    player.lift_curtain()
    assert player.pixels() != curtain
    player.app.step(0, [pygame.Event(pygame.WINDOWMINIMIZED)])
    assert player.app.window.get_surface().get_buffer().raw == curtain
