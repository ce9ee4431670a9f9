"""Every menu, with the widest names that set-up accepts."""

import pytest

from game.files.settings import SeatChoice, TableChoice
from scenes import routes
from scenes.menu.title import TitleScene
from scenes.stage.input.actions import DIRECTIONS
from tests.scenes.table_double import PlainTable

TOUR = (
    "title.settings keys key.hide dialog.no back back title.new game.seas setup.options "
    "options.more back seat.1.name name.cancel setup.pads pads.1 pads.done back "
    "game.boat setup.options back "
    "setup.start table.log log.close table.look look.cancel table.call curtain.begin curtain.pause "
    "pause.stand_ins stand_ins.2"
)
WIDE = [SeatChoice("海" * 15 + str(n)) for n in range(5)]
TABLES = {
    "seas": TableChoice([*WIDE, SeatChoice(bot="normal")], "quick"),
    "boat": TableChoice([*WIDE[:4], SeatChoice(bot="normal")], "book", draw_lots=False),
}


@pytest.fixture
def tour(drive, monkeypatch):
    monkeypatch.setattr(routes, "table_scene", PlainTable)

    def screens(**choices):
        player = drive(TitleScene, device="pad", tables=TABLES, hand_off="chimes", **choices)
        for control in TOUR.split():
            player.press(control)
            player.settle()
            yield player

    return screens


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("text_size", [100, 200])
def test_nothing_is_cut_off_overlapping_or_off_screen(tour, language, text_size):
    for player in tour(language=language, text_size=text_size):
        assert player.faults() == []


def test_the_tv_setting_keeps_all_menu_text_at_26_pixels(tour):
    for player in tour(size=(1920, 1080), text_size=150):
        texts = player.app.paint().audit.texts
        assert [w.text for w in texts if w.pixels < 26 and "海" not in w.text] == []


def test_the_arrows_alone_reach_every_control(tour):
    for player in tour():
        focus = player.scene.focus
        reached = [focus.focused]
        for here in reached:
            ways = [d for d in DIRECTIONS.values() if not (d[0] and focus.controls[here].adjust)]
            reached += {focus.towards(here, way) for way in ways} - set(reached)
        assert set(reached) == {control.id for control in focus.stops()}
