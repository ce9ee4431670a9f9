"""A game's board on screen, playing out events one at a time. A table and a replay both are."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, cast

from game.asking.ask import Ask
from game.asking.asker import Asker
from game.asking.presenter import Moment
from game.asking.prompts import Prompt, Waiting
from game.engine.seats import PUBLIC, Seat
from game.files.games import find_game
from game.files.players import emblems_of
from game.reading.card_format import Cards
from game.table.playback import Beat
from game.table.screen import Screen
from game.words.catalogue import Catalogue
from game.words.names import SeatNames
from game.words.rulebook import Topic
from scenes.stage.app.app import App
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas, Painter
from scenes.stage.layout import Box
from scenes.table.board import Board
from scenes.table.host import Host
from scenes.table.overlays import LogScene
from scenes.widgets.menu import Entry


class BoardScene(Scene):
    ambience = "sea"
    is_replay = False

    def __init__(self, app: App, screen: Screen, make_board: Callable[[Host], Board]) -> None:
        super().__init__(app)
        self.screen = screen
        self.emblems = emblems_of(screen.players.values())
        self.game = find_game(screen.rules.game)
        self.names: dict[Seat, str] = SeatNames(screen.players)
        self.beat: Beat | None = None
        self.frozen = False  # True keeps the present beat on screen, for a picture of it
        self.prompt: Prompt = Waiting()
        self._asker = Asker(self.game.presenter(app.words, screen.rules, self.names))
        self._asked_in: Catalogue = app.words
        self._viewer = screen.viewer
        self._unsaid: list[str] = []
        """The narrator's lines that fell in a visit, which it must not time."""
        self._told: tuple[object, str, list[str]] = (None, "", [])
        self.board = make_board(self)

    @property
    def moment(self) -> Moment:
        return self.screen.moment(self.prompt)

    @property
    def asker(self) -> Asker:
        if self._asked_in is not self.words:
            self._asked_in = self.words
            self._asker.presenter = self.game.presenter(self.words, self.screen.rules, self.names)
        return self._asker

    @property
    def ask(self) -> Ask:
        return self.asker.ask(self.moment)

    @property
    def draft(self) -> Any:
        return self.asker.draft(self.moment)

    @property
    def music(self) -> str:
        return self.board.music()

    @property
    def is_private(self) -> bool:
        return self.screen.is_private and not self.is_replay

    @property
    def is_being_told(self) -> bool:
        """The voice is still speaking of the present beat, so the next must wait."""
        return self.beat is not None and self.app.voice.seconds_left > 0

    def is_picked(self, control: str) -> bool:
        options = self.ask.options
        return control in options and options[control].picked

    def press(self, option: str) -> None:
        raise NotImplementedError

    def pause(self) -> None:
        raise NotImplementedError

    def draw_toolbar(self, ui: Canvas, box: Box) -> None:
        raise NotImplementedError

    def log_lines(self) -> list[str]:
        view, language = self.screen.view, self.words.language
        if self._told[0] is not view or self._told[1] != language:
            self._told = (view, language, self.board.tell(self.screen.log()))
        return self._told[2]

    def show_log(self) -> None:
        self.app.push(LogScene(self.app, self.board.full_log, lambda: self.screen.is_behind))

    def log_tool(self) -> Entry:
        return Entry("table.log", self.words("table.log"), self.show_log, "common/icons/log")

    def catch_up(self, *, skip: bool = False) -> None:
        """Play out what has happened. Call it after changing the game."""
        if skip and self.beat:
            self.app.voice.hush()
        hurried = skip or self.app.settings.speed == "instant"
        while self.app.scene is self and not self.frozen:
            if hurried and self.motion.busy:
                self.motion.skip()
                continue
            waits = self.motion.busy or (self.is_being_told and not skip)
            if waits or not self.play_on(aloud=not skip):
                break

    def reread(self) -> None:
        """The game has jumped to another moment or viewer: drop the animations and show it."""
        self.motion.skip()
        self.clear_screen()
        self.catch_up()

    def clear_screen(self) -> None:
        """Drop all that the last viewer saw or had half made."""
        self._viewer, self.beat = self.screen.viewer, None
        self.motion.snap()
        self.focus.reset()
        self.app.wipe()
        self._asker.forget()
        self.board.on_viewer()

    def play_beat(self, beat: Beat) -> None:
        self.board.play_beat(beat)

    def update(self, dt: float) -> None:
        self.catch_up()
        self.board.update(dt)

    def draw(self, ui: Canvas) -> None:
        self.board.draw(ui)
        if self.app.settings.screen_reader:
            ask = self.ask
            ui.to_read += [ask.line, ask.detail, ask.note]

    def scenery(self) -> Hashable:
        return self.board.scenery()

    def pictures_ahead(self, ui: Canvas) -> tuple[Hashable, Iterable[Painter]]:
        return self.board.pictures_ahead(ui)

    def on_show(self) -> None:
        self.motion.stir()
        self.catch_up()

    def rules_page(self) -> tuple[Topic, Cards]:
        return self.game.rulebook.topic_now(self.screen.view), cast(Cards, self.screen.rules.cards)

    def play_on(self, *, aloud: bool) -> bool:
        """Start the beat's next part, or else the next beat. False if there is neither."""
        if self.beat is None or not self.board.next_part():
            return self._start_beat(aloud=aloud)
        if aloud:
            self._tell(self.beat)
        self.app.redraw()
        return True

    def _start_beat(self, *, aloud: bool) -> bool:
        before, beat = self.beat, self.screen.next_beat()
        if self._viewer != self.screen.viewer:
            self.clear_screen()
        self.beat = beat
        if beat is not None:
            self.play_beat(beat)
            if aloud:
                self._tell(beat)
        if before or beat:
            self.app.redraw()
        return beat is not None

    def _tell(self, beat: Beat) -> None:
        app, public = self.app, beat.event.seen_by(PUBLIC)
        announced = self.board.announcement(beat) if public and not self.is_replay else ""
        if announced and self.is_private:
            self._unsaid.append(announced)
        elif announced:
            app.voice.narrate(announced)
        elif app.settings.screen_reader:
            # In a game of secret moves, even public news would tell the room how far a visit is.
            harmless = public and not self.screen.rules.secret_moves
            if harmless or app.reader.may_read_secrets:
                app.voice.read(" ".join(self.board.tell([beat.event])))
