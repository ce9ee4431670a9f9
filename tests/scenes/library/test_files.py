"""Files reaching the window: dropped, chosen in the system's dialog, damaged or changed."""

import os
import re
import shutil
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

from game.files.saves.library import export_folder
from game.files.scenarios import load_scenario
from game.paths import EXAMPLE_PACKS, packs_folder, saves_folder
from game.reading.problems import FileError
from game.words.catalogue import load_catalogue
from game.words.phrases import translated
from scenes.library import file_dialogs
from scenes.library.packs import PacksScene
from scenes.library.saved_games import LibraryScene
from scenes.library.waiting import Waiting
from scenes.menu.title import TitleScene
from scenes.stage.app.scene import Scene
from scenes.stage.layout import Box
from tests.scenes.library import sample_saves
from tests.scenes.library.test_library import table_of

CASES = Path(__file__).parents[2] / "files" / "cases"


def shown(player):
    return "\n".join(player.texts())


@pytest.fixture
def fleet_zip(tmp_path):
    return shutil.make_archive(tmp_path / "download", "zip", EXAMPLE_PACKS, "treasure-fleet")


@pytest.fixture
def choose(monkeypatch):
    """Presses a control, and answers the system's dialog once the window is seen to be alive."""

    def press_and_choose(player, control, answer):
        answered = threading.Event()

        def dialog(title, kinds):
            answered.wait(60)
            if isinstance(answer, Exception):
                raise answer
            return str(answer)

        monkeypatch.setattr(file_dialogs, "has_desktop", lambda: True)
        xdialog = SimpleNamespace(open_file=dialog, save_file=dialog)
        monkeypatch.setitem(sys.modules, "xdialog", xdialog)
        player.press(control)
        assert "system's dialog" in shown(player)
        answered.set()
        player.until(lambda: not isinstance(player.scene, Waiting))
        player.settle()

    return press_and_choose


def test_a_save_is_exported_and_opened_through_the_systems_dialog(drive, choose, tmp_path):
    _, path = sample_saves.save(moves=3)
    player = drive(LibraryScene)
    choose(player, "library.export", tmp_path / "for Ann")
    player.press("dialog.ok")
    assert (tmp_path / "for Ann.saltdeck").read_bytes() == path.read_bytes()
    choose(player, "library.open_file", "")
    assert isinstance(player.scene, LibraryScene)
    choose(player, "library.open_file", tmp_path / "for Ann.saltdeck")
    assert table_of(player).file.path.parent == saves_folder()


def test_exporting_asks_before_it_replaces_a_file(drive, choose, tmp_path):
    _, path = sample_saves.save(moves=3)
    (other := tmp_path / "old.saltdeck").write_bytes(b"precious")
    player = drive(LibraryScene)
    for answer, content in ("dialog.no", b"precious"), ("dialog.yes", path.read_bytes()):
        choose(player, "library.export", tmp_path / "old")
        player.press(answer)
        assert other.read_bytes() == content


def test_without_a_file_dialog_the_player_is_told_the_other_way(drive, choose):
    sample_saves.save(moves=3)
    player = drive(LibraryScene)
    for control, way in ("library.open_file", "Drop a save"), ("library.export", "A copy is at"):
        choose(player, control, ModuleNotFoundError())
        assert "no file dialog" in shown(player) and way in shown(player)
        player.press("dialog.ok")
    assert len(list(export_folder().iterdir())) == 1


def test_a_chosen_zip_is_installed_and_listed(drive, choose, fleet_zip):
    player = drive(PacksScene)
    choose(player, "packs.install", fleet_zip)
    assert "Pack installed" in player.texts()
    player.press("dialog.ok")
    player.settle()
    assert packs_folder() / "treasure-fleet" in [pack.folder for pack in player.scene.packs]


