"""Candidate moves at sea: launching, trading, hunting, escorting, and what to do with loot."""

from collections.abc import Iterator, Mapping

from game.engine.moves import PASS, Move
from game.engine.seats import Seat
from game.seas.bots.candidates import CERTAIN, Candidate
from game.seas.bots.evaluation import (
    CAPTIVE_SHARE,
    LAST_ROUNDS,
    LIKELY,
    LOOT_SHARE,
    VICTORY,
    Evaluation,
)
from game.seas.bots.odds import roll_worth
from game.seas.bots.prices import duel_odds
from game.seas.rules.cards import HIGHEST_ROLL, Card
from game.seas.rules.encounters import find_encounter
from game.seas.rules.legal import FEE, KEEP, REROLL
from game.seas.rules.pieces import Berth, Docking, Encounter
from game.seas.rules.trade import SCRAP_PRICE

HEADWAY = 2.4
"""The appeal of one more step for a merchant. Other turns are measured against it."""
REWARD = 1.0
"""A free card from the yard."""
LAUNCH_FEAR, SAILING_FEAR = 7.5, 1.1
"""What a sure hijack costs: in coins at the launch, and later as a share of the ship's worth."""
LEAST_ALARM = 0.6
"""Once a merchant has been announced as about to win, even the least envious take notice."""


def launches(look: Evaluation) -> Iterator[Candidate]:
    edition, seat = look.edition, look.seat
    sea = edition.seat_after(seat)
    for ship in look.ready_ships:
        move, kind = edition.move["launch"][ship], look.prices.kind[ship]
        if kind == "merchant":
            income = look.prices.income[ship]
            fear = look.risk(seat, sea) * LAUNCH_FEAR * look.fear
            appeal = (HEADWAY - 1.6 + 0.1 * income) * look.future - fear
            chance = look.finishing_chance(ship, seat, price=0)
            reason = "launch_to_win" if chance > LIKELY else "launch_merchant"
            yield Candidate(appeal + 3 * chance, move, reason, ship, figure=income)
        else:
            keen = look.temper.aggression * look.taste(ship) ** 0.5
            appeal = (_prey_about(look, kind) * keen - 0.2 * look.prices.fuel[ship]) * look.future
            appeal += _way_opened(look, ship, sea)
            yield Candidate(appeal, move, f"launch_{kind}", ship)


def _prey_about(look: Evaluation, hunter: str) -> float:
    prey = "merchant" if hunter == "pirate" else "pirate"
    best, hunting = 0.3, False
    # Where only docking wins, a pirate pays better when it is kept for the chase.
    plunder = 1.5 if look.edition.options.dock_to_win else 1.9
    if hunter == "pirate" and look.merchants_in_port:
        best = plunder
    for ship, kind, berth in look.afloat:
        if berth.owner == look.seat:
            hunting = hunting or kind == hunter
        elif kind == prey and hunter == "warship":
            best = 1.2 + 0.4 * look.edition.options.bounty
        elif kind == prey and look.moves_home(ship, berth.owner, berth.at) > 1:
            best = max(best, plunder + 4 * look.winning_chance(ship, berth.owner, berth.at))
    # The fewer the rivals, the more it is worth to rob one.
    best *= 0.9 + 0.9 / (look.edition.players - 1)
    return best * 0.4 if hunting else best


def voyages(look: Evaluation) -> Iterator[Candidate]:
    edition, seat = look.edition, look.seat
    for ship, kind, berth in look.afloat:
        if berth.owner != seat or (look.state.cash[seat] < FEE and ship in edition.fuel_burners):
            continue
        for move in edition.voyages[ship]:
            sea = edition.seat_after(berth.at, move.numbers[0])
            yield (_trade if kind == "merchant" else _hunt)(look, move, berth.at, sea)


def _way_opened(look: Evaluation, ship: Card, sea: Seat | None) -> float:
    """What it gains if others can reach a winner once `ship` is in `sea`, or gone for None.

    A warship or a pirate shields every merchant in its sea, a rival's too.
    """
    if not look.finishers:
        return 0.0
    before = look.state.ships
    after = {other: berth for other, berth in before.items() if other != ship}
    if sea:
        after[ship] = Berth(look.seat, sea)
    return VICTORY * sum(
        chance * (_can_be_stopped(look, after, other) - _can_be_stopped(look, before, other))
        for other, chance in look.finishers.items()
    )


def _can_be_stopped(look: Evaluation, ships: Mapping[Card, Berth], merchant: Card) -> bool:
    """By a third player, whose turn comes before its owner's."""
    berth, seat = ships[merchant], look.seat
    for pirate, lair in ships.items():
        in_time = look.steps(seat, lair.owner) < look.steps(seat, berth.owner)
        in_reach = look.steps(lair.at, berth.at) <= look.edition.ship_of[pirate].reach
        if in_time and in_reach and not lair.captured:
            met = find_encounter(look.edition, ships, pirate, berth.at)
            if met and merchant in met.targets:
                return True
    return False


