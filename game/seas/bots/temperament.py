"""How one bot's taste differs from another's."""

from msgspec import Struct


class Temperament(Struct, frozen=True):
    """Multipliers are 1 for a player with no leanings."""

    aggression: float = 1.0
    """Multiplies the appeal of an attack."""
    caution: float = 1.0
    """Multiplies the fear of pirates."""
    envy: float = 1.0
    """Multiplies the weight given to what rivals gain and lose."""
    spending: float = 1.0
    """Multiplies the most it will bid or pay."""
    greed: float = 0.6
    """The share of a bargain's profit that it asks for."""
    industry: float = 0.0
    """Coins added to the appeal of yard work."""
    hoarding: float = 1.3
    """Coins taken off the appeal of scrapping a card, which comes round to clog the yard again."""
    honour: float = 12.0
    """Coins it would forgo to keep a promise."""
    grudge: float = 1.0
    """Multiplies its ill will towards those who break promises."""
    whim: float = 0.0
    """The spread, in coins, of its errors of judgement."""


EVEN = Temperament()

CHARACTERS = {
    "trader": Temperament(aggression=0.9, greed=0.4, honour=60),
    "pirate": Temperament(aggression=1.25, greed=0.8, honour=3),
    "lawman": Temperament(aggression=1.1, greed=0.2, honour=20),
    "gambler": Temperament(caution=0.5, spending=1.1, industry=0.2, honour=6),
    "miser": Temperament(caution=1.2, spending=0.9, greed=0.9, industry=-0.1),
    "widow": Temperament(envy=1.2, grudge=1.5, honour=20),
}
