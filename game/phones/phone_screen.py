"""One phone's place in a game: its feed, its move in the making, and what it is shown."""

from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.asking.ask import Ask
from game.asking.asker import Asker
from game.asking.display import Section, Sheet
from game.asking.presenter import Ahead, Command, Moment, Play
from game.asking.prompts import Decision, Finished, Invited, Prompt, Waiting
from game.bots.bot import Choice
from game.bots.seating import Query
from game.engine.errors import SaltdeckError
from game.engine.events import Event
from game.engine.seats import PUBLIC, Seat
from game.phones.messages import RefusedError
from game.phones.record import digest
from game.phones.snapshot import PlayView, State
from game.table.feed import Feed
from game.table.table import Table
from game.words.catalogue import Catalogue
from game.words.names import SeatNames

LOG = "log"
LOG_LINES = 80
TRAIL = 16
"""More taps than a thumb can get ahead of the table by."""


class Advice(NamedTuple):
    prompt: Prompt
    asked: Query
    choice: Choice | None = None
    """None until the bot has answered."""


class PhoneScreen:
    def __init__(self, table: Table, seat: Seat, words: Catalogue) -> None:
        """A guest's seat is PUBLIC."""
        self._table, self._seat = table, seat
        self._feed = Feed(table, seat)
        self._asked: Decision | None = None
        self._presses = 0
        self._trail: list[str] = []
        """The questions that presses alone have led through since the last move."""
        self._read: tuple[object, Sheet] | None = None
        self.open_sheet = ""
        self.advice: Advice | None = None
        self._asker = Asker(table.game.presenter(words, table.rules, self._names))
        self.speak(words)
        self.catch_up()

    def speak(self, words: Catalogue) -> None:
        game, rules, names = self._table.game, self._table.rules, self._names
        assert game.phone is not None
        self._words, self._read = words, None
        self._asker.presenter = game.presenter(words, rules, names)
        self._narrator = game.narrator(words, rules, names)
        self.presenter = game.phone(words, rules, names)

    @property
    def is_audience(self) -> bool:
        return self._feed.viewer == PUBLIC

    @property
    def state(self) -> State:
        prompt = self.moment.prompt
        if isinstance(prompt, Finished):
            return "over"
        return "ask" if isinstance(prompt, Decision | Invited) else "wait"

    @property
    def moment(self) -> Moment:
        """A decision stays on screen while others talk, or it would vanish under the thumb."""
        moment = self._feed.moment()
        if isinstance(moment.prompt, Decision):
            self._asked = moment.prompt
        elif self._asked != self._table.decision(self._feed.viewer) or self._feed.is_behind:
            self._asked = None
        elif self._asked and isinstance(moment.prompt, Waiting):
            return replace(moment, prompt=self._asked)
        return moment

    @property
    def draft(self) -> Any:
        return self._asker.draft(self.moment)

    @property
    def is_composing(self) -> bool:
        return self.state != "over" and self._asker.ask(self.moment).holds_table

    def catch_up(self) -> None:
        """The dead see only what the table sees."""
        table = self._table
        viewer = PUBLIC if self._seat == PUBLIC or table.is_out(self._seat) else self._seat
        if viewer != self._feed.viewer:
            self._feed = Feed(table, viewer)
            self._asker.forget()
        self._feed.seek(len(table.timeline.events))

    def make_forced_move(self) -> None:
        if move := self._asker.presenter.forced(self.moment):
            self._asked = None
            self._feed.play(move, forced=True)

    def press(self, option: str, question: str) -> None:
        moment = self.moment
        ask = self._asker.ask(moment)
        if self.is_audience or question != self._question_id(moment, ask):
            raise RefusedError(self._words("phones.why.stale"))
        if not ask.enabled(option):
            why_not = ask.options[option].why_not if option in ask.options else ""
            raise RefusedError(why_not or self._words("phones.why.stale"))
        choice = self.advice.choice if self.advice and self.advice.prompt == moment.prompt else None
        outcome = self._asker.press(moment, option, choice.move if choice else None)
        self._presses += 1
        if outcome is None:
            led_to = self._question_id(moment, self._asker.ask(moment))
            self._trail = [*self._led_from(question), question, led_to][-TRAIL:]
        else:
            self._asked = self.advice = None
        if isinstance(outcome, Play):
            try:
                self._feed.play(outcome.move)
            except SaltdeckError:
                raise RefusedError(self._words("table.refused")) from None
            self._table.note(self._seat, outcome.notes)
            self._table.answer_ahead(outcome.then)
        elif isinstance(outcome, Ahead):
            self._table.answer_ahead(outcome)
        elif outcome is Command.DECLINE:
            self._feed.decline()

    def note(self, name: str, value: str) -> None:
        if self.is_audience or value not in self.presenter.notes.get(name, ()):
            raise RefusedError(self._words("table.refused"))
        self._table.note(self._seat, {name: value})

    def play_view(self) -> PlayView:
        moment, seen = self.moment, self._feed.log()
        if isinstance(moment.prompt, Finished):
            return self._ending(moment.prompt)
        ask = self._asker.ask(moment)
        display = self.presenter.display(moment, seen, ask)
        sheets = {
            tab.id: self.presenter.sheet(tab.id, moment, seen) for tab in display.tabs if tab.held
        }
        if self.open_sheet == LOG:
            sheets[LOG] = self._log(seen)
        elif any(tab.id == self.open_sheet and not tab.held for tab in display.tabs):
            sheets[self.open_sheet] = self._sheet(moment, seen)
        hint, hinted = self._hint(moment)
        question = "" if self.is_audience else self._question_id(moment, ask)
        return PlayView(
            display,
            ask.line,
            display.note or ask.note,
            ask.detail,
            ask.seat,
            question,
            ask.amount,
            ask.of_kind("amount"),
            self._latest(seen, display.recent),
            sheets,
            hint,
            hinted,
            self._led_from(question),
        )

    @property
    def _names(self) -> dict[Seat, str]:
        return SeatNames(self._table.players)

    def _question_id(self, moment: Moment, ask: Ask) -> str:
        """It outlasts what others do meanwhile, unless that changes what is being asked."""
        asked: object = None
        if not isinstance(moment.prompt, Waiting):
            lowest = ask.layers()[0]
            heading = self.presenter.display(moment, (), ask).heading
            asked = repr(moment.prompt), heading, lowest.line, lowest.detail
        return digest(repr((self._seat, self._presses, asked)))[:16]

    def _led_from(self, question: str) -> list[str]:
        return self._trail[:-1] if self._trail[-1:] == [question] else []

    def _sheet(self, moment: Moment, seen: Sequence[Event]) -> Sheet:
        """Kept until the seat learns more, since a notebook's odds take a while."""
        key = self.open_sheet, tuple(seen), dict(moment.notes)
        if self._read is None or self._read[0] != key:
            self._read = key, self.presenter.sheet(self.open_sheet, moment, seen)
        return self._read[1]

    def _latest(self, seen: Sequence[Event], count: int) -> list[str]:
        """The latest first. Public news alone, for it stays on screen with no finger down."""
        public = (event for event in reversed(seen) if event.seen_by(PUBLIC))
        lines = (
            self.presenter.headline(e, told) for e in public if (told := self._narrator.tell(e))
        )
        return list(islice(filter(None, lines), count))

    def _log(self, seen: Sequence[Event]) -> Sheet:
        own = self.presenter.log([event for event in seen if event.seen_by(PUBLIC)])
        sections = own or [Section(lines=self._latest(seen, LOG_LINES))]
        return Sheet(self._words("phones.log"), sections)

    def _hint(self, moment: Moment) -> tuple[str, str | None]:
        if self.advice is None or self.advice.prompt != moment.prompt:
            self.advice = None
            return "", None
        asked, choice = self.advice.asked, self.advice.choice
        if choice is None:
            return self._words("hint.thinking"), None
        text = self._table.game.explain_hint(choice, asked.situation, self._words, self._names)
        return text, self._asker.next_press(moment, choice.move)

    def _ending(self, finished: Finished) -> PlayView:
        story, words = self._table.story(), self._words
        display = self.presenter.ending(story.view, story.events)
        names = words.join([self._names[seat] for seat in finished.winners])
        line = words("phones.won", names=names, count=len(finished.winners))
        if self._seat != PUBLIC:
            key = "phones.you_won" if self._seat in finished.winners else "phones.you_lost"
            line = words(key, winners=line)
        sheets = {LOG: self._log(story.events)} if self.open_sheet == LOG else {}
        notes = {seat: self._table.notes(seat) for seat in self._table.players}
        note = "\n".join(
            filter(None, [display.note, self.presenter.best_guessers(notes, story.events)])
        )
        return PlayView(display, line, note, sheets=sheets)
