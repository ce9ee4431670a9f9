"""What the review says of a move, and what may not sway it."""

from itertools import islice

import pytest

from game.boat.review.judge import BoatJudge
from game.bots.bot import Choice
from game.engine.moves import PASS, parse_move
from game.review import turning_points
from game.review.comparing import compare
from game.review.reviewer import Fact, Outcome
from game.seas.bots.search import SearchBot
from game.words.catalogue import load_catalogue
from tests.boat.scripted_game import ScriptedGame
from tests.files.playing import begin, play
from tests.review.reviewing import blame, position_of, result_of, reviewed
from tests.scenario_helpers import play as play_scenario


def at_sea(*moves, dice=(), seed=0, cash=(50, 50, 50), ships=(), hands=([], [], [])):
    ships = [{"ship": ship, "owner": owner, "sea": sea} for ship, owner, sea in ships]
    setup = {"cash": cash, "ships": ships, "hands": hands}
    return play_scenario(game="seas", players=3, setup=setup, moves=moves, dice=dice, seed=seed)


def chase(*moves, **choices):
    """Seat 2 is about to dock and win, unless seat 1's pirate stops it."""
    return at_sea(*moves, cash=(90, 96, 50), ships=[("P2", 1, 3), ("M9", 2, 1)], **choices)


def disciple(fates=("wolf", "killer", "extra_pocket"), finds=("fortune", "fortune"), **setup):
    """Seat 4 has lost its missionary, and is to keep the bible or the vest."""
    draws = [*finds, "pistol", "amnesia", "bible", "vest"]
    game = ScriptedGame(draws=draws, fate=[*fates, "soul_swap", "avenger"], **setup)
    game.at("vote1", *(f"{seat} vote 4" for seat in range(1, 6))).at("night2", "2 rescue")
    game.at("vote2", *(f"{seat} vote 2 5" for seat in range(1, 6)))
    return game.at("last_act", "5 search 1 3").to("pick", 4)


def told(review, language="en"):
    teller = review.teller(load_catalogue(language))
    return [dict(teller.point(p, review.graph[p.step]).rows) for p in review.findings.points]


def test_letting_a_rival_dock_and_win_is_a_mistake_with_its_reason():
    review = reviewed(chase("1 flip", "2 sail M9 1", dice=[5, 5]))
    (mistake,) = [point for point in review.findings.points if point.kind == "mistake"]
    assert (mistake.entry, str(mistake.comparison.better)) == (1, "sail P2 1")
    (fact, better, worse), *_ = mistake.comparison.contrasts
    assert fact == Fact("rival_wins", 2) and better < 0.3 and worse > 0.9
    assert "The risk that 小明 wins" in told(review)[0]["Why"]
    assert "小明在两轮内获胜的风险" in told(review, "zh")[0]["为什么"]


@pytest.mark.parametrize("hint", ["flip", "sail P2 1"])
def test_a_mistake_that_a_hint_would_have_advised_says_so(monkeypatch, hint):
    monkeypatch.setattr(SearchBot, "choose", lambda *_: Choice(parse_move(hint)))
    mistake = told(reviewed(chase("1 flip", "2 sail M9 1", dice=[5, 5])))[0]
    assert ("A hint looks only" in mistake["Why"]) == (hint == "flip")


def test_a_pass_beside_a_merchant_is_named_as_its_button_is():
    review = reviewed(chase("1 sail P2 1", "1 pass", "2 sail M9 1", dice=[5, 5, 5, 5]))
    assert "Hold fire." in [row.get("You chose") for row in told(review)]


def test_a_verdict_at_sea_ignores_hidden_hands_and_the_dice_to_come():
    games = [
        chase(hands=(["M1"], ["P9", "cP9"], ["M4"]), dice=[6, 6], seed=1),
        chase(hands=(["M1"], ["M2", "cW"], ["cM1"]), dice=[1, 1, 1, 1], seed=2),
    ]
    verdicts = [blame(match, parse_move("flip")) for match in games]
    assert verdicts[0] is not None and verdicts[0] == verdicts[1]


