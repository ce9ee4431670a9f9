"""The dice on the table: a cargo's price, fuel, and a duel."""

from pygame import Vector2

from game.seas.rules import events as ev
from game.seas.rules.cards import Card
from scenes.seas.animation.cues import DICE_LAND, THROW, BeatAnimation
from scenes.seas.board.faces import card_art
from scenes.seas.board.frame_context import FrameContext
from scenes.seas.board.tokens import draw_ship, draw_tag
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.shapes import PAPER
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, Point, around, columns, cut_left, cut_top, inset, rows, spread
from scenes.table.options import option_button
from scenes.widgets.dice import draw_die

DICE = DIE, SMALL_DIE = 104, 68
HARBOUR, DOCKED, DUELLIST = (170, 136), (204, 170), (240, 200)


def draw_docking(frame: FrameContext) -> None:
    """The roll that stands, with the choice to keep it."""
    ui, ask = frame.ui, frame.ask
    roll = next(event for event in reversed(frame.log) if isinstance(event, ev.Rolled))
    tray, foot = _docked_merchant(frame, roll, 1)
    note, choices = cut_top(foot, foot.h - 70, 6)
    ui.text(ask.note, note, theme.SMALL, PAPER.quiet)
    if "reroll" not in ask.options:
        return
    again = ask.options["reroll"].label
    ui.control(
        Control("dice", tray, frame.action("reroll"), tooltip=again, mouse_only=True, label=again)
    )
    for id, spot in zip(("reroll", "keep"), columns(choices, 2, 8), strict=True):
        option_button(ui, frame.host, ask.options[id], spot)


def draw_roll(frame: FrameContext, animation: BeatAnimation, roll: ev.Rolled) -> None:
    thrown = animation.phase(0, DICE_LAND)
    if roll.purpose == "trade":
        foot = _docked_merchant(frame, roll, thrown)[1]
        if thrown == 1:
            coins = frame.say.coins(sum(roll.dice))
            frame.ui.text(coins, foot, theme.TITLE, theme.WAX, bold=True)
        return
    ship = frame.positions.ship(roll.ship)
    inland = Vector2(ship.center).move_towards(frame.layout.island.center, 140)
    tray = _two_dice(frame.ui, roll, inland, SMALL_DIE, 10, thrown)
    if thrown == 1:
        free = sum(roll.dice) >= frame.info.rules.ship_of[roll.ship].number
        verdict = frame.words("seas.tag.fuel_free" if free else "seas.tag.fuel_due")
        draw_tag(frame.ui, verdict, (tray.centerx, tray.bottom + 24))


def draw_duel(frame: FrameContext, animation: BeatAnimation, duel: ev.Duelled) -> None:
    ui, panel = frame.ui, frame.draw_panel()
    throws = animation.tween.value * animation.tween.seconds / THROW
    latest = min(len(duel.rolls) - 1, int(throws))
    thrown = min(1.0, (throws - latest) / DICE_LAND)
    left, middle, right = columns(inset(panel, 28, 24), (3, 1, 3))
    ui.art("common/icons/cannon", around(middle.center, 90))
    sides = zip((duel.ship, duel.target), duel.rolls[latest], (left, right), strict=True)
    for ship, face, room in sides:
        won = not animation.undecided and ship == duel.winner
        _duellist(frame, ship, face, room, thrown, won=won, way=1 if room is left else -1)


def _duellist(
    frame: FrameContext, ship: Card, face: int, room: Box, thrown: float, *, won: bool, way: int
) -> None:
    ui, card = frame.ui, frame.info.rules.ship_of[ship]
    top, sum_row = cut_top(room, 200, 10)
    token = around(top.center, *DUELLIST)
    if won:
        ui.glow(inset(token, 10), theme.LANTERN, radius=90)
    draw_ship(ui, card, frame.view.ships[ship].owner, token, westward=way < 0)
    number, die, total = columns(sum_row, 3)
    ui.text(f"{card.number} +", number, theme.HEADING, PAPER.text, bold=True, wrap=False)
    draw_die(ui, face, around(die.center, SMALL_DIE), thrown, way=way)
    if thrown == 1:
        colour = theme.WAX if won else PAPER.text
        ui.text(f"= {card.number + face}", total, theme.HEADING, colour, bold=True, wrap=False)


def _docked_merchant(frame: FrameContext, roll: ev.Rolled, thrown: float) -> tuple[Box, Box]:
    """A docked merchant and its dice. Returns the dice's box, and the room below them."""
    ui, panel = frame.ui, frame.draw_panel()
    picture, rest = cut_left(inset(panel, 28, 20), 200, 12)
    ui.art("seas/chart/harbour", around(picture.center, *HARBOUR).move(10, -66))
    ship = frame.info.rules.ship_of[roll.ship]
    ui.art(card_art(ship), around(picture.center, *DOCKED).move(0, 50))
    head, dice, foot = rows(rest, (48, 124, 130), 4)
    title = frame.words("seas.dock.title", ship=frame.say.card(roll.ship))
    ui.text(title, head, theme.LARGE, PAPER.text, bold=True, ellipsis=True)
    return _two_dice(ui, roll, dice.center, DIE, 20, thrown), foot


def _two_dice(
    ui: Canvas, roll: ev.Rolled, centre: Point, size: int, gap: int, thrown: float
) -> Box:
    tray = around(centre, 2 * size + gap, size)
    for way, face, spot in zip((1, -1), roll.dice, spread(tray, 2, size, gap), strict=True):
        draw_die(ui, face, spot, thrown, way=way)
    return tray
