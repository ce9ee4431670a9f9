"""The `saltdeck` command.

The bots' worker process imports this module again, so nothing at the top may import pygame.
"""

import argparse
import gc
import multiprocessing
import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from game.engine.errors import SaltdeckError
from game.words.catalogue import languages
from scenes.frozen import restore_environment

SIZE_LIMITS = ((1024, 600), (7680, 4320))


def window_size(text: str) -> tuple[int, int]:
    (least_w, least_h), (most_w, most_h) = SIZE_LIMITS
    size = re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text.strip())
    if not size or not (least_w <= int(size[1]) <= most_w and least_h <= int(size[2]) <= most_h):
        raise argparse.ArgumentTypeError(
            f"expected WIDTHxHEIGHT from {least_w}x{least_h} to {most_w}x{most_h}, got '{text}'"
        )
    return int(size[1]), int(size[2])


def phone_address(text: str) -> tuple[str, int]:
    from ipaddress import IPv4Address

    host, _, port = text.strip().rpartition(":")
    try:
        address = IPv4Address("127.0.0.1" if host == "localhost" else host)
        if re.fullmatch(r"[0-9]{1,5}", port) and int(port) < 65536 and not address.is_unspecified:
            return str(address), int(port)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(
        f"expected one IPv4 address of this computer and a port, as in 192.168.1.5:0, got '{text}'"
    )


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser("saltdeck", description="Two tabletop games on one screen.")
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="a save or a scenario to open")
    add("--lang", choices=languages(), help="the language, for this run")
    add("--size", type=window_size, metavar="WxH", help="the window's size, for this run")
    add("--seat", type=int, metavar="N", help="open FILE as seat N sees it; 0 is the whole table")
    add("--only", metavar="PATTERN", help="with --gallery, the screens to draw, as in 'setup-*'")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--screenshot", type=Path, metavar="PNG", help="save the settled frame and exit")
    add(
        "--self-test", action="store_true", help="play both games to the end; exit 0 if all is well"
    )
    add("--phones", type=phone_address, metavar="HOST:PORT", help="serve phones on this address")
    add("--bench", action="store_true", help="print each scene's frame times as JSON")
    add("--gallery", type=Path, metavar="FOLDER", help="save a picture of every screen")
    options = parser.parse_args(arguments)
    if options.seat is not None and options.file is None:
        parser.error("--seat needs a FILE")
    if options.only and not options.gallery:
        parser.error("--only needs --gallery")
    if options.seat is not None and options.phones:
        parser.error("--seat would show on the big screen what --phones keeps from it")
    return options


def _command(options: argparse.Namespace) -> Callable[[argparse.Namespace], int]:
    if options.self_test:
        from scenes.checks.self_test import self_test

        return self_test
    if options.bench:
        from scenes.checks.bench import bench

        return bench
    if options.gallery:
        from scenes.checks.gallery import gallery

        return gallery
    from scenes import launch

    return launch.screenshot if options.screenshot else launch.play


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    restore_environment()
    options = parse(arguments)
    gc.set_threshold(20_000)  # Imports make no garbage, and looking for it delays the title.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        return _command(options)(options)
    except SaltdeckError as error:
        print(f"saltdeck: {error}", file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
