"""Bargaining on a phone: what the bots have just said, how they stand, and deals to start."""

from collections.abc import Sequence

from game.asking.ask import Ask
from game.asking.display import Row, Tile
from game.engine.events import Event
from game.engine.seats import Seat
from game.seas.presenter.ready_deals import BARGAIN
from game.seas.rules import events as ev
from game.seas.rules.pieces import Encounter
from game.seas.rules.view import SeasView
from game.seas.words.attitudes import Attitude, attitude
from game.seas.words.narrator import Narrator
from game.seas.words.remarks import Conversation, Remark
from game.words.names import character_of

MOST_REMARKS = 2
DEAL_ICON = "seas/effects/handshake"


class PhoneTalk:
    def __init__(
        self, say: Narrator, talk: Conversation, seen: Sequence[Event], seat: Seat
    ) -> None:
        self._say, self._talk, self._seen, self._seat = say, talk.follow(seen), seen, seat
        found = {bot: attitude(talk.ledger, bot, seat, say) for bot in talk.voices if bot != seat}
        self.attitudes: dict[Seat, Attitude] = {bot: each for bot, each in found.items() if each}

    def remarks(self, *, own_only: bool) -> Row:
        """A phone keeps no time, so a word to its seat stays until its next turn is over."""
        turns = [at for at, event in enumerate(self._seen) if isinstance(event, ev.TurnPassed)]
        starts = [0, *turns]
        own = (end for start, end in zip(starts, turns, strict=False) if self._is_own_turn(start))
        since, lately = max(own, default=0), starts[-2:][0]
        to_me = self._talk.latest_to(self._seat, min(since, lately))
        recent = [r for at, said in self._talk.said.items() if at >= lately for r in said]
        others = [] if own_only else [r for r in reversed(recent) if r.to != self._seat]
        shown = [*([to_me] if to_me else []), *others][:MOST_REMARKS]
        return Row("list", [self._speech(remark) for remark in shown])

    def standings(self, bots: Sequence[Seat]) -> Row:
        tiles = [
            Tile(each.heading, picture=each.picture, caption=self._say.sentences(each.lines[1:]))
            for bot in bots
            if (each := self.attitudes.get(bot))
        ]
        return Row("list", tiles)

    def deals(self, view: SeasView, ask: Ask) -> Row:
        """Each is its ship, with the other party's emblem and the price."""
        words, tiles = self._say.words, []
        attacking = isinstance(view.question, Encounter) and view.turn == self._seat
        for ship, berth in view.ships.items():
            if option := ask.options.get(BARGAIN + ship):
                other, kind = berth.owner, "ask" if berth.captured or attacking else "bribe"
                if berth.owner == self._seat:
                    other, kind = berth.at, "ransom"
                label = words(f"seas_talk.tag.{kind}", price=option.note)
                tiles.append(Tile(label, option, ship, DEAL_ICON, other, option.label))
        return Row("tokens", tiles, words("seas_talk.ready_deals"))

    def _is_own_turn(self, start: int) -> bool:
        event = self._seen[start]
        return getattr(event, "seat", getattr(event, "turn", None)) == self._seat

    def _speech(self, remark: Remark) -> Tile:
        say, seat = self._say, remark.seat
        portrait = f"seas/bots/{character_of(say.names, seat)}" if seat in self._talk.voices else ""
        line = say.words("seas_talk.line", line=remark.worded(say))
        return Tile(say.names[seat], picture=portrait, seat=seat, caption=line)
