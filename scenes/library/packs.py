"""The card packs that were found, and what is wrong with any of them."""

from concurrent.futures import Future
from functools import partial

from game.files.packs.loading import Pack, find_packs
from game.files.packs.slow_checks import fully_checked
from game.paths import EXAMPLE_PACKS, packs_folder
from game.reading.problems import FileError
from scenes.library import notices
from scenes.library.pack_installing import choose_and_install
from scenes.library.waiting import in_thread
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.shapes import PAPER
from scenes.stage.layout import Box, around, columns, cut_bottom, cut_left, cut_top, inset, rows
from scenes.widgets.buttons import HEIGHT, button
from scenes.widgets.page import Page, corner, draw_picture
from scenes.widgets.paged_list import PagedList


class PacksScene(Page):
    def __init__(self, app: App, chosen: str | None = None) -> None:
        """It opens on the pack with the id `chosen`, or else on the first broken one."""
        super().__init__(app)
        self.packs = find_packs()
        self.pages, self.problems = PagedList("pack"), PagedList("problem")
        self._checking: Future[list[Pack]] | None = None
        self._asked = False
        ranks = [
            (pack.id == chosen, bool(pack.problems), bool(pack.warnings)) for pack in self.packs
        ]
        self.pages.chosen = ranks.index(max(ranks)) if ranks else 0

    @property
    def working(self) -> bool:
        return self._checking is not None

    def on_show(self) -> None:
        """Again after a dialog, behind which a pack may have been installed."""
        self._checking = in_thread(_fully_checked)

    def update(self, dt: float) -> None:
        if self._checking and self._checking.done():
            before = self.pages.pick(self.packs)
            known = {pack.id for pack in self.packs}
            self.packs, self._checking = self._checking.result(), None
            # The choice moves to a pack that has just arrived, and otherwise stays.
            ranks = [(p.id not in known, bool(before and p.id == before.id)) for p in self.packs]
            self.pages.chosen = ranks.index(max(ranks)) if ranks else 0
            if self._asked:
                self.app.toast(self.words("packs.reloaded"))
            self._asked = False
            self.app.redraw()

    def draw(self, ui: Canvas) -> None:
        super().draw(ui)
        install = partial(choose_and_install, self.app)
        button(ui, "packs.install", corner(ui), self.words("packs.install"), install)

    def heading(self) -> str:
        return self.words("packs.title")

    def body(self, ui: Canvas, box: Box) -> None:
        listing, details = columns(box, (7, 12), 32)
        chosen = self.pages.pick(self.packs)
        ui.panel(listing)
        self._draw_list(ui, inset(listing, 32))
        ui.panel(details, PAPER)
        if chosen is None:
            ui.text(self.words("packs.none"), inset(details, 40), theme.LARGE, PAPER.quiet)
            return
        name, rest = cut_top(inset(details, 44, 32), 76)
        title = self.words.printed(chosen.name)
        ui.text(title, name, theme.HEADING, PAPER.text, bold=True, wrap=False, ellipsis=True)
        if chosen.problems:
            self._draw_problems(ui, rest, chosen)
        elif chosen.warnings:
            self._draw_problems(ui, self._draw_verdict(ui, rest, chosen), chosen)
        else:
            self._draw_ready(ui, rest, chosen)

    def _draw_list(self, ui: Canvas, box: Box) -> None:
        words = self.words
        folder, rest = cut_bottom(box, HEIGHT, 14)
        again, rest = cut_bottom(rest, HEIGHT, 20)
        from_the_top = partial(setattr, self.problems, "chosen", 0)
        height = 100 + 56 * (ui.text_scale - 1)
        listed = self.pages.rows(
            ui, rest, self.packs, height, lambda pack: words.printed(pack.name), from_the_top
        )
        for pack, room in listed:
            icon, text = cut_left(room, 56, 14)
            ui.art(f"common/icons/{'cross' if pack.problems else 'check'}", around(icon.center, 52))
            top, bottom = rows(text, (5, 4))
            left = partial(ui.text, align="left", wrap=False, ellipsis=True)
            left(words.printed(pack.name), top, 30, theme.BRASS_LIGHT, bold=True)
            if pack.problems:
                left(words("packs.problems", count=len(pack.problems)), bottom, 22, theme.DAWN)
            elif pack.warnings:
                left(words("packs.warnings", count=len(pack.warnings)), bottom, 22, theme.DAWN)
            else:
                left(" · ".join([words(f"game.{pack.game}"), pack.id]), bottom, 22, theme.FOAM)
        button(ui, "packs.reload", again, words("packs.reload"), self._reload)
        show = partial(notices.show_folder, self.app, packs_folder())
        button(ui, "packs.folder", folder, words("packs.folder"), show)

    def _draw_ready(self, ui: Canvas, box: Box, pack: Pack) -> None:
        words = self.words
        rest = self._draw_verdict(ui, box, pack)
        about, picture = cut_bottom(rest, 130 * ui.text_scale, 16)
        draw_picture(ui, str(pack.game), inset(picture, 60, 12))
        ui.text(words.printed(pack.text), about, 28, PAPER.text, ellipsis=True)

    def _draw_verdict(self, ui: Canvas, box: Box, pack: Pack) -> Box:
        """Returns the room above it."""
        line, rest = cut_bottom(box, 70 * ui.text_scale, 10)
        ready = self.words("packs.ready", game=self.words(f"game.{pack.game}"))
        verdict = self.words("packs.checking") if self._checking else ready
        ui.text(verdict, line, theme.BODY, theme.NAVY, bold=True)
        return rest

    def _draw_problems(self, ui: Canvas, box: Box, pack: Pack) -> None:
        folder, rest = cut_top(box, 40 * ui.text_scale, 16)
        ui.text(str(pack.folder), folder, theme.SMALL, PAPER.quiet, wrap=False, ellipsis=True)
        found = [*pack.problems, *pack.warnings]
        self.problems.pick(found)
        for index, spot in self.problems.places(ui, rest, len(found), 132 * ui.text_scale):
            self._draw_problem(ui, spot, found[index])

    def _draw_problem(self, ui: Canvas, box: Box, problem: FileError) -> None:
        ui.box(box, theme.faded(theme.WHITE, 0.3), edge=theme.PARCHMENT_SHADE)
        head, cause = cut_top(inset(box, 22, 12), 44 * ui.text_scale, 4)
        kind, place = columns(head, (3, 2), 12)
        heading, where = notices.kind_of(problem, self.words), notices.place_of(problem, self.words)
        ui.text(heading, kind, theme.BODY, theme.WAX, bold=True, align="left")
        ui.text(where, place, theme.SMALL, PAPER.text, bold=True, align="right", ellipsis=True)
        why = notices.cause_in_words(problem, self.words)
        ui.text(why, cause, 22, PAPER.quiet, align="left", valign="top", ellipsis=True)

    def _reload(self) -> None:
        self.app.forget_pictures()
        self._checking, self._asked = in_thread(_fully_checked), True


def _fully_checked() -> list[Pack]:
    """The examples come with the app, and were checked with it."""
    return [p if p.folder.parent == EXAMPLE_PACKS else fully_checked(p) for p in find_packs()]
