"""How the moves and the position of King of the Sea are written."""

from typing import Any

from game.engine.moves import Form
from game.seas.rules.edition import Edition
from game.seas.rules.opening import LARGEST_PILE
from game.seas.rules.state import SeasState

_ONE, _TWO = (1, 1), (2, 2)

FORMS = {
    "flip": Form("flip"),
    "split": Form("split CARD…", names=(1, LARGEST_PILE)),
    "take": Form("take CARD", names=_ONE),
    "launch": Form("launch SHIP", names=_ONE),
    "sail": Form("sail SHIP STEPS", names=_ONE, numbers=_ONE),
    "release": Form("release SHIP", names=_ONE),
    "refit": Form("refit SHIP", names=_ONE),
    "auction": Form("auction CARD", names=_ONE),
    "bid": Form("bid N", numbers=_ONE),
    "reroll": Form("reroll"),
    "keep": Form("keep"),
    "duel": Form("duel SHIP", names=_ONE),
    "hijack": Form("hijack SHIP", names=_ONE),
    "fire": Form("fire SHIP", names=_ONE),
    "reward": Form("reward CARD", names=_ONE),
    "pass": Form("pass"),
    "gift": Form("gift SEAT N", numbers=_TWO),
    "call": Form("call"),
    "offer": Form("offer FAVOUR CARD SEAT N", names=_TWO, numbers=_TWO),
    "demand": Form("demand FAVOUR CARD SEAT N", names=_TWO, numbers=_TWO),
    "accept": Form("accept [REASON] OFFER", names=(0, 1), numbers=_ONE),
    "refuse": Form("refuse [REASON] OFFER", names=(0, 1), numbers=_ONE),
    "counter": Form("counter [REASON] [final] OFFER N", names=(0, 2), numbers=_TWO),
}


def position(edition: Edition, state: SeasState) -> dict[str, Any]:
    """The state in the shape of a scenario's `setup`."""
    return {
        "turn": state.turn,
        "cash": list(state.cash.values()),
        "hands": [list(edition.in_order(hand)) for hand in state.hands.values()],
        "yard": [list(pile) for pile in state.yard],
        "ships": [
            {"ship": ship, "owner": berth.owner, "loot" if berth.captured else "sea": berth.at}
            for ship, berth in state.ships.items()
        ],
        "discard": list(state.discard),
    }
