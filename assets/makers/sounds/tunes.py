"""The musical sounds, all on one pentatonic scale. Notes are semitones above middle C."""

from .synth import Sound, echoed, mix, ring, swelled

BELL = ((1, 1), (2, 0.45), (2.76, 0.2), (4.07, 0.12), (5.4, 0.05))
STRING = ((1, 1), (2, 0.6), (3, 0.4), (4, 0.22), (5, 0.14), (6, 0.08))
BAR = ((1, 1), (4, 0.3), (9.2, 0.06))

MOTIFS = {
    1: ((0,), BELL),
    2: ((19, 12), BAR),
    3: ((4, 7, 12), STRING),
    4: ((24, 21, 19, 16), BELL),
    5: ((9, 16, 9, 16, 21), BAR),
    6: ((12, 12, 7, 7, 4, 0), STRING),
}
"""Seat N strikes N notes, slowly enough to count. Contour and instrument differ as well."""


def _note(semitones: int, decay: float, voice: tuple[tuple[float, float], ...]) -> Sound:
    return ring(261.63 * 2 ** (semitones / 12), decay, voice)


def chime(seat: int) -> Sound:
    notes, voice = MOTIFS[seat]
    return mix(
        (0.3 * (count - 1), 1, _note(note, 0.26 if count == seat else 0.12, voice))
        for count, note in enumerate(notes, 1)
    )


def chime_all() -> Sound:
    """A gong under a quick sweep of strings, which nobody could mistake for a count."""
    sweep = [
        (0.035 * n, 0.4, _note(note, 0.4, STRING))
        for n, note in enumerate((0, 4, 7, 9, 12, 16, 19, 24))
    ]
    return mix([(0, 1, _note(-12, 0.5, BELL)), *sweep])


def dawn() -> Sound:
    chord = [(0, 0.5, swelled(_note(note, 0.62, STRING))) for note in (-12, -5, 4)]
    bells = [
        (0.3 + 0.26 * n, 0.16, _note(note, 0.34, BELL)) for n, note in enumerate((12, 14, 19, 24))
    ]
    return echoed(mix(chord + bells), 0.2)


def victory() -> Sound:
    melody = ((0, 7), (0.13, 9), (0.26, 12), (0.39, 16), (0.65, 14), (0.78, 16), (0.91, 19))
    run = [(start, 0.8, _note(note, 0.18, STRING)) for start, note in melody]
    chord = [
        (1.2 + 0.025 * n, 0.5, _note(note, 0.45, STRING))
        for n, note in enumerate((0, 7, 12, 16, 24))
    ]
    bass = [
        (start, 0.6, _note(note, 0.42, BELL)) for start, note in ((0, -12), (0.65, -5), (1.2, -12))
    ]
    return echoed(mix(run + chord + bass), 0.2)
