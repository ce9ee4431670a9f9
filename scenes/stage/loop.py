"""Running the app against the real clock."""

import pygame

from scenes.stage.app import App

FRAME_RATE = 60
IDLE_MS = 100
WORKING_MS = 20
LONGEST_STEP = 0.25  # a stall must not swallow a whole animation


def run(app: App) -> None:
    """Draw while something moves; otherwise sleep until there is input."""
    app.paint()
    app.window.flip()
    app.sound.open()
    clock = pygame.Clock()
    while app.running:
        events = pygame.event.get()
        if not events and (app.minimised or not app.animating):
            first = pygame.event.wait(WORKING_MS if app.scene.working else IDLE_MS)
            events = [first, *pygame.event.get()] if first else []
        dt = min(clock.tick(FRAME_RATE) / 1000, LONGEST_STEP)
        if app.step(dt, events):
            app.window.flip()
