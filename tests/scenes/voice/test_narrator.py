"""The narrator hosting a room."""

import re

import pytest

from game.engine.moves import PASS
from scenes.checks.autoplayer import play_to_the_result
from scenes.menu.setup import SetupScene
from scenes.stage.input.actions import Action
from scenes.table.curtain import HOLD_SECONDS
from tests.boat.scripted_game import ScriptedGame
from tests.scenes.boat.table_helpers import NAMES, go_on, make, screen_of, sit
from tests.scenes.voice.listener import STOP, hear, listen


def on_screen(player):
    return " ".join(" ".join(player.texts()).split())


def test_each_line_is_the_caption_and_stays_until_it_has_been_said(drive):
    player = sit(drive, screen_of({"game": "boat"}, fresh=True), settle=False, speed="fast")
    heard = listen(player)
    player.until(lambda: heard)
    line = heard[0]
    player.wait(player.app.voice.seconds_left - 0.2)
    assert heard == [line] and line in on_screen(player)
    player.wait(0.4)
    assert len(heard) == 2 and line not in on_screen(player)


def test_skipping_cuts_it_short(drive):
    player = sit(drive, screen_of({"game": "boat"}, fresh=True), settle=False, speed="normal")
    heard = listen(player)
    player.until(lambda: heard)
    player.act(Action.SKIP)
    assert heard[1] == STOP and player.scene.beat is None


def test_a_whole_game_has_its_nights_dawns_speakers_and_verdict(drive):
    player = sit(drive, screen_of(ScriptedGame().scenario(), people=(1, 2, 5), fresh=True))
    play_to_the_result(player)
    moments = [
        *("The ship went down", "Night falls", "Pass the screen to Ann", "Everyone, look"),
        *("Bo, your turn to speak", "Vote in secret", "Someone has been chosen", "The sun rises"),
        *("The last biscuit", "Night again", "Dawn", "Land!", " wins?\\b"),
    ]
    assert re.search(".*".join(moments), " ".join(hear(player)))


def test_with_eyes_closed_the_voice_alone_leads_the_room_through_a_night(drive):
    screen = screen_of(ScriptedGame().scenario())
    player = sit(drive, screen, device="pad", hand_off="chimes", settle=False)
    heard = listen(player)
    player.press("curtain.begin")
    for seat, name in enumerate(NAMES, 1):
        call = f"{name}, open your eyes. Take the gamepad, and hold A."
        player.until(lambda call=call: heard[-1] == call)
        player.act(Action.CONFIRM, hold=HOLD_SECONDS + 0.2)
        assert screen.viewer == seat
        finish_the_visit(player)
        assert f"{name}, leave the gamepad where it was, and close your eyes." in heard
    player.until(lambda: "Everyone, open your eyes" in heard)
    assert not [sound for sound in player.app.sound.played if re.fullmatch(r"chime\d", sound)]


def finish_the_visit(player):
    screen = player.app.scenes[0].screen
    for _ in range(6):
        player.settle()
        if not screen.is_private:
            return
        if not go_on(player):
            make(player, PASS)


def test_with_no_voice_for_the_language_chimes_call_and_nothing_waits(drive):
    player = sit(drive, screen_of(ScriptedGame().scenario()), language="zh", hand_off="chimes")
    heard = listen(player, languages=["en"])
    player.press("curtain.begin")
    player.wait(3.5)
    assert "chime1" in player.app.sound.played
    assert set(heard) <= {STOP}


def test_set_up_says_when_there_is_no_voice(drive):
    player = drive(lambda app: SetupScene(app, "boat"))
    assert any(text.startswith("No English voice") for text in player.texts())
    heard = listen(player)
    player.wait(0.1)
    player.press("setup.narrator")
    assert not player.app.settings.narrator and set(heard) <= {STOP}
    player.press("setup.narrator")
    assert heard[-1] == "I will be your host tonight."


def test_muting_silences_it(drive):
    player = sit(drive, screen_of({"game": "boat"}, fresh=True), muted=True)
    assert hear(player) == []


@pytest.mark.parametrize("reading", [False, True])
def test_after_a_look_at_ones_cards_the_room_is_told_to_open_its_eyes(drive, reading):
    screen = screen_of(ScriptedGame().to("talk1").scenario())
    player = sit(drive, screen, hand_off="chimes", screen_reader=reading)
    player.press("table.look")
    player.press("look.3")
    player.lift_curtain()
    hear(player)
    player.act(Action.HIDE)
    player.settle()
    assert "Everyone, open your eyes" in hear(player)
