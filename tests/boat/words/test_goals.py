"""Every goal shown in seeded games, read as a player would and held against how the game ended.

The tables give the meaning of each English sentence. One that they lack fails the test.
"""

import random
import re

from game.boat.rules.cards import SEATS
from game.boat.words.goals import goal_of
from game.boat.words.narrator import Narrator
from game.engine.moves import PASS
from game.words.catalogue import load_catalogue, read_entries
from tests.scenario_helpers import play

GAMES = 500
NAMES = dict.fromkeys(SEATS, "X")
SWAPPING_MISSIONARY = {"identity": ["missionary"] + [None] * 4, "fate": ["soul_swap"] + [None] * 4}


class End:
    """How the game ended for one seat. `then` is the state in which the goal was shown."""

    def __init__(self, state, then, seat):
        self.state, self.then, self.me, self.own = state, then, seat, state.castaways[seat]
        self.ally = self.own.disciple or self.own.saved_by or self.own.spouse
        self.won, self.won_alone = seat in state.winners, state.winners == (seat,)
        self.church, self.couple = state.sides == "church", state.sides == "couple"
        self.no_sides, self.in_pair = state.sides == "alone", seat in state.pair
        self.card = state.holder("missionary")
        self.disciple = state.pair[1] if self.church else None
        self.spouses = [self.seat_of(relation) for relation in ("husband", "wife")]
        self.wolf = None if state.amnesia else self.seat_of("wolf")
        self.search = state.castaways[self.seat_of("avenger")].search
        self.avenged = bool(self.search and self.search.found)
        self.forfeited = bool(self.own.search and not self.own.search.found)

    def seat_of(self, card):
        held = self.state.castaways.items()
        return next((s for s, own in held if card in (own.relation, own.plot, own.fate)), None)

    def lives(self, seat, holding=None):
        alive = seat in self.state.alive
        return alive and (holding is None or holding in self.state.castaways[seat].items)

    def rich(self, *seats):
        return any(self.lives(seat, "fortune") for seat in seats)

    def outlived(self, *seats):
        return self.lives(self.wolf) and not any(map(self.lives, seats))

    @property
    def side_is_gone(self):
        members = (self.card, self.disciple) if self.church else self.spouses
        return not self.no_sides and not any(map(self.lives, members))

    @property
    def wolf_won(self):
        return self.side_is_gone and self.lives(self.wolf)

    @property
    def last_one(self):
        return self.state.alive == (self.me,)

    @property
    def holds_card_against_church(self):
        return self.church and not self.in_pair and self.then.holder("missionary") == self.me


def always(e):
    return True


# When a case applies. Before the first dawn, a rescue sets the other cases aside.
LABELS = {
    "Your side": always,
    "If nobody is rescued": lambda e: not e.church,
    "But if someone is rescued": lambda e: e.church,
    "But if your rescue works": lambda e: e.church,
    "If it was a rescue": lambda e: e.church,
    "It must have been a rescue": always,
    "If a pregnant wife escaped": lambda e: not e.church,
    "If the couple holds": lambda e: e.couple,
    "If the couple splits": lambda e: e.no_sides,
    "If she is pregnant": lambda e: not e.church and e.seat_of("pregnant") == e.ally,
    "If she is not": lambda e: not e.church and e.seat_of("pregnant") != e.ally,
    "If he is loyal": lambda e: not e.church and e.seat_of("loyal") == e.ally,
    "If he is not": lambda e: not e.church and e.seat_of("loyal") != e.ally,
}
UNLESS = {
    "a pregnant wife lives": lambda e: e.lives(e.seat_of("pregnant")),
    "a pregnant wife or loyal husband lives": lambda e: any(
        e.lives(e.seat_of(plot)) for plot in ("pregnant", "loyal")
    ),
    "a spouse lives with a fortune": lambda e: e.rich(*e.spouses),
    "a lone wolf outlives both": lambda e: e.outlived(*e.spouses),
    "someone living has the missionary's card": lambda e: e.lives(e.card),
    "you stay alive with the missionary's card": lambda e: e.lives(e.me),
    "the disciple lives with a bible": lambda e: e.lives(e.disciple, "bible"),
    "a lone wolf outlives the church": lambda e: e.outlived(e.card, e.disciple),
}
# Exactly when the seat wins.
WINS = {
    "You and X win if she lives and is pregnant, or either of you lives "
    "with a fortune.": lambda e: e.lives(e.seat_of("pregnant")) or e.rich(e.me, e.ally),
    "You and X win if you live, or she lives and is pregnant or has a fortune.": lambda e: (
        e.lives(e.me) or e.lives(e.seat_of("pregnant")) or e.rich(e.ally)
    ),
    "You and X win if she lives, or you live with a fortune.": lambda e: (
        e.lives(e.ally) or e.rich(e.me)
    ),
    "You and X win if he lives, or you live with a fortune.": lambda e: (
        e.lives(e.ally) or e.rich(e.me)
    ),
    "You and X win if you live, or he lives with a fortune.": lambda e: (
        e.lives(e.me) or e.rich(e.ally)
    ),
    "You and X win if you live, or he lives and is loyal or has a fortune.": lambda e: (
        e.lives(e.me) or e.lives(e.seat_of("loyal")) or e.rich(e.ally)
    ),
    "You and X win if either of you lives with a fortune.": lambda e: e.rich(e.me, e.ally),
    "You and X are the church. You win if someone living holds the missionary's card at the end, "
    "or if X lives and holds a bible.": lambda e: e.lives(e.card) or e.lives(e.ally, "bible"),
    "You and X are the church. You win if someone living holds the missionary's card at the end, "
    "or if you live and hold a bible.": lambda e: e.lives(e.card) or e.lives(e.me, "bible"),
    "There are no sides. If several outlive day 2, a lone wolf among them wins, or else they all "
    "do.": lambda e: e.lives(e.me) and (e.wolf == e.me or not e.lives(e.wolf)),
    "There are no sides. If several outlive day 2, they all win.": lambda e: e.lives(e.me),
}


