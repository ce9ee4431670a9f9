"""Whole games. SALTDECK_BOT_GAMES multiplies how many."""

import os
import random
from collections import Counter

import pytest
from msgspec.structs import replace

from game.bots.arena import play_games
from game.bots.seating import BotPlayer, choose
from game.engine.match import Match
from game.files.games import built_in_cards, make_rules
from game.files.packs.loading import load_pack
from game.files.players import LEVELS
from game.paths import CARDS
from game.seas.bots.roster import ROSTER
from game.seas.bots.worlds import known_world, sample_world
from game.seas.rules import events as ev
from game.seas.words.hints import explain
from game.words.catalogue import load_catalogue
from tests.bot_helpers import play_out, query
from tests.seas.bots.positions import position, word_of

SCALE = int(os.environ.get("SALTDECK_BOT_GAMES", "1"))
TABLES = range(2, 7)


def finished(rules, bots, seed):
    """Raises on any illegal move or word."""
    match = Match.begin(rules, seed)
    play_out(match, bots)
    return match


def events_of(match):
    return [event for entry in match.entries for event in entry.events]


@pytest.mark.parametrize("players", TABLES)
def test_every_mix_of_bots_ends(players):
    rng, names = random.Random(players), [*ROSTER.bots, "random"]
    for seed in range(6 * SCALE):
        options = {"hands": rng.choice(["open", "hidden"])}
        rules = make_rules("seas", players, "quick", options)
        assert finished(rules, rng.choices(names, k=players), seed).winners


@pytest.mark.parametrize("players", [3, 5])
def test_normal_bots_reach_the_target_by_the_book(players):
    """About one game in twenty runs to the round limit, so a second try is allowed."""
    games = (finished(make_rules("seas", players), ["normal"] * players, seed) for seed in (2, 3))
    assert any(match.state.ending == "target" for match in games)


def test_card_packs_are_played_by_their_own_numbers():
    fleet = load_pack(CARDS / "packs" / "treasure-fleet").cards
    ships = built_in_cards("seas").ships
    swift = replace(fleet, ships=tuple(replace(s, reach=s.reach + 1, rerolls=0) for s in ships))
    for cards in fleet, swift:
        for players in 2, 4:
            rules = make_rules("seas", players, "quick", cards=cards)
            bots = ["hard", "normal", "easy", "normal"][:players]
            # About one quick game in ten runs to the round limit.
            assert any(finished(rules, bots, seed).state.ending == "target" for seed in (2, 3))


def test_penniless_bots_still_finish():
    rules = make_rules("seas", 3, "quick", {"start_cash": 0, "target": 20})
    assert all(
        finished(rules, ["normal", "easy", "extortioner"], seed).winners for seed in range(5)
    )


def test_normal_beats_easy():
    results = play_games(ROSTER, make_rules("seas", 4, "quick"), ["normal", "easy"] * 2, 60 * SCALE)
    wins = Counter(place % 2 for result in results for place in result.winning_places)
    assert wins[0] > 1.3 * wins[1]


def test_bots_use_the_whole_game_and_do_not_pester():
    rules, verbs, favours = make_rules("seas", 4, "quick"), set(), set()
    for seed in range(25):
        match = finished(rules, ["normal"] * 4, seed)
        verbs.update(entry.move.verb for entry in match.entries)
        offers = [e.offer for e in events_of(match) if type(e) is ev.Offered and not e.counters]
        favours.update(offer.terms.favour for offer in offers)
        approaches = Counter(offer.recipient for offer in offers)
        assert max(approaches.values(), default=0) <= 2 + match.state.rounds / 3
    assert verbs >= {"split", "refit", "release", "duel", "fire", "counter", "accept", "refuse"}
    assert favours == {"release", "spare", "attack", "auction"}


@pytest.mark.parametrize("cheat", ["welsher", "extortioner"])
def test_cheats_cannot_milk_a_bot(cheat):
    rules, paid = make_rules("seas", 4, "quick"), 0
    for seed in range(15 * SCALE):
        betrayed = False
        for event in events_of(finished(rules, [cheat, "normal", "normal", "easy"], seed)):
            if type(event) is ev.PromiseSettled and event.promise.terms.promiser == 1:
                betrayed |= event.outcome == "broken"
            if type(event) is ev.Gifted and event.to == 1:
                paid += 1
                assert not betrayed
    assert 0 < paid < 3 * 15 * SCALE


@pytest.mark.parametrize("bot", LEVELS)
def test_hidden_cards_never_change_a_move_or_a_word(bot):
    mine, spare = ["M5", "cM5", "P6", "cP6", "M9"], ["cM9", "M12", "cM12", "P1", "cP1", "W", "cW"]
    ships = [{"ship": "M11", "owner": 2, "loot": 1}, {"ship": "M7", "owner": 3, "sea": 1}]
    rng, answers = random.Random(0), set()
    for _ in range(5):
        rng.shuffle(spare)
        hands = [mine, spare[:3], spare[3:5]]
        match = position(hands_are="hidden", hands=hands, ships=ships, yard=[["P2", "M2"]])
        choice = choose(query(match, 1, BotPlayer(bot)))
        answers.add(repr((choice, word_of(bot, match, 1))))
    assert len(answers) == 1


def test_sampled_worlds_fit_the_view_and_differ():
    rules = make_rules("seas", 4, "quick", {"hands": "hidden"})
    match, rng, hands = finished(rules, ["normal"] * 4, 3), random.Random(0), set()
    for length in 60, 25, 1:
        match.rewind(length)
        view = match.view(1)
        world = sample_world(rules, view, known_world(rules, view), rng)
        seen = rules.view(world, 1)
        assert (seen.deck_size, seen.hands[1]) == (view.deck_size, view.hands[1])
        for seat, hand in view.hands.items():
            assert len(world.hands[seat]) == hand.size
            assert set(hand.known) <= set(world.hands[seat])
    for _ in range(3):
        hands.add(tuple(sample_world(rules, view, known_world(rules, view), rng).hands[2]))
    assert len(hands) == 3


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_decision_has_a_hint(language):
    words, rules = load_catalogue(language), make_rules("seas", 3, "quick")
    names = {1: "Ann", 2: "Bo", 3: "Cy"}
    for seed in range(6):
        played, match = (
            finished(rules, ["normal", "easy", "normal"], seed),
            Match.begin(rules, seed),
        )
        for entry in played.entries[1:]:
            asked = query(match, match.to_act, BotPlayer("normal" if seed else "hard"))
            choice = choose(asked)
            hint = explain(choice, asked.situation, words, names)
            assert not any(card in hint for card in rules.order if len(card) > 1)
            assert names.get(choice.details["rival"], "") in hint or "duel" in choice.reason
            match.play(entry.seat, entry.move)