def test_a_reroll_is_judged_before_it_falls_and_the_fall_is_called_luck():
    def ending(*dice):
        moves = "1 sail M9 1", "1 reroll", "1 call"
        match = at_sea(
            *moves[: 2 + (sum(dice) < 8)],
            cash=(92, 95, 50),
            ships=[("M9", 1, 3), ("M5", 2, 1)],
            dice=[1, 3, *dice],
        )
        return {point.kind: point for point in reviewed(match).findings.points}

    lucky, unlucky = ending(6, 6), ending(1, 1)
    assert "mistake" not in {*lucky, *unlucky}
    assert lucky["good_luck"].otherwise == unlucky["bad_luck"].otherwise


def test_a_whole_review_gives_the_same_mistake_whatever_was_rolled_after_it():
    endings = [
        chase("1 flip", "2 sail M9 1", dice=[5, 5]),
        chase("1 flip", "2 sail M9 1", "2 reroll", "1 call", dice=[1, 1, 1, 1]),
    ]
    first, second = (reviewed(match).findings.points[0] for match in endings)
    assert first.kind == "mistake" and first.comparison == second.comparison


def test_a_verdict_in_the_boat_ignores_the_cards_that_the_seat_never_saw():
    other = disciple(("extra_pocket", "killer", "wolf"), ("poison", "bible"), husband="unfaithful")
    games = [disciple().match, other.match]
    assert games[0].state != games[1].state and games[0].seen(4) == games[1].seen(4)
    verdicts = [blame(match, parse_move("keep vest")) for match in games]
    assert verdicts[0] is not None and verdicts[0] == verdicts[1]


def test_dropping_the_bible_is_a_mistake_for_a_disciple_without_a_missionary():
    game = disciple()
    assert blame(game.match, parse_move("keep bible")) is None
    game.at("pick", "4 keep vest").to("end")
    rows = told(reviewed(game.match, 4))
    (mistake,) = [row for row in rows if row.get("Better") == "Keep the Bible."]
    assert mistake["Why"].startswith("A living disciple with a bible wins")


def test_the_last_voter_is_not_imagined_to_vote_alone():
    situation = position_of(ScriptedGame().to("vote1", 5).match).situation(5)
    worlds = islice(BoatJudge().outcomes(situation, [parse_move("vote 5")]), 100)
    overboard = sum(
        Fact("you_die") in outcome.facts or Fact("church_joined") in outcome.facts
        for (outcome,) in worlds
    )
    assert 0 < overboard < 70


@pytest.mark.parametrize(("spread", "is_clear"), [(0.02, True), (0.45, False)])
def test_a_gap_counts_only_beyond_the_noise(spread, is_clear):
    class Judge:
        worlds, weights = 128, {}

        def outcomes(self, situation, moves):
            for world in range(self.worlds):
                yield Outcome(0.55 + spread * (-1) ** world, {}), Outcome(0.5, {})

    assert (result_of(compare(Judge(), None, PASS, PASS, 0)) is not None) == is_clear


@pytest.mark.parametrize("ransom", [(), ("2 gift 1 4",), ("2 offer release M9 1 4", "1 accept 1")])
def test_freeing_a_winner_is_a_mistake_unless_a_ransom_was_taken_for_it(ransom):
    setup = {"cash": [92, 97, 50], "ships": [{"ship": "M9", "owner": 2, "loot": 1}]}
    match = play_scenario(game="seas", players=3, setup=setup, moves=ransom)
    assert (blame(match, parse_move("release M9")) is None) == bool(ransom)


def test_a_stand_ins_move_is_not_the_players_mistake():
    match = chase("1 flip", "2 sail M9 1", dice=[5, 5])
    findings = reviewed(match, minded={1}).findings
    assert findings.decisions == 0 and all(p.comparison is None for p in findings.points)


