"""What a host says aloud at each public moment: the table's captions, and the narrator's lines."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.boat.rules import events as ev
from game.boat.rules.legal import vote_places
from game.boat.rules.view import BoatView
from game.boat.words.narrator import Narrator
from game.engine.events import Event
from game.engine.seats import Seat


class Announcement(Struct, frozen=True):
    title: str
    line: str
    scene: str = ""
    """What kind of moment it is, for a screen to stage."""
    build_up: tuple["Announcement", ...] = ()
    """What is shown and said first, one after another: a tally, or the search seat by seat."""
    about: tuple[Seat, ...] = ()
    """Those to whom the table turns."""

    @property
    def parts(self) -> tuple["Announcement", ...]:
        return (*self.build_up, self)


def announce(
    event: Event, before: BoatView, after: BoatView, narrator: Narrator, story: Sequence[Event] = ()
) -> Announcement | None:
    """None for a secret, a speech, or an event that only keeps the order of play.

    It reads only the views' public fields, so it is the same for every viewer. `story` is the whole
    game, which is no secret once it is over (`Beat.story`); only `GameEnded` reads it.
    """
    words = narrator.words
    match event:
        case ev.Boarded(old_man):
            opening = _told("wreck", narrator), _told("father", narrator)
            return replace(_told("cast", narrator, (old_man,)), build_up=opening)
        case ev.StepBegan(step):
            return _step(step, before, after, narrator)
        case ev.LotDrawn(seat):
            return _told("lot", narrator, (seat,))
        case ev.Dawned():
            return _dawn(event, narrator)
        case ev.DayBegan(day):
            line = words("boat.host.day", count=day)
            return Announcement(words("boat.title.day", count=day), line, "day")
        case ev.Attacked(seat, item, target, died):
            key = f"boat.host.{'oneself' if seat == target else item}.{'died' if died else 'lived'}"
            line = words(key, name=narrator.names[seat], target=narrator.names[target])
            return Announcement(narrator.card(item), line, "attack", about=(target,))
        case ev.AmnesiaUsed(seat):
            line = words("boat.host.amnesia", name=narrator.names[seat])
            return Announcement(narrator.card("amnesia"), line, "amnesia", about=(seat,))
        case ev.OldManMoved(seat):
            line = words("boat.host.old_man_moved", name=narrator.names[seat])
            return Announcement(narrator.card("soul_swap"), line, "swap", about=(seat,))
        case ev.GameEnded(winners):
            return _ending(winners, story, narrator)
    return None


def ending_of(story: Sequence[Event]) -> str:
    """The rule that ended the game, with `others` told apart by the side that fell short."""
    ending = next((event.ending for event in story if isinstance(event, ev.Judged)), "untold")
    if ending != "others":
        return ending
    return next(f"{event.sides}_fell" for event in story if isinstance(event, ev.SidesFixed))


def _told(key: str, narrator: Narrator, about: tuple[Seat, ...] = ()) -> Announcement:
    values = {"names": narrator.people(about), "count": len(about)}
    title, line = (narrator.words(f"boat.scene.{key}.{p}", **values) for p in ("title", "line"))
    return Announcement(title, line, key, about=about)


def _step(
    step: ev.Step, before: BoatView, after: BoatView, narrator: Narrator
) -> Announcement | None:
    match step:
        case "night1" | "talk1" | "vote1" | "night2" | "theft" | "talk3":
            return _told(step, narrator)
        case "talk2" | "vote2":
            return _told(f"{step}_{'two' if vote_places(after.dawns) > 1 else 'one'}", narrator)
        case "last_act":
            return _told(step, narrator, after.dying[:1])
        case "showdown" if before.step == "talk3":  # and not each time a death has broken it off
            return _told(step, narrator)
    return None


def _dawn(dawn: ev.Dawned, narrator: Narrator) -> Announcement:
    news = _told(f"dawn{dawn.number}_{'lost' if dawn.dead else 'calm'}", narrator, dawn.dead)
    if dawn.tally is None:
        return news
    words = narrator.words
    counts = [
        words("boat.host.votes", name=narrator.names[seat], count=count)
        for seat, count in sorted(enumerate(dawn.tally, 1), key=lambda counted: counted[1])
        if count
    ]
    votes = words("list.comma").join(counts)
    line = words("boat.host.tally" if counts else "boat.host.no_votes", votes=votes)
    return replace(news, build_up=(Announcement(words("boat.host.tally_title"), line, "tally"),))


def _ending(winners: tuple[Seat, ...], story: Sequence[Event], narrator: Narrator) -> Announcement:
    verdict = _told(ending_of(story), narrator, winners)
    search = next((e for e in story if isinstance(e, ev.Searched) and e.found), None)
    if search is None:
        return verdict
    killer = next(e.seat for e in story if isinstance(e, ev.CardsDealt) and e.fate == "killer")
    innocent = [seat for seat in search.targets if seat != killer]
    steps = (
        _told("search", narrator, (search.seat,)),
        *(_told(f"innocent{n}", narrator, (seat,)) for n, seat in enumerate(innocent, 1)),
        _told("killer", narrator, (killer,)),
    )
    return replace(verdict, build_up=steps)
