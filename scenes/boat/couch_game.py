"""The game that the benchmark plays with five people at one screen."""

from scenes.table.game_ui import Scenario

GAME: Scenario = {
    "game": "boat",
    "preset": "book",
    "setup": {
        "identity": ["old_man", "missionary", "detective", "nanny", "thief"],
        "relation": ["stranger", "stranger", "husband", "wife", "stranger"],
        "fate": ["wolf", "extra_pocket", "killer", "soul_swap", "avenger"],
        "husband": "loyal",
        "wife": "heart",
        "old_man": "believer",
    },
    "lots": [3, 2],
    "draws": ["pistol", "bible", "fortune", "vest", "poison", "bible"],
}


def _passes(*seats: int) -> list[str]:
    return [f"{seat} pass" for seat in seats]


ANSWERS = (
    *_passes(1, 2, 3, 4, 5),
    *_passes(1, 2, 3, 4, 5, 3),
    *("1 vote 5", "1 pass", "2 vote 4", "2 rescue 1 3 4 5", "3 vote 5", "3 inspect 2"),
    *("4 vote 5", "4 pass", "5 vote 3", "5 pass"),
    *_passes(1, 2, 3, 4, 5, 2),
    *("1 vote 2 4", "1 pass", "2 vote 1 4", "2 pass", "3 vote 1 2", "3 pass"),
    *("4 vote 1 5", "4 pass", "5 vote 1 4", "5 pass"),
    *("1 pass", "4 swap 3"),
    *("2 keep bible pistol", "3 keep fortune", "5 steal 3", "5 keep fortune", *_passes(2, 3)),
    *_passes(2, 3, 5),
    *("2 shoot 3", "3 pass", "2 pass", "5 pass"),
)
"""In the order they are asked for: a rescue, two deaths, a swap, a theft and a fatal shot."""
