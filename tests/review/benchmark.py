"""How often the review blames the hard bot, and finds blunders that are planted in its place:

python -m tests.review.benchmark GAME PRESET GAMES [SEED]

One hard bot plays among normal ones. A blunder is defined by the rules alone, never by the judge.
"""

import json
import statistics
import sys
import time
from collections import Counter, defaultdict

from game.engine.match import Match
from game.engine.moves import PASS, Move
from game.files.games import GAMES, make_rules
from game.review.graph import plot
from game.review.position import Game
from game.review.turning_points import find
from game.seas.rules.chase import about_to_win
from game.seas.rules.pieces import Auction, Docking, Encounter
from tests.bot_helpers import play_out
from tests.review.reviewing import blame, position_of, result_of


def sea_blunders(match):
    state, seat, asked = match.state, match.to_act, match.state.question
    likely = {each.ship: each for each in about_to_win(match.rules, state) if each.chance > 0.5}
    if isinstance(asked, Encounter) and likely.keys() & set(asked.targets):
        yield "spares a merchant that is likely to win", PASS
    if isinstance(asked, Docking) and asked.total <= 4:
        yield "keeps a roll of 4 or less", Move("keep")
    if isinstance(asked, Auction) and asked.bidder:
        yield "bids 15 over", Move("bid", (), (asked.bid + 15,))
    if asked is None and any(each.owner == seat for each in likely.values()):
        idle = [move for move in match.legal if move.verb in ("auction", "split", "flip")]
        yield from (("puts off a docking that is likely to win", move) for move in idle[:1])


def boat_blunders(match):
    own, state = match.view(match.to_act).own, match.state
    if partner := own.disciple or own.saved_by:
        yield "attacks its partner in the church", Move("shoot", (), (partner,))
        yield "attacks its partner in the church", Move("poison", (), (partner,))
        pair = tuple(sorted((partner, match.to_act)))
        yield "votes for its whole church", Move("vote", (), pair)
    if own.spouse and own.plot in ("loyal", "pregnant") and state.dawns and state.dawns[0].dead:
        yield "votes for its spouse", Move("vote", (), (own.spouse,))
    for clue in own.clues:
        if not clue.awake:
            yield "searches a seat that it saw asleep", Move("search", (), (clue.target,))


def measure(game, preset, games, seed):
    judge, blunders = GAMES[game].reviewer.judge, {"seas": sea_blunders, "boat": boat_blunders}
    rules = make_rules(game, 4 if game == "seas" else 5, preset)
    hard, planted, bins, seconds = Counter(), defaultdict(list), defaultdict(list), []
    for number in range(games):
        match, seat = Match.begin(rules, seed * 10_000 + number), number % rules.players + 1
        play_out(match, ["hard" if s == seat else "normal" for s in range(1, rules.players + 1)])
        played = Game(rules, match.seed, match.entries, position_of(match).character)
        start = time.process_time()
        graph = result_of(plot(judge, played))
        findings = result_of(find(judge, played, graph, seat))
        seconds.append(time.process_time() - start)
        mistakes = sum(point.kind == "mistake" for point in findings.points)
        hard.update(decisions=findings.looked_at, blamed=mistakes, games_with_blame=mistakes > 0)
        for step in graph[:-1]:
            for each, chance in enumerate(step.chances, 1):
                bins[min(4, int(chance * 5))].append((chance, each in match.winners))
        again, tried = Match(rules, match.seed, match.entries[:1]), set()
        for entry in match.entries[1:]:
            for kind, move in blunders[game](again) if entry.seat == again.to_act else ():
                if move in again.legal and kind not in tried:
                    tried.add(kind)
                    planted[kind].append(blame(again, move) is not None)
            again.play(entry.seat, entry.move)
    return {
        "hard": hard,
        "found": {kind: f"{sum(found)} of {len(found)}" for kind, found in planted.items()},
        "graph said, and won": [
            [round(statistics.mean(column), 2) for column in zip(*bins[n], strict=True)]
            for n in sorted(bins)
        ],
        "seconds": {"median": round(statistics.median(seconds), 1), "most": round(max(seconds), 1)},
    }


if __name__ == "__main__":
    game, preset, games, *seed = sys.argv[1:]
    print(json.dumps(measure(game, preset, int(games), int(*seed or [1]))))
