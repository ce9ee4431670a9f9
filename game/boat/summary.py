"""A castaway's game in brief: how long they lasted, and whether they won. It names no card."""

from game.boat.rules import events as ev
from game.engine.match import AnyMatch
from game.engine.seats import PUBLIC, Seat
from game.summary import Mark, Summaries, Summary


def _summary(match: AnyMatch, seat: Seat) -> Summary:
    alive, marks = seat in match.view(PUBLIC).alive, []
    for event in match.seen(PUBLIC):
        if isinstance(event, ev.Dawned) and seat in event.dead:
            break
        if isinstance(event, ev.Attacked) and event.died and event.target == seat:
            break
        if isinstance(event, ev.Dawned | ev.DayBegan):
            marks.append("dawn" if isinstance(event, ev.Dawned) else "day")
    won = seat in match.winners
    marks += [] if alive else ["died"]
    marks += ["won"] if won else []
    return Summary(f"{'won' if won else 'lost'}_{'alive' if alive else 'dead'}", {}, tuple(marks))


SUMMARIES = Summaries(
    _summary,
    {
        "dawn": Mark("🌅", "boat/scenery/lantern"),
        "day": Mark("🏝️", "boat/scenery/campfire"),
        "died": Mark("💀", "common/icons/skull"),
        "won": Mark("👑", "seas/effects/crown"),
    },
)
