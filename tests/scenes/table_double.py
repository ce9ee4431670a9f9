"""The plainest table there can be, to test what every table inherits."""

from functools import partial

from game.asking.prompts import Decision, Invited, Looking
from game.bots.worker import InlineThinker
from game.files.games import make_rules
from game.files.players import Player
from game.table.hot_seat import HotSeat
from game.table.starting import new_table
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box
from scenes.table.board import Board
from scenes.table.table_scene import TableScene
from scenes.widgets.dialog import Dialog


class PlainBoard(Board):
    def draw(self, ui):
        host = self.host
        ui.fill("#203040")
        ui.text(f"viewer {host.screen.viewer}", Box(0, 0, 400, 60))
        host.draw_toolbar(ui, Box(1300, 10, 600, 64))
        prompt, spot = host.prompt, Box(100, 300, 200, 60)
        if isinstance(prompt, Decision):
            move = partial(host.play, prompt.seat, prompt.legal[0])
            ui.control(Control("move", spot, move, label="Move"))
        elif isinstance(prompt, Looking):
            ui.control(Control("done", spot, host.close_private, label="Done"))
        elif isinstance(prompt, Invited):
            ui.control(Control("done", spot, host.screen.decline, label="Done"))

    def seconds_for(self, event):
        return 0.3

    def play_beat(self, beat):
        self.host.motion.play(0.3)

    def tell(self, events):
        return [type(event).__name__ for event in events]

    def result_scene(self, table):
        return Dialog(self.host.app, "Over", "")


class PlainTable(TableScene):
    def __init__(self, app, table):
        super().__init__(app, HotSeat(table), PlainBoard)


def plain_table(game, people, seats=5, seed=1, **options):
    """For `drive`: the first seats are people, and the rest easy bots."""
    players = [Player(f"P{n + 1}", None if n < people else "easy") for n in range(seats)]
    rules = make_rules(game, seats, "quick" if game == "seas" else "book", options)
    return lambda app: PlainTable(app, new_table(rules, players, InlineThinker(), seed=seed))
