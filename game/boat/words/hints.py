"""The hard bot's advice in The Moral Boat as one line: the move, and the figures behind it."""

from collections.abc import Mapping

from game.boat.rules.boat_rules import BoatRules
from game.boat.rules.cards import BoatCards
from game.boat.rules.talk import TALK_STEPS, statement, unstressed
from game.boat.rules.view import BoatView
from game.boat.words.speech import card_name, speech
from game.bots.bot import Choice, Situation
from game.engine.moves import PASS
from game.engine.seats import Seat
from game.words.catalogue import Catalogue

CLOSE_CALL = 0.01


def explain(
    choice: Choice,
    situation: Situation[BoatRules, BoatView],
    words: Catalogue,
    names: Mapping[Seat, str],
) -> str:
    view, cards, move = situation.view, situation.rules.cards, choice.move
    if view.step not in TALK_STEPS:
        return hint(words, cards, names, choice)
    if move == PASS:
        return words("hint.said_enough")
    said = statement(situation.rules, view, situation.seat, unstressed(move))
    return words("hint.say", speech=speech(words, cards, names, said))


def hint(words: Catalogue, cards: BoatCards, names: Mapping[Seat, str], choice: Choice) -> str:
    """It rests on the seat's secrets, so it belongs on a private screen."""
    move, details = choice.move, choice.details
    advice = words(
        f"boat_hint.do.{choice.reason}",
        who=words.join([names[seat] for seat in move.numbers]),
        what=words.join([card_name(words, cards, item) for item in move.names]),
    )
    grounds = []
    if "suspect" in details:
        card = card_name(words, cards, details["card"])
        who, odds = names[details["suspect"]], _percent(details["odds"])
        grounds.append(words("boat_hint.suspect", who=who, card=card, odds=odds))
    if "spared" in details:
        who, odds = names[details["spared"]], _percent(details["avenger"])
        grounds.append(words("lantern.hint", who=who, odds=odds))
    if "chance" in details:
        chance = _percent(details["chance"])
        if "otherwise" not in details:
            grounds.append(words("boat_hint.chance", chance=chance))
        elif details["chance"] - details["otherwise"] < CLOSE_CALL:
            grounds.append(words("boat_hint.close", chance=chance))
        else:
            otherwise = _percent(details["otherwise"])
            grounds.append(words("boat_hint.better", chance=chance, otherwise=otherwise))
    return words("boat_hint.space").join([advice, *grounds])


def _percent(share: float) -> str:
    return f"{share:.0%}"
