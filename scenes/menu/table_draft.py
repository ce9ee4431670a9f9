"""A table that is being set up."""

import random
from copy import deepcopy
from typing import Any

from game.engine.errors import SaltdeckError
from game.engine.presets import Preset, first_listed
from game.engine.rules import AnyRules
from game.engine.seats import Seat
from game.files.games import GAMES, built_in_cards, make_rules
from game.files.packs.loading import Pack, find_packs
from game.files.players import LEVELS, LONGEST_NAME, Player, share_emblems
from game.files.profiles import Profile
from game.files.remembered_tables import seat_profile
from game.files.settings import SeatChoice, TableChoice
from game.files.stock_names import person_key
from game.reading.card_format import Cards
from game.words.catalogue import Catalogue
from scenes.stage.draw.text import drawable

USUAL_SEATS = 4
USUAL_BOT = "normal"


class TableDraft:
    def __init__(
        self, game: str, remembered: TableChoice | None, alone: Profile | None = None
    ) -> None:
        """Where no table is remembered, the first seat is for whoever plays `alone`."""
        self._alone = alone
        self.game = GAMES[game]
        self.packs = {pack.id: pack for pack in find_packs(game)}
        self.role: str | None = None
        self._kept = ("book", remembered.preset) if remembered else ("book",)
        self.choice = self._usual()
        if remembered is not None:
            self.choice = deepcopy(remembered)
            self.choose_pack(remembered.pack if remembered.pack in self.packs else None)
            if not self._is_sound():
                self.choice = self._usual()
        self.chose_emblem: set[Seat] = set()
        self._chose_character = {seat for seat, sitter in self.seats.items() if sitter.character}

    @property
    def seats(self) -> dict[Seat, SeatChoice]:
        return dict(enumerate(self.choice.seats, 1))

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, sitter in self.seats.items() if sitter.bot is None]

    @property
    def cast(self) -> dict[Seat, str]:
        """Each bot's character: the one chosen for it, or else the next that nobody plays."""
        characters = self._rivals
        bots = {seat: sitter for seat, sitter in self.seats.items() if sitter.bot}
        cast: dict[Seat, str] = {}
        for seat, sitter in bots.items():
            if sitter.character in characters and sitter.character not in cast.values():
                cast[seat] = sitter.character
        for seat in bots:
            first = (seat - 1 - (seat > min(self.people, default=0))) % len(characters)
            in_turn = characters[first:] + characters[:first]
            cast.setdefault(seat, next((c for c in in_turn if c not in cast.values()), in_turn[0]))
        return cast

    @property
    def emblems(self) -> tuple[int, ...]:
        return share_emblems(sitter.emblem for sitter in self.choice.seats)

    @property
    def pack(self) -> Pack | None:
        return self.packs.get(self.choice.pack or "")

    @property
    def cards(self) -> Cards:
        """The standard cards stand in for a broken pack, which cannot be started."""
        return (self.pack and self.pack.cards) or built_in_cards(self.game.id)

    @property
    def preset(self) -> Preset:
        return self.cards.presets[self.choice.preset]

    @property
    def presets(self) -> dict[str, Preset]:
        """Those on offer. An unlisted one is there only for a table that last played it."""
        presets = self.cards.presets.items()
        return {id: preset for id, preset in presets if preset.listed or id in self._kept}

    @property
    def options(self) -> dict[str, Any]:
        return self.preset.options_for(len(self.seats)) | self.choice.options

    @property
    def offers_role(self) -> bool:
        return self.game.roles is not None and len(self.people) == 1

    @property
    def uses_phones(self) -> bool:
        return self.choice.phones and self.game.phone is not None

    def resize(self, by: int) -> None:
        sizes, seats = self.game.table_sizes, self.choice.seats
        count = sizes[(sizes.index(len(seats)) + by) % len(sizes)]
        self.choice.seats = (seats + [SeatChoice(bot=USUAL_BOT) for _ in range(count)])[:count]

    def choose_character(self, seat: Seat, character: str) -> None:
        """A bot that has it already takes this seat's in exchange, and the others keep theirs."""
        cast = self.cast
        for other, own in cast.items():
            self.seats[other].character = cast[seat] if own == character else own
        self.seats[seat].character = character
        self._chose_character -= {other for other, own in cast.items() if own == character}
        self._chose_character.add(seat)

    def leave_open(self, seat: Seat) -> None:
        """The seat goes to another rival each game."""
        self.seats[seat].character = ""
        self._chose_character.discard(seat)

    def is_open(self, seat: Seat) -> bool:
        return seat not in self._chose_character

    def seat_person(self, seat: Seat, name: str, known: Profile | None) -> None:
        """Someone who has played before brings their emblem, unless another person wears it."""
        self.seats[seat].name = name
        if known and known.emblem not in (self.emblems[s - 1] for s in self.people if s != seat):
            self._swap_emblems(seat, known.emblem)

    def for_next_time(self) -> TableChoice:
        """The rivals who sat out come first for the open seats, and not always together."""
        choice = deepcopy(self.choice)
        for seat, sitter in enumerate(choice.seats, 1):
            if self.is_open(seat):
                sitter.character = ""
        seated = list(dict.fromkeys(self.cast.values()))
        random.shuffle(seated)
        rested = [character for character in self._rivals if character not in seated]
        kept = max(1, len(seated) - 1)
        choice.rivals = rested[:kept] + seated[:1] + rested[kept:] + seated[1:]
        return choice

    def choose_emblem(self, seat: Seat, emblem: int) -> None:
        self._swap_emblems(seat, emblem)
        self.chose_emblem.add(seat)

    def _swap_emblems(self, seat: Seat, emblem: int) -> None:
        """Whoever has it already takes this seat's in exchange."""
        emblems = self.emblems
        for sitter, own in zip(self.choice.seats, emblems, strict=True):
            sitter.emblem = emblems[seat - 1] if own == emblem else own
        self.seats[seat].emblem = emblem

    def choose_pack(self, pack: str | None) -> None:
        self.choice.pack = pack
        if self.choice.preset not in self.cards.presets:
            self.choose_preset(first_listed(self.cards.presets))

    def choose_preset(self, preset: str) -> None:
        self.choice.preset, self.choice.options = preset, {}

    def set_option(self, name: str, value: bool | int | str) -> None:
        self.choice.options[name] = value
        if self.preset.options_for(len(self.seats))[name] == value:
            del self.choice.options[name]

    def rules(self) -> AnyRules:
        """Raises SaltdeckError."""
        choice = self.choice
        return make_rules(
            self.game.id, len(choice.seats), choice.preset, choice.options, self.cards
        )

    def setup_for(self, seated: list[Player]) -> object:
        """The `setup` that deals a lone person the role that they chose, if they did."""
        if self.game.roles is None or not self.offers_role or self.role is None:
            return None
        return self.game.roles.setup([self.role if p.is_person else None for p in seated])

    def players(self, words: Catalogue) -> list[Player]:
        """Everyone, with a name of their own. Whoever was given none takes a stock one."""
        cast = dict.fromkeys(self.seats, "") | self.cast
        typed = {seat: " ".join(drawable(self.seats[seat].name).split()) for seat in self.people}
        names: dict[Seat, str] = {}
        for seat in sorted(cast, key=lambda seat: not typed.get(seat)):  # typed names come first
            stock = (
                f"bot.{self.game.id}.{cast[seat]}.name" if cast[seat] else f"setup.person.{seat}"
            )
            name = typed.get(seat) or words(stock)
            while person_key(name) in map(person_key, names.values()):
                name += f" {seat}"
            names[seat] = name
        return [
            Player(names[seat], sitter.bot, cast[seat], emblem=emblem)
            for (seat, sitter), emblem in zip(self.seats.items(), self.emblems, strict=True)
        ]

    @property
    def _rivals(self) -> list[str]:
        characters = self.game.roster.characters
        return [c for c in dict.fromkeys([*self.choice.rivals, *characters]) if c in characters]

    def _usual(self) -> TableChoice:
        count = self.game.table_size_nearest(USUAL_SEATS)
        seats = [SeatChoice(), *(SeatChoice(bot=USUAL_BOT) for _ in range(count - 1))]
        if self._alone:
            seat_profile(1, seats[0], self._alone)
        return TableChoice(seats, first_listed(built_in_cards(self.game.id).presets))

    def _is_sound(self) -> bool:
        """A settings file may have been edited by hand."""
        try:
            options = self.rules().options
        except SaltdeckError:
            return False
        if any(
            getattr(options, name, None) != value for name, value in self.choice.options.items()
        ):
            return False
        seats = self.choice.seats
        return all(s.bot in (None, *LEVELS) and len(s.name) <= LONGEST_NAME for s in seats)
