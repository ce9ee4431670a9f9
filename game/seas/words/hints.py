"""A bot's suggestion for King of the Sea in words: the move, its reason and its main risk."""

from collections.abc import Mapping

from game.bots.bot import Choice, Situation
from game.engine.moves import Move
from game.engine.seats import Seat
from game.seas.bots.evaluation import Evaluation
from game.seas.bots.risks import main_risk
from game.seas.bots.worlds import known_world
from game.seas.rules.pieces import Auction, Encounter, Reward
from game.seas.rules.seas_rules import SeasRules
from game.seas.rules.view import SeasView
from game.seas.words.narrator import Narrator
from game.words.catalogue import Catalogue

PASS_LABELS: dict[type, str] = {
    Encounter: "seas.choice.hold_fire",
    Reward: "seas.choice.no_reward",
}
"""By question, where passing has a name of its own."""


def explain(
    choice: Choice,
    situation: Situation[SeasRules, SeasView],
    words: Catalogue,
    names: Mapping[Seat, str],
) -> str:
    hint, risk = (
        _advice(choice, situation, words, names),
        name_risk(choice, situation, words, names),
    )
    return words("seas_risk.with_hint", hint=hint, risk=risk) if risk else hint


def name_risk(
    choice: Choice,
    situation: Situation[SeasRules, SeasView],
    words: Catalogue,
    names: Mapping[Seat, str],
) -> str:
    """Empty for a move that is sure to win."""
    rules = situation.rules
    look = Evaluation(rules, known_world(rules, situation.view), situation.seat)
    if (risk := main_risk(look, choice)) is None:
        return ""
    narrator, percent = Narrator(words, rules, names), round(100 * risk.figure)
    surely = f"seas_risk.surely.{risk.kind}"
    return words(
        surely if percent == 100 and surely in words else f"seas_risk.{risk.kind}",
        card=narrator.card(risk.card) if risk.card else "",
        threat=narrator.card(risk.threat) if risk.threat else "",
        rival=names.get(risk.rival, ""),
        coins=narrator.coins(round(risk.figure)),
        count=round(risk.figure),
        percent=percent,
    )


def _advice(
    choice: Choice,
    situation: Situation[SeasRules, SeasView],
    words: Catalogue,
    names: Mapping[Seat, str],
) -> str:
    narrator, details = Narrator(words, situation.rules, names), choice.details
    if choice.move.verb in ("accept", "counter", "refuse"):
        return _answer(narrator, situation, choice.move)
    if isinstance(situation.view.question, Encounter) and situation.view.turn != situation.seat:
        return _plea(narrator, situation.view, choice.move)
    reason = reason_words(narrator, choice)
    move = move_words(narrator, situation.view, choice.move)
    percent = round(100 * details.get("win_chance", 1))
    if percent == 100:  # no odds were worked out, or the win is sure
        return words("seas_hint.line", move=move, reason=reason)
    return words("seas_hint.searched", move=move, reason=reason, percent=percent)


def reason_words(narrator: Narrator, choice: Choice) -> str:
    words, details = narrator.words, choice.details
    figure = details["figure"]
    return words(
        f"seas_hint.why.{choice.reason}",
        card=narrator.card(details["card"]) if details["card"] else "",
        rival=narrator.names.get(details["rival"], ""),
        count=round(figure),
        coins=narrator.coins(round(figure)),
        average=f"{figure:.1f}",
        percent=round(100 * figure),
    )


def _answer(narrator: Narrator, situation: Situation[SeasRules, SeasView], move: Move) -> str:
    terms = next(offer.terms for offer in situation.view.offers if offer.number == move.numbers[0])
    side = "paying" if terms.payer == situation.seat else "paid"
    words, rival = narrator.words, narrator.names[terms.other_than(situation.seat)]
    # An answer's first word is its reason, and some say more than the price does.
    why = f"hint.refuse.{move.names[0]}" if move.verb == "refuse" and move.names else ""
    key = why if why in words else f"hint.answer.{side}.{move.verb}"
    return words(key, coins=narrator.coins(move.numbers[-1]), rival=rival)


def _plea(narrator: Narrator, view: SeasView, move: Move) -> str:
    words, rival = narrator.words, narrator.names[view.turn]
    if move.verb != "offer":
        return words("hint.threat.silent", rival=rival)
    card, coins = narrator.card(move.names[1]), narrator.coins(move.numbers[1])
    return words("hint.threat.offer", rival=rival, card=card, coins=coins)


def move_words(narrator: Narrator, view: SeasView, move: Move) -> str:
    words, cards = narrator.words, narrator.cards(move.names)
    if move.verb == "sail":
        sea = narrator.rules.seat_after(view.ships[move.names[0]].at, move.numbers[0])
        if sea == view.viewer:
            return words("seas_hint.sail_home", cards=cards)
        return words("seas_hint.move.sail", cards=cards, name=narrator.names[sea])
    if move.verb == "pass" and type(view.question) in PASS_LABELS:
        return words(PASS_LABELS[type(view.question)])
    opens = isinstance(view.question, Auction) and view.question.bidder is None
    key = f"seas_hint.move.{'open' if opens else move.verb}"
    return words(key, cards=cards, coins=narrator.coins(sum(move.numbers)))
