"""The conditions that a challenge in the boat may set, and its questions."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal

from game.boat.puzzles.proof import careless_tries, prove
from game.boat.puzzles.puzzle import Puzzle, read_puzzle
from game.boat.rules import events as ev
from game.boat.rules.cards import Fate, Identity, Item, Plot, Relation
from game.boat.rules.castaway import Castaway
from game.boat.rules.claims import cards_claimed, lies
from game.boat.rules.edition import Edition
from game.boat.words.speech import card_name
from game.engine.events import Event
from game.engine.match import AnyMatch
from game.engine.seats import ALL_SEEING, Seat
from game.goals import WIN, Condition, Facts, Goals, Standing, Wording, at_least, at_most, whether


def _player(facts: Facts) -> Castaway:
    own: Castaway = facts.view.castaways[facts.seat]
    return own


def _lives(seat: Seat | None, facts: Facts) -> Standing:
    return Standing(seat in facts.view.alive, lost=seat not in facts.view.alive)


def _rescue(facts: Facts) -> Standing:
    rescued = _player(facts).disciple is not None
    return Standing(rescued, lost=bool(facts.view.dawns) and not rescued)


def _disciple_lives(facts: Facts) -> Standing:
    return _lives(_player(facts).disciple, facts) if facts.view.dawns else Standing(False)


def _avenge(facts: Facts) -> Standing:
    search = _player(facts).search
    found = search is not None and search.found
    return Standing(found, lost=not found and bool(facts.own(ev.LastActEnded)))


def _before_island(facts: Facts) -> Standing:
    return Standing(not facts.view.day, lost=bool(facts.view.day))


def _declare(card: str, facts: Facts) -> Standing:
    first_talk = (said for said in facts.own(ev.Said) if said.step == "talk1")
    said = any((facts.seat, card) in cards_claimed(each) for each in first_talk)
    return Standing(said, lost=not said and facts.view.step not in ("night1", "talk1"))


def _hold(item: str, facts: Facts) -> Standing:
    return Standing(item in _player(facts).items)


def _voted_out_on_call(facts: Facts) -> int:
    """Only the last call of a talk counts, or calling for everyone would do."""
    calls = {said.step: said.seats for said in facts.own(ev.Said) if said.kind == "vote"}
    return sum(
        seat in calls.get("talk1" if dawn.number == 1 else "talk2", ())
        for dawn in facts.every(ev.Dawned)
        for seat in dawn.dead
    )


def _kills(facts: Facts) -> int:
    return sum(attack.died and attack.target != facts.seat for attack in facts.own(ev.Attacked))


def _votes_against(facts: Facts) -> int:
    """A secret tally is counted once the game is over."""
    secret = [count.tally for count in facts.every(ev.VotesCounted)]
    tallies = secret or [dawn.tally for dawn in facts.every(ev.Dawned) if dawn.tally]
    return sum(tally[facts.seat - 1] for tally in tallies)


def _lies(facts: Facts) -> int:
    def told(events: Iterable[Event]) -> int:
        return len(lies(e for e in events if getattr(e, "seat", facts.seat) == facts.seat))

    return told([*facts.opening, *facts.events]) - told(facts.opening)


def _about_a_card(key: str, cards: Any, judge: Callable[[str, Facts], Standing]) -> Condition:
    def describe(card: str, wording: Wording) -> str:
        return wording.words(key, card=card_name(wording.words, wording.rules.cards, card))

    return Condition(cards, judge, describe)


def _puzzle(question: Mapping[str, Any], match: AnyMatch) -> Puzzle:
    assert isinstance(match.rules, Edition)
    return read_puzzle(question, match.rules, match.seen(ALL_SEEING))


GOALS = Goals(
    {
        "win": WIN,
        "alone": whether("goal.boat.alone", lambda facts: Standing(facts.winners == (facts.seat,))),
        "avenge": whether("goal.boat.avenge", _avenge),
        "rescue": whether("goal.boat.rescue", _rescue),
        "survive": whether("goal.boat.survive", lambda facts: _lives(facts.seat, facts)),
        "spouse_survives": whether(
            "goal.boat.spouse_survives", lambda facts: _lives(_player(facts).spouse, facts)
        ),
        "disciple_survives": whether("goal.boat.disciple_survives", _disciple_lives),
        "before_island": whether("goal.boat.before_island", _before_island),
        "declare": _about_a_card(
            "goal.boat.declare", Literal[Identity, Relation, Plot, Fate], _declare
        ),
        "hold": _about_a_card("goal.boat.hold", Item, _hold),
        "called": at_least("goal.boat.called", _voted_out_on_call),
        "kills": at_least("goal.boat.kills", _kills),
        "most_attacks": at_most(
            "goal.boat.most_attacks", "goal.boat.no_attacks", lambda f: len(f.own(ev.Attacked))
        ),
        "most_votes": at_most("goal.boat.most_votes", "goal.boat.no_votes", _votes_against),
        "most_lies": at_most("goal.boat.most_lies", "goal.boat.no_lies", _lies),
    },
    check_question=lambda question, match: prove(_puzzle(question, match)),
    try_question=lambda question, match, seed: careless_tries(_puzzle(question, match), seed),
    is_played_out=True,
)
