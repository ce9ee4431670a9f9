"""The plainest table there can be, to test what every table inherits."""

from functools import partial

from game.bots.worker import InlineThinker
from game.files.games import make_rules
from game.files.players import Player
from game.table.prompts import Decision, Invited, Looking
from game.table.sittings import new_table
from scenes.stage.focus import Control
from scenes.stage.layout import Box
from scenes.table.base import TableScene
from scenes.widgets.dialog import Dialog


class PlainTable(TableScene):
    def draw_table(self, ui):
        ui.fill("#203040")
        ui.text(f"viewer {self.table.viewer}", Box(0, 0, 400, 60))
        self.draw_toolbar(ui, Box(1300, 10, 600, 64))
        prompt, spot = self.prompt, Box(100, 300, 200, 60)
        if isinstance(prompt, Decision):
            ui.control(Control("move", spot, partial(self.play, prompt.seat, prompt.legal[0])))
        elif isinstance(prompt, Looking):
            ui.control(Control("done", spot, self.close_private))
        elif isinstance(prompt, Invited):
            ui.control(Control("done", spot, self.table.decline))

    def play_beat(self, beat):
        self.motion.play(0.3)

    def tell(self, events):
        return [type(event).__name__ for event in events]

    def result_scene(self):
        return Dialog(self.app, "Over", "")


def plain_table(game, people, seats=5, seed=1, **options):
    """For `drive`: the first seats are people, and the rest easy bots."""
    players = [Player(f"P{n + 1}", None if n < people else "easy") for n in range(seats)]
    rules = make_rules(game, seats, "quick" if game == "seas" else "book", options)
    return lambda app: PlainTable(app, new_table(rules, players, InlineThinker(), seed=seed))
