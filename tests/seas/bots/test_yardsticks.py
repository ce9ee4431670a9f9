"""The players that the bots are measured against, and seating another version's."""

import shutil
import sys
from pathlib import Path

import pytest

from game.bots.arena import play_games
from game.cli.main import main
from game.files.games import make_rules
from game.seas.bots.roster import ROSTER
from game.seas.bots.yardsticks.routines import ROUTINES
from game.seas.bots.yardsticks.styles import STYLES

DEALT = {"opening_merchants": 2, "opening_pirates": 1, "opening_cards": 4}
OURSELVES = shutil.which("saltdeck-cli", path=Path(sys.executable).parent)


@pytest.mark.parametrize(("preset", "options"), [("voyage", {}), ("quick", {}), ("book", DEALT)])
def test_the_styles_play_each_other_to_the_target(preset, options):
    results = play_games(ROSTER, make_rules("seas", 3, preset, options), list(STYLES), 3)
    assert {result.ending for result in results} & {"docked", "target"}


def test_the_styles_beat_the_routines():
    rules, routines = make_rules("seas", 4, "voyage"), list(ROUTINES)
    line_ups = ([*STYLES, routine] for routine in routines)
    results = [each for line_up in line_ups for each in play_games(ROSTER, rules, line_up, 2)]
    assert sum(3 in result.winning_places for result in results) < len(results) / 4


def test_another_version_is_seated_through_its_command_line(capsys):
    bots = "normal,other:easy,normal,other:easy"
    assert main(["versus", OURSELVES, "--preset", "voyage", "--games", "4", "--bots", bots]) == 0
    rows = [row.split() for row in capsys.readouterr().out.splitlines()[1:]]
    assert [row[2] for row in rows] == ["normal", "other:easy"]
    assert sum(float(row[3].rstrip("%")) for row in rows) == 100


@pytest.mark.parametrize(
    ("program", "flags", "says"),
    [
        ("no-such-program", ["--preset", "quick"], "cannot run no-such-program"),
        (OURSELVES, ["--preset", "book"], "--option hands=open"),
        (OURSELVES, ["--option", "colour=red"], "colour"),
    ],
)
def test_what_cannot_be_played_is_refused(capsys, program, flags, says):
    assert main(["versus", program, "--games", "1", "--bots", "normal,other:normal", *flags]) == 1
    assert says in capsys.readouterr().err
