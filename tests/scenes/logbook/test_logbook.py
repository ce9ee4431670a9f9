"""The logbook through real input, on a pack's challenges that end before any bot has moved."""

import shutil

import pytest

from game.asking.prompts import Invited
from game.engine.errors import IllegalMoveError
from game.engine.moves import parse_move
from game.files.challenges.stars import Stars
from game.files.games import GAMES
from game.files.profiles import current_profile
from game.files.results import read_results
from game.files.saves.library import list_saves, unfinished_saves
from game.files.saves.loading import load_save
from game.table.challenge import HINTED
from scenes.checks import logbook
from scenes.checks.autoplayer import make_move, reach_decision
from scenes.logbook.chart import LogbookScene
from scenes.logbook.verdict import VerdictScene
from scenes.menu.title import TitleScene
from scenes.stage.draw.canvas import Canvas
from tests.files.challenges.writing import BOUNTY, PRIZE, write_pack, written
from tests.scenes.driver import DEVICES


@pytest.fixture
def stops(home):
    return written(home, PRIZE, BOUNTY)


@pytest.fixture
def sail(drive, stops):
    def sail(stop, **choices):
        player = drive(TitleScene, size=(1024, 600), rule_notes=False, **choices)
        player.press("title.logbook")
        player.settle()
        for control in f"logbook.page.{len(player.scene.sheets) - 1}", f"stop.{stop}":
            player.press(control)
            player.settle()
        player.press("logbook.play")
        reach_decision(player)
        return player

    return sail


def play(player, *moves):
    for move in moves:
        while isinstance(player.scene.prompt, Invited):  # whatever a bot may offer
            player.scene.screen.decline()
            player.scene.catch_up()
            player.settle()
        make_move(player, parse_move(move))
        player.settle()


def won(stop):
    return Stars(current_profile().id).won(stop)


@pytest.mark.parametrize("device", DEVICES)
def test_from_the_title_to_three_stars_and_on_to_the_next_stop(sail, stops, device):
    player = sail("first_prize", device=device)
    assert "Capture a ship · Take no more than 3 turns (0/3)" in player.texts()
    play(player, "sail P2 2", "hijack M9")
    assert "Well sailed!" in player.texts() and player.faults() == []
    assert won(stops[0]) == (True, True, True)
    assert not list(unfinished_saves()) and not read_results()
    player.press("verdict.next")
    player.settle()
    assert player.scene.chosen.id == "bounty"


def test_a_try_resumes_with_its_goal_even_without_its_pack(sail, stops, drive, home):
    play(sail("first_prize"), "sail P2 2")
    shutil.rmtree(home / "packs")
    player = drive(TitleScene, rule_notes=False)
    player.press("title.continue")
    reach_decision(player)
    play(player, "hijack M9")
    assert isinstance(player.scene, VerdictScene) and won(stops[0]) == (True, True, True)


def test_the_tip_is_free_but_a_bot_s_move_costs_the_further_stars_for_that_try(sail, stops):
    player = sail("first_prize")
    player.press("table.hint")
    assert "A pirate attacks" in "".join(player.texts())
    player.press("dialog.no")
    assert not player.scene.table.turns.is_hinted
    for control in "table.hint", "dialog.yes", "table.pause", "pause.logbook", "logbook.resume":
        player.press(control)
        player.settle()
    play(player, "sail P2 2", "hijack M9")
    assert won(stops[0]) == (True, False, False)
    player.press("verdict.again")
    reach_decision(player)
    play(player, "sail P2 2", "hijack M9")
    assert won(stops[0]) == (True, True, True)


def test_a_lucky_win_does_not_solve_a_puzzle_and_wrong_guesses_leave_no_saves(sail, stops):
    player = sail("bounty")
    play(player, "sail M2 1")
    assert "might have gone wrong" in "".join(player.texts()) and won(stops[1]) == (False,)
    player.press("verdict.again")
    reach_decision(player)
    assert "in a puzzle" in player.controls["gift"].why_not
    player.press("purse.2")
    with pytest.raises(IllegalMoveError):
        player.scene.screen.play(1, parse_move("gift 2 1"))
    assert player.scene.screen.view.cash[1] == 95
    play(player, "sail W 2", "fire P5")
    assert won(stops[1]) == (True,) and len(list(list_saves())) == 1


