"""Statements of The Moral Boat in words: whole for a speech bubble, short for the claims board."""

from collections.abc import Mapping

from game.boat.rules.cards import BoatCards
from game.boat.rules.clues import SLEEP
from game.boat.rules.events import Said
from game.boat.rules.talk import REASONS
from game.engine.seats import Seat
from game.words.catalogue import Catalogue

WORDINGS = 4
REASON_WORDINGS = 2


def speech(
    words: Catalogue, cards: BoatCards, names: Mapping[Seat, str], said: Said, index: int
) -> str:
    """`index` is the statement's place among the game's statements, and picks the wording."""
    turn = index + index // WORDINGS + said.seat
    who = [words("boat_speech.myself") if s == said.seat else names[s] for s in said.seats]
    line = words(
        f"boat_speech.line.{_form(said)}.{turn % WORDINGS + 1}",
        who=words.join(who),
        what=_phrase(words, cards, said),
    )
    if said.names and said.names[0] in REASONS:
        reason = words(f"boat_speech.reason.{said.names[0]}.{index % REASON_WORDINGS + 1}")
        return words("boat_speech.with_reason", statement=line, reason=reason)
    return line


def short_form(words: Catalogue, cards: BoatCards, names: Mapping[Seat, str], said: Said) -> str:
    comma = words("list.comma")
    who = [words("boat_speech.self") if s == said.seat else names[s] for s in said.seats]
    claimed = said.names if said.kind in ("am", "saw", "hold") else ()
    what = [card_name(words, cards, card) for card in claimed]
    return words(f"boat_speech.short.{_form(said)}", who=comma.join(who), what=comma.join(what))


def card_name(words: Catalogue, cards: BoatCards, card: str) -> str:
    """The disciple is spoken of like a card, though it has none."""
    if card == "disciple":
        return words("boat_speech.disciple")
    if card in SLEEP:
        return words(f"boat_faces.{card}.name")
    return words.printed(next(own.name for own in cards.cards if own.id == card))


def _form(said: Said) -> str:
    """On the island there is no vote left, and in the boat nobody is armed."""
    ashore = said.step == "talk3"
    match said.kind:
        case "ask":
            return f"ask_{said.names[0]}"
        case "clue":
            return f"clue_{said.names[0]}"
        case "vote":
            return ("aim" if ashore else "vote") + ("_self" if said.seats == (said.seat,) else "")
        case "voted" if not said.seats:
            return "abstained"
        case "hold" if not said.names:
            return "empty"
        case "plead" if not ashore:
            return "spare"
    return said.kind


def _phrase(words: Catalogue, cards: BoatCards, said: Said) -> str:
    if said.kind == "hold":
        held = [card_name(words, cards, item) for item in said.names]
        return words.join([words("boat_speech.item", card=name) for name in held])
    if said.kind not in ("am", "saw"):
        return ""
    *rest, last = (_role(words, cards, role) for role in said.names)
    if not rest:
        return last
    return words("boat_speech.also", rest=words("list.comma").join(rest), last=last)


def _role(words: Catalogue, cards: BoatCards, role: str) -> str:
    key = f"boat_speech.role.{role}"
    name = card_name(words, cards, role)
    return words(key if key in words else "boat_speech.role.card", card=name)
