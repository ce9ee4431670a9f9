"""What the characters of King of the Sea say: every answer, and now and then a word on events."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from game.engine.chance import derive_seed
from game.engine.events import Event
from game.engine.seats import Seat
from game.seas.bots.standing import REAL_GIFT, Ledger
from game.seas.rules import events as ev
from game.seas.rules.pieces import Offer, Terms
from game.seas.words.narrator import Narrator, plain_answer
from game.words.catalogue import Catalogue
from game.words.names import character_of

RICH_HAUL, POOR_HAUL = 10, 4
ONE_TIME_IN = dict.fromkeys(("rob", "rich", "thin", "plea", "hire", "demand", "trusted"), 2)
"""Everyday occasions mostly pass in silence. The rest always get a line."""
_SILENT = frozenset({ev.Asked, ev.Passed, ev.BidMade, ev.FeePaid, ev.Sailed, ev.Rolled})

_Occasions: TypeAlias = Iterator[tuple[Seat, str]]


@dataclass(frozen=True, slots=True)
class Remark:
    seat: Seat
    lines: tuple[tuple[str, int], ...]
    """Each sentence's key, and which of that key's lines it is, counting round."""
    coins: int = 0
    to: Seat | None = None
    """The other party, if it makes or answers an offer."""

    def worded(self, say: Narrator) -> str:
        coins = say.words("seas_talk.spoken_coins", count=self.coins)
        choices = ((say.words(key, coins=coins), nth) for key, nth in self.lines)
        return say.sentences(text.split("|")[nth % (text.count("|") + 1)] for text, nth in choices)


class Conversation:
    """It follows from the public events alone, so every screen and replay has the same lines."""

    def __init__(self, words: Catalogue, names: Mapping[Seat, str]) -> None:
        characters = {seat: character_of(names, seat) for seat in names}
        self.voices = {s: c for s, c in characters.items() if f"seas_voice.{c}.on.win" in words}
        self._heard = 0
        self._last: Event | None = None
        self._start()

    def follow(self, log: Sequence[Event]) -> "Conversation":
        """Hear what is new in a log, or all of it again after an undo or a change of viewer."""
        heard = self._heard
        if heard > len(log) or (heard and log[heard - 1] is not self._last):
            self._start()
        for index in range(self._heard, len(log)):
            if type(event := log[index]) not in _SILENT:
                if remarks := list(self._remarks(event)):
                    self.said[index] = remarks
                    if isinstance(event, ev.Offered | ev.Explained):
                        self._with_offer[event.offer.number] = remarks[0]
                self._remember(event)
        self._heard, self._last = len(log), log[-1] if log else None
        return self

    def said_with(self, offer: Offer) -> Remark | None:
        """What its proposer said in making it."""
        return self._with_offer.get(offer.number)

    def latest_to(self, seat: Seat, since: int = 0) -> Remark | None:
        """The last offer or answer put to a seat, from that place in the log on."""
        remarks = (r for at in reversed(self.said) if at >= since for r in self.said[at])
        return next((remark for remark in remarks if remark.to == seat), None)

    def _start(self) -> None:
        self.ledger = Ledger()
        self.said: dict[int, list[Remark]] = {}
        """By the place in the log of the event that drew them."""
        self._with_offer: dict[int, Remark] = {}
        self._heard = self._turns = 0
        self._next_line: dict[tuple[Seat, str], int] = {}
        self._promised: list[Terms] = []
        self._treachery = False
        """This turn's attack has had its words already."""

    def _remember(self, event: Event) -> None:
        self.ledger.hear(event)
        match event:
            case ev.TurnPassed():
                self._turns, self._treachery = self._turns + 1, False
            case ev.Promised(promise=promise):
                self._promised.append(promise.terms)
            case ev.PromiseSettled(promise=promise) if promise.terms in self._promised:
                self._promised.remove(promise.terms)

    def _remarks(self, event: Event) -> Iterator[Remark]:
        if isinstance(event, ev.Explained):
            if event.seat in self.voices:
                yield self._remark(event.seat, self._answer(event), event.offer.terms)
            else:
                keys = tuple((key, 0) for key in plain_answer(event))
                yield Remark(event.seat, keys, to=event.to)
            return
        offer = event.offer if isinstance(event, ev.Offered) else None
        to_a_person = offer is not None and offer.recipient not in self.voices
        for seat, occasion in self._occasions(event):
            lot = derive_seed(self._turns, seat, occasion) % ONE_TIME_IN.get(occasion, 1)
            if seat in self.voices and (to_a_person or not lot):
                yield self._remark(seat, [f"on.{occasion}"], offer.terms if offer else None)

    def _remark(self, seat: Seat, occasions: Sequence[str], terms: Terms | None) -> Remark:
        """A character goes through all its lines for an occasion before it repeats one."""
        lines = []
        for occasion in occasions:
            nth = self._next_line.get((seat, occasion)) or derive_seed(self._turns, occasion)
            self._next_line[seat, occasion] = nth + 1
            lines.append((f"seas_voice.{self.voices[seat]}.{occasion}", nth))
        if terms is None:
            return Remark(seat, tuple(lines))
        return Remark(seat, tuple(lines), terms.coins, terms.other_than(seat))

    def _answer(self, event: ev.Explained) -> list[str]:
        sore = event.verdict == "yes" and self.ledger.standing(event.seat, event.to).score < 0
        verdict = "verdict.grudging" if sore else f"verdict.{event.verdict}"
        return [verdict] if event.reason in (None, "fair") else [f"why.{event.reason}", verdict]

    def _occasions(self, event: Event) -> _Occasions:
        match event:
            case ev.Duelled(seat=seat, defender=owner, target=target):
                yield from self._treacherous(seat, owner, target)
            case ev.Captured(by="duel") if not self._treachery:
                yield event.seat, "duel_won"
                yield event.owner, "duel_lost"
            case ev.Captured(by="hijack") | ev.Sunk():
                yield from self._attack(event)
            case ev.BankPaid(reason="trade") if not POOR_HAUL < event.coins < RICH_HAUL:
                yield event.seat, "rich" if event.coins >= RICH_HAUL else "thin"
            case ev.Offered(offer=offer, counters=None):
                own_ship = offer.terms.favour in ("spare", "release")
                paying = offer.proposer == offer.terms.payer
                yield offer.proposer, ("plea" if own_ship else "hire") if paying else "demand"
            case ev.PromiseSettled(promise=promise, outcome="broken"):
                yield promise.terms.promiser, "betray"
                yield promise.terms.payer, "betrayed"
            case ev.PromiseSettled(promise=promise, outcome="kept"):
                standing = self.ledger.standing(promise.terms.payer, promise.terms.promiser)
                if standing.apart_from(promise.terms.card).score >= 0:
                    yield promise.terms.payer, "trusted"
            case ev.Gifted(seat=seat, to=to) if self.ledger.is_unbidden(event):
                thanks = "thanks" if self.ledger.standing(to, seat).can_be_won_over else "unbought"
                yield to, thanks if event.coins >= REAL_GIFT else "trifle"
            case ev.Released(seat=seat, owner=owner) if self.ledger.is_unbidden(event):
                if self.ledger.standing(owner, seat).can_be_won_over:
                    yield owner, "freed"
            case ev.GameEnded():
                yield from ((seat, "win") for seat in event.winners)

    def _attack(self, event: ev.Captured | ev.Sunk) -> _Occasions:
        seat, owner, sunk = event.seat, event.owner, isinstance(event, ev.Sunk)
        yield from self._treacherous(seat, owner, event.target)
        if not self._treachery:
            wronged = self.ledger.standing(seat, owner).cause in ("robbed", "crossed", "cheated")
            yield seat, "revenge" if wronged else "sink" if sunk else "rob"
            again = [deed.cause for deed in self.ledger.standing(owner, seat).deeds] == ["robbed"]
            yield owner, "again" if again else "sunk" if sunk else "hijacked"

    def _treacherous(self, seat: Seat, owner: Seat, target: str) -> _Occasions:
        """If the attack breaks a promise, the words wait until the promise is settled."""
        sworn = any(
            (t.favour, t.promiser, t.card) == ("spare", seat, target) for t in self._promised
        )
        self._treachery = sworn or self.ledger.took_bribe(seat, owner)
        if self._treachery and not sworn:
            yield owner, "crossed"