def test_a_zip_dropped_on_a_game_is_installed_and_the_game_goes_on(drive, fleet_zip):
    player = drive(TitleScene)
    player.drop(sample_saves.save(moves=3)[1])
    table = table_of(player)
    player.drop(fleet_zip)
    player.settle()
    assert "Pack installed" in player.texts()
    assert (packs_folder() / "treasure-fleet" / "art" / "M15.svg").exists()
    assert table_of(player) is table


def test_the_packs_screen_tells_how_a_file_was_read_and_what_cannot_be_drawn(drive):
    for case, words in ("gbk-name", "已按 GBK"), ("names-without-glyphs", "U+AC70"):
        folder = shutil.copytree(CASES / case, packs_folder() / case)
        player = drive(lambda app, case=case: PacksScene(app, case), language="zh")
        player.settle()
        assert words in shown(player) and "可以使用" in shown(player)
        assert player.faults() == []
        shutil.rmtree(folder)


def test_check_again_rereads_a_picture_even_of_the_same_date_and_length(drive, tmp_path):
    path = tmp_path / "a.png"

    class Card(Scene):
        def draw(self, ui):
            self.box = ui.art(path, Box(0, 0, 400, 400))

    player = drive(Card)
    for size, colour in ((20, 10), (255, 0, 0)), ((10, 20), (0, 0, 255)):
        Image.new("RGB", size, colour).save(path)
        os.truncate(path, 500)
        os.utime(path, (1, 1))
        player.app.navigator.packs()
        player.settle()
        for control in "packs.reload", "back":
            player.press(control)
            player.rest()
        assert player.app.paint().surface.get_at((130, 130))[:3] == colour
        assert player.scene.box.w / player.scene.box.h == size[0] / size[1]


@pytest.mark.parametrize("ruin", ["damaged deal", "damaged header"])
def test_continue_tells_of_a_damaged_save_and_opens_the_newest_good_one(drive, ruin):
    older, newer = (sample_saves.save(moves=3, seed=seed)[1] for seed in (1, 2))
    os.utime(older, (1000, 1000))
    os.utime(newer, (2000, 2000))
    content = (CASES / "damaged-deal.saltdeck").read_bytes()
    content = content[:99] if ruin == "damaged header" else content
    (damaged := saves_folder() / "damaged.saltdeck").write_bytes(content)
    player = drive(TitleScene, language="zh")
    player.press("title.continue")
    assert "damaged.saltdeck" in shown(player) and "一步也无法恢复" in shown(player)
    assert table_of(player).file.path == newer
    assert damaged.read_bytes() == content


def test_continue_with_only_a_damaged_save_says_why(drive):
    saves_folder().mkdir(parents=True)
    shutil.copy(CASES / "damaged-deal.saltdeck", saves_folder())
    player = drive(TitleScene)
    player.press("title.continue")
    assert "the deal is damaged" in shown(player)


@pytest.mark.parametrize(
    "rest",
    [
        "players: 9",
        "players: [2]",
        "players: 2\nlots: [7]",
        "players: 2\ndraws: [X9]",
        "players: 2\nsetup: {cash: [1]}",
        "players: 2\nmoves: ['pass']",
        "players: 2\nmoves: ['1']",
        "players: 2\nmoves: ['9 pass']",
        "players: 2\nmoves: ['1 dance']",
        "players: 2\nmoves: ['1 bid 3 x']",
        "players: 2\nsetup: {turn: 1}\nmoves: ['2 pass']",
        "players: 2\nsetup: {turn: 1}\nmoves: ['1 bid 3']",
        "players: 2\nmoves: [a",
    ],
)
def test_a_scenarios_problem_is_told_in_the_players_language(drive, tmp_path, rest):
    (path := tmp_path / "case.yaml").write_text(f"game: seas\n{rest}")
    with pytest.raises(FileError) as raised:
        load_scenario(path)
    cause = raised.value.cause
    assert translated(cause, load_catalogue("en")) == cause  # The engine writes its own English.
    player = drive(TitleScene, language="zh")
    player.drop(path)
    assert translated(cause, load_catalogue("zh")) in shown(player)
    assert not re.search("[a-z]{2} [a-z]{2}", shown(player))
