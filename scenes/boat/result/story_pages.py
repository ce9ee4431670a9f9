"""The story of a finished game, a chapter to a page."""

from collections.abc import Sequence

from game.boat.rules.cards import SEATS
from game.boat.rules.events import CardsDealt
from game.boat.words.narrator import Narrator
from game.boat.words.story import Chapter, Line, chapters
from game.engine.events import Event
from game.engine.seats import Seat
from scenes.boat.board.figures import draw_name
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import seat_emblem
from scenes.stage.draw.shapes import PAPER
from scenes.stage.layout import (
    Box,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_top,
    inset,
    rows,
    spread,
)
from scenes.widgets.buttons import HEIGHT, button

_ROW = 74
_INDENT = 96
_PICTURES = 2
_GAP = 8

Page = tuple[Chapter, list[tuple[Line, float]]]


class StoryPages(Scene):
    overlay = True

    def __init__(self, app: App, events: Sequence[Event], narrator: Narrator) -> None:
        super().__init__(app)
        self.narrator = narrator
        self.chapters = chapters(events, narrator)
        self.dealt = {e.seat: e.identity for e in events if isinstance(e, CardsDealt)}
        self.page = 0

    def draw(self, ui: Canvas) -> None:
        words = self.words
        sheet = around(ui.safe.center, min(ui.safe.w - 48, 1800), min(ui.safe.h - 32, 1100))
        ui.panel(sheet, PAPER)
        head, rest = cut_top(inset(sheet, 48, 28), 72, 18)
        foot, body = cut_bottom(rest, HEIGHT, 18)
        side, text = cut_left(body, 620, 32)
        pages = [page for chapter in self.chapters for page in _pages(ui, chapter, text)]
        self.page = min(self.page, len(pages) - 1)
        chapter, lines = pages[self.page]
        ui.text(chapter.title, head, theme.HEADING, PAPER.text, bold=True)
        self._draw_side(ui, side, chapter)
        for line, height in lines:
            self._draw_line(ui, Box(text.x, text.y, text.w, height), line)
            text.y += height + _GAP
        before, count, after, close = spread(foot, 4, 340, 24)
        first = "" if self.page else words("boat.story.at_start")
        last = words("boat.story.at_end") if self.page == len(pages) - 1 else ""
        button(ui, "story.back", before, words("boat.story.earlier"), self._back, why_not=first)
        shown = words("boat.page", page=self.page + 1, pages=len(pages))
        ui.text(shown, count, theme.BODY, PAPER.quiet)
        later = words("boat.story.later")
        button(ui, "story.on", after, later, self._on, why_not=last, default=True)
        button(ui, "story.close", close, words("boat.story.close"), self.close, default=True)

    def _back(self) -> None:
        self.page -= 1

    def _on(self) -> None:
        self.page += 1

    def _draw_side(self, ui: Canvas, box: Box, chapter: Chapter) -> None:
        ui.box(box, theme.DEEP, radius=18, edge=theme.BRASS_DARK)
        head, rest = cut_top(inset(box, 24, 16), 60, 10)
        heading = "boat.story.ballots" if chapter.ballots else "boat.story.items"
        ui.text(self.words(heading), head, theme.BODY + 2, theme.BRASS_LIGHT, bold=True)
        for seat, row in zip(SEATS, rows(rest, len(SEATS), 10), strict=True):
            ui.box(row, theme.faded(theme.NIGHT, 0.6))
            who, arrow, what = columns(inset(row, 14, 6), (5, 1, 6), 8)
            present = seat in chapter.ballots or seat in chapter.items
            self._draw_name(ui, who, seat, theme.PARCHMENT if present else theme.MIST)
            if chosen := chapter.ballots.get(seat):
                ui.art("common/icons/right", around(arrow.center, 36))
                for target, spot in zip(chosen, rows(what, len(chosen)), strict=True):
                    self._draw_name(ui, spot, target, theme.PARCHMENT)
            elif held := chapter.items.get(seat):
                for item, spot in zip(held, rows(what, len(held)), strict=True):
                    picture, name = cut_left(spot, min(spot.h, 72), 8)
                    ui.art(f"boat/cards/{item}", picture)
                    ui.text(self.narrator.card(item), name, colour=theme.PARCHMENT, align="left")
            else:
                key = "gone" if not present else "abstained" if chapter.ballots else "nothing"
                ui.text(self.words(f"boat.story.{key}"), what, theme.BODY, theme.MIST, align="left")

    def _draw_line(self, ui: Canvas, box: Box, line: Line) -> None:
        ui.box(box, theme.faded(theme.WAX if line.is_lie else theme.BRASS_DARK, 0.12))
        badge = around((box.x + _ROW / 2 + 4, box.centery), _ROW - 6)
        if line.seat:
            ui.box(badge, theme.NAVY, radius=10)
            ui.art(f"boat/cards/{self.dealt[line.seat]}", badge)
            ui.art(seat_emblem(line.seat), around((badge.right - 4, badge.bottom - 14), 30))
        else:
            ui.art("boat/scenery/lantern", badge)
        ink = theme.blend(theme.WAX, theme.INK, 0.25) if line.is_lie else PAPER.text
        ui.text(line.text, _words_room(box), theme.BODY, ink, align="left", ellipsis=True)
        for place, card in enumerate(reversed(line.cards[:_PICTURES])):
            spot = around((box.right - (place + 0.5) * _ROW - 4, box.centery), _ROW - 6)
            ui.art(f"boat/cards/{card}", spot)

    def _draw_name(self, ui: Canvas, box: Box, seat: Seat, ink: theme.Colour) -> None:
        draw_name(ui, around(box.center, box.w, 46), seat, self.narrator.names[seat], ink)


def _pages(ui: Canvas, chapter: Chapter, room: Box) -> list[Page]:
    pages: list[Page] = [(chapter, [])]
    left = room.h
    for line in chapter.lines:
        height = min(
            room.h, max(_ROW, ui.measure(line.text, theme.BODY, _words_room(room).w)[1] + 8)
        )
        if height > left:
            pages.append((chapter, []))
            left = room.h
        pages[-1][1].append((line, height))
        left -= height + _GAP
    return pages


def _words_room(row: Box) -> Box:
    return Box(row.x + _INDENT, row.y, row.w - _INDENT - _PICTURES * _ROW - 12, row.h)