def on_their_own(e):
    return e.no_sides and (e.won if e.last_one else e.lives(e.me) or not e.won)


# Cases that state a fact.
FACTS = {
    "Everyone is on their own. Be the last one alive.": on_their_own,
    "It does if he is unfaithful and she is not pregnant. Then be the last one alive.": lambda e: (
        e.seat_of("unfaithful") and not e.seat_of("pregnant") and on_their_own(e)
    ),
    "You two are the church instead, against the other three.": lambda e: e.in_pair,
    "They and the missionary are the church instead, against the other three.": lambda e: (
        e.state.pair[0] == e.then.holder("missionary")
    ),
}


def searched(e):
    return (e.won_alone if e.avenged else not e.won) if e.own.search else None


def searched_if(e, must):
    """A potion poured before the death is told on its own card."""
    return searched(e) if e.own.search else not must or e.state.amnesia


def died(e):
    return not e.lives(e.me)


def kept_side(e):
    return e.own.search is None


def found_me(e):
    return not (e.search and e.me in e.search.targets) or (e.avenged and not e.won)


FATES = {
    "An avenger who finds the killer wins alone.": lambda e: not (e.avenged and e.won),
    "If you outlive the church or the couple, whichever is a side, you win alone.": lambda e: (
        e.won_alone or e.avenged or not e.wolf_won
    ),
    "If you die, you must search for the killer. A hit wins alone; a miss loses, whatever your "
    "side does.": lambda e: searched_if(e, died(e)),
    "If others kill you while the killer lives, you must search. A hit wins alone; a miss "
    "loses.": lambda e: searched_if(e, died(e) and not e.own.search_denied),
    "If the avenger dies and searches you, the avenger wins alone.": found_me,
    "If the avenger dies before you and names you, the avenger wins alone.": found_me,
    "Your search missed. You lose, whatever your side does.": lambda e: not e.won,
}


def wins_by(aim):
    return lambda e: e.won or not aim(e)


def needs(aim):
    return lambda e: aim(e) or not e.won


def may_live(e):
    return not e.holds_card_against_church or not e.then.dawns


HEADLINES = {
    "Stay alive, and find the married couple.": lambda e: not e.own.spouse and may_live(e),
    "Find the married couple, and stop them.": lambda e: e.couple and not e.in_pair,
    "Keep X or yourself alive with a fortune.": wins_by(lambda e: e.rich(e.me, e.ally)),
    "Barring a rescue, one of you must live with a fortune.": wins_by(
        lambda e: not e.church and e.rich(e.me, e.ally)
    ),
    "Stay alive, and you win for X too.": wins_by(lambda e: e.lives(e.me)),
    "Barring a rescue, stay alive and you win for X too.": wins_by(
        lambda e: not e.church and e.lives(e.me)
    ),
    "Stay alive, and find out if X is pregnant.": lambda e: e.own.plot == "unfaithful",
    "Stay alive, and find out if X is loyal.": lambda e: e.own.plot == "heart",
    "Stay alive, or keep X alive with a bible.": wins_by(
        lambda e: e.lives(e.me) or e.lives(e.ally, "bible")
    ),
    "Your card is gone. Keep X alive with a bible.": lambda e: (
        e.wolf_won or e.won == e.lives(e.ally, "bible")
    ),
    "With your card and your disciple gone, the church has lost.": needs(lambda e: e.wolf_won),
    "Keep X alive, or live and hold a bible.": wins_by(
        lambda e: e.lives(e.ally) or e.lives(e.me, "bible")
    ),
    "Keep the missionary's card in living hands, or live with a bible.": wins_by(
        lambda e: e.lives(e.card) or e.lives(e.me, "bible")
    ),
    "The missionary's card is yours now, so stay alive.": wins_by(lambda e: e.lives(e.me)),
    "Stop the disciple, and whoever has the missionary's card.": lambda e: (
        may_live(e) and (e.won or e.wolf_won or not e.side_is_gone)
    ),
    "You have the missionary's card, so your side wins only if you die.": needs(died),
    "Find out why nobody died: it decides your side.": may_live,
    "If there was a rescue, your side now wins only if you die.": needs(
        lambda e: died(e) or not e.church
    ),
    "You can no longer win.": lambda e: not e.won,
    "Be the last one alive.": lambda e: e.no_sides and (e.won or not e.last_one),
    "Stay alive, and get a fortune.": wins_by(lambda e: e.rich(e.me)),
    "Stay alive, and get a fortune in case you two were a side.": wins_by(
        lambda e: e.rich(e.me) if e.couple else e.last_one
    ),
    "X was not pregnant, so be the last one alive.": lambda e: (
        e.no_sides and (e.won or not e.last_one)
    ),
    "Your disciple is dead, so stay alive.": wins_by(lambda e: e.lives(e.me)),
    "Stay alive, and get a bible.": wins_by(lambda e: e.lives(e.me, "bible")),
    "Find the killer, and you win alone.": lambda e: e.own.search and searched(e),
    "Your last act is next. It may be to find the killer.": lambda e: e.me in e.then.dying[1:],
    "You are out, but if you have a side you still win with it.": lambda e: (
        e.won == (e.ally in e.state.winners) if e.in_pair and not e.wolf_won else True
    ),
}
ON_THE_SEARCH = ("You can no longer win.", "Find the killer, and you win alone.")
NO_PROMISE = re.compile(
    r" (You two lie|The killer lies) awake.*|.*so you have no search\. You win or lose with.*"
)


