"""The rulebook: a list of topics on the left, and the open page on the right."""

import math
from functools import partial

from game.files.games import GAMES, built_in_cards
from game.reading.card_format import Cards
from game.words.rulebook import Topic
from scenes.games import GAME_UIS
from scenes.learn import prose
from scenes.learn.cards import GALLERY_COLUMNS, GALLERY_PAGE, draw_grid
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.shapes import PAPER
from scenes.stage.input.focus import Control
from scenes.stage.layout import (
    Box,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    stacked,
)
from scenes.widgets.buttons import button
from scenes.widgets.page import Page

GALLERY = "gallery"


def toggle_rulebook(app: App) -> None:
    """Open it at whatever is going on, or close it if it is open."""
    for place, scene in enumerate(app.scenes):
        if isinstance(scene, RulebookScene):
            for above in app.scenes[place:]:
                above.close()
            return
    app.open(partial(_for_the_moment, app))


def _for_the_moment(app: App) -> "RulebookScene":
    for scene in reversed(app.scenes):
        if page := scene.rules_page():
            return RulebookScene(app, *page)
    return RulebookScene(app, next(iter(GAMES.values())).rulebook.topics[0])


class RulebookScene(Page):
    def __init__(self, app: App, topic: Topic, cards: Cards | None = None) -> None:
        """`cards` are the ones in play, for the gallery."""
        super().__init__(app)
        self.topic = topic
        self.page = 0  # -1 is the last, however many there turn out to be
        self._pages = 1
        self._pictures = {id: ui.card_faces(built_in_cards(id)) for id, ui in GAME_UIS.items()}
        in_play = {topic.game: GAME_UIS[topic.game].card_faces(cards)} if cards else {}
        self._gallery = self._pictures | in_play

    def heading(self) -> str:
        return self.words("rulebook.title")

    def body(self, ui: Canvas, box: Box) -> None:
        contents, sheet = cut_left(box, 400 + 60 * (ui.text_scale - 1), 20)
        self._draw_contents(ui, contents)
        ui.panel(sheet, PAPER)
        ui.control(
            Control(
                "rulebook.sheet",
                sheet,
                scroll=self._turn,
                mouse_only=True,
                label=self._title(self.topic),
            )
        )
        head, rest = cut_top(inset(sheet, 40, 24), 64, 12)
        foot, page = cut_bottom(rest, 60, 12)
        ui.text(self._title(self.topic), head, theme.HEADING, theme.INK, align="left", bold=True)
        if self.topic.id == GALLERY:
            self._draw_gallery(ui, page)
        elif self.topic.tiles:
            self._paged(1)
            prose.draw_tiles(ui, self.topic, page)
        else:
            self._draw_topic(ui, page)
        self._draw_foot(ui, foot)

    def _contents(self) -> list[Topic]:
        rulebook = GAMES[self.topic.game].rulebook
        *rules, rulings, credits = rulebook.topics
        briefing = [rulebook.briefing] if rulebook.briefing else []
        return [*rules, *briefing, Topic(self.topic.game, GALLERY), rulings, credits]

    def _title(self, topic: Topic) -> str:
        if topic is GAMES[topic.game].rulebook.briefing:
            return self.words("rulebook.briefing")
        return self.words("rulebook.gallery") if topic.id == GALLERY else topic.title(self.words)

    def _draw_contents(self, ui: Canvas, box: Box) -> None:
        ui.panel(box)
        tabs, rest = cut_top(inset(box, 18), 88, 16)
        for game, tab in zip(GAMES, columns(tabs, len(GAMES), 8), strict=True):
            button(
                ui,
                f"rulebook.{game}",
                tab,
                self.words(f"game.{game}"),
                partial(self._open, GAMES[game].rulebook.topics[0]),
                kind="primary" if game == self.topic.game else "plain",
            )
        topics = self._contents()
        for topic, spot in zip(topics, stacked(rest, len(topics), 64, 6), strict=True):
            here = topic == self.topic
            button(
                ui,
                f"topic.{topic.id}",
                spot,
                self._title(topic),
                partial(self._open, topic),
                kind="primary" if here else "quiet",
            )

    def _draw_topic(self, ui: Canvas, box: Box) -> None:
        if cards := self.topic.cards:
            shape = (2, 2) if len(cards) > 2 else (1, 2)
            side, box = cut_right(box, 400 - 130 * (ui.text_scale - 1) if shape[0] > 1 else 240, 32)
            draw_grid(self.app, ui, self._pictures[self.topic.game], cards, side, shape)
        pages = prose.paginate(ui, self.topic.paragraphs(self.words), box)
        prose.draw_page(ui, pages[self._paged(len(pages))], box)

    def _draw_gallery(self, ui: Canvas, box: Box) -> None:
        faces = self._gallery[self.topic.game]
        first = self._paged(math.ceil(len(faces) / GALLERY_PAGE)) * GALLERY_PAGE
        note, box = cut_top(box, 36 * ui.text_scale, 8)
        ui.text(self.words("rulebook.gallery_help"), note, colour=theme.INK_SOFT, align="left")
        shown = list(faces)[first : first + GALLERY_PAGE]
        draw_grid(self.app, ui, faces, shown, box, (GALLERY_COLUMNS, 2))

    def _draw_foot(self, ui: Canvas, box: Box) -> None:
        left, middle, right = columns(box, (1, 2, 1), 24)
        words = self.words
        if self._pages > 1:
            place = words("rulebook.page", page=self.page + 1, pages=self._pages)
            ui.text(place, middle, theme.BODY, theme.INK_SOFT)
        if self._neighbour(-1) or self.page > 0:
            button(ui, "page.previous", left, words("rulebook.previous"), partial(self._turn, -1))
        if self._neighbour(1) or self.page < self._pages - 1:
            turn = partial(self._turn, 1)
            button(ui, "page.next", right, words("rulebook.next"), turn, default=True)

    def _paged(self, pages: int) -> int:
        """The count depends on the window and the text size, so it is known only when drawing."""
        self._pages = pages
        self.page = pages - 1 if self.page < 0 else min(self.page, pages - 1)
        return self.page

    def _neighbour(self, way: int) -> Topic | None:
        topics = self._contents()
        place = topics.index(self.topic) + way
        return topics[place] if 0 <= place < len(topics) else None

    def _turn(self, way: int) -> None:
        if 0 <= self.page + way < self._pages:
            self.page += way
        elif topic := self._neighbour(way):
            self.topic, self.page = topic, min(0, way)

    def _open(self, topic: Topic) -> None:
        self.topic, self.page = topic, 0
