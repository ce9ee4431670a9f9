"""print a finished game's winning chances and turning points"""

import argparse
from pathlib import Path

from game.bots.worker import InlineThinker
from game.cli.replay import printable_names
from game.engine.errors import SaltdeckError
from game.files.saves.loading import load_save
from game.review.graph import Graph
from game.review.reviewer import percent
from game.review.telling import Teller
from game.table.review import Review
from game.words.catalogue import FALLBACK_LANGUAGE, languages, load_catalogue
from game.words.names import SeatNames
from game.words.phrases import phrase


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", type=Path, metavar="SAVE")
    parser.add_argument("--lang", choices=languages(), default=FALLBACK_LANGUAGE)
    parser.add_argument(
        "--seat", type=int, metavar="N", help="whose turning points; every person's unless given"
    )


def execute(arguments: argparse.Namespace) -> int:
    saved, words = load_save(arguments.save), load_catalogue(arguments.lang)
    review, names = Review(saved, InlineThinker()), printable_names(saved.players)
    if arguments.seat not in (None, *names):
        raise SaltdeckError(phrase("cause.seat_range", seat=arguments.seat, last=len(names)))
    teller = review.teller(words, names)
    for place, seat in enumerate([arguments.seat] if arguments.seat else review.seats):
        review.choose(seat)
        while not (findings := review.findings):
            review.update()
        if not place:
            print(words("review.graph"))
            _print_graph(review.graph, teller, names)
            if review.is_challenge:
                print(f"\n{words('review.not_the_goal')}")
        print(f"\n{words('review.whose', name=names[seat])}\n{teller.summary(findings)}")
        for number, point in enumerate(findings.points, 1):
            told = teller.point(point, review.graph[point.step])
            print(f"\n{number}. {told.title} · {told.when}")
            for label, text in told.rows:
                print("  ", words("review.row", label=label, text=text.replace("\n", "\n     ")))
    return 0


def _print_graph(graph: Graph, teller: Teller, names: SeatNames) -> None:
    """At the start, and at each big event."""
    print("".join(f"{seat:>5}" for seat in names), "", *(f"{s}={n}" for s, n in names.items()))
    for step in graph:
        if step.mark or not step.first:
            chances = "".join(f"{percent(chance):>5}" for chance in step.chances)
            print(
                chances, "", " · ".join(filter(None, [teller.when(step.stage), teller.news(step)]))
            )
