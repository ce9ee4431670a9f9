"""How one bot's taste differs from another's."""

from msgspec import Struct

BINDING = 20.0
"""With this much honour, a promise is never broken but to win or to stop a winner."""


class Temperament(Struct, frozen=True):
    """Multipliers are 1 for a player with no leanings."""

    aggression: float = 1.0
    """Multiplies the appeal of an attack."""
    caution: float = 1.0
    """Multiplies the fear of pirates."""
    envy: float = 1.0
    """Multiplies the weight given to what rivals gain and lose."""
    spending: float = 1.0
    """Multiplies the most it will bid or pay. Under 1, nothing tempts it to bid more."""
    asking: float = 1.0
    """Multiplies the price that it expects for a card at auction."""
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
    piracy: float = 1.0
    """Multiplies what a pirate is worth to it. With 0 it never launches one."""
    policing: float = 1.0
    """Multiplies what the warship is worth to it, and the appeal of firing."""
    robs_only_leaders: bool = False
    """It attacks no merchant but the richest rival's, an oath-breaker's, or one that could win."""
    daring: float = 0.0
    """Coins added to the appeal of a reroll or a duel. With any, it also bids a coin over."""


EVEN = Temperament()
NO_CHARACTER = "even"
"""Hints and advice come from a player with no leanings, who keeps its word."""

CHARACTERS = {
    "trader": Temperament(piracy=0, policing=1.4, caution=1.3, greed=0.4, honour=60),
    "pirate": Temperament(aggression=1.05, piracy=1.9, greed=0.8, honour=2),
    "lawman": Temperament(piracy=0, policing=2.5, caution=1.3, greed=0.2, honour=20),
    "gambler": Temperament(piracy=1.35, caution=0.8, spending=1.03, daring=0.25, honour=6),
    "miser": Temperament(piracy=1.15, caution=1.2, spending=0.92, greed=0.9, industry=-0.1),
    "widow": Temperament(piracy=1.4, envy=1.2, robs_only_leaders=True, grudge=1.5, honour=20),
}
