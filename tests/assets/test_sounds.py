import wave
from array import array
from itertools import pairwise

import pygame
import pytest

from game.paths import ASSETS

FILES = sorted((ASSETS / "sounds").iterdir())


def samples(name):
    if (compressed := ASSETS / "sounds" / f"{name}.ogg").exists():
        pygame.mixer.quit()
        pygame.mixer.init(22050, channels=1, allowedchanges=0)
        decoded = array("h", pygame.mixer.Sound(compressed).get_raw())
        pygame.mixer.quit()
        return decoded
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as sound:
        assert (sound.getnchannels(), sound.getframerate()) == (1, 22050)
        return array("h", sound.readframes(sound.getnframes()))


def test_the_sounds_stay_small():
    assert 0 < sum(file.stat().st_size for file in FILES) < 1_500_000


@pytest.mark.parametrize("name", [file.stem for file in FILES if file.stem != "sea"])
def test_a_sound_is_audible_unclipped_and_silent_at_both_ends(name):
    sound = samples(name)
    assert 3000 < max(map(abs, sound)) < 32000
    assert max(abs(sound[0]), abs(sound[-1])) < 30


def test_the_sea_loops_with_no_jump_in_level_or_loudness():
    sea = samples("sea")
    head, tail = sea[:2000], sea[-2000:]
    assert abs(head[0] - tail[-1]) <= max(abs(a - b) for a, b in pairwise(head))
    assert sum(map(abs, head)) == pytest.approx(sum(map(abs, tail)), rel=0.3)


@pytest.mark.parametrize("seat", range(1, 7))
def test_a_seats_chime_strikes_as_many_notes_as_its_number(seat):
    sound = samples(f"chime{seat}")
    peaks = [0, *(max(map(abs, sound[at : at + 735])) for at in range(0, len(sound), 735))]
    assert sum(after > 2 * before + 1000 for before, after in pairwise(peaks)) == seat
