"""A puzzle has one answer, and the enumeration that says so rules out nothing that can happen."""

import os
import re
from itertools import islice
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.boat.puzzles import enumeration
from game.boat.puzzles.facts import facts, is_true
from game.boat.puzzles.format import Premises
from game.boat.puzzles.proof import careless_tries, possible_answers
from game.boat.puzzles.puzzle import read_puzzle
from game.boat.rules.cards import IDENTITIES, PLOTS, RELATIONS, SEATS
from game.boat.rules.claims import lies
from game.engine.errors import BadValueError
from game.engine.match import Match
from game.engine.moves import parse_move
from game.engine.seats import ALL_SEEING
from game.files.challenges.checking import check_challenge
from game.files.challenges.finding import built_in_challenges, read_challenges
from game.files.games import make_rules
from game.files.scenarios import play_scenario

QUESTIONS = {each.id: each for each in built_in_challenges("boat") if each.kind == "question"}
SCENES = int(os.environ.get("SALTDECK_PUZZLE_SCENES", "150"))


def puzzle_of(id):
    match = play_scenario(QUESTIONS[id].scenario)
    return read_puzzle(QUESTIONS[id].question, match.rules, match.seen(ALL_SEEING))


@pytest.mark.parametrize(
    ("id", "answer"),
    [
        ("two_nannies", [(4,)]),
        ("travelling_alone", [(1, 2)]),
        ("one_vote_too_many", [(2, 4)]),
        ("sleepless", [(1,), (5,)]),
        ("peaceful_night", [(4,), (5,)]),
        ("wrong_one", [(1,), (2,)]),
        ("whole_truth", [(1, 3), (3,), (2, 5)]),
    ],
)
def test_the_only_answer_is_the_one_that_the_reasoning_reaches(id, answer):
    puzzle = puzzle_of(id)
    assert possible_answers(puzzle) == [tuple(answer)] == [puzzle.answer]
    for step in puzzle.reasoning:
        named = [{seat for seat in SEATS if f"${seat}" in step[code]} for code in ("en", "zh")]
        assert named[0] == named[1]


@pytest.mark.parametrize(
    ("id", "fact"),
    [
        ("two_nannies", "claim 4"),
        ("one_vote_too_many", "with_spouse"),
        ("one_vote_too_many", "tally 1"),
        ("sleepless", "unwatched"),
        ("sleepless", "lied killer"),
        ("peaceful_night", "dawn 1"),
        ("peaceful_night", "nanny"),
        ("wrong_one", "dawn 2"),
        ("wrong_one", "as_called"),
        ("wrong_one", "not_spouse"),
    ],
)
def test_without_a_fact_that_the_reasoning_uses_there_are_more_answers(id, fact):
    assert len(possible_answers(puzzle_of(id), [fact])) > 1


def test_the_example_in_the_manual_is_sound_in_a_pack(tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "challenges.md").read_text("utf-8")
    (tmp_path / "challenges").mkdir()
    example = re.search(r"### Deduction puzzles.*?```yaml\n(.*?)```", page, re.DOTALL)[1]
    (tmp_path / "challenges" / "1.yaml").write_text(example)
    found = read_challenges(tmp_path, "boat", pack="own", checked=True)
    assert (found.problems, len(found.challenges)) == ([], 1)


def test_a_careless_bot_is_sometimes_right_and_the_same_each_time():
    puzzle = puzzle_of("two_nannies")
    tries = list(islice(careless_tries(puzzle, 1), 30))
    assert tries == list(islice(careless_tries(puzzle, 1), 30))
    assert 15 < sum(tries) < 30


def random_claim(rng, own, seat):
    other = rng.choice([each for each in SEATS if each != seat])
    cards = (*IDENTITIES, *RELATIONS, *PLOTS, "disciple")
    clue, sight = rng.choice(own.clues), own.inspection
    return rng.choice(
        [
            f"am {rng.choice([*cards, 'killer', 'avenger', 'blank'])}",
            f"am {rng.choice([own.identity, own.plot or own.relation, own.fate, 'disciple'])}",
            f"saw {rng.choice(cards)} {sight.target if sight else other}",
            f"saw {sight.relation or sight.identity} {sight.target}" if sight else "hold",
            f"clue {clue.sleep} {clue.target}",
            f"clue {rng.choice(['awake', 'asleep'])} {other}",
            f"voted {' '.join(map(str, own.ballots[-1])) if own.ballots else ''}",
            f"voted {other}",
        ]
    )


