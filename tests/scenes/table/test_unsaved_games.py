"""A disk that fills up during a game loses none of it without a word."""

import errno
import os

import pygame
import pytest

from game.engine.seats import ALL_SEEING
from game.files.saves.library import latest_unfinished
from game.files.saves.loading import load_save
from scenes import routes
from scenes.menu.title import TitleScene
from scenes.seas.result.result_scene import SeasResult
from tests.scenes.seas.table_helpers import dealt, make, play_out


class Disk:
    def __init__(self, monkeypatch):
        self.full = False
        sync = os.fsync

        def sync_unless_full(descriptor):
            if self.full:
                os.ftruncate(descriptor, os.fstat(descriptor).st_size - 9)
                raise OSError(errno.ENOSPC, "No space left on device")
            sync(descriptor)

        monkeypatch.setattr(os, "fsync", sync_unless_full)


@pytest.fixture
def full_disk(drive, monkeypatch):
    """A game that was saved once, and has gone one move further."""
    disk, make_table = Disk(monkeypatch), dealt(2, 2, hands="open", target=55)
    player = drive(lambda app: routes.table_scene(app, make_table(app).table), rule_notes=False)
    player.settle()
    disk.full = True
    make(player, "flip")
    player.settle()
    return player, player.scene.table, disk


def on_disk(table):
    return list(load_save(table.file.path).match.seen(ALL_SEEING))


def test_the_result_screen_asks_before_dropping_the_game(full_disk):
    player, _, _ = full_disk
    play_out(player)
    for way_out in "result.menu", "result.again":
        player.press(way_out)
        assert player.app.words("pause.leave_unsaved") in player.texts()
        player.press("dialog.no")
        assert isinstance(player.scene, SeasResult)


@pytest.mark.parametrize("leave", [False, True])
def test_a_finished_game_is_saved_whole_once_there_is_room(full_disk, leave):
    player, table, disk = full_disk
    play_out(player)
    if leave:
        player.press("result.menu")
        player.press("dialog.yes")
        assert isinstance(player.scene, TitleScene)
    assert on_disk(table) != list(table.timeline.events)
    disk.full = False
    player.wait(6)
    assert on_disk(table) == list(table.timeline.events)
    assert player.app.words("table.saved_again") in player.texts()


def test_quitting_from_the_title_asks_about_a_game_left_earlier(full_disk):
    player, _, _ = full_disk
    player.app.navigator.to_title()
    player.press("dialog.yes")
    player.send(pygame.Event(pygame.QUIT))
    assert player.app.running
    assert player.app.words("pause.quit_unsaved") in player.texts()


def test_continue_goes_on_from_the_last_move_not_from_the_file(full_disk):
    player, table, _ = full_disk
    player.app.navigator.to_title()
    player.press("dialog.yes")
    assert latest_unfinished() == table.file.path
    events = list(table.timeline.events)
    player.press("title.continue")
    player.settle()
    assert player.scene.table.timeline.events == events
    make(player, player.scene.prompt.legal[0])
    assert len(player.scene.table.timeline.events) > len(events)
