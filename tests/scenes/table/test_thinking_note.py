import pytest

from game.table.table import Table
from scenes import routes
from tests.scenario_helpers import play
from tests.table.helpers import SlowThinker, seated


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(("game", "seats"), [("seas", "bp"), ("boat", "bbbbb")])
def test_a_long_wait_is_shown_until_the_bots_move(drive, game, seats, language):
    thinker = SlowThinker(lambda asked: 10_000)
    table = Table(play(game=game, players=len(seats)), seated(seats), thinker)
    choices = {"language": language, "device": "keyboard", "size": (1024, 600), "text_size": 200}
    player = drive(lambda app: routes.table_scene(app, table), rule_notes=False, **choices)
    note = player.app.words("thinking.bots")
    player.app.inputs.device = "keyboard"
    player.wait(1)
    assert note not in player.texts()
    player.wait(4)
    assert note in player.texts()
    assert player.faults() == []
    thinker.hurry()
    player.wait(5)
    assert note not in player.texts()
