"""Both games played through `Ask` and `press` alone, each seat on a screen of its own."""

import random
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from game.asking.ask import Ask
from game.asking.presenter import Ahead, Command, Play
from game.asking.prompts import Decision, Finished, Invited
from game.bots.worker import InlineThinker
from game.engine.errors import IllegalMoveError
from game.engine.moves import PASS, parse_move
from game.files.games import GAMES, make_rules
from game.table.feed import Feed
from game.table.starting import new_table
from game.words.catalogue import Catalogue, read_entries
from tests.scenario_helpers import play
from tests.table.helpers import screen_for, seated

HARD_UP = {"start_cash": 4, "target": 30, "round_limit": 14, "opening_cards": 1}
TABLES = {
    "seas": [
        ("ppb", HARD_UP | {"opening_merchants": 1, "opening_pirates": 2}),
        ("pbpb", HARD_UP | {"opening_merchants": 2, "opening_pirates": 2, "hands": "hidden"}),
        ("pp", HARD_UP | {"start_cash": 1, "opening_merchants": 1, "opening_pirates": 2}),
    ],
    "boat": [("ppppp", {}), ("pbppp", {}), ("bbpbb", {}), ("ppppp", {"open_tally": True})] * 2,
}
EAGERNESS = {"auction": 0.1, "bid": 0.3, "split": 0.3, "sail": 4, "launch": 6, "pass": 0.3}
MOST_DRAFTS = 40


class OneLanguage(Catalogue):
    """It never falls back on English, and remembers what it was asked for."""

    def __init__(self, language):
        super().__init__(language, read_entries(language))
        self.asked = set()

    def __call__(self, key, /, **values):
        assert self._has(key), key
        self.asked.add(key)
        return super().__call__(key, **values)


def check_texts(ask):
    assert msgspec.json.decode(msgspec.json.encode(ask), type=Ask) == ask
    assert ask.line and all(option.label for option in ask.options.values())
    assert ask.back is None or ask.enabled(ask.back)


def explore(table, presenter, moment, rng):
    """Wander through drafts: every enabled option is legal, and every other says why not."""
    drafts, met = [presenter.begin(moment)], []
    while drafts and len(met) < MOST_DRAFTS:
        draft = drafts.pop(rng.randrange(len(drafts)))
        if draft in met:
            continue
        met.append(draft)
        question = presenter.question(moment, draft)
        check_texts(question.ask)
        options = question.ask.options
        assert question.outcomes.keys() == {id for id in options if not options[id].why_not}
        for outcome in question.outcomes.values():
            if isinstance(outcome, Play):
                table.check(outcome.seat, outcome.move)
            elif not isinstance(outcome, Ahead | Command):
                drafts.append(outcome)


def pressed(presenter, moment, move):
    """What comes of the presses that are said to lead to a move."""
    outcome = presenter.begin(moment)
    for id in presenter.presses(moment, outcome, move):
        assert presenter.ask(moment, outcome).enabled(id)
        outcome = presenter.press(moment, outcome, id)
    return outcome


def answer(table, feed, presenter, rng):
    moment = feed.moment()
    if move := presenter.forced(moment):
        feed.play(move, forced=True)
    elif isinstance(moment.prompt, Invited):
        assert pressed(presenter, moment, PASS) is Command.DECLINE
        feed.decline()
    elif isinstance(moment.prompt, Decision):
        legal = moment.prompt.legal
        assert [pressed(presenter, moment, move).move for move in legal] == list(legal)
        (move,) = rng.choices(legal, [EAGERNESS.get(move.verb, 1) for move in legal])
        feed.play(pressed(presenter, moment, move).move)


def play_by_asking(game, pattern, options, words, seed):
    rules, rng = make_rules(game, len(pattern), options=options), random.Random(seed)
    table = new_table(rules, seated(pattern), InlineThinker(), seed=seed)
    names = {seat: player.name for seat, player in table.players.items()}
    presenter = GAMES[game].presenter(words, rules, names)
    feeds = [Feed(table, seat) for seat in table.people]
    for _ in range(5000):
        feed = rng.choice(feeds)
        while feed.next_beat():
            pass
        if isinstance(feed.prompt, Finished):
            return feed.prompt.winners
        if isinstance(feed.prompt, Decision | Invited) or rng.random() < 0.1:
            explore(table, presenter, feed.moment(), rng)
        answer(table, feed, presenter, rng)
        table.update(1)
    raise AssertionError("the game does not end")


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("game", TABLES)
def test_every_legal_move_can_be_reached_and_every_enabled_option_is_legal(game, language):
    words = OneLanguage(language)
    for seed, (pattern, options) in enumerate(TABLES[game]):
        assert play_by_asking(game, pattern, options, words, seed)
    refusals = {
        "seas": ["answer", "wait", "no_coin", "no_fuel", "yard_full", "unpaired", "whole_pile"],
        "boat": ["yourself", "dead", "nanny", "pick_item", "steal_first", "held", "not_chosen"],
    }
    assert {f"{game}.why.{key}" for key in refusals[game]} <= words.asked


def test_a_refused_option_cannot_be_pressed_and_the_rules_give_the_same_reason():
    match = play(game="seas", players=2, setup={"yard": [["M1"]]})
    screen = screen_for(match, "pp")
    presenter = GAMES["seas"].presenter(OneLanguage("en"), match.rules, {1: "A", 2: "B"})
    moment = screen.moment(screen.prompt)
    reason = presenter.ask(moment, presenter.begin(moment)).options["deck"].why_not
    with pytest.raises(IllegalMoveError, match=reason):
        presenter.press(moment, presenter.begin(moment), "deck")
    with pytest.raises(IllegalMoveError, match=reason):
        match.play(1, parse_move("flip"))


def test_all_of_this_needs_no_pygame():
    script = (
        "import sys; sys.modules['pygame'] = None\n"
        "from tests.asking.test_whole_games import *\n"
        "for game, tables in TABLES.items():\n"
        "    assert play_by_asking(game, *tables[2], OneLanguage('zh'), 0)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], check=True)
