"""Giving coins, proposing a deal, and naming another price for one."""

from functools import cached_property, partial

from msgspec.structs import replace

from game.asking.ask import Option
from game.engine.seats import Seat
from game.seas.bots.standing import Ledger
from game.seas.presenter.dialogs import CANCEL
from game.seas.words.attitudes import Attitude, attitude
from game.seas.words.narrator import Narrator
from scenes.seas.board.table_info import TableInfo
from scenes.seas.board.tokens import draw_portrait
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import seat_emblem
from scenes.stage.draw.shapes import PAPER
from scenes.stage.input.focus import Control
from scenes.stage.layout import (
    Box,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
    spread,
    stacked,
    step_of,
)
from scenes.table.ask_dialog import AskDialog
from scenes.table.host import Host
from scenes.table.options import amount_picker, option_button
from scenes.widgets.buttons import HEIGHT, button_face
from scenes.widgets.card import ASPECT, Enlarged, draw_card

SEAT_ROW = 84


class _CoinDialog(AskDialog):
    def __init__(self, host: Host, depth: int) -> None:
        super().__init__(host, depth)
        self.info = TableInfo(host.screen)
        self.width = 1100 if self.info.rules.players <= 4 else 1440

    def row(self, name: str) -> list[Option]:
        return [option for id, option in self.ask.options.items() if id.startswith(f"{name}.")]

    def draw_frame(self, ui: Canvas, width: float, height: float) -> tuple[Box, Box]:
        """The body, and the foot for `draw_sum`."""
        box = around(ui.safe.center, width + 400 * (ui.text_scale - 1), height)
        ui.panel(box, PAPER)
        head, rest = cut_top(inset(box, 48, 32), 72, 12)
        ui.text(self.ask.line, head, theme.HEADING, PAPER.text, bold=True, ellipsis=True)
        foot, body = cut_bottom(rest, 2 * HEIGHT + 112, 8)
        return body, foot

    def draw_seats(self, ui: Canvas, name: str, box: Box) -> None:
        label, room = cut_left(box, 170 + 70 * (ui.text_scale - 1), 12)
        ui.text(self.words(f"seas.sheet.{name}"), label, colour=PAPER.text, align="left", bold=True)
        options = self.row(name)
        width = (room.w + 8) / max(3, len(options)) - 8
        for index, option in enumerate(options):
            spot, seat = (
                Box(room.x + index * (width + 8), room.y, width, room.h),
                int(option.target or 0),
            )
            control = Control(
                option.id, spot, partial(self.host.press, option.id), label=option.label
            )
            colour = button_face(ui, control, "primary" if option.picked else "quiet")
            face, words = cut_left(inset(spot, 8, 6), 56, 6)
            draw_portrait(ui, seat, self.info.players[seat], around(face.center, 56))
            who, cash = cut_top(words, words.h * 0.55)
            write = partial(ui.text, size=theme.SMALL, colour=colour, align="left", wrap=False)
            write(option.label, who, bold=True, ellipsis=True)
            write(option.note, cash)

    def draw_sum(self, ui: Canvas, foot: Box, *buttons: str) -> None:
        """The sum, what it comes to in words, and the ways out. The last button sends it."""
        ask, send, ids = self.ask, buttons[-1], (CANCEL, *buttons)
        picker, rest = cut_top(foot, HEIGHT, 8)
        answers, sentence = cut_bottom(rest, HEIGHT, 8)
        amount_picker(ui, self.host, ask, around(picker.center, 620, HEIGHT), confirm=send)
        ui.keep_clear(ui.text(ask.detail, sentence, theme.LARGE, PAPER.text, ellipsis=True))
        width = min(380, (answers.w + 24) / len(ids) - 24)
        for id, spot in zip(ids, spread(answers, len(ids), width, 24), strict=True):
            option_button(ui, self.host, ask.options[id], spot)


