"""Whatever a release stored still opens whole. tests/samples has a data folder for each format."""

import json
import shutil

import pytest

from game.asking.prompts import Waiting
from game.bots.worker import InlineThinker
from game.engine.moves import parse_move
from game.files.pace import read_paces, thinking_seconds
from game.files.packs.loading import load_pack
from game.files.profiles import current_profile, find_profile
from game.files.records import records_of
from game.files.results import read_results
from game.files.saves.loading import load_save
from game.files.settings import load_settings
from game.files.stock_names import id_for_name
from game.table import starting
from game.table.hot_seat import HotSeat
from tests.files.careers import records
from tests.files.playing import begin, play
from tests.samples.make import SAMPLES, event_types, facts

FIRST = SAMPLES.with_name("format-1")
SAVES = sorted(SAMPLES.parent.glob("format-*/saves/*.saltdeck"))


@pytest.fixture
def first_release(home):
    return shutil.copytree(FIRST, home)


@pytest.mark.parametrize("path", SAVES, ids=lambda path: f"{path.parts[-3]}/{path.stem}")
def test_a_sample_save_opens_whole_and_plays_to_the_end(path):
    expected = json.loads((path.parents[1] / "expected.json").read_bytes())[path.stem]
    saved = load_save(path)
    found = facts(saved.match)
    found["state"] = {key: found["state"][key] for key in expected["state"]}
    assert (found, saved.file.damage, saved.file.title) == (expected, None, path.stem)

    table = starting.resume(path, InlineThinker())
    assert HotSeat(table).prompt != Waiting() or not saved.match.winners
    saved.file.sync(play(saved.match))
    assert load_save(saved.file.path).match.winners == saved.match.winners != ()


def test_the_samples_hold_every_kind_of_event():
    held = set().union(*(event_types(load_save(path).match) for path in SAVES))
    known = {kind for game in ("seas", "boat") for kind in begin(game).rules.evolve.handlers}
    assert known - held == set()


def test_the_first_notes_and_pack_art(first_release):
    saves = first_release / "saves"
    assert load_save(saves / "boat-vote1.saltdeck").file.notes == {1: {"3": "suspect"}}
    cards = load_save(saves / "seas-pack.saltdeck").match.rules.cards
    assert cards.ships[-1].art == str(first_release / "packs" / "fleet" / "art" / "W2.svg")


def test_the_first_settings(first_release):
    settings = load_settings()
    assert (settings.language, settings.speed, settings.volume) == ("zh", "fast", 35)
    table = settings.tables["seas"]
    assert (settings.keys, table.options, table.seats[0].name) == (
        {"undo": "z"},
        {"target": 80},
        "小明",
    )


def test_the_first_statistics(first_release):
    record = records(read_results())["小明"]
    for game in "seas", "boat":
        games = [load_save(p).match for p in first_release.glob(f"saves/{game}-finished-*")]
        tally = record[game].by_level["easy"]
        assert (tally.played, tally.won) == (len(games), sum(2 in m.winners for m in games))


def test_the_first_packs():
    fleet, island = (load_pack(FIRST / "packs" / name).cards for name in ("fleet", "island"))
    assert (len(fleet.ships), fleet.presets["convoy"].options["target"]) == (29, 80)
    assert island.items.count("pistol") == 3


def test_the_first_settings_get_no_music_louder_than_their_sounds(first_release):
    assert load_settings().music_volume == 35


def test_what_the_second_format_added(home):
    saves = shutil.copytree(SAMPLES.with_name("format-2"), home) / "saves"
    saved = load_save(saves / "boat-asked-ahead.saltdeck")
    assert saved.file.sealed == {2: (parse_move("rescue 1 4"),)}
    assert [player.emblem for player in saved.players[:2]] == [6, 5]
    assert thinking_seconds(read_paces(), "seas", saved.players) == 12
    settings = load_settings()
    assert (settings.music_volume, settings.narrator, settings.screen_reader) == (20, False, True)


def test_the_second_format_s_people(home):
    saves = shutil.copytree(SAMPLES.with_name("format-2"), home) / "saves"
    annie = current_profile()
    assert (annie.name, annie.emblem, find_profile(id_for_name("Bo"))) == ("Annie", 4, None)
    assert records_of(read_results(), annie.id)["seas"].rivals["pirate"].met == 1
    table = starting.resume(saves / "seas-minded.saltdeck", InlineThinker())
    assert (table.players[1], table.people, table.undo_seat(1)) == (annie.player(), (1,), 1)
