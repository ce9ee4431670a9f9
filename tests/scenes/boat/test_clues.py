"""Clues are read behind the curtain, and the room can tell nothing of them."""

from game.engine.moves import PASS
from game.engine.seats import PUBLIC
from tests.boat.scripted_game import SETUP
from tests.scenes.boat.table_helpers import go_on, make, screen_of, sit
from tests.scenes.boat.test_secrecy import glance


def first_round(drive, seed, fate):
    """What the room sees and hears up to the second talk, and what each seat reads in private."""
    scenario = {"game": "boat", "preset": "lantern", "seed": seed, "lots": [1]}
    screen = screen_of(scenario | {"setup": SETUP | {"fate": fate}}, fresh=True)
    player, room, read = sit(drive, screen), [], {}
    while not screen.view.dawns:
        player.settle()
        if screen.viewer == PUBLIC:
            room.append(glance(player))
        else:
            room.append((screen.viewer, type(player.scene).__name__))
            read.setdefault(screen.viewer, []).extend(player.texts())
        if not go_on(player):
            make(player, PASS)
    return room, list(player.app.sound.played), read, screen.table._match.state


def test_the_room_sees_and_hears_the_same_whatever_the_clues(drive):
    room, sounds, read, state = first_round(drive, 0, SETUP["fate"])
    other_room, other_sounds, other_read, _ = first_round(drive, 1, sorted(SETUP["fate"]))
    assert (room, sounds) == (other_room, other_sounds) and read != other_read
    names = dict(enumerate(("Ann", "Bo", "Cleo", "Dmitri", "Evangeline"), 1))
    for seat, own in state.castaways.items():
        for clue in own.clues:
            told = f"saw {names[clue.target]} {'lying awake' if clue.awake else 'fast asleep'}"
            assert any(told in text for text in read[seat])
