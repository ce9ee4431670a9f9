"""A person's page: who they are, their rivals, their achievements and their wins."""

from collections.abc import Callable
from functools import partial

from game.files import profiles
from game.files.players import LONGEST_NAME
from game.files.profiles import Profile
from game.files.remembered_tables import with_changed, with_playing_alone
from scenes.people.achievements_tab import draw_achievements
from scenes.people.career import read_career
from scenes.people.people_chooser import PeopleChooser
from scenes.people.rivals_tab import draw_rivals
from scenes.people.troubles import find_troubles
from scenes.people.wins_tab import draw_wins
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import emblem_art
from scenes.stage.draw.shapes import PAPER
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, columns, cut_bottom, cut_left, cut_top, inset, stacked
from scenes.widgets.buttons import HEIGHT, button
from scenes.widgets.dialog import Dialog, confirm, tell_failure
from scenes.widgets.emblem_menu import EmblemMenu
from scenes.widgets.naming import NamingScene
from scenes.widgets.page import Page, corner

TABS = {"rivals": draw_rivals, "achievements": draw_achievements, "wins": draw_wins}


class ProfileScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tab = "rivals"
        self._show(None)

    def heading(self) -> str:
        return self.words("people.title")

    def draw(self, ui: Canvas) -> None:
        super().draw(ui)
        label, icon = self.words("people.everyone"), "common/icons/person"
        button(ui, "profile.people", corner(ui), label, self._choose_person, icon=icon)

    def body(self, ui: Canvas, box: Box) -> None:
        card, rest = cut_left(box, 440, 28)
        tabs, page = cut_top(rest, HEIGHT, 16)
        for tab, spot in zip(TABS, columns(tabs, len(TABS), 16), strict=True):
            label, show = self.words(f"people.tab.{tab}"), partial(setattr, self, "tab", tab)
            button(
                ui, f"tab.{tab}", spot, label, show, kind="paper" if tab == self.tab else "plain"
            )
        ui.panel(card, PAPER)
        self._draw_card(ui, inset(card, 32))
        TABS[self.tab](ui, page, self.career)

    def _draw_card(self, ui: Canvas, box: Box) -> None:
        words, profile = self.words, self.career.profile
        foot, rest = cut_bottom(box, HEIGHT, 12)
        alone, rest = cut_bottom(rest, HEIGHT, 12)
        if self._troubles.count:
            spot, rest = cut_bottom(rest, HEIGHT, 8)
            label = words("people.unreadable.button", count=self._troubles.count)
            button(ui, "profile.troubles", spot, label, self._explain_troubles, size=theme.SMALL)
        locked = words("problem.newer") if profile.id in self._troubles.newer else ""
        picture, rest = cut_top(rest, 200 - 70 * (ui.text_scale - 1), 4)
        picture = around(picture.center, picture.h)
        worn, tip = words(f"emblem.name.{profile.emblem}"), words("emblem.choose")
        label = words("emblem.of", name=profile.name, emblem=worn)
        control = partial(Control, tooltip=tip, why_not=locked, radius=100, label=label)
        ui.control(control("profile.emblem", picture, self._choose_emblem))
        ui.art(emblem_art(profile.emblem), picture)
        name, rest = cut_top(rest, 84, 8)
        ui.text(profile.name, name, 42, PAPER.text, bold=True, wrap=False, ellipsis=True)
        ui.line([name.bottomleft, name.bottomright], theme.PARCHMENT_SHADE, 3)
        totals = self._totals()
        for (art, text), spot in zip(totals, stacked(rest, len(totals), 96, 4), strict=True):
            icon, room = cut_left(spot, 52, 14)
            ui.art(art, around(icon.center, 52))
            ui.text(text, room, theme.BODY, PAPER.text, align="left", bold=True)
        if self._is_current:
            ui.text(words("people.plays_alone"), alone, theme.SMALL, PAPER.quiet)
        else:
            label, tip = words("people.play_as"), words("people.play_as_help")
            choose = partial(self._play_as, profile)
            button(ui, "profile.play_as", alone, label, choose, kind="primary", tooltip=tip)
        rename, delete = columns(foot, 2, 12)
        button(
            ui, "profile.rename", rename, words("library.rename"), self._ask_name, why_not=locked
        )
        label, ask = words("library.delete"), self._ask_to_delete
        button(ui, "profile.delete", delete, label, ask, kind="danger", why_not=locked)

    def _totals(self) -> list[tuple[str, str]]:
        words, career = self.words, self.career
        totals = [record.total for record in career.records.values()]
        won, played = sum(each.won for each in totals), sum(each.played for each in totals)
        earned, possible = sum(a.is_earned for a in career.achievements), len(career.achievements)
        wins = words(
            "statistics.total" if played else "statistics.unplayed", won=won, played=played
        )
        key = "people.streak" if career.best_streak else "daily.no_streak"
        streak = words(key, count=career.streak, best=career.best_streak)
        return [
            ("common/icons/trophy", wins),
            ("common/icons/star", words("people.stars", won=career.stars, all=career.all_stars)),
            ("common/medals/any", words("people.medals", won=earned, all=possible)),
            ("common/icons/sun", streak),
        ]

    def _show(self, profile: Profile | None) -> None:
        current = profiles.current_profile(self.words.language)
        self.career = read_career(profile or current)
        self._is_current = self.career.profile.id == current.id
        self._troubles = find_troubles(self.words.language)

    def _explain_troubles(self) -> None:
        title = self.words("people.unreadable.title")
        self.app.push(Dialog(self.app, title, self._troubles.explained(self.words)))

    def _choose_person(self) -> None:
        everyone, shown = profiles.list_profiles(self.words.language), self.career.profile
        self.app.push(PeopleChooser(self.app, everyone, shown, self._show, self._ask_newcomer))

    def _choose_emblem(self) -> None:
        def wear(emblem: int) -> None:
            self._change(emblem=emblem)

        profile = self.career.profile
        self.app.push(EmblemMenu(self.app, profile.emblem, {profile.emblem: profile.name}, wear))

    def _ask_newcomer(self) -> None:
        def add(name: str) -> None:
            self._play_as(profiles.profile_named(name, self.words.language))

        self.app.push(NamingScene(self.app, self.words("people.add"), "", add))

    def _ask_name(self) -> None:
        profile = self.career.profile
        everyone = profiles.list_profiles(self.words.language)
        taken = [each.name for each in everyone if each.id != profile.id]

        def rename(name: str) -> None:
            self._change(name=name)

        title, name = self.words("people.rename"), profile.name[:LONGEST_NAME]
        self.app.push(NamingScene(self.app, title, name, rename, taken=taken))

    def _ask_to_delete(self) -> None:
        words, name = self.words, self.career.profile.name
        title, text = words("people.delete_ask", name=name), words("people.delete_text")
        confirm(self.app, title, text, words("library.delete"), self._delete)

    def _change(self, **changes: str | int) -> None:
        if self._attempt(partial(profiles.change_profile, self.career.profile, **changes)):
            self._follow_change()

    def _delete(self) -> None:
        if self._attempt(partial(profiles.delete_profile, self.career.profile.id)):
            self._follow_change()

    def _follow_change(self) -> None:
        old = self.career.profile
        new = profiles.find_profile(old.id, self.words.language)
        self.app.change_settings(tables=with_changed(self.app.settings.tables, old, new))
        self._show(new)

    def _play_as(self, profile: Profile) -> None:
        if self._attempt(partial(profiles.set_current, profile)):
            self.app.change_settings(tables=with_playing_alone(self.app.settings.tables, profile))
            self._show(profile)

    def _attempt(self, write: Callable[[], None]) -> bool:
        try:
            write()
        except OSError as error:
            tell_failure(self.app, error)
            return False
        return True
