"""Set-up for a friend's deal: anyone may sit anywhere, but the cards and the rules are fixed."""

from game.engine.rules import AnyRules
from game.files.games import built_in_cards, cards_of, make_rules
from game.files.players import Player
from game.files.profiles import Profile
from game.files.remembered_tables import seat_profile
from game.files.settings import SeatChoice
from game.files.sharing.deal import Deal
from game.reading.card_format import Cards
from game.table import starting
from game.table.table import Table
from scenes.menu.setup import SetupScene
from scenes.menu.table_draft import TableDraft
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, cut_bottom, cut_top, inset
from scenes.widgets.page import draw_picture


class _FixedDraft(TableDraft):
    def __init__(self, deal: Deal, alone: Profile | None) -> None:
        super().__init__(deal.rules.game, None)
        self._rules = deal.rules
        self.choice.draw_lots = False
        self.choice.seats = [SeatChoice(bot=s.level, character=s.character) for s in deal.seats]
        self._chose_character = {seat for seat, sitter in self.seats.items() if sitter.character}
        if not self.people:  # a game among bots, from the command line
            self.seats[1].bot = None
        if alone and len(self.people) == 1:
            seat_profile(self.people[0], self.seats[self.people[0]], alone)

    @property
    def cards(self) -> Cards:
        return cards_of(self._rules)

    def rules(self) -> AnyRules:
        return self._rules


class CodedSetup(SetupScene):
    def __init__(self, app: App, deal: Deal) -> None:
        super().__init__(app, deal.rules.game)
        self.draft = _FixedDraft(deal, self._people.alone)
        self._fixed = deal
        rules = deal.rules
        self._preset = next(
            (
                preset
                for id, preset in built_in_cards(rules.game).presets.items()
                if make_rules(rules.game, rules.players, id).options == rules.options
            ),
            None,
        )

    def _draw_count(self, ui: Canvas, box: Box, count: str) -> None:
        ui.text(count, box, theme.BODY, theme.MIST)

    def _draw_lots(self, ui: Canvas, box: Box) -> None:
        ui.text(self.words("code.seats"), box, theme.SMALL, theme.MIST)

    def _draw_rules(self, ui: Canvas, box: Box) -> None:
        words = self.words
        about, picture = cut_bottom(box, 260 + 250 * (ui.text_scale - 1), 20)
        draw_picture(ui, self.draft.game.id, inset(picture, 3))
        head, text = cut_top(about, 72, 8)
        ui.text(words("code.friends_deal"), head, theme.HEADING, theme.BRASS_LIGHT, bold=True)
        rules = words.printed(self._preset.name) if self._preset else words("code.own_options")
        ui.text(
            words("code.about", rules=rules), inset(text, 8), theme.BODY, theme.FOAM, valign="top"
        )

    def _deal(self, seated: list[Player]) -> Table:
        """It is not counted, since whoever has the code may know the cards."""
        deal, thinker = self._fixed, self.app.thinker
        return starting.new_table(
            deal.rules, seated, thinker, seed=deal.seed, setup=deal.setup, counted=False
        )

    def _remember(self, players: list[Player]) -> None:
        """The usual table stays as it was."""
