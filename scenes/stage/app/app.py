"""The window and its stack of scenes. `step` is one turn of the loop, and reads no clock."""

import gc
from collections.abc import Callable, Iterable
from itertools import pairwise
from pathlib import Path

import pygame
from pygame import Surface, Vector2

from game.bots.worker import InlineThinker, Thinker
from game.files.settings import Damage, Settings, save_settings
from game.words.catalogue import Catalogue, languages, load_catalogue
from game.words.failures import cause_of
from scenes.stage import theme
from scenes.stage.app.chrome import Toast
from scenes.stage.app.compositor import Compositor
from scenes.stage.app.desktop import Desktop
from scenes.stage.app.layer import Layer
from scenes.stage.app.navigator import Navigator
from scenes.stage.app.router import Router
from scenes.stage.app.system import system_language
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.render_cache import RenderCache
from scenes.stage.draw.shapes import forget_files
from scenes.stage.input.actions import Action, Press, key_codes
from scenes.stage.input.inputs import Inputs
from scenes.stage.layout import Point
from scenes.stage.sound import Speaker

_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)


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
        self.sound = Speaker(settings)
        self.router = Router(self.scenes, self.inputs, self.sound, self.toast, self.redraw)
        self.press = Press(Action.CONFIRM, "mouse")  # the latest
        self.thinker: Thinker = InlineThinker()
        self.navigator = navigator(self)
        self.running = True
        self.minimised = False
        self._compositor = Compositor(self.scenes, self.inputs, self.router)
        self._language = language
        self._settings_damage: Damage | None = None  # told later, or a new scene would bury it
        self._stale = self._unpainted = True
        self.cache = self._new_cache()

    @property
    def scene(self) -> Layer:
        return self.scenes[-1]

    @property
    def words(self) -> Catalogue:
        return self.cache.words

    @property
    def animating(self) -> bool:
        return self.scene.animating or self._compositor.fading or self._stale

    def go(self, scene: Layer) -> None:
        """Close every scene and show this one."""
        self._fade()
        while self.scenes:
            self.scenes.pop().on_close()
        self.scenes.append(scene)
        self._show_top()

    def push(self, scene: Layer) -> None:
        """Show a scene over the present one, until it closes."""
        if not scene.overlay:
            self.hide_secrets()  # with nothing private in sight, the screen may change hands
        if self.scenes:
            self.scene.focus.pressed = None
        self._fade(not scene.overlay)
        self.scenes.append(scene)
        self._show_top()

    def remove(self, scene: Layer) -> None:
        if scene in self.scenes[1:]:
            self._fade(scene is self.scene and not scene.overlay)
            self.scenes.remove(scene)
            scene.on_close()
            self._show_top()

    def redraw(self) -> None:
        self._stale = self._unpainted = True

    def toast(self, text: str) -> None:
        """A short message that goes by itself."""
        self._compositor.toast = Toast(text, 2.5 + len(text) / 20)
        self.redraw()

    def wipe(self) -> None:
        """Drop whatever lingers from earlier frames, since it may hold a secret."""
        self.window.get_surface().fill(theme.NIGHT)  # the next fade starts from this
        self._compositor.toast = None
        self._compositor.fade_from(None)
        self._compositor.forget_beneath()
        self.redraw()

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
            self._rebuild()
        self.inputs.keys = key_codes(self.settings.keys)
        self.sound.follow_settings()
        self.redraw()
        try:
            self._settings_damage = save_settings(self.settings) or self._settings_damage
        except OSError as error:
            self.toast(self.words("menu.settings_unsaved", cause=cause_of(error, self.words)))

    def forget_pictures(self) -> None:
        """Draw everything afresh, since a pack's files may have changed."""
        forget_files()
        self._rebuild()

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

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        while self.scenes:
            self.scenes.pop().on_close()
        self.thinker.close()
        self.desktop.close()

    def step(self, dt: float, events: Iterable[pygame.Event] = (), *, draw: bool = True) -> bool:
        """Let `dt` seconds pass, handle the events, and draw if need be. True if it drew."""
        self._follow_window_size()
        if self._compositor.update(dt) or self.scene.animating:
            self.redraw()
        self.desktop.update(dt)
        if damage := self._settings_damage:
            self._settings_damage = None
            self.navigator.settings_damage(damage)
        self.scene.motion.update(dt)
        self._update_beneath(dt)
        self.scene.update(dt)
        for event in events:
            self._handle(event)
        if repeated := self.inputs.repeat(dt):
            self._act(repeated, ring_shown=True)
        self._follow_window_size()  # going full screen has just changed it
        if draw and self._unpainted and not self.minimised:
            self._compose(self.window.get_surface())
            return True
        self.lay_out()
        return False

    def lay_out(self) -> None:
        """Bring the top scene's controls up to date without painting."""
        for _ in range(2):  # again if the first pass moved the focus
            if self._stale:
                self._compose(None)

    def paint(self) -> Canvas:
        """Draw a frame now. The canvas has its `surface`, `controls` and `audit`."""
        self._follow_window_size()
        self.lay_out()
        return self._compose(self.window.get_surface())

    def _update_beneath(self, dt: float) -> None:
        for above, scene in pairwise(reversed(self.scenes)):
            if above.pauses:
                return
            scene.update_beneath(dt)

    def _compose(self, surface: Surface | None) -> Canvas:
        self._stale = False
        self._unpainted = surface is None
        self._compositor.follow_pointer()
        ui = self._compositor.compose(self.cache, surface)
        if self._compositor.follow_pointer():
            self.redraw()
        return ui

    def _handle(self, event: pygame.Event) -> None:
        self._handle_window(event)
        if event.type != pygame.MOUSEMOTION:
            self.lay_out()
        ring_shown = self.inputs.device != "mouse"
        press = self.inputs.read(event)
        if self.scene.on_event(event):
            self.redraw()
            return
        if event.type in _MOUSE:
            self.router.mouse(event, self.to_units)
        if press is not None:
            self._act(press, ring_shown=ring_shown)
        if self._compositor.follow_pointer():
            self.redraw()

    def _act(self, press: Press, *, ring_shown: bool) -> None:
        self.lay_out()
        self.press = press
        if press.action is Action.FULL_SCREEN:
            self.change_settings(full_screen=not self.settings.full_screen)
        elif press.action is Action.MUTE:
            self.change_settings(muted=not self.settings.muted)
            self.toast(self.words("menu.muted" if self.settings.muted else "menu.unmuted"))
        elif press.action is Action.RULES:
            self.navigator.rulebook()
        elif press.action is not Action.HIDE or not self.hide_secrets():
            self.router.act(press, ring_shown=ring_shown)
        self.redraw()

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
                self.redraw()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._follow_window_size()
                self.redraw()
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

    def _follow_window_size(self) -> None:
        if self.window.get_surface().size != self.cache.pixels:
            self._rebuild()

    def _rebuild(self) -> None:
        self.cache = self._new_cache()
        gc.collect()  # pygame-gui's manager is a cycle that holds megabytes
        for scene in self.scenes:
            scene.motion.snap()
        self.wipe()

    def _new_cache(self) -> RenderCache:
        language = self._language or self.settings.language
        if language is None or language not in languages():
            language = system_language()
        pixels = self.window.get_surface().size
        return RenderCache(pixels, load_catalogue(language), self.settings.text_size)

    def _fade(self, wanted: bool = True) -> None:
        fade = wanted and bool(self.scenes) and not self.scene.motion.calm
        self._compositor.fade_from(self.window.get_surface().copy() if fade else None)

    def _show_top(self) -> None:
        self._compositor.forget_beneath()
        self.sound.loop(next((s.ambience for s in reversed(self.scenes) if s.ambience), None))
        self.redraw()
        self.scene.on_show()
