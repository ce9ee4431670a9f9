"""Writes a data folder in the present formats: `python -m tests.samples.make`.

Run it once for each new format. A folder that a release has shipped is never changed.
"""

import itertools
import json
import os
import shutil
from pathlib import Path

from game.engine.moves import parse_seated_move
from game.files.packs.loading import load_pack
from game.files.players import Player
from game.files.saves import save_format
from game.files.scenarios import parse_scenario, play_scenario
from game.files.settings import SeatChoice, Settings, TableChoice, save_settings
from game.paths import EXAMPLE_PACKS, packs_folder, saves_folder
from tests.files.playing import begin, people, play, saved

SAMPLES = Path(__file__).parent / f"format-{save_format.FORMAT}"

SEAS_QUESTIONS = ["turn", "docking", "duel", "hijack", "fire", "reward", "auction", "bidding"]
BOAT_STEPS = ["night1", "talk1", "talk1-again", "vote1", "night2", "morning", "talk2", "vote2"]
BOAT_STEPS += ["vote2-again", "pick", "theft", "talk3", "showdown", "last_act"]
CAPTIVE = {
    "game": "seas",
    "players": 3,
    "setup": {"ships": [{"ship": "M5", "owner": 1, "loot": 2}]},
}
ASIDES = {
    "offer": ["1 offer release M5 2 3"],
    "counter": ["1 offer release M5 2 3", "2 counter 1 5"],
    "promise": ["1 offer release M5 2 3", "2 accept 1", "3 gift 1 2"],
    "promise-kept": ["1 offer release M5 2 3", "2 accept 1", "1 flip", "2 release M5"],
    "finished-called": ["1 gift 2 1", "1 call"],
}


def decision(match):
    state = match.state
    if match.rules.game == "boat":
        return state.step + "-again" * state.again
    asked = state.question
    name = getattr(asked, "verb", type(asked).__name__.lower()) if asked else "turn"
    return "bidding" if getattr(asked, "bidder", None) else name


def reach(game, wanted):
    for seed in range(1000):
        match = play(begin(game, seed, "quick" if game == "seas" else "book", 4), 2)
        while not match.winners and len(match.entries) < 90:
            if decision(match) == wanted:
                return match
            play(match, 1)
    raise LookupError(f"no game of {game} came to {wanted}")


def event_types(match):
    return {type(event) for entry in match.entries for event in entry.events}


def positions():
    for game, decisions in ("seas", SEAS_QUESTIONS), ("boat", BOAT_STEPS):
        yield from ((f"{game}-{wanted}", reach(game, wanted)) for wanted in decisions)
    for name, moves in ASIDES.items():
        yield f"seas-{name}", play_scenario(parse_scenario(CAPTIVE | {"moves": moves}))
    talk = reach("boat", "talk1")
    talk.play(*parse_seated_move("2 say suspect liar 3"))
    yield "boat-statement", talk
    cards = load_pack(packs_folder() / "fleet").cards
    yield "seas-pack", play(begin(preset="convoy", cards=cards), 12)


def finished_games(covered):
    """Whole games, until every kind of event is in some sample."""
    for game, preset in ("seas", "quick"), ("boat", "book"):
        games = [play(begin(game, seed, preset, 5)) for seed in range(300)]
        for number in itertools.count(1):
            best = max(games, key=lambda m: (len(event_types(m) - covered), -len(m.entries)))
            if not event_types(best) - covered:
                break
            covered |= event_types(best)
            yield f"{game}-finished-{number}", best


def facts(match):
    state = match.rules.report(match.state)
    return {"moves": len(match.entries) - 1, "to_act": match.to_act, "state": state}


def main():
    SAMPLES.mkdir()
    os.environ["SALTDECK_HOME"] = str(SAMPLES)
    shutil.copytree(EXAMPLE_PACKS / "treasure-fleet", packs_folder() / "fleet")
    shutil.copytree(EXAMPLE_PACKS / "smugglers-island", packs_folder() / "island")
    table = TableChoice([SeatChoice("小明"), SeatChoice(bot="hard")], "quick", {"target": 80})
    save_settings(Settings("zh", "fast", volume=35, keys={"undo": "z"}, tables={"seas": table}))

    matches = dict(positions())
    matches |= finished_games(set().union(*map(event_types, matches.values())))
    for name, match in matches.items():
        players = [*people(match)[:2], *[Player("Bot", "easy")] * (match.rules.players - 2)]
        file = saved(match, players, title=name)
        if name == "boat-vote1":
            file.notes[1] = {"3": "suspect"}
            play(match, 1, file).rewind(len(match.entries) - 1)
            file.sync(match)
        file.path.rename(saves_folder() / f"{name}{save_format.SUFFIX}")
    lines = (f"{json.dumps(name)}: {json.dumps(facts(match))}" for name, match in matches.items())
    (SAMPLES / "expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
