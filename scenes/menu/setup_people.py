"""The profiles behind the names at set-up. Nobody signs in: a name is all that is asked."""

from contextlib import suppress

from msgspec.structs import replace

from game.engine.seats import Seat
from game.files import profiles
from game.files.players import EMBLEMS, LONGEST_NAME, Player
from game.files.records import Rivalry, records_of
from game.files.remembered_tables import with_changed, with_playing_alone
from game.files.results import read_results
from game.files.stock_names import default_name, default_seat, person_key
from scenes.menu.table_draft import TableDraft
from scenes.stage.app.app import App
from scenes.widgets.naming import NamingScene


class SetupPeople:
    def __init__(self, app: App) -> None:
        self._app, self._language = app, app.words.language
        known = profiles.list_profiles(self._language)
        self._known = {person_key(profile.name): profile for profile in known}
        self.alone = profiles.current_profile(self._language) if known else None
        self.is_any_damaged = any(profiles.trouble_with(each.id) == "damaged" for each in known)

    def draft(self, game: str) -> TableDraft:
        """The last table, where whoever had chosen no emblem has their profile's."""
        draft = TableDraft(game, self._app.settings.tables.get(game), self.alone)
        for seat in [seat for seat in draft.people if not draft.seats[seat].emblem]:
            name = draft.players(self._app.words)[seat - 1].name
            draft.seat_person(seat, draft.seats[seat].name, self._known.get(person_key(name)))
        return draft

    def choose_kind(self, draft: TableDraft, seat: Seat, level: str | None) -> None:
        """A person's seat with no name goes to whoever has played most and is not yet seated."""
        sitter = draft.seats[seat]
        sitter.bot = level
        if level or sitter.name:
            return
        seated = {person_key(player.name) for player in draft.players(self._app.words)}
        for key, known in self._known.items():
            is_stock = default_seat(known.name)
            if key not in seated and not is_stock and len(known.name) <= LONGEST_NAME:
                draft.seat_person(seat, known.name, known)
                return

    def ask_name(self, draft: TableDraft, seat: Seat) -> None:
        """Those who have played most are one press away."""
        app = self._app
        names = [player.name for player in draft.players(app.words)]
        name = names.pop(seat - 1)
        stock = (default_name(number, self._language) for number in EMBLEMS)
        offered = {key: each.name for key, each in self._known.items()}
        offered |= {person_key(each): each for each in stock}
        picks = [each for each in offered.values() if len(each) <= LONGEST_NAME]

        def accept(name: str) -> None:
            draft.seat_person(seat, name, self._known.get(person_key(name)))

        title = app.words("setup.name_seat", seat=seat)
        app.push(NamingScene(app, title, name, accept, taken=names, suggestions=picks))

    def rivalries(self, draft: TableDraft) -> dict[str, Rivalry]:
        """By character, for someone who plays alone."""
        people = [player for player in self.players(draft) if player.is_person]
        if len(people) != 1:
            return {}
        return records_of(read_results(), people[0].profile)[draft.game.id].rivals

    def players(self, draft: TableDraft) -> list[Player]:
        return [
            replace(player, profile=profiles.profile_named(player.name).id)
            if player.is_person
            else player
            for player in draft.players(self._app.words)
        ]

    def remember(self, draft: TableDraft, players: list[Player]) -> None:
        """Keep the table, a profile for each name that was typed, and who plays alone."""
        tables = self._app.settings.tables
        for seat in draft.people:
            player = players[seat - 1]
            new = profiles.Profile(player.profile, player.name, player.emblem)
            profile = self._known.get(person_key(player.name), new)
            with suppress(OSError):  # The table says so if nothing can be saved.
                if seat in draft.chose_emblem:
                    profile = replace(profile, emblem=player.emblem)
                    tables = with_changed(tables, profile, profile)
                    profiles.change_profile(profile, emblem=player.emblem)
                if len(draft.people) == 1:
                    tables = with_playing_alone(tables, profile)
                    profiles.set_current(profile)
                elif draft.seats[seat].name:
                    profiles.keep_profile(profile)
        self._app.change_settings(tables=tables | {draft.game.id: draft.for_next_time()})
