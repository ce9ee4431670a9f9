"""The learned winning chances. SALTDECK_BOT_GAMES multiplies the games; `-s` prints the fit."""

import os
from collections import defaultdict
from statistics import fmean

import pytest

from game.engine.match import Match
from game.engine.moves import parse_move
from game.engine.seats import ALL_SEEING, PUBLIC
from game.files.games import make_rules
from game.seas.bots.win_chance import move_chances, win_chances
from tests.bot_helpers import play_out
from tests.scenario_helpers import play
from tests.seas.bots.positions import at_sea, moves_of, position

SCALE = int(os.environ.get("SALTDECK_BOT_GAMES", "1"))


def chances(match, viewer=ALL_SEEING):
    return win_chances(match.rules, match.view(viewer))


def moments(rules, seed):
    """A game between normal bots after each move, and who won it."""
    played, match = Match.begin(rules, seed), Match.begin(rules, seed)
    play_out(played, ["normal"] * rules.players)
    for entry in played.entries[1:]:
        match.play(entry.seat, entry.move)
        yield match, played.winners


@pytest.mark.parametrize("players", [2, 5])
def test_any_viewer_gets_chances_that_add_up_at_any_moment(players):
    rules = make_rules("seas", players, "voyage", {"hands": "hidden", "round_limit": 12})
    viewers = [PUBLIC, ALL_SEEING, 1]
    for step, (match, _) in enumerate(moments(rules, 3)):
        found = chances(match, viewers[step % 3])
        assert sum(found.values()) == pytest.approx(1)
        assert min(found.values()) >= 0
    assert {seat for seat, chance in found.items() if chance} == set(match.winners)


def test_chances_come_true_about_as_often_as_they_say():
    rules, bands = make_rules("seas", 4, "voyage"), defaultdict(list)
    for seed in range(5000, 5000 + 40 * SCALE):
        for match, winners in moments(rules, seed):
            if match.state.question is None and match.state.turns % 5 == 0 and not match.winners:
                for seat, chance in chances(match).items():
                    bands[min(int(chance * 5), 4)].append((chance, seat in winners))
    errors = []
    for band, pairs in sorted(bands.items()):
        said, won = map(fmean, zip(*pairs, strict=True))
        errors += [abs(said - won)] * len(pairs)
        print(f"from {band * 20}%: said {said:.1%}, won {won:.1%}, of {len(pairs)}")
    print(f"mean error {fmean(errors):.1%}")
    assert len(bands) == 5
    assert fmean(errors) < 0.08


def test_a_docking_is_valued_before_its_dice_fall():
    setup = {"cash": [93, 99, 50], "hands": [[], ["P3"], []], "ships": [at_sea("M2", 1, 3)]}
    dock = parse_move("sail M2 1")
    matches = [position(dice=dice, **setup) for dice in [(1, 1), (6, 6)]]
    low, high = (move_chances(each.rules, each.view(1), [dock])[dock] for each in matches)
    assert low == high == pytest.approx(21 / 36, abs=0.1)


def test_chances_follow_the_cards_numbers_and_not_their_names():
    def with_pirate(merchant):
        return chances(position(ships=[at_sea(merchant, 1, 2), at_sea("P4", 2, 3)]))

    assert with_pirate("M1") == with_pirate("M2") != with_pirate("M13")


def test_cards_hidden_from_the_viewer_change_no_chance():
    deals = [[["M5"], ["M9", "cM9"], ["P1"]], [["M5"], ["P1", "cM9"], ["M9"]]]
    first, second = (position(hands=hands, hands_are="hidden") for hands in deals)
    assert chances(first, 1) == chances(second, 1)
    assert chances(first) != chances(second)


def voyage(*moves, dice=(), options=None, **setup):
    return play(
        game="seas",
        players=3,
        preset="voyage",
        options=options or {},
        setup=setup,
        moves=moves,
        dice=dice,
    )


def test_coins_count_for_more_as_the_round_limit_nears():
    def richest(round_limit):
        ships = [at_sea("M9", 2, 3), at_sea("M8", 3, 1)]
        options = {"round_limit": round_limit}
        return chances(voyage(options=options, cash=[62, 50, 50], ships=ships))[1]

    assert richest(1) > max(0.8, richest(60) + 0.1)


def test_hard_keeps_a_roll_that_leaves_it_richest_at_the_limit():
    setup = {"cash": [48, 50, 44], "ships": [at_sea("M10", 1, 3)], "hands": [[], [], []]}
    match = voyage("1 sail M10 1", dice=(2, 3), options={"round_limit": 1}, **setup)
    assert moves_of("hard", match) == {"keep"}
