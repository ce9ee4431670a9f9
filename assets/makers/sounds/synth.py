"""A small synthesiser. A sound is a list of samples; times are seconds and pitches are hertz."""

import wave
from collections.abc import Callable, Iterable
from math import exp, pi, sin, sqrt, tan, tau
from pathlib import Path
from random import Random
from struct import pack

RATE = 22050
CEILING = 0.89
Sound = list[float]


def sample(seconds: float, level: Callable[[float], float]) -> Sound:
    return [level(index / RATE) for index in range(round(seconds * RATE))]


def shaped(sound: Sound, gain: Callable[[float], float]) -> Sound:
    return [value * gain(index / RATE) for index, value in enumerate(sound)]


def struck(sound: Sound, decay: float, attack: float = 0.002) -> Sound:
    """Rises over `attack`, dies away with the time constant `decay` and ends in silence."""
    end = len(sound) / RATE
    return shaped(sound, lambda t: min(1, t / attack, 5 * (1 - t / end)) * exp(-t / decay))


def swelled(sound: Sound) -> Sound:
    """Rises from silence and falls back to it."""
    return shaped(sound, lambda t: sin(pi * t * RATE / len(sound)) ** 2)


def mix(parts: Iterable[tuple[float, float, Sound]]) -> Sound:
    """Adds up (start, gain, sound)."""
    total: Sound = []
    for start, gain, sound in parts:
        offset = round(start * RATE)
        total += [0.0] * (offset + len(sound) - len(total))
        for index, value in enumerate(sound, offset):
            total[index] += gain * value
    return total


def noise(rng: Random, seconds: float, pitch: float, end: float = 0, focus: float = 0.8) -> Sound:
    """Noise in a band that slides from `pitch` to `end`; a higher `focus` is a narrower band."""
    count, ratio = round(seconds * RATE), (end or pitch) / pitch
    band = low = 0.0
    sound = []
    for index in range(count):
        # A state-variable filter in its trapezoidal form, which is stable at any pitch.
        g = tan(pi * pitch * ratio ** (index / count) / RATE)
        out = (band + g * (rng.uniform(-1, 1) - low)) / (1 + g * (g + 1 / focus))
        band, low = 2 * out - band, low + 2 * g * out
        sound.append(out)
    peak = max(map(abs, sound))
    return [value / peak for value in sound]


def glide(seconds: float, pitch: float, end: float) -> Sound:
    return sample(seconds, lambda t: sin(tau * t * (pitch + (end - pitch) * t / (2 * seconds))))


def ring(pitch: float, decay: float, partials: Iterable[tuple[float, float]]) -> Sound:
    """A struck object with the given (pitch ratio, gain) partials; high ones fade sooner."""
    return mix(
        (0, gain, struck(glide(4 * decay, pitch * ratio, pitch * ratio), decay / sqrt(ratio)))
        for ratio, gain in partials
        if pitch * ratio < RATE / 2
    )


def echoed(sound: Sound, gain: float) -> Sound:
    delays = (0.043, 0.079, 0.127, 0.191)
    return mix([(0, 1, sound), *((at, gain * 0.7**n, sound) for n, at in enumerate(delays))])


def looped(sound: Sound, overlap: float) -> Sound:
    """Fades the tail into the head at constant power, so that the end runs on into the start."""
    count = round(overlap * RATE)
    head = [
        sound[n] * sqrt(n / count) + sound[n - count] * sqrt(1 - n / count) for n in range(count)
    ]
    return head + sound[count:-count]


def levelled(sound: Sound, decibels: float) -> Sound:
    """Sets the loudest tenth of a second to this RMS level, or as near as avoids clipping."""
    window = RATE // 10
    energy = max(
        sum(value * value for value in sound[start : start + window])
        for start in range(0, len(sound), window // 4)
    )
    gain = min(10 ** (decibels / 20) / sqrt(energy / window), CEILING / max(map(abs, sound)))
    return [value * gain for value in sound]


def write(file: Path, sound: Sound) -> None:
    with wave.open(str(file), "wb") as output:
        output.setnchannels(1)
        output.setsampwidth(2)
        output.setframerate(RATE)
        output.writeframes(pack(f"<{len(sound)}h", *(round(value * 32767) for value in sound)))
