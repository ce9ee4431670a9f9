import pygame
import pytest

from game.seas.rules.pieces import Auction, Berth
from scenes.seas.board.layout import layout_for
from scenes.stage.input.actions import Action
from tests.scenes.seas.table_helpers import position, ship

TABLE = {
    "hands": [["M4", "cM4", "cM7"], [], []],
    "yard": [["M1", "M2", "P3"], ["P5"]],
    "ships": [
        *(ship("M9", 1, sea=2), ship("P2", 1, sea=1)),
        *(ship("M6", 3, sea=3), ship("M3", 2, loot=1)),
    ],
}


def place(player, name):
    layout = layout_for(player.app.paint().safe.size, 1, 3, 1)
    if name.startswith("waters"):
        return layout.ring.point(int(name[-1]) - 0.85)
    spots = {"hand": layout.hand, "yard": layout.yard, "quay": layout.bank.move(-200, 20)}
    return pygame.Vector2((spots.get(name) or player.controls[name].box).center)


def move_to(player, point, held=True):
    pos = player._to_window(point)
    player.send(pygame.Event(pygame.MOUSEMOTION, pos=pos, rel=(1, 1), buttons=(held, 0, 0)))


def carry(player, piece, goal):
    player.read_the_screen()
    player.point(piece)
    player.send(player.events_for(Action.CONFIRM)[0])
    move_to(player, player.app.router.pointer + pygame.Vector2(0, -40))
    move_to(player, place(player, goal))


def let_go(player):
    player.send(player.events_for(Action.CONFIRM)[1])
    player.settle()
    return player.scene.screen.view


@pytest.mark.parametrize(
    ("piece", "goal", "done"),
    [
        ("ship.M9", "waters3", lambda view: view.ships["M9"] == Berth(1, 3)),
        ("ship.P2", "waters2", lambda view: view.ships["P2"] == Berth(1, 2)),
        ("ship.P2", "ship.M6", lambda view: view.ships["M6"] == Berth(3, 1, captured=True)),
        ("ship.M3", "waters1", lambda view: view.ships["M3"] == Berth(2, 1)),
        ("ship.M3", "hand", lambda view: "M3" in view.hands[1].cards),
        ("hand.M4", "waters2", lambda view: view.ships["M4"] == Berth(1, 2)),
        ("hand.cM7", "yard", lambda view: view.question == Auction(1, "cM7")),
        ("yard.P5", "hand", lambda view: "P5" in view.hands[1].cards),
        ("yard.M2", "quay", lambda view: ("M2",) in view.yard),
    ],
)
def test_a_piece_that_is_dropped_makes_its_move(drive, piece, goal, done):
    player = drive(position(**TABLE))
    carry(player, piece, goal)
    assert player.faults() == []
    assert done(let_go(player))


def test_a_drop_that_means_nothing_changes_nothing_and_a_refused_one_says_why(drive):
    player = drive(position(**TABLE))
    before = player.scene.screen.view
    for piece, goal in ("ship.M9", "waters1"), ("ship.M9", "waters2"), ("hand.cM7", "waters2"):
        carry(player, piece, goal)
        assert let_go(player) == before
    assert "A launch needs Merchant 7 in the same hand." in player.texts()


@pytest.mark.parametrize("how", ["back", "let go outside"])
def test_a_carried_piece_can_be_put_back(drive, how):
    player = drive(position(**TABLE))
    table, before = player.scene, player.scene.screen.view
    carry(player, "ship.M9", "waters3")
    if how == "back":
        player.act(Action.BACK)
    else:
        move_to(player, place(player, "waters3"), held=False)
    assert let_go(player) == before
    assert player.scene is table


def test_a_click_that_slips_a_little_is_still_a_click(drive):
    player = drive(position(**TABLE))
    player.read_the_screen()
    player.point("hand.M4")
    player.send(player.events_for(Action.CONFIRM)[0])
    move_to(player, player.app.router.pointer + pygame.Vector2(6))
    let_go(player)
    assert player.enabled("launch")
