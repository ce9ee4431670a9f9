"""The order of play: who is asked next, and what happens between steps."""

from collections.abc import Iterable

from game.boat.rules import events as ev
from game.boat.rules.clues import deal_clues
from game.boat.rules.edition import Edition
from game.boat.rules.endings import end_game, verdict
from game.boat.rules.island import carry_out_theft, deal_items
from game.boat.rules.powers import search_denied
from game.boat.rules.state import BoatState
from game.boat.rules.votes import carry_out_vote, count_votes, first_dawn
from game.engine.chance import Chance
from game.engine.events import Event
from game.engine.rules import Events
from game.engine.seats import Seat

_SUMMED_UP = ("talk1", "talk2")
_SIMPLY_FOLLOWED_BY: dict[ev.Step, ev.Step] = {
    "night1": "talk1",
    "morning": "talk2",
    "talk2": "vote2",
    "theft": "talk3",
    "talk3": "showdown",
}


def begin_step(state: BoatState, step: ev.Step, news: Iterable[Event] = ()) -> Events:
    """Private `news` comes inside the new step, so that the last seat to move gets it no sooner."""
    yield ev.StepBegan(step)
    yield from news
    yield ev.Asked(state.alive[0])


def move_on(edition: Edition, state: BoatState, seat: Seat, chance: Chance) -> Events:
    """`seat` has finished its move in a step that asks everyone."""
    if state.step == "vote2" and not state.again:
        yield ev.Asked(seat, again=True)
    elif state.step in _SUMMED_UP and state.again:
        yield from _end_step(edition, state, chance)
    elif seat < state.alive[-1]:
        yield ev.Asked(state.alive[state.alive.index(seat) + 1])
    elif state.step in _SUMMED_UP:
        speaker = chance.lot(state.alive)
        yield ev.LotDrawn(speaker)
        yield ev.Asked(speaker, again=True)
    else:
        yield from _end_step(edition, state, chance)


def _end_step(edition: Edition, state: BoatState, chance: Chance) -> Events:
    match state.step:
        case "talk1":
            # The second clue comes with the ballot, so that it needs no visit of its own.
            yield from begin_step(state, "vote1", deal_clues(edition.options, state, chance))
        case "vote1":
            yield count_votes(state)
            told = ev.ChosenTold(state.holder("missionary"), state.chosen[0])
            yield from begin_step(state, "night2", [told])
        case "night2":
            yield from first_dawn(edition, state)
            if state.dying:
                yield from after_deaths(edition, state, chance)
            else:
                yield from begin_step(state, "morning")
        case "vote2":
            yield count_votes(state)
            yield from carry_out_vote(edition, state)
            yield from after_deaths(edition, state, chance)
        case "pick":
            yield from begin_step(state, "theft", carry_out_theft(state))
        case "showdown":
            yield from _end_day(edition, state, chance)
        case step:
            yield from begin_step(state, _SIMPLY_FOLLOWED_BY[step])


def after_deaths(edition: Edition, state: BoatState, chance: Chance) -> Events:
    """Hear the next last act, or take up play where the deaths broke it off."""
    if state.dying:
        yield ev.StepBegan("last_act")
        if denied := search_denied(edition.options, state, state.dying[0]):
            yield denied
        yield ev.Asked(state.dying[0])
    elif len(state.dawns) == 1:
        yield from begin_step(state, "talk2")
    elif not state.day:
        yield from _begin_day(edition, state, chance)
    elif state.sides == "alone" and len(state.alive) == 1:
        yield from end_game(state, "last_alive", state.alive)
    elif waiting := [seat for seat in state.alive if seat >= state.attacks[-1].seat]:
        yield ev.StepBegan("showdown")
        yield ev.Asked(waiting[0])
    else:
        yield from _end_day(edition, state, chance)


def _begin_day(edition: Edition, state: BoatState, chance: Chance) -> Events:
    yield from deal_items(edition, state, chance)
    yield from begin_step(state, "pick")


def _end_day(edition: Edition, state: BoatState, chance: Chance) -> Events:
    if result := verdict(edition, state):
        yield from end_game(state, *result)
    else:
        yield from _begin_day(edition, state, chance)
