"""The card packs that were found, and what is wrong with any of them."""

from functools import partial

from game.files.packs import Pack, find_packs
from game.files.places import packs_folder
from game.files.problems import FileError
from scenes.library import notices
from scenes.library.shelf import Shelf
from scenes.menu.page import Page, draw_picture
from scenes.stage import look
from scenes.stage.app import App
from scenes.stage.canvas import Canvas
from scenes.stage.layout import Box, around, columns, cut_bottom, cut_left, cut_top, inset, rows
from scenes.stage.shapes import PAPER
from scenes.widgets.buttons import HEIGHT, button


class PacksScene(Page):
    def __init__(self, app: App, chosen: str | None = None) -> None:
        """It opens on the pack with the id `chosen`, or else on the first broken one."""
        super().__init__(app)
        self.packs = find_packs()
        self.shelf, self.problems = Shelf("pack"), Shelf("problem")
        ranks = [(pack.id == chosen, bool(pack.problems)) for pack in self.packs]
        self.shelf.chosen = ranks.index(max(ranks)) if ranks else 0

    def heading(self) -> str:
        return self.words("packs.title")

    def body(self, ui: Canvas, box: Box) -> None:
        listing, details = columns(box, (7, 12), 32)
        chosen = self.shelf.pick(self.packs)
        ui.panel(listing)
        self._draw_list(ui, inset(listing, 32))
        ui.panel(details, PAPER)
        if chosen is None:
            ui.text(self.words("packs.none"), inset(details, 40), look.LARGE, PAPER.quiet)
            return
        name, rest = cut_top(inset(details, 44, 32), 76)
        title = self.words.printed(chosen.name)
        ui.text(title, name, look.HEADING, PAPER.text, bold=True, wrap=False, ellipsis=True)
        if chosen.problems:
            self._draw_problems(ui, rest, chosen)
        else:
            self._draw_ready(ui, rest, chosen)

    def _draw_list(self, ui: Canvas, box: Box) -> None:
        words = self.words
        folder, rest = cut_bottom(box, HEIGHT, 14)
        again, rest = cut_bottom(rest, HEIGHT, 20)
        from_the_top = partial(setattr, self.problems, "chosen", 0)
        height = 100 + 56 * (ui.text_scale - 1)
        for pack, room in self.shelf.rows(ui, rest, self.packs, height, from_the_top):
            icon, text = cut_left(room, 56, 14)
            ui.art(f"common/icons/{'cross' if pack.problems else 'check'}", around(icon.center, 52))
            top, bottom = rows(text, (5, 4))
            left = partial(ui.text, align="left", wrap=False, ellipsis=True)
            left(words.printed(pack.name), top, 30, look.BRASS_LIGHT, bold=True)
            if pack.problems:
                left(words("packs.problems", count=len(pack.problems)), bottom, 22, look.DAWN)
            else:
                left(" · ".join([words(f"game.{pack.game}"), pack.id]), bottom, 22, look.FOAM)
        button(ui, "packs.reload", again, words("packs.reload"), self._reload)
        show = partial(notices.show_folder, self.app, packs_folder())
        button(ui, "packs.folder", folder, words("packs.folder"), show)

    def _draw_ready(self, ui: Canvas, box: Box, pack: Pack) -> None:
        words = self.words
        ready, rest = cut_bottom(box, 70 * ui.text_scale, 10)
        about, picture = cut_bottom(rest, 130 * ui.text_scale, 16)
        draw_picture(ui, str(pack.game), inset(picture, 60, 12))
        ui.text(words.printed(pack.text), about, 28, PAPER.text, ellipsis=True)
        game = words(f"game.{pack.game}")
        ui.text(words("packs.ready", game=game), ready, look.BODY, look.NAVY, bold=True)

    def _draw_problems(self, ui: Canvas, box: Box, pack: Pack) -> None:
        folder, rest = cut_top(box, 40 * ui.text_scale, 16)
        ui.text(str(pack.folder), folder, look.SMALL, PAPER.quiet, wrap=False, ellipsis=True)
        self.problems.pick(pack.problems)
        for index, spot in self.problems.places(ui, rest, len(pack.problems), 132 * ui.text_scale):
            self._draw_problem(ui, spot, pack.problems[index])

    def _draw_problem(self, ui: Canvas, box: Box, problem: FileError) -> None:
        ui.box(box, look.faded(look.WHITE, 0.3), edge=look.PARCHMENT_SHADE)
        head, cause = cut_top(inset(box, 22, 12), 44 * ui.text_scale, 4)
        kind, place = columns(head, (3, 2), 12)
        heading, where = notices.kind_of(problem, self.words), notices.place_of(problem, self.words)
        ui.text(heading, kind, look.BODY, look.WAX, bold=True, align="left")
        ui.text(where, place, look.SMALL, PAPER.text, bold=True, align="right", ellipsis=True)
        ui.text(problem.cause, cause, 22, PAPER.quiet, align="left", valign="top", ellipsis=True)

    def _reload(self) -> None:
        self.packs = find_packs()
        self.app.toast(self.words("packs.reloaded"))
