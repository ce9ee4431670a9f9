"""Rewrites assets/sounds. Each sound is seeded by its name, so the files never change by chance."""

import subprocess
from random import Random

from game.paths import ASSETS

from . import effects, tunes
from .synth import Sound, levelled, mix, write

EFFECT_DECIBELS = {
    effects.sea: -29,
    effects.click: -28,
    effects.whisper: -27,
    effects.card: -26,
    effects.shuffle: -25,
    effects.sail: -25,
    effects.coin: -23,
    effects.deny: -22,
    effects.coins: -21,
    effects.dice: -21,
    effects.toll: -20,
    effects.splash: -19,
    effects.thud: -19,
    effects.heartbeat: -18,
    effects.thunder: -18,
    effects.gavel: -18,
    effects.shot: -14,
    effects.cannon: -12,
}
COMPRESSED = ("dawn", "victory", "thunder", "toll")  # long, and seldom heard


def sounds() -> dict[str, Sound]:
    made = {
        effect.__name__: levelled(effect(Random(effect.__name__)), decibels)
        for effect, decibels in EFFECT_DECIBELS.items()
    }
    made |= {f"chime{seat}": levelled(tunes.chime(seat), -15) for seat in tunes.MOTIFS}
    made["chime_all"] = levelled(tunes.chime_all(), -15)
    made["dawn"] = levelled(tunes.dawn(), -20)
    made["victory"] = levelled(tunes.victory(), -15)
    return made


def main() -> None:
    folder = ASSETS / "sounds"
    folder.mkdir(exist_ok=True)
    for name, sound in sounds().items():
        file = folder / f"{name}.wav"
        # Vorbis smears an attack backwards, so it needs some silence before one.
        write(file, mix([(0.05, 1, sound)]) if name in COMPRESSED else sound)
        if name in COMPRESSED:
            subprocess.run(["oggenc", "--quiet", "--quality=5", "--serial=1", file], check=True)
            file.unlink()


if __name__ == "__main__":
    main()
