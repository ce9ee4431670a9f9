"""The sounds of things: cards, dice, coins, guns and water."""

from math import cos, sin, tanh, tau
from random import Random

from .synth import Sound, echoed, glide, looped, mix, noise, ring, shaped, struck, swelled

WOOD = ((1, 1), (1.83, 0.6), (2.91, 0.35), (4.4, 0.2))
METAL = ((1, 1), (1.51, 0.5), (2.32, 0.6), (3.07, 0.3))


def _knock(rng: Random, pitch: float, decay: float) -> Sound:
    snap = struck(noise(rng, 0.03, 2600), 0.005, 0.001)
    return mix([(0, 1, ring(pitch, decay, WOOD)), (0, 0.9, snap)])


def card(rng: Random) -> Sound:
    slide = swelled(noise(rng, 0.11, 1800, 4200))
    return mix([(0, 0.45, slide), (0.08, 1, struck(noise(rng, 0.09, 1500, 500), 0.016))])


def shuffle(rng: Random) -> Sound:
    flicks = [
        (
            0.62 * (n / 30) ** 0.8,
            rng.uniform(0.4, 0.9),
            struck(noise(rng, 0.04, rng.uniform(1600, 3400)), 0.007),
        )
        for n in range(30)
    ]
    return mix(
        [
            *flicks,
            (0.6, 0.35, swelled(noise(rng, 0.24, 3200, 1400))),
            (0.86, 0.4, _knock(rng, 240, 0.014)),
        ]
    )


def dice(rng: Random) -> Sound:
    bounces = []
    for start, pitch in ((0.0, 920), (0.045, 1180)):
        for n in range(8):
            bounces.append((start, 0.78**n, _knock(rng, pitch * rng.uniform(0.85, 1.2), 0.009)))
            bounces.append((start, 0.4 * 0.6**n, ring(190, 0.022, WOOD)))
            start += 0.15 * 0.8**n * rng.uniform(0.8, 1.2)
    return mix(bounces)


def coin(rng: Random) -> Sound:
    clink = ring(rng.uniform(2300, 3000), 0.085, METAL)
    return mix([(0, 1, clink), (0.055, 0.5, clink), (0, 0.3, _knock(rng, 700, 0.006))])


def coins(rng: Random) -> Sound:
    return mix(
        (n * 0.055 + rng.uniform(0, 0.03), rng.uniform(0.5, 1) * 0.92**n, coin(rng))
        for n in range(9)
    )


def _blast(rng: Random, seconds: float, pitch: float) -> Sound:
    crack = struck(noise(rng, 0.2, pitch * 20, pitch * 5, 0.5), 0.035, 0.001)
    roar = struck(noise(rng, seconds, pitch * 5, pitch), seconds / 4)
    thump = struck(glide(seconds / 3, pitch * 1.4, pitch * 0.5), seconds / 10)
    # Saturation adds the overtones that let a small speaker suggest the bass.
    return echoed(
        [tanh(value) for value in mix([(0, 1.6, crack), (0, 2.4, roar), (0, 1.2, thump)])], 0.22
    )


def cannon(rng: Random) -> Sound:
    return _blast(rng, 1.4, 75)


def shot(rng: Random) -> Sound:
    return _blast(rng, 0.45, 190)


def gavel(rng: Random) -> Sound:
    return echoed(
        mix([(0, 0.75, _knock(rng, 330, 0.026)), (0.2, 1, _knock(rng, 310, 0.034))]), 0.14
    )


def splash(rng: Random) -> Sound:
    parts = [
        (0, 0.6, struck(glide(0.2, 260, 90), 0.06, 0.008)),
        (0.02, 1, struck(noise(rng, 1, 2600, 800), 0.24, 0.04)),
    ]
    for _ in range(14):
        pitch = rng.uniform(420, 1300)
        bubble = struck(glide(0.07, pitch, pitch * 1.8), 0.02)
        parts.append((rng.uniform(0.15, 0.9), rng.uniform(0.05, 0.18), bubble))
    return mix(parts)


def thunder(rng: Random) -> Sound:
    roll = shaped(noise(rng, 2.6, 260, 70, 0.6), lambda t: 0.7 + 0.3 * sin(tau * 3.1 * t**0.7))
    return mix([(0, 0.5, _blast(rng, 0.8, 110)), (0.05, 1, struck(roll, 0.9, 0.15))])


def toll(rng: Random) -> Sound:
    """A ship's bell, struck once. Its minor third is what makes it mourn."""
    partials = ((0.5, 0.5), (1, 1), (1.19, 0.7), (1.5, 0.3), (2, 0.6), (2.66, 0.2))
    return mix([(0, 1, ring(293.7, 0.5, partials)), (0, 0.3, _knock(rng, 880, 0.006))])


def thud(rng: Random) -> Sound:
    sand = struck(noise(rng, 0.4, 1500, 600), 0.09, 0.02)
    return mix([(0, 1, struck(glide(0.3, 150, 60), 0.07, 0.004)), (0.02, 0.25, sand)])


def heartbeat(rng: Random) -> Sound:
    beat = mix([(0, 1, struck(glide(0.2, 110, 55), 0.05, 0.006)), (0, 0.2, _knock(rng, 160, 0.02))])
    return mix([(0, 1, beat), (0.24, 0.7, beat)])


def sail(rng: Random) -> Sound:
    canvas = shaped(swelled(noise(rng, 0.55, 260, 620)), lambda t: 0.7 + 0.3 * sin(tau * 13 * t))
    return mix([(0, 1, canvas), (0.12, 0.4, swelled(noise(rng, 0.7, 900, 2200)))])


def sea(rng: Random) -> Sound:
    """Two unequal waves in six seconds, over a steady rumble."""

    def surge(t: float) -> float:
        return 0.5 - 0.36 * cos(tau * t / 3) + 0.14 * sin(tau * t / 6)

    body = shaped(noise(rng, 7, 480, focus=0.5), lambda t: 0.15 + surge(t))
    foam = shaped(noise(rng, 7, 2400, focus=0.6), lambda t: surge(t - 0.7) ** 3)
    return looped(mix([(0, 0.5, noise(rng, 7, 130)), (0, 1, body), (0, 0.35, foam)]), 1)


def click(rng: Random) -> Sound:
    return _knock(rng, 760, 0.011)


def deny(rng: Random) -> Sound:
    return mix([(0, 1, _knock(rng, 233, 0.035)), (0.11, 1, _knock(rng, 175, 0.05))])


def whisper(rng: Random) -> Sound:
    syllables = (
        (0, 0.24, 4400, 3400, 0.6),
        (0.17, 0.2, 1300, 1900, 0.7),
        (0.34, 0.16, 5200, 4600, 0.4),
        (0.45, 0.4, 2600, 1500, 0.7),
    )
    return mix(
        (start, gain, swelled(noise(rng, length, pitch, end, 3)))
        for start, length, pitch, end, gain in syllables
    )
