"""From outside, every role's visit is the same visit."""

import pytest

from game.engine.moves import PASS, parse_move
from scenes.boat.board.faces import brightness
from scenes.boat.panels.briefing import Briefing
from scenes.boat.panels.sheets import News
from scenes.boat.private_pages import READ_SECONDS
from scenes.boat.self_confirm import SECOND_THOUGHTS
from scenes.checks.autoplayer import controls_for
from scenes.checks.couch import count_couch
from scenes.stage.app.input_driver import TICK
from tests.boat.scripted_game import ScriptedGame
from tests.scenes.boat.table_helpers import go_on, make, reach_decision, screen_of, sit
from tests.scenes.driver import bare_table

BRIGHTNESS_SPREAD = 3  # of 255
FATES = ["wolf", "killer", "soul_swap", "extra_pocket", "avenger"]
THIEF_THIRD = ["old_man", "missionary", "thief", "nanny", "detective"]


def peaceful():
    return ScriptedGame().at("vote1", "1 vote 5").at("night2", "2 rescue")


def dying(fate):
    """Seat 5 holds `fate` and dies at the second dawn."""
    fates = [*(other for other in FATES if other != fate), fate]
    return ScriptedGame(fate=fates).at("vote2", "2 vote 5").to("last_act", 5)


def ashore(**setup):
    draws = ["pistol", "vest", "poison", "bible", "bible", "fortune"]
    return ScriptedGame(draws=draws, **setup).at("vote2", "2 vote 2")


# Each seat's story so far, and the moves of its visit.
STEPS = {
    "first night": [
        (ScriptedGame().to("night1", 2), ["pass"]),
        (ScriptedGame().to("night1", 3), ["inspect 5"]),
        (ScriptedGame().to("night1", 3), ["pass"]),
    ],
    "first vote and second night": [
        (ScriptedGame().to("vote1", 1), ["vote 2", "pass"]),
        (ScriptedGame().to("vote1", 2), ["pass", "rescue 1 3 4 5"]),
        (ScriptedGame().to("vote1", 2), ["vote 1", "rescue 4"]),
        (ScriptedGame().to("vote1", 3), ["vote 4", "inspect 5"]),
        (ScriptedGame().to("vote1", 5), ["vote 4", "pass"]),
    ],
    "morning": [(peaceful().to("morning", seat), []) for seat in (1, 2, 4)]
    + [(ScriptedGame().at("vote1", "1 vote 3").at("night2", "2 rescue").to("morning", 3), [])],
    "second night": [
        (ScriptedGame().to("night2", 1), ["pass"]),
        (ScriptedGame().to("night2", 2), ["rescue"]),
        (ScriptedGame().to("night2", 3), ["inspect 4"]),
    ],
    "second vote": [
        (peaceful().to("vote2", 1), ["pass", "pass"]),
        (peaceful().to("vote2", 3), ["vote 1 2", "inspect 5"]),
        (peaceful().to("vote2", 4), ["vote 2 5", "pass"]),
    ],
    "last act": [
        (dying("avenger"), ["search 3 4"]),
        (dying("soul_swap"), ["swap 3"]),
        (dying("wolf"), ["pass"]),
    ],
    "pick": [
        (ashore().to("pick", 3), ["keep vest"]),
        (ashore().to("pick", 4), ["keep bible poison"]),
        (ashore(identity=THIEF_THIRD).to("pick", 3), ["steal 4"]),
    ],
    "last pick and theft": [
        (ashore().to("pick", 5), ["steal 3", "keep pistol"]),
        (
            ashore(identity=THIEF_THIRD).at("pick", "3 steal 5").to("pick", 5),
            ["keep bible", "pass"],
        ),
    ],
    "theft": [
        (ashore().at("pick", "5 steal 3").to("theft", 3), ["pass"]),
        (ashore().at("pick", "5 steal 3").to("theft", 4), ["pass"]),
        (ashore().at("pick", "5 steal 3").to("theft", 5), ["keep pistol"]),
    ],
    "showdown": [(ashore().to("showdown", seat), ["pass"]) for seat in (3, 4, 5)],
}


