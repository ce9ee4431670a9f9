"""How bots answer: `python -m tests.seas.bots.haggle_study PRESET GAMES SEED`.

At moments of games between bots, every possible deal is put to a bot at every price up to
`HIGHEST` that would not end the game. Each haggle is then followed to its end, a coin at a time.
"""

import sys
from collections import Counter

from msgspec.structs import replace

from game.bots.arena import play_out
from game.bots.seating import first_word, query
from game.engine.match import Match
from game.engine.moves import Move
from game.files.games import make_rules
from game.seas.bots.quotes import fair_price, public_outlook
from game.seas.bots.roster import ROSTER
from game.seas.rules import events as ev
from game.seas.rules.deals import FINAL, possible_favours, proposal
from game.seas.rules.pieces import Encounter, Terms

HIGHEST = 14
EVERY = 25
"""Moves between the moments that are tried, besides every attack."""


def study(preset, games, seed):
    counts = Counter()
    for number in range(games):
        match = Match.begin(make_rules("seas", 4, preset), seed + number)
        cast = play_out(ROSTER, match, ["normal"] * 4)
        for length in reversed(range(1, len(match.entries))):
            match.rewind(length)
            due = length % EVERY == 0 or isinstance(match.state.question, Encounter)
            if due and not match.state.offers and not _talked_this_turn(match):
                for proposer, terms in _deals(match):
                    _Trial(match, cast, proposer, terms, counts).run()
    return counts


def _talked_this_turn(match):
    marks = (e for e in reversed(match.seen(1)) if isinstance(e, ev.TurnPassed | ev.Offered))
    return isinstance(next(marks, None), ev.Offered)


def _deals(match):
    """Those of the seat whose turn it is, and of the next, with one card at most to auction."""
    view, rules = match.view(1), match.rules
    pair = view.turn, rules.seat_after(view.turn)
    for payer, promiser in pair, pair[::-1]:
        known = view.hands[promiser].known[:1]
        for favour, card in possible_favours(rules, view.ships, known, payer, promiser):
            for proposer in pair:
                yield proposer, Terms(favour, card, payer, promiser, 0)


class _Trial:
    def __init__(self, match, cast, proposer, terms, counts):
        self.match, self.proposer, self.terms, self.counts = match, proposer, terms, counts
        self.bot = terms.other_than(proposer)
        self.player, self.start = cast[self.bot], len(match.entries)

    def run(self):
        counts, terms = self.counts, self.terms
        look = public_outlook(self.match.rules, self.match.view(self.proposer), self.proposer)
        most = min(
            HIGHEST, look.state.spendable(terms.payer), look.need_outright(terms.promiser) - 1
        )
        prices = range(1, most + 1)
        answers = {coins: self._put(coins) for coins in prices}
        some_would_do = any(answer.verb == "accept" for answer in answers.values())
        for answer in answers.values():
            counts[answer.verb] += 1
            if answer.verb != "accept":
                counts[f"reason: {answer.names[0] if answer.names else 'none'}"] += 1
                counts["not accepted, though a price would do"] += some_would_do
                counts["of those, countered"] += some_would_do and answer.verb == "counter"
        countered = [coins for coins, answer in answers.items() if answer.verb == "counter"]
        if countered:
            self._haggle(countered[0 if self.proposer == terms.payer else -1])
        own_ship = terms.favour in ("release", "spare") and self.proposer == terms.payer
        if own_ship and (fair := answers.get(fair_price(look, terms))):
            counts[f"fair price offered to {terms.favour}: {fair.verb}"] += 1

    def _put(self, coins):
        """The answer to a new offer. The match is left as it was."""
        length = len(self.match.entries)
        self.match.play(self.proposer, proposal(self.proposer, replace(self.terms, coins=coins)))
        answer = self._answer()
        self.match.rewind(length)
        return answer

    def _answer(self):
        return first_word([query(ROSTER, self.match, self.bot, self.player)])[1]

    def _haggle(self, coins):
        match, counts, named = self.match, self.counts, None
        match.play(self.proposer, proposal(self.proposer, replace(self.terms, coins=coins)))
        while (answer := self._answer()).verb == "counter":
            match.play(self.bot, answer)
            price, number, length = answer.numbers[1], match.state.offers_made, len(match.entries)
            counts["prices named"] += 1
            counts["prices repeated and not called final"] += price == named and (
                FINAL not in answer.names
            )
            match.play(self.proposer, Move("refuse", (), (number,)))
            counts["prices honoured when offered anew"] += self._put(price).verb == "accept"
            match.rewind(length)
            named, coins = price, coins + (1 if price > coins else -1)
            match.play(self.proposer, Move("counter", (), (number, coins)))
        match.rewind(self.start)


if __name__ == "__main__":
    found = study(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
    print("\n".join(f"{count:>8}  {what}" for what, count in sorted(found.items())))
