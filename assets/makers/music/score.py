"""Reading a score. Time is counted in quavers, and pitches are MIDI numbers.

A section has a line of `chords`, and a line for each part that plays in it. Bars are parted by `|`,
and a line shorter than its section repeats. A note is `PITCH:QUAVERS`, one quaver unless it says:

    f#5  bb4   a note, where c4 is middle C      -   a rest       ~   hold the last note on
    1 2 3 …    the chord's notes, counted up from the part's `lowest`
    R F O T W  its root, and the fifth, octave, tenth and twelfth above that
    1+2+3      notes together
"""

import re
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

import msgspec
import yaml

SCORES = Path(__file__).with_name("scores")

_STEPS = dict(zip("cdefgab", (0, 2, 4, 5, 7, 9, 11), strict=True))
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "sus4": (0, 5, 7)}


class Part(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    program: int
    """The General MIDI instrument, from 0."""
    decibels: float
    """How loud it is in the mix, against a melody at 0."""
    pan: float = 0
    lowest: str = "c3"
    octave: int = 0
    ring: float = 1
    """How long a note sounds, as a share of its written length."""
    swells: bool = False
    """Blown or bowed, so that a long note rises and falls."""


class Note(msgspec.Struct):
    start: float
    length: float
    pitch: int


class Score(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    tempo: int
    """Crotchets a minute."""
    bar: int
    decibels: float
    """The finished track's RMS level, against full scale."""
    parts: dict[str, Part]
    sections: dict[str, dict[str, str]]
    form: list[str]
    transpose: int = 0
    """In semitones."""

    @property
    def quaver_seconds(self) -> float:
        return 30 / self.tempo

    @property
    def seconds(self) -> float:
        bars = sum(len(self.sections[name]["chords"].split("|")) for name in self.form)
        return bars * self.bar * self.quaver_seconds

    def notes(self, name: str) -> list[Note]:
        """One part, through the whole form."""
        part, notes, start = self.parts[name], list[Note](), 0.0
        shift = 12 * part.octave + self.transpose
        for bar, chords in self._bars(name):
            at = 0.0
            for word in bar.split():
                sign, _, written = word.partition(":")
                length, chord = float(written or 1), chords[int(at * len(chords) / self.bar)]
                if sign == "~":
                    notes[-1].length += length
                elif sign != "-":
                    pitches = (_pitch(each, chord, part) for each in sign.split("+"))
                    notes += [Note(start + at, length, pitch + shift) for pitch in pitches]
                at += length
            if at != self.bar:
                raise ValueError(f"{name}: '{bar.strip()}' has {at:g} quavers, not {self.bar}")
            start += self.bar
        return notes

    def _bars(self, name: str) -> Iterator[tuple[str, list[str]]]:
        for section in (self.sections[each] for each in self.form):
            if unknown := section.keys() - {"chords", *self.parts}:
                raise ValueError(f"no such part: {', '.join(unknown)}")
            chords = [bar.split() for bar in section["chords"].split("|")]
            bars = section.get(name, f"-:{self.bar}").split("|")
            if len(chords) % len(bars):
                raise ValueError(f"{name}: {len(bars)} bars do not fill {len(chords)}")
            yield from zip(islice(cycle(bars), len(chords)), chords, strict=True)


def read_score(path: Path) -> Score:
    return msgspec.convert(yaml.safe_load(path.read_bytes()), Score)


def _named(note: str) -> int:
    return _STEPS[note[0]] + _ACCIDENTALS[note[1:-1]] + 12 * (int(note[-1]) + 1)


def _pitch(sign: str, chord: str, part: Part) -> int:
    if sign[0] in _STEPS:
        return _named(sign)
    letter, accidental, kind = re.split(r"(?<=^[A-G])([#b]?)", chord)
    root, shape = _STEPS[letter.lower()] + _ACCIDENTALS[accidental], _CHORDS[kind]
    lowest = _named(part.lowest)
    if sign.isdigit():
        return [p for p in range(lowest, 128) if (p - root) % 12 in shape][int(sign) - 1]
    above = {"R": 0, "F": 7, "O": 12, "T": 12 + shape[1], "W": 19}[sign]
    return lowest + (root - lowest) % 12 + above
