"""A score's notes as MIDI, played with some of a musician's unevenness."""

import math
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import Any

from mido import Message, MetaMessage, MidiFile, MidiTrack  # type: ignore[import-untyped]

from .score import Note, Part, Score

Timed = tuple[float, Any]
"""A MIDI message, and its time in seconds."""

_TICKS_A_SECOND = 960  # at MIDI's default tempo and division
_VOLUME, _PAN, _EXPRESSION, _REVERB = 7, 10, 11, 91
_SWELL_FROM = 0.9  # seconds


def set_up(channel: int, part: Part, decibels: float) -> Iterator[Timed]:
    """`decibels` is 0 at most."""
    yield 0, Message("program_change", channel=channel, program=part.program)
    volume, pan = round(127 * 10 ** (decibels / 40)), round(64 + 63 * part.pan)
    for control, value in (_VOLUME, volume), (_PAN, pan), (_REVERB, 90):
        yield 0, Message("control_change", channel=channel, control=control, value=value)


def played(score: Score, name: str, channel: int) -> list[Timed]:
    part, notes, rng = score.parts[name], score.notes(name), Random(name)
    middle = sum(note.pitch for note in notes) / len(notes)
    messages: list[Timed] = []
    for index, note in enumerate(notes):
        stress = 8 if note.start % score.bar == 0 else 0 if note.start % 2 == 0 else -5
        force = round(76 + stress + 0.6 * (note.pitch - middle) + rng.uniform(-4, 4))
        start = note.start * score.quaver_seconds + rng.uniform(0.002, 0.014)
        end = _end(note, notes[index + 1 :], part) * score.quaver_seconds
        key = {"channel": channel, "note": note.pitch}
        messages += [(start, Message("note_on", velocity=force, **key))]
        messages += [(end, Message("note_off", **key))]
        if part.swells:
            messages += _swell(channel, start, end)
    return messages


def _end(note: Note, later: list[Note], part: Part) -> float:
    """A note rings no further than the next of the same pitch, which its end would cut off."""
    again = next((each.start for each in later if each.pitch == note.pitch), math.inf)
    return min(note.start + note.length * part.ring, again)


def _swell(channel: int, start: float, end: float) -> Iterator[Timed]:
    steps = 16 if end - start > _SWELL_FROM else 1
    for step in range(steps):
        share = step / steps
        value = round(108 + 16 * math.sin(math.pi * share) - 24 * share**3)
        message = Message("control_change", channel=channel, control=_EXPRESSION, value=value)
        yield start + share * (end - start), message


def write_midi(path: Path, messages: Iterable[Timed], seconds: float) -> None:
    track, now = MidiTrack(), 0
    for at, message in [*sorted(messages, key=lambda m: m[0]), (seconds, MetaMessage("marker"))]:
        tick = max(now, round(at * _TICKS_A_SECOND))
        track.append(message.copy(time=tick - now))
        now = tick
    MidiFile(tracks=[track]).save(path)
