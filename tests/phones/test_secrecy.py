"""A phone's bytes follow from what its seat knows, and its look from what everyone knows."""

import random
from collections import defaultdict

import pytest

from game.engine.seats import PUBLIC
from game.phones import messages as said
from game.phones.kit import Kit
from tests.phones.helpers import SEA, Couch, table_for
from tests.phones.wire import choices

DEAL = {
    "identity": ["nanny", "missionary", "old_man", "detective", "thief"],
    "relation": ["stranger", "husband", "stranger", "wife", "stranger"],
    "fate": ["wolf", "killer", "extra_pocket", "soul_swap", "avenger"],
    "husband": "loyal",
    "wife": "heart",
    "old_man": "believer",
}
TWIN = {
    "identity": ["nanny", "thief", "old_man", "missionary", "detective"],
    "relation": ["stranger", "stranger", "stranger", "husband", "wife"],
    "fate": ["wolf", "avenger", "extra_pocket", "killer", "soul_swap"],
    "husband": "loyal",
    "wife": "pregnant",
    "old_man": "unbeliever",
}


def answer(couch, seat, nosy):
    """A `nosy` detective inspects. Everyone else does the least that they can."""
    line = couch.look(seat)["play"]["line"]
    if nosy and "inspect" in line:
        couch.press(seat, "seat.1")
    offered = choices(couch.look(seat))
    while not {"confirm", "talk.end"} & offered.keys():
        unpicked = [id for id, option in offered.items() if not option["picked"]]
        couch.press(seat, "nobody" if "nobody" in unpicked else unpicked[0])
        offered = choices(couch.look(seat))
    couch.press(seat, "confirm" if "confirm" in offered else "talk.end")


def sent_in_boat(setup, seed, nosy):
    """Each different snapshot of seat 1 and of a guest, up to the end of the game."""
    draws = [
        "bible",
        "vest",
        *random.Random(seed).sample(["bible", "fortune", "fortune", "pistol"], 4),
    ]
    couch = Couch(table_for("ppppp", game="boat", setup=setup, seed=seed, lots=[1, 1], draws=draws))
    couch.say(1, said.Open("notebook"))
    couch.say("guest", said.Open("log"))
    sent, seen = defaultdict(list), {}
    while couch.table.to_act is not None:
        for key, viewer in (1, 1), ("guest", PUBLIC):
            sent[key].append(couch.room.snapshot(key))
            seen[key] = couch.table._match.seen(viewer)
        answer(couch, max(s for s in couch.seats if couch.look(s)["state"] == "ask"), nosy)
    return sent, seen, len(couch.table.timeline.events)


def test_twin_boats_send_a_seat_and_a_guest_the_same_bytes():
    one = sent_in_boat(DEAL, 1, nosy=True)
    other = sent_in_boat(TWIN, 2, nosy=False)
    assert one[2] != other[2], "the twins should differ in how much happened in secret"
    assert one[1] == other[1] and len(one[0][1]) > 40
    assert one[0] == other[0]
    third = sent_in_boat(DEAL | {"fate": ["killer", "wolf", *DEAL["fate"][2:]]}, 1, nosy=True)
    assert third[0][1] != one[0][1] and third[0]["guest"] == one[0]["guest"]


def test_twin_seas_send_a_seat_and_a_guest_the_same_bytes():
    def sent(*hands):
        setup = {"hands": [["M3", "cM3"], *hands], "yard": [["P1", "P2", "P3", "P4"]]}
        couch, snapshots = Couch(table_for("ppp", **SEA, setup=setup)), []
        presses = (1, "hand.M3"), (1, "launch"), (1, "deal"), (2, "yard.P1"), (2, "split")
        for seat, option in *presses, (3, "yard.P1"):
            couch.press(seat, option)
            snapshots.append({key: couch.room.snapshot(key) for key in (1, 2, "guest")})
        return snapshots, Kit(couch.table).zipped

    (one, kit), (other, other_kit) = sent(["M5", "cM5"], ["W"]), sent(["P9", "cW"], ["M1"])
    assert kit == other_kit
    for mine, twin in zip(one, other, strict=True):
        assert (mine[1], mine["guest"]) == (twin[1], twin["guest"]) and mine[2] != twin[2]


def test_the_open_notebook_is_the_same_whatever_the_seat_knows():
    def notebook(setup):
        couch = Couch(table_for("ppppp", game="boat", setup=setup, seed=1, lots=[1, 1]))
        couch.say(2, said.Open("notebook"))
        couch.say(2, said.Note("odds", "shown"))
        return couch.look(2)["play"]["sheets"]["notebook"]

    husband, stranger = notebook(DEAL), notebook(TWIN)
    assert husband.pop("held") != stranger.pop("held")
    assert husband == stranger


def outline(snapshot):
    """What could be made out from across the room."""
    display = snapshot["play"]["display"]
    rows = [
        (row["layout"], [(tile.get("picture"), tile.get("card")) for tile in row["tiles"]])
        for row in display["rows"] + display["answers"]
    ]
    return str([rows, display["tabs"], display["discreet"], snapshot["play"].get("recent")])


@pytest.mark.parametrize("seed", range(6))
def test_every_role_has_the_same_look_and_number_of_taps(seed):
    couch, rng, steps = Couch(table_for("ppppp", game="boat", seed=seed)), random.Random(seed), 0
    while couch.table.to_act is not None:
        asked = [seat for seat in couch.seats if couch.look(seat)["state"] == "ask"]
        if len(asked) == 1:
            answer(couch, asked[0], nosy=False)
            continue
        assert len({outline(couch.look(seat)) for seat in asked}) == 1
        taps, step = set(), couch.look("guest")["play"]["display"]["heading"]
        for seat in asked[::-1]:
            screen, count = couch.room._screen(seat), 0
            while (
                couch.look(seat)["state"] == "ask"
                and screen.presenter._heading(screen.moment.view) == step
            ):
                moment = screen.moment
                move = rng.choice(moment.prompt.legal)
                presses = screen._asker.presenter.presses(moment, screen._asker.draft(moment), move)
                couch.press(seat, *presses)
                count += len(presses)
                if moment.view.step != "vote2" or moment.view.again:
                    break
            taps.add(count)
        assert len(taps) == 1
        steps += 1
    assert steps >= 3
