"""saltdeck-cli: the games without a window."""

import argparse
import io
import multiprocessing
import os
import sys
from collections.abc import Sequence
from functools import partial

from game.cli import challenges, check, replay, review, run, simulate
from game.engine.errors import BadValueError, SaltdeckError
from game.files.games import GAMES, make_rules
from game.reading.problems import describe_path
from game.spec import Subcommand

_COMMANDS = {
    "run": run,
    "simulate": simulate,
    "replay": replay,
    "review": review,
    "check": check,
    "challenges": challenges,
}


def _run_own(command: Subcommand, game: str, arguments: argparse.Namespace) -> int:
    return command.execute(arguments, partial(make_rules, game))


def main(argv: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    parser = argparse.ArgumentParser(prog="saltdeck-cli", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    for name, module in _COMMANDS.items():
        command = commands.add_parser(name, help=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(execute=module.execute)
    for game in GAMES.values():
        for name, own in game.commands.items():
            command = commands.add_parser(name, help=own.help)
            own.add_arguments(command)
            command.set_defaults(execute=partial(_run_own, own, game.id))
    arguments = parser.parse_args(argv)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status: int = arguments.execute(arguments)
    except SaltdeckError as error:
        place = f"{describe_path(error.path)}: " if isinstance(error, BadValueError) else ""
        print(f"saltdeck-cli: {place}{error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has had enough. Without this, Python complains again while exiting.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
