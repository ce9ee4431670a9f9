"""How a game turns a moment into a question, and presses into a move."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from game.asking.ask import Ask, Option
from game.asking.prompts import Prompt, Waiting
from game.engine.errors import IllegalMoveError
from game.engine.moves import Move
from game.engine.seats import Seat

D = TypeVar("D")

MOST_PRESSES = 2500
"""Enough to count up to any sum, five at a time."""


class Moment(Struct, frozen=True):
    """All that one screen knows. A presenter is given nothing else, so it has nothing to leak."""

    view: Any
    prompt: Prompt
    people: tuple[Seat, ...] = ()
    """The seats that this screen speaks for."""
    watched: bool = False
    """Others can count this person's presses."""
    behind_curtain: bool = False
    table_talk: bool = True
    notes: Mapping[str, str] = {}
    """The viewer's own marks."""
    pressed_by: Seat | None = None
    """Whose gamepad made the press, where that is known."""
    others_play: bool = False
    """Someone at another screen is still in the game."""
    ready: tuple[int, int] | None = None
    """In a step that phones answer at once: how many people have answered, and of how many."""
    invited: Seat | None = None
    """Whose answer to a public offer, threat or question the table is waiting for."""
    company: tuple[Seat, ...] = ()
    """The seats that people play, at any screen. The rest are bots."""
    ahead: tuple[Seat, ...] | None = None
    """Which of `people` have answered ahead. None at a table where nobody can."""
    cards_open: bool = False
    """The viewer's secrets lie open on this screen. On a phone they never do."""
    gifts: bool = True

    @property
    def waits_for(self) -> Seat | None:
        """The invited person, unless this screen has something of its own to ask."""
        return self.invited if isinstance(self.prompt, Waiting) else None


class Ahead(Struct, frozen=True):
    """A person's answer to their next question, to be given for them if it still `holds` then."""

    seat: Seat
    move: Move | None
    """None takes back an earlier one."""
    holds: Callable[[Any], bool]
    """From the seat's view, whether it is the question that they meant."""


class Play(Struct, frozen=True):
    seat: Seat
    move: Move
    notes: Mapping[str, str] = {}
    """Changes to the seat's own marks. An empty value removes one."""
    then: Ahead | None = None


class Command(Enum):
    DECLINE = auto()
    """An invitation."""
    CLOSE = auto()
    """The curtain."""
    SKIP_TO_END = auto()


Outcome: TypeAlias = D | Play | Ahead | Command
"""What a press leads to: the next draft, a move, or something for the screen to do."""


class Question(Generic[D]):
    """An `Ask`, with what each of its options leads to."""

    def __init__(self, ask: Ask) -> None:
        self.ask = ask
        self.outcomes: dict[str, Outcome[D]] = {}

    def add(self, option: Option, outcome: Outcome[D] | None) -> None:
        """Only an option that is refused may have no outcome."""
        self.ask.options[option.id] = option
        if outcome is not None and not option.why_not:
            self.outcomes[option.id] = outcome


class Presenter(Generic[D]):
    """It keeps nothing between calls. A draft, of type `D`, is an immutable move in the making."""

    def begin(self, moment: Moment) -> D:
        """The draft that a new prompt starts from."""
        raise NotImplementedError

    def carry_over(self, moment: Moment, draft: D) -> D:
        """What is left of a draft when someone at another screen has changed the prompt."""
        return self.begin(moment)

    def question(self, moment: Moment, draft: D) -> Question[D]:
        raise NotImplementedError

    def next_press(self, moment: Moment, draft: D, move: Move) -> str | None:
        """The option to press next on the way to a move. PASS also declines an invitation.

        As it stands, it finds a move that takes one press.
        """
        for id, outcome in self.question(moment, draft).outcomes.items():
            if isinstance(outcome, Play) and outcome.move == move:
                return id
        return None

    def filled_in(self, moment: Moment, before: D, after: D, hint: Move) -> D:
        """The draft after a press, with a hint's sum in any dialog that the press opened for it."""
        return after

    def forced(self, moment: Moment) -> Move | None:
        """A move that the screen should make without asking."""
        return None

    def ask(self, moment: Moment, draft: D) -> Ask:
        return self.question(moment, draft).ask

    def presses(self, moment: Moment, draft: D, move: Move) -> list[str]:
        """Every press still needed for a move. Raises IllegalMoveError if none lead to it."""
        presses: list[str] = []
        while (id := self.next_press(moment, draft, move)) and len(presses) < MOST_PRESSES:
            presses.append(id)
            outcome = self.press(moment, draft, id)
            if isinstance(outcome, Play | Ahead | Command):
                return presses
            draft = outcome
        raise IllegalMoveError(f"no presses lead to '{move}'")

    def press(self, moment: Moment, draft: D, id: str) -> Outcome[D]:
        """Raises IllegalMoveError for an option that is refused or not on offer."""
        question = self.question(moment, draft)
        if id not in question.outcomes:
            option = question.ask.options.get(id)
            raise IllegalMoveError(option.why_not if option else f"there is no option {id}")
        return question.outcomes[id]
