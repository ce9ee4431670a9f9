"""Every card that a lone player has not seen, against everyone who may hold it."""

from functools import partial

from game.boat.presenter import guesses
from game.boat.presenter.presenter import SKIP_TO_END
from game.boat.rules import events as ev
from game.boat.rules.cards import FATES, SEATS
from game.engine.seats import PUBLIC, Seat
from scenes.boat.board.figures import draw_name
from scenes.boat.panels.sheets import Sheet
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import seat_emblem
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, columns, cut_left, cut_top, inset, rows, spread
from scenes.table.table_scene import TableScene
from scenes.widgets.buttons import button, button_face

NEXT_GAME = "watch.next"


class GuessSheet(Sheet):
    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        seen = scene.screen.log()
        shown = guesses.known(self.view) | guesses.holders(seen).keys()
        self._groups = [
            [card for card in group if card not in shown]
            for group in guesses.groups(self.narrator.rules)
        ]
        self._others = [seat for seat in SEATS if seat != self.view.viewer]
        self._old_man = next(event.old_man for event in seen if isinstance(event, ev.Boarded))

    def is_picked(self, control: str) -> bool:
        return any(control == _id(card, seat) for card, seat in self._guessed.items())

    def draw(self, ui: Canvas) -> None:
        words = self.words
        body, foot = self.draw_page(ui, words("boat.guess.title"), words("boat.guess.watch"))
        note, body = cut_top(body, 44 + 16 * (ui.text_scale - 1), 10)
        ui.text(words("boat.guess.how"), note, theme.BODY, theme.MIST, ellipsis=True)
        head, body = cut_top(body, 52, 10)
        for seat, box in zip(self._others, _cells(head)[1:], strict=True):
            ink = theme.PARCHMENT if seat in self.view.alive else theme.MIST
            draw_name(ui, inset(box, 24, 0), seat, self.narrator.names[seat], ink)
        cards, guessed = [card for group in self._groups for card in group], self._guessed
        for card, row in zip(cards, rows(body, max(8, len(cards)), 8), strict=False):
            self._draw_row(ui, row, card, guessed.get(card))
        width = min(420 + 200 * (ui.text_scale - 1), foot.w / 2 - 12)
        again, reveal = spread(Box(foot.topleft, (2 * width + 24, foot.h)), 2, width, 24)
        button(ui, NEXT_GAME, again, words("boat.result.next"), self._next_game, kind="quiet")
        button(ui, SKIP_TO_END, reveal, words("boat.guess.reveal"), self._reveal, kind="paper")

    @property
    def _guessed(self) -> dict[str, Seat]:
        return guesses.read(self._scene.screen.notes)

    def _draw_row(self, ui: Canvas, row: Box, card: str, named: Seat | None) -> None:
        label, *cells = _cells(row)
        picture, label = cut_left(label, row.h, 14)
        ui.art(f"boat/cards/{card}", picture)
        name = self.narrator.card(card)
        ui.text(name, label, theme.BODY, theme.FOAM, align="left", bold=True, ellipsis=True)
        for seat, cell in zip(self._others, cells, strict=True):
            if seat == self._old_man and card not in FATES:
                continue  # everyone has seen that he is the old man, and a stranger
            said = self.words("boat.guess.pair", card=name, other=self.narrator.names[seat])
            control = Control(_id(card, seat), cell, partial(self._name, card, seat), label=said)
            button_face(ui, control, "paper" if seat == named else "quiet")
            emblem = around(cell.center, min(48, cell.h - 10))
            ui.art(seat_emblem(seat), emblem, alpha=1 if seat == named else 0.25)

    def _name(self, card: str, seat: Seat) -> None:
        """Again to take it back. It displaces any other card of the group that the seat had."""
        guessed, group = self._guessed, next(group for group in self._groups if card in group)
        changes = {other: PUBLIC for other in group if guessed.get(other) == seat}
        screen = self._scene.screen
        screen.note(guesses.as_notes(screen.notes, {card: seat} | changes))

    def _reveal(self) -> None:
        self.close()
        self._scene.skip_to_end()

    def _next_game(self) -> None:
        self._scene.wants_result = False
        self._reveal()


def _id(card: str, seat: Seat) -> str:
    return f"guess.{card}.{seat}"


def _cells(row: Box) -> list[Box]:
    return list(columns(row, (1.3, 1, 1, 1, 1), 12))
