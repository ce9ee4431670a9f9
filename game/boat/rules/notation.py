"""How the moves and the position of The Moral Boat are written."""

from typing import Any

from game.boat.rules.state import BoatState
from game.engine.moves import Form

_ONE = (1, 1)

FORMS = {
    "pass": Form("pass"),
    "inspect": Form("inspect SEAT", numbers=_ONE),
    "vote": Form("vote SEAT [SEAT]", numbers=(1, 2)),
    "rescue": Form("rescue"),
    "keep": Form("keep ITEM [ITEM]", names=(1, 2)),
    "steal": Form("steal SEAT", numbers=_ONE),
    "shoot": Form("shoot SEAT", numbers=_ONE),
    "poison": Form("poison SEAT", numbers=_ONE),
    "amnesia": Form("amnesia"),
    "search": Form("search SEAT…", numbers=(1, 3)),
    "swap": Form("swap SEAT", numbers=_ONE),
    "say": Form("say KIND [WORD…] [SEAT…]", names=(1, 6), numbers=(0, 2)),
}


def position(state: BoatState) -> dict[str, Any]:
    """The state in the shape of a scenario's `setup`, and how far play has come."""
    castaways = state.castaways.values()
    plots = {own.relation: own.plot for own in castaways if own.plot}
    return {
        "step": state.step,
        "alive": list(state.alive),
        "identity": [own.identity for own in castaways],
        "relation": [own.relation for own in castaways],
        "fate": [own.fate for own in castaways],
        "husband": plots["husband"],
        "wife": plots["wife"],
        "old_man": plots["stranger"],
        "items": [list(own.items) for own in castaways],
        "day": state.day,
        "sides": state.sides,
        "ending": state.ending,
    }
