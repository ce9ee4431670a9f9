"""What no level will do, whatever its whims or its search say: its character, and good sense.

Each rule narrows the candidates by their moves alone, and is passed over if it would leave none.
"""

from collections.abc import Callable
from math import inf

from game.engine.moves import Move
from game.seas.bots.auctions import bidding_limit
from game.seas.bots.candidates import Candidate
from game.seas.bots.evaluation import LIKELY, PATIENCE, Evaluation
from game.seas.bots.temperament import BINDING
from game.seas.rules.cards import Card
from game.seas.rules.encounters import find_encounter
from game.seas.rules.pieces import Auction, Encounter
from game.seas.rules.trade import SCRAP_PRICE

Test = Callable[[Move], bool]
YARD_WORK = ("flip", "split", "take")


def within_limits(look: Evaluation, candidates: list[Candidate]) -> list[Candidate]:
    """Never none, unless there were none."""
    for rule in _RULES:
        if len(candidates) > 1 and (allows := rule(look)):
            candidates = [each for each in candidates if allows(each.move)] or candidates
    return candidates


def _take_a_sure_win(look: Evaluation) -> Test | None:
    if look.state.question is not None or look.need(look.seat) > 2:
        return None
    by_auction = look.need_outright(look.seat) <= SCRAP_PRICE
    return lambda move: _docks(look, move) or (by_auction and move.verb == "auction")


def _give_nobody_the_game(look: Evaluation) -> Test | None:
    lot, ships = look.state.question, look.state.ships
    if isinstance(lot, Auction) and lot.bidder:
        return lambda move: move.verb != "bid" or look.can_pay(lot.seller, move.numbers[0])

    def allows(move: Move) -> bool:
        if move.verb == "refit":
            # The captain goes back to its owner, who may need just one more card to scrap.
            owner = ships[move.names[0]].owner
            return look.need_outright(owner) > SCRAP_PRICE or bool(look.state.hands[owner])
        return move.verb != "release" or not look.decides_game(move.names[0])

    return allows if lot is None and len(look.afloat) < len(ships) else None


def _stop_a_winner(look: Evaluation) -> Test | None:
    """Its own docking will do instead, if that is as likely to win as the rival's is to fail."""
    spared = _promised(look, "spare")
    chances = {
        ship: chance
        for ship, chance in look.finishers.items()
        if chance > LIKELY and (ship not in spared or look.decides_game(ship))
    }
    stops = {
        ship: chance
        for ship, chance in chances.items()
        if any(ship in _targets(look, move) for move in _attacks_open(look))
    }
    if not stops:
        return None
    worst = max(stops.values())
    urgent = {ship for ship, chance in stops.items() if chance > worst - LIKELY}

    def allows(move: Move) -> bool:
        if _docks(look, move):
            ship = move.names[0]
            mine = look.winning_chance(ship, look.seat, look.state.ships[ship].at)
            return mine > min(0.5, worst)
        return not urgent.isdisjoint(_targets(look, move))

    return allows


def _stay_in_character(look: Evaluation) -> Test | None:
    temper, lot = look.temper, look.state.question
    if isinstance(lot, Encounter):
        return lambda move: not move.names or look.may_attack(move.names[0])
    if isinstance(lot, Auction) and lot.bidder:
        most = bidding_limit(look, lot) if temper.spending < 1 else inf
        return lambda move: sum(move.numbers) <= most
    if lot is None and not temper.piracy:
        return lambda move: move.verb != "launch" or look.prices.kind[move.names[0]] != "pirate"
    return None


def _keep_its_word(look: Evaluation) -> Test | None:
    if look.temper.honour < BINDING or not look.state.promises:
        return None
    if prey := _promised(look, "attack"):
        return lambda move: not prey.isdisjoint(_targets(look, move))
    if isinstance(look.state.question, Encounter):
        spared = _promised(look, "spare")
        return lambda move: spared.isdisjoint(move.names)
    owed = {(verb, card) for verb in ("release", "auction") for card in _promised(look, verb)}
    return lambda move: (move.verb, *move.names) in owed


def _play_for_the_round_limit(look: Evaluation) -> Test | None:
    """No coin or turn goes on what cannot pay before the richest win."""
    left, seat = look.turns_left(look.seat), look.seat
    if left > look.edition.players:
        return None
    lot = look.state.question
    if isinstance(lot, Auction) and lot.bidder:
        return lambda move: move.verb != "bid" or left >= look.turns_to_trade(lot.card, seat)
    if lot is not None:
        return None
    owed = _promised(look, "release") | _promised(look, "auction")

    def allows(move: Move) -> bool:
        card = move.names[0] if move.names else ""
        if move.verb == "auction" or card in owed:
            return True
        if move.verb in (*YARD_WORK, "refit"):
            return left > 2
        if move.verb == "release":
            return False
        trades = look.prices.kind.get(card) == "merchant"
        if move.verb == "launch":
            return left >= (look.turns_to_trade(card, seat) if trades else 2)
        if trades:
            sea = look.edition.seat_after(look.state.ships[card].at, move.numbers[0])
            return sea == seat or look.moves_home(card, seat, sea) < left
        return left > 1 or any(_pays_at_once(look, target) for target in _targets(look, move))

    return allows