def is_true(case, e):
    if case.text in FACTS:
        return FACTS[case.text](e)
    if case.text in WINS:
        return e.won == WINS[case.text](e) or (e.wolf_won and e.wolf == e.me)
    ways = re.split(", or |, ", re.fullmatch(r"You win unless (.*)\.", case.text)[1])
    return not e.in_pair and e.won != any(UNLESS[way](e) for way in ways)


def check(goal, e):
    """A search decides the game whatever the sides, which every seat's fate case says."""
    by_sides = not e.avenged and not e.forfeited
    fates = [case for case in goal.cases if case.label in ("Your fate", "Whatever your side")]
    assert fates or not e.avenged
    for case in fates:
        text = NO_PROMISE.sub("", case.text)
        for promise, holds in FATES.items():
            assert promise not in text or holds(e), promise
            text = text.replace(promise, "")
        assert not text.strip()
    if by_sides and (cases := [case for case in goal.cases if case not in fates]):
        (applying,) = [case for case in cases if LABELS[case.label](e)]
        assert is_true(applying, e), applying
    # A headline is advice for now: a later swap, or a partner's missed search, may undo it.
    undone = e.card != e.then.holder("missionary") or (e.ally == e.seat_of("avenger") and e.search)
    if goal.headline in ON_THE_SEARCH or (by_sides and not undone):
        assert HEADLINES[goal.headline](e), goal.headline


def eager_move(match, rng):
    """Rescues, and swaps of the missionary's card, are too rare in uniform play."""
    state, legal = match.state, match.legal
    if legal[0].verb == "rescue":
        return legal[0] if rng.random() < 0.7 else PASS
    if legal[0].verb == "swap" and rng.random() < 0.6:
        target = state.holder("missionary")
        if target == state.to_act:
            target = next(s for s, own in state.castaways.items() if own.relation == "wife")
        return rng.choice([move for move in legal if target in move.numbers] or legal)
    if legal[0].verb == "vote" and state.dawns and rng.random() < 0.3:
        swapper = [s for s in SEATS if state.castaways[s].fate == "soul_swap"]
        return rng.choice([move for move in legal if {*swapper} & {*move.numbers}] or legal)
    if legal[0].verb == "search" and rng.random() < 0.8:
        misses = [m for m in legal if all(state.castaways[s].fate != "killer" for s in m.numbers)]
        return rng.choice(misses or legal)
    return rng.choice(legal)


def test_every_goal_shown_is_what_the_rules_then_do():
    shown, words = set(), load_catalogue("en")
    for seed in range(GAMES):
        options = {"loyal_needs_fortune": seed % 3 > 0, "island_days": 2}
        options["fates"] = "blanks" if seed % 11 == 0 else "full"
        preset = "lantern" if seed % 4 == 0 else "book"
        setup = SWAPPING_MISSIONARY if seed % 5 == 0 and seed % 11 else {}
        match = play(game="boat", seed=seed, preset=preset, options=options, setup=setup)
        state, rng, narrator = match.state, random.Random(seed), Narrator(words, match.rules, NAMES)
        goals, step = [], None
        while match.to_act:
            if step != (step := (state.step, state.dying)) and "talk" not in state.step:
                then = state.clone()
                goals += [(goal_of(match.view(s), match.seen(s), narrator), then, s) for s in SEATS]
            match.play(match.to_act, eager_move(match, rng))
        for goal, then, seat in goals:
            check(goal, End(state, then, seat))
            shown |= {goal.headline, *(part for c in goal.cases for part in (c.label, c.text))}
    assert shown >= {*HEADLINES, *LABELS, *WINS, *FACTS}
    assert len(HEADLINES) == sum("goal.headline." in key for key in read_entries("en"))
    assert max(len(text.split()) for text in shown if text.startswith("You win unless")) <= 24
