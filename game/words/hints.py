"""A bot's choice as one line of advice, for either game."""

from collections.abc import Mapping
from typing import Any

from game.boat.events import Said
from game.boat.talk import TALK_STEPS
from game.boat.view import BoatView
from game.bots.bot import Choice, Situation
from game.engine.moves import PASS
from game.engine.seats import Seat
from game.words import boat_hints, seas_hints
from game.words.boat_speech import speech
from game.words.catalogue import Catalogue


def explain(
    choice: Choice, situation: Situation[Any, Any], words: Catalogue, names: Mapping[Seat, str]
) -> str:
    view, cards, move = situation.view, situation.rules.cards, choice.move
    if move.verb in ("accept", "counter", "refuse"):
        terms = next(offer.terms for offer in view.offers if offer.number == move.numbers[0])
        side = "paying" if terms.payer == situation.seat else "paid"
        return words(f"hint.answer.{side}.{move.verb}", price=move.numbers[-1])
    if not isinstance(view, BoatView):
        return seas_hints.explain(choice, situation, words, names)
    if view.step not in TALK_STEPS:
        return boat_hints.hint(words, cards, names, choice)
    if move == PASS:
        return words("hint.said_enough")
    said = Said(situation.seat, view.step, move.names[0], move.names[1:], move.numbers)
    return words("hint.say", speech=speech(words, cards, names, said, len(view.statements)))
