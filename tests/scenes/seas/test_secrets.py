"""Two games that differ only in others' hidden cards look and sound the same."""

import pytest

from game.asking.prompts import Looking
from game.engine.seats import PUBLIC
from scenes.stage.input.actions import Action
from tests.scenes.seas.table_helpers import make, position, ship

HANDS = [["M1", "cM1", "P4"], ["M2", "cP4", "cM7"], ["M3", "cM3", "cP9"]]
OTHER_HANDS = [["M5", "cP2", "W"], ["P11", "cP11", "M12"], ["cM2", "M10", "P1"]]
TABLE = {"yard": [["M7", "P9"], ["P2"]], "ships": [ship("P8", 1, sea=1), ship("M6", 2, sea=3)]}


def hidden(hands, people=3, **more):
    return position(people, hands=hands, options={"hands": "hidden"}, **TABLE, **more)


def everything_shown(player):
    """Each frame with each tooltip open, the deal sheet and the log, then the sounds."""
    frames = [player.pixels(), player.scene.prompt]
    for name in [name for name in player.controls if not name.startswith("news")]:
        player.point(name)
        player.wait(0.4)
        frames.append((name, hash(player.pixels())))
    for opener in ("deal", "table.log"):
        player.press(opener)
        frames.append(hash(player.pixels()))
        player.act(Action.BACK)
    return [*frames, list(player.app.sound.played)]


def seen_by(drive, viewer, hands):
    player = drive(hidden(hands, turn=viewer or 1))
    if viewer == PUBLIC:
        player.press("curtain.peek")
    else:
        assert player.lift_curtain()
    assert player.scene.screen.viewer == viewer
    return everything_shown(player)


@pytest.mark.parametrize("viewer", [PUBLIC, 1, 2, 3])
def test_other_hands_change_nothing_on_screen(drive, viewer):
    swapped = [HANDS[n] if n + 1 == viewer else OTHER_HANDS[n] for n in range(3)]
    assert seen_by(drive, viewer, HANDS) == seen_by(drive, viewer, swapped)


def test_ones_own_hand_does_change_the_screen(drive):
    first, second = (drive(hidden(hands, people=1)) for hands in (HANDS, [["W"], *HANDS[1:]]))
    assert first.pixels() != second.pixels()


def test_the_public_table_animates_a_move_alike_whatever_is_hidden(drive):
    def film(hands):
        player = drive(hidden(hands, dice=[1, 1]), speed="fast")
        player.lift_curtain()
        make(player, "sail P8 1")
        frames = []
        while player.scene.working:
            frames.append(hash(player.pixels()))
            player.wait(0.1)
        return frames, list(player.app.sound.played)

    frames, sounds = film(HANDS)
    assert len(set(frames)) > 5
    assert (frames, sounds) == film(OTHER_HANDS)


def test_anyone_may_see_their_cards_with_the_goal_and_what_they_missed(drive):
    player = drive(hidden(HANDS))
    player.lift_curtain()
    make(player, "take P2")
    assert not [name for name in player.controls if name.startswith("hand.")]
    player.press("table.look")
    player.press("look.3")
    player.lift_curtain()
    assert player.scene.prompt == Looking(3)
    assert {"hand.M3", "hand.cP9"} <= player.controls.keys()
    assert {"Ann takes Pirate 2.", "Goal: 70 coins, 20 to go"} <= set(player.texts())
    player.press("done")
    assert player.scene.screen.viewer == PUBLIC


def test_a_bidder_sees_their_own_cards_behind_the_curtain_and_bids_there(drive):
    player = drive(hidden(HANDS, moves=["1 auction P4", "1 bid 0"]))
    assert not [name for name in player.controls if name.startswith("hand.")]
    player.press("table.own_cards")
    assert player.lift_curtain()
    assert {"hand.cP4", "bid"} <= player.controls.keys()
    player.press("bid")
    player.settle()
    assert (player.scene.screen.viewer, player.scene.prompt.seat) == (PUBLIC, 3)
    assert not [name for name in player.controls if name.startswith("hand.")]
