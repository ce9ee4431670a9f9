"""The hard bot's choice, with the figures that a hint quotes."""

from game.bots.boat.habits import habitual_move
from game.bots.boat.mind import Mind
from game.bots.boat.search import Search
from game.bots.bot import Choice
from game.engine.moves import Move

HABIT_WEIGHS = 0.5
"""In games won: what a search must find, over all its worlds, to overrule the rule of thumb."""


def considered_choice(mind: Mind) -> Choice:
    legal, habit = mind.situation.legal, habitual_move(mind)
    if legal[0].verb == "search":
        chance = sum(mind.belief.odds(seat, "killer") for seat in habit.numbers)
        return Choice(habit, "search", {"chance": chance})
    if legal[0].verb == "inspect":
        return Choice(habit, "inspect" if habit.numbers else "wait", _suspicion(mind, habit))
    chances = Search(mind, mind.wits.worlds).chances(legal)
    move = best_of(chances, habit, mind.wits.worlds)
    details = {
        "chance": chances[move],
        "otherwise": max(chance for other, chance in chances.items() if other != move),
    }
    return Choice(move, _reason(mind, move), details | _suspicion(mind, move))


def best_of(chances: dict[Move, float], habit: Move, worlds: int) -> Move:
    return max(chances, key=lambda move: chances[move] + (move == habit) * HABIT_WEIGHS / worlds)


def _reason(mind: Mind, move: Move) -> str:
    if move.verb == "pass":
        return f"no_{mind.situation.legal[0].verb}"
    if mind.seat in move.numbers and mind.courts_death:
        return "court_death"
    return move.verb


def _suspicion(mind: Mind, move: Move) -> dict[str, object]:
    """The likeliest enemy card among the seats that the move names."""
    if mind.secrets.partner or mind.secrets.dealt == "missionary":
        return {}
    cards: tuple[str, ...] = ("missionary", "disciple")
    if mind.view.dawns and not mind.record.peaceful:
        cards = () if mind.own.spouse else ("husband", "wife")
    named = [seat for seat in move.numbers if seat != mind.seat]
    suspects = [(mind.belief.odds(seat, card), seat, card) for seat in named for card in cards]
    odds, seat, card = max(suspects, default=(0.0, 0, ""))
    return {"suspect": seat, "card": card, "odds": odds} if odds > 0.2 else {}
