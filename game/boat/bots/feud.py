"""Who is the avenger and who the killer: what clues, and reports of clues, say of the two."""

from functools import cache, lru_cache
from itertools import permutations
from typing import NamedTuple

from game.boat.bots.possible_deals import Table, Weights, destinies, times
from game.boat.bots.record import Record
from game.boat.bots.tells import STRESSES_A_LIE
from game.boat.rules.cards import SEATS
from game.boat.rules.castaway import Castaway
from game.engine.seats import Seat

BABBLES = 0.03
_REPORTS = {
    # By the speaker's fate: how readily it tells of a sleeper, then of one of the sleepless.
    "other": {"asleep": (0.4, 0.04), "awake": (0.15, 0.8)},
    "avenger": {"asleep": (0.55, 0.02), "awake": (0.15, 0.04)},
    "killer": {"asleep": (0.3, 0.04), "awake": (0.35, 0.8)},
}
CLAIMS_AVENGER = {"avenger": 1.0, "killer": 0.4, "other": 0.06}
KEEPS_CLUE_BACK = 1.3
"""How much likelier the avenger or the killer is than another to leave its clue untold."""
LEAST_MISSES = 0.15
"""An avenger may always have died by their own ballot, or thrown the search away."""
CLUES_SAVE = 0.8
"""The share of blind misses that clues turn into hits."""


class Feud(NamedTuple):
    avenger: Seat
    killer: Seat

    def has(self, seat: Seat, card: str) -> bool:
        if card in ("awake", "asleep"):
            return (seat in self) == (card == "awake")
        return self.role(seat) == card

    def role(self, seat: Seat) -> str:
        return "avenger" if seat == self.avenger else "killer" if seat == self.killer else "other"


FEUDS = Table(Feud(*pair) for pair in permutations(SEATS, 2))
EVEN: Weights = [1.0] * len(FEUDS.rows)


@cache
def feud_rows(deck: str) -> list[int]:
    """For each row of the table of fates, its row in `FEUDS`."""
    return [
        FEUDS.rows.index(Feud(row.fates.index("avenger") + 1, row.fates.index("killer") + 1))
        for row in destinies(deck).rows
    ]


def reported(record: Record, speaker: Seat) -> Weights:
    """How likely the speaker is to have said what it said of its clues and of the avenger."""
    if not record.rules.options.clues:
        return EVEN
    told = (said for said in record.said_by(speaker) if said.kind == "clue")
    reports: dict[tuple[Seat, str], bool] = {}
    for said in told:
        reports.setdefault((said.seats[0], said.names[0]), said.stressed)
    untold = not reports and ("talk1", speaker) in record.had_the_floor
    threatens = any(s.kind == "am" and "avenger" in s.names for s in record.said_by(speaker))
    return _weigh(speaker, tuple(sorted(reports.items())), untold, threatens)


@lru_cache(1024)
def _weigh(
    speaker: Seat, reports: tuple[tuple[tuple[Seat, str], bool], ...], untold: bool, threatens: bool
) -> Weights:
    def weight(feud: Feud) -> float:
        chance = KEEPS_CLUE_BACK if untold and speaker in feud else 1.0
        chance *= CLAIMS_AVENGER[feud.role(speaker)] if threatens else 1.0
        for (target, sleep), stressed in reports:
            chance *= STRESSES_A_LIE if stressed and not feud.has(target, sleep) else 1
            chance *= _REPORTS[feud.role(speaker)][sleep][target in feud]
        return chance

    weights = FEUDS.weigh(weight)
    top = max(weights)
    return [weight / top + BABBLES for weight in weights]


def known_to(seat: Seat, own: Castaway) -> Weights:
    """1 for the rows that the seat's own fate and clues allow."""
    role = own.fate if own.fate in ("avenger", "killer") else "other"
    clues = (FEUDS.where(clue.target, clue.sleep) for clue in own.clues)
    return times(FEUDS.where(seat, role), *clues)


def outlived(record: Record, searching: Seat | None = None) -> Weights:
    """How well each row explains the last acts after which the game went on."""
    options, weights = record.rules.options, EVEN
    for act in record.last_acts:
        hits = search_hits(
            options.clues, act.reach, len(act.living) if options.living_killer else 4
        )
        if act.seat == searching or (options.suicide_forfeits and act.by_own_hand):
            continue
        weights = [
            weight * max(1 - hits, LEAST_MISSES)
            if feud.avenger == act.seat and (feud.killer in act.living or not options.living_killer)
            else weight
            for weight, feud in zip(weights, FEUDS.rows, strict=True)
        ]
    return weights


def search_hits(clues: bool, reach: int, candidates: int) -> float:
    blind = min(1.0, reach / max(1, candidates))
    return blind + CLUES_SAVE * (1 - blind) if clues else blind