def random_scene(seed):
    """Played by the real rules as far as the second dawn, or None if an avenger ends it."""
    rng = Random(seed)
    options = {"fates": "blanks", "clues": True, "open_tally": seed % 3 > 0}
    match = Match.begin(make_rules("boat", 5, "book", options), seed)
    while len(match.state.dawns) < 2:
        if (seat := match.to_act) is None:
            return None
        if match.state.step in ("talk1", "talk2") and rng.random() < 0.5:
            claim = random_claim(rng, match.state.castaways[seat], seat)
            match.play(seat, parse_move(f"say {claim}"))
        else:
            waits = match.state.step == "night1" and rng.random() < 0.6
            match.play(seat, match.legal[-1] if waits else rng.choice(match.legal))
    return match


def test_what_really_happened_is_never_ruled_out():
    """Otherwise a puzzle could pass for having one answer when it has two."""
    scenes = [match for seed in range(SCENES) if (match := random_scene(seed))]
    assert len(scenes) > SCENES / 2
    for number, match in enumerate(scenes):
        events, statements = match.seen(ALL_SEEING), match.state.statements
        liars = len({statements[index].seat for index in lies(events)})
        question = {"ask": ["married"], "premises": {"liars": liars}, "reasoning": ["a", "b"]}
        puzzle = read_puzzle(question, match.rules, events)
        false = [i for i, said in enumerate(statements) if not is_true(said, puzzle.truth)]
        assert false == lies(events), match.seed
        assert all(test(puzzle.truth) for test in facts(puzzle.record, Premises())), match.seed
        if number % 10 == 0:
            assert puzzle.answer in possible_answers(puzzle), match.seed


def changed(id, options=None, moves=(), **question):
    challenge = QUESTIONS[id]
    scenario = replace(
        challenge.scenario,
        options=challenge.scenario.options | (options or {}),
        moves=(*challenge.scenario.moves, *moves),
    )
    return replace(challenge, question=challenge.question | question, scenario=scenario)


@pytest.mark.parametrize(
    ("challenge", "cause"),
    [
        (changed("two_nannies", ask=["married"]), "6 answers fit"),
        (changed("two_nannies", premises={"liars": 2}), "not true of the moves"),
        (changed("two_nannies", premises={"liars": 1, "lied": ["nanny"]}), "not true"),
        (changed("two_nannies", premises={"liars": 1, "always_lie": ["detective"]}), "not true"),
        (changed("two_nannies", premises={}), "say how many did"),
        (changed("two_nannies", ask=["liar", "liar"]), "different things"),
        (changed("two_nannies", ask=["lair"]), "liar"),
        (changed("two_nannies", reasoning=["Alone."]), "2 to 8 steps"),
        (changed("two_nannies", reasoning=["$6 lied.", "So."]), "no seat 6"),
        (changed("two_nannies", reasoning=["x" * 301, "So."]), "300"),
        (changed("two_nannies", moves=["2 say plead"] * 40), "40 statements"),
        (changed("wrong_one", moves=["1 pass"], premises={"ballots": ["with_spouse"]}), "not true"),
    ],
)
def test_a_faulty_puzzle_is_refused_with_its_cause(challenge, cause):
    with pytest.raises(BadValueError, match=cause):
        check_challenge(challenge)


def test_a_puzzle_must_stop_before_the_items_and_have_no_soul_swap():
    question = {"ask": ["married"], "reasoning": ["a", "b"]}
    match = Match.begin(make_rules("boat", 5, "book"), 1)
    with pytest.raises(BadValueError, match="fates: blanks"):
        read_puzzle(question, match.rules, match.seen(ALL_SEEING))
    match = play_scenario(QUESTIONS["wrong_one"].scenario)
    while match.state.step != "talk3":
        match.play(match.to_act, match.legal[0])
    with pytest.raises(BadValueError, match="must stop"):
        read_puzzle(question, match.rules, match.seen(ALL_SEEING))


def test_a_puzzle_that_is_too_open_to_go_through_is_refused(monkeypatch):
    monkeypatch.setattr(enumeration, "MOST_BRANCHES", 50)
    with pytest.raises(BadValueError, match="too much is left open"):
        check_challenge(QUESTIONS["whole_truth"])
    assert not next(careless_tries(puzzle_of("whole_truth"), 0))
