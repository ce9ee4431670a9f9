"""The conditions of a challenge in the boat, and the challenges that are games."""

from pathlib import Path

import pytest

from game.engine.errors import BadValueError
from game.files.challenges.attempt import deal
from game.files.challenges.challenge import parse_challenge
from game.files.challenges.checking import play_solution
from game.files.challenges.finding import built_in_challenges
from game.files.challenges.verdict import describe, judge
from game.files.games import make_rules
from game.files.scenarios import play_scenario
from game.goals import Wording
from game.words.catalogue import load_catalogue

GAMES = [each for each in built_in_challenges("boat") if each.kind == "game"]


def passes(*seats):
    return [f"{seat} pass" for seat in seats]


EVERYONE = passes(1, 2, 3, 4, 5)
SETUP = {
    "identity": ["missionary", "old_man", "detective", "nanny", "thief"],
    "relation": ["stranger", "stranger", "husband", "stranger", "wife"],
    "fate": ["blank", "avenger", "blank", "blank", "killer"],
    "husband": "loyal",
    "wife": "heart",
}
FIRST_VOTE = [
    *EVERYONE,
    *["1 say am nanny", "1 say am stranger", "3 say am loyal", "3 say vote 4", "3 say vote 1"],
    *EVERYONE,
    "1 pass",
    *["1 vote 4", "2 vote 4", "3 vote 1", "4 vote 3", "5 vote 4"],
]
RESCUED = [*FIRST_VOTE, "1 rescue", *passes(2, 3, 4, 5), *EVERYONE]
SECOND_VOTE = [
    *RESCUED,
    *["1 say vote 2 3", "1 say am wife", "4 say am disciple"],
    *EVERYONE,
    "1 pass",
    *(move for seat in range(1, 6) for move in (f"{seat} vote 2 3", f"{seat} pass")),
]
AVENGED = [*SECOND_VOTE, "2 search 4 5"]
ASHORE = [
    *[*SECOND_VOTE, "2 search 1 4", "3 pass"],
    *["1 keep pistol", "4 keep bible", "5 pass", "1 pass", "4 pass", "5 keep fortune"],
    *[*passes(1, 4, 5), "1 shoot 5", "5 pass", "1 pass", "4 pass"],
]


def challenge(seat, goal, moves, **options):
    rivals = [{"character": each} for each in ("frank", "sly", "wary", "meek")]
    written = {
        "challenge": {"id": "t", "name": "T", "seat": seat, "rivals": rivals, "goal": goal},
        "game": "boat",
        "options": {"fates": "blanks", **options},
        "setup": SETUP,
        "lots": [1, 1],
        "draws": ["pistol", "vest", "bible", "bible", "fortune", "poison"],
        "moves": moves,
    }
    return parse_challenge(written, Path(), "boat")


def verdict(seat, goal, moves, **options):
    tried = challenge(seat, goal, moves, **options)
    return judge(tried, play_scenario(tried.scenario))


@pytest.mark.parametrize(
    ("moves", "seat", "met", "missed"),
    [
        (AVENGED, 2, {"avenge": True, "alone": True, "before_island": True}, {"survive": True}),
        (ASHORE, 2, {"most_attacks": 0}, {"avenge": True}),
        (ASHORE, 1, {"rescue": True, "disciple_survives": True, "win": True}, {"alone": True}),
        (ASHORE, 1, {"survive": True, "kills": 1}, {"kills": 2}),
        (ASHORE, 1, {"most_attacks": 1}, {"most_attacks": 0}),
        (ASHORE, 1, {"called": 2}, {"before_island": True}),
        (ASHORE, 1, {"most_lies": 2}, {"most_lies": 1}),
        (ASHORE, 1, {"declare": "nanny"}, {"declare": "wife"}),
        (ASHORE, 3, {"declare": "husband"}, {"called": 1}),
        (ASHORE, 3, {"most_votes": 6}, {"most_votes": 5}),
        (ASHORE, 4, {"hold": "bible", "most_lies": 0}, {"hold": "fortune"}),
        (ASHORE, 4, {"win": True}, {"rescue": True}),
        (AVENGED, 3, {"spouse_survives": True}, {"disciple_survives": True}),
        (AVENGED, 5, {"survive": True}, {"spouse_survives": True}),
    ],
)
def test_each_condition_is_met_or_missed(moves, seat, met, missed):
    assert verdict(seat, met, moves).outcome == "met"
    assert verdict(seat, missed, moves).outcome == "lost"
    for language in "en", "zh":
        wording = Wording(load_catalogue(language), make_rules("boat", 5, "book"), {})
        assert len(set(describe(met, wording))) == len(met)


def test_only_the_last_call_of_a_talk_counts():
    drowned = [*FIRST_VOTE, *EVERYONE]
    assert verdict(3, {"called": 1}, drowned).goal[0].tally == (0, 1)
    drowned.remove("3 say vote 1")
    assert verdict(3, {"called": 1}, drowned).goal[0].tally == (1, 1)


def test_a_verdict_waits_for_the_end_and_shows_no_secret_tally():
    assert verdict(1, {"rescue": True}, RESCUED).outcome == "open"
    assert verdict(4, {"most_votes": 1}, RESCUED).goal[0].tally == (0, 1)
    shown = verdict(4, {"most_votes": 1}, RESCUED, open_tally=True)
    assert (shown.outcome, shown.goal[0].lost, shown.goal[0].tally) == ("open", True, (3, 1))


def test_a_card_that_does_not_exist_is_refused():
    with pytest.raises(BadValueError, match="pistol"):
        challenge(1, {"hold": "pistl"}, [])


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_the_solution_earns_every_star_and_a_retry_deals_the_others_anew(game):
    assert play_solution(game)[1].earned == (True, True, True)
    deals = [deal(game, seed).state.castaways for seed in range(30)]
    assert len({(cards[game.seat].identity, cards[game.seat].fate) for cards in deals}) == 1
    for seat in deals[0].keys() - {game.seat}:
        for kind in "identity", "relation", "fate":
            assert len({getattr(cards[seat], kind) for cards in deals}) > 1
