from scenes.table.curtain import Curtain
from scenes.widgets.dialog import Dialog
from tests.scenes.table_double import plain_table


def test_a_bot_minds_a_seat_from_the_curtain_and_hands_it_back(drive):
    player = drive(plain_table("boat", 3), device="pad")
    screen = player.scene.screen
    for control in ("table.call", "curtain.pause", "pause.stand_ins", "stand_ins.1"):
        player.press(control)
    player.press("stand_ins.done")
    player.press("pause.resume")
    player.until(lambda: isinstance(player.scene, Curtain))
    assert player.scene.seat == 2
    for control in ("curtain.pause", "pause.stand_ins", "stand_ins.1"):
        player.press(control)
    assert screen.people == (1, 2, 3)


def test_a_sea_game_is_called_early_only_after_asking(drive):
    player = drive(plain_table("seas", 2, seats=2))
    screen = player.scene.screen
    for control in ("table.pause", "pause.call", "dialog.no"):
        player.press(control)
    assert screen.view.winners == ()
    player.press("pause.call")
    player.press("dialog.yes")
    player.settle()
    assert screen.view.winners == (1, 2)
    assert [type(scene) for scene in player.app.scenes] == [Dialog]


def test_leaving_with_unsaved_moves_asks_first(drive, home):
    home.write_text("a file in the way")
    player = drive(plain_table("seas", 2, seats=2))
    player.press("table.pause")
    player.press("pause.leave")
    assert "dialog.yes" in player.controls