def test_starting_again_replaces_the_try_and_no_bot_may_mind_the_seat(sail):
    player = sail("first_prize", deals=False)
    assert player.scene.table.seating.table_talk
    play(player, "sail P2 2")
    player.press("table.pause")
    assert not {"pause.stand_ins", "pause.call", "pause.phones"} & player.controls.keys()
    player.press("pause.anew")
    player.press("dialog.yes")
    reach_decision(player)
    assert [save.moves for save in list_saves()] == [0]


def test_stars_that_cannot_be_saved_are_told_of_and_come_back_with_the_save(sail, stops):
    def refuse(*_):
        raise OSError

    player = sail("first_prize")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.files.challenges.stars.write_whole", refuse)
        play(player, "sail P2 2", "hijack M9")
    assert "could not be saved" in "".join(player.texts())
    player.app.navigator.open_file(next(list_saves()).path)
    player.settle()
    player.press("dialog.result")
    player.settle()
    assert won(stops[0]) == (True, True, True)


def test_a_try_that_its_goal_cut_short_gives_the_game_to_nobody(sail):
    player = sail("first_prize")
    player.scene.table.note(1, {HINTED: "yes"})
    play(player, "sail P2 2", "hijack M9")
    player.scene.table.file.rewrite(load_save(player.scene.table.file.path).match)  # notes go last
    player.app.navigator.library()
    player.settle()
    player.press("library.reveal")
    assert not [text for text in player.texts() if " won" in text.lower()]
    player.press("library.review")
    player.settle()
    assert 0 < max(player.scene.review.graph[-1].chances) < 1


def test_the_game_s_own_result_leads_back_to_the_verdict(drive):
    player = drive(TitleScene)
    logbook.finish(solved=True)(player)
    player.settle()
    for control in "verdict.result", "result.menu":
        player.press(control)
        player.settle()
    assert isinstance(player.scene, VerdictScene)


def test_the_gallery_s_verdict_leads_to_another_try(drive):
    player = drive(TitleScene, size=(1024, 600))
    logbook.finish(solved=True)(player)
    player.settle()
    player.press("verdict.again")
    player.settle()
    assert "table.goal" in player.controls
    assert len(list(unfinished_saves())) == 1


def test_the_name_on_the_chart_leads_to_the_profile_and_follows_a_change_there(drive):
    player = drive(LogbookScene, size=(1024, 600))
    for control in [
        "logbook.profile",
        "profile.rename",
        "name.key.b",
        "name.key.o",
        "name.done",
        "back",
    ]:
        player.press(control)
        player.settle()
    assert isinstance(player.scene, LogbookScene)
    assert player.controls["logbook.profile"].label == current_profile().name == "Bo"


def test_a_stop_that_is_not_open_shows_its_story_but_cannot_be_begun(drive):
    player = drive(LogbookScene)
    player.press(player.enabled("stop.")[-1])
    assert player.scene.chosen.text["en"] in player.texts()
    assert "logbook.play" not in player.controls


def test_many_packs_and_a_long_route_can_all_be_reached(drive, home):
    write_pack(home, *(PRIZE.replace("first_prize", f"n{n}") for n in range(19)), name="long")
    player = drive(LogbookScene)
    player.press(f"logbook.page.{len(GAMES) + 1}")
    player.settle()
    assert len(player.enabled("stop.")) == 18
    player.press("logbook.packs.more")
    player.settle()
    assert player.enabled("stop.") == ["stop.n18"]


@pytest.mark.parametrize(("language", "text_size"), [("en", 100), ("zh", 200)])
def test_every_story_fits_its_card(drive, language, text_size):
    player = drive(LogbookScene, language=language, text_size=text_size, size=(1024, 600))
    for page, sheet in enumerate(player.scene.sheets):
        for stop in sheet.stops:
            player.scene.page, player.scene.chosen = page, stop
            player.scene.draw(ui := Canvas(player.app.cache, None, (1024, 600)))
            assert [written.text for written in ui.audit.texts if written.cut] == [], stop.key


def test_a_try_cut_short_replays_with_no_call_and_its_review_says_what_it_judges(sail):
    player = sail("first_prize")
    play(player, "sail P2 2", "hijack M9")
    (save,) = list_saves()
    player.app.navigator.watch(save.path)
    player.settle()
    replay = player.scene.replay
    replay.seek(save.moves)
    assert save.is_called and replay.position == save.moves - 1 and not replay.view.winners
    player.app.navigator.review(save.path)
    player.settle()
    assert "not by this challenge's goal" in "".join(player.texts()) and player.faults() == []
