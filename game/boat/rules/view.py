"""What one viewer knows of a game of The Moral Boat."""

from copy import copy

from msgspec import Struct

from game.boat.rules.cards import BoatOptions
from game.boat.rules.castaway import Castaway
from game.boat.rules.events import Attacked, Dawned, Said, Step
from game.boat.rules.legal import search_reach
from game.boat.rules.state import BoatState
from game.engine.seats import ALL_SEEING, Seat


class BoatView(Struct, frozen=True):
    viewer: Seat
    step: Step
    to_act: Seat | None
    again: bool
    """True for the summing-up of a talk, and for the second move of `vote2`."""
    old_man: Seat
    alive: tuple[Seat, ...]
    dying: tuple[Seat, ...]
    dawns: tuple[Dawned, ...]
    day: int
    attacks: tuple[Attacked, ...]
    amnesia: bool
    statements: tuple[Said, ...]
    speech_start: int
    castaways: dict[Seat, Castaway]
    """The viewer's own secrets: none for the public, everyone's once all is shown."""
    winners: tuple[Seat, ...]
    search_reach: int = 0
    """How many seats an avenger who dies now searches."""
    searches_living: bool = False
    """Whether a search leaves out the dead."""

    @property
    def own(self) -> Castaway | None:
        return self.castaways.get(self.viewer)


def view_of(options: BoatOptions, state: BoatState, viewer: Seat) -> BoatView:
    return BoatView(
        viewer=viewer,
        step=state.step,
        to_act=state.to_act,
        again=state.again,
        old_man=state.old_man,
        alive=state.alive,
        dying=state.dying,
        dawns=state.dawns,
        day=state.day,
        attacks=state.attacks,
        amnesia=state.amnesia,
        statements=state.statements,
        speech_start=state.speech_start,
        castaways={
            seat: copy(own) for seat, own in state.castaways.items() if viewer in (seat, ALL_SEEING)
        },
        winners=state.winners,
        search_reach=search_reach(options, len(state.dawns), state.day, len(state.alive)),
        searches_living=options.living_killer,
    )
