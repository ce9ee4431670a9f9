"""Hints on the questions that the rules do not ask: a guess, and a rescue named beforehand."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.asking.presenter import Moment
from game.asking.prompts import Decision
from game.boat.bots.notebook import notebook
from game.boat.bots.roster import QUICK, BoatBot
from game.boat.presenter import guesses
from game.boat.presenter.choice import Choice as Answering
from game.boat.presenter.draft import Draft, seat_id
from game.boat.rules import events as ev
from game.boat.rules.cards import SEATS
from game.boat.rules.legal import RESCUE
from game.boat.rules.talk import TALK_STEPS
from game.bots.bot import Choice
from game.bots.seating import Query
from game.engine.moves import PASS, Move
from game.engine.seats import Seat


def adviser(moment: Moment, draft: Draft) -> Callable[[Query], Choice] | None:
    """None where the hard bot's own move is the advice."""
    prompt = moment.prompt
    if not isinstance(prompt, Decision) or moment.view.step in TALK_STEPS:
        return None
    if wanted := Answering(moment, prompt.legal, draft).guesses_wanted:
        place = min(len(draft.hunches), wanted - 1)
        taken = draft.picks + draft.hunches[:place]
        free = tuple(s for s in SEATS if s != prompt.seat and seat_id(s) not in taken)
        return partial(_likeliest, dict(moment.notes), wanted, place, free)
    return _whom_to_rescue if prompt.legal[0].verb == "rescue" and prompt.legal[0].numbers else None


def _likeliest(
    notes: dict[str, str], wanted: int, place: int, free: tuple[Seat, ...], asked: Query
) -> Choice:
    known = asked.situation
    card = guesses.to_ask(known.rules, known.view, notes, wanted)[place]
    pages = notebook(known.rules, known.view, known.seen)
    seat = max(free, key=lambda seat: pages[seat].odds[card])
    details = {"suspect": seat, "card": card, "odds": pages[seat].odds[card]}
    return Choice(Move(guesses.GUESS, (), (seat,)), "guess", details)


def _whom_to_rescue(asked: Query) -> Choice:
    """The bot is asked once for each way that the vote may fall, and so on a smaller budget."""
    known, seat, worth = asked.situation, asked.situation.seat, []
    for chosen in known.legal[0].numbers:
        view = replace(known.view, castaways={seat: replace(known.view.own, told_chosen=chosen)})
        seen = (*known.seen, ev.StepBegan("night2"), ev.ChosenTold(seat, chosen), ev.Asked(seat))
        told = replace(known, view=view, seen=seen, legal=(RESCUE, PASS))
        if BoatBot(QUICK).choose(told).move == RESCUE:
            worth.append(chosen)
    if not worth:
        return Choice(PASS, "rescue_nobody")
    return Choice(Move("rescue", (), tuple(worth)), "rescue_ahead")
