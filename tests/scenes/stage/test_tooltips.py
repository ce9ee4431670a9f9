"""A tooltip hides nothing that is being asked, and says nothing twice."""

import pytest

from scenes.boat.showcase import SCENARIOS
from scenes.stage.app import tooltip
from scenes.stage.input.actions import Action
from tests.scenes.boat.table_helpers import reach_decision, screen_of, sit
from tests.scenes.seas.table_helpers import showcase


@pytest.fixture
def notes(monkeypatch):
    """The text and the box of each tooltip drawn."""
    drawn, draw = [], tooltip.draw_note

    def watched(ui, text, box, size):
        drawn.append((text, box.copy()))
        draw(ui, text, box, size)

    monkeypatch.setattr(tooltip, "draw_note", watched)
    return drawn


def tooltips_over(player, notes, covered):
    """Rest on every control that has a note. Returns how many were shown."""
    shown = 0
    for control in [c for c in player.controls.values() if c.tooltip or c.why_not]:
        player.point(control.id)
        player.wait(0.5)
        notes.clear()
        ui = player.app.paint()
        for _, box in notes[-1:]:
            shown += 1
            assert box.collidelist(covered(ui)) < 0, control.id
    return shown


@pytest.mark.parametrize("text_size", [100, 150])
def test_an_offers_answers_stay_in_sight(drive, notes, text_size):
    player = drive(showcase("deal"), text_size=text_size)
    player.settle()
    answers = [player.controls[id].box for id in ("accept", "counter", "decline")]
    assert tooltips_over(player, notes, lambda ui: answers) > 10


@pytest.mark.parametrize("moment", ["vote", "dawn", "pick"])
def test_the_boats_question_stays_in_sight(drive, notes, moment):
    player = sit(drive, screen_of(SCENARIOS[moment]))
    reach_decision(player)
    ask = player.scene.ask

    def question(ui):
        (box, *more) = [t.box for t in ui.audit.texts if t.text in (ask.line, ask.note)]
        return [box, *more]

    assert tooltips_over(player, notes, question)


def test_a_disabled_undo_explains_itself_once(drive, notes):
    player = drive(showcase("voyage"))
    player.settle()
    player.point("table.undo")
    why_not = player.controls["table.undo"].why_not
    for press in None, Action.CONFIRM:
        if press:
            player.act(press)
        player.wait(0.5)
        assert sum(text.count(why_not) for text in player.texts()) == 1
