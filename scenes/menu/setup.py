"""Who sits where, and by which rules."""

from functools import partial
from typing import get_args

from game.engine.errors import SaltdeckError
from game.engine.seats import Seat
from game.files.pace import read_paces
from game.files.players import LEVELS, Player
from game.files.settings import HandOff
from game.reading.card_format import Cards
from game.table import starting
from game.table.table import Table
from game.words.phrases import translated
from game.words.rulebook import Topic
from scenes.menu.characters import CharactersScene
from scenes.menu.game_length import game_length
from scenes.menu.options import OptionsScene
from scenes.menu.settings import TALK_SECONDS
from scenes.menu.setup_narrator import NarratorRow
from scenes.menu.setup_people import SetupPeople
from scenes.menu.setup_rules import draw_rules
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import emblem_art
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, columns, cut_bottom, cut_left, cut_top, inset, stacked
from scenes.stage.motion import PACE
from scenes.widgets.buttons import HEIGHT, button, button_face, choice, stepper, toggle
from scenes.widgets.dialog import Dialog
from scenes.widgets.emblem_menu import EmblemMenu
from scenes.widgets.pads import PadsMenu, pads_in_use
from scenes.widgets.page import Page
from scenes.widgets.portraits import draw_portrait

PHONES = "phones"


class SetupScene(Page):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._people = SetupPeople(app)
        self.draft = self._people.draft(game)
        self._narrator = NarratorRow(app) if self.draft.game.has_narrator else None
        self._paces = read_paces()
        app.inputs.claims.clear()

    def on_show(self) -> None:
        if self._people.is_any_damaged:
            self._people.is_any_damaged = False
            self.app.toast(self.words("people.unreadable.at_setup"))

    def update(self, dt: float) -> None:
        self.emblems = self.draft.emblems  # for the screens that open over this one
        if self._narrator is not None:
            self._narrator.update()

    def heading(self) -> str:
        return self.words(f"game.{self.draft.game.id}")

    def rules_page(self) -> tuple[Topic, Cards]:
        return self.draft.game.rulebook.topics[0], self.draft.cards

    def body(self, ui: Canvas, box: Box) -> None:
        self._draw_primer(ui, Box(box.right - 400, box.y - 104, 400, HEIGHT))
        seats, rules = columns(box, (11, 8), 32)
        ui.panel(seats)
        ui.panel(rules)
        self._draw_seats(ui, inset(seats, 36))
        start, rules = cut_bottom(inset(rules, 36), 96, 20)
        self._draw_rules(ui, rules)
        pack = self.draft.pack
        broken = self.words("packs.see_problems") if pack and pack.cards is None else ""
        go = self.words("setup.start")
        button(
            ui,
            "setup.start",
            start,
            go,
            self._start,
            kind="primary",
            size=40,
            why_not=broken,
            default=True,
        )

    def _draw_rules(self, ui: Canvas, box: Box) -> None:
        app, draft = self.app, self.draft
        length = game_length(draft, self.words, self._paces, PACE[app.settings.speed])
        draw_rules(ui, box, draft, length, lambda: app.push(OptionsScene(app, draft)))

    def _draw_primer(self, ui: Canvas, box: Box) -> None:
        """For a host who has the whole couch to teach."""
        navigator, game, icon = self.app.navigator, self.draft.game, "common/icons/rules"
        label = self.words("rulebook.briefing" if game.rulebook.briefing else "rulebook.title")
        show = (
            partial(navigator.briefing, game.id) if game.rulebook.briefing else navigator.rulebook
        )
        button(ui, "setup.primer", box, label, show, icon=icon)

    def _draw_seats(self, ui: Canvas, box: Box) -> None:
        draft, words = self.draft, self.words
        head, rest = cut_top(box, HEIGHT, 24)
        if self._narrator is not None:
            head, narrator = columns(head, 2, 16)
            self._narrator.draw(ui, narrator)
        self._draw_count(ui, head, words("setup.seats", count=len(draft.seats)))
        foot, rest = cut_bottom(rest, HEIGHT, 12)
        secrets, rest = cut_bottom(rest, HEIGHT, 14)
        self._draw_secrets(ui, secrets)
        if draft.game.has_speeches and len(draft.people) > 1:
            timer, rest = cut_bottom(rest, HEIGHT, 12)
            self._draw_timer(ui, timer)
        spots = stacked(rest, len(draft.seats), 96, 16)
        for seat, (player, spot) in enumerate(zip(draft.players(words), spots, strict=True), 1):
            self._draw_seat(ui, spot, seat, player)
        if pads_in_use(self.app) and len(draft.people) > 1:
            foot, pads = columns(foot, (3, 1), 16)
            button(ui, "setup.pads", pads, words("pads.title"), self._claim_pads)
        self._draw_lots(ui, foot)

    def _draw_count(self, ui: Canvas, box: Box, count: str) -> None:
        draft, words = self.draft, self.words
        if len(draft.game.table_sizes) > 1:
            stepper(ui, "setup.count", box, count, draft.resize, label=words("setup.table"))
        else:
            ui.text(words("setup.fixed_table", seats=count), box, theme.SMALL, theme.MIST)

    def _draw_lots(self, ui: Canvas, box: Box) -> None:
        chosen = self.draft.choice
        change = partial(setattr, chosen, "draw_lots")
        toggle(ui, "setup.lots", box, chosen.draw_lots, change, label=self.words("setup.lots"))

    def _draw_secrets(self, ui: Canvas, box: Box) -> None:
        words, draft = self.words, self.draft
        ways = {way: words(f"settings.hand_off.{way}") for way in get_args(HandOff)}
        if draft.game.phone is not None:
            ways[PHONES] = words("phones.title")
        way = PHONES if draft.uses_phones else self.app.settings.hand_off
        tip = words("phones.secrets_help" if draft.uses_phones else "settings.help.hand_off")
        label = words("phones.secrets")
        choice(ui, "setup.secrets", box, ways, way, self._keep_secrets, label=label, tooltip=tip)

    def _draw_timer(self, ui: Canvas, box: Box) -> None:
        words, seconds = self.words, self.app.settings.talk_seconds
        times = {
            each: words("settings.seconds", count=each) if each else words("menu.switch_off")
            for each in sorted({0, seconds, *TALK_SECONDS})
        }
        label, tip = words("settings.label.talk_seconds"), words("settings.help.talk_seconds")
        choice(ui, "setup.timer", box, times, seconds, self._time_talk, label=label, tooltip=tip)

    def _time_talk(self, seconds: int) -> None:
        self.app.change_settings(talk_seconds=seconds)

    def _keep_secrets(self, way: str) -> None:
        self.draft.choice.phones = way == PHONES
        if way != PHONES:
            self.app.change_settings(hand_off=way)

    def _draw_seat(self, ui: Canvas, box: Box, seat: Seat, player: Player) -> None:
        emblem, rest = cut_left(box, 96, 12)
        self._draw_emblem(ui, emblem, seat, player)
        name, kind = columns(rest, (2, 1), 16)
        if player.is_person:
            button(
                ui,
                f"seat.{seat}.name",
                name,
                player.name,
                partial(self._people.ask_name, self.draft, seat),
                kind="paper",
                icon="common/icons/person",
                size=theme.LARGE,
                tooltip=self.words("setup.rename"),
                ellipsis=True,
            )
        else:
            self._draw_bot(ui, name, seat, player)
        kinds = {level: self.words(f"setup.kind.{level or 'person'}") for level in (None, *LEVELS)}
        change = partial(self._people.choose_kind, self.draft, seat)
        choice(ui, f"seat.{seat}.kind", kind, kinds, player.level, change, sideways=False)

    def _draw_emblem(self, ui: Canvas, box: Box, seat: Seat, player: Player) -> None:
        worn = self.words(f"emblem.name.{player.emblem}")
        label = self.words("emblem.of", name=player.name, emblem=worn)
        choose, tip = partial(self._choose_emblem, seat), self.words("emblem.choose")
        button_face(
            ui, Control(f"seat.{seat}.emblem", box, choose, tooltip=tip, label=label), "quiet"
        )
        ui.art(emblem_art(player.emblem), inset(box, 8))

    def _choose_emblem(self, seat: Seat) -> None:
        draft = self.draft
        wearers = {player.emblem: player.name for player in draft.players(self.words)}
        wear = partial(draft.choose_emblem, seat)
        self.app.push(EmblemMenu(self.app, draft.emblems[seat - 1], wearers, wear))

    def _draw_bot(self, ui: Canvas, box: Box, seat: Seat, bot: Player) -> None:
        game = self.draft.game.id
        said = self.words(f"bot.{game}.{bot.character}.about")
        face, room = cut_left(inset(box, 8, 4), 84, 12)
        name, about = cut_top(room, 40) if ui.text_scale == 1 else (room, None)
        label, tip = f"{bot.name} · {said}", self.words("characters.choose")
        if about is None or ui.measure(said, theme.FLOOR, about.w)[1] > about.h + 1:
            label, tip = bot.name, f"{said}\n{tip}"
        choose = partial(self._choose_character, seat)
        control = Control(f"seat.{seat}.character", box, choose, tooltip=tip, label=label)
        button_face(ui, control, "quiet")
        draw_portrait(ui, face, game, bot.character)
        ui.text(bot.name, name, theme.LARGE, theme.FOAM, align="left", bold=True, ellipsis=True)
        if about is not None:
            ui.text(said, about, theme.SMALL, theme.MIST, align="left", valign="top", ellipsis=True)

    def _choose_character(self, seat: Seat) -> None:
        self.app.push(
            CharactersScene(self.app, self.draft, seat, self._people.rivalries(self.draft))
        )

    def _claim_pads(self) -> None:
        players = self.draft.players(self.words)
        self.app.push(PadsMenu(self.app, {s: players[s - 1].name for s in self.draft.people}))

    def _start(self) -> None:
        app, draft = self.app, self.draft
        listed = self._people.players(draft)
        seated = starting.draw_lots(listed) if draft.choice.draw_lots else listed
        try:
            table = self._deal(seated)
        except SaltdeckError as error:
            why = self.words("setup.cannot_deal", cause=translated(error.cause, self.words))
            app.push(Dialog(app, self.words("setup.cannot_start"), why))
            return
        claims = {
            pad: seated.index(listed[seat - 1]) + 1
            for pad, seat in app.inputs.claims.items()
            if seat in draft.people
        }
        self._remember(listed)
        if draft.uses_phones:
            app.navigator.gather_phones(table, claims)
        else:
            app.navigator.sit_down(table, claims)

    def _deal(self, seated: list[Player]) -> Table:
        role = self.draft.setup_for(seated)
        return starting.new_table(self.draft.rules(), seated, self.app.thinker, setup=role)

    def _remember(self, players: list[Player]) -> None:
        self._people.remember(self.draft, players)
