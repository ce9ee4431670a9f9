"""The controls that make a move, for whoever plays the table through its real input."""

from collections.abc import Iterator

from game.engine.moves import Move
from game.table.prompts import Invited
from scenes.seas.parley import Parley
from scenes.seas.purse import Purse
from scenes.seas.scene import SeasScene
from scenes.seas.sheet import Sheet
from scenes.widgets.coins import STRIDE
from scenes.widgets.dialog import Dialog


def controls_for(scene: SeasScene, move: Move) -> Iterator[str]:
    """The presses still needed, so the first is always the next thing to touch.

    Press each before asking for the next: only then can it answer a question that comes up, such
    as whether to hand someone the game. Gifts and deals come from whoever the sheet offers first.
    """
    if not isinstance(scene.app.scene, Dialog):
        aside = move.verb in scene.table.rules.asides
        yield from _aside(scene, move) if aside else _listed(scene, move)
    if isinstance(scene.app.scene, Dialog):
        yield "dialog.yes"


def _listed(scene: SeasScene, move: Move) -> Iterator[str]:
    helm, card = scene.helm, move.names[0] if move.names else ""
    match move.verb:
        case "flip":
            yield "deck"
        case "take" | "reward":
            yield f"yard.{card}"
        case "split":
            yield from [f"yard.{name}" for name in move.names if name not in helm.parted]
            yield from [f"yard.{name}" for name in helm.parted if name not in move.names]
            yield "split"
        case "launch" | "auction" | "sail" | "release" | "refit":
            if helm.chosen != card:
                yield f"hand.{card}" if move.verb in ("launch", "auction") else f"ship.{card}"
            yield f"sail.{move.numbers[0]}" if move.verb == "sail" else move.verb
        case "duel" | "hijack" | "fire":
            yield f"ship.{card}"
        case "bid":
            yield from _count(move.numbers[0] - helm.bid)
            yield "bid"
        case _:
            yield move.verb


def _aside(scene: SeasScene, move: Move) -> Iterator[str]:
    if move.verb in ("accept", "refuse"):
        yield "accept" if move.verb == "accept" else "decline"
        return
    seat, coins = move.numbers
    if scene.app.scene is scene:
        proposing = "plead" if isinstance(scene.prompt, Invited) else "deal"
        yield {"gift": f"purse.{seat}", "counter": "counter"}.get(move.verb, proposing)
    sheet = scene.app.scene
    if isinstance(sheet, Purse) and sheet.paid != seat:
        yield f"paid.{seat}"
    if isinstance(sheet, Parley):
        yield from _terms(sheet, move)
    yield from _count(coins - (sheet.coins if isinstance(sheet, Sheet) else 1))
    yield "give" if move.verb == "gift" else "propose"


def _terms(sheet: Parley, move: Move) -> Iterator[str]:
    favour, card = move.names
    if sheet.other != move.numbers[0]:
        yield f"other.{move.numbers[0]}"
    if sheet.paying != (move.verb == "offer"):
        yield f"side.{move.verb}"
    if sheet.favour != favour:
        yield f"favour.{favour}"
    if sheet.card != card:
        yield f"about.{card}"


def _count(change: int) -> list[str]:
    way = "amount.more" if change > 0 else "amount.less"
    strides, singles = divmod(abs(change), STRIDE)
    return [f"{way}{STRIDE}"] * strides + [way] * singles
