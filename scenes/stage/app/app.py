"""The window and its stack of scenes. `step` is one turn of the loop, and reads no clock."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

import pygame
from pygame import Vector2

from game.bots.worker import InlineThinker, Thinker
from game.files.settings import Damage, Settings, save_settings
from game.words.catalogue import Catalogue, languages, load_catalogue
from game.words.failures import cause_of
from scenes.stage.app.background import Background
from scenes.stage.app.compositor import Compositor
from scenes.stage.app.desktop import Desktop
from scenes.stage.app.display import Display
from scenes.stage.app.layer import Layer
from scenes.stage.app.navigator import Navigator
from scenes.stage.app.router import Router
from scenes.stage.app.screen_reader import ScreenReader
from scenes.stage.app.service import Service
from scenes.stage.app.system import system_language
from scenes.stage.app.unsaved import UnsavedGames
from scenes.stage.draw import drawing_lock
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.render_cache import RenderCache
from scenes.stage.draw.shapes import forget_files
from scenes.stage.input.actions import Action, Press, key_codes
from scenes.stage.input.inputs import Inputs
from scenes.stage.input.press_guard import PressGuard
from scenes.stage.layout import Point
from scenes.stage.sound import Speaker
from scenes.stage.voice.voice import Voice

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

T = TypeVar("T")


class App:
    def __init__(
        self,
        settings: Settings,
        navigator: Callable[["App"], Navigator],
        size: tuple[int, int] | None = None,
        language: str | None = None,
    ) -> None:
        """`language` holds for this run, until the player chooses another."""
        self.settings = settings
        self.desktop = Desktop(settings, size)
        self.window = self.desktop.window
        self.scenes: list[Layer] = []
        self.inputs = Inputs(settings)
        self.guard = PressGuard()
        self.sound = Speaker(settings)
        self.router = Router(self.scenes, self.inputs, self.sound, self.toast, self.redraw)
        self.press = Press(Action.CONFIRM, "mouse")  # the latest
        self.thinker: Thinker = InlineThinker()
        self.unsaved = UnsavedGames(self._tell_of_saving)
        self.background = Background()
        self.service: Service | None = None
        self.navigator = navigator(self)
        self.running = True
        self.minimised = False
        self._language = language
        self._settings_damage: Damage | None = None  # told later, or a new scene would bury it
        self._events: list[pygame.Event] = []
        compositor = Compositor(self.scenes, self.inputs, self.router)
        self.display = Display(
            self.window, self.scenes, compositor, self.background, self._new_cache
        )
        self.voice = Voice(settings, lambda: self.words.language)
        self.reader = ScreenReader(self.scenes, self.inputs, self.router, compositor, self.voice)

    @property
    def scene(self) -> Layer:
        return self.scenes[-1]

    @property
    def cache(self) -> RenderCache:
        return self.display.cache

    @property
    def words(self) -> Catalogue:
        return self.display.cache.words

    @property
    def animating(self) -> bool:
        return self.background.loading or self.scene.animating or self.display.is_changing

    # The stack

    def load(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Do slow work behind a spinner, with the scenes standing still, and hand on its result."""
        self.background.load(work, then)

    def open(self, make: Callable[[], Layer]) -> None:
        """Push a scene that is slow to build."""
        self.load(make, self._push)

    def go(self, scene: Layer) -> None:
        """Close every scene and show this one."""
        self._fade()
        while self.scenes:
            self.scenes.pop().on_close()
        self.scenes.append(scene)
        self._show_top()

    def push(self, scene: Layer) -> None:
        """Show a scene over the present one, until it closes."""
        if self.background.loading:
            self.open(lambda: scene)  # over the scene that is on its way
        else:
            self._push(scene)

    def remove(self, scene: Layer) -> None:
        if scene in self.scenes[1:]:
            self._fade(scene is self.scene and not scene.overlay)
            self.scenes.remove(scene)
            scene.on_close()
            self._show_top()

    # For scenes

    def redraw(self) -> None:
        self.display.redraw()

    def toast(self, text: str) -> None:
        """A short message that goes by itself."""
        self.display.toast(text)

    def wipe(self) -> None:
        """Drop whatever lingers from earlier frames, since it may hold a secret."""
        self.display.wipe()
        self.reader.end_visit()

    def question_changed(self) -> None:
        """What is on screen asks something new, which no press already under way may answer."""
        self.guard.shut()
        self.reader.forget()
        if self.scenes:
            self.scene.focus.pressed = None

    def hide_secrets(self) -> bool:
        return any(scene.on_hide() for scene in list(self.scenes))

    def change_settings(self, **changes: object) -> None:
        """Apply settings at once, and keep them."""
        for name, value in changes.items():
            setattr(self.settings, name, value)
        if "language" in changes:
            self._language = None
        if "full_screen" in changes:
            self.desktop.follow_full_screen()
        if changes.keys() & {"language", "text_size"}:
            self.display.rebuild()
        self.inputs.keys = key_codes(self.settings.keys)
        self.sound.follow_settings()
        if changes.keys() & {"muted", "narrator", "screen_reader"}:
            self.voice.hush()
        self.redraw()
        try:
            self._settings_damage = save_settings(self.settings) or self._settings_damage
        except OSError as error:
            self.toast(self.words("menu.settings_unsaved", cause=cause_of(error, self.words)))

    def forget_pictures(self) -> None:
        """Draw everything afresh, since a pack's files may have changed."""
        forget_files()
        self.display.rebuild()

    def note_seen(self, name: str) -> None:
        """Remember that something to be shown only once has been shown."""
        if name not in self.settings.seen:
            self.change_settings(seen=[*self.settings.seen, name])

    def to_units(self, window_point: Point) -> Vector2:
        """On a dense screen the mouse counts in points, which are larger than pixels."""
        density = self.cache.pixels[0] / self.window.size[0]
        return Vector2(window_point) * density / self.cache.scale

    def centre_pointer(self) -> None:
        if self.router.pointer is not None and pygame.mouse.get_focused():
            pygame.mouse.set_pos(Vector2(self.window.size) / 2)
        self.router.pointer = None

    # The loop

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

    def _push(self, scene: Layer) -> None:
        if not scene.overlay:
            self.hide_secrets()  # with nothing private in sight, the screen may change hands
        self.question_changed()
        self._fade(not scene.overlay)
        scene.emblems = scene.emblems or (self.scene.emblems if self.scenes else ())
        self.scenes.append(scene)
        self._show_top()

    def _fade(self, wanted: bool = True) -> None:
        self.display.start_fade(wanted and bool(self.scenes) and not self.scene.motion.calm)

    def _show_top(self) -> None:
        self.question_changed()
        self.display.scene_changed()
        self.sound.loop(next((s.ambience for s in reversed(self.scenes) if s.ambience), None))
        self.scene.on_show()

    def _new_cache(self, pixels: tuple[int, int]) -> RenderCache:
        language = self._language or self.settings.language
        if language is None or language not in languages():
            language = system_language()
        return RenderCache(pixels, load_catalogue(language), self.settings.text_size)

    def _tell_of_saving(self, error: OSError | None) -> None:
        if error is None:
            self.toast(self.words("table.saved_again"))
        else:
            self.toast(self.words("table.unsaved", cause=cause_of(error, self.words)))
