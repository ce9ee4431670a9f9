"""`saltdeck-cli study`."""

import argparse
import math
from collections.abc import Callable, Iterator
from statistics import fmean, pstdev

from game.boat.bots.roster import ROSTER, without_tells
from game.boat.bots.study import ANY_CARD, BINS, CARDS, Rate, Study, play_and_study
from game.boat.rules.boat_rules import BoatRules
from game.boat.talk_study import TalkStudy
from game.bots.arena import wilson_interval
from game.bots.series_arguments import add_arguments, checked_line_up, seeds_with_progress
from game.engine.rules import AnyRules
from game.spec import Subcommand


def execute(arguments: argparse.Namespace, make_rules: Callable[..., AnyRules]) -> int:
    line_up = checked_line_up(arguments, ROSTER)
    rules = make_rules(len(line_up), arguments.preset, dict(arguments.option))
    assert isinstance(rules, BoatRules)
    talk = TalkStudy()
    study = play_and_study(
        rules,
        line_up,
        seeds_with_progress(arguments),
        talk.add,
        roster=without_tells(ROSTER) if arguments.no_tells else ROSTER,
        results_only=arguments.results_only,
    )
    rest = [] if arguments.results_only else [*_reasoning_report(study), *_talk_report(talk)]
    print("\n".join([*_report(study), *rest]))
    return 0


def _add_arguments(parser: argparse.ArgumentParser) -> None:
    add_arguments(parser)
    parser.add_argument("--no-tells", action="store_true", help="no bot lets its tell slip")
    parser.add_argument("--results-only", action="store_true", help="wins and endings alone")


def _report(study: Study) -> Iterator[str]:
    yield f"{study.games} games, with 95% intervals\n\nwins by bot"
    yield from (_row(bot, rate) for bot, rate in study.by_bot.items())
    lead, margin = fmean(study.leads), 1.96 * pstdev(study.leads) / math.sqrt(study.games)
    yield f"the first leads the rest by {lead:.1%}   {lead - margin:.1%} to {lead + margin:.1%}"
    yield "\nthe avenger's searches that found the killer"
    for bot, rate in study.hits.items():
        yield f"{_row(bot, rate)}   blind {study.blind[bot].share:.1%}"
    yield "\nwins by card dealt"
    yield from (_row(card, study.wins[card]) for card in (ANY_CARD, *CARDS) if card in study.wins)
    yield "\nshare of games by ending"
    for ending, games in study.endings.most_common():
        winners = study.winners[ending] / games
        yield f"{_row(ending, Rate(games, study.games))}   {winners:.1f} winners"


def _reasoning_report(study: Study) -> Iterator[str]:
    yield "\nhow often a card was there, by the odds given"
    for tenth, (given, found) in enumerate(zip(study.forecast, study.came_true, strict=True)):
        if given.trials:
            band = f"{tenth / BINS:.0%} to {(tenth + 1) / BINS:.0%}"
            yield f"{_row(band, found)}   mean odds {given.share:.1%}"
    yield f"mean gap: {study.calibration_error:.1%}"
    yield f"true deal ruled out: {study.ruled_out.hits:.0f} of {study.ruled_out.trials} beliefs"
    yield "\nsecond ballots of a normal bot that name a seat, by what was said of it"
    yield from (_row(label, rate) for label, rate in sorted(study.named.items()))


def _talk_report(talk: TalkStudy) -> Iterator[str]:
    yield "\ntalk: accusations after the first talk, lines within a game, and lines with a tell"
    yield from (_row(label, rate) for label, rate in sorted(talk.rates.items()))


def _row(label: str, rate: Rate) -> str:
    low, high = wilson_interval(rate.hits, rate.trials)
    return f"{label:<24}{rate.share:>7.1%}   {low:>5.1%} to {high:>5.1%}   of {rate.trials}"


STUDY = Subcommand(
    "measure The Moral Boat's bots: wins by role, calibration, persuasion and talk",
    _add_arguments,
    execute,
)
