"""Ways to the boat's screens behind the curtain, and to its guesses, for the gallery."""

from game.engine.moves import Move
from scenes.checks.autoplayer import make_move, reach_decision
from scenes.checks.tables import SHOWCASES, sit_down_at
from scenes.stage.app.input_driver import InputDriver

_BOAT = SHOWCASES["boat"]


def name_a_rescue(driver: InputDriver) -> None:
    """The missionary has voted, by the light of a lantern's clue."""
    moves = [f"{seat} pass" for seat in (*range(1, 6), *range(1, 6), 1, 1)]
    sit_down_at(driver.app, {**_BOAT["night"], "preset": "lantern", "moves": moves}, people=5)
    reach_decision(driver)
    make_move(driver, Move("vote", (), (5,)))


def wake_robbed(driver: InputDriver) -> None:
    moves = [*_BOAT["pick"]["moves"], "1 keep pistol", "2 keep fortune", "4 keep poison"]
    sit_down_at(driver.app, {**_BOAT["pick"], "moves": [*moves, "5 steal 1"]}, people=5)
    reach_decision(driver)


def drown_alone(driver: InputDriver) -> None:
    moves = [*_BOAT["talk"]["moves"], "1 pass", *(f"{seat} vote 1" for seat in range(1, 6))]
    moves += [f"{seat} pass" for seat in range(1, 6)]
    sit_down_at(driver.app, {**_BOAT["talk"], "moves": moves})


def finish_with_guesses(driver: InputDriver) -> None:
    table = sit_down_at(driver.app, _BOAT["showdown"], people=5)
    cards = ("killer", "avenger", "missionary", "nanny", "wife", "extra_pocket", "thief")
    for seat in table.players:
        named = {card: (seat + place) % 5 + 1 for place, card in enumerate(cards)}
        table.note(seat, {f"guess.{card}": str(s) for card, s in named.items() if s != seat})
    while table.to_act:
        table.play(table.to_act, Move("pass"))
    reach_decision(driver)
