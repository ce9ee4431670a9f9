"""What the boat's phone says about how to answer."""

import pytest

from tests.boat.scripted_game import ScriptedGame
from tests.phones.helpers import Couch, table_for


def asked_in(step):
    couch = Couch(table_for("ppppp", **ScriptedGame().to(step).scenario()))
    looks = [couch.look(seat) for seat in couch.seats]
    return [look["play"] for look in looks if look["state"] == "ask"]


@pytest.mark.parametrize("step", ["night1", "vote1", "night2"])
def test_every_role_is_told_to_tap_a_person_in_the_same_words(step):
    notes = [play["note"] for play in asked_in(step)]
    assert len(notes) == 5 and all(note.startswith("Tap a person above. ") for note in notes)


def test_the_choice_of_items_has_words_on_every_button():
    rows = [play["display"]["answers"][0]["tiles"] for play in asked_in("pick")]
    assert {tiles[0]["label"] for tiles in rows} == {"Can't skip", "Rob nobody"}
