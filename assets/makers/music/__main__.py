"""Rewrites assets/music: `python -m assets.makers.music [TRACK…]`. It needs fluidsynth and oggenc.

Each instrument is first measured alone, so that the mix is the one that the score asks for.
"""

import argparse
import math
import subprocess
from array import array
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from game.paths import ASSETS

from .performance import Timed, played, set_up, write_midi
from .score import SCORES, Score, read_score

DEBIAN_SOUND_FONT = Path("/usr/share/sounds/sf3/MuseScore_General_Lite.sf3")
RATE = 44100
CEILING = 0.79  # -2 dB, which leaves room for what the compression adds
_TAIL, _AUDITION = 6, 10  # seconds
_SETTINGS = (
    *("synth.chorus.active=0", "synth.dynamic-sample-loading=1"),
    *("synth.reverb.room-size=0.75", "synth.reverb.damp=0.4", "synth.reverb.level=0.7"),
)


def synthesise(messages: Iterable[Timed], seconds: float, font: Path) -> "array[float]":
    """Left and right samples in turn."""
    with TemporaryDirectory() as folder:
        midi, raw = Path(folder, "in.mid"), Path(folder, "out.raw")
        write_midi(midi, messages, seconds)
        settings = [word for setting in _SETTINGS for word in ("-o", setting)]
        output = ["-r", str(RATE), "-T", "raw", "-O", "float", "-F", str(raw)]
        subprocess.run(["fluidsynth", "-niq", *settings, *output, font, midi], check=True)
        return array("f", raw.read_bytes())[: _samples(seconds)]


def decibels(samples: Sequence[float]) -> float:
    some = samples[::7]
    return 10 * math.log10(sum(value * value for value in some) / len(some) + 1e-20)


def mix_levels(score: Score, font: Path) -> list[float]:
    """How far to turn each part down, by its loudest moments in its first few seconds."""
    messages: list[Timed] = []
    for channel, (name, part) in enumerate(score.parts.items()):
        notes, slot = played(score, name, channel), channel * (_AUDITION + _TAIL)
        first = min(at for at, _ in notes)
        messages += set_up(channel, part, 0)
        messages += [
            (slot + min(at - first, _AUDITION), message)
            for at, message in notes
            if at - first < _AUDITION or message.type == "note_off"
        ]
    heard, gains = synthesise(messages, len(score.parts) * (_AUDITION + _TAIL), font), []
    for channel, part in enumerate(score.parts.values()):
        starts = (channel * (_AUDITION + _TAIL) + half / 2 for half in range(2 * _AUDITION))
        levels = sorted(decibels(heard[_samples(at) : _samples(at + 0.5)]) for at in starts)
        gains.append(part.decibels - sum(levels[-3:]) / 3)
    return [gain - max(gains) for gain in gains]


def render(score: Score, font: Path) -> "array[int]":
    """What rings on past the last bar is laid over the first, so the loop has no seam."""
    messages: list[Timed] = []
    levels = mix_levels(score, font)
    for channel, (name, part) in enumerate(score.parts.items()):
        messages += [*set_up(channel, part, levels[channel]), *played(score, name, channel)]
    sound, length = synthesise(messages, score.seconds + _TAIL, font), _samples(score.seconds)
    for index, value in enumerate(sound[length:]):
        sound[index] += value
    del sound[length:]
    wanted = 10 ** ((score.decibels - decibels(sound)) / 20)
    gain = 32767 * min(wanted, CEILING / max(max(sound), -min(sound)))
    return array("h", (int(value * gain) for value in sound))


def _samples(seconds: float) -> int:
    return 2 * round(seconds * RATE)


def main() -> None:
    parser = argparse.ArgumentParser("python -m assets.makers.music")
    parser.add_argument("tracks", nargs="*", default=sorted(p.stem for p in SCORES.iterdir()))
    parser.add_argument("--sound-font", type=Path, default=DEBIAN_SOUND_FONT)
    options = parser.parse_args()
    for track in options.tracks:
        sound = render(read_score(SCORES / f"{track}.yaml"), options.sound_font)
        file = ASSETS / "music" / f"{track}.ogg"
        encode = [
            "oggenc",
            "--quiet",
            "--raw",
            "--quality=2",
            "--serial=1",
            f"--output={file}",
            "-",
        ]
        subprocess.run(encode, input=sound.tobytes(), check=True)


if __name__ == "__main__":
    main()
