"""Shells, added to a copy of the app by the steps in docs/architecture.md and no others."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
LISTS = {
    "game/files/games.py": "from game.shells.spec import SPEC as SHELLS",
    "scenes/games.py": "from scenes.shells.game_ui import UI as SHELLS",
}


@pytest.fixture
def python(tmp_path):
    """Runs Python in that copy, and returns what it printed."""
    app, unwanted = tmp_path / "app", shutil.ignore_patterns("__pycache__", "makers", "samples")
    for folder in "game", "scenes", "cards", "assets", "tests":
        shutil.copytree(ROOT / folder, app / folder, ignore=unwanted)
    shutil.copytree(HERE / "files", app, dirs_exist_ok=True)
    for name, line in LISTS.items():
        text = (app / name).read_text("utf-8").replace("(SEAS, BOAT)", "(SEAS, BOAT, SHELLS)")
        (app / name).write_text(text.replace("\nfrom ", f"\n{line}\nfrom ", 1), "utf-8")

    def run(*arguments, given=None):
        command = [sys.executable, "-m", *arguments]
        done = subprocess.run(command, cwd=app, input=given, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_it_is_played_saved_resumed_and_replayed(python):
    save = python("tests.third_game.walk_through").splitlines()[-1]
    assert python("game.cli", "replay", save, "--lang", "zh").endswith("拾够了贝壳。\n")


def test_the_commands_check_run_and_simulate_it(python, tmp_path):
    assert "shells.yaml: no problems; 2 cards" in python("game.cli", "check")
    pack = "{format: 1, game: shells, name: Pearls, cards: [{id: conch, points: 9}]}"
    (tmp_path / "pack.yaml").write_text(pack, "utf-8")
    assert "Pearls: no problems" in python("game.cli", "check", str(tmp_path))
    scenario = {"game": "shells", "players": 2, "draws": ["conch"], "moves": ["1 dig", "2 rest"]}
    report = json.loads(python("game.cli", "run", "-", given=json.dumps(scenario)))
    assert report["state"] == {"points": [3, 1]}
    simulate = ("simulate", "shells", "--bots", "hard,random", "--games", "20", "--json")
    assert sum(json.loads(python("game.cli", *simulate))["win_rate"]) == 1


def test_the_self_test_and_the_gallery_take_it_in(python, tmp_path):
    assert "shells: two people, left and resumed: ok" in python("scenes.main", "--self-test")
    python("scenes.main", "--gallery", str(tmp_path), "--lang", "zh", "--only", "shells-*")
    assert (tmp_path / "zh" / "shells-midway.png").exists()
