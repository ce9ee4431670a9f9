"""The dice on the table: a cargo's price, fuel, and a duel."""

from pygame import Vector2

from game.seas import events as ev
from game.seas.cards import Card, chance_below
from game.seas.pieces import Docking
from scenes.seas.cues import DICE_LAND, THROW, Show
from scenes.seas.faces import card_art
from scenes.seas.sight import Sight
from scenes.seas.tokens import draw_ship, draw_tag
from scenes.stage import look
from scenes.stage.focus import Control
from scenes.stage.layout import Box, around, columns, cut_left, cut_top, inset, rows, spread
from scenes.stage.shapes import PAPER
from scenes.widgets.buttons import button
from scenes.widgets.dice import draw_die

DICE = DIE, SMALL_DIE = 104, 68
HARBOUR = (170, 136)


def draw_docking(sight: Sight, asked: Docking) -> None:
    """The roll that stands, with the choice to keep it."""
    ui, helm, words = sight.ui, sight.helm, sight.words
    roll = next(event for event in reversed(sight.log) if isinstance(event, ev.Rolled))
    tray, foot = _quay(sight, roll, 1)
    better, worse = 1 - chance_below(asked.total + 1), chance_below(asked.total)
    odds = words("seas.dock.odds", better=f"{better:.0%}", worse=f"{worse:.0%}")
    note, choices = cut_top(foot, foot.h - 70, 6)
    ui.text(odds, note, look.SMALL, PAPER.quiet)
    if helm.seat is None:
        return
    again = words("seas.dock.reroll", count=asked.rerolls_left)
    ui.control(Control("dice", tray, helm.move("reroll"), tooltip=again, mouse_only=True))
    left, right = columns(choices, 2, 8)
    keep = words("seas.dock.keep", count=asked.total)
    for verb, spot, label in (("reroll", left, again), ("keep", right, keep)):
        wise = (verb == "reroll") == (better > worse)
        button(
            ui,
            verb,
            spot,
            label,
            helm.move(verb),
            kind="primary" if wise else "plain",
            default=wise,
        )


def draw_roll(sight: Sight, show: Show, roll: ev.Rolled) -> None:
    thrown = show.phase(0, DICE_LAND)
    if roll.purpose == "trade":
        foot = _quay(sight, roll, thrown)[1]
        if thrown == 1:
            coins = sight.say.coins(sum(roll.dice))
            sight.ui.text(coins, foot, look.TITLE, look.WAX, bold=True)
        return
    ship = sight.places.ship(roll.ship)
    inland = Vector2(ship.center).move_towards(sight.layout.island.center, 140)
    tray = around(inland, 2 * SMALL_DIE + 10, SMALL_DIE)
    for way, face, spot in zip((1, -1), roll.dice, spread(tray, 2, SMALL_DIE, 10), strict=True):
        draw_die(sight.ui, face, spot, thrown, way=way)
    if thrown == 1:
        free = sum(roll.dice) >= sight.company.rules.ship_of[roll.ship].number
        verdict = sight.words("seas.tag.fuel_free" if free else "seas.tag.fuel_due")
        draw_tag(sight.ui, verdict, (tray.centerx, tray.bottom + 24))


def draw_duel(sight: Sight, show: Show, duel: ev.Duelled) -> None:
    ui, panel = sight.ui, sight.layout.panel
    throws = show.tween.value * show.tween.seconds / THROW
    latest = min(len(duel.rolls) - 1, int(throws))
    thrown = min(1.0, (throws - latest) / DICE_LAND)
    ui.cover(panel)
    ui.panel(panel, PAPER)
    left, middle, right = columns(inset(panel, 28, 24), (3, 1, 3))
    ui.art("common/icons/cannon", around(middle.center, 90))
    sides = zip((duel.ship, duel.target), duel.rolls[latest], (left, right), strict=True)
    for ship, face, room in sides:
        won = not show.undecided and ship == duel.winner
        _duellist(sight, ship, face, room, thrown, won=won, way=1 if room is left else -1)


def _duellist(
    sight: Sight, ship: Card, face: int, room: Box, thrown: float, *, won: bool, way: int
) -> None:
    ui, card = sight.ui, sight.company.rules.ship_of[ship]
    top, sum_row = cut_top(room, 200, 10)
    token = around(top.center, 240, 200)
    if won:
        ui.glow(inset(token, 10), look.LANTERN, radius=90)
    draw_ship(ui, card, sight.view.ships[ship].owner, token, westward=way < 0)
    number, die, total = columns(sum_row, 3)
    ui.text(f"{card.number} +", number, look.HEADING, PAPER.text, bold=True, wrap=False)
    draw_die(ui, face, around(die.center, SMALL_DIE), thrown, way=way)
    if thrown == 1:
        colour = look.WAX if won else PAPER.text
        ui.text(f"= {card.number + face}", total, look.HEADING, colour, bold=True, wrap=False)


def _quay(sight: Sight, roll: ev.Rolled, thrown: float) -> tuple[Box, Box]:
    """A docked merchant and its dice. Returns the dice's box, and the room below them."""
    ui, panel = sight.ui, sight.layout.panel
    ui.cover(panel)
    ui.panel(panel, PAPER)
    picture, rest = cut_left(inset(panel, 28, 20), 200, 12)
    ui.art("seas/chart/harbour", around(picture.center, *HARBOUR).move(10, -66))
    ship = sight.company.rules.ship_of[roll.ship]
    ui.art(card_art(ship), around(picture.center, 204, 170).move(0, 50))
    head, dice, foot = rows(rest, (48, 124, 130), 4)
    title = sight.words("seas.dock.title", ship=sight.say.card(roll.ship))
    ui.text(title, head, look.LARGE, PAPER.text, bold=True, ellipsis=True)
    tray = around(dice.center, 2 * DIE + 20, DIE)
    for way, face, spot in zip((1, -1), roll.dice, spread(tray, 2, DIE, 20), strict=True):
        draw_die(ui, face, spot, thrown, way=way)
    return tray, foot
