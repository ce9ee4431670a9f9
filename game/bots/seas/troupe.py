"""The bots of King of the Sea, by name."""

from game.bots.bot import Troupe
from game.bots.seas.bargaining import speakers
from game.bots.seas.players import Sailor
from game.bots.seas.search import Navigator
from game.bots.seas.temperament import CHARACTERS

TROUPE = Troupe(
    bots={
        "easy": Sailor(whim=1.5, envy=0.2, caution=0.0),
        "normal": Sailor(whim=0.3),
        "hard": Navigator(),
    },
    characters=tuple(CHARACTERS),
    speakers=speakers,
)
