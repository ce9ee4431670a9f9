"""Who read the boat best: every guess, beside the truth."""

from game.boat.presenter import guesses
from game.boat.words.narrator import Narrator
from game.engine.seats import Seat
from game.table.table import Table
from scenes.boat.board.figures import draw_name
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, around, cut_bottom, cut_left, cut_right, cut_top, inset, spread
from scenes.widgets.buttons import HEIGHT, button

_ROW = 76


def guesses_headline(table: Table, narrator: Narrator) -> str:
    """Empty if nobody guessed."""
    notes = {seat: table.notes(seat) for seat in table.players}
    ranks = guesses.best_readers(notes, narrator.names, table.story().events)
    return guesses.headline(ranks, narrator)


class GuessScores(Scene):
    overlay = True

    def __init__(self, app: App, table: Table, narrator: Narrator) -> None:
        super().__init__(app)
        events = table.story().events
        self._narrator = narrator
        self._headline = guesses_headline(table, narrator)
        self._truth = guesses.holders(events)
        every = {seat: guesses.scored(seat, table.notes(seat), events) for seat in table.players}
        self._guesses = {seat: guessed for seat, guessed in every.items() if guessed}

    def draw(self, ui: Canvas) -> None:
        count, longest = len(self._guesses), max(map(len, self._guesses.values()))
        width = min(ui.safe.w - 48, 1900, 700 + 400 * count + 300 * (ui.text_scale - 1))
        page = around(ui.safe.center, width, min(ui.safe.h - 32, 380 + _ROW * longest))
        ui.panel(page)
        head, rest = cut_top(inset(page, 32, 24), 76, 12)
        foot, body = cut_bottom(rest, HEIGHT, 14)
        ui.text(self._headline, head, theme.HEADING, theme.BRASS_LIGHT, bold=True, ellipsis=True)
        seats = sorted(self._guesses, key=self._right, reverse=True)
        each = min(760 * ui.text_scale, (body.w + 14) / count - 14)
        for seat, column in zip(seats, spread(body, count, each, 14), strict=True):
            self._draw_seat(
                ui, column, seat, longest, 0 < self._right(seat) == self._right(seats[0])
            )
        close, label = around(foot.center, 380, HEIGHT), self.words("boat.story.close")
        button(ui, "guesses.close", close, label, self.close, kind="primary", default=True)

    def _right(self, seat: Seat) -> int:
        return sum(self._truth[card] == named for card, named in self._guesses[seat].items())

    def _draw_seat(self, ui: Canvas, column: Box, seat: Seat, longest: int, best: bool) -> None:
        edge = theme.BRASS_LIGHT if best else theme.NAVY
        ui.box(column, theme.faded(theme.NIGHT, 0.6), edge=edge, pen=4 if best else 2)
        head, rest = cut_top(inset(column, 12), 52, 10)
        score, name = cut_right(head, 96, 6)
        draw_name(ui, name, seat, self._narrator.names[seat], theme.PARCHMENT)
        tally = f"{self._right(seat)}/{len(self._guesses[seat])}"
        ui.text(tally, score, theme.LARGE, theme.BRASS_LIGHT, bold=True, wrap=False)
        height = min(_ROW, rest.h / longest)
        for card, named in self._guesses[seat].items():
            row, rest = cut_top(rest, height)
            self._draw_guess(ui, inset(row, 0, 2), card, named)

    def _draw_guess(self, ui: Canvas, row: Box, card: str, named: Seat) -> None:
        names, holder = self._narrator.names, self._truth[card]
        picture, room = cut_left(row, 52, 8)
        mark, room = cut_right(room, 32, 4)
        ui.art(f"boat/cards/{card}", picture)
        ui.art(f"common/icons/{'check' if named == holder else 'cross'}", around(mark.center, 30))
        said = self.words(
            "boat.guess.pair" if named == holder else "boat.guess.wrong",
            card=self._narrator.card(card),
            other=names[named],
            holder=names[holder],
        )
        ink = theme.FOAM if named == holder else theme.MIST
        size = theme.SMALL / ui.text_scale * min(1.15, ui.text_scale)  # two lines must fit
        ui.text(said, room, size, ink, align="left", ellipsis=True)
