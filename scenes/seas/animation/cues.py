"""How long each event takes to show, what it sounds like, and what it moves."""

from dataclasses import dataclass
from functools import cached_property, partial

from game.engine.events import Event
from game.engine.seats import Seat
from game.seas.rules import events as ev
from game.seas.rules.cards import Card
from game.seas.rules.view import SeasView
from game.table.playback import Beat
from scenes.stage.motion import Motion, Tween, linear
from scenes.stage.sound import Speaker

THROW = 1.0
"""Seconds for one throw in a duel."""
DICE_LAND = 0.6
"""The share of a roll that has passed when its dice come to rest."""
SHOT_LANDS = 0.35


@dataclass(frozen=True, slots=True)
class Cue:
    seconds: float
    sound: str | None = None
    echo: str | None = None
    """A second sound, half-way through."""


_CUES: dict[type[Event], Cue] = {
    ev.HandAnnounced: Cue(0.55, "shuffle"),
    ev.Passed: Cue(0.3),
    ev.FeePaid: Cue(0.32, "coin"),
    ev.BankPaid: Cue(0.9, "coins"),
    ev.Gifted: Cue(0.9, "coins"),
    ev.Reshuffled: Cue(0.6, "shuffle"),
    ev.Flipped: Cue(0.85, "card", "card"),
    ev.Restocked: Cue(0.85, "card", "card"),
    ev.Split: Cue(0.4, "card"),
    ev.Taken: Cue(0.5, "card"),
    ev.Launched: Cue(0.9, "card", "splash"),
    ev.Captured: Cue(1.3, "cannon", "sail"),
    ev.Sunk: Cue(1.6, "cannon", "splash"),
    ev.Retired: Cue(0.55, "card"),
    ev.Released: Cue(0.7, "sail"),
    ev.Refitted: Cue(0.7, "card"),
    ev.AuctionOpened: Cue(0.5, "card"),
    ev.BidMade: Cue(0.3, "coin"),
    ev.Sold: Cue(1.2, "gavel", "coins"),
    ev.Scrapped: Cue(0.9, "gavel"),
    ev.Offered: Cue(0.9, "whisper"),
    ev.OfferClosed: Cue(0.5),
    ev.Promised: Cue(0.7),
    ev.PromiseSettled: Cue(1.0),
    ev.ChaseBegan: Cue(2.8, "toll"),
    ev.GameEnded: Cue(2.4, "victory"),
}


def cue_for(event: Event) -> Cue | None:
    match event:
        case ev.Sailed(steps=steps):
            return Cue(0.45 + 0.3 * steps, "sail")
        case ev.Rolled(purpose=purpose):
            return Cue(1.4 if purpose == "trade" else 0.9, "dice")
        case ev.Explained(verdict=verdict) if verdict != "yes":
            return Cue(1.8 if verdict == "no" else 0.6)
        case ev.Duelled(rolls=rolls):
            return Cue(THROW * len(rolls) + 0.8, "dice")
    return _CUES.get(type(event))


@dataclass
class BeatAnimation:
    """One beat while it plays."""

    event: Event
    before: SeasView
    after: SeasView
    tween: Tween

    @classmethod
    def start(cls, beat: Beat, motion: Motion, speaker: Speaker) -> "BeatAnimation | None":
        cue = cue_for(beat.event)
        if cue is None:
            return None
        if cue.sound:
            speaker.play(cue.sound)
        if cue.echo:
            motion.play(cue.seconds / 2, partial(speaker.play, cue.echo))
        return cls(beat.event, beat.before, beat.after, motion.play(cue.seconds, ease=linear))

    def phase(self, start: float = 0, end: float = 1) -> float:
        """Runs from 0 to 1 over a part of the beat."""
        return min(1.0, max(0.0, (self.tween.value - start) / (end - start)))

    @property
    def undecided(self) -> bool:
        """Dice are in the air, so no words may give the result away."""
        if isinstance(self.event, ev.Duelled):
            return self.tween.value * self.tween.seconds < THROW * len(self.event.rolls)
        return isinstance(self.event, ev.Rolled) and self.tween.value < DICE_LAND

    def cash(self, seat: Seat) -> int:
        """The counter follows the coins in flight."""
        before, after = self.before.cash[seat], self.after.cash[seat]
        share = self.phase(0.5, 1) if after > before else self.phase(0, 0.5)
        return round(before + (after - before) * share)

    @cached_property
    def away(self) -> frozenset[Card]:
        match self.event:
            case ev.HandAnnounced(seat=seat):
                return frozenset(self.after.hands[seat].cards or ())
            case ev.Flipped(cards=cards) | ev.Restocked(cards=cards):
                return frozenset(cards)
            case ev.Taken() | ev.AuctionOpened() | ev.Sold() | ev.Scrapped():
                return frozenset([self.event.card])
            case ev.Launched() | ev.Retired() | ev.Refitted():
                return frozenset([self.event.ship, self.event.captain])
            case ev.Sailed() | ev.Released():
                return frozenset([self.event.ship])
            case ev.Captured():
                return frozenset([self.event.target])
            case ev.Sunk():
                return frozenset([self.event.target, self.event.captain])
        return frozenset()
