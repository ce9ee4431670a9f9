"""`saltdeck-cli survey`."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean

from game.bots.arena import wilson_interval
from game.bots.series_arguments import add_arguments, checked_line_up, seeds_with_progress
from game.engine.rules import AnyRules
from game.seas.bots.lapses import KINDS
from game.seas.bots.roster import ROSTER
from game.seas.bots.survey import Played, play_and_survey
from game.seas.rules.seas_rules import SeasRules
from game.spec import Subcommand


def execute(arguments: argparse.Namespace, make_rules: Callable[..., AnyRules]) -> int:
    bots = checked_line_up(arguments, ROSTER)
    rules = make_rules(len(bots), arguments.preset, dict(arguments.option))
    assert isinstance(rules, SeasRules)
    games = [play_and_survey(rules, bots, seed) for seed in seeds_with_progress(arguments)]
    print("\n".join(_report(games, rules.seats)))
    print("\n" + "\n".join(_characters(games)))
    print("\n" + "\n".join(_lapses(games, bots)))
    return 0


def _report(games: Sequence[Played], seats: range) -> Iterator[str]:
    def share(label: str, hits: float) -> str:
        low, high = wilson_interval(hits, len(games))
        return f"{label:<36}{hits / len(games):>7.1%}   {low:.1%} to {high:.1%}"

    turns = sorted(game.turns_each for game in games)
    actions = sum((game.actions for game in games), Counter[str]())
    kinds = (f"{kind} {count / actions.total():.1%}" for kind, count in actions.most_common())
    yield f"{len(games)} games, with 95% intervals"
    median, most = turns[len(games) // 2], turns[len(games) * 9 // 10]
    yield f"turns each: median {median:.1f}, nine in ten within {most:.1f}"
    yield f"largest opening hand: {max(game.largest_hand for game in games)}"
    yield f"actions: {', '.join(kinds)}"
    yield f"attacks a game: {fmean(game.attacks for game in games):.1f}"
    yield f"merchants announced as about to win, a game: {fmean(game.chases for game in games):.1f}"
    yield share("ended by the target", sum(game.reached_target for game in games))
    yield share("won by docking, a round announced", sum(game.warned_finish for game in games))
    yield share("warship launched", sum(game.warship_launched for game in games))
    yield share("warship launched and moved", sum(game.warship_sailed for game in games))
    yield share("a ransom or bribe paid", sum(game.deal for game in games))
    yield share("the richest at half time won", sum(game.leader_won for game in games))
    for seat in seats:
        yield share(f"seat {seat} won", sum(seat in game.winners for game in games))


def _characters(games: Sequence[Played]) -> Iterator[str]:
    totals = {name: Counter[str]() for name in ROSTER.characters}
    for game in games:
        for name, counts in game.characters.items():
            totals[name].update(counts)
    totals = {name: counts for name, counts in totals.items() if counts}

    def row(label: str, cell: Callable[[Counter[str]], str]) -> str:
        return f"{label:<28}" + "".join(f"{cell(counts):>11}" for counts in totals.values())

    def mean(label: str, total: str, over: str = "games") -> str:
        return row(label, lambda c: f"{c[total] / c[over]:.2f}" if c[over] else "-")

    def interval(counts: Counter[str]) -> str:
        low, high = wilson_interval(counts["wins"], counts["games"])
        return f"{100 * low:.1f}-{100 * high:.1f}"

    yield " " * 28 + "".join(f"{name:>11}" for name in totals)
    yield row("games", lambda c: str(c["games"]))
    yield row("wins", lambda c: f"{c['wins'] / c['games']:.1%}")
    yield row("  95% interval", interval)
    yield mean("pirates launched a game", "pirate")
    yield mean("warships launched a game", "warship")
    for attack in "hijacks", "duels", "sinkings":
        yield mean(f"{attack} a game", attack)
    yield mean("share of hijacks on richest", "of_the_richest", "hijacks")
    yield row("promises kept", lambda c: f"{c['kept']}/{c['kept'] + c['broken']}")
    yield mean("coins taken for a favour", "charged_coins", "charged")
    yield mean("coins paid for a favour", "paid_coins", "paid")
    yield mean("favours bought a game", "paid")
    yield mean("coins paid at auction", "bought_coins", "bought")
    yield mean("cards bought a game", "bought")


def _lapses(games: Sequence[Played], bots: Sequence[str]) -> Iterator[str]:
    made, chances = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for audit in (game.audit for game in games if game.audit):
        made.update((bots[seat - 1], kind) for seat, kind, _ in audit.lapses)
        chances.update((bots[seat - 1], kind) for seat, kind in audit.chances.elements())
    names = list(dict.fromkeys(bots))
    yield f"{'lapses, of the chances':<28}" + "".join(f"{name:>16}" for name in names)
    for kind in KINDS:
        cells = (f"{made[name, kind]}/{chances[name, kind]}" for name in names)
        yield f"{kind.replace('_', ' '):<28}" + "".join(f"{cell:>16}" for cell in cells)


SURVEY = Subcommand("measure how games of King of the Sea go", add_arguments, execute)
