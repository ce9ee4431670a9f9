import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.main import main

ROOT = Path(__file__).parents[2]
GOOD = "game: seas\nplayers: 2\n"


@pytest.fixture
def run(tmp_path, capsys):
    def run(text, *flags):
        path = tmp_path / "case.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        status = main(["run", str(path), *flags])
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def test_a_report_has_the_agreed_shape(run):
    state = {"turn": 2, "cash": [49, 50], "hands": [[], []], "yard": [["M1", "W"]]}
    state |= {"ships": [], "discard": []}
    report = {"to_act": 2, "legal": ["split M1"], "winners": [], "state": state}
    assert run(GOOD + "draws: [M1, W]\nmoves: [1 flip]") == (0, [report])


def test_a_trace_shows_a_seat_each_event_once(run):
    text = GOOD + "draws: [M1, W]\nmoves: [1 flip, 2 split W, 1 take W]"
    _, steps = run(text, "--trace", "--seat", "1")
    _, [whole] = run(text, "--seat", "1")
    assert [step["legal"] != [] for step in steps] == [False, True, False]
    assert [event for step in steps for event in step["seen"]] == whole["seen"]
    assert "state" not in whole


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("game", ["game: seas\nplayers: 3\npreset: quick\n", "game: boat\n"])
def test_advice_is_legal_and_only_for_the_seat_to_act(run, game, level):
    text = f"{game}advise: {level}"
    _, [report] = run(text)
    assert report["advice"] in report["legal"]
    assert run(text, "--seat", "1")[1][0]["advice"] == report["advice"]
    assert run(text, "--seat", "2")[1][0]["advice"] is None


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("game: chess", ":1: game: unknown game 'chess'"),
        ("game: seas", "2 to 6 players"),
        ("game: seas\nplayers: 7", ":2: players"),
        ("game: boat\nplayers: 4", "exactly 5"),
        ("[1, 2]", "expected keys and values"),
        (GOOD + "move: []", ":3: move: unknown key"),
        (GOOD + "players: 3", ":3: the key 'players' is given twice"),
        (GOOD + "preset: slow", "unknown preset"),
        (GOOD + "options: {target: lots}", "options.target: expected a whole number"),
        (GOOD + "options: {opening_merchants: 7}", "need 14 merchants"),
        (GOOD + "dice: [7]", "dice, entry 1"),
        (GOOD + "setup: {cash: [1]}", "each of 2 seats"),
        (GOOD + "setup: {hands: [[M1], [M1]]}", "M1 is in two places"),
        (GOOD + "setup: {hands: [[cM1], []], ships: [{ship: M1, owner: 2, sea: 1}]}", "cM1 is in"),
        (GOOD + "setup: {yard: [[M14]]}", "no card M14"),
        (GOOD + "setup: {ships: [{ship: M1, owner: 3, sea: 1}]}", "no seat 3"),
        (GOOD + "setup: {ships: [{ship: M1, owner: 1}]}", "either sea or loot"),
        (GOOD + "moves:\n- 1 flip\n- 2 dance", ":5: moves, entry 2: '2 dance': unknown verb"),
        (GOOD + "moves: [flip]", "starts with a seat"),
        (GOOD + "moves: [1 sail M1]", "sail SHIP STEPS"),
        (GOOD + "moves: [9 flip]", "no seat 9"),
        (GOOD + "draws: [M1, M1]\nmoves: [1 flip]", "entry 2 of draws"),
        (GOOD + "expect: {cash: [1, 2]}", "expect.cash: expected [1, 2], got [50, 50]"),
        (GOOD + "expect: {cash: " + "[" * 24 + "]" * 24 + "}", "got [50, 50]"),
        (GOOD + "expect: {money: 1}", "unknown key"),
        (GOOD + "moves: [1 flip", "not valid YAML"),
        (GOOD + "seed：3\nname: x", "full-width colon"),
        (GOOD + "name: " + "[" * 3000, "nested too deeply"),
        (GOOD + "name: &loop [*loop]", "nested too deeply"),
        ("game: boat\nsetup: {identity: [thief, thief, nanny, old_man, detective]}", "too many"),
        ("game: boat\noptions: {open_tally: maybe}", "true or false"),
        ("name: Cafés\ngame: boat".encode("latin-1"), "UTF-8"),
        ("", "no scenario"),
    ],
)
def test_a_bad_scenario_names_the_place_and_the_cause(run, text, words):
    status, [report] = run(text)
    assert status == 1
    assert "case.yaml" in report["error"]
    assert words in report["error"]


