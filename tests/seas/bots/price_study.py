"""Each character's prices, like for like: `python -m tests.seas.bots.price_study GAMES SEED`.

The positions are those of `voyage` games between four normal bots in which a merchant has just been
hijacked, and a ransom is possible whoever sits in either seat.
"""

import sys
from statistics import median

from game.bots.arena import play_out
from game.engine.match import Match
from game.files.games import make_rules
from game.seas.bots.evaluation import Evaluation
from game.seas.bots.quotes import quote
from game.seas.bots.roster import ROSTER
from game.seas.bots.standing import Standing
from game.seas.bots.temperament import CHARACTERS
from game.seas.rules import events as ev
from game.seas.rules.pieces import Terms


def ransoms(games, seed):
    """For each position, each character's prices as the captor and as the owner."""
    rules = make_rules("seas", 4, "voyage")
    for number in range(games):
        match, state = Match.begin(rules, seed + number), rules.blank_state()
        play_out(ROSTER, match, ["normal"] * 4)
        for entry in match.entries:
            for event in entry.events:
                rules.evolve(state, event)
            for event in entry.events:
                if isinstance(event, ev.Captured) and event.by == "hijack":
                    terms = Terms("release", event.target, event.owner, event.seat, 0)
                    prices = {name: _prices(rules, state, terms, name) for name in CHARACTERS}
                    if all(map(all, prices.values())):
                        yield prices


def _prices(rules, state, terms, character):
    parties = terms.promiser, terms.payer
    looks = (Evaluation(rules, state, seat, CHARACTERS[character]) for seat in parties)
    return [quote(look, terms, Standing()).prices for look in looks]


if __name__ == "__main__":
    found = list(ransoms(int(sys.argv[1]), int(sys.argv[2])))
    print(f"{len(found)} hijacks: first and last price asked, then first and last price offered")
    for name in CHARACTERS:
        sides = zip(*(prices[name] for prices in found), strict=True)
        medians = [f"{median(p.opening for p in s)} {median(p.limit for p in s)}" for s in sides]
        print(f"{name:8}", *medians, sep="   ")
