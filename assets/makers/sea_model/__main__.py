"""Trains the model from nothing and writes its weights: `python -m assets.makers.sea_model`."""

import argparse
from pathlib import Path

from msgspec import json
from tqdm import tqdm

from assets.makers.sea_model.training import train
from game.seas.bots.network import WEIGHTS_FILE


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.makers.sea_model", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=_positive, default=28)
    parser.add_argument("--games", type=_positive, default=600, help="in each round")
    parser.add_argument("--jobs", type=_positive, default=2)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    args = parser.parse_args()
    if not args.out.parent.is_dir():
        parser.error(f"there is no folder {args.out.parent}")
    *_, weights = tqdm(train(args.seed, args.rounds, args.games, args.jobs), total=args.rounds)
    args.out.write_bytes(json.encode(weights) + b"\n")


def _positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


if __name__ == "__main__":
    main()
