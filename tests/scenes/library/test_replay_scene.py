import pygame
import pytest

from game.engine.seats import PUBLIC
from game.files.saves.library import latest_unfinished
from game.files.saves.loading import load_save
from scenes.library.saved_games import LibraryScene
from tests.scenes.driver import DEVICES
from tests.scenes.library import sample_saves


@pytest.fixture
def watch(drive):
    def open_replay(game, **choices):
        match, _ = sample_saves.save(game, players=2)
        player = drive(LibraryScene, **choices)
        player.press("library.open")
        return player, player.scene.replay, match

    return open_replay


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("game", ["seas", "boat"])
def test_stepping_changing_view_and_playing_on(watch, game, device):
    player, replay, match = watch(game, device=device)
    for control in "forward", "forward", "forward", "back":
        player.press(f"replay.{control}")
    position = replay.position
    assert position >= 2
    player.press("replay.view")
    assert replay.view.viewer == PUBLIC
    player.press("replay.play_on")
    player.press("dialog.yes")
    assert (
        load_save(latest_unfinished()).match.entries[: position + 1]
        == match.entries[: position + 1]
    )
    assert player.app.scenes[0].table.people == (1, 2)


@pytest.mark.parametrize("game", ["seas", "boat"])
def test_it_plays_to_the_end_and_stops(watch, game):
    player, replay, match = watch(game, speed="fast")
    player.press("replay.play")
    for _ in range(20 * replay.last):
        player.app.step(1, draw=False)
    assert (replay.view.winners, player.scene.replay_controls.playing) == (match.winners, False)
    player.press("replay.leave")
    assert isinstance(player.scene, LibraryScene)


def test_the_slider_follows_a_drag(watch):
    player, replay, _ = watch("boat")
    player.read_the_screen()
    track = player.scene.focus.controls["replay.position.track"].box
    start, end = (pygame.Vector2(x, track.centery) * 2 / 3 for x in (track.centerx, track.right))
    player.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1))
    assert abs(replay.position - replay.last / 2) <= 1
    player.send(pygame.Event(pygame.MOUSEMOTION, pos=end, rel=end - start, buttons=(1, 0, 0)))
    assert replay.position == replay.last


@pytest.mark.parametrize(("game", "language"), [("seas", "en"), ("boat", "zh")])
def test_every_view_fits_at_the_start_the_middle_and_the_end(watch, game, language):
    player, replay, _ = watch(game, language=language)
    for position in 0, replay.last * 5 // 6, replay.last:
        player.scene.replay_controls.seek(position)
        for viewer in replay.viewers[:3]:
            player.scene.replay_controls.watch(viewer)
            assert player.faults() == []
