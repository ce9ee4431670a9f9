"""The outline of King of the Sea's rulebook, and the rule that each event shows at work."""

from game.engine.events import Event
from game.seas.rules import events as ev
from game.seas.rules.pieces import Auction, Docking, Encounter, Reward
from game.seas.rules.view import SeasView
from game.seas.words.note_times import NOTES_AHEAD
from game.words.rulebook import Rulebook, Topic

_TILES = (
    *("seas/effects/crown", "common/icons/split", "seas/captains/cM8", "seas/ships/M8"),
    *("seas/ships/P9", "seas/effects/chain", "seas/effects/gavel", "common/icons/gift"),
)
_TOPICS = (
    Topic("seas", "aid", tiles=_TILES),
    Topic("seas", "table", ("M8", "cM8", "P9", "cP9")),
    Topic("seas", "shipyard", ("M3", "cP5", "P11", "cM3")),
    Topic("seas", "voyage", ("M12", "cM12")),
    Topic("seas", "piracy", ("P7", "cP7")),
    Topic("seas", "warship", ("W", "cW")),
    Topic("seas", "auction", ("cM6", "P4")),
    Topic("seas", "gifts", ("cP13", "cM4")),
    Topic("seas", "ending", ("M13", "cM13")),
    Topic("seas", "house_rules"),
    Topic("seas", "rulings"),
    Topic("seas", "credits", ("M1", "cM1")),
)
_NOTES: dict[type[Event], str] = {
    ev.Flipped: "flip",
    ev.Split: "split",
    ev.Launched: "launch",
    ev.Retired: "retire",
    ev.Duelled: "duel",
    ev.Sunk: "fire",
    ev.Released: "release",
    ev.Refitted: "refit",
    ev.AuctionOpened: "auction",
    ev.Scrapped: "scrap",
    ev.Promised: "promise",
}


def _topic_for(view: SeasView) -> str:
    if view.winners:
        return "ending"
    if view.offers:
        return "gifts"
    match view.question:
        case Auction():
            return "auction"
        case Encounter(verb=verb):
            return "warship" if verb == "fire" else "piracy"
        case Docking() | Reward():
            return "voyage"
    return "aid"


def _note_of(event: Event) -> str | None:
    match event:
        case ev.Rolled(purpose=purpose):
            return purpose
        case ev.Captured(by="hijack"):
            return "hijack"
    return _NOTES.get(type(event))


RULEBOOK = Rulebook(
    _TOPICS,
    _topic_for,
    notes=(*_NOTES.values(), "fuel", "trade", "hijack", "dock_to_win", "bargain"),
    note_of=_note_of,
    notes_ahead=NOTES_AHEAD,
)
