"""The controls that make a move, for whoever plays the table through its real input."""

from collections.abc import Callable, Iterator

from game.engine.moves import Move
from scenes.seas.scene import SeasScene
from scenes.seas.sheet import Sheet
from scenes.widgets.coins import STRIDE
from scenes.widgets.dialog import Dialog


def controls_for(scene: SeasScene, move: Move) -> Iterator[str]:
    """Press each id before asking for the next, which depends on what the screen then shows.

    It takes any listed move of the person deciding, and a gift from them. What is already picked
    up is not picked up again, so the first id is always the next thing to touch.
    """
    helm, card = scene.helm, move.names[0] if move.names else ""
    match move.verb:
        case "flip":
            yield "deck"
        case "take" | "reward":
            yield f"yard.{card}"
        case "split":
            yield from (f"yard.{c}" for c in move.names if c not in helm.parted)
            yield from (f"yard.{c}" for c in helm.parted if c not in move.names)
            yield "split"
        case "launch" | "auction" | "sail" | "release" | "refit":
            if helm.chosen != card:
                yield f"hand.{card}" if move.verb in ("launch", "auction") else f"ship.{card}"
            yield f"sail.{move.numbers[0]}" if move.verb == "sail" else move.verb
        case "duel" | "hijack" | "fire":
            yield f"ship.{card}"
        case "bid":
            yield from _count_to(move.numbers[0], lambda: helm.bid)
            yield "bid"
        case "gift":
            yield from _give(scene, *move.numbers)
        case _:
            yield move.verb
    if isinstance(scene.app.scene, Dialog):
        yield "dialog.yes"


def _give(scene: SeasScene, paid: int, coins: int) -> Iterator[str]:
    if scene.app.scene is scene:
        yield f"purse.{paid}"
    sheet = scene.app.scene
    assert isinstance(sheet, Sheet)
    yield from _count_to(coins, lambda: sheet.coins)
    yield "give"


def _count_to(coins: int, shown: Callable[[], int]) -> Iterator[str]:
    while gap := coins - shown():
        yield f"amount.{'more' if gap > 0 else 'less'}{STRIDE if abs(gap) >= STRIDE else ''}"
