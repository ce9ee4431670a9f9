"""Bringing people to the screen one at a time."""

from game.asking.prompts import HandOff
from game.engine.events import Event
from game.engine.seats import PUBLIC, Seat
from game.table.hot_seat import HotSeat
from scenes.stage.draw.canvas import Canvas
from scenes.table import spoken_calls
from scenes.table.board_scene import BoardScene
from scenes.table.call_back import CallBack
from scenes.table.countdown import IdleCountdown
from scenes.table.curtain import Curtain, Exits, Eyes
from scenes.table.overlays import LookMenu
from scenes.table.pause import PauseMenu
from scenes.widgets.buttons import button

CURTAIN_AFTER = 3.0  # seconds for the room to take in what it has just seen


class HandOffs:
    """A hand-off waits on the public table until someone asks for the curtain.

    The curtain comes at once only for a resumed game, and between one secret move and the next.
    Once a game of secret moves is under way it also comes by itself, unless it was put off.
    For a room that goes by ear it does so from the start.
    After the last visit the room is called back, and only then does anything public play.
    """

    def __init__(self, scene: BoardScene, screen: HotSeat) -> None:
        self.scene = scene
        self.app = scene.app
        self.screen = screen
        self._eyes = Eyes()
        self._at_once = isinstance(self.screen.prompt, HandOff)
        self._visited = False
        """Someone has been behind the curtain since the room last looked."""
        self._by_itself = screen.rules.secret_moves and self.app.settings.hand_off == "chimes"
        self._countdown = IdleCountdown(self.app, CURTAIN_AFTER)

    @property
    def room_is_away(self) -> bool:
        return self._eyes.closed or (self._visited and self.screen.rules.secret_moves)

    def update(self, dt: float) -> None:
        waiting = isinstance(self.scene.prompt, HandOff) and self.app.scene is self.scene
        if not (waiting and self._by_itself):
            self._countdown.reset()
        elif self._countdown.tick(dt):
            self._summon()

    def lookers(self) -> dict[Seat, str]:
        return {s: self.scene.names[s] for s in self.screen.people if self.screen.may_look(s)}

    def look(self) -> None:
        """Let someone see their own cards again, through the curtain."""
        people = self.lookers()
        if (seat := self.app.press.seat) in people:
            self.call(seat)
        else:
            self.app.push(LookMenu(self.app, people, self.call))

    def follow(self, prompt: HandOff) -> None:
        if self._at_once:
            people = {seat: self.scene.names[seat] for seat in self.screen.people}
            exits = Exits(self._lift, self._peek, self._pause)
            self.app.push(Curtain(self.app, prompt.seat, people, self._eyes, exits))
            self.app.wipe()
            is_passed = self.app.settings.hand_off == "pass" and prompt.seat != PUBLIC
            if is_passed and self.scene.game.has_narrator:
                self.app.voice.echo(self.app.words("curtain.pass", name=people[prompt.seat]))

    def visitor_left(self, seat: Seat) -> None:
        if self._eyes.closed:
            self.app.voice.narrate(spoken_calls.dismissal(self.app, self.scene.names[seat]))

    def draw_call(self, ui: Canvas, prompt: HandOff) -> None:
        if prompt.seat == PUBLIC:
            return
        label = ui.words("curtain.call", name=self.scene.names[prompt.seat])
        box = self.scene.board.call_box(ui)
        ui.cover(box)
        button(
            ui, "table.call", box, label, self._summon, kind="primary", default=True, ellipsis=True
        )
        self._countdown.draw(ui, box)

    def end_visit(self) -> None:
        self.scene.motion.skip()
        self.screen.close()
        self._at_once = self.screen.rules.secret_moves
        self.scene.clear_screen()
        self._close_overlays()

    def must_call_back(self, event: Event | None) -> bool:
        """Whether the room is away, and should not miss this."""
        away = self.room_is_away and not self.screen.is_private
        return away and event is not None and self.scene.board.wakes(event)

    def call_back(self) -> None:
        """What comes next waits until the room is looking."""
        event, is_over = self.screen.upcoming, self.screen.table.to_act is None
        has_news = self.screen.rules.secret_moves and (is_over or bool(event and event.discloses))
        call = CallBack(self.app, self._pause, eyes_closed=self._eyes.closed, has_news=has_news)
        self.app.sound.play("chime_all")  # those who only look away need a sign too
        words = self.app.words
        go_on = words("narrator.go_on", call=call.title, button=words("call_back.go_on"))
        if self._eyes.closed or self.scene.game.has_narrator:
            # A screen reader does not read a screen that is about to go by itself.
            say = self.app.voice.echo if has_news else self.app.voice.narrate
            say(go_on if has_news else call.title)
        self._eyes.closed = False
        self.gather()
        self.app.push(call)
        self.app.wipe()

    def gather(self) -> None:
        """The table is everyone's again, unless someone is still behind the curtain."""
        if self.screen.is_private:
            return
        self._at_once = self._visited = False
        if self._eyes.closed:
            self._eyes.closed = False
            self.app.sound.play("chime_all")
            self.app.voice.narrate(self.app.words("call_back.open_eyes"))

    def _summon(self) -> None:
        self._at_once = True
        self._countdown.reset()
        self.scene.catch_up()

    def call(self, seat: Seat) -> None:
        """Bring down the curtain for this person."""
        self.screen.ask_to_look(seat)
        self._summon()

    def _lift(self) -> None:
        self.app.voice.hush()
        self.screen.open()
        self._visited, self._by_itself = self.screen.is_private, self.screen.rules.secret_moves
        self.scene.clear_screen()
        self._close_overlays()

    def _peek(self) -> None:
        self.screen.close()
        self._by_itself = False
        self.gather()
        self._close_overlays()

    def _pause(self) -> None:
        """The curtain goes, since the menu may change who is called. It is hung again after."""
        curtain = self.app.scene
        self._visited = self._visited or isinstance(curtain, CallBack)
        self.app.push(PauseMenu(self.app, self.screen, list))
        curtain.close()

    def _close_overlays(self) -> None:
        scenes = self.app.scenes
        if self.scene in scenes:
            for scene in scenes[scenes.index(self.scene) + 1 :]:
                scene.close()
