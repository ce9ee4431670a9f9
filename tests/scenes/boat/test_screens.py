import pytest

from game.engine.seats import ALL_SEEING
from game.table.replay import Replay
from scenes.boat.panels.sheets import Sheet
from scenes.boat.showcase import SCENARIOS
from scenes.library.replay import ReplayScene
from scenes.widgets.card import Enlarged
from tests.scenario_helpers import play
from tests.scenes.boat.table_helpers import go_on, screen_of, sit
from tests.scenes.driver import bare_table

LONG_NAMES = ("Wolfeschlegelstein", "{0}", "欧阳青青青青青青", "<img src=x>", "W" * 20)
TOURS = {
    "talk": [
        "talk.more",
        "say.am",
        "say.back",
        "say.cite",
        "say.back",
        "say.suspect",
        "seat.2",
        "boat.claims",
    ],
    "vote": ["boat.notebook", "notebook.odds", "sheet.close", "seat.2", "seat.5"],
    "pick": ["item.0", "confirm"],
    "showdown": ["item.0", "seat.5"],
    "finished": ["result.story", "story.on", "story.on"],
}


@pytest.mark.parametrize(
    ("language", "size", "text_size"),
    [("en", (1280, 720), 200), ("zh", (1280, 960), 200), ("zh", (1680, 720), 100)],
)
def test_nothing_is_cut_off_or_overlaps(drive, language, size, text_size):
    player = sit(
        drive, screen_of(SCENARIOS["talk"]), language=language, size=size, text_size=text_size
    )
    for name, tour in TOURS.items():
        player.app.go(bare_table(player.app, screen_of(SCENARIOS[name], names=LONG_NAMES)))
        while go_on(player):
            assert player.faults() == [], name
        for control in tour:
            player.press(control)
            assert player.faults() == [], (name, control)


def test_a_card_can_be_enlarged(drive):
    player = sit(drive, screen_of(SCENARIOS["night"], people=(1,)))
    player.press("card.3")
    assert isinstance(player.scene, Enlarged) and "win alone" in player.scene.caption


def test_a_still_table_is_not_redrawn(drive):
    player = sit(drive, screen_of(SCENARIOS["talk"], people=(1,)), speed="normal")
    player.rest()
    player.app.step(0)
    assert not player.app.step(0.1)


def test_the_reveal_gives_each_seat_its_rule_and_the_series_goes_on(drive):
    player = sit(drive, screen_of(SCENARIOS["finished"]))
    assert "The avenger, whose search missed. That loses on any side." in player.texts()
    player.press("result.story")
    assert sum(" lied: " in text for text in player.texts()) == 2
    player.press("story.close")
    player.press("result.rematch")
    assert [each.wins for each in player.app.scenes[0].table.players.values()] == [1, 0, 0, 0, 0]


@pytest.mark.parametrize("viewer", [ALL_SEEING, 5])
def test_a_replay_runs_through_without_asking_anything(drive, viewer):
    screen = screen_of(SCENARIOS["finished"])
    replay = Replay(play(**SCENARIOS["finished"]), list(screen.players.values()))
    replay.watch(viewer)
    player = drive(lambda app: ReplayScene(app, replay, ""))
    while replay.position < replay.last:
        replay.advance()
        player.wait(0.1)
        assert not isinstance(player.scene, Sheet)
    assert replay.view.winners == (1,) and player.faults() == []
    assert ("card.2.0" in player.controls) == (viewer == ALL_SEEING)
