"""Statements of The Moral Boat in words: whole for a speech bubble, short for the claims board."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.boat.rules.cards import BoatCards
from game.boat.rules.clues import SLEEP
from game.boat.rules.events import Said
from game.boat.rules.phrasing import (
    REASON_WORDINGS,
    SHARED_FORMS,
    WORDINGS,
    form_of,
    reason_form_of,
)
from game.engine.seats import Seat
from game.words.catalogue import Catalogue
from game.words.names import character_of


def speech(
    words: Catalogue,
    cards: BoatCards,
    names: Mapping[Seat, str],
    said: Said,
    index: int | None = None,
) -> str:
    """In the voice of the speaker's character. `index` picks a wording other than its own."""
    if index is not None:
        said = replace(said, wordings=(index, index))
    reason, voice = reason_given(words, cards, names, said), character_of(names, said.seat)
    line = "" if said.kind == "because" else _line(words, cards, names, said)
    parts = [reason, line] if said.grounds or said.baseless else [line, reason]
    if said.kind == "because" and said.restated:
        parts.append(words(f"boat_speech.no_more.{said.seat}"))
    if said.stressed:
        tell = f"boat_voice.{voice}.tell"
        parts.append(words(tell if tell in words else "boat_speech.tell"))
    return words("boat_speech.space").join(filter(None, parts))


def plain_claim(words: Catalogue, cards: BoatCards, names: Mapping[Seat, str], said: Said) -> str:
    """In the same bare words whoever makes it, for when every word is weighed."""
    who = [words("boat_speech.myself") if s == said.seat else names[s] for s in said.seats]
    key = f"boat_speech.line.{form_of(said)}.1"
    return words(key, who=words.join(who), what=_phrase(words, cards, said))


def reason_given(words: Catalogue, cards: BoatCards, names: Mapping[Seat, str], said: Said) -> str:
    """Empty if there is none."""
    form, wording, grounds = reason_form_of(said), said.wordings[1], said.grounds
    if form is None:
        return ""
    if form == "hunch" and (own := _own_wording(words, names, said, form, wording)):
        return words(own)
    if grounds and grounds.seats[:1] == (said.seat,) and _has_reason(words, f"{form}_mine"):
        form += "_mine"
    elif not _has_reason(words, form):
        form = "unfounded"
    values = _particulars(words, cards, names, said)
    return words(f"boat_speech.reason.{form}.{wording % REASON_WORDINGS + 1}", **values)


def short_form(words: Catalogue, cards: BoatCards, names: Mapping[Seat, str], said: Said) -> str:
    comma = words("list.comma")
    who = [words("boat_speech.self") if s == said.seat else names[s] for s in said.seats]
    claimed = said.names if said.kind in ("am", "saw", "hold") else ()
    what = [card_name(words, cards, card) for card in claimed]
    claim = words(f"boat_speech.short.{form_of(said)}", who=comma.join(who), what=comma.join(what))
    if reason_form_of(said) is None:
        return claim
    reason = words(f"boat.say.word.{said.names[0]}")
    return words("boat_talk.with_reason", claim=claim, reason=reason)


def card_name(words: Catalogue, cards: BoatCards, card: str) -> str:
    """The disciple is spoken of like a card, though it has none."""
    if card == "disciple":
        return words("boat_speech.disciple")
    if card in SLEEP:
        return words(f"boat_faces.{card}.name")
    return words.printed(next(own.name for own in cards.cards if own.id == card))


def _line(words: Catalogue, cards: BoatCards, names: Mapping[Seat, str], said: Said) -> str:
    form, wording = form_of(said), said.wordings[0]
    first = 0 if form in SHARED_FORMS else said.seat
    plain = f"boat_speech.line.{form}.{(first + wording) % WORDINGS + 1}"
    who = [words("boat_speech.myself") if s == said.seat else names[s] for s in said.seats]
    return words(
        _own_wording(words, names, said, form, wording) or plain,
        who=words.join(who),
        what=_phrase(words, cards, said),
        other=names[said.grounds.seats[0]] if said.grounds and form == "agree" else "",
    )


def _own_wording(
    words: Catalogue, names: Mapping[Seat, str], said: Said, form: str, wording: int
) -> str | None:
    """Its key, until the character has run out. The seat sets which comes first."""
    voice = character_of(names, said.seat)
    keys = (f"boat_voice.{voice}.{form}.{number}" for number in range(1, WORDINGS + 1))
    own = [key for key in keys if key in words]
    return own[(said.seat + wording) % len(own)] if wording < len(own) else None


def _has_reason(words: Catalogue, form: str) -> bool:
    return f"boat_speech.reason.{form}.1" in words


def _particulars(
    words: Catalogue, cards: BoatCards, names: Mapping[Seat, str], said: Said
) -> dict[str, object]:
    """The speaker is "I" as the subject of a sentence, and "me" as its object."""

    def called(seats: tuple[Seat, ...], own: str) -> str:
        return words.join([own if seat == said.seat else names[seat] for seat in seats])

    as_subject, as_object = words("boat_speech.i"), words("boat_speech.me")
    grounds = said.grounds
    if grounds is None:
        return {"who": called(said.seats, as_object)}
    count = words(f"boat_speech.number.{grounds.count}") if grounds.count else ""
    roles = (_role(words, cards, card) for card in grounds.cards)
    return {
        "who": names[grounds.about],
        "other": called(grounds.seats[:1], as_subject),
        "them": called(grounds.seats[:1], as_object),
        "sleeper": called(grounds.seats[1:], as_subject),
        "third": called(grounds.seats[1:], as_object),
        "vote": words(f"boat_speech.vote.{grounds.vote}") if grounds.vote else "",
        "count": count,
        "Count": count.capitalize(),
        **dict(zip(("card", "second"), roles, strict=False)),
    }


def _phrase(words: Catalogue, cards: BoatCards, said: Said) -> str:
    if said.kind == "hold":
        held = [card_name(words, cards, item) for item in said.names]
        if len(held) > len(set(held)):
            return words("boat_speech.item_twice", card=held[0])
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
