"""Bots in the seats of a match. This is the only place where a match is cut down for them."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import Struct

from game.bots.boat.troupe import TROUPE as BOAT
from game.bots.bot import Choice, Situation, Troupe
from game.bots.seas.troupe import TROUPE as SEAS
from game.engine.chance import derive_seed
from game.engine.match import AnyMatch
from game.engine.moves import Move
from game.engine.seats import PUBLIC, Seat

TROUPES: dict[str, Troupe] = {"seas": SEAS, "boat": BOAT}


class Casting(Struct, frozen=True):
    bot: str
    character: str = ""
    """The troupe's first, unless given."""


class Query(Struct, frozen=True):
    """A question for one bot. It can be sent to another process."""

    bot: str
    situation: Situation[Any, Any]


def query(match: AnyMatch, seat: Seat, casting: Casting) -> Query:
    characters = TROUPES[match.rules.game].characters
    situation = Situation(
        rules=match.rules,
        seat=seat,
        view=match.view(seat),
        seen=match.seen(seat),
        legal=match.legal if seat == match.to_act else (),
        seed=derive_seed(match.seed, "bot", seat),
        character=casting.character if casting.character in characters else characters[0],
    )
    return Query(casting.bot, situation)


def talk_queries(match: AnyMatch, cast: Mapping[Seat, Casting]) -> list[Query]:
    speakers = TROUPES[match.rules.game].speakers(match.view(PUBLIC))
    return [query(match, seat, cast[seat]) for seat in speakers if seat in cast]


def choose(asked: Query) -> Choice:
    return TROUPES[asked.situation.rules.game].bots[asked.bot].choose(asked.situation)


def first_word(queries: Iterable[Query]) -> tuple[Seat, Move] | None:
    """What the first bot with something to give or say has to give or say."""
    for asked in queries:
        bot = TROUPES[asked.situation.rules.game].bots[asked.bot]
        if move := bot.talk(asked.situation):
            return asked.situation.seat, move
    return None
