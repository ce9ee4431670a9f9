"""What giving coins and proposing a deal share: a sheet with two seats and a sum."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.moves import Move
from game.engine.seats import Seat
from scenes.seas.helm import Helm
from scenes.seas.tokens import draw_portrait
from scenes.stage import look
from scenes.stage.canvas import Canvas
from scenes.stage.focus import Control
from scenes.stage.layout import Box, around, cut_bottom, cut_left, cut_top, inset, spread
from scenes.stage.scene import Scene
from scenes.stage.shapes import PAPER
from scenes.widgets.buttons import HEIGHT, button, button_face
from scenes.widgets.coins import amount_picker
from scenes.widgets.menu import Entry

SEAT_ROW = 84


def speakers(helm: Helm) -> list[Seat]:
    """The people who may be holding the device that was pressed, the likeliest first."""
    table, view, claimed = helm.scene.table, helm.view, helm.scene.app.press.seat
    people = helm.company.people
    if table.is_private and table.viewer in people:
        return [table.viewer]
    if claimed is not None and claimed in people:
        return [claimed]
    return sorted(people, key=lambda seat: (seat - (view.to_act or 1)) % table.rules.players)


class Sheet(Scene):
    """The bots wait while it is open."""

    overlay = True

    def __init__(self, helm: Helm) -> None:
        super().__init__(helm.scene.app)
        self.helm = helm
        self.company = helm.company
        self.coins = 1
        self.width = 1100 if self.company.rules.players <= 4 else 1440

    def frame(self, ui: Canvas, title: str, width: float, height: float) -> tuple[Box, Box]:
        """The body, and the foot for `settle`."""
        box = around(ui.safe.center, width + 400 * (ui.text_scale - 1), height)
        ui.panel(box, PAPER)
        head, rest = cut_top(inset(box, 48, 32), 72, 12)
        ui.text(title, head, look.HEADING, PAPER.text, bold=True, ellipsis=True)
        foot, body = cut_bottom(rest, 2 * HEIGHT + 112, 8)
        return body, foot

    def seat_row(
        self,
        ui: Canvas,
        id: str,
        box: Box,
        seats: Sequence[Seat],
        chosen: Seat,
        choose: Callable[[Seat], object],
    ) -> None:
        label, room = cut_left(box, 170 + 70 * (ui.text_scale - 1), 12)
        ui.text(self.words(f"seas.sheet.{id}"), label, colour=PAPER.text, align="left", bold=True)
        width = (room.w + 8) / max(3, len(seats)) - 8
        for index, seat in enumerate(sorted(seats)):
            spot = Box(room.x + index * (width + 8), room.y, width, room.h)
            control = Control(f"{id}.{seat}", spot, partial(choose, seat))
            colour = button_face(ui, control, "primary" if seat == chosen else "quiet")
            face, words = cut_left(inset(spot, 8, 6), 56, 6)
            draw_portrait(ui, seat, self.company.players[seat], around(face.center, 56))
            name, cash = cut_top(words, words.h * 0.55)
            player, coins = self.company.names[seat], self.helm.view.cash[seat]
            ui.text(
                player, name, look.SMALL, colour, align="left", bold=True, wrap=False, ellipsis=True
            )
            ui.text(
                self.words("seas_log.coins", count=coins),
                cash,
                look.SMALL,
                colour,
                align="left",
                wrap=False,
            )

    def settle(self, ui: Canvas, foot: Box, payer: Seat, summary: str, send: Entry) -> None:
        """The sum that `payer` is to pay, what it comes to in words, and the two ways out."""
        picker, rest = cut_top(foot, HEIGHT, 8)
        answers, sentence = cut_bottom(rest, HEIGHT, 8)
        most = self.helm.view.spendable[payer]
        why_not = send.why_not
        if not most:
            why_not = why_not or self.words("seas.why.purse_empty", name=self.company.names[payer])
        if not why_not:
            sums, spot = range(1, most + 1), around(picker.center, 620, HEIGHT)
            amount_picker(
                ui, "amount", spot, self.coins, sums, self._set, confirm=send.action, default=True
            )
        ui.text(why_not or summary, sentence, look.LARGE, PAPER.text, ellipsis=True)
        cancel, confirm = spread(answers, 2, 380, 24)
        button(ui, "sheet.cancel", cancel, self.words("menu.cancel"), self.close)
        button(ui, send.id, confirm, send.label, send.action, kind="primary", why_not=why_not)

    def afford(self, payer: Seat) -> None:
        self.coins = max(1, min(self.coins, self.helm.view.spendable[payer]))

    def send(self, seat: Seat, move: Move, paid: Seat, coins: int) -> None:
        """`paid` stands to gain `coins` from someone else's purse by this move."""

        def play() -> None:
            self.close()
            self.helm.scene.play(seat, move)

        if self.helm.speaks_for(seat):
            self.helm.mind_the_target(paid, coins, play)

    def _set(self, coins: int) -> None:
        self.coins = coins