def _pays_at_once(look: Evaluation, target: Card) -> bool:
    if look.prices.kind[target] == "pirate":
        return bool(look.edition.options.bounty)
    berth = look.state.ships[target]
    return look.moves_home(target, berth.owner, berth.at) <= look.turns_left(berth.owner)


def _use_a_ready_pair(look: Evaluation) -> Test | None:
    """With a ship that it has no reason to hold back, it does not merely pass the time."""
    seat = look.seat
    if look.state.question is not None or look.need_outright(seat) <= len(look.state.hands[seat]):
        return None
    due = {look.prices.kind[ship] for ship in look.ready_ships if not reason_to_hold(look, ship)}
    if not due:
        return None

    def allows(move: Move) -> bool:
        if move.verb == "auction":
            holder = look.holder.get(look.edition.partner[move.names[0]])
            return holder != seat and (holder is not None or "merchant" not in due)
        if move.verb == "take":
            return "merchant" not in due or look.edition.partner[move.names[0]] in look.holder
        if move.verb == "split":
            return False
        return move.verb != "flip" or any(look.docks_next(ship) for ship in look.fleet(seat))

    return allows


def _get_under_way(look: Evaluation) -> Test | None:
    """Once its patience has run out, only a fight or a promise comes before a merchant."""
    seat = look.seat
    if look.waited < PATIENCE or look.need_outright(seat) <= len(look.state.hands[seat]):
        return None
    kind, ships = look.prices.kind, (*look.ready_ships, *look.fleet(seat))
    if look.turns_left(seat) <= look.edition.players or "merchant" not in map(kind.get, ships):
        return None
    owed = _promised(look, "release")

    def allows(move: Move) -> bool:
        if move.verb in ("launch", "sail") and kind[move.names[0]] == "merchant":
            return True
        return bool(_targets(look, move)) or (move.verb == "release" and move.names[0] in owed)

    return allows


def reason_to_hold(look: Evaluation, ship: Card) -> str | None:
    """Why a ready ship may stay in hand on a turn with nothing better to do."""
    seat, kind = look.seat, look.prices.kind[ship]
    sea, left = look.edition.seat_after(seat), look.turns_left(seat)
    if left < (look.turns_to_trade(ship, seat) if kind == "merchant" else 2):
        return "no_time"
    if kind == "merchant":
        return "danger" if look.risk(seat, sea) > LIKELY else None
    if kind == "pirate" and not look.temper.piracy:
        return "character"
    if any(look.prices.kind[other] == kind for other in look.fleet(seat)):
        return "one_at_sea"
    if any(look.state.ships[other].at == sea for other in look.finishers):
        return "shields_a_winner"
    rivals = [(other, k, berth) for other, k, berth in look.afloat if berth.owner != seat]
    if kind == "pirate" and any(
        k == "warship" and look.steps(berth.at, sea) <= look.edition.ship_of[other].reach
        for other, k, berth in rivals
    ):
        return "danger"
    if kind == "warship" and look.edition.options.bounty:
        return None  # it waits for a pirate better at sea than in hand
    prey = "merchant" if kind == "pirate" else "pirate"
    return None if any(k == prey for _, k, _ in rivals) else "no_prey"


def _promised(look: Evaluation, favour: str) -> set[Card]:
    terms = (promise.terms for promise in look.state.promises)
    return {each.card for each in terms if each.promiser == look.seat and each.favour == favour}


def _docks(look: Evaluation, move: Move) -> bool:
    if move.verb != "sail" or look.prices.kind[move.names[0]] != "merchant":
        return False
    return look.steps(look.state.ships[move.names[0]].at, look.seat) == move.numbers[0]


def _attacks_open(look: Evaluation) -> list[Move]:
    met = look.state.question
    if isinstance(met, Encounter):
        return [Move(met.verb, (target,)) for target in met.targets]
    ships = look.fleet(look.seat) if met is None else ()
    return [move for ship in ships for move in look.edition.voyages[ship]]


def _targets(look: Evaluation, move: Move) -> tuple[Card, ...]:
    """The ships that this move attacks, or comes alongside to attack."""
    if move.verb in ("hijack", "duel", "fire"):
        return move.names
    if move.verb != "sail":
        return ()
    ship, ships = move.names[0], look.state.ships
    sea = look.edition.seat_after(ships[ship].at, move.numbers[0])
    met = find_encounter(look.edition, ships, ship, sea)
    return met.targets if met else ()


_RULES = (
    _take_a_sure_win,
    _give_nobody_the_game,
    _stop_a_winner,
    _stay_in_character,
    _keep_its_word,
    _play_for_the_round_limit,
    _get_under_way,
    _use_a_ready_pair,
)
