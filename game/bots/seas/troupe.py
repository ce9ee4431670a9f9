"""The bots of King of the Sea, by name."""

from game.bots.bot import Troupe
from game.bots.seas.bargaining import speakers
from game.bots.seas.cheats import Extortioner, JunkDealer, Reseller, Welsher
from game.bots.seas.players import Sailor
from game.bots.seas.search import Navigator
from game.bots.seas.temperament import CHARACTERS

WHIM = 0.3

TROUPE = Troupe(
    bots={
        "easy": Sailor(whim=2.4, envy=0.2, caution=0, greed=0, spending=1.4, industry=0.8),
        "normal": Sailor(whim=WHIM),
        "hard": Navigator(),
        # The rest are for measuring. No roll-out of the hard bot assumes any of them.
        "raider": Sailor(whim=WHIM, aggression=2.2, envy=1.5, honour=0, greed=1),
        "pacifist": Sailor(whim=WHIM, aggression=0.3, caution=0, spending=1.3, industry=0.5),
        "skinflint": Sailor(whim=WHIM, spending=0.5, caution=2.5, hoarding=0.3, greed=1),
        "honest": Sailor(whim=WHIM, honour=60),
        "welsher": Welsher(whim=WHIM),
        "extortioner": Extortioner(whim=WHIM),
        "junk-dealer": JunkDealer(whim=WHIM),
        "reseller": Reseller(whim=WHIM),
    },
    characters=tuple(CHARACTERS),
    speakers=speakers,
)