def visit(player, moves):
    """What the room can tell: presses, sounds, the least time, and how bright each page is."""
    player.app.sound.played.clear()
    presses, seconds, lights = 0, 0.0, []

    def press(control):
        nonlocal presses, seconds
        while player.scene.working:
            player.wait(TICK)
            seconds += TICK
        lights.append(brightness(player.app.paint().surface))
        player.press(control)
        presses += 1

    go_on(player)
    if moves and isinstance(player.scene, Briefing):
        press("sheet.close")
    for move in moves:
        for control in controls_for(player.scene, parse_move(move)):
            press(control)
    assert isinstance(player.scene, News if moves else Briefing)
    sounds = list(player.app.sound.played)
    press("sheet.close")
    return (presses, round(seconds, 1), sounds), lights


@pytest.mark.parametrize("step", STEPS)
def test_every_role_takes_the_same_presses_time_sounds_and_light(drive, step):
    player, visits = sit(drive, screen_of(ScriptedGame().scenario()), speed="fast"), []
    for story, moves in STEPS[step]:
        player.app.go(bare_table(player.app, screen_of(story.scenario())))
        player.until(lambda: not player.app.animating)
        visits.append(visit(player, moves))
    outside = [seen for seen, _ in visits]
    assert outside == outside[:1] * len(outside)
    for page in zip(*(lights for _, lights in visits), strict=True):
        assert max(page) - min(page) < BRIGHTNESS_SPREAD


def test_a_decoy_visit_holds_nobody_up_for_long(drive):
    player = sit(drive, screen_of(ScriptedGame().to("night2", 1).scenario()), speed="normal")
    (presses, seconds, _), _ = visit(player, ["pass"])
    assert presses == 3 and 1 <= seconds < 2


def test_five_people_need_at_most_31_hand_offs_and_110_presses(drive):
    couch = count_couch(sit(drive, screen_of(ScriptedGame().scenario())).app)
    assert couch["hand_offs"] <= 31 and couch["presses"] <= 110


@pytest.mark.parametrize("seat", [1, 3])
def test_a_visit_left_alone_ends_after_the_same_time_for_a_decoy_and_a_detective(drive, seat):
    screen = screen_of(ScriptedGame().to("night2", seat).scenario())
    player = sit(drive, screen)
    reach_decision(player)
    player.press("seat.4")
    player.wait(SECOND_THOUGHTS + READ_SECONDS - 0.4)
    assert isinstance(player.scene, News)
    player.wait(0.8)
    assert not screen.is_private


def test_second_thoughts_start_the_wait_again_and_a_result_can_be_kept_open(drive):
    screen = screen_of(ScriptedGame().to("night2", 3).scenario())
    player = sit(drive, screen)
    reach_decision(player)
    for control in ("seat.4", "seat.5", "seat.2"):
        player.press(control)
        player.wait(SECOND_THOUGHTS - 1)
    player.wait(1.2)
    player.press("sheet.stay")
    player.wait(3 * READ_SECONDS)
    assert "You inspected Bo and saw: Missionary and Stranger." in player.texts()


def test_nothing_goes_by_itself_for_someone_who_listens_to_the_screen(drive):
    screen = screen_of(ScriptedGame().to("night2", 3).scenario())
    player = sit(drive, screen, screen_reader=True)
    reach_decision(player)
    for control in ("seat.4", "confirm"):
        player.press(control)
        player.wait(2 * READ_SECONDS)
    assert isinstance(player.scene, News)


@pytest.mark.parametrize(
    ("story", "news"),
    [
        (dying("soul_swap").at("last_act", "5 swap 3").to("pick", 3), "You are now the Thief."),
        (ashore().at("pick", "5 steal 3").to("theft", 3), "Someone stole your Pistol."),
        (ScriptedGame({"clues": True}).to("vote1", 2), "In the dark you saw"),
    ],
)
def test_a_visit_opens_on_its_question_with_any_news_above_it(drive, story, news):
    player = sit(drive, screen_of(story.scenario()))
    go_on(player)
    assert "confirm" in player.controls and any(news in text for text in player.texts())