class GiftDialog(_CoinDialog):
    def draw(self, ui: Canvas) -> None:
        body, foot = self.draw_frame(ui, self.width, 620)
        paying, receiving = stacked(body, 2, SEAT_ROW, 12)
        self.draw_seats(ui, "payer", paying)
        self.draw_seats(ui, "paid", receiving)
        self.draw_sum(ui, foot, "give")


class DealDialog(_CoinDialog):
    def draw(self, ui: Canvas) -> None:
        body, foot = self.draw_frame(ui, self.width, 1000)
        who, whom, sides, favours, cards = rows(body, (SEAT_ROW, SEAT_ROW, 64, 64, 236), 12)
        self.draw_seats(ui, "proposer", who)
        self.draw_seats(ui, "other", whom)
        self._draw_switches(ui, self.row("side"), sides)
        self._draw_switches(ui, self.row("favour"), favours)
        self._draw_cards(ui, self.row("about"), cards)
        self.draw_sum(ui, foot, "propose")

    def _draw_switches(self, ui: Canvas, options: list[Option], box: Box) -> None:
        for option, spot in zip(options, columns(box, len(options), 8), strict=True):
            lit = replace(option, style="primary" if option.picked else "quiet")
            option_button(ui, self.host, lit, spot)

    def _draw_cards(self, ui: Canvas, options: list[Option], box: Box) -> None:
        row = inset(box, 0, 20).move(0, 6)
        spots = spread(row, len(options), row.h * ASPECT, 16)
        for option, spot in zip(options, spots, strict=True):
            card, name = str(option.target), option.label
            choose, enlarge = partial(self.host.press, option.id), partial(self._enlarge, card)
            ui.control(Control(option.id, spot, choose, "", name, enlarge, label=name))
            glow = theme.WAX if option.picked else None
            face = self.info.face(card, spot.w, step_of(spots))
            draw_card(ui, face, spot, lift=0.7 * option.picked, glow=glow)
            if berth := self.host.screen.view.ships.get(card):
                ui.art(seat_emblem(berth.owner), Box(spot.x + 2, spot.centery - 26, 36, 36))

    def _enlarge(self, card: str) -> None:
        self.app.push(Enlarged(self.app, self.info.faces[card]))


class PriceDialog(_CoinDialog):
    """Who it is with and how they stand, the ship, and the sum."""

    def draw(self, ui: Canvas) -> None:
        body, foot = self.draw_frame(ui, 1100, 660)
        deal, say = self.host.draft.dialog, self.info.narrator(self.words)
        face, body = cut_left(body, 170, 24)
        about, body = cut_right(body, 170, 24)
        draw_portrait(ui, deal.other, self.info.players[deal.other], around(face.center, 170))
        draw_card(ui, self.info.faces[deal.card], around(about.center, 160, 160 / ASPECT))
        if felt := self._attitude(deal.other, deal.proposer, say):
            standing, body = cut_top(body, body.h / 2)
            mood, standing = cut_left(standing, 64, 10)
            ui.art(felt.picture, around(mood.center, 64))
            told = say.sentences([felt.heading, felt.effect])
            ui.text(told, standing, theme.SMALL, PAPER.text, align="left", bold=True, ellipsis=True)
        ui.text(self.ask.note, body, theme.SMALL, PAPER.quiet, ellipsis=True)
        self.draw_sum(ui, foot, "terms", "propose")

    @cached_property
    def _ledger(self) -> Ledger:
        return Ledger(self.host.screen.log())

    def _attitude(self, other: Seat, person: Seat, say: Narrator) -> Attitude | None:
        is_bot = not self.info.players[other].is_person
        return attitude(self._ledger, other, person, say) if is_bot else None


class CounterDialog(_CoinDialog):
    def draw(self, ui: Canvas) -> None:
        body, foot = self.draw_frame(ui, 1000, 500)
        ui.text(self.ask.note, body, colour=PAPER.quiet, ellipsis=True)
        self.draw_sum(ui, foot, "propose")
