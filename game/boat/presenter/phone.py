"""The boat on a phone. Outside the held sheets, every role's screen has the same parts."""

from collections.abc import Mapping, Sequence

from game.asking.ask import Ask
from game.asking.display import (
    Display,
    Face,
    PhonePresenter,
    Print,
    Riddle,
    Row,
    Sheet,
    Tile,
    built_in,
    tiles_of,
)
from game.asking.presenter import Moment
from game.asking.prompts import Decision
from game.boat.presenter import guesses, phone_sheets
from game.boat.presenter.arguing import AGREE, WHY, last_call
from game.boat.presenter.draft import CONFIRM, NOBODY, item_id, seat_id
from game.boat.presenter.speech import EVIDENCE, REASONS
from game.boat.rules import events as ev
from game.boat.rules.cards import IDENTITIES, IDS_BY_KIND, SEATS
from game.boat.rules.edition import Edition
from game.boat.rules.talk import TALK_STEPS
from game.boat.rules.view import BoatView
from game.boat.words.narrator import Narrator
from game.boat.words.story import deciding_rule, verdict_on
from game.engine.events import Event
from game.engine.seats import Seat
from game.words.catalogue import Catalogue

_ITEM_SLOTS = {"pick": 2, "theft": 3, "showdown": 2}
"""As many as any role could fill."""
_ABOUT_PEOPLE = ("guess", "inspect", "vote", "rescue", "steal", "search", "swap")
"""The questions that are answered by tapping a figure, which does not look like a button."""
_HULL = "boat/scenery/hull_front"
_WHOLE_CARD = (0, 0, 300, 420)


