"""What the table tells and shows a player, so that it neither misleads nor gets in the way."""

import pytest

from game.engine.moves import parse_move
from game.files.challenges.finding import built_in_challenges
from game.files.profiles import current_profile
from scenes.boat.panels.briefing import Briefing
from scenes.boat.panels.sheets import Sheet
from scenes.boat.showcase import SCENARIOS
from scenes.checks.autoplayer import controls_for
from scenes.learn.rule_notes import RuleNotes
from scenes.logbook.starting import start
from scenes.menu.title import TitleScene
from scenes.stage.input.actions import Action
from tests.boat.scripted_game import ScriptedGame
from tests.scenes.boat.table_helpers import reach_decision, screen_of, sit


def drowned(seat, **setup):
    return ScriptedGame(**setup).at("vote1", f"1 vote {seat}")


def rescued_then_lost(seat):
    story = ScriptedGame().at("vote1", "1 vote 4").at("night2", "2 rescue")
    return story.at("vote2", f"1 vote 1 {seat}")


@pytest.mark.parametrize(
    ("story", "headline"),
    [
        (drowned(4).to("vote2", 3), "Stay alive, and get a fortune."),
        (drowned(3).to("vote2", 4), "Stay alive, and get a fortune in case you two were a side."),
        (
            drowned(4, husband="unfaithful").to("vote2", 3),
            "Dmitri was not pregnant, so be the last one alive.",
        ),
        (rescued_then_lost(4).to("pick", 2), "Your disciple is dead, so stay alive."),
        (rescued_then_lost(2).to("pick", 4), "Stay alive, and get a bible."),
        (
            drowned(2, husband="unfaithful").to("showdown").to("pick", 5),
            "Be the last one alive.",
        ),
        (drowned(5).to("last_act"), "Find the killer, and you win alone."),
        (drowned(2).to("last_act"), "You are out, but if you have a side you still win with it."),
        (
            ScriptedGame({"loyal_needs_fortune": False}).to("night1", 3),
            "Barring a rescue, stay alive and you win for Dmitri too.",
        ),
    ],
)
def test_the_goal_asks_only_for_what_can_still_win(drive, story, headline):
    player = sit(drive, screen_of(story.scenario()))
    reach_decision(player)
    player.press("boat.cards")
    assert isinstance(player.scene, Briefing) and headline in player.texts()


@pytest.mark.parametrize(
    ("id", "headline"), [("sermon", "Find your father's killer"), ("light_fingers", "fortune")]
)
def test_a_challenge_with_a_goal_of_its_own_is_briefed_with_that_goal(drive, id, headline):
    challenge = next(each for each in built_in_challenges("boat") if each.id == id)
    player = drive(TitleScene)
    start(player.app, challenge, current_profile().player(), None)
    player.settle()
    assert headline in player.scene.goal.headline and player.scene.goal.headline in player.texts()


def test_news_of_a_swap_says_what_the_goal_has_become(drive):
    story = ScriptedGame(fate=["wolf", "soul_swap", "killer", "extra_pocket", "avenger"])
    story = story.at("vote1", "1 vote 4").at("night2", "2 rescue").at("vote2", "1 vote 1 2")
    screen = screen_of(story.at("last_act", "2 swap 3").to("pick", 3).scenario(), (3,), fresh=True)
    player, read = sit(drive, screen), []
    while isinstance(player.scene, Sheet):
        read += player.texts()
        player.press("sheet.close")
        player.settle()
    assert any("Missionary.\nIf there was a rescue, your side now wins" in text for text in read)


def test_after_a_wrong_pick_the_marker_stays_on_the_right_person(drive):
    screen = screen_of(ScriptedGame().to("vote1", 1).scenario(), people=(1,))
    player = sit(drive, screen)
    player.press("seat.2")
    presses = list(controls_for(player.scene, parse_move("vote 4")))
    assert presses == ["seat.4", "confirm"]
    for control in presses:
        player.press(control)
    assert screen.view.own.ballots == ((4,),)


def test_two_quick_presses_do_not_waste_the_inspection_on_the_old_man(drive):
    screen = screen_of(ScriptedGame().to("night1", 3).scenario(), people=(3,))
    player = sit(drive, screen, device="keyboard")
    reach_decision(player)
    player.point(player.scene.focus.focused)
    player.act(Action.CONFIRM)
    assert "Inspect Bo" in player.texts()


def test_a_lone_speaker_goes_on_at_once_and_cannot_cut_in_on_themselves(drive):
    screen = screen_of(ScriptedGame().to("talk1", 1).scenario(), people=(1,))
    player = sit(drive, screen, speed="normal")
    player.press("say.plead")
    assert player.scene.beat and "talk.butt_in" not in player.controls
    player.wait(0.7)
    assert "talk.end" in player.controls


def test_the_summing_up_can_begin_with_something_else(drive):
    screen = screen_of(ScriptedGame(lots=[2]).to("talk1", again=True).scenario(), (2,))
    player = sit(drive, screen)
    assert "Say something else" in player.texts()
    for control in ("say.back", "say.plead"):
        player.press(control)
    assert screen.view.statements[0].kind == "plead"


@pytest.mark.parametrize(
    ("device", "note"), [("mouse", "Click to move on."), ("keyboard", "Press Space to move on.")]
)
def test_a_banner_says_what_to_press(drive, device, note):
    screen = screen_of(ScriptedGame(lots=[1]).to("talk1", 1, again=True).scenario(), people=(1,))
    player = sit(drive, screen, device=device, speed="normal")
    player.press("talk.end")
    assert note in player.texts()
    player.act(Action.CONFIRM if device == "mouse" else Action.SKIP)
    assert note not in player.texts()


@pytest.mark.parametrize(("showcase", "control"), [("talk", "seat.5"), ("pick", "item.0")])
def test_no_tooltip_hides_a_reply_or_repeats_an_item(drive, showcase, control):
    player = sit(drive, screen_of(SCENARIOS[showcase], people=(1,)))
    player.point(control)
    before = player.texts()
    player.wait(2)
    assert player.texts() == before


def test_a_rule_note_makes_way_for_a_whole_speech_bubble(drive):
    screen = screen_of(ScriptedGame().to("talk1", 3).scenario())
    player = sit(drive, screen)
    notes = RuleNotes(player.scene)
    notes.note = "lot"
    player.scene.addons.append(notes)
    assert "note.callout" in player.app.paint().controls
    player.scene.play(5, parse_move("say suspect accuser 1"))
    speech, ui = player.scene.board.narrator.speech(screen.view.statements[-1]), player.app.paint()
    written = next(each for each in ui.audit.texts if each.text == speech)
    assert not ui.controls["note.callout"].box.colliderect(written.box.inflate(50, 60))


def test_the_landing_is_not_called_the_showdown(drive):
    screen = screen_of(SCENARIOS["dawn"], people=(1,))
    player = sit(drive, screen, speed="fast", settle=False)
    player.until(lambda: player.scene.board.playing and screen.view.day)
    assert "Finding items" in player.texts()
