"""The prompt line: whose moment it is, and what is asked of them or what they are doing."""

from game.asking.ask import Ask
from game.asking.prompts import HandOff, Invited, Looking
from game.engine.seats import PUBLIC
from game.seas.presenter.context import Context
from game.seas.rules.pieces import Auction, Docking, Encounter, Reward

_ACTIONS = {
    "sail": {"sail"},
    "card": {"auction"},
    "loot": {"release"},
    "yard": {"flip", "split", "take"},
}


def bare_ask(context: Context) -> Ask:
    view, prompt, topic = context.view, context.moment.prompt, _topic(context)
    if invited := context.moment.waits_for:
        line = context.words("seas.prompt.answer", name=context.say.names[invited])
        return Ask(topic, line, seat=invited)
    seat = view.to_act or view.turn
    if isinstance(prompt, Invited | HandOff | Looking) and prompt.seat != PUBLIC:
        seat = prompt.seat
    docks = context.rules.options.dock_to_win
    line = context.words(
        "seas_table.looking" if topic == "looking" and docks else f"seas.prompt.{topic}",
        name=context.say.names[seat],
        card=context.say.card(card) if (card := _subject(context)) else "",
        bid=view.question.bid if isinstance(view.question, Auction) else 0,
        target=context.rules.options.target,
        choices=_choices(context),
    )
    return Ask(topic, line, seat=seat)


def _choices(context: Context) -> str:
    """The kinds of action that are open, as a list that ends in "or"."""
    verbs, words = {move.verb for move in context.legal}, context.words
    kinds = [kind for kind, its_verbs in _ACTIONS.items() if verbs & its_verbs] or ["pass"]
    *rest, last = [words(f"seas.action.{kind}") for kind in kinds]
    return words("seas.action.or", rest=words("list.comma").join(rest), last=last) if rest else last


def _subject(context: Context) -> str | None:
    match asked := context.view.question:
        case Auction():
            return asked.card
        case Docking() | Encounter():
            return asked.ship
    return context.draft.chosen


def _topic(context: Context) -> str:
    match context.moment.prompt:
        case Invited():
            return "offer" if context.offer else "threat"
        case HandOff():
            return "hand_off"
        case Looking(seat=seat) if seat != PUBLIC:
            return "looking"
    who = "bot" if context.seat is None else "ask"
    match context.view.question:
        case Auction(bidder=None):
            return f"{who}.open"
        case Auction():
            return f"{who}.bid"
        case Docking():
            return f"{who}.dock"
        case Encounter():
            return f"{who}.attack"
        case Reward():
            return f"{who}.reward"
    return f"ask.{_action(context)}" if context.seat else "bot.turn"


def _action(context: Context) -> str:
    draft = context.draft
    if draft.chosen is None:
        return "split" if draft.parted else "turn"
    berth = context.view.ships.get(draft.chosen)
    return "card" if berth is None else "loot" if berth.captured else "sail"
