"""Games that a seat cannot tell apart print the same bytes.

The pairs are argued from the rules alone: each changes something the rules keep from the seats
named with it. The seats it is not kept from must see a difference, or the pair proves nothing.
"""

import json
import random

import pytest

from game.cli.reports import reports
from game.engine.errors import BadValueError
from game.files.scenarios import parse_scenario
from tests.boat.scripted_game import ScriptedGame

ALL = {0, 1, 2, 3, 4, 5}


def printed(scenario, seat):
    scenario = parse_scenario(scenario | {"advise": "normal"})
    return json.dumps([*reports(scenario, seat, trace=True), *reports(scenario, seat)])


def can_tell_apart(one, other, viewers):
    return {seat for seat in viewers if printed(one, seat) != printed(other, seat)}


def boat(until="talk3", draws=("vest", "bible", "bible", "fortune", "poison", "pistol"), **changes):
    """Keys that name a step hold its moves. The rest change the deal."""
    steps = {
        key: changes.pop(key)
        for key in list(changes)
        if key[-1] in "12" or key in ("pick", "last_act", "showdown")
    }
    story = ScriptedGame(draws=draws, lots=[2, 2], **changes)
    for step, moves in steps.items():
        story.at(step, *moves)
    return story.to(until).scenario()


DROWN_3, DROWN_4, DROWN_5 = ({"vote1": [f"1 vote {seat}"]} for seat in (3, 4, 5))

BOAT_PAIRS = {
    "identities": (
        boat("vote2"),
        boat("vote2", identity=["old_man", "missionary", "nanny", "detective", "thief"]),
        {3, 4},
    ),
    "relations": (
        boat("vote2"),
        boat("vote2", relation=["stranger", "husband", "stranger", "stranger", "wife"]),
        {2, 3, 4, 5},
    ),
    "the husband's plot, and with it the sides": (boat(), boat(husband="unfaithful"), {3}),
    "the wife's plot": (boat("vote2"), boat("vote2", wife="pregnant"), {4}),
    "the old man's plot": (boat(), boat(old_man="unbeliever"), {1}),
    "fates": (
        boat(),
        boat(fate=["killer", "wolf", "soul_swap", "extra_pocket", "avenger"]),
        {1, 2},
    ),
    "first ballots": (boat(), boat(vote1=["3 vote 2", "4 vote 5"]), {3, 4}),
    "second ballots": (boat(), boat(vote2=["5 vote 4"]), {5}),
    "whether the detective looked": (boat(), boat(night1=["3 inspect 2"]), {3}),
    "when the detective looked": (boat(night2=["3 inspect 5"]), boat(vote2=["3 inspect 2"]), {3}),
    "a failed rescue": (
        boat(old_man="unbeliever"),
        boat(old_man="unbeliever", night2=["2 rescue"]),
        {2},
    ),
    "rescue against pregnancy": (
        boat("vote2", **DROWN_4, night2=["2 rescue"]),
        boat("vote2", **DROWN_4, wife="pregnant"),
        {2, 4},
    ),
    "who was rescued": (
        boat("vote2", **DROWN_4, night2=["2 rescue"]),
        boat("vote2", **DROWN_5, night2=["2 rescue"]),
        {1, 2, 4, 5},
    ),
    "a swap": (boat("vote2", **DROWN_3), boat("vote2", **DROWN_3, last_act=["3 swap 4"]), {3, 4}),
    "whom the avenger searched": (
        boat(**DROWN_5, last_act=["5 search 1"]),
        boat(**DROWN_5, last_act=["5 search 3"]),
        {5},
    ),
    "items dealt": (
        boat(),
        boat(draws=["amnesia", "fortune", "bible", "fortune", "poison", "pistol"]),
        {2},
    ),
    "items kept": (boat(), boat(pick=["3 keep fortune"]), {3}),
    "a theft": (boat(), boat(pick=["5 steal 2"]), {2, 5}),
    "vest against pregnancy": (
        boat(
            "showdown",
            ("pistol", "bible", "vest", "bible", "poison", "amnesia"),
            vote2=["2 vote 3"],
            showdown=["2 shoot 4"],
        ),
        boat(
            "showdown",
            ("pistol", "bible", "fortune", "bible", "poison", "amnesia"),
            wife="pregnant",
            vote2=["2 vote 3"],
            showdown=["2 shoot 4"],
        ),
        {4},
    ),
    "which rule gave the couple its win": (
        boat("end", vote2=["2 vote 3"]),
        boat("end", vote2=["2 vote 3"], wife="pregnant"),
        {4},
    ),
}


@pytest.mark.parametrize("secret", BOAT_PAIRS)
def test_a_boat_secret_shows_only_to_those_the_rules_tell(secret):
    one, other, told = BOAT_PAIRS[secret]
    assert can_tell_apart(one, other, ALL) == told


def test_who_the_thief_is_stays_hidden_from_the_victim():
    one = boat(pick=["5 steal 2"])
    other = boat(
        identity=["old_man", "missionary", "thief", "nanny", "detective"], pick=["3 steal 2"]
    )
    assert can_tell_apart(one, other, ALL) == {3, 5}


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(("hands", "told"), [("hidden", {2, 3}), ("open", {0, 1, 2, 3})])
def test_a_sea_hand_shows_to_others_only_if_hands_are_open(seed, hands, told):
    def game(rng):
        hidden = rng.sample([f"{c}P{n}" for c in ("", "c") for n in range(1, 14)], 7)
        return {
            "game": "seas",
            "players": 3,
            "options": {"hands": hands},
            "setup": {"hands": [["M1", "cM1"], ["W", *hidden[:3]], hidden[3:]]},
            "draws": ["M2", "M3", "M4"],
            "moves": ["1 launch M1", "2 auction W", "2 bid 0", "3 bid 2", "1 pass", "3 flip"],
        }

    one, other = game(random.Random(seed)), game(random.Random(seed + 100))
    assert can_tell_apart(one, other, range(4)) == told


@pytest.mark.parametrize(
    ("mistake", "told"),
    [({"moves": ["1 rescue"]}, {None, 1}), ({"expect": {"identity": []}}, {None})],
)
def test_an_error_tells_a_seat_no_secret(mistake, told):
    def error(first, viewer):
        setup = {"identity": [first, "old_man", None, None, None]}
        with pytest.raises(BadValueError) as refusal:
            printed({"game": "boat", "setup": setup} | mistake, viewer)
        return str(refusal.value)

    assert {v for v in (None, *ALL) if error("detective", v) != error("thief", v)} == told
