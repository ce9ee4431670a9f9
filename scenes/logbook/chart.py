"""The logbook's screen: a chart for each route, and the story of the stop that is chosen."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import partial

from pygame import Vector2

from game.files.challenges.challenge import Challenge
from game.files.challenges.routes import Route, all_routes
from game.files.challenges.stars import Stars
from game.files.profiles import current_profile
from game.files.scenarios import scenario_rules
from game.table.challenge import tries_in_progress
from scenes.games import GAME_UIS
from scenes.logbook.stars import STAR, draw_medallion, draw_star_row, star_lines
from scenes.logbook.starting import start
from scenes.logbook.story_card import draw_story
from scenes.logbook.waters import ACROSS, DOWN, MARGIN, paint_waters, places
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas, Painter
from scenes.stage.draw.emblems import emblem_art
from scenes.stage.draw.gui_theme import Kind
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
)
from scenes.widgets.buttons import HEIGHT, button, choice
from scenes.widgets.daily_button import DailyButton
from scenes.widgets.page import Page, body_box, corner

_MOST_STOPS = ACROSS * DOWN
_MOST_TABS = 4
_MEDALLION = 92
_HEADING = 110
_CARD = 540


@dataclass(frozen=True)
class Sheet:
    """As much of a route as one chart holds."""

    route: Route
    first: int

    @property
    def stops(self) -> tuple[Challenge, ...]:
        return self.route.stops[self.first : self.first + _MOST_STOPS]


class LogbookScene(Page):
    def __init__(self, app: App, at: str = "") -> None:
        """`at` is a game, or the key of a challenge to open on."""
        super().__init__(app)
        self.sheets = [
            Sheet(route, first)
            for route in all_routes()
            for first in range(0, max(1, len(route.stops)), _MOST_STOPS)
        ]
        self._rules = {
            stop.key: scenario_rules(stop.scenario, sheet.route.cards)
            for sheet in self.sheets
            for stop in sheet.stops
        }
        self._read_progress()
        self.page = 0
        self.chosen: Challenge | None = None
        self._open_at(at)

    @property
    def sheet(self) -> Sheet:
        return self.sheets[self.page]

    def heading(self) -> str:
        return self.words("logbook.title")

    def scenery(self) -> Hashable:
        return self.page, self._sailed()

    def is_picked(self, control: str) -> bool:
        chosen = f"stop.{self.chosen.id}" if self.chosen else ""
        return control in (chosen, f"logbook.page.{self.page}")

    def on_show(self) -> None:
        """A question may have been answered meanwhile, and then the next stop is chosen."""
        had_star = self.chosen is None or any(self.stars.won(self.chosen))
        self._read_progress()
        if self.chosen and not had_star and any(self.stars.won(self.chosen)):
            following = self.stars.next_on(self.sheet.route.stops, self.chosen)
            self._open_at((following or self.chosen).key)

    def body(self, ui: Canvas, box: Box) -> None:
        card, rest = cut_right(box, _CARD, 20)
        tabs, chart = cut_top(rest, 62, 8)
        self._draw_tabs(ui, inset(tabs, 10, 0))
        self._draw_chart(ui, chart)
        self._draw_card(ui, card)
        self._draw_person(ui, corner(ui))

    def pictures_ahead(self, ui: Canvas) -> tuple[Hashable, Iterable[Painter]]:
        _, story = _foot_and_story(cut_right(body_box(ui), _CARD)[0])
        return self.page, [partial(self._draw_story, stop, story) for stop in self.sheet.stops]

    def _read_progress(self) -> None:
        self.profile = current_profile(self.words.language)
        self.stars = Stars(self.profile.id)
        self.saves = tries_in_progress(self.profile.id)
        opened = (stop for sheet in self.sheets for stop in self.stars.open_on(sheet.route.stops))
        self._open = {stop.key for stop in opened} | self.saves.keys()
        self._dailies = {game: DailyButton(self.app, game) for game in GAME_UIS}

    def _open_at(self, at: str) -> None:
        for page, sheet in enumerate(self.sheets):
            if stop := next((stop for stop in sheet.stops if stop.key == at), None):
                self.page, self.chosen = page, stop
                return
        games = [sheet.route.game for sheet in self.sheets]
        self._turn_to(games.index(at) if at in games else 0)

    def _turn_to(self, page: int) -> None:
        self.page = page
        stops = self.sheet.stops
        begun = (stop for stop in stops if stop.key in self.saves)
        short = (stop for stop in stops if not all(self.stars.won(stop)))
        first = next(short, stops[0] if stops else None)
        self.chosen = next(begun, None) or self.stars.next_on(stops) or first

    def _choose(self, stop: Challenge) -> None:
        self.chosen = stop
        if self._is_open(stop):
            self.focus.focused = "logbook.resume" if stop.key in self.saves else "logbook.play"

    def _is_open(self, stop: Challenge) -> bool:
        return stop.key in self._open

    def _sailed(self) -> int:
        """The route is inked in up to the first stop without a star."""
        stops = self.sheet.stops
        return next(
            (n for n, stop in enumerate(stops) if not any(self.stars.won(stop))), len(stops)
        )

    def _title(self, sheet: Sheet) -> str:
        route, words = sheet.route, self.words
        title = words.printed(route.pack_name) if route.pack_name else words(f"game.{route.game}")
        return f"{title} {sheet.first // _MOST_STOPS + 1}" if sheet.first else title

    def _draw_tabs(self, ui: Canvas, box: Box) -> None:
        """Where there are too many, the packs share the last."""
        titles = dict(enumerate(map(self._title, self.sheets)))
        spots = columns(box, min(len(titles), _MOST_TABS), 12)
        if len(titles) > _MOST_TABS:
            shared = {page: titles.pop(page) for page in range(_MOST_TABS - 1, len(titles))}
            if self.page in shared:
                choice(ui, "logbook.packs", spots[-1], shared, self.page, self._turn_to)
            else:
                titles[_MOST_TABS - 1] = self.words("logbook.more")
        for page, title in titles.items():
            kind: Kind = "paper" if page == self.page else "quiet"
            turn = partial(self._turn_to, page)
            button(ui, f"logbook.page.{page}", spots[page], title, turn, kind=kind, ellipsis=True)

    def _draw_chart(self, ui: Canvas, box: Box) -> None:
        sheet, sailed = self.sheet, self._sailed()
        look = GAME_UIS[sheet.route.game].chart
        head, sea = cut_top(inset(box, MARGIN + 14), _HEADING, 8)
        spots = places(sea, len(sheet.stops))
        within = [spot - box.topleft for spot in spots]
        paint = partial(paint_waters, look=look, stops=within, sailed=sailed)
        ui.sprite(("logbook", look, len(spots), sailed), paint, box)
        daily, head = cut_right(head, 420, 20)
        self._draw_cartouche(ui, cut_left(head, 470)[0])
        if sheet.route.pack_name is None and not sheet.first:
            self._dailies[sheet.route.game].draw(ui, daily)
        following = self.stars.next_on(sheet.route.stops)
        width = sea.w / ACROSS - 14
        for stop, spot in zip(sheet.stops, spots, strict=True):
            self._draw_stop(ui, stop, spot, width, is_next=stop is following)

    def _draw_cartouche(self, ui: Canvas, box: Box) -> None:
        ui.panel(box, PAPER, radius=12)
        name, rest = cut_top(inset(box, 22, 10), 54)
        title = self._title(self.sheet)
        ui.text(title, name, theme.HEADING, theme.INK, bold=True, wrap=False, ellipsis=True)
        won, offered = self.stars.tally(self.sheet.route.stops)
        if offered:
            mark, rest = cut_left(rest, 32, 10)
            count, rest = cut_right(rest, 110, 10)
            bar = around(rest.center, rest.w, 16)
            ui.art(STAR, mark)
            ui.box(bar, theme.PARCHMENT_SHADE, radius=8, edge=theme.INK_SOFT, pen=1)
            if won:
                filled = cut_left(bar, max(16, bar.w * won / offered))[0]
                ui.box(filled, theme.BRASS, radius=8, edge=theme.INK_SOFT, pen=1)
            ui.text(f"{won} / {offered}", count, theme.SMALL, theme.INK, bold=True, wrap=False)

    def _draw_stop(
        self, ui: Canvas, stop: Challenge, spot: Vector2, width: float, *, is_next: bool
    ) -> None:
        words, won, shut = self.words, self.stars.won(stop), not self._is_open(stop)
        name, box = words.printed(stop.name), around(spot, _MEDALLION)
        state = "logbook.stop.shut" if shut else "logbook.stop.open"
        label = words(state, name=name, won=sum(won), of=len(won))
        choose = partial(self._choose, stop)
        is_hot = ui.control(Control(f"stop.{stop.id}", box, choose, radius=46, label=label))
        if stop is self.chosen or is_hot:
            ui.glow(box, radius=46, blur=18)
        if stop is self.chosen:
            ui.disc(spot, _MEDALLION / 2 + 9, theme.WAX, edge=theme.PARCHMENT)
        draw_medallion(ui, stop, box, shut=shut)
        if shut:
            ui.art("common/icons/lock", around(spot + Vector2(0, 40), 30))
        else:
            draw_star_row(ui, spot + Vector2(0, 44), 25, won)
        if is_next:
            ui.art(emblem_art(self.profile.emblem), around(spot + Vector2(-42, -36), 42))
        self._draw_name(ui, name, Box(spot.x - width / 2, spot.y + 63, width, 56), stop, shut)

    def _draw_name(self, ui: Canvas, name: str, room: Box, stop: Challenge, shut: bool) -> None:
        size = 20 / ui.text_scale  # the chart cannot grow, and the card has the name in full
        width, height = ui.measure(name, size, room.w - 16, bold=True)
        tag = Box(0, room.y, width + 20, min(room.h, height + 4))
        tag.centerx = room.centerx
        fill, ink = (
            (theme.WAX, theme.WHITE) if stop is self.chosen else (theme.PARCHMENT, theme.INK)
        )
        if shut and stop is not self.chosen:
            fill, ink = theme.PARCHMENT_SHADE, theme.INK_SOFT
        ui.box(tag, fill, radius=8, edge=theme.INK_SOFT, pen=1)
        ui.text(name, inset(tag, 8, 1), size, ink, bold=True, ellipsis=True)

    def _draw_card(self, ui: Canvas, box: Box) -> None:
        ui.panel(inset(box, 0, 4), PAPER)
        words, stop, (foot, story) = self.words, self.chosen, _foot_and_story(box)
        if stop is None:
            ui.text(words("logbook.none"), story, theme.BODY, theme.INK_SOFT)
            return
        self._draw_story(stop, story, ui)
        person, won = self.profile.player(), self.stars.won(stop)
        begin = partial(start, self.app, stop, person, self.sheet.route.cards)
        if save := self.saves.get(stop.key):
            anew, foot = columns(foot, 2, 14)
            button(ui, "logbook.play", anew, words("logbook.anew"), begin)
            resume, label = partial(self.app.navigator.open_file, save), words("title.continue")
            button(ui, "logbook.resume", foot, label, resume, kind="primary", default=True)
        elif self._is_open(stop):
            label = words("logbook.again" if any(won) else "logbook.play")
            button(ui, "logbook.play", foot, label, begin, kind="primary", default=True)
        else:
            ui.text(words("logbook.shut"), foot, theme.SMALL, theme.WAX, bold=True)

    def _draw_story(self, stop: Challenge, box: Box, ui: Canvas) -> None:
        players = stop.players(self.profile.player(), ui.words)
        lines = star_lines(stop, ui.words, self._rules[stop.key], players)
        draw_story(ui, box, stop, lines, self.stars.won(stop))

    def _draw_person(self, ui: Canvas, box: Box) -> None:
        name, icon = self.profile.name, emblem_art(self.profile.emblem)
        show, tip = self.app.navigator.profile, self.words("people.title")
        button(ui, "logbook.profile", box, name, show, icon=icon, tooltip=tip, ellipsis=True)


def _foot_and_story(card: Box) -> tuple[Box, Box]:
    return cut_bottom(inset(card, 32), HEIGHT, 8)
