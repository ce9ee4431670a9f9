"""The next option to press on the way to a move, for hints, lessons and self-play."""

from msgspec.structs import replace

from game.asking.amounts import press_towards
from game.asking.prompts import Invited
from game.engine.moves import PASS, Move
from game.seas.presenter.context import Context
from game.seas.presenter.dialogs import CANCEL
from game.seas.presenter.draft import Counter, Deal, Draft, Gift
from game.seas.presenter.pairs import shown_as
from game.seas.presenter.ready_deals import BARGAIN, ready_deals

_DIALOG_VERBS = ("gift", "offer", "demand", "counter")


def next_press(context: Context, move: Move) -> str:
    """Gifts and deals come from whoever their dialog offers first."""
    draft, invited = context.draft, isinstance(context.moment.prompt, Invited)
    if draft.decisive:
        return "dialog.yes"
    if move.verb in _DIALOG_VERBS:
        return _in_dialog(context, move)
    if draft.dialog:
        return CANCEL
    if move.verb == "refuse" or (invited and move == PASS):
        return "decline"
    return _on_table(context, move)


def filled_in(draft: Draft, move: Move) -> Draft:
    """With the move's sum, if the open dialog is about the same thing."""
    match draft.dialog:
        case Counter(offer) if move.verb == "counter" and move.numbers[0] == offer.number:
            return replace(draft, dialog=Counter(offer, move.numbers[1]))
        case Deal() as deal if _is_about(deal, move):
            return replace(draft, dialog=replace(deal, coins=move.numbers[1]))
    return draft


def _on_table(context: Context, move: Move) -> str:
    draft, card = context.draft, move.names[0] if move.names else ""
    match move.verb:
        case "flip":
            return "deck"
        case "take" | "reward":
            return f"yard.{card}"
        case "split":
            wrong = [name for name in move.names if name not in draft.parted]
            wrong += [name for name in draft.parted if name not in move.names]
            return f"yard.{wrong[0]}" if wrong else "split"
        case "launch" | "auction":
            held = shown_as(context.rules, context.hand, card)
            if draft.chosen != held:
                return f"hand.{held}"
            return move.verb if held == card else "auction.captain"
        case "sail" | "release" | "refit" if draft.chosen != card:
            return f"ship.{card}"
        case "sail":
            return f"sail.{move.numbers[0]}"
        case "duel" | "hijack" | "fire":
            return f"ship.{card}"
        case "bid":
            return press_towards(draft.bid, move.numbers[0]) or "bid"
    return move.verb


def _in_dialog(context: Context, move: Move) -> str:
    dialog, (seat, coins) = context.draft.dialog, move.numbers
    if dialog is None:
        pleads = isinstance(context.moment.prompt, Invited) and context.offer is None
        ready = () if pleads else ready_deals(context).items()
        if ship := next((ship for ship, deal in ready if _is_about(deal, move)), None):
            return BARGAIN + ship
        opening = {"gift": f"purse.{seat}", "counter": "counter"}
        return opening.get(move.verb, "plead" if pleads else "deal")
    if isinstance(dialog, Gift) != (move.verb == "gift"):
        return CANCEL
    if isinstance(dialog, Gift) and dialog.paid != seat:
        return f"paid.{seat}"
    if isinstance(dialog, Deal) and (press := _towards_terms(dialog, move)):
        return "terms" if dialog.brief and press != CANCEL else press
    return press_towards(dialog.coins, coins) or ("give" if move.verb == "gift" else "propose")


def _is_about(deal: Deal, move: Move) -> bool:
    return move.verb in ("offer", "demand") and _towards_terms(deal, move) is None


def _towards_terms(deal: Deal, move: Move) -> str | None:
    if move.verb == "counter":
        return CANCEL
    favour, card = move.names
    if deal.other != move.numbers[0]:
        return f"other.{move.numbers[0]}"
    if deal.paying != (move.verb == "offer"):
        return f"side.{move.verb}"
    if deal.favour != favour:
        return f"favour.{favour}"
    return f"about.{card}" if deal.card != card else None
