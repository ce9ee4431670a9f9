"""The sea on a phone: the purses, the seat's ships, the shipyard and the hand."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from game.asking.ask import Ask, Option
from game.asking.display import (
    Display,
    Face,
    PhonePresenter,
    Print,
    Row,
    Section,
    Tile,
    built_in,
    tiles_of,
)
from game.asking.presenter import Moment
from game.asking.prompts import Decision, Waiting
from game.engine.events import Event
from game.engine.seats import Seat
from game.seas.bots.temperament import CHARACTERS
from game.seas.presenter.last_moves import last_moves
from game.seas.presenter.log import entries, headline
from game.seas.presenter.pairs import is_paired, shown_cards
from game.seas.presenter.phone_talk import DEAL_ICON, PhoneTalk
from game.seas.presenter.previews import Previews
from game.seas.rules.cards import Card
from game.seas.rules.edition import Edition
from game.seas.rules.events import Explained
from game.seas.rules.pieces import Auction, Docking, Encounter, Reward
from game.seas.rules.view import SeasView
from game.seas.words.attitudes import Attitude
from game.seas.words.narrator import Narrator
from game.seas.words.remarks import Conversation
from game.seas.words.standings import ranked
from game.seas.words.traits import traits
from game.words.catalogue import Catalogue

_BACKDROP = "common/wood"
_LOOT = "common/icons/lock"
_TOOL_ICONS = {"gift": "common/icons/gift", "deal": "common/icons/deal"}
_DIALOG_ROWS = {"paid": "seas.sheet.paid", "other": "seas.sheet.other"}
_WHOLE_CARD = (0, 0, 300, 420)
_CROWN = "seas/effects/crown"
_MOODS = ("seas/effects/hostile", "seas/effects/wary", "seas/effects/friendly")
_LOG_EVENTS = 240
_PAIR = "pair."
_MEDAL = "common/coin"


class SeasPhone(PhonePresenter):
    def __init__(self, words: Catalogue, rules: Edition, names: Mapping[Seat, str]) -> None:
        self._words, self._rules = words, rules
        self._say = Narrator(words, rules, names)
        self._talk = Conversation(words, names)

    def pictures(self) -> dict[str, str]:
        ships = self._rules.cards.ships
        frames = (f"seas/frames/{s.kind}{half}_small" for s in ships for half in ("", "_captain"))
        cards = {f"card/{card.id}": card.art for s in ships for card in (s, s.captain)}
        talk = [*(f"seas/bots/{name}" for name in CHARACTERS), *_MOODS, DEAL_ICON]
        return cards | built_in(*frames, *talk, "seas/back", _BACKDROP, _LOOT, _MEDAL, _CROWN)

    def faces(self) -> dict[str, Face]:
        pairs = {_PAIR + ship: self._pair_face(ship) for ship in self._rules.captain_of}
        return {card: self._face(card) for card in self._rules.order} | pairs

    def display(self, moment: Moment, seen: Sequence[Event], ask: Ask) -> Display:
        view: SeasView = moment.view
        # Asked for a heading alone, with no events, it must not lose its place in the log.
        heard = self._talk if seen else Conversation(self._words, self._say.names)
        talk = PhoneTalk(self._say, heard, seen, view.viewer)
        said = talk.remarks(own_only=not isinstance(moment.prompt, Waiting))
        if ask.beneath:
            rows, answers = self._dialog(ask)
            rows += [talk.standings([ask.seat])] if ask.topic == "price" and ask.seat else []
            rows += [said] if ask.topic == "counter" else []
        else:
            rows, answers = self._pieces(moment, ask), self._answers(ask)
            rows = [said, *self._chase(view), talk.deals(view, ask), *rows]
            rows += self._last_moves(view, seen) if ask.topic == "ask.turn" else []
            rows.append(talk.standings(self._rules.seats))
        just_said = said.tiles and any(isinstance(event, Explained) for event in seen[-3:])
        picked = (o.note for o in ask.options.values() if o.picked and o.id.startswith("hand."))
        risk = ask.enabled("launch") and ask.options["launch"].note.partition("\n")[2]
        now, target = Previews(view, self._say).round(), self._rules.options.target
        return Display(
            heading=self._words("seas_table.round_and_target", round=now, target=target),
            backdrop=_BACKDROP,
            rows=[row for row in rows if row.tiles or row.empty],
            answers=answers,
            note=risk or next(picked, "").partition("\n")[2],
            purses=[
                self._purse(view, seat, talk.attitudes.get(seat)) for seat in self._rules.seats
            ],
            tools=[
                Tile(option.label, option, picture=icon)
                for id, icon in _TOOL_ICONS.items()
                if (option := ask.options.get(id))
            ],
            recent=0 if ask.beneath or isinstance(moment.prompt, Decision) or just_said else 2,
        )

    def headline(self, event: Event, told: str) -> str | None:
        return headline(event, self._say)

    def log(self, public: Sequence[Event]) -> Sequence[Section]:
        rounds: list[Section] = []
        lines: list[str] = []
        start = max(0, len(public) - _LOG_EVENTS)
        for entry in reversed(entries(public, self._say, self._talk, start)):
            if entry.event is not None:
                lines.append(entry.text)
            elif lines:
                rounds, lines = [*rounds, Section(entry.text, lines)], []
        return rounds or [Section(lines=lines)]

    def ending(self, view: SeasView, events: Sequence[Event]) -> Display:
        say = self._say
        tiles = [
            Tile(
                say.names[seat],
                picture="common/icons/trophy" if seat in view.winners else "common/coins",
                seat=seat,
                caption=say.coins(view.cash[seat]),
                faded=seat not in view.winners,
            )
            for seat in ranked(view)
        ]
        return Display(self._words("game.seas"), _BACKDROP, [Row("list", tiles)])

    def _face(self, card: Card) -> Face:
        ship, picture = self._rules.ship_of[card], f"card/{card}"
        captain = card != ship.id
        frame = f"seas/frames/{ship.kind}{'_captain' if captain else ''}_small"
        area = (26, 144, 266, 266) if captain else (10, 160, 282, 235)
        number = Print(str(ship.number or "★"), (19, 20, 90, 90), 68, light=captain)
        phrases = [trait.phrase for trait in traits(ship, self._words)]
        text = self._words("seas_faces.commands") if captain else "\n".join(phrases)
        layers = [(frame, _WHOLE_CARD), (picture, area)]
        return Face(self._say.card(card), text, picture, layers, [number])

    def _pair_face(self, ship: Card) -> Face:
        face, captain = self._face(ship), self._rules.partner[ship]
        medal = [(_MEDAL, (126, 6, 168, 168)), (f"card/{captain}", (142, 16, 136, 136))]
        return replace(face, name=self._say.cards((ship, captain)), layers=[*face.layers, *medal])

    def _hand(self, view: SeasView, held: Sequence[Card], ask: Ask) -> list[Tile]:
        lot = view.question.card if isinstance(view.question, Auction) else None
        kept = [card for card in held if card != lot]
        tiles = [self._card(view, "hand", card, ask) for card in shown_cards(self._rules, kept)]
        return [
            replace(tile, card=_PAIR + tile.card)
            if is_paired(self._rules, kept, tile.card)
            else tile
            for tile in tiles
        ]

    def _purse(self, view: SeasView, seat: Seat, attitude: Attitude | None) -> Tile:
        resting, mood = seat != (view.to_act or view.turn), attitude.picture if attitude else ""
        name, cash = self._say.names[seat], str(view.cash[seat])
        return Tile(name, picture=mood, seat=seat, caption=cash, faded=resting)

    def _pieces(self, moment: Moment, ask: Ask) -> list[Row]:
        """Only what bears on the question, once there is one besides the turn itself."""
        view: SeasView = moment.view
        words, asked = self._words, view.question
        mine = isinstance(moment.prompt, Decision)
        if mine and isinstance(asked, Encounter):
            return [Row("list", [self._target(view, asked, s, ask) for s in asked.targets])]
        *fleet, victims = self._fleet(view, ask)
        yard = Row("piles", self._yard(view, ask), words("seas.yard.name"))
        own = view.hands.get(view.viewer)
        cards = self._hand(view, own.cards or (), ask) if own else []
        hand = [Row("cards", cards, words("seas.phone.hand"), words("seas.plate.no_cards"))]
        hand = hand if own else []
        if isinstance(asked, Auction):
            about = Previews(view, self._say).other_half(asked.card)
            lot = Tile(self._say.card(asked.card), card=asked.card, caption=about)
            return [Row("list", [lot], words("seas.choice.auction")), *hand]
        if mine and isinstance(asked, Reward):
            return [*hand, yard]
        return {"ask.sail": [victims, *fleet], "ask.loot": fleet, "ask.card": hand}.get(
            ask.topic, [yard, *fleet, *hand, victims]
        )

    def _chase(self, view: SeasView) -> list[Row]:
        previews = Previews(view, self._say)
        tiles = [
            Tile(
                previews.chase_title([each]),
                None,
                "",
                _CROWN,
                each.owner,
                previews.chase("told", each),
            )
            for each in previews.finishers.values()
            if not isinstance(view.question, Docking)
        ]
        return [Row("list", tiles)] if tiles else []

    def _last_moves(self, view: SeasView, seen: Sequence[Event]) -> list[Row]:
        moves = reversed(last_moves(seen, self._say).items())
        tiles = [Tile(move.words, seat=seat) for seat, move in moves if seat != view.viewer]
        return [Row("settings", tiles, self._words("seas_table.last_moves"))]

    def _fleet(self, view: SeasView, ask: Ask) -> list[Row]:
        """A finger cannot hover, so a tap that would sail into danger, or attack, says so."""
        previews, words = Previews(view, self._say), self._words
        tokens, risky, victims = [], [], []
        for ship, berth in view.ships.items():
            tile, sea = self._ship(view, ship, ask), self._rules.seat_after(berth.at)
            if not _is_own(view, ship):
                if tile.option:
                    told = tile.option.note.removeprefix(previews.whereabouts(ship)).strip()
                    caption = tile.option.why_not or told
                    victims.append(replace(tile, seat=berth.owner, caption=caption))
                continue
            at_once = ask.topic == "ask.turn" and len(self._rules.voyages[ship]) == 1
            if (
                at_once
                and not berth.captured
                and (dangers := previews.dangers(ship, berth.owner, sea))
            ):
                onward = words("seas.course.to", name=self._say.names[sea])
                told = " ".join([onward, *dangers])
                risky.append(replace(tile, card="", picture=f"card/{ship}", caption=told))
            else:
                tokens.append(tile)
        title = words("seas.phone.ships")
        return [
            Row("tokens", tokens, title),
            Row("list", risky, "" if tokens else title),
            Row("list", victims, words("seas_table.in_reach")),
        ]

    def _ship(self, view: SeasView, ship: Card, ask: Ask) -> Tile:
        option, name = ask.options.get(f"ship.{ship}"), self._say.card(ship)
        about = Previews(view, self._say).ship(ship)
        berth = view.ships[ship]
        return Tile(name, option, ship, _LOOT if berth.captured else "", berth.at, about)

    def _target(self, view: SeasView, asked: Encounter, ship: Card, ask: Ask) -> Tile:
        odds, owner = Previews(view, self._say).attack(asked, ship), view.ships[ship].owner
        return Tile(self._say.card(ship), ask.options[f"ship.{ship}"], ship, "", owner, odds)

    def _yard(self, view: SeasView, ask: Ask) -> list[Tile]:
        label = self._words("seas.tag.deck", count=view.deck_size)
        deck = Tile(label, ask.options.get("deck"), picture="seas/back")
        piles = enumerate(view.yard, 1)
        return [deck, *(self._card(view, "yard", c, ask, n) for n, pile in piles for c in pile)]

    def _card(self, view: SeasView, zone: str, card: Card, ask: Ask, pile: int = 0) -> Tile:
        about = Previews(view, self._say).other_half(card)
        option = ask.options.get(f"{zone}.{card}")
        return Tile(self._say.card(card), option, card, caption=about, pile=pile)

    def _answers(self, ask: Ask) -> list[Row]:
        courses = [option for option in ask.of_kind("place") if isinstance(option.target, int)]
        buttons = [option for option in ask.of_kind("button") if option.id not in _TOOL_ICONS]
        if ask.back == "cancel":  # Something is picked up, and the row is too narrow for more.
            buttons = [option for option in buttons if option.id != "flip"]
        return [
            Row("list", [_course(option) for option in courses]),
            Row("chips", tiles_of(buttons)),
        ]

    def _dialog(self, ask: Ask) -> tuple[list[Row], list[Row]]:
        """A phone speaks for one seat, so who pays or proposes is never in question."""

        def named(row: str) -> list[Option]:
            return [option for id, option in ask.options.items() if id.startswith(f"{row}.")]

        rows = [
            Row(
                "settings",
                [Tile(o.label, o, seat=int(o.target or 0)) for o in seats],
                self._words(key),
            )
            for row, key in _DIALOG_ROWS.items()
            if (seats := named(row))
        ]
        rows += [Row("settings", tiles_of(named(row))) for row in ("side", "favour") if named(row)]
        if about := named("about"):
            rows.append(Row("settings", [Tile(o.label, o, str(o.target)) for o in about]))
        chosen = {tile.option for row in rows for tile in row.tiles}
        buttons = [option for option in ask.of_kind("button") if option not in chosen]
        return rows, [Row("chips", tiles_of(buttons))]


def _is_own(view: SeasView, ship: Card) -> bool:
    berth = view.ships[ship]
    return (berth.at if berth.captured else berth.owner) == view.viewer


def _course(option: Option) -> Tile:
    """A finger cannot hover, so what would come of it is written out."""
    caption = option.note.replace("\n", " ")
    return Tile(option.label, option, seat=int(option.target or 0), caption=caption)
