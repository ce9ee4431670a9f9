"""Which rule an event shows at work, for a note the first time. The words are under `note`.

Only what the whole table sees earns a note. A note about a secret would give it away twice: by
the time taken to read it, and by not appearing for the next person who holds that card.
"""

from game.boat import events as boat
from game.engine.events import Event
from game.engine.seats import PUBLIC
from game.seas import events as seas

_BY_TYPE: dict[type[Event], str] = {
    seas.Flipped: "flip",
    seas.Split: "split",
    seas.Launched: "launch",
    seas.Retired: "retire",
    seas.Duelled: "duel",
    seas.Sunk: "fire",
    seas.Released: "release",
    seas.Refitted: "refit",
    seas.AuctionOpened: "auction",
    seas.Scrapped: "scrap",
    seas.Promised: "promise",
    boat.LotDrawn: "lot",
    boat.DayBegan: "island",
    boat.OldManMoved: "old_man_moved",
    boat.AmnesiaUsed: "amnesia",
}
_BY_STEP = {"talk1": "talk", "vote1": "vote1", "vote2": "vote2", "last_act": "last_act"}

NOTES = (
    *_BY_TYPE.values(),
    *_BY_STEP.values(),
    *("fuel", "trade", "hijack", "peaceful", "survived"),
)


def note_for(event: Event) -> str | None:
    if not event.seen_by(PUBLIC):
        return None
    match event:
        case seas.Rolled(purpose=purpose):
            return purpose
        case seas.Captured(by="hijack"):
            return "hijack"
        case boat.StepBegan(step=step):
            return _BY_STEP.get(step)
        case boat.Dawned(number=1, dead=()):
            return "peaceful"
        case boat.Attacked(died=False):
            return "survived"
    return _BY_TYPE.get(type(event))
