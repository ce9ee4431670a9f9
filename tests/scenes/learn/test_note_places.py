"""A rule note keeps to one place, clear of the people and the ships."""

import pytest

from scenes.boat.showcase import SCENARIOS as BOAT
from scenes.learn.rule_notes import RuleNotes
from tests.scenes.boat.table_helpers import screen_of, sit
from tests.scenes.seas.table_helpers import position, ship, showcase


def with_note(player, note):
    notes = RuleNotes(player.scene)
    notes.note, notes._is_timely = note, bool
    player.scene.addons.append(notes)
    return player.app.paint()


def hidden(ui, *prefixes):
    slip = ui.controls["note.callout"].box
    things = [c for c in ui.controls.values() if c.id.startswith(prefixes)]
    assert things
    return [c.id for c in things if slip.colliderect(c.box.inflate(-8, -8))]


@pytest.mark.parametrize("moment", ["talk", "pick", "showdown"])
def test_a_note_hides_nobody_in_the_boat_or_ashore(drive, moment):
    player = sit(drive, screen_of(BOAT[moment], people=(1,)))
    assert hidden(with_note(player, "peaceful"), "seat.") == []
    assert player.faults() == []


def test_a_note_at_sea_keeps_its_place_off_the_chart_whatever_is_going_on(drive):
    places = set()
    for moment in ("empty", "auction", "docking"):
        player = drive(showcase(moment))
        player.settle()
        ui = with_note(player, "flip")
        places.add(tuple(ui.controls["note.callout"].box))
        assert player.faults() == []
    assert len(places) == 1


def test_a_note_makes_way_for_loot_that_can_be_released(drive):
    player = drive(position(6, 6, ships=[ship("M3", 2, loot=1)]))
    player.settle()
    assert hidden(with_note(player, "flip"), "ship.") == []
