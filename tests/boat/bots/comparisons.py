"""Measurements that need a bot changed: `python -m tests.boat.bots.comparisons WHAT`.

`easy`, `normal`: today's bot takes each seat in turn at a `book` table of the release's bots of
that level, read from Git. `killer`: a `lantern` killer that lies, against one that does not.
`informed`: a hard bot that is told how `plain` plays, against the four of them at its table.
"""

import argparse
import importlib
import math
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from statistics import fmean, pstdev
from unittest.mock import patch

from msgspec import structs

from game.boat.bots import fitting, opponent_model
from game.boat.bots.roster import NORMAL, ROSTER, BoatBot
from game.boat.bots.silent_players import Habits
from game.boat.bots.win_weights import WEIGHTS
from game.boat.rules.cards import SEATS
from game.boat.rules.events import Said
from game.bots.arena import play_out
from game.engine.chance import derive_seed
from game.engine.match import Match
from game.files.games import make_rules

RELEASE, FOLDER = "b30d05b", "game/bots/boat"
MOVED = {
    r"game\.bots\.boat": "released_bots",
    r"game\.boat\.rules ": "game.boat.rules.boat_rules ",
    r"game\.boat(?![.\w]*\.rules|\.rules)": "game.boat.rules",
    r"\bTroupe\b": "Roster",
}


def git(*arguments):
    return subprocess.check_output(["git", *arguments], text=True)


def released_bots():
    with tempfile.TemporaryDirectory() as folder:
        package = Path(folder, "released_bots")
        package.mkdir()
        for name in git("ls-tree", "--name-only", f"{RELEASE}:{FOLDER}").split():
            source = git("show", f"{RELEASE}:{FOLDER}/{name}")
            for old, new in MOVED.items():
                source = re.sub(old, new, source)
            (package / name).write_text(source, "utf-8")
        sys.path.insert(0, folder)
        return importlib.import_module("released_bots.troupe").TROUPE.bots


@dataclass(frozen=True)
class Released:
    """It does not hear the question "why?", which it would answer with its items."""

    bot: object

    def choose(self, situation):
        return self.bot.choose(without_why(situation))

    def talk(self, situation):
        return self.bot.talk(without_why(situation))


def without_why(situation):
    def heard(event):
        return not isinstance(event, Said) or event.names != ("why",)

    view = situation.view
    view = structs.replace(
        view,
        statements=tuple(filter(heard, view.statements)),
        speech_start=sum(map(heard, view.statements[: view.speech_start])),
    )
    return structs.replace(situation, view=view, seen=tuple(filter(heard, situation.seen)))


def played(roster, rules, seed, bots):
    match = Match.begin(rules, seed)
    play_out(roster, match, bots)
    return match


def against_release(level, seeds):
    """By deal: the share of seats that win with today's bot, and with the release's."""
    roster = replace(
        ROSTER, bots={"new": ROSTER.bots[level], "old": Released(released_bots()[level])}
    )
    rules = make_rules("boat", len(SEATS), "book")
    for seed in seeds:
        wins = [
            seat
            in played(roster, rules, seed, ["new" if s == seat else "old" for s in SEATS]).winners
            for seat in SEATS
        ]
        yield fmean(wins), len(played(roster, rules, seed, ["old"] * 5).winners) / len(SEATS)


def against_an_honest_killer(seeds):
    """By deal: whether the killer wins with its lies, and without."""
    honest = BoatBot(NORMAL._replace(hides_guilt=False))
    roster = replace(ROSTER, bots={"normal": ROSTER.bots["normal"], "honest": honest})
    rules = make_rules("boat", len(SEATS), "lantern")
    for seed in seeds:
        lying = played(roster, rules, seed, ["normal"] * 5)
        killer = next(s for s, own in lying.state.castaways.items() if own.fate == "killer")
        own = [s for s in lying.state.statements if s.seat == killer]
        may_differ = any({"awake", "avenger"}.intersection(said.names) for said in own)
        truthful = played(roster, rules, seed, ["honest"] * 5) if may_differ else lying
        yield killer in lying.winners, killer in truthful.winners


def told_how_plain_plays(rules):
    """Its habits in every world, and a win chance fitted to its games."""
    habits = Habits(
        aim="anyone",
        abstains=False,
        heeds_calls=False,
        rescues_anyone=True,
        courts_death=False,
        peaceable=False,
        taste=("poison", "pistol", "vest", "amnesia", "fortune", "bible"),
        pours_amnesia=True,
        inspects_in="night2",
        swaps=False,
    )
    with patch.object(fitting, "QUIET", ("plain",) * 5):
        quiet = (number for number in range(fitting.GAMES) if number % 3)
        found = fitting.examples(s for number in quiet for s in fitting.samples(rules, number))
    WEIGHTS.update({model: fitting.fit(data) for model, data in found.items()})
    return patch.multiple(
        opponent_model, _HABITS=[habits], RESCUES=1.0, REASONS_IN_SILENCE={False: 0.0, True: 0.0}
    )


def informed_lead(seeds):
    """By deal: whether the informed bot wins, and the share of the others that do."""
    rules = make_rules("boat", len(SEATS), "book")
    with told_how_plain_plays(rules):
        for number, seed in enumerate(seeds):
            hard = SEATS[number % len(SEATS)]
            bots = ["hard" if seat == hard else "plain" for seat in SEATS]
            winners = played(ROSTER, rules, seed, bots).winners
            yield hard in winners, len(set(winners) - {hard}) / (len(SEATS) - 1)


COMPARISONS = {
    "easy": partial(against_release, "easy"),
    "normal": partial(against_release, "normal"),
    "killer": against_an_honest_killer,
    "informed": informed_lead,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=COMPARISONS)
    parser.add_argument("--deals", type=int, required=True)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    seeds = [derive_seed(given.seed, "game", number) for number in range(given.deals)]
    pairs = list(COMPARISONS[given.what](seeds))
    gains = [new - old for new, old in pairs]
    gain, margin = fmean(gains), 1.96 * pstdev(gains) / math.sqrt(len(gains))
    new, old = map(fmean, zip(*pairs, strict=True))
    print(
        f"{new:.1%} against {old:.1%}: {gain:+.1%} ({gain - margin:+.1%} to {gain + margin:+.1%})"
    )


if __name__ == "__main__":
    main()
