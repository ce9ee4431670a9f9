"""Time and input for the scenes. `step` is one turn of the loop, and reads no clock."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pygame

from game.files.settings import Settings
from scenes.stage.app.navigator import Navigator
from scenes.stage.app.scene_host import SceneHost
from scenes.stage.app.service import Service
from scenes.stage.draw import drawing_lock
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.actions import Action, Press

_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_PRESSES = (
    pygame.KEYDOWN,
    pygame.TEXTINPUT,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEWHEEL,
    pygame.CONTROLLERBUTTONDOWN,
)
_KEPT_WHILE_LOADING = (
    Action.BACK,
    Action.PAUSE,
    Action.HIDE,
    Action.RULES,
    Action.LOG,
    Action.MUTE,
    Action.FULL_SCREEN,
)
_HIDES_SECRETS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)


class App(SceneHost):
    def __init__(
        self,
        settings: Settings,
        navigator: Callable[["App"], Navigator],
        size: tuple[int, int] | None = None,
        language: str | None = None,
    ) -> None:
        """`language` holds for this run, until the player chooses another."""
        super().__init__(settings, size, language)
        self.service: Service | None = None
        self.navigator = navigator(self)
        self.running = True
        self.minimised = False
        self._events: list[pygame.Event] = []

    def end_service(self) -> None:
        service, self.service = self.service, None
        if service is not None:
            service.close()

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self.background.close()
        self.unsaved.retry()
        while self.scenes:
            self.scenes.pop().on_close()
        self.end_service()
        self.thinker.close()
        self.voice.close()
        self.desktop.close()

    def step(self, dt: float, events: Iterable[pygame.Event] = (), *, draw: bool = True) -> bool:
        """Let `dt` seconds pass, handle the events, and draw if need be. True if it drew."""
        self._events += events
        self.voice.update(dt)
        self.sound.music.update(dt, under_a_voice=self.voice.seconds_left > 0)
        if self.background.loading:
            self._events = list(filter(self._outlasts_a_load, self._events))
            self.display.take_loads(wait=any(e.type in _HIDES_SECRETS for e in self._events))
            if self.background.loading:
                return draw and self.display.draw_spinner(dt)
            dt = 0
        with drawing_lock.for_a_frame():
            self._advance(dt)
            drew = self.display.frame(draw=draw and not self.minimised)
            if self.settings.screen_reader and self.display.is_ready:
                self.display.lay_out()  # A note may be drawn only once its control has the focus.
                self.reader.follow(self.words)
        self.background.start()
        return drew

    def lay_out(self) -> None:
        """Bring the top scene's controls up to date without painting."""
        with drawing_lock.for_a_frame():
            self.display.lay_out()

    def paint(self) -> Canvas:
        """Draw a frame now. The canvas has its `surface`, `controls` and `audit`."""
        with drawing_lock.for_a_frame():
            return self.display.paint()

    def _outlasts_a_load(self, event: pygame.Event) -> bool:
        return event.type not in _PRESSES or self.inputs.action_of(event) in _KEPT_WHILE_LOADING

    def _advance(self, dt: float) -> None:
        display = self.display
        display.follow_window_size()
        if not self.background.loading:
            self._update(dt if display.is_ready else 0)
        while self._events and (display.is_ready or self._events[0].type in _HIDES_SECRETS):
            self._handle(self._events.pop(0))
        if display.is_ready and (repeated := self.inputs.repeat(dt)):
            self._act(repeated, ring_shown=True)
        display.follow_window_size()  # going full screen has just changed it
        self.sound.music.follow(next(filter(None, (s.music for s in reversed(self.scenes))), None))

    def _update(self, dt: float) -> None:
        if damage := self._settings_damage:
            self._settings_damage = None
            self.navigator.settings_damage(damage)
        if self.service is not None:
            self.service.update(dt)
        for part in self.guard, self.unsaved, self.desktop, self.display:
            part.update(dt)
        for above, scene in pairwise(self.scenes[::-1]):
            if above.pauses:
                break
            scene.update_beneath(dt)
        self.scene.update(dt)

    def _handle(self, event: pygame.Event) -> None:
        self._handle_window(event)
        if event.type != pygame.MOUSEMOTION:
            self.display.lay_out()
        ring_shown = self.inputs.device != "mouse"
        press = self.inputs.read(event)
        if self.scene.on_event(event):
            self.redraw()
            return
        if event.type in _MOUSE:
            self.guard.follow_mouse(event)
            self.router.mouse(event, self.to_units)
        if press is not None:
            self._act(press, ring_shown=ring_shown)
        self.display.follow_pointer()

    def _act(self, press: Press, *, ring_shown: bool) -> None:
        self.display.lay_out()
        self.press = press
        if self.settings.screen_reader:
            self.reader.on_press(press.action)
        if self.guard.stops(press, animating=self.scene.working):
            if press.action is Action.CONFIRM and self.scene.working:
                self.scene.on_action(replace(press, action=Action.SKIP))
        elif press.action is Action.FULL_SCREEN:
            self.change_settings(full_screen=not self.settings.full_screen)
        elif press.action is Action.MUTE:
            self.change_settings(muted=not self.settings.muted)
            self.toast(self.words("menu.muted" if self.settings.muted else "menu.unmuted"))
        elif press.action is Action.READ:
            self._read_aloud()
        elif press.action is Action.RULES:
            self.navigator.rulebook()
        elif press.action is not Action.HIDE or not self.hide_secrets():
            self.router.act(press, ring_shown=ring_shown)
        self.redraw()

    def _read_aloud(self) -> None:
        if self.settings.screen_reader:
            self.reader.read_again()
        else:  # Turning it on is not yet asking to hear a secret.
            self.change_settings(screen_reader=True)
            self.toast(self.words("reader.on", key=self.inputs.key_cap(Action.READ)))

    def _handle_window(self, event: pygame.Event) -> None:
        self.desktop.handle(event)
        self.sound.handle(event)
        match event.type:
            case pygame.QUIT:
                self.navigator.quit()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self.minimised = self.minimised or event.type == pygame.WINDOWMINIMIZED
                self.inputs.held.clear()
                if self.hide_secrets():
                    # A minimised window is not drawn, yet the taskbar shows its last frame.
                    self.paint()
                    self.window.flip()
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWFOCUSGAINED:
                self.minimised = False
                self.display.repaint()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED | pygame.WINDOWDISPLAYCHANGED:
                self.display.repaint()
            case pygame.DROPFILE:
                self.hide_secrets()
                self.navigator.open_file(Path(event.file))
            case pygame.WINDOWLEAVE:
                self.router.pointer = None
            case pygame.CONTROLLERDEVICEADDED:
                self.inputs.plug(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self.inputs.unplug(event.instance_id)
                self.toast(self.words("menu.pad_gone"))
