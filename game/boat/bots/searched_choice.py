"""The hard bot's choice, with the figures that a hint quotes."""

from game.boat.bots.context import Context
from game.boat.bots.quick_choice import habitual_move
from game.boat.bots.search import Search
from game.bots.bot import Choice
from game.engine.moves import Move

HABIT_WEIGHS = 0.5
"""In games won: what a search must find, over all its worlds, to overrule the rule of thumb."""


def considered_choice(context: Context) -> Choice:
    legal, habit = context.situation.legal, habitual_move(context)
    if legal[0].verb == "search":
        chance = sum(context.belief.odds(seat, "killer") for seat in habit.numbers)
        return Choice(habit, "search", {"chance": chance})
    if legal[0].verb == "inspect":
        return Choice(habit, "inspect" if habit.numbers else "wait", _suspicion(context, habit))
    chances = Search(context, context.skill.worlds).chances(legal)
    move = best_of(chances, habit, context.skill.worlds)
    details = {
        "chance": chances[move],
        "otherwise": max(chance for other, chance in chances.items() if other != move),
    }
    return Choice(
        move, _reason(context, move), details | _suspicion(context, move) | _feud(context, move)
    )


def best_of(chances: dict[Move, float], habit: Move, worlds: int) -> Move:
    return max(chances, key=lambda move: chances[move] + (move == habit) * HABIT_WEIGHS / worlds)


def _reason(context: Context, move: Move) -> str:
    if move.verb == "pass":
        return f"no_{context.situation.legal[0].verb}"
    suicide_pays = not context.record.rules.options.suicide_forfeits
    if context.seat in move.numbers and context.courts_death and suicide_pays:
        return "court_death"
    return move.verb


def _feud(context: Context, move: Move) -> dict[str, object]:
    """The likely avenger, if the move lets them live."""
    deadly = context.situation.legal[0].verb in ("vote", "shoot", "poison")
    if not deadly or not context.own.clues or context.view.amnesia:
        return {}
    others = [seat for seat in context.view.alive if seat != context.seat]
    odds, seat = max((context.belief.odds(seat, "avenger"), seat) for seat in others)
    return {"spared": seat, "avenger": odds} if odds > 0.35 and seat not in move.numbers else {}


def _suspicion(context: Context, move: Move) -> dict[str, object]:
    """The likeliest enemy card among the seats that the move names."""
    if context.secrets.partner or context.secrets.dealt == "missionary":
        return {}
    cards: tuple[str, ...] = ("missionary", "disciple")
    if context.view.dawns and not context.record.peaceful:
        cards = () if context.own.spouse else ("husband", "wife")
    named = [seat for seat in move.numbers if seat != context.seat]
    suspects = [(context.belief.odds(seat, card), seat, card) for seat in named for card in cards]
    odds, seat, card = max(suspects, default=(0.0, 0, ""))
    return {"suspect": seat, "card": card, "odds": odds} if odds > 0.2 else {}
