"""`python -m game.boat.bots.fitting`: play games between bots, and write `win_weights.py`."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeAlias

from game.boat.bots.belief import Belief, Evidence
from game.boat.bots.record import Record
from game.boat.bots.roster import ROSTER
from game.boat.bots.win_chance import Exposure, Features, Position
from game.boat.rules import events as ev
from game.boat.rules.boat_rules import BoatRules
from game.boat.rules.cards import SEATS, BoatCards, BoatOptions
from game.boat.rules.state import BoatState
from game.bots.arena import play_out
from game.engine.chance import derive_seed
from game.engine.match import Match
from game.engine.seats import PUBLIC
from game.paths import CARDS
from game.reading.converting import convert
from game.reading.yaml_reader import read_document

GAMES = 7500
"""Of each preset. Every third has talk in it; the rest take little time."""
TALKING = ("normal",) * 5
QUIET = ("motley",) * 4 + ("silent",)
SHRINKAGE = 1.5
_PAIR_ENDINGS = ("church", "couple")

Example: TypeAlias = tuple[Features, bool]


class Sample(NamedTuple):
    options: BoatOptions
    state: BoatState
    exposure: Exposure
    end: BoatState


def samples(rules: BoatRules, number: int) -> Iterator[Sample]:
    """One game's positions at which a search might stop."""
    match = Match.begin(rules, derive_seed(0, "fitting", number))
    line_up = QUIET if number % 3 else TALKING
    play_out(ROSTER, match, [line_up[(seat + number) % len(SEATS)] for seat in SEATS])
    state, seen, exposure = BoatState(), [], None
    for entry in match.entries:
        for event in entry.events:
            rules.evolve(state, event)
            seen += [event] if event.seen_by(PUBLIC) else []
        if ev.StepBegan("vote1") in entry.events or ev.StepBegan("vote2") in entry.events:
            record = Record(rules, rules.view(state, PUBLIC), seen)
            exposure = Exposure.of(Belief(Evidence(record), None))
        stops = any(isinstance(event, ev.Dawned | ev.Swapped) for event in entry.events)
        if exposure and state.to_act and (stops or ev.DayBegan(2) in entry.events):
            yield Sample(rules.options, state.clone(), exposure, match.state)


def examples(positions: Iterable[Sample]) -> dict[str, list[Example]]:
    """By model."""
    found: defaultdict[str, list[Example]] = defaultdict(list)

    def add(question: tuple[str, Features], answer: bool) -> None:
        if question[0]:
            found[question[0]].append((question[1], answer))

    for options, state, exposure, end in positions:
        position = Position(options, state, exposure)
        if position.feud_is_open:
            add(position.avenger_searches(), end.castaways[position.avenger].search is not None)
        if end.ending == "avenger":
            continue
        if state.sides == "alone":
            for seat in state.alive:
                if not end.castaways[seat].search:
                    add(position.outlives(seat), seat in end.winners)
            continue
        add(position.pair_wins(), won := str(end.ending).startswith(_PAIR_ENDINGS))
        if position.wolf in state.alive and not won:
            add(position.wolf_wins(), end.ending == "wolf")
    return found


def fit(data: list[Example], sweeps: int = 60) -> dict[str, float]:
    """Ridge logistic regression, one weight at a time. The constant term has the empty name."""
    counted = Counter(
        (tuple((name, round(value, 1)) for name, value in features.items() if value), answer)
        for features, answer in data
    )
    rows = list(counted.items())
    columns: defaultdict[str, list[tuple[int, float]]] = defaultdict(list)
    for row, ((features, _), _) in enumerate(rows):
        for name, value in (("", 1.0), *features):
            columns[name].append((row, value))
    weights, scores = dict.fromkeys(sorted(columns), 0.0), [0.0] * len(rows)
    for _ in range(sweeps):
        for name, column in columns.items():
            shrinkage = SHRINKAGE / (10 if not name else 1)
            slope, curve = -shrinkage * weights[name], shrinkage
            for row, value in column:
                (_, answer), count = rows[row]
                chance = 1 / (1 + math.exp(-scores[row]))
                slope += count * value * (answer - chance)
                curve += count * value * value * chance * (1 - chance)
            step = max(-1.0, min(1.0, slope / curve))
            weights[name] += step
            for row, value in column:
                scores[row] += step * value
    return {name: round(weight, 2) for name, weight in weights.items()}


def write(positions: Iterable[Sample]) -> None:
    lines = [
        '"""Written by `python -m game.boat.bots.fitting`, for `win_chance`."""\n',
        "WEIGHTS: dict[str, dict[str, float]] = {",
    ]
    for model, data in sorted(examples(positions).items()):
        weights = (f'        "{name}": {weight},' for name, weight in fit(data).items())
        lines += [f'    "{model}": {{', *weights, "    },"]
    Path(__file__).with_name("win_weights.py").write_text("\n".join([*lines, "}\n"]), "utf-8")


def editions() -> list[BoatRules]:
    cards: BoatCards = convert(read_document(CARDS / "boat.yaml").data, BoatCards)
    presets = (cards.presets[name].options for name in ("book", "lantern"))
    return [BoatRules(cards, convert(options, BoatOptions)) for options in presets]


if __name__ == "__main__":
    write(
        sample
        for rules in editions()
        for number in range(GAMES)
        for sample in samples(rules, number)
    )
