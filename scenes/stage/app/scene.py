"""One screen.

A scene keeps only its own state. `draw` paints it and lists its controls afresh each time:

    class Harbour(Scene):
        def draw(self, ui: Canvas) -> None:
            ui.fill(theme.NIGHT)
            head, rest = cut_top(ui.safe, 120)
            ui.text(self.words("harbour.title"), head, theme.HEADING, bold=True)
            button(ui, "leave", around(rest.center, 320, 72), self.words("menu.back"), self.close)

`draw` runs after every input and while anything moves, sometimes with nothing to paint on (then
`ui.surface` is None), so it must change nothing in the game. If something changes for any other
reason, call `self.app.redraw()`. Only the top scene gets input. `Layer` lists the hooks.

Through `self.app`: `navigator`, `push`, `toast`, `sound.play`, `settings`, `press` (the input being
acted on, with its `seat`) and `inputs.device`.
"""

from game.words.catalogue import Catalogue
from scenes.stage.app.app import App
from scenes.stage.app.layer import Layer


class Scene(Layer):
    def __init__(self, app: App) -> None:
        super().__init__(app.settings)
        self.app = app

    @property
    def words(self) -> Catalogue:
        """The language can change at any moment, so look text up while drawing."""
        return self.app.words

    def close(self) -> None:
        self.app.remove(self)
