"""A bot's suggestion for King of the Sea in words: the move, its reason and its main risk."""

from collections.abc import Mapping

from game.bots.bot import Choice, Situation
from game.engine.moves import Move
from game.engine.seats import Seat
from game.seas.bots.evaluation import Evaluation
from game.seas.bots.risks import main_risk
from game.seas.bots.worlds import known_world
from game.seas.rules.seas_rules import SeasRules
from game.seas.rules.view import SeasView
from game.seas.words.narrator import Narrator
from game.words.catalogue import Catalogue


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
    if (risk := main_risk(look, choice.move)) is None:
        return ""
    narrator = Narrator(words, rules, names)
    return words(
        f"seas_risk.{risk.kind}",
        card=narrator.card(risk.card) if risk.card else "",
        threat=narrator.card(risk.threat) if risk.threat else "",
        rival=names.get(risk.rival, ""),
        coins=narrator.coins(round(risk.figure)),
        percent=round(100 * risk.figure),
    )


def _advice(
    choice: Choice,
    situation: Situation[SeasRules, SeasView],
    words: Catalogue,
    names: Mapping[Seat, str],
) -> str:
    if choice.move.verb in ("accept", "counter", "refuse"):
        return _answer(situation, choice.move, words)
    narrator, details = Narrator(words, situation.rules, names), choice.details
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


def _answer(situation: Situation[SeasRules, SeasView], move: Move, words: Catalogue) -> str:
    terms = next(offer.terms for offer in situation.view.offers if offer.number == move.numbers[0])
    side = "paying" if terms.payer == situation.seat else "paid"
    return words(f"hint.answer.{side}.{move.verb}", price=move.numbers[-1])


def move_words(narrator: Narrator, view: SeasView, move: Move) -> str:
    words, cards = narrator.words, narrator.cards(move.names)
    if move.verb == "sail":
        sea = narrator.rules.seat_after(view.ships[move.names[0]].at, move.numbers[0])
        if sea == view.viewer:
            return words("seas_hint.sail_home", cards=cards)
        return words("seas_hint.move.sail", cards=cards, name=narrator.names[sea])
    return words(
        f"seas_hint.move.{move.verb}", cards=cards, coins=narrator.coins(sum(move.numbers))
    )
