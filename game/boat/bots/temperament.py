"""The characters. A temperament colours how a bot talks and listens, never what it knows."""

from typing import NamedTuple


class Temperament(NamedTuple):
    talk: float
    """How readily it says more than it must."""
    guile: float
    """How readily it tells a lie that it could do without."""
    curiosity: float
    following: float
    """What another's call to vote weighs beside its own suspicions."""
    haste: float
    """How early it acts, and on how little."""


TEMPERAMENTS = {
    "frank": Temperament(talk=0.9, guile=0.1, curiosity=0.25, following=0.2, haste=0.4),
    "sly": Temperament(talk=0.7, guile=0.8, curiosity=0.25, following=0.16, haste=0.3),
    "wary": Temperament(talk=0.5, guile=0.4, curiosity=0.7, following=0.12, haste=0.1),
    "hasty": Temperament(talk=0.8, guile=0.4, curiosity=0.1, following=0.18, haste=0.9),
    "meek": Temperament(talk=0.3, guile=0.2, curiosity=0.1, following=0.32, haste=0.2),
    "stubborn": Temperament(talk=0.6, guile=0.4, curiosity=0.2, following=0.08, haste=0.5),
}
