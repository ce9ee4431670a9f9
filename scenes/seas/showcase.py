"""Positions worth looking at, as scenarios, for the gallery and the benchmark."""

from typing import Any


def _scenario(players: int, setup: dict[str, Any], *moves: str, **more: Any) -> dict[str, Any]:
    options = {"target": 70, "round_limit": 40} | more.pop("options", {})
    fixed = {"game": "seas", "preset": "quick", "players": players, "options": options}
    return fixed | {"setup": setup, "moves": list(moves), **more}


def _ships(at_sea: str, seized: str = "") -> list[dict[str, Any]]:
    """Each is written as ship, owner and place: `M5:1:2`."""
    return [
        {"ship": ship, "owner": int(owner), place: int(seat)}
        for place, written in (("sea", at_sea), ("loot", seized))
        for ship, owner, seat in (entry.split(":") for entry in written.split())
    ]


def _piles(written: str) -> list[list[str]]:
    return [pile.split() for pile in written.split("|")]


_VOYAGE = {
    "cash": [56, 61, 48, 52],
    "hands": _piles("M4 cM4 M12 cP3 P11 cP11 cW | M2 cM7 P5 | cM12 P1 cP9 M6 | M10 cP2"),
    "yard": _piles("P3 cM2 M13 | cP5"),
    "ships": _ships("M9:1:4 P8:1:2 M11:2:3 P6:3:4 M5:4:2 P13:2:1 M8:3:1", "M3:2:1"),
    "discard": ["M1", "cM1"],
}
_CROWD = {
    "cash": [63, 58, 41, 66, 49, 52],
    "hands": _piles(
        "M1 cM1 M2 cM2 M3 cM3 M4 cM4 M5 cM5 M6 cM6 M7 P1 cP1 P2 cP2 P3 cP3 P4 cP4 P5 cP5 P6 cP6"
        " | | | | |"
    ),
    "ships": _ships(
        "M8:1:6 M9:2:3 M10:3:6 M11:4:3 M12:5:3 P7:1:2 P8:2:3 P9:3:3 P10:4:5 P11:5:1 P12:6:4 W:1:4",
        "M13:6:1 P13:2:4",
    ),
}
_CAPTIVE = {
    "cash": [52, 49, 47, 51],
    "hands": _piles("M4 cM4 cP3 | M2 cM7 P5 | cM12 P1 M6 | M10 cP2"),
    "yard": _piles("P3 | cM2 | M13 | cP5 | cM1 | P4 | cP7"),
    "ships": _ships("P8:1:2 M8:1:4 M11:3:3 P6:3:2 M5:4:2", "M9:1:3 M3:2:1"),
}
_GRUDGES = (
    *("1 gift 4 3", "1 demand release M3 2 3", "2 accept 1", "1 sail P8 1", "1 hijack M11"),
    *("1 pass", "2 take P3", "3 take cM2", "4 take M13", "1 offer release M9 3 1", "3 refuse 2"),
)
_CHASE = {
    "cash": [57, 54, 62, 59],
    "hands": _piles("M4 cM4 cW | cM7 | P1 | M10 cP2"),
    "yard": _piles("W cM10 | P2"),
    "ships": _ships("M9:1:3 P8:1:1 M11:3:2 M5:4:1 P6:2:3"),
}

# An offer already refused keeps the bots from opening with it, over the position to be shown.
SCENARIOS = {
    "empty": _scenario(2, {}),
    "voyage": _scenario(4, _VOYAGE, "2 offer release M3 1 5", "1 refuse 1"),
    "crowded": _scenario(6, _CROWD, "6 offer release M13 1 1", "1 refuse 1"),
    "auction": _scenario(4, _VOYAGE | {"turn": 3}, "3 auction cM12", "3 bid 2", "4 pass"),
    "encounter": _scenario(
        4, _VOYAGE, "1 sail P8 2", "3 offer spare P6 1 2", "1 refuse 1", dice=[4, 5]
    ),
    "docking": _scenario(4, _VOYAGE, "1 sail M9 1", dice=[2, 4]),
    "threat": _scenario(4, _VOYAGE | {"turn": 2}, "2 sail P13 1"),
    "deal": _scenario(4, _VOYAGE, "2 offer release M3 1 4"),
    "promise": _scenario(4, _VOYAGE, "2 offer release M3 1 4", "1 accept 1"),
    "haggle": _scenario(4, _CAPTIVE, *_GRUDGES, "1 offer release M9 3 2", "3 counter robbed 3 6"),
    "standing": _scenario(4, _CAPTIVE, *_GRUDGES),
    "chase": _scenario(4, _CHASE, preset="voyage", options={"target": 68}),
    "hidden hands": _scenario(4, _VOYAGE, options={"hands": "hidden"}),
    "finished": _scenario(
        4,
        _VOYAGE,
        *("1 sail M9 1", "1 reward P3", "2 gift 1 3", "2 auction M2", "2 bid 0", "3 bid 2"),
        *("4 bid 5", "1 pass", "3 take cP5", "4 auction M10", "4 bid 0", "1 pass", "2 bid 4"),
        *("3 pass", "1 release M3", "2 gift 1 2"),
        dice=[5, 4],
    ),
}
