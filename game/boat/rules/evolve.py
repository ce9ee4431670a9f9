"""How each event changes the state. No rule, no chance and no card look-up belongs here."""

from game.boat.rules import events as ev
from game.boat.rules.cards import Item
from game.boat.rules.castaway import Castaway
from game.boat.rules.state import BoatState
from game.engine.events import Evolver
from game.engine.seats import Seat

evolve = Evolver[BoatState]()
evolve.ignore(ev.LotDrawn, ev.VestHeld)


def _give_up(state: BoatState, seat: Seat, item: Item) -> None:
    own = state.castaways[seat]
    index = own.items.index(item)
    own.items = own.items[:index] + own.items[index + 1 :]


def _die(state: BoatState, dead: tuple[Seat, ...]) -> None:
    state.alive = tuple(seat for seat in state.alive if seat not in dead)
    state.dying += dead


@evolve.on
def _boarded(state: BoatState, event: ev.Boarded) -> None:
    state.old_man = event.old_man


@evolve.on
def _cards_dealt(state: BoatState, event: ev.CardsDealt) -> None:
    state.castaways[event.seat] = Castaway(
        event.identity, event.relation, event.plot, event.fate, event.spouse
    )


@evolve.on
def _step_began(state: BoatState, event: ev.StepBegan) -> None:
    state.step = event.step


@evolve.on
def _asked(state: BoatState, event: ev.Asked) -> None:
    state.to_act = event.seat
    state.again = event.again
    state.turns += 1
    state.speech_start = len(state.statements)


@evolve.on
def _said(state: BoatState, event: ev.Said) -> None:
    state.statements += (event,)


@evolve.on
def _inspected(state: BoatState, event: ev.Inspected) -> None:
    state.castaways[event.seat].inspection = event
    state.inspection_spent = True


@evolve.on
def _clue_found(state: BoatState, event: ev.ClueFound) -> None:
    state.castaways[event.seat].clues += (event,)


@evolve.on
def _voted(state: BoatState, event: ev.Voted) -> None:
    state.castaways[event.seat].ballots += (event.targets,)


@evolve.on
def _votes_counted(state: BoatState, event: ev.VotesCounted) -> None:
    state.tally = event.tally
    state.chosen = event.by_count + event.by_default


@evolve.on
def _chosen_told(state: BoatState, event: ev.ChosenTold) -> None:
    state.castaways[event.seat].told_chosen = event.chosen


@evolve.on
def _rescue_tried(state: BoatState, event: ev.RescueTried) -> None:
    state.castaways[event.seat].tried_rescue = True


@evolve.on
def _converted(state: BoatState, event: ev.Converted) -> None:
    state.castaways[event.seat].disciple = event.disciple


@evolve.on
def _saved(state: BoatState, event: ev.Saved) -> None:
    state.castaways[event.seat].saved_by = event.by


@evolve.on
def _escape_spent(state: BoatState, event: ev.EscapeSpent) -> None:
    state.castaways[event.seat].escape_spent = True


@evolve.on
def _sides_fixed(state: BoatState, event: ev.SidesFixed) -> None:
    state.sides = event.sides
    state.pair = event.pair


@evolve.on
def _dawned(state: BoatState, event: ev.Dawned) -> None:
    state.dawns += (event,)
    _die(state, event.dead)


@evolve.on
def _searched(state: BoatState, event: ev.Searched) -> None:
    state.castaways[event.seat].search = event


@evolve.on
def _search_denied(state: BoatState, event: ev.SearchDenied) -> None:
    state.castaways[event.seat].search_denied = event


@evolve.on
def _swapped(state: BoatState, event: ev.Swapped) -> None:
    state.castaways[event.seat].swapped_with = event.target


@evolve.on
def _identity_changed(state: BoatState, event: ev.IdentityChanged) -> None:
    state.castaways[event.seat].identity = event.identity


@evolve.on
def _old_man_moved(state: BoatState, event: ev.OldManMoved) -> None:
    state.old_man = event.seat


@evolve.on
def _last_act_ended(state: BoatState, event: ev.LastActEnded) -> None:
    state.dying = tuple(seat for seat in state.dying if seat != event.seat)


@evolve.on
def _day_began(state: BoatState, event: ev.DayBegan) -> None:
    state.day = event.day
    for own in state.castaways.values():
        own.offered = own.items = ()
        own.robbing = own.stolen = own.lost = None


@evolve.on
def _items_dealt(state: BoatState, event: ev.ItemsDealt) -> None:
    state.castaways[event.seat].offered = event.items


@evolve.on
def _items_kept(state: BoatState, event: ev.ItemsKept) -> None:
    own = state.castaways[event.seat]
    own.offered, own.items = (), event.items


@evolve.on
def _theft_planned(state: BoatState, event: ev.TheftPlanned) -> None:
    state.castaways[event.seat].robbing = event.target


@evolve.on
def _stole(state: BoatState, event: ev.Stole) -> None:
    own = state.castaways[event.seat]
    own.offered += (event.item,)
    own.stolen = event.item


@evolve.on
def _robbed(state: BoatState, event: ev.Robbed) -> None:
    _give_up(state, event.seat, event.item)
    state.castaways[event.seat].lost = event.item


@evolve.on
def _attacked(state: BoatState, event: ev.Attacked) -> None:
    _give_up(state, event.seat, event.item)
    state.attacks += (event,)
    if event.died:
        _die(state, (event.target,))


@evolve.on
def _amnesia_used(state: BoatState, event: ev.AmnesiaUsed) -> None:
    _give_up(state, event.seat, "amnesia")
    state.amnesia = True


@evolve.on
def _judged(state: BoatState, event: ev.Judged) -> None:
    state.ending = event.ending


@evolve.on
def _game_ended(state: BoatState, event: ev.GameEnded) -> None:
    state.winners = event.winners
    state.step = "end"
    state.to_act = None
    state.again = False
    state.dying = ()
