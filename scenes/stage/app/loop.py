"""Running the app against the real clock."""

import time

import pygame

from scenes.stage.app.app import App

FRAME_RATE = 60
# `pygame.event.wait` wakes every millisecond, which costs several times more than these naps.
STILL_NAP = 0.025
MINIMISED_NAP = 0.1
LONGEST_STEP = 0.25  # a stall must not swallow a whole animation


def show_now(app: App) -> None:
    app.paint()
    app.window.flip()


def run(app: App) -> None:
    """Draw while something moves; otherwise sleep between looks at the input."""
    show_now(app)
    app.background.enable()
    app.sound.open()
    clock = pygame.Clock()
    while app.running:
        if app.minimised:
            time.sleep(MINIMISED_NAP)
        elif not app.animating and not app.scene.working:
            time.sleep(STILL_NAP)
        dt = min(clock.tick(FRAME_RATE) / 1000, LONGEST_STEP)
        if app.step(dt, pygame.event.get()):
            app.window.flip()
