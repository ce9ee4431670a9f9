"""A save's pictures come back with its pack, whatever was done to it meanwhile."""

import shutil
from pathlib import Path

import pytest

from game.bots.worker import InlineThinker
from game.files.packs.loading import load_pack
from game.files.saves.loading import load_save, rename_save
from game.paths import EXAMPLE_PACKS, packs_folder
from game.table import starting
from game.table.replay import Replay
from tests.files.playing import begin, play, saved

TESTS = Path(__file__).parents[2]


def own_art(path):
    return [s.art for s in load_save(path).match.rules.cards.ships if Path(s.art).is_absolute()]


@pytest.mark.parametrize("renamed", [False, True])
def test_a_save_opened_before_its_pack_is_installed_gets_its_art_later(renamed):
    table = starting.resume(TESTS / "files/cases/needs-fleet-pack.saltdeck", InlineThinker())
    table.save()
    if renamed:
        rename_save(table.file.path, "Renamed")
    assert own_art(table.file.path) == []
    shutil.copytree(TESTS / "samples/format-1/packs/fleet", packs_folder() / "fleet")
    assert own_art(table.file.path) != []


def test_so_do_a_rematch_and_a_game_played_on_from_a_replay():
    folder = shutil.copytree(EXAMPLE_PACKS / "treasure-fleet", packs_folder() / "mine")
    path = saved(play(begin(preset="quick", cards=load_pack(folder).cards), 100_000)).path
    wanted = own_art(path)
    away = folder.rename(folder.with_name("away"))
    old = load_save(path)
    branch = Replay(old.match, old.players, old.file.cards).play_on("", InlineThinker())
    rematch = starting.next_in_series(starting.resume(path, InlineThinker()))
    assert own_art(branch.file.path) == []
    away.rename(folder)
    assert own_art(branch.file.path) == own_art(rematch.file.path) == wanted != []
