import shutil
from datetime import date

import pygame
import pytest

from game.files.results import read_results
from game.files.settings import load_settings
from game.files.sharing.codes import write_code
from game.files.sharing.daily import DAY
from game.files.sharing.deal_of_the_day import daily_deal
from game.paths import statistics_folder
from game.table import daily
from scenes.checks.autoplayer import table_beneath
from scenes.menu.title import TitleScene
from scenes.sharing.daily import DailyScene
from scenes.stage.input.actions import Action
from tests.scenes.driver import DEVICES

MONDAY = date(2026, 12, 21)


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    days = [MONDAY]
    monkeypatch.setattr(daily, "today", lambda: days[-1])
    return days


def press(player, *controls):
    for control in controls:
        player.press(control)
        player.settle()


def call_the_game(player):
    player.act(Action.PAUSE)
    press(player, "pause.call", "dialog.yes")


def table_of(player):
    return table_beneath(player).table


@pytest.mark.parametrize("device", DEVICES)
def test_todays_deal_is_begun_left_resumed_finished_and_copied(drive, device):
    player = drive(TitleScene, device=device, rule_notes=False)
    press(player, "title.new", "daily.seas", "daily.play")
    begun = table_of(player).file.id
    player.act(Action.PAUSE)
    assert not player.enabled("pause.code")
    press(player, "pause.leave", "title.new")
    assert "Under way" in player.texts()
    press(player, "daily.seas", "daily.play")
    assert table_of(player).file.id == begun
    call_the_game(player)
    assert "1-day streak" in [honour.title for honour in player.app.display.compositor.honours]
    press(player, "result.share", "share.copy")
    copied = pygame.scrap.get_text()
    assert "daily deal 2026-12-21" in copied
    assert write_code(daily_deal("seas", MONDAY)) in copied


def test_the_page_turns_at_midnight(drive, calendar):
    player = drive(lambda app: DailyScene(app, "boat"))
    assert "Monday 21 December" in player.texts()
    calendar.append(MONDAY + DAY)
    player.wait(0.1)
    assert "Tuesday 22 December" in player.texts()


def test_a_friend_who_pastes_the_message_gets_the_same_game_and_keeps_their_own_table(drive):
    player = drive(TitleScene, rule_notes=False)
    press(player, "title.new", "game.seas", "setup.preset", "setup.start")
    first, tables = table_of(player), load_settings().tables
    player.act(Action.PAUSE)
    press(player, "pause.code", "share.copy", "share.close", "pause.leave")
    press(player, "title.new", "games.code")
    player.key(pygame.K_v, pygame.KMOD_CTRL)
    press(player, "setup.start")
    second = table_of(player)
    assert second is not first
    assert second.timeline.events == first.timeline.events
    assert second.rules.options == first.rules.options
    call_the_game(player)
    assert (read_results(), load_settings().tables) == ([], tables)


def test_a_mistyped_code_is_kept_to_be_mended(drive):
    code = write_code(daily_deal("boat", MONDAY - DAY))
    player = drive(TitleScene, language="zh")
    press(player, "title.new", "games.code")
    player.app.paint()
    player.type(code[:-1])
    press(player, "name.done")
    assert player.app.words("code.mistyped") in player.texts()
    press(player, f"name.key.{code[-1].lower()}", "name.done")
    assert "朋友的牌局" in player.texts()


def test_the_code_of_todays_deal_leads_to_todays_deal(drive):
    player = drive(TitleScene)
    pygame.scrap.put_text(write_code(daily_deal("boat", MONDAY)))
    press(player, "title.new", "games.code", "name.paste")
    assert isinstance(player.scene, DailyScene)


def test_the_library_gives_a_finished_game_s_code_and_its_result_only_once_shown(drive):
    player = drive(TitleScene, rule_notes=False)
    press(player, "title.new", "daily.seas", "daily.play")
    call_the_game(player)
    press(player, "result.menu", "title.library", "library.share", "share.copy")
    code, hidden = write_code(daily_deal("seas", MONDAY)), pygame.scrap.get_text()
    press(player, "share.close", "library.reveal", "library.share", "share.copy")
    shown = pygame.scrap.get_text()
    assert code in hidden and "coins" not in hidden
    assert code in shown and "coins" in shown and "daily deal" in shown


def test_a_friend_s_daily_game_is_not_passed_off_as_one_s_own(drive):
    player = drive(TitleScene, rule_notes=False)
    press(player, "title.new", "daily.seas", "daily.play")
    call_the_game(player)
    shutil.rmtree(statistics_folder())
    press(player, "result.menu", "title.library", "library.reveal", "library.share")
    assert not any("streak" in text for text in player.texts())