class BoatPhone(PhonePresenter):
    notes = phone_sheets.NOTES

    def __init__(self, words: Catalogue, rules: Edition, names: Mapping[Seat, str]) -> None:
        self._words = words
        self._narrator = Narrator(words, rules, names)

    def pictures(self) -> dict[str, str]:
        figures = (*IDENTITIES, "silhouette", *(f"seat{emblem}" for emblem in range(1, 7)))
        return {
            **{f"card/{card.id}": card.art for card in self._narrator.rules.cards.cards},
            "card/disciple": "boat/cards/disciple.svg",
            "card/awake": "boat/cards/awake.svg",
            "card/asleep": "boat/cards/asleep.svg",
            "card/no_plot": "title/ornament.svg",
            **built_in(*(f"boat/frames/{kind}_small" for kind in IDS_BY_KIND)),
            **built_in(*(f"boat/figures/{figure}" for figure in figures)),
            **built_in(*(f"boat/scenery/{sky}" for sky in ("night", "dawn", "island"))),
            **built_in("boat/back", "boat/icons/notebook", _HULL),
        }

    def faces(self) -> dict[str, Face]:
        kinds = {card.id: card.kind for card in self._narrator.rules.cards.cards}
        kinds |= {
            "disciple": "identity",
            "no_plot": "plot",
            "awake": "identity",
            "asleep": "identity",
        }
        return {card: self._face(card, kind) for card, kind in kinds.items()}

    def display(self, moment: Moment, seen: Sequence[Event], ask: Ask) -> Display:
        view: BoatView = moment.view
        secret = isinstance(moment.prompt, Decision) and view.step not in TALK_STEPS
        words = [
            Tile(option.label, option, card=str(option.target or ""))
            for option in ask.of_kind("word")
            if option.id not in (WHY, AGREE)
        ]
        rows = [Row("slots", self._slots(view, ask))] if secret and view.step in _ITEM_SLOTS else []
        if not any(tile.card for tile in words) and ask.topic not in (EVIDENCE, REASONS):
            figures = [self._figure(view, seat, ask) for seat in SEATS]
            rows.append(Row("figures", figures, ground="" if view.day else _HULL))
        if words:
            # Replies go above the phrases, which then keep their places as replies come and go.
            rows.append(Row("chips", self._replies(view, ask)))
            rows.append(Row("list" if ask.topic == EVIDENCE else "chips", words))
        buttons = tiles_of(ask.of_kind("button"))
        if secret and NOBODY not in ask.options:
            # It stands where other roles have a way to decline, so that all screens look alike.
            buttons = [Tile(self._words("boat.ask.no_skipping")), *tiles_of([ask.options[CONFIRM]])]
        taps_person = secret and ask.topic in _ABOUT_PEOPLE
        return Display(
            heading=self._heading(view),
            backdrop=f"boat/scenery/{'island' if view.day else 'night'}",
            rows=rows,
            answers=[Row("chips", buttons)],
            note=self._words("boat.ask.tap_person", note=ask.note) if taps_person else "",
            tabs=phone_sheets.tabs(self._words, seen) if view.own else (),
            recent=0 if len(words) > 12 or ask.topic == EVIDENCE else 3,
            discreet=secret,
        )

    def sheet(self, id: str, moment: Moment, seen: Sequence[Event]) -> Sheet:
        return phone_sheets.SHEETS[id](self._narrator, moment, seen)

    def ending(self, view: BoatView, events: Sequence[Event]) -> Display:
        narrator, tiles = self._narrator, []
        for seat, own in view.castaways.items():
            cards = narrator.cards((own.identity, own.relation, own.plot, own.fate))
            caption = f"{cards}\n{verdict_on(seat, view, events, narrator)}"
            picture, lost = f"boat/figures/{own.identity}", seat not in view.winners
            name = narrator.names[seat]
            tiles.append(Tile(name, picture=picture, seat=seat, caption=caption, faded=lost))
        rows = [Row("list", sorted(tiles, key=lambda tile: tile.faded))]
        heading, why = self._words("boat.title.end"), deciding_rule(events, narrator)
        return Display(heading, "boat/scenery/dawn", rows, note=why)

    def riddles(self) -> Sequence[Riddle]:
        counts = {"couple": 2, "missionary": 1, "killer": 1}
        return [Riddle(id, self._words(f"boat.phone.riddle.{id}"), n) for id, n in counts.items()]

    def solutions(self, events: Sequence[Event]) -> Mapping[str, Sequence[Seat]]:
        """By the cards that were dealt, whatever was swapped later."""
        dealt = [event for event in events if isinstance(event, ev.CardsDealt)]
        return {
            "couple": [cards.seat for cards in dealt if cards.spouse],
            "missionary": [cards.seat for cards in dealt if cards.identity == "missionary"],
            "killer": [cards.seat for cards in dealt if cards.fate == "killer"],
        }

    def best_guessers(
        self, notes: Mapping[Seat, Mapping[str, str]], events: Sequence[Event]
    ) -> str:
        ranks = guesses.best_readers(notes, self._narrator.names, events)
        return guesses.headline(ranks, self._narrator)

    def given_away(self, seat: Seat, events: Sequence[Event]) -> Sequence[str]:
        """They stay on the sheet, where a missing one would tell a neighbour the role."""
        return [riddle for riddle, seats in self.solutions(events).items() if seat in seats]

    def _face(self, card: str, kind: str) -> Face:
        name, picture = self._narrator.card(card), f"card/{card}"
        layers = [(f"boat/frames/{kind}_small", _WHOLE_CARD), (picture, (19, 38, 262, 262))]
        printed = Print(name, (20, 295, 260, 114), 44)
        return Face(name, self._narrator.card_text(card), picture, layers, [printed])

    def _heading(self, view: BoatView) -> str:
        if view.step in ("morning", "last_act"):
            stop = "showdown" if view.day else f"dawn{len(view.dawns)}"
        else:
            stop = view.step
        title = self._words(f"boat.title.{stop}")
        if view.day > 1:
            return self._words("boat.title.on_day", count=view.day, title=title)
        return title

    def _figure(self, view: BoatView, seat: Seat, ask: Ask) -> Tile:
        """As the whole table sees them, the viewer too."""
        dead = seat not in view.alive
        figure = "silhouette" if dead else "old_man" if seat == view.old_man else f"seat{seat}"
        return Tile(
            self._narrator.names[seat],
            ask.options.get(seat_id(seat)),
            picture=f"boat/figures/{figure}",
            seat=seat,
            caption=self._words("boat.tag.dead") if dead else "",
            faded=dead,
        )

    def _replies(self, view: BoatView, ask: Ask) -> list[Tile]:
        """One tap says it, and a phone has no tooltip, so agreeing names whom it accuses."""
        tiles = tiles_of([ask.options[WHY]]) if WHY in ask.options else []
        if (agree := ask.options.get(AGREE)) and (call := last_call(view, view.viewer)):
            names = self._words.join([self._narrator.names[seat] for seat in call.seats])
            caption = self._words("boat_talk.agree_on", names=names)
            tiles.append(Tile(agree.label, agree, caption=caption))
        return tiles

    def _slots(self, view: BoatView, ask: Ask) -> list[Tile]:
        """In words alone, since a picture could be made out from across the room."""
        options = (ask.options.get(item_id(slot)) for slot in range(_ITEM_SLOTS[view.step]))
        empty = Tile(self._narrator.card("no_item"), caption=self._narrator.card_text("no_item"))
        return [Tile(o.label, o, caption=o.note) if o else empty for o in options]
