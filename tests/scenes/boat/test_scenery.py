import threading

from scenes.boat.result.result_scene import BoatResult
from scenes.boat.showcase import SCENARIOS
from scenes.stage.draw import shapes
from tests.scenes.boat.table_helpers import play_to_the_end, screen_of, sit


def test_no_sky_is_rasterised_on_the_drawing_thread_once_the_table_is_up(drive, monkeypatch):
    player = sit(drive, screen_of(SCENARIOS["vote"], people=(1,)))
    made, from_file = [], shapes.from_file

    def watched(path, size):
        made.append((path.stem, threading.current_thread() is threading.main_thread()))
        return from_file(path, size)

    monkeypatch.setattr(shapes, "from_file", watched)
    player.app.paint()
    play_beat = player.scene.play_beat
    monkeypatch.setattr(player.scene, "play_beat", lambda b: (play_beat(b), player.app.paint()))
    play_to_the_end(player, lambda legal: legal[-1])
    assert isinstance(player.scene, BoatResult)
    player.app.paint()
    skies = [(name, here) for name, here in made if name in ("dawn", "island")]
    assert skies == [("dawn", False), ("island", False)]
