"""The bots of King of the Sea, by name."""

import random
from collections.abc import Sequence

from game.bots.bot import Roster, any_move
from game.engine.moves import PASS, Move
from game.seas.bots.bargaining import speakers
from game.seas.bots.cheats import Extortioner, Flatterer, Haggler, JunkDealer, Reseller, Welsher
from game.seas.bots.heuristic_bot import HeuristicBot
from game.seas.bots.search import SearchBot
from game.seas.bots.standing import REAL_GIFT
from game.seas.bots.temperament import CHARACTERS, NO_CHARACTER
from game.seas.bots.yardsticks.routines import ROUTINES
from game.seas.bots.yardsticks.styles import STYLES

WHIM = 0.3
HIGHEST_RANDOM_BID = 5
"""Without a cap, random players overbid and hand someone the game within two turns."""


def random_move(legal: Sequence[Move], rng: random.Random) -> Move:
    if legal[0].verb == "bid":
        # Bids are listed first and rising, so the ones under the cap are among the first few.
        first = legal[: HIGHEST_RANDOM_BID + 1]
        bids = [move for move in first if move.numbers and move.numbers[0] <= HIGHEST_RANDOM_BID]
        legal = [*bids, PASS] if legal[-1] == PASS else bids
    return any_move(legal, rng)


ROSTER = Roster(
    bots={
        "easy": HeuristicBot(whim=2.4, envy=0.2, caution=0, greed=0, spending=1.4, industry=0.8),
        "normal": HeuristicBot(whim=WHIM),
        "hard": SearchBot(),
        # The rest are for measuring. The hard bot was trained against none of them.
        "raider": HeuristicBot(whim=WHIM, aggression=2.2, envy=1.5, honour=0, greed=1),
        "pacifist": HeuristicBot(whim=WHIM, aggression=0.3, caution=0, spending=1.3, industry=0.5),
        "skinflint": HeuristicBot(whim=WHIM, spending=0.5, caution=2.5, hoarding=0.3, greed=1),
        "honest": HeuristicBot(whim=WHIM, honour=60),
        "welsher": Welsher(whim=WHIM),
        "extortioner": Extortioner(whim=WHIM),
        "junk-dealer": JunkDealer(whim=WHIM),
        "reseller": Reseller(whim=WHIM),
        "haggler": Haggler(whim=WHIM),
        "flatterer": Flatterer(1, whim=WHIM),
        "benefactor": Flatterer(REAL_GIFT, whim=WHIM),
        **STYLES,
        **ROUTINES,
    },
    characters=tuple(CHARACTERS),
    speakers=speakers,
    random_move=random_move,
    no_character=NO_CHARACTER,
)
