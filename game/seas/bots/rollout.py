"""Playing a sampled world a little way forward, on the real rules."""

from collections.abc import Mapping

from game.engine.chance import Chance
from game.engine.moves import Move
from game.engine.rules import advance
from game.engine.seats import Seat
from game.seas.bots.candidates import appeal
from game.seas.bots.evaluation import Evaluation
from game.seas.bots.favours import ransom
from game.seas.bots.heuristic import ideas_for
from game.seas.bots.temperament import Temperament
from game.seas.bots.win_chance import win_chance
from game.seas.rules.seas_rules import SeasRules
from game.seas.rules.state import SeasState


def roll_out(
    rules: SeasRules,
    world: SeasState,
    move: Move,
    tempers: Mapping[Seat, Temperament],
    luck: int,
    turns: int,
) -> float:
    """The winning chance of the seat to act, `turns` turns after making `move` in `world`."""
    state, chance, me = world.clone(), Chance(luck), world.to_act
    assert me is not None
    seat, horizon = me, world.turns + turns
    while True:
        if move.verb == "sail":
            # Each ship has dice of its own, so that rival moves are compared on the same luck.
            ship = move.names[0]
            voyage = state.rounds if ship in rules.fuel_burners else 0
            chance.used[0] = (voyage * len(rules.order) + rules.order[ship]) * 32
        advance(rules, state, seat, move, chance)
        if state.to_act is None or state.turns >= horizon:
            return win_chance(Evaluation(rules, state, me), me)
        seat = state.to_act
        move = _next_move(rules, Evaluation(rules, state, seat, tempers[seat]), chance)


def _next_move(rules: SeasRules, look: Evaluation, chance: Chance) -> Move:
    best = max(ideas_for(look), key=appeal)
    if look.state.question is None and best.reason != "win" and (terms := ransom(look)):
        advance(rules, look.state, terms.payer, Move("gift", (), (look.seat, terms.coins)), chance)
        return rules.move["release"][terms.card]
    return best.move