def _trade(look: Evaluation, move: Move, start: Seat, sea: Seat) -> Candidate:
    ship, seat = move.names[0], look.seat
    stake = SAILING_FEAR * look.ship_worth(ship, seat, start) * look.fear
    danger = look.risk(seat, start)
    winning = look.winning_chance(ship, seat, start)
    if sea != seat:
        left, escape = look.steps(sea, seat), danger - look.risk(seat, sea)
        headway: float = look.moves_home(ship, seat, start) - look.moves_home(ship, seat, sea)
        if headway == 0 and left < look.steps(start, seat):
            headway = 0.25  # nearer, but no fewer moves from home
        appeal = (HEADWAY + 0.4 / left + 4 * winning) * min(headway, 1) + escape * stake
        return Candidate(appeal, move, "flee" if escape > 0.2 else "sail_home", ship, figure=left)
    if winning > 0.999:
        return Candidate(CERTAIN, move, "win")
    appeal = HEADWAY + 1 + danger * stake + VICTORY * winning
    if winning > LIKELY:
        return Candidate(appeal, move, "dock_to_win", ship, figure=winning)
    return Candidate(appeal, move, "dock", ship, figure=look.prices.income[ship])


def _hunt(look: Evaluation, move: Move, start: Seat, sea: Seat) -> Candidate:
    ship, fuel = move.names[0], look.prices.fuel[move.names[0]]
    if met := find_encounter(look.edition, look.state.ships, ship, sea):
        best = max(attacks(look, met), key=lambda candidate: candidate.appeal, default=None)
        if best and (best.appeal > 0 or best.reason == "stop_winner"):
            appeal = 1 + best.appeal - fuel
            return Candidate(appeal, move, best.reason, best.card, best.rival, best.figure)
    candidate = _cruise(look, move, start, sea)
    opened = _way_opened(look, ship, sea)
    candidate.appeal += opened
    if opened > 0:
        winner = max(look.finishers, key=look.finishers.__getitem__)
        return Candidate(candidate.appeal, move, "make_way", winner, look.state.ships[winner].owner)
    return candidate


def _cruise(look: Evaluation, move: Move, start: Seat, sea: Seat) -> Candidate:
    """A pirate's or the warship's move that attacks nothing."""
    ship, fuel = move.names[0], look.prices.fuel[move.names[0]]
    candidate = Candidate(-0.3 - fuel, move, "wait", ship)
    for other, kind, berth in look.afloat:
        if kind != "merchant":
            continue
        if berth.owner == look.seat:
            if berth.at == sea != start and look.risk(look.seat, sea) > 0.3:
                return Candidate(1.5 * look.temper.caution - fuel, move, "escort", other)
            if sea != start and (saved := _way_cleared(look, ship, other, sea)) > 0:
                candidate = Candidate(saved * look.temper.caution, move, "guard_ahead", other)
        elif (
            look.prices.kind[ship] == "pirate" and look.moves_home(other, berth.owner, berth.at) > 1
        ):
            ahead = look.edition.seat_after(berth.at, look.edition.ship_of[other].reach)
            reach = look.edition.ship_of[ship].reach
            if look.steps(sea, ahead) <= reach < look.steps(start, ahead):
                chase = 1.7 + 4 * look.winning_chance(other, berth.owner, berth.at)
                candidate = Candidate(
                    chase * look.temper.aggression - fuel, move, "stalk", other, berth.owner
                )
    return candidate


def _way_cleared(look: Evaluation, ship: Card, merchant: Card, sea: Seat) -> float:
    """Where only docking wins: the gain from a warship waiting at its merchant's next stop."""
    if not look.edition.options.dock_to_win or look.prices.kind[ship] != "warship":
        return 0.0
    seat, now = look.seat, look.state.ships[merchant].at
    if look.steps(now, sea) > min(look.edition.ship_of[merchant].reach, look.steps(now, seat) - 1):
        return 0.0
    if look.state.ships[ship].at == now:
        return 0.0  # it would leave the merchant unguarded meanwhile
    stake = 0.55 * look.ship_worth(merchant, seat, sea)
    stake += VICTORY * look.winning_chance(merchant, seat, sea)
    return (look.risk(seat, sea) - look.risk(seat, now)) * stake


def attacks(look: Evaluation, met: Encounter) -> Iterator[Candidate]:
    """Each attack, by how much better it is than holding fire."""
    for target in filter(look.may_attack, met.targets):
        owner, gain = look.state.ships[target].owner, attack_gain(look, met.ship, target)
        for promise in look.state.promises:
            if promise.terms.promiser == look.seat and promise.terms.card == target:
                gain += look.temper.honour * (1 if promise.terms.favour == "attack" else -1)
        move = Move(met.verb, (target,))
        if met.verb == "duel":
            yield Candidate(gain, move, "duel", target, owner, _duel_odds(look, met.ship, target))
        elif (chance := look.winning_chance(target, owner, look.state.ships[target].at)) > LIKELY:
            yield Candidate(gain, move, "stop_winner", target, owner, chance)
        elif met.verb == "fire" and (bounty := look.edition.options.bounty):
            yield Candidate(gain, move, "bounty", target, owner, bounty)
        else:
            yield Candidate(gain, move, met.verb, target, owner, look.prices.income[target])


