"""Mangled files give a clear error or a game that plays. SALTDECK_FUZZ sets how many of each."""

import copy
import json
import os
import random
import shutil
from contextlib import suppress

import pytest

from game.cli.main import main
from game.engine.errors import ImpossibleChanceError
from game.files.games import GAMES
from game.files.packs.loading import load_pack
from game.files.saves.library import list_saves
from game.files.saves.loading import load_save
from game.files.scenarios import load_scenario
from game.files.settings import load_settings, save_settings, settings_path
from game.paths import EXAMPLE_PACKS, packs_folder
from game.reading.problems import FileError
from game.reading.yaml_reader import read_document
from tests.files.playing import begin, play, records, reseal, saved
from tests.samples.make import SAMPLES

ROUNDS = range(int(os.environ.get("SALTDECK_FUZZ", 50)))
SPLINTERS = [*(bytes([b]) for b in b'\0\t\n "#&*!-:,[]{}|>%\\09\xff'), "：".encode(), b"\n---\n"]
ODDITIES = [None, True, -1, 0, 1, 2, 7, 10**30, 1.5, "", "No", "M1", "\ud800", "../x", [], {}, [[]]]
SCENARIOS = [
    "game: seas\nplayers: 2\npreset: book\noptions: {target: 90}\ndice: [2, 3]\ndraws: [M3, P1]\n"
    "setup:\n  hands: [[M9, cM9], []]\n  cash: [50, 9]\n  yard: [[W, P2]]\n"
    "  ships: [{ship: P4, owner: 2, sea: 1}]\nmoves: [1 launch M9, 2 split W]\n",
    "game: boat\nlots: [1]\nsetup:\n  identity: [old_man, missionary, detective, nanny, thief]\n"
    "  wife: heart\nmoves: [1 pass, 2 pass, 3 inspect 1]\n",
]


def mangled(content, rng):
    for _ in range(rng.randint(1, 3)):
        at, span = rng.randrange(len(content) + 1), rng.choice([0, 1, 1, 5, 60])
        patch = rng.choice([b"", rng.choice(SPLINTERS), rng.randbytes(1), content[at - span : at]])
        content = content[:at] + patch + content[at + span :]
    return content


def slots(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from slots(data[key])


def twisted(data, rng):
    """Well-formed data with one value dropped, swapped for another, or made odd."""
    data = copy.deepcopy(data)
    (holder, key), (other, other_key) = rng.choices(list(slots(data)), k=2)
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = copy.deepcopy(rng.choice([rng.choice(ODDITIES), other[other_key]]))
    return data


def spoilt(content, data, number):
    rng = random.Random(number)
    return mangled(content, rng) if number % 2 else json.dumps(twisted(data, rng)).encode()


@pytest.mark.parametrize("game", GAMES)
def test_a_mangled_save_never_opens_as_another_game(game):
    match = play(begin(game), 120)
    path = saved(match).path
    content = path.read_bytes()
    for number in ROUNDS:
        path.write_bytes(mangled(content, random.Random(number)))
        assert len(list(list_saves())) == 1
        with suppress(FileError):
            loaded = load_save(path)
            entries = loaded.match.entries
            assert entries == match.entries[: len(entries)]
            assert loaded.file.damage or entries == match.entries


@pytest.mark.parametrize("game", GAMES)
def test_a_twisted_save_with_good_checksums_opens_or_is_refused(game):
    path = saved(play(begin(game), 60)).path
    lines = records(path)
    for number in ROUNDS:
        rng = random.Random(number)
        at = rng.choice([0, 1, rng.randrange(len(lines))])
        reseal(path, [*lines[:at], twisted(lines[at], rng), *lines[at + 1 :]])
        assert len(list(list_saves())) == 1
        with suppress(FileError):
            match = load_save(path).match
            assert match.winners or match.legal
            assert main(["replay", str(path)]) in (0, 1)


@pytest.mark.parametrize("example", ["treasure-fleet", "smugglers-island"])
def test_a_mangled_pack_has_problems_or_plays(example):
    path = shutil.copytree(EXAMPLE_PACKS / example, packs_folder() / "mine") / "pack.yaml"
    content, data = path.read_bytes(), read_document(path).data
    for number in ROUNDS:
        path.write_bytes(spoilt(content, data, number))
        pack = load_pack(path.parent)
        assert (pack.cards is None) == bool(pack.problems)
        assert all((p.line or p.kind == "encoding") and p.cause for p in pack.problems)
        if pack.cards:
            match = begin(pack.game, number, list(pack.cards.presets)[-1], cards=pack.cards)
            assert load_save(saved(play(match, 60)).path).match.entries == match.entries


@pytest.mark.parametrize("scenario", SCENARIOS, ids=GAMES)
def test_a_mangled_scenario_is_refused_or_plays(scenario, tmp_path):
    path = tmp_path / "case.yaml"
    path.write_text(scenario, encoding="utf-8")
    load_scenario(path)
    data = read_document(path).data
    for number in ROUNDS:
        path.write_bytes(spoilt(scenario.encode(), data, number))
        with suppress(FileError, ImpossibleChanceError):
            match = play(load_scenario(path), 20)
            assert load_save(saved(match).path).match.entries == match.entries


def test_mangled_settings_load_and_can_be_saved_again(home):
    home.mkdir()
    content = (SAMPLES / "settings.json").read_bytes()
    for number in ROUNDS:
        settings_path().write_bytes(spoilt(content, json.loads(content), number))
        settings = load_settings()
        assert 0 <= settings.volume <= 100
        save_settings(settings)
        assert load_settings() == settings
