"""The window and its stack of scenes, with the settings and all else that they ask of it."""

from collections.abc import Callable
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
from scenes.stage.app.router import Router
from scenes.stage.app.screen_reader import ScreenReader
from scenes.stage.app.system import system_language
from scenes.stage.app.unsaved import UnsavedGames
from scenes.stage.draw.render_cache import RenderCache
from scenes.stage.draw.shapes import forget_files
from scenes.stage.input.actions import Action, Press, key_codes
from scenes.stage.input.inputs import Inputs
from scenes.stage.input.press_guard import PressGuard
from scenes.stage.layout import Point
from scenes.stage.sound import Speaker
from scenes.stage.voice.voice import Voice

T = TypeVar("T")


class SceneHost:
    """`App` adds the passing of time, and input."""

    def __init__(
        self, settings: Settings, size: tuple[int, int] | None, language: str | None
    ) -> None:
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
        self._language = language
        self._settings_damage: Damage | None = None  # told later, or a new scene would bury it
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
        self._leave_screen()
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
            self._leave_screen(scene is self.scene and not scene.overlay)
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

    def _push(self, scene: Layer) -> None:
        if not scene.overlay:
            self.hide_secrets()  # with nothing private in sight, the screen may change hands
        self.question_changed()
        self._leave_screen(not scene.overlay)
        scene.emblems = scene.emblems or (self.scene.emblems if self.scenes else ())
        self.scenes.append(scene)
        self._show_top()

    def _leave_screen(self, wholly: bool = True) -> None:
        """Not `wholly` for an overlay, under which the screen stays."""
        if wholly:
            self.display.compositor.drop_old_toast()
        self.display.start_fade(wholly and bool(self.scenes) and not self.scene.motion.calm)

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
