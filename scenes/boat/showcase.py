"""Scenarios that show the boat's table at its fullest, for the gallery and the benchmark.

Seats 1 to 5 are the detective (a husband), missionary, old man, nanny (his wife) and thief.
"""

from typing import Any


def _passes(*seats: int) -> list[str]:
    return [f"{seat} pass" for seat in seats]


_FIRST_NIGHT = ["1 inspect 5", *_passes(2, 3, 4, 5)]
_FIRST_TALK = [
    *("1 say am detective", "1 say saw thief 5", "1 pass"),
    *("2 say am nanny", "2 say ask identity 4", "4 say am nanny", "2 pass"),
    *("3 say trust hunch 1", "3 pass", "4 say suspect liar 2", "4 pass"),
    *("5 say am detective", "5 say suspect liar 1", "5 pass"),
    "1 say vote inspected 5",
]
_CLUE_TALK = [
    *("1 pass", "2 say clue awake 5", "2 pass", "3 say clue asleep 4", "3 pass"),
    *("4 say clue asleep 5", *_passes(4, 5)),
]
_FIRST_VOTE = ["1 pass", "1 vote 5", "2 vote 4", "3 vote 5", "4 vote 5", "5 vote 1"]
_RESCUE = ["1 pass", "2 rescue", *_passes(3, 4, 5)]
_SECOND_TALK = [
    *_passes(1, 2, 3, 4, 5),
    *("1 say voted 5", "1 pass", "2 say voted 5", *_passes(2, 3, 4, 5)),
    *("2 say vote 3 4", "2 pass"),
]
_SECOND_VOTE = [
    *("1 vote 3 5", "1 pass", "2 vote 3 4", "2 pass", "3 pass", "3 pass"),
    *("4 vote 2 3", "4 pass", "5 vote 3 4", "5 pass"),
]
_PICK = ["3 search 4 5", "1 keep pistol", "2 keep fortune", "4 keep poison", "5 steal 2"]
_THEFT = [*_passes(1, 2, 4), "5 keep bible fortune", "1 say hold vest", *_passes(1, 2, 4, 5)]
_SHOWDOWN = ["1 shoot 2", "2 pass", "1 pass", "4 poison 5", "5 pass", "4 pass"]


def _after(*acts: list[str]) -> dict[str, Any]:
    return {
        "game": "boat",
        "setup": {
            "identity": ["detective", "missionary", "old_man", "nanny", "thief"],
            "relation": ["husband", "stranger", "stranger", "wife", "stranger"],
            "fate": ["wolf", "killer", "avenger", "soul_swap", "extra_pocket"],
            "husband": "unfaithful",
            "wife": "pregnant",
            "old_man": "believer",
        },
        "lots": [1, 2],
        "draws": ["pistol", "vest", "fortune", "amnesia", "poison", "bible", "bible", "fortune"],
        "moves": [move for act in acts for move in act],
    }


_AFLOAT = (_FIRST_NIGHT, _FIRST_TALK, _FIRST_VOTE, _RESCUE, _SECOND_TALK, _SECOND_VOTE)

SCENARIOS = {
    "night": _after(),
    "talk": _after(*_AFLOAT[:2]),
    "first-clue": _after(["1 pass"]) | {"preset": "lantern"},
    "clues": _after(_FIRST_NIGHT, _CLUE_TALK) | {"preset": "lantern"},
    "vote": _after(*_AFLOAT[:5]),
    "dawn": _after(*_AFLOAT[:5], _SECOND_VOTE[:-1]),  # one pass short of a death at dawn
    "last_act": _after(*_AFLOAT),
    "avenged": _after(*_AFLOAT, ["3 search 2 4"]),
    "pick": _after(*_AFLOAT, _PICK[:1]),
    "showdown": _after(*_AFLOAT, _PICK, _THEFT),
    "finished": _after(*_AFLOAT, _PICK, _THEFT, _SHOWDOWN),
}
