"""Winning chances, and what comes of a move, from the bots' belief and their model of play."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from game.boat.bots.context import BoatSituation, Context
from game.boat.bots.opponent_model import Leaning
from game.boat.bots.roster import HARD, NORMAL
from game.boat.bots.search import Search
from game.boat.bots.worlds import sample_worlds
from game.boat.review.facts import ABOUT_CARDS, WEIGHTS, cards_of_others, facts_of
from game.boat.review.playing_on import PlayingOn
from game.boat.rules import events as ev
from game.boat.rules.cards import SEATS
from game.boat.rules.view import BoatView
from game.engine.events import Event
from game.engine.moves import Move
from game.engine.seats import Seat
from game.review.position import Position
from game.review.reviewer import Comparison, Fact, Mark, Outcome, Stage

PLAYS = 96
"""For one point of the graph."""
WHIM = 0.5
TELLING_ODDS = 0.1
"""By how much two seats' odds of a card must differ to be given as a reason."""
_NEW_STEPS = ("vote1", "night2", "vote2", "talk3")


class Odds(NamedTuple):
    """How likely the seat thought it that each of some others had one of these cards."""

    cards: tuple[str, ...]
    by_seat: dict[Seat, float]


class BoatJudge:
    worlds = 480
    weights: Mapping[str, float] = WEIGHTS

    def chances(self, position: Position) -> dict[Seat, float]:
        """The true deal is played on, with each seat leaning as its own knowledge has it."""
        state, rng = position.state, Random(0)
        if state.to_act is None:
            return {seat: float(seat in state.winners) for seat in SEATS}
        minds = {
            seat: Context(position.situation(seat), NORMAL._replace(whim=0))
            for seat in (*state.alive, *state.dying)
        }
        playing, ends = PlayingOn(minds[state.to_act]), []
        for luck in range(PLAYS):
            leanings = {
                seat: Leaning({s: own + WHIM * rng.random() for s, own in mind.leanings.items()})
                for seat, mind in minds.items()
            }
            ends.append(playing.play(state, leanings, luck)[0])
        return {seat: sum(playing.chance(end, seat) for end in ends) / PLAYS for seat in SEATS}

    def ends_step(self, event: Event) -> bool:
        if isinstance(event, ev.StepBegan):
            return event.step in _NEW_STEPS
        return isinstance(event, ev.DayBegan) or self.mark(event) is not None

    def mark(self, event: Event) -> Mark | None:
        match event:
            case ev.Dawned(dead=dead):
                return Mark("death", dead[0] if len(dead) == 1 else 0) if dead else Mark("peace")
            case ev.Attacked(seat=seat, item=item):
                return Mark(item, seat)
            case ev.AmnesiaUsed(seat=seat):
                return Mark("amnesia", seat)
            case ev.Swapped(seat=seat):
                return Mark("soul_swap", seat, is_foreseen=True)
            case ev.Searched(seat=seat):
                return Mark("avenger", seat)
            case ev.Judged(ending=ending) if ending != "avenger":
                return Mark("end")
        return None

    def is_lucky_deal(self, event: Event) -> bool:
        return isinstance(event, ev.DayBegan)

    def stage(self, view: BoatView, events: Sequence[Event] = ()) -> Stage:
        for event in events:
            if isinstance(event, ev.Dawned):
                return Stage(f"boat.title.dawn{event.number}")
            if isinstance(event, ev.DayBegan) and not any(map(self.mark, events)):
                return Stage("boat.title.day", event.day)
        if view.day > 1:
            return Stage("boat.title.day", view.day)
        if view.step == "last_act":
            return Stage("boat_review.last_act")
        return Stage("boat.title.dawn1" if view.step == "morning" else f"boat.title.{view.step}")

    def estimates(self, situation: BoatSituation, played: Move) -> dict[Move, float]:
        """No world shows what an inspection is worth, since the seats in it learn nothing."""
        context, legal = Context(situation, HARD), situation.legal
        if legal[0].verb == "inspect":
            return {}
        if legal[0].verb == "search":
            return {m: sum(context.belief.odds(s, "killer") for s in m.numbers) for m in legal}
        return Search(context, HARD.worlds).chances(legal)

    def is_obvious(self, situation: BoatSituation, move: Move) -> bool:
        return False

    def outcomes(self, situation: BoatSituation, moves: Sequence[Move]) -> Iterator[list[Outcome]]:
        context, rng, seat = Context(situation, HARD), situation.rng("review"), situation.seat
        playing, options = PlayingOn(context), situation.rules.options
        for world in sample_worlds(context, self.worlds, Random(rng.random())):
            leanings, luck = playing.neighbours.leanings(world, rng), rng.getrandbits(62)
            playing.cast_earlier_ballots(world.state, leanings)
            outcomes, hidden = [], cards_of_others(seat, world.state)
            for move in moves:
                end, events = playing.play(world.state, leanings, luck, move)
                facts = dict.fromkeys(facts_of(options, seat, world.state, end, events), 1.0)
                if end.sides == "church" and seat in end.pair and world.state.step == "last_act":
                    heir = end.holder("missionary")
                    facts[Fact("heir_suspected")] = playing.exposure.missionary[heir]
                outcomes.append(Outcome(playing.chance(end, seat), facts, hidden))
            yield outcomes

    def grounds(self, situation: BoatSituation, comparison: Comparison) -> Odds | None:
        """The odds of the card behind the weightiest contrast, if they point the same way."""
        belief = Context(situation, HARD).belief
        named = [set(move.numbers) for move in (comparison.better, comparison.worse)]
        better, worse = (
            named[0] - named[1] - {situation.seat},
            named[1] - named[0] - {situation.seat},
        )
        for contrast in comparison.contrasts:
            cards = ABOUT_CARDS.get(contrast.fact.name, ())
            odds = {s: sum(belief.odds(s, card) for card in cards) for s in (*better, *worse)}
            lead = sum(odds[seat] for seat in better) - sum(odds[seat] for seat in worse)
            wanted = contrast.fact.name not in ("avenger_searches", "killer_lost")
            if (lead if wanted else -lead) >= TELLING_ODDS:
                return Odds(cards, odds)
        return None
