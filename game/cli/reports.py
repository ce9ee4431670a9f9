"""The reports that a scenario gives."""

from collections.abc import Iterator
from typing import Any

import msgspec

from game.bots.seating import BotPlayer, choose, query
from game.cli.expectations import check_expectations
from game.engine.errors import BadValueError
from game.engine.match import AnyMatch
from game.engine.seats import PUBLIC, Seat
from game.files.games import GAMES
from game.files.scenarios import Scenario, begin_scenario, play_moves
from game.words.catalogue import languages, load_catalogue

Report = dict[str, Any]


def reports(scenario: Scenario, seat: Seat | None = None, trace: bool = False) -> Iterator[Report]:
    """One after the last move, or with `trace` after each. Raises BadValueError."""
    match = begin_scenario(scenario)
    if seat is not None and not PUBLIC <= seat <= match.rules.players:
        raise BadValueError(f"--seat {seat}: the seats are 1 to {match.rules.players}")
    already_seen = 0
    for number, _ in enumerate(play_moves(match, scenario.moves, seat), 1):
        if trace and number < len(scenario.moves):
            yield _report(match, seat, already_seen)
            already_seen = 0 if seat is None else len(match.seen(seat))
    check_expectations(match, scenario.expect, discreet=seat is not None)
    last = _report(match, seat, already_seen)
    if scenario.advise:
        last |= _advice(match, seat, scenario.advise)
    yield last


def _report(match: AnyMatch, seat: Seat | None, already_seen: int) -> Report:
    legal = match.legal if seat in (None, match.to_act) else ()
    report = {"to_act": match.to_act, "legal": list(map(str, legal)), "winners": [*match.winners]}
    if seat is None:
        return report | {"state": match.rules.report(match.state)}
    known = {"view": match.view(seat), "seen": match.seen(seat)[already_seen:]}
    return report | dict(msgspec.to_builtins(known, str_keys=True))


def _advice(match: AnyMatch, seat: Seat | None, level: str) -> Report:
    game = GAMES[match.rules.game]
    advice: Report = {"advice": None, "risk": None} if game.name_risk else {"advice": None}
    if match.to_act is None or seat not in (None, match.to_act):
        return advice
    asked = query(game.roster, match, match.to_act, BotPlayer(level))
    choice = choose(asked)
    if game.name_risk:
        risk = {}
        for language in languages():
            words = load_catalogue(language)
            names = {n: words("cause.seat", seat=n) for n in range(1, match.rules.players + 1)}
            risk[language] = game.name_risk(choice, asked.situation, words, names)
        advice["risk"] = risk if any(risk.values()) else None
    return advice | {"advice": str(choice.move)}
