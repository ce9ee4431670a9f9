import pytest

from game.files.saves.library import export_folder, list_saves
from game.files.saves.loading import load_save
from game.paths import packs_folder
from scenes.library.packs import PacksScene
from scenes.library.saved_games import LibraryScene
from scenes.menu.title import TitleScene
from scenes.table.table_scene import TableScene
from tests.scenes.driver import DEVICES
from tests.scenes.library import sample_saves


def table_of(player):
    return next(scene.table for scene in player.app.scenes if isinstance(scene, TableScene))


@pytest.mark.parametrize("device", DEVICES)
def test_a_game_on_a_later_page_is_renamed_exported_and_resumed(drive, device):
    for seed in range(7):
        sample_saves.save(moves=3, seed=seed)
    path = list(list_saves())[6].path
    player = drive(LibraryScene, device=device)
    for control in "save.page", "save.6", "library.rename":
        player.press(control)
    player.type("!")
    player.press("name.done")
    title = load_save(path).file.title
    assert "!" in title
    assert title in player.texts()

    player.press("library.export")
    player.press("dialog.ok")
    assert [copy.read_bytes() for copy in export_folder().iterdir()] == [path.read_bytes()]
    player.press("library.open")
    assert table_of(player).file.path == path


@pytest.mark.parametrize("device", DEVICES)
def test_deleting_asks_first(drive, device):
    _, path = sample_saves.save(moves=3)
    player = drive(LibraryScene, device=device)
    for answer, kept in ("dialog.no", True), ("dialog.yes", False):
        player.press("library.delete")
        player.press(answer)
        assert path.exists() == kept
    assert "No game is in progress." in player.texts()


def test_a_dropped_save_is_copied_in_and_its_damage_told(drive, tmp_path):
    outside = sample_saves.save("boat", 9)[1].rename(tmp_path / "gift.saltdeck")
    outside.write_bytes(torn := outside.read_bytes()[:-20])
    player = drive(LibraryScene, language="zh")
    player.drop(outside)
    assert any("已恢复到第 8 步" in text for text in player.texts())
    assert [listing.moves for listing in list_saves()] == [8]
    assert outside.read_bytes() == torn


def test_a_newer_save_is_refused_in_the_players_language(drive, tmp_path):
    (path := tmp_path / "later.saltdeck").write_text('{"saltdeck":3}')
    player = drive(LibraryScene, language="zh")
    player.drop(path)
    assert any("更新版本" in text for text in player.texts())
    assert list(list_saves()) == []


def test_a_mended_pack_is_found_on_checking_again(drive):
    file = packs_folder() / "ghosts" / "pack.yaml"
    file.parent.mkdir(parents=True)
    file.write_text(sample_saves.BROKEN_PACK, encoding="utf-8")
    player = drive(PacksScene, language="zh", device="pad")
    assert {"不认识这个键名", "pack.yaml 第 5 行", "6 处问题"} <= set(player.texts())
    file.write_text(sample_saves.BROKEN_PACK.partition("ships:")[0], encoding="utf-8")
    player.press("packs.reload")
    player.settle()
    assert any("可以使用" in text for text in player.texts())


@pytest.mark.parametrize(("language", "text_size"), [("en", 200), ("zh", 100)])
def test_every_page_fits_both_empty_and_full(drive, language, text_size):
    player = drive(TitleScene, language=language, text_size=text_size)
    for prepare in list, sample_saves.fill_everything:
        prepare()
        for page in "library", "packs", "profile":
            player.press(f"title.{page}")
            assert player.faults() == []
            player.press("back")


def test_a_saved_game_shows_its_standings_with_the_richest_first(drive):
    match, _ = sample_saves.save(moves=25)
    cash = match.view(0).cash
    assert list(cash.values()) != sorted(cash.values(), reverse=True)
    texts = drive(LibraryScene).texts()
    shown = [(texts[n + 1], text) for n, text in enumerate(texts) if text.endswith(" coins")]
    richest = sorted(cash, key=cash.get, reverse=True)
    assert [coins for _, coins in shown] == [f"{cash[seat]} coins" for seat in richest]
    assert shown[0][0] == sample_saves.TABLE[richest[0] - 1].name
