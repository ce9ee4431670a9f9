"""Painting only what has changed ends in the same pixels as painting everything."""

import random

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scenes.boat.showcase import SCENARIOS
from scenes.menu.settings import SettingsScene
from scenes.stage.draw import strokes
from scenes.stage.draw.strokes import Repainter
from tests.scenes.boat.table_helpers import screen_of
from tests.scenes.driver import bare_table
from tests.scenes.seas.table_helpers import showcase
from tests.scenes.test_random_input import random_input

SIZE = (60, 40)


def pane(colour, corner):
    image = pygame.Surface((25, 18), pygame.SRCALPHA)
    image.fill(colour)
    return (*corner, *image.size), strokes.blit, (image, corner, 1)


def smooth_line(*path):
    return strokes.area_of(path, 4), strokes.line, (path, "white", 4)


GROUND = ((0, 0, *SIZE), pygame.Surface.fill, ("navy",))
STROKES = [
    pane("#ff000080", (0, 0)),
    pane("#00ff0080", (15, 10)),
    pane("#ffff00ff", (30, 20)),
    pane("#00ffff40", (50, -5)),
    smooth_line((3.3, 35.1), (28.7, 22.2)),
    smooth_line((40.5, 3.5), (55.2, 12.9)),
]


def pixels_that_differ(one, other):
    """By more than the rounding of a blend, which depends on where a picture is cut."""
    alike = pygame.mask.from_threshold(one, "black", (4, 4, 4), other)
    return one.width * one.height - alike.count()


@given(st.lists(st.lists(st.sampled_from(STROKES), max_size=7), min_size=2, max_size=5))
def test_strokes_may_come_go_repeat_and_change_places(frames):
    kept, repainter = pygame.Surface(SIZE), Repainter()
    for frame in frames:
        fresh = pygame.Surface(SIZE)
        Repainter().paint(fresh, [GROUND, *frame])
        repainter.paint(kept, [GROUND, *frame])
        assert kept.get_buffer().raw == fresh.get_buffer().raw


@pytest.mark.parametrize(
    "scene",
    [
        SettingsScene,
        showcase("voyage", people=2),
        showcase("finished"),
        lambda app: bare_table(app, screen_of(SCENARIOS["talk"], people=(1, 2))),
    ],
    ids=["settings", "seas", "result", "boat"],
)
def test_nothing_is_left_over_from_an_earlier_frame(drive, scene):
    player, rng = drive(scene, speed="normal"), random.Random(3)
    player.draw = True
    window, compared = player.app.window, 0
    for _ in range(40):
        random_input(player, rng)
        player.wait(0.4)
        player.app.redraw()
        player.send()
        if not player.app.display.fade.running:
            compared += 1
            shown = window.get_surface().copy()
            window.get_surface().fill("magenta")
            assert pixels_that_differ(shown, player.app.paint().surface) == 0
    assert compared > 20