def test_one_bad_document_spoils_no_other(run):
    status, lines = run(f"{GOOD}---\ngame: [\n---\n{GOOD}moves: [2 flip]\n---\n{GOOD}")
    assert (status, ["error" in line for line in lines]) == (1, [False, True, True, False])


def test_standard_input_is_answered_line_by_line_without_pygame():
    script = "import sys; sys.modules['pygame'] = None; import game.cli.main as m; exit(m.main())"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
    with subprocess.Popen([sys.executable, "-c", script, "run", "-"], **pipes) as cli:
        for line, key in (
            ('{"game": "boat"}', "state"),
            ("{", "error"),
            ('{"game": "boat"}', "legal"),
        ):
            print(line, file=cli.stdin, flush=True)
            assert key in json.loads(cli.stdout.readline())
    assert cli.returncode == 1


@pytest.mark.parametrize(
    "line",
    [
        "seas --bots easy,random,random --preset quick",
        "boat --bots easy,random,random,random,random",
    ],
)
def test_simulate_gives_the_same_results_with_any_number_of_jobs(capsys, line):
    def simulate(jobs):
        assert main(["simulate", *line.split(), "--games", "10", "--json", "--jobs", jobs]) == 0
        summary = json.loads(capsys.readouterr().out)
        assert summary.pop("decisions_per_s") > 0
        return summary

    summary = simulate("1")
    assert summary == simulate("2")
    assert sum(summary["win_rate"]) == pytest.approx(sum(summary["win_rate_by_seat"]))
    assert sum(summary["win_rate"]) >= 1 - 1e-9
    assert summary["turns"]["p10"] <= summary["turns"]["median"] <= summary["turns"]["p90"]


@pytest.mark.parametrize(
    ("line", "words"),
    [("seas --bots easy,clever", "unknown bot 'clever'"), ("boat --bots easy,easy", "exactly 5")],
)
def test_simulate_names_what_is_wrong(capsys, line, words):
    assert main(["simulate", *line.split(), "--games", "1"]) == 1
    assert words in capsys.readouterr().err


def test_a_setup_key_left_empty_counts_as_left_out(run):
    assert run(GOOD + "setup:\n  turn:\n  yard:\n") == run(GOOD + "setup: {}")


def test_closed_standard_input_is_an_error_like_any_other(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", None)
    assert main(["run", "-"]) == 1
    assert "closed" in json.loads(capsys.readouterr().out)["error"]


def test_simulate_saves_games_that_replay_and_overwrites_none(capsys, tmp_path):
    line = ["simulate", "boat", "--bots", "easy,random,silent,easy,easy", "--games", "2"]
    for _ in range(2):
        assert main([*line, "--save", str(tmp_path / "games"), "--lang", "zh"]) == 0
    assert len(list((tmp_path / "games").iterdir())) == 4
    capsys.readouterr()
    first = str(tmp_path / "games" / "boat-0001.saltdeck")
    assert main(["replay", first]) == 0
    assert re.search("^(一帆|阿奎|阿岚|小满): “", capsys.readouterr().out, re.M)
    assert main([*line, "--save", first]) == 1
    assert "cannot write to" in capsys.readouterr().err


def test_survey_measures_sea_games(capsys):
    assert (
        main(["survey", "--preset", "voyage", "--bots", "normal,easy,normal", "--games", "4"]) == 0
    )
    lines = capsys.readouterr().out.splitlines()
    assert "largest opening hand: 5" in lines
    wins = [float(line.split()[3].rstrip("%")) for line in lines if line.startswith("seat")]
    assert (len(wins), sum(wins)) == (3, 100)
