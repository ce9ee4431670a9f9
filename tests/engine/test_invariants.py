"""What must hold in every game, however it is played."""

import random
from collections import Counter

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.boat.rules import events as boat
from game.engine.errors import BadValueError, ImpossibleChanceError
from game.engine.events import PrivateEvent, PublicEvent, SealedEvent
from game.engine.match import Match
from game.engine.moves import Move, parse_move
from game.files.games import make_rules
from game.seas.bots.roster import random_move
from game.seas.rules import events as seas
from tests.scenario_helpers import play

quick = settings(max_examples=30, deadline=None, derandomize=True, database=None)
seeds = st.integers(0, 2**32)
seas_rules = st.builds(
    make_rules,
    st.just("seas"),
    st.integers(2, 6),
    st.just("book"),
    st.fixed_dictionaries(
        {
            "start_cash": st.integers(0, 50),
            "target": st.integers(51, 100),
            "round_limit": st.integers(1, 30),
            "opening_merchants": st.integers(0, 2),
            "opening_pirates": st.integers(0, 2),
            "opening_cards": st.integers(0, 1),
            "hands": st.sampled_from(["open", "hidden"]),
        }
    ),
) | st.builds(
    make_rules,
    st.just("seas"),
    st.integers(2, 6),
    st.just("voyage"),
    st.fixed_dictionaries(
        {
            "target": st.integers(51, 70),
            "round_limit": st.integers(1, 30),
            "dock_to_win": st.booleans(),
            "restock": st.booleans(),
            "fair_wind": st.booleans(),
        }
    ),
)
boat_rules = st.builds(
    make_rules,
    st.just("boat"),
    options=st.fixed_dictionaries(
        {
            "fates": st.sampled_from(["full", "blanks"]),
            "loyal_needs_fortune": st.booleans(),
            "island_days": st.integers(1, 5),
            "open_tally": st.booleans(),
            "clues": st.booleans(),
            "single_search": st.booleans(),
            "living_killer": st.booleans(),
            "suicide_forfeits": st.booleans(),
        }
    ),
)


def random_game(rules, seed):
    """Yields the match after every move. Now and then someone gives a few coins."""
    match, rng = Match.begin(rules, seed), random.Random(seed)
    while match.to_act:
        assert len(match.entries) < 5000, "the game does not end"
        assert match.legal
        giver, taker = rng.sample(range(1, rules.players + 1), 2)
        if rules.game == "seas" and rng.random() < 0.1 and match.state.spendable(giver):
            coins = rng.randint(1, min(3, match.state.spendable(giver)))
            match.play(giver, Move("gift", (), (taker, coins)))
        else:
            match.play(match.to_act, random_move(match.legal, rng))
        yield match


@quick
@given(seas_rules, seeds)
def test_every_sea_card_and_coin_is_accounted_for(rules, seed):
    in_play = rules.options.start_cash * rules.players
    for match in random_game(rules, seed):
        state = match.state
        places = [state.deck, state.discard, *state.yard, *state.hands.values(), state.ships]
        cards = [card for place in places for card in place] + [f"c{s}" for s in state.ships]
        assert sorted([*cards, *state.set_aside]) == sorted(rules.cards.deck)
        for event in match.entries[-1].events:
            in_play += {seas.BankPaid: 1, seas.FeePaid: -1}.get(type(event), 0) * getattr(
                event, "coins", 0
            )
        assert sum(state.cash.values()) == in_play
        assert min(state.cash.values()) >= 0
        if not rules.options.dock_to_win:
            assert match.winners or max(state.cash.values()) < rules.options.target


@quick
@given(boat_rules, seeds)
def test_every_boat_card_is_accounted_for_and_the_dead_act_once(rules, seed):
    for match in random_game(rules, seed):
        castaways = match.state.castaways.values()
        assert len({own.identity for own in castaways}) == 5
        held = Counter(item for own in castaways for item in own.offered + own.items)
        assert held <= Counter(rules.items)
        if match.to_act:
            assert (match.to_act in match.state.alive) != (match.state.step == "last_act")
    last_acts = [e.seat for e in match.seen(0) if isinstance(e, boat.LastActEnded)]
    assert len(last_acts) == len(set(last_acts))


@quick
@given(seas_rules | boat_rules, seeds)
def test_every_game_ends_and_its_events_replay_to_the_same_state(rules, seed):
    *_, match = random_game(rules, seed)
    assert match.winners
    assert match.legal == ()
    assert Match(rules, seed, match.entries).state == match.state


@quick
@given(seas_rules | boat_rules, seeds)
def test_legal_moves_are_distinct_and_survive_being_written_down(rules, seed):
    for match in random_game(rules, seed):
        legal = match.legal[:12]
        assert len(set(match.legal)) == len(match.legal)
        assert [match.check(match.to_act, parse_move(str(move))) for move in legal] == list(legal)


@quick
@given(seas_rules | boat_rules, seeds, st.floats(0, 1))
def test_playing_on_from_any_point_gives_the_same_dice(rules, seed, point):
    *_, match = random_game(rules, seed)
    original = list(match.entries)
    match.rewind(max(1, int(point * len(original))))
    for entry in original[len(match.entries) :]:
        match.play(entry.seat, entry.move)
    assert match.entries == original


@quick
@given(seas_rules | boat_rules, seeds)
def test_clones_and_views_do_not_change_as_play_goes_on(rules, seed):
    def snapshot(match):
        return match.state.clone(), match.view(1)

    kept = [(shot := snapshot(m), msgspec.to_builtins(shot)) for m in random_game(rules, seed)]
    assert all(msgspec.to_builtins(shot) == then for shot, then in kept)


@pytest.mark.parametrize(("game", "players"), [("seas", 2), ("boat", 5)])
def test_every_event_declares_its_audience(game, players):
    for kind in make_rules(game, players).evolve.handlers:
        assert issubclass(kind, PublicEvent | PrivateEvent | SealedEvent)


def test_an_impossible_draw_changes_nothing():
    match = play(game="seas", players=2, draws=["M1", "M1"])
    before = match.state.clone()
    with pytest.raises(ImpossibleChanceError, match="entry 2 of draws"):
        match.play(1, Move("flip"))
    assert match.state == before


@pytest.mark.parametrize(
    ("scenario", "place"),
    [
        ({"game": "seas", "players": 2, "draws": ["M1", "M99"]}, ("draws", 1)),
        ({"game": "boat", "draws": ["pistl"]}, ("draws", 0)),
        ({"game": "boat", "lots": [1, 6]}, ("lots", 1)),
    ],
)
def test_a_misspelt_script_is_refused_before_it_is_reached(scenario, place):
    with pytest.raises(BadValueError, match="there is no") as refusal:
        play(**scenario)
    assert refusal.value.path == place