def test_only_the_end_of_a_long_game_is_judged_and_the_summary_says_so(monkeypatch):
    monkeypatch.setattr(turning_points, "MOST_DECISIONS", 1)
    monkeypatch.setattr("game.review.graph.MOST_STEPS", 10)
    match = play(begin(), 90)
    match.play(1, parse_move("call"))
    review = reviewed(match)
    assert len(review.graph) <= 12 < match.state.turns
    assert review.graph[-1].last == len(match.entries) - 1
    assert "Only your last" in review.teller(load_catalogue("en")).summary(review.findings)


def test_a_swap_that_saves_the_church_is_a_turning_point(monkeypatch):
    monkeypatch.setattr(BoatJudge, "estimates", lambda *_: {})
    game = ScriptedGame(fate=["wolf", "soul_swap", "killer", "extra_pocket", "avenger"])
    game.at("vote1", *(f"{seat} vote 4" for seat in range(1, 6))).at("night2", "2 rescue")
    game.at("vote2", *(f"{seat} vote 2 5" for seat in range(1, 6)))
    game.at("last_act", "2 swap 3", "5 search 1 4").to("end")
    (swap,) = [row for row in told(reviewed(game.match, 4)) if "Without this" in row["Worth"]]
    assert "swap" in swap["What happened"]


@pytest.mark.parametrize(("drawn", "kinds"), [(0.0, []), (0.1, ["good_move"])])
def test_a_move_is_not_praised_in_a_lost_game_and_a_far_figure_is_explained(
    monkeypatch, drawn, kinds
):
    monkeypatch.setattr(BoatJudge, "chances", lambda *_: dict.fromkeys(range(1, 6), drawn))
    game = disciple().at("pick", "4 keep bible").to("end")
    keep = [n for n, entry in enumerate(game.match.entries) if str(entry.move) == "keep bible"]
    review = reviewed(game.match, 4, minded=set(range(len(game.match.entries))) - {*keep})
    assert [point.kind for point in review.findings.points] == kinds
    assert all("The graph has 10%" in row["Worth"] for row in told(review))


def test_what_a_rival_chose_after_a_throw_is_not_called_luck():
    match = at_sea(
        *("1 sail P9 1", "1 pass", "2 sail M9 1"),
        cash=(90, 99, 50),
        ships=[("P9", 1, 3), ("M9", 2, 1)],
        dice=[6, 6, 5, 5],
    )
    assert match.entries[1].chance[0] > match.entries[0].chance[0]
    for_the_spared = reviewed(match, 2).findings.points
    assert [point.kind for point in for_the_spared if point.step == 1] == ["twist"]


@pytest.mark.parametrize(
    ("deciding", "expected"), [(True, Fact("holds", 3, "wolf")), (False, None)]
)
def test_a_gain_that_no_event_explains_is_put_down_to_the_card_it_depends_on(deciding, expected):
    wolf, idle = Fact("holds", 3, "wolf"), Fact("married", 2)

    class Judge:
        worlds, weights = 128, {}

        def outcomes(self, situation, moves):
            for world in range(self.worlds):
                hidden = frozenset([wolf] * (world % 4 == 0) + [idle] * (world % 8 < 4))
                gain = 0.4 * (wolf in hidden) if deciding else 0.1
                yield Outcome(0.5 + gain + 0.01 * (world % 3), {}, hidden), Outcome(0.5, {}, hidden)

    condition = result_of(compare(Judge(), None, PASS, PASS, 0)).condition
    assert (condition and condition.fact) == expected
    assert not deciding or (condition.odds, condition.worse) == (0.25, 0.5)


def test_the_boat_names_the_hidden_card_where_no_event_explains_a_verdict(monkeypatch):
    monkeypatch.setattr("game.boat.review.judge.facts_of", lambda *_: ())
    review = reviewed(disciple().at("pick", "4 keep vest").to("end").match, 4)
    (mistake,) = [row for row in told(review) if row.get("Better") == "Keep the Bible."]
    assert mistake["Why"].startswith("It matters most if ")
    assert any(row.get("为什么", "").startswith("关键在于") for row in told(review, "zh"))