def test_a_refusal_behind_the_curtain_sounds_like_any_pick(drive):
    player = sit(drive, screen_of(ScriptedGame().to("vote1", 4).scenario()))
    reach_decision(player)
    player.press("seat.1")
    assert "The nanny may not name the old man in the first vote." in player.texts()
    assert "deny" not in player.app.sound.played
    assert player.scene.draft.picks == ()


def test_leaving_a_result_too_soon_sounds_like_any_press(drive):
    player = sit(drive, screen_of(ScriptedGame().scenario()))
    reach_decision(player)
    for control in ("seat.4", "confirm", "sheet.close"):
        player.press(control)
    assert isinstance(player.scene, News)
    assert "deny" not in player.app.sound.played


def test_a_decoy_notes_a_guess_that_only_its_owner_has(drive):
    screen = screen_of(ScriptedGame().scenario())
    player = sit(drive, screen)
    reach_decision(player)
    player.press("seat.4")
    player.press("confirm")
    assert "Your guess is noted (Wife: Dmitri)." in player.texts()
    assert screen.notes == {"guess.wife": "4"}
    reach_decision(player)
    assert screen.viewer == 2 and not screen.notes


def test_a_lone_player_skips_idle_steps_but_is_told_secrets(drive):
    story = ScriptedGame().at("vote1", "1 vote 5").at("night2", "2 rescue").to("night2", 5)
    screen = screen_of(story.scenario(), people=(5,))
    player = sit(drive, screen)
    assert isinstance(player.scene, News)
    assert any("Bo, the missionary, rescued you" in text for text in player.texts())
    reach_decision(player)
    assert screen.view.step == "talk2"


def test_a_dead_lone_player_can_skip_to_the_end(drive):
    screen = screen_of(ScriptedGame().at("vote1", "1 vote 4").to("talk2").scenario(), people=(4,))
    player = sit(drive, screen, speed="slow", settle=False)
    player.until(lambda: "watch.skip" in player.controls)
    player.press("watch.skip")
    player.app.sound.played.clear()
    player.until(lambda: "result.story" in player.controls)
    assert "dawn" not in player.app.sound.played


def test_a_pick_can_be_changed_before_it_is_confirmed(drive):
    screen = screen_of(peaceful().to("vote2", 1).scenario(), people=(1,))
    player = sit(drive, screen)
    for control in ("seat.2", "nobody", "seat.3", "seat.4", "seat.5"):
        player.press(control)
    assert "Vote for Dmitri and Evangeline" in player.texts()
    make(player, PASS)
    assert screen.view.own.ballots[-1] == ()


def test_once_no_fate_counts_a_last_act_takes_one_pick(drive):
    draws = ["amnesia", "vest", "pistol", "bible", "bible", "fortune"]
    story = ScriptedGame(draws=draws).at("vote1", "1 vote 2").at("vote2", "1 vote 4")
    story.at("showdown", "1 amnesia", "3 shoot 5")
    player = sit(drive, screen_of(story.scenario()))
    reach_decision(player)
    assert player.scene.board.view.step == "last_act"
    for control in ("seat.3", "confirm"):
        player.press(control)
    assert isinstance(player.scene, News)


@pytest.mark.parametrize("by_last_voter", [True, False])
def test_the_missionary_reads_once_whom_they_tried_to_rescue(drive, by_last_voter):
    game = ScriptedGame(identity=["old_man", "thief", "detective", "nanny", "missionary"])
    story = game.at("vote1", "1 vote 4").to("vote1" if by_last_voter else "night2", 5)
    player = sit(drive, screen_of(story.scenario()), speed="fast")
    go_on(player)
    for move in ["vote 4"] * by_last_voter + ["rescue"]:
        player.until(lambda: not player.scene.working)
        for control in controls_for(player.scene, parse_move(move)):
            player.until(lambda: not player.scene.working)
            player.press(control)
    player.until(lambda: isinstance(player.scene, News))
    assert " ".join(player.texts()).count("You reached out to rescue") == 1
