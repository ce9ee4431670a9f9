"""Decoy questions, and a lone player's guesses after death: asked, hinted at and scored."""

import pytest

from game.boat.presenter import guesses
from game.boat.presenter.draft import item_id
from game.engine.moves import parse_move
from game.engine.seats import ALL_SEEING
from scenes.boat.board.hand import tray_items
from scenes.boat.panels.guess_sheet import GuessSheet
from scenes.boat.result.result_scene import BoatResult
from scenes.learn.hints import Hints
from scenes.table.table_scene import TableScene
from tests.boat.scripted_game import ScriptedGame
from tests.scenes.boat.table_helpers import make, reach_decision, screen_of, sit
from tests.scenes.driver import DEVICES


def test_no_card_is_asked_twice_or_of_someone_who_knows_until_all_have_been():
    match = ScriptedGame().at("night1", "3 inspect 5").match
    notes, asked = {}, []
    for _ in range(6):
        (card,) = guesses.to_ask(match.rules, match.view(3), notes, 1)
        notes |= guesses.as_notes(notes, {card: 1})
        asked.append(card)
    assert sorted(asked) == ["avenger", "extra_pocket", "killer", "missionary", "nanny", "wolf"]


def test_the_best_reader_has_the_most_right_and_scores_nothing_for_their_own_cards():
    events = ScriptedGame().match.seen(ALL_SEEING)
    notes = {
        1: {"guess.killer": "2", "guess.thief": "5", "guess.nanny": "3", "guess.wife": "0"},
        2: {"guess.killer": "2", "guess.missionary": "2", "guess.wolf": "1"},
        3: {"guess.killer": "nonsense"},
    }
    ranks = guesses.best_readers(notes, {1: "Ann", 2: "Bo", 3: "Cy"}, events)
    assert [(r.place, r.name, r.right, r.out_of) for r in ranks] == [
        (1, "Ann", 2, 3),
        (2, "Bo", 1, 1),
    ]


def test_a_swap_says_that_a_guess_is_still_to_come(drive):
    story = ScriptedGame().at("vote2", "2 vote 3").to("last_act", 3)
    player = sit(drive, screen_of(story.scenario()))
    reach_decision(player)
    player.press("seat.4")
    assert "One guess to go" in player.texts()
    assert any(text.startswith("Your choice: Swap with Dmitri.") for text in player.texts())


def hinted(drive, story, *moves):
    player = sit(drive, screen_of(story.scenario()))
    reach_decision(player)
    for move in moves:
        make(player, parse_move(move))
    hints = Hints(player.scene)
    player.scene.addons.append(hints)
    hints.ask()
    player.settle()
    return player, hints.advice


def test_the_hint_on_a_guess_names_the_likeliest_seat(drive):
    story = ScriptedGame().at("talk1", "5 say am thief").to("night2", 1)
    player = sit(drive, screen_of(story.scenario()))
    reach_decision(player)
    others = {card for group in guesses.groups(story.match.rules) for card in group} - {"thief"}
    player.scene.screen.note(guesses.as_notes({}, dict.fromkeys(others, 0)))
    player.scene.addons.append(hints := Hints(player.scene))
    hints.ask()
    player.settle()
    assert any(text.startswith("Guess Evangeline.") for text in player.texts())
    assert player.scene.focus.focused == "seat.5"


@pytest.mark.parametrize("seat", [2, 3])
def test_the_hint_on_a_question_asked_ahead_is_one_of_its_answers(drive, seat):
    player, advice = hinted(drive, ScriptedGame().to("vote1", seat), "pass")
    assert advice.move in player.scene.prompt.legal and len(player.scene.prompt.legal) > 2


def drowned_alone(drive, **choices):
    story = ScriptedGame().at("vote1", "1 vote 4").to("last_act", 4)
    player = sit(drive, screen_of(story.scenario(), people=(4,)), **choices)
    assert isinstance(player.scene, GuessSheet)
    return player


@pytest.mark.parametrize("device", DEVICES)
def test_a_lone_player_who_drowns_guesses_the_cards_for_a_score(drive, device):
    player = drowned_alone(drive, device=device)
    assert not player.enabled("guess.nanny") and not player.enabled("guess.husband")
    for control in ("guess.killer.3", "guess.killer.2", "guess.wolf.5", "guess.avenger.5"):
        player.press(control)
    player.press("guess.thief.3")
    player.press("watch.skip")
    player.until(lambda: isinstance(player.scene, BoatResult))
    player.settle()
    assert "Dmitri read the boat: 2 of 3 right." in player.texts()
    player.press("result.guesses")
    assert {"Killer: Bo", "Thief: Evangeline, not Cleo"} <= set(player.texts())


def test_the_guesses_can_be_changed_while_watching(drive):
    player = drowned_alone(drive)
    player.press("sheet.close")
    player.until(lambda: "watch.guess" in player.controls)
    player.press("watch.guess")
    assert isinstance(player.scene, GuessSheet)


def test_the_next_game_is_one_press_away_and_the_last_is_scored(drive):
    player = drowned_alone(drive)
    table = player.app.scenes[0].table
    player.press("watch.next")
    player.until(lambda: getattr(player.app.scenes[0], "table", table) is not table)
    scene = player.app.scenes[0]
    assert isinstance(scene, TableScene) and scene.screen.view.dawns == ()
    wins = [seat for seat, each in scene.table.players.items() if each.wins]
    assert wins == list(table.story().view.winners)


def test_no_items_lie_before_the_dead(drive):
    draws = ["pistol", "bible", "fortune", "poison", "bible", "fortune"]
    story = ScriptedGame(draws=draws).at("vote2", "2 vote 2").at("showdown", "3 shoot 4")
    player = sit(drive, screen_of(story.scenario(), people=(3, 4)))
    reach_decision(player)
    assert "card.0" in player.controls and item_id(0) not in player.controls
    match = ScriptedGame().at("vote2", "2 vote 2").to("theft").match
    assert [len(tray_items(match.view(seat), padded=True)) for seat in (2, 3)] == [0, 3]
