"""Bots in the seats of a match. This is the only place where a match is cut down for them."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import Struct

from game.bots.bot import Bot, Choice, Roster, Situation
from game.engine.chance import derive_seed
from game.engine.match import AnyMatch
from game.engine.moves import PASS, Move
from game.engine.seats import PUBLIC, Seat


class BotPlayer(Struct, frozen=True):
    bot: str
    character: str = ""
    """The roster's `no_character`, unless given."""


class Query(Struct, frozen=True):
    """A question for one bot. It can be sent to another process."""

    bot: Bot
    situation: Situation[Any, Any]


def query(roster: Roster, match: AnyMatch, seat: Seat, player: BotPlayer) -> Query:
    stand_in = roster.no_character or roster.characters[0]
    situation = Situation(
        rules=match.rules,
        seat=seat,
        view=match.view(seat),
        seen=match.seen(seat),
        legal=match.legal if seat == match.to_act else (),
        seed=derive_seed(match.seed, "bot", seat),
        character=player.character if player.character in roster.characters else stand_in,
    )
    return Query(roster.bots[player.bot], situation)


def talk_queries(roster: Roster, match: AnyMatch, bots: Mapping[Seat, BotPlayer]) -> list[Query]:
    speakers = roster.speakers(match.view(PUBLIC))
    return [query(roster, match, seat, bots[seat]) for seat in speakers if seat in bots]


def choose(asked: Query) -> Choice:
    return asked.bot.choose(asked.situation)


def choose_words(asked: Query) -> Choice:
    """What to say, in a talk or to an offer. PASS if there is nothing."""
    return Choice(asked.bot.talk(asked.situation) or PASS)


def first_word(queries: Iterable[Query]) -> tuple[Seat, Move] | None:
    """What the first bot with something to give or say has to give or say."""
    for asked in queries:
        if move := asked.bot.talk(asked.situation):
            return asked.situation.seat, move
    return None
