"""Who sits where, and by which rules."""

from functools import partial

from game.boat.cards import BoatCards
from game.bots.bot import LEVELS
from game.engine.errors import SaltdeckError
from game.engine.presets import translate
from game.engine.seats import Seat
from game.files.players import Player
from game.table import sittings
from scenes import routes
from scenes.menu.draft import Draft
from scenes.menu.naming import NamingScene
from scenes.menu.options import OptionsScene
from scenes.menu.pads import PadsMenu, pads_in_use
from scenes.menu.page import Page, draw_picture
from scenes.stage import look
from scenes.stage.app import App
from scenes.stage.brush import art_path
from scenes.stage.canvas import Canvas
from scenes.stage.layout import Box, around, columns, cut_bottom, cut_left, cut_top, inset, stacked
from scenes.widgets.buttons import HEIGHT, button, choice, stepper, toggle
from scenes.widgets.dialog import Dialog

# Rough guesses, for a rough estimate of a game's length.
SECONDS_A_TURN = {"person": 15, "bot": 3}


class SetupScene(Page):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.draft = Draft(game, app.settings.tables.get(game))
        app.inputs.claims.clear()

    def heading(self) -> str:
        return self.words(f"game.{self.draft.game.id}")

    def body(self, ui: Canvas, box: Box) -> None:
        seats, rules = columns(box, (11, 8), 32)
        ui.panel(seats)
        ui.panel(rules)
        self._draw_seats(ui, inset(seats, 36))
        self._draw_rules(ui, inset(rules, 36))

    def _draw_seats(self, ui: Canvas, box: Box) -> None:
        draft, words = self.draft, self.words
        head, rest = cut_top(box, HEIGHT, 24)
        count = words("setup.seats", count=len(draft.seats))
        if len(draft.game.table_sizes) > 1:
            stepper(ui, "setup.count", head, count, draft.resize, label=words("setup.table"))
        else:
            ui.text(words("setup.fixed_table", seats=count), head, look.BODY, look.MIST)
        foot, rest = cut_bottom(rest, HEIGHT, 24)
        spots = stacked(rest, len(draft.seats), 96, 16)
        for seat, (player, spot) in enumerate(zip(draft.players(words), spots, strict=True), 1):
            self._draw_seat(ui, spot, seat, player)
        if pads_in_use(self.app) and len(draft.people) > 1:
            foot, pads = columns(foot, (3, 1), 16)
            button(ui, "setup.pads", pads, words("pads.title"), self._claim_pads)
        change = partial(setattr, draft.choice, "draw_lots")
        toggle(ui, "setup.lots", foot, draft.choice.draw_lots, change, label=words("setup.lots"))

    def _draw_seat(self, ui: Canvas, box: Box, seat: Seat, player: Player) -> None:
        emblem, rest = cut_left(box, 80, 16)
        ui.art(f"common/emblem{seat}", around(emblem.center, 80))
        name, kind = columns(rest, (3, 2), 16)
        if player.is_person:
            button(
                ui,
                f"seat.{seat}.name",
                name,
                player.name,
                partial(self._rename, seat),
                kind="paper",
                icon="common/icons/person",
                size=look.LARGE,
                tooltip=self.words("setup.rename"),
                ellipsis=True,
            )
        else:
            self._draw_bot(ui, name, player)
        kinds = {level: self.words(f"setup.kind.{level or 'person'}") for level in (None, *LEVELS)}
        change = partial(setattr, self.draft.seats[seat], "bot")
        choice(ui, f"seat.{seat}.kind", kind, kinds, player.level, change, sideways=False)

    def _draw_bot(self, ui: Canvas, box: Box, bot: Player) -> None:
        game = self.draft.game.id
        face, room = cut_left(box, 84, 12)
        portrait = f"{game}/bots/{bot.character}"
        if art_path(portrait).exists():
            ui.art(portrait, face)
        else:
            ui.art("common/icons/bot", around(face.center, 56))
        name, about = cut_top(room, 40) if ui.text_scale == 1 else (room, None)
        ui.text(bot.name, name, look.LARGE, look.FOAM, align="left", bold=True, ellipsis=True)
        if about is not None:
            said = self.words(f"bot.{game}.{bot.character}.about")
            ui.text(said, about, look.SMALL, look.MIST, align="left", valign="top", ellipsis=True)

    def _draw_rules(self, ui: Canvas, box: Box) -> None:
        draft, words, language = self.draft, self.words, self.words.language
        start, rest = cut_bottom(box, 96, 20)
        options, rest = cut_bottom(rest, HEIGHT, 14)
        role, rest = cut_bottom(rest, HEIGHT, 14) if draft.offers_role else (None, rest)
        about, rest = cut_bottom(rest, 150 * ui.text_scale**0.7, 14)
        preset, picture = cut_bottom(rest, HEIGHT, 20)
        draw_picture(ui, draft.game.id, inset(picture, 3))
        names = {key: translate(p.name, language) for key, p in draft.cards.presets.items()}
        label = words("setup.preset")
        choice(
            ui, "setup.preset", preset, names, draft.choice.preset, draft.choose_preset, label=label
        )
        about_text = f"{translate(draft.preset.text, language)}\n{self._length()}".strip()
        ui.text(about_text, inset(about, 8, 0), 24, look.FOAM, ellipsis=True)
        if role is not None:
            self._draw_role(ui, role)
        more = words("setup.options_changed" if draft.choice.options else "setup.options")
        show = partial(self.app.push, OptionsScene(self.app, draft))
        button(ui, "setup.options", options, more, show, icon="common/icons/gear")
        go = words("setup.start")
        button(ui, "setup.start", start, go, self._start, kind="primary", size=40, default=True)

    def _draw_role(self, ui: Canvas, box: Box) -> None:
        cards = self.draft.cards
        assert isinstance(cards, BoatCards)
        roles: dict[str | None, str] = {None: self.words("setup.any_role")}
        for card in cards.cards:
            if card.kind == "identity":
                roles[card.id] = translate(card.name, self.words.language)
        change = partial(setattr, self.draft, "role")
        choice(
            ui, "setup.role", box, roles, self.draft.role, change, label=self.words("setup.role")
        )

    def _length(self) -> str:
        draft = self.draft
        turns = draft.preset.turns_each.get(len(draft.seats))
        if turns is None or draft.choice.options:
            return ""
        a_round = sum(SECONDS_A_TURN["bot" if s.bot else "person"] for s in draft.choice.seats)
        return self.words(
            "setup.length", turns=turns, minutes=5 * max(1, round(turns * a_round / 300))
        )

    def _rename(self, seat: Seat) -> None:
        names = [player.name for player in self.draft.players(self.words)]
        name = names.pop(seat - 1)
        stock = [self.words(f"setup.person.{number}") for number in range(1, 7)]
        accept = partial(setattr, self.draft.seats[seat], "name")
        title = self.words("setup.name_seat", seat=seat)
        self.app.push(NamingScene(self.app, title, name, accept, taken=names, suggestions=stock))

    def _claim_pads(self) -> None:
        players = self.draft.players(self.words)
        self.app.push(PadsMenu(self.app, {s: players[s - 1].name for s in self.draft.people}))

    def _start(self) -> None:
        app, draft = self.app, self.draft
        listed = draft.players(self.words)
        seated = sittings.draw_lots(listed) if draft.choice.draw_lots else listed
        role = sittings.solo_role(seated, draft.role) if draft.offers_role and draft.role else None
        try:
            table = sittings.new_table(draft.rules(), seated, app.thinker, setup=role)
        except SaltdeckError as error:
            app.push(Dialog(app, self.words("setup.cannot_start"), str(error)))
            return
        app.inputs.claims = {
            pad: seated.index(listed[seat - 1]) + 1
            for pad, seat in app.inputs.claims.items()
            if seat in draft.people
        }
        app.change_settings(tables=app.settings.tables | {draft.game.id: draft.choice})
        routes.sit_down(app, table)
