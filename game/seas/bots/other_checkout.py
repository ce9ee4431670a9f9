"""Bots of another version of Saltdeck, asked for each move through its `saltdeck-cli run -`."""

import json
import random
from collections.abc import Iterator, Sequence
from subprocess import Popen
from typing import Any

from msgspec.structs import fields

from game.bots.seating import BotPlayer, choose, first_word, query, talk_queries
from game.engine.chance import derive_seed
from game.engine.errors import SaltdeckError
from game.engine.match import Entry, Match
from game.engine.moves import Move, parse_move
from game.seas.bots.roster import ROSTER
from game.seas.rules import events as ev
from game.seas.rules.seas_rules import SeasRules
from game.seas.rules.state import SeasState
from game.seas.rules.view import SeasView

SeasMatch = Match[SeasState, SeasView]

OTHER = "other:"
"""In a line-up, this and a level name a bot of the other version."""


def play_with_other(other: Popen[str], match: SeasMatch, bots: Sequence[str]) -> None:
    """Play to the end with `bots` by seat. The other version's make no deals and answer none."""
    characters = random.Random(derive_seed(match.seed, "arena")).sample(
        ROSTER.characters, len(bots)
    )
    cast = dict(enumerate(map(BotPlayer, bots, characters), 1))
    ours = {seat: player for seat, player in cast.items() if not player.bot.startswith(OTHER)}
    scenario, first = _position(match), 0
    while (seat := match.to_act) is not None:
        if match.state.question is None:
            scenario, first = _position(match), len(match.entries)
        if word := first_word(talk_queries(ROSTER, match, ours)):
            match.play(*word)
        elif seat in ours:
            match.play(seat, choose(query(ROSTER, match, seat, ours[seat])).move)
        else:
            level = cast[seat].bot.removeprefix(OTHER)
            asked = scenario | _turn_so_far(match.entries[first:]) | {"advise": level}
            match.play(seat, _advice(other, asked, match))


def _position(match: SeasMatch) -> dict[str, Any]:
    """As a turn begins. Sending the whole game for every move would be several times slower."""
    assert isinstance(match.rules, SeasRules)
    options = match.rules.options
    # A house rule that is switched off goes unsaid, since an earlier version does not know it.
    values = ((field, getattr(options, field.name)) for field in fields(options))
    in_force = {field.name: value for field, value in values if value != field.default}
    return {
        "game": "seas",
        "players": match.rules.players,
        "options": in_force | {"round_limit": options.round_limit - match.state.rounds},
        "setup": match.rules.report(match.state),
        "seed": derive_seed(match.seed, "advice", len(match.entries)),
    }


def _turn_so_far(entries: Sequence[Entry]) -> dict[str, Any]:
    moves = []
    for entry in entries:
        if gifts := [event for event in entry.events if isinstance(event, ev.Gifted)]:
            moves += [f"{gift.seat} gift {gift.to} {gift.coins}" for gift in gifts]
        elif entry.move.verb not in ("offer", "demand", "counter", "refuse"):
            moves.append(f"{entry.seat} {entry.move}")
    return {"moves": moves, "dice": list(_dice(entries))}


def _dice(entries: Sequence[Entry]) -> Iterator[int]:
    for entry in entries:
        for event in entry.events:
            if isinstance(event, ev.Rolled):
                yield from event.dice
            elif isinstance(event, ev.Duelled):
                yield from (die for pair in event.rolls for die in pair)


def _advice(other: Popen[str], scenario: dict[str, Any], match: SeasMatch) -> Move:
    assert other.stdin and other.stdout
    print(json.dumps(scenario), file=other.stdin, flush=True)
    try:
        report = json.loads(other.stdout.readline())
    except ValueError:
        raise SaltdeckError("the other version gave no report") from None
    if "error" in report:
        raise SaltdeckError(f"the other version says: {report['error']}")
    if report["to_act"] != match.to_act or set(report["legal"]) != set(map(str, match.legal)):
        raise SaltdeckError(f"the other version's rules differ after {json.dumps(scenario)}")
    return parse_move(report["advice"])
