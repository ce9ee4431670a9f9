"""What there is to be proud of in the boat."""

from game.boat.rules import events as ev
from game.boat.rules.cards import IDENTITIES
from game.engine.match import AnyMatch
from game.engine.seats import ALL_SEEING, PUBLIC, Seat
from game.spec import Achievement


def _won_by(match: AnyMatch, seat: Seat, *endings: ev.Ending) -> bool:
    judged = (event for event in match.seen(ALL_SEEING) if isinstance(event, ev.Judged))
    return seat in match.winners and any(event.ending in endings for event in judged)


def _avenged(match: AnyMatch, seat: Seat) -> bool:
    return _won_by(match, seat, "avenger")


def _shepherd(match: AnyMatch, seat: Seat) -> bool:
    rescued = any(isinstance(event, ev.Converted) for event in match.seen(seat))
    return rescued and _won_by(match, seat, "church_missionary", "church_bible")


def _together(match: AnyMatch, seat: Seat) -> bool:
    as_couple = _won_by(match, seat, "couple_pregnant", "couple_fortune", "couple_loyal")
    return as_couple and all(spouse in match.view(PUBLIC).alive for spouse in match.winners)


def _wolf(match: AnyMatch, seat: Seat) -> bool:
    return _won_by(match, seat, "wolf", "wolf_outlasted")


def _straight_face(match: AnyMatch, seat: Seat) -> bool:
    held, lied = "", False
    for event in match.seen(seat):
        if isinstance(event, ev.CardsDealt | ev.IdentityChanged):
            held = event.identity
        elif isinstance(event, ev.Said) and (event.seat, event.kind) == (seat, "am"):
            lied |= any(name in IDENTITIES and name != held for name in event.names)
    return lied and seat in match.winners and seat in match.view(PUBLIC).alive


ACHIEVEMENTS = (
    Achievement("win", "boat/scenery/lantern"),
    Achievement("roles", "boat/cards/soul_swap"),
    Achievement("rivals", "boat/cards/detective"),
    Achievement("avenged", "boat/cards/avenger", _avenged),
    Achievement("shepherd", "boat/cards/bible", _shepherd),
    Achievement("together", "boat/cards/loyal", _together),
    Achievement("wolf", "boat/cards/wolf", _wolf),
    Achievement("straight_face", "boat/cards/killer", _straight_face),
)
