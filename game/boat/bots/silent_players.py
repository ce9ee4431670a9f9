"""Players who never speak, each with habits of its own.

Nothing shows how a silent seat thinks, so the hard bot draws habits for it in every world. The
same habits play whole games as `motley`, for fitting and measuring.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from game.boat.bots import rules_of_thumb
from game.boat.bots.context import BoatSituation
from game.boat.bots.suspicion import FRIEND, Scores
from game.boat.rules.castaway import Castaway
from game.boat.rules.events import Said, Step
from game.boat.rules.state import BoatState
from game.boat.rules.view import BoatView
from game.bots.bot import Choice
from game.engine.moves import PASS, Move
from game.engine.seats import Seat

_TASTES = (
    ("poison", "pistol", "vest", "amnesia", "fortune", "bible"),
    ("pistol", "poison", "amnesia", "vest", "bible", "fortune"),
    ("vest", "poison", "pistol", "fortune", "amnesia", "bible"),
    ("amnesia", "pistol", "fortune", "poison", "vest", "bible"),
)
FAVOURITE = 0.6
HEEDS_A_CALL = 0.5
KNOWN_ENEMY = 1.0
SEEKS_DEATH = 2.0
CAUSE = 1.0
"""The score above which even a peaceable seat attacks."""


class Habits(NamedTuple):
    aim: str
    """Whom it picks on, other things equal: "anyone", "old_man", "next" or "first"."""
    abstains: bool
    heeds_calls: bool
    rescues_anyone: bool
    """Otherwise only a spouse."""
    courts_death: bool
    peaceable: bool
    taste: tuple[str, ...]
    """Items that do not win for it, best first."""
    pours_amnesia: bool
    inspects_in: Step
    swaps: bool

    @classmethod
    def drawn(cls, rng: Random) -> "Habits":
        return cls(
            aim=rng.choices(("anyone", "old_man", "next", "first"), (6, 2, 1, 1))[0],
            abstains=rng.random() < 0.08,
            heeds_calls=rng.random() < 0.25,
            rescues_anyone=rng.random() < 0.8,
            courts_death=rng.random() < 0.4,
            peaceable=rng.random() < 0.15,
            taste=rng.choices(_TASTES, (4, 3, 2, 1))[0],
            pours_amnesia=rng.random() < 0.7,
            inspects_in=rng.choice(("night1", "night2", "vote2")),
            swaps=rng.random() < 0.5,
        )


def called_for(talk: Iterable[Said]) -> list[Seat]:
    """Once for each speaker whose last call names the seat."""
    calls = {said.seat: said.seats for said in talk if said.kind == "vote"}
    return [seat for named in calls.values() for seat in named]


def leaning(
    habits: Habits, table: BoatView | BoatState, seat: Seat, called: Sequence[Seat], rng: Random
) -> Scores:
    own, alive = table.castaways[seat], table.alive
    scores = {other: rng.random() for other in alive}
    if habits.aim != "anyone" and (favourite := _favourite(habits, table, seat)) in scores:
        scores[favourite] += FAVOURITE
    for named in called if habits.heeds_calls else ():
        if named in scores:
            scores[named] += HEEDS_A_CALL
    for attack in table.attacks:
        if attack.target == seat and attack.seat in scores:
            scores[attack.seat] += KNOWN_ENEMY
    peaceful = bool(table.dawns) and not table.dawns[0].dead
    if (sight := own.inspection) and sight.target in scores:
        married = sight.relation in ("husband", "wife")
        enemy = sight.identity == "missionary" if peaceful or not table.dawns else married
        scores[sight.target] += KNOWN_ENEMY if enemy else -0.3
    dear = own.spouse if table.day < 2 and not (peaceful and habits.swaps) else None
    if (friend := own.disciple or own.saved_by or dear) in scores:
        scores[friend] = FRIEND
    avenging = habits.courts_death and own.fate == "avenger" and table.dawns and not table.amnesia
    scores[seat] = SEEKS_DEATH if avenging and not own.clues else FRIEND
    return scores


def _favourite(habits: Habits, table: BoatView | BoatState, seat: Seat) -> Seat:
    if habits.aim == "old_man":
        return table.old_man
    after = seat if habits.aim == "next" else 0
    return min(table.alive, key=lambda other: (other == seat, other <= after, other))


def rescues(habits: Habits, own: Castaway, chosen: Seat | None) -> bool:
    return habits.rescues_anyone or chosen == own.spouse


def habit_move(
    habits: Habits,
    table: BoatView | BoatState,
    seat: Seat,
    legal: Sequence[Move],
    scores: Scores,
) -> Move:
    verb, own = legal[0].verb, table.castaways[seat]
    peaceful = bool(table.dawns) and not table.dawns[0].dead
    match verb:
        case "rescue":
            return legal[0] if rescues(habits, own, own.told_chosen) else PASS
        case "vote" if habits.abstains:
            return PASS
        case "inspect" if table.step != habits.inspects_in:
            return PASS
        case "vote" | "inspect" | "steal":
            return rules_of_thumb.ballot(legal, scores)
        case "swap":
            swaps = habits.swaps or own.disciple
            return rules_of_thumb.soul_swap(legal, own, scores, peaceful) if swaps else PASS
        case "keep":
            wanted = "bible" if own.saved_by else "fortune" if own.spouse else ""
            wanted = "pistol" if scores[seat] > 0 else wanted
            ranks = {item: rank for rank, item in enumerate(habits.taste)} | {wanted: -9}
            return min(legal, key=lambda move: sum(ranks[item] for item in move.names))
    if "amnesia" in own.items and habits.pours_amnesia and own.fate not in ("avenger", "wolf"):
        return Move("amnesia")
    attacks = [move for move in legal if move.numbers]
    best = max(attacks, key=lambda move: scores[move.numbers[0]], default=PASS)
    return best if attacks and scores[best.numbers[0]] > CAUSE * habits.peaceable else PASS


@dataclass(frozen=True)
class MotleyPlayer:
    def talk(self, situation: BoatSituation) -> None:
        return None

    def choose(self, situation: BoatSituation) -> Choice:
        view, seat, legal = situation.view, situation.seat, situation.legal
        if len(legal) == 1:
            return Choice(legal[0])
        rng = situation.rng()
        if legal[0].verb == "search":
            slept = {clue.target for clue in view.castaways[seat].clues if not clue.awake}
            return Choice(min(legal, key=lambda move: len(slept & {*move.numbers}) + rng.random()))
        habits = Habits.drawn(Random(situation.seed))
        talk = {"vote1": "talk1", "vote2": "talk2"}.get(view.step, "talk3")
        called = called_for(s for s in view.statements if (s.step, s.day) == (talk, view.day))
        return Choice(
            habit_move(habits, view, seat, legal, leaning(habits, view, seat, called, rng))
        )
