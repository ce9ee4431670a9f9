"""At a shared screen with hidden hands, a bidder's way to their own cards."""

from functools import partial

from game.asking.prompts import Decision
from game.seas.rules.pieces import Auction, Reward
from scenes.stage.draw.canvas import Canvas
from scenes.table.addon import Addon
from scenes.table.table_scene import TableScene
from scenes.widgets.buttons import button


class OwnCards(Addon):
    def __init__(self, scene: TableScene) -> None:
        self.scene = scene

    def draw(self, ui: Canvas) -> None:
        scene, screen, prompt = self.scene, self.scene.screen, self.scene.prompt
        weighing = isinstance(screen.view.question, Auction | Reward)
        if not (weighing and isinstance(prompt, Decision)) or screen.is_private:
            return
        if screen.may_look(prompt.seat) and screen.view.hands[prompt.seat].size:
            label = ui.words("seas_table.own_cards", name=scene.names[prompt.seat])
            look, box = partial(scene.hand_offs.call, prompt.seat), scene.board.call_box(ui)
            button(ui, "table.own_cards", box, label, look, icon="common/icons/eye", ellipsis=True)