def encounter_answers(look: Evaluation, met: Encounter) -> list[Candidate]:
    return [*attacks(look, met), Candidate(0, PASS, "hold_fire", met.ship)]


def _duel_odds(look: Evaluation, ship: Card, target: Card) -> float:
    return duel_odds(look.edition.ship_of[ship].number, look.edition.ship_of[target].number)


def attack_gain(look: Evaluation, ship: Card, target: Card) -> float:
    prices, berth = look.prices, look.state.ships[target]
    worth = look.ship_worth(target, berth.owner, berth.at)
    reward = REWARD if look.state.yard else 0.0
    weight = look.rivalry[berth.owner]
    loot = prices.pair[target] * LOOT_SHARE * look.future
    if prices.kind[target] == "merchant":
        harm = (worth - prices.pair[target] * CAPTIVE_SHARE) * weight
        alarm = max(look.temper.envy, LEAST_ALARM * (target in look.state.chased))
        stop = VICTORY * look.winning_chance(target, berth.owner, berth.at) * alarm
        gain = loot + reward + harm + stop
    elif prices.kind[ship] == "pirate":
        odds = _duel_odds(look, ship, target)
        gain = odds * (loot + reward) + worth * weight + _relief(look, target, berth)
        gain += look.temper.daring
    else:
        gain = look.edition.options.bounty + reward + worth * weight + _relief(look, target, berth)
        gain *= look.temper.policing
    if prices.kind[target] == "pirate":
        gain += _way_opened(look, target, None) * max(1, look.taste(ship))
    return gain * look.temper.aggression - prices.ready[ship] * look.future


def _relief(look: Evaluation, pirate: Card, lair: Berth) -> float:
    """What this seat's merchants gain from that pirate being gone."""
    reach = look.edition.ship_of[pirate].reach
    return sum(
        1.6 if look.steps(lair.at, berth.at) <= reach else 1.0
        for _, kind, berth in look.afloat
        if kind == "merchant" and berth.owner == look.seat
    )


def spoils(look: Evaluation) -> Iterator[Candidate]:
    moves = look.edition.move
    for ship, berth in look.state.ships.items():
        if berth.captured and berth.at == look.seat:
            yield Candidate(-1 - release_harm(look, ship), moves["release"][ship], "release", ship)
            if look.state.cash[look.seat] >= FEE:
                resale = 0.45 * look.prices.pair[ship] * look.future
                yield Candidate(
                    resale - FEE - 0.5, moves["refit"][ship], "refit", ship, berth.owner
                )


def release_harm(look: Evaluation, ship: Card) -> float:
    owner = look.state.ships[ship].owner
    regained = look.ship_worth(ship, owner, look.seat) - CAPTIVE_SHARE * look.prices.pair[ship]
    return regained * look.rivalry[owner] + VICTORY * look.winning_chance(ship, owner, look.seat)


def _final_cash(look: Evaluation, seat: Seat) -> float:
    """What `seat` can expect to hold at a round limit that is a turn or two away."""
    left = look.turns_left(seat)
    gains = [SCRAP_PRICE * 1.0] * len(look.state.hands[seat])
    gains += [look.prices.income[ship] for ship in look.fleet(seat) if look.docks_next(ship)]
    return look.state.cash[seat] + sum(sorted(gains, reverse=True)[:left])


def docking_answers(look: Evaluation, asked: Docking) -> list[Candidate]:
    need, cards = look.need(look.seat), len(look.state.hands[look.seat])
    if asked.total >= need:
        return [Candidate(CERTAIN, KEEP, "win")]
    if look.edition.options.dock_to_win:
        cards = 0
    rivals = [seat for seat in look.edition.seats if seat != look.seat]
    outlived = 1 - max(look.threat(seat) for seat in rivals)
    closing = look.turns_left(look.seat) < LAST_ROUNDS
    behind = max(_final_cash(look, seat) for seat in rivals) - _final_cash(look, look.seat)

    def payoff(total: int) -> float:
        short = need - total
        if short <= 0:
            return need + VICTORY / 2
        if closing:
            return 0.01 * total + VICTORY / 4 * ((total >= behind) + (total > behind))
        # The last coin or two can be had by scrapping cards.
        finish = VICTORY / 3 / short if short <= min(cards, 3) else 0
        return (total + finish) * (max(outlived, 0.01) if need <= 12 else 1)

    number, rerolls = look.edition.ship_of[asked.ship].number, asked.rerolls_left - 1
    # Magnified, because a reroll is arithmetic and leaves no room for whim.
    gain = 100 * (roll_worth(number, rerolls, payoff) - payoff(asked.total))
    if need > HIGHEST_ROLL and not closing:
        gain += 100 * look.temper.daring
    average = roll_worth(number, rerolls, float)
    reroll = "reroll" if average > asked.total else "reroll_to_win"
    keep = "keep" if average <= asked.total + 1e-9 else "keep_close"
    if closing:
        reroll, keep = ("reroll_to_lead", keep) if asked.total < behind else (reroll, "keep_lead")
    return [
        Candidate(0, KEEP, keep, figure=average),
        Candidate(gain, REROLL, reroll, figure=average),
    ]
