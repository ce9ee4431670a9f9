import math
from array import array
from itertools import pairwise

import msgspec
import pygame
import pytest

import notices
from assets.makers.music.score import SCORES, Part, Score, read_score
from game.paths import ASSETS

MUSIC = ASSETS / "music"
TRACKS = sorted(path.stem for path in SCORES.iterdir())


@pytest.fixture
def mixer():
    pygame.mixer.quit()
    pygame.mixer.init(44100, channels=2, allowedchanges=0)
    yield
    pygame.mixer.quit()


def decibels(samples):
    return 10 * math.log10(sum(value * value for value in samples) / len(samples) / 32768**2)


def test_every_track_has_a_score_and_all_stay_within_six_mebibytes():
    assert sorted(path.stem for path in MUSIC.glob("*.ogg")) == TRACKS
    assert sum(path.stat().st_size for path in MUSIC.iterdir()) < 6 * 2**20


@pytest.mark.parametrize("track", TRACKS)
def test_a_track_is_as_long_and_loud_as_its_score_says_unclipped_and_seamless(mixer, track):
    score = read_score(SCORES / f"{track}.yaml")
    assert all(score.notes(part) for part in score.parts)
    sound = array("h", pygame.mixer.Sound(MUSIC / f"{track}.ogg").get_raw())
    assert len(sound) / 2 == pytest.approx(score.seconds * 44100, abs=1)
    assert decibels(sound[::101]) == pytest.approx(score.decibels, abs=1)
    assert max(sound) < 30000 and min(sound) > -30000
    head = sound[:4000:2]
    assert abs(head[0] - sound[-2]) <= max(abs(a - b) for a, b in pairwise(head))
    assert decibels(sound[-22050:]) > score.decibels - 15, "it falls silent before it begins again"


def test_a_figure_follows_the_chords_and_a_bar_must_be_full():
    section = {"chords": "Dm | Bb A", "harp": "R 1+2 - a4 | T:2 F ~"}
    score = Score(60, 4, -20, {"harp": Part(46, 0, lowest="c3")}, {"a": section}, ["a"])
    notes = [msgspec.structs.astuple(note) for note in score.notes("harp")]
    assert notes == [(0, 1, 50), (1, 1, 50), (1, 1, 53), (3, 1, 69), (4, 2, 74), (6, 2, 64)]
    section["harp"] = "R R R"
    with pytest.raises(ValueError, match="has 3 quavers, not 4"):
        score.notes("harp")


def test_a_build_has_the_sound_fonts_notice(tmp_path):
    notices.collect(tmp_path, [], [])
    notice = (tmp_path / "music" / "LICENCE.txt").read_text("utf-8")
    assert "MuseScore_General" in notice and "Permission is hereby granted" in notice
