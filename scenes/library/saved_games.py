"""The saved games: resume, watch, rename, export and delete."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from game.files.games import GAMES
from game.files.players import emblems_of
from game.files.saves.library import Listing, list_saves
from game.files.saves.loading import rename_save
from game.files.saves.save_format import Header
from game.reading.problems import FileError
from game.table.challenge import is_challenge
from game.words.standings import Standings
from scenes.library import exporting, notices, opening
from scenes.library.save_standings import SaveStandings
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import emblem_art
from scenes.stage.draw.shapes import PAPER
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
)
from scenes.widgets.buttons import HEIGHT, button
from scenes.widgets.dialog import confirm, tell_failure
from scenes.widgets.menu import Entry, draw_icons
from scenes.widgets.naming import NamingScene
from scenes.widgets.page import Page, corner, draw_picture
from scenes.widgets.paged_list import PagedList

LONGEST_TITLE = 32
_GRAPH = "common/icons/graph"
_EYE = "common/icons/eye"


class LibraryScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.pages_by_tab = {"playing": PagedList("save"), "finished": PagedList("save")}
        self.saves: dict[str, list[Listing]] = {}
        self._standings = SaveStandings()
        self._revealed: set[Path] = set()
        self._read()
        self.tab = "finished" if self.saves["finished"] and not self.saves["playing"] else "playing"

    def heading(self) -> str:
        return self.words("library.title")

    def body(self, ui: Canvas, box: Box) -> None:
        listing, details = columns(box, (11, 8), 32)
        ui.panel(listing)
        chosen = self.pages_by_tab[self.tab].pick(self.saves[self.tab])
        self._draw_list(ui, inset(listing, 32))
        ui.panel(details, PAPER)
        if chosen is None:
            picture, note = rows(inset(details, 60, 200), (3, 2), 24)
            ui.art("seas/chart/compass", picture)
            ui.text(self.words("library.drop"), note, theme.LARGE, PAPER.quiet)
        else:
            self._draw_details(ui, inset(details, 36), chosen)

    def draw(self, ui: Canvas) -> None:
        super().draw(ui)
        choose = partial(opening.choose_and_open, self.app)
        button(ui, "library.open_file", corner(ui), self.words("library.open_file"), choose)

    def _read(self) -> None:
        saves = list(list_saves())
        self.saves = {
            "playing": [save for save in saves if not save.winners],
            "finished": [save for save in saves if save.winners],
        }

    def _draw_list(self, ui: Canvas, box: Box) -> None:
        tabs, rest = cut_top(box, HEIGHT, 20)
        for tab, spot in zip(self.saves, columns(tabs, 2, 16), strict=True):
            label = self.words(f"library.tab.{tab}", count=len(self.saves[tab]))
            show = partial(setattr, self, "tab", tab)
            button(
                ui, f"tab.{tab}", spot, label, show, kind="paper" if tab == self.tab else "quiet"
            )
        if not self.saves[self.tab]:
            ui.text(self.words(f"library.none.{self.tab}"), rest, theme.LARGE, theme.MIST)
        to_actions = partial(setattr, self.focus, "focused", "library.open")
        height = 116 + 50 * (ui.text_scale - 1)
        pages = self.pages_by_tab[self.tab]
        for save, room in pages.rows(
            ui, rest, self.saves[self.tab], height, self._title, to_actions
        ):
            self._draw_row(ui, room, save)

    def _draw_row(self, ui: Canvas, box: Box, save: Listing) -> None:
        picture, rest = cut_left(box, 132, 20)
        if header := _header(save):
            draw_picture(ui, header.game, inset(picture, 3, 5))
            about = self.words.join([player.name for player in header.players])
            if save.occasion and (kind := f"library.occasion.{save.occasion.kind}") in self.words:
                about = f"{self.words(kind)} · {about}"
        else:
            ui.art("common/icons/cross", around(picture.center, 64))
            about = self._why_not(save)
        top, bottom = rows(rest, (5, 4))
        date, title = cut_right(top, 290 * ui.text_scale**0.6, 12)
        left = partial(ui.text, align="left", wrap=False, ellipsis=True)
        left(self._title(save), title, 30, theme.BRASS_LIGHT, bold=True)
        ui.text(self._date(save), date, theme.SMALL, theme.MIST, align="right", wrap=False)
        left(about, bottom, theme.SMALL, theme.FOAM)

    def _draw_details(self, ui: Canvas, box: Box, save: Listing) -> None:
        words, header = self.words, _header(save)
        chores, rest = cut_bottom(box, HEIGHT, 14)
        main, rest = cut_bottom(rest, 92, 16)
        if header and ui.text_scale < 1.5:
            picture, rest = cut_top(rest, rest.h - 146 - 70 * -(-len(header.players) // 2), 10)
            draw_picture(ui, header.game, inset(picture, 3))
        title, rest = cut_top(rest, 72 * ui.text_scale**0.5)
        if header and save.winners and (save.occasion is None or save.occasion.day):
            self._draw_share(ui, title, save)
            title = inset(title, 72, 0)
        ui.text(self._title(save), title, 40, PAPER.text, bold=True, wrap=False, ellipsis=True)
        if header:
            facts, rest = cut_top(rest, 48 * ui.text_scale, 12)
            if self._hides_result(save):
                facts, reveal = columns(facts, 2, 16)
                label, show = words("library.reveal"), partial(self._reveal, save)
                button(ui, "library.reveal", inset(reveal, 0, -4), label, show, icon=_EYE)
            standings = None if self._hides_result(save) else self._standings.of(ui, save)
            told = self._facts(save, header, standings)
            ui.text(told, facts, theme.BODY, theme.WAX, bold=True, ellipsis=True)
            self._draw_seats(ui, rest, save, header, standings)
        else:
            ui.text(self._why_not(save), rest, theme.LARGE, theme.WAX)
        why = "" if header else self._why_not(save)
        if header and save.winners and GAMES[header.game].reviewer:
            spot, main = cut_right(main, (main.w - 28) / 3, 14)
            review = partial(self.app.navigator.review, save.path)
            button(ui, "library.review", spot, words("review.title"), review, icon=_GRAPH)
        label = words("library.watch" if save.winners else "library.resume")
        open_it = partial(opening.watch if save.winners else opening.open_file, self.app, save.path)
        button(ui, "library.open", main, label, open_it, kind="primary", size=36, why_not=why)
        rename, export, delete = columns(chores, 3, 14)
        ask = partial(self._ask_name, save)
        button(ui, "library.rename", rename, words("library.rename"), ask, why_not=why)
        ask = partial(exporting.export, self.app, save.path, self._title(save))
        button(ui, "library.export", export, words("library.export"), ask)
        ask = partial(self._ask_to_delete, save)
        button(ui, "library.delete", delete, words("library.delete"), ask, kind="danger")

    def _draw_share(self, ui: Canvas, row: Box, save: Listing) -> None:
        hidden = self._hides_result(save)
        show = partial(self.app.navigator.share_save, save.path, code_only=hidden)
        label = self.words("share.code" if hidden else "share.button")
        entry = Entry("library.share", label, show, "common/icons/share")
        draw_icons(ui, Box(row.right - 58, row.centery - 33, 58, 58), [entry])

    def _draw_seats(
        self, ui: Canvas, box: Box, save: Listing, header: Header, standings: Standings | None
    ) -> None:
        lines = rows(box, -(-len(header.players) // 2), 6)
        spots = [spot for line in lines for spot in columns(line, 2, 16)]
        scores = (
            standings.seats if standings else dict.fromkeys(range(1, len(header.players) + 1), "")
        )
        for (seat, score), spot in zip(scores.items(), spots, strict=False):
            player = header.players[seat - 1]
            emblem, rest = cut_left(spot, 52, 10)
            ui.art(emblem_art(emblems_of(header.players)[seat - 1]), around(emblem.center, 52))
            room, below = rows(cut_right(rest, 46)[1], (5, 4))
            room = room.union(below) if self._hides_result(save) else room
            ui.text(score, below, theme.SMALL, theme.WAX, align="left", bold=True, wrap=False)
            name = ui.text(
                player.name, room, 26, theme.INK, align="left", wrap=False, ellipsis=True
            )
            won = seat in self._winners(save)
            if won or not player.is_person:
                icon = "trophy" if won else "bot"
                ui.art(f"common/icons/{icon}", around((name.right + 23, room.centery), 32))

    def _hides_result(self, save: Listing) -> bool:
        """So that a friend's game can be watched unspoiled."""
        return bool(save.winners) and save.path not in self._revealed

    def _reveal(self, save: Listing) -> None:
        self._revealed.add(save.path)
        self.focus.focused = "library.open"

    def _winners(self, save: Listing) -> tuple[int, ...]:
        """A challenge is called only to close its save, which gives the game to nobody."""
        closed = save.is_called and is_challenge(save.occasion)
        return () if closed or self._hides_result(save) else save.winners

    def _title(self, save: Listing) -> str:
        header = _header(save)
        return header.title or self.words(f"game.{header.game}") if header else save.path.stem

    def _date(self, save: Listing) -> str:
        when = datetime.fromtimestamp(max(save.played, 86_400))  # Windows has no dates before 1970.
        day = {"year": when.year, "month": when.month, "day": when.day}
        return self.words("library.date", **day, time=f"{when:%H:%M}")

    def _facts(self, save: Listing, header: Header, standings: Standings | None) -> str:
        facts = [standings.progress] if standings and not save.winners else []
        facts.append(self.words("library.moves", count=save.moves))
        if winners := [header.players[seat - 1].name for seat in self._winners(save)]:
            facts.append(self.words("library.won", names=self.words.join(winners)))
        return " · ".join(facts)

    def _why_not(self, save: Listing) -> str:
        return (
            notices.kind_of(save.problem, self.words)
            if save.problem
            else self.words("problem.newer")
        )

    def _ask_name(self, save: Listing) -> None:
        def rename(title: str) -> None:
            self._attempt(lambda: notices.tell_damage(self.app, rename_save(save.path, title)))

        heading, present = self.words("library.name_it"), self._title(save)[:LONGEST_TITLE]
        self.app.push(NamingScene(self.app, heading, present, rename, limit=LONGEST_TITLE))

    def _ask_to_delete(self, save: Listing) -> None:
        words = self.words
        is_first_try = save.header and save.header.counted and not save.winners
        is_daily = is_first_try and save.occasion and save.occasion.day
        text = words("daily.delete" if is_daily else "library.delete_text", title=self._title(save))
        delete = partial(self._attempt, lambda: save.path.unlink(missing_ok=True))
        confirm(self.app, words("library.delete_ask"), text, words("library.delete"), delete)

    def _attempt(self, change: Callable[[], object]) -> None:
        try:
            change()
        except OSError as error:
            tell_failure(self.app, error)
        except FileError as error:
            notices.tell_refusal(self.app, error)
        self._read()


def _header(save: Listing) -> Header | None:
    """None for a save that cannot be opened, such as one of a game that this version lacks."""
    header = save.header
    game = GAMES.get(header.game) if header else None
    return header if header and game and len(header.players) in game.table_sizes else None
