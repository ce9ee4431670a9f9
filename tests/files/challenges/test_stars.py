import json
import shutil

import pytest

from game.bots.worker import InlineThinker
from game.files.challenges.finding import built_in_challenges
from game.files.challenges.stars import Stars
from game.files.profiles import current_profile, profile_named
from game.table.challenge import tries_in_progress
from game.table.starting import resume
from tests.samples.make import SAMPLES

ROUTE = built_in_challenges("seas")
GAME = next(stop for stop in ROUTE if stop.most_stars == 3)


def test_stars_add_up_over_tries_and_are_one_person_s():
    own = current_profile().id
    Stars(own).award(GAME, (True, False, True))
    Stars(own).award(GAME, (True, True, False))
    Stars(own).award(GAME, (False, False, False))
    assert Stars(own).won(GAME) == (True, True, True)
    assert Stars(profile_named("Someone else").id).tally(ROUTE)[0] == 0


def test_three_stops_without_a_star_are_open():
    stars = Stars(current_profile().id)
    assert stars.open_on(ROUTE) == list(ROUTE[:3])
    stars.award(ROUTE[1], [True])
    assert stars.open_on(ROUTE) == list(ROUTE[:4])
    assert (stars.next_on(ROUTE), stars.next_on(ROUTE, ROUTE[1])) == (ROUTE[0], ROUTE[2])


def test_a_damaged_file_is_set_aside_and_a_newer_one_keeps_what_it_has():
    own = current_profile().id
    path = Stars(own).path
    path.write_text('{"challenges": ')
    Stars(own).award(GAME, [True])
    assert path.with_stem("stars-damaged").read_text() == '{"challenges": '
    path.write_text(json.dumps({"format": 9, "new": 1, "challenges": {GAME.key: {"best": 4}}}))
    Stars(own).award(GAME, [True])
    kept = {"format": 9, "new": 1, "challenges": {GAME.key: {"best": 4, "stars": [1]}}}
    assert json.loads(path.read_text()) == kept


def test_the_second_format_s_stars_and_challenge_still_open(home):
    shutil.copytree(SAMPLES.with_name("format-2"), home)
    own, race = current_profile().id, next(stop for stop in ROUTE if stop.id == "tea_race")
    assert Stars(own).won(race) == (True, False, True)
    turns = resume(tries_in_progress(own)["seas/blockade"], InlineThinker()).turns
    assert (turns.challenge.goal["bring_home"], turns.is_hinted) == (("M13",), True)
    assert turns.verdict.goal[1].tally == (1, 8)


@pytest.mark.parametrize(
    "records",
    [
        {GAME.key: {"stars": [2, 3, 4]}},
        {GAME.key: {"stars": ["2", 3.0, None]}},
        {GAME.key: {"stars": [2, 3], "notes": None}},
        {GAME.key: {"stars": [2, 3]}, "seas/other": 3},
    ],
)
def test_one_odd_entry_costs_no_star(records):
    own = current_profile().id
    Stars(own).path.write_text(json.dumps({"format": 1, "challenges": records}))
    Stars(own).award(GAME, [True])
    assert Stars(own).won(GAME) == (True, True, True)
