from game.files.saves.library import latest_unfinished
from scenes.menu.title import TitleScene
from scenes.recovery import run_guarded
from scenes.stage.app import loop
from tests.scenes.table_double import plain_table


def fail(*_):
    raise ZeroDivisionError("in a scene")


def test_an_unexpected_error_is_logged_and_the_game_can_be_continued(drive, home, monkeypatch):
    player = drive(plain_table("seas", 2, seats=2))

    monkeypatch.setattr(player.scene, "draw", fail)
    monkeypatch.setattr(loop, "run", lambda app: app.paint())
    assert run_guarded(player.app) == 0
    (log,) = (home / "logs").iterdir()
    assert "ZeroDivisionError: in a scene" in log.read_text("utf-8")
    assert any(str(log) in text for text in player.texts())
    player.press("dialog.ok")
    assert player.scene.unfinished == latest_unfinished() is not None


def test_an_error_in_opening_the_first_file_is_recovered_from_too(drive, monkeypatch):
    player = drive(TitleScene)
    monkeypatch.setattr(loop, "run", lambda app: app.paint())
    assert run_guarded(player.app, fail) == 0
    assert player.app.words("crash.title") in player.texts()


def test_the_window_outlasts_any_number_of_errors_that_the_player_has_seen(drive, monkeypatch):
    player, seen = drive(TitleScene), []

    def run(app):
        if "dialog.ok" in player.controls:
            seen.append(app.scene)
            player.press("dialog.ok")
        if len(seen) < 8:
            fail()

    monkeypatch.setattr(loop, "run", run)
    assert run_guarded(player.app) == 0
    assert len(seen) == 8


def test_it_gives_up_when_even_the_notice_fails(drive, home, monkeypatch):
    monkeypatch.setattr(loop, "run", fail)
    assert run_guarded(drive(TitleScene).app) == 1
    assert list((home / "logs").iterdir())
