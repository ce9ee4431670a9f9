"""`saltdeck-cli versus`."""

import argparse
from collections import Counter
from collections.abc import Callable
from subprocess import PIPE, Popen

from game.bots import series_arguments as series
from game.bots.arena import wilson_interval
from game.engine.errors import BadValueError
from game.engine.match import Match
from game.engine.rules import AnyRules
from game.seas.bots.other_checkout import OTHER, play_with_other
from game.seas.bots.roster import ROSTER
from game.seas.rules.seas_rules import SeasRules
from game.spec import Subcommand


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("other", metavar="PROGRAM", help="the other version's saltdeck-cli")
    series.add_arguments(parser)


def execute(arguments: argparse.Namespace, make_rules: Callable[..., AnyRules]) -> int:
    theirs = [OTHER + level for level in ("easy", "normal", "hard")]
    line_up = series.checked_line_up(arguments, ROSTER, [*ROSTER.bots, *theirs])
    rules = make_rules(len(line_up), arguments.preset, dict(arguments.option))
    assert isinstance(rules, SeasRules)
    if rules.has_secrets:
        cause = "a position cannot say which hidden cards were seen; add --option hands=open"
        raise BadValueError(cause, "preset")
    try:
        other = Popen([arguments.other, "run", "-"], stdin=PIPE, stdout=PIPE, encoding="utf-8")
    except OSError as error:
        raise BadValueError(f"cannot run {arguments.other}: {error.strerror}") from error
    wins = Counter[str]()
    with other:
        for number, seed in enumerate(series.seeds_with_progress(arguments)):
            bots = [line_up[(index - number) % len(line_up)] for index in range(len(line_up))]
            match = Match.begin(rules, seed)
            play_with_other(other, match, bots)
            wins.update({bots[seat - 1] for seat in match.winners})
    print(f"{f'{arguments.games} games':<20}{'wins':>8}   95% interval")
    for name, seats in Counter(line_up).items():
        low, high = wilson_interval(wins[name], arguments.games)
        label = f"{seats} × {name}"
        print(f"{label:<20}{wins[name] / arguments.games:>8.1%}   {low:.1%} to {high:.1%}")
    return 0


VERSUS = Subcommand("seat sea bots of another version beside these", add_arguments, execute)
