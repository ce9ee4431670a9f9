"""A challenge at the table: its goal along the foot of the screen, and the price of a hint."""

from functools import partial

from game.goals import Standing
from game.table.challenge import HINTED, ChallengeTurns
from scenes.logbook.stars import draw_star, draw_star_list, list_height, star_lines
from scenes.stage import theme
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.shapes import PAPER
from scenes.stage.input.focus import Callback, Control
from scenes.stage.layout import around, columns, cut_bottom, cut_left, cut_top, inset
from scenes.table.addon import Addon
from scenes.table.table_scene import TableScene
from scenes.widgets.buttons import HEIGHT, button
from scenes.widgets.dialog import Answer, Dialog

_KEY_HINTS = 400  # the room that is left for the first of them


class GoalStrip(Addon):
    def __init__(self, scene: TableScene, turns: ChallengeTurns) -> None:
        self.scene = scene
        self.turns = turns
        self.challenge = turns.challenge
        self._shown = turns.verdict

    def lines(self) -> list[str]:
        scene = self.scene
        players = list(scene.table.players.values())
        return star_lines(self.challenge, scene.words, scene.table.rules, players, self._shown)

    def holding(self) -> list[bool]:
        """Which stars the challenge would earn if its goal were met now."""
        return [not lost and all(p.holds for p in star) for star, lost in self._standings()]

    def update(self, dt: float) -> None:
        """The table runs ahead of its animations, and the strip must not."""
        scene = self.scene
        if self._shown != self.turns.verdict and not (scene.beat or scene.screen.is_behind):
            self._shown = self.turns.verdict
            scene.app.redraw()

    def draw(self, ui: Canvas) -> None:
        lines, size = self.lines(), theme.SMALL / ui.text_scale * min(ui.text_scale, 1.2)
        widths = [ui.measure(line, size, bold=True)[0] + 62 for line in lines]
        room = inset(cut_bottom(ui.rect, theme.HINT_STRIP)[0], 12, 2)
        if self.scene.app.inputs.device != "mouse":
            room = cut_left(room, _KEY_HINTS)[1]
        strip = around(ui.rect.center, min(room.w, sum(widths) + 16), room.h).clamp(room)
        label = self.scene.words("logbook.goal", goal="; ".join(lines))
        show = partial(self.scene.app.push, GoalCard(self))
        is_hot = ui.control(Control("table.goal", strip, show, radius=12, label=label))
        ui.keep_clear(strip)
        ui.cover(strip)
        edge = theme.BRASS_LIGHT if is_hot else theme.BRASS_DARK
        ui.box(strip, theme.faded(theme.NIGHT, 0.94), radius=12, edge=edge)
        parts = zip(lines, self._standings(), self.holding(), strict=True)
        spots = columns(inset(strip, 8, 2), widths)
        for star, (line, (_, lost), holds) in enumerate(parts):
            mark, room = cut_left(inset(spots[star], 10, 0), 30, 8)
            draw_star(ui, mark, holds, theme.MIST)
            colour = theme.MIST if lost else theme.FOAM if star else theme.BRASS_LIGHT
            taken = ui.text(
                line, room, size, colour, align="left", bold=not star, wrap=False, ellipsis=True
            )
            if lost:
                ui.line([taken.midleft, taken.midright], theme.DAWN, 2)

    def allows_hint(self, ask_again: Callback) -> bool:
        """The bot that gives hints knows nothing of goals, so a puzzle has only its tip."""
        app, words, challenge = self.scene.app, self.scene.words, self.challenge
        tip = words.printed(challenge.tip)
        if challenge.kind == "puzzle":
            app.push(Dialog(app, words("logbook.tip"), tip or words("logbook.no_tip")))
            return False
        if self.turns.is_hinted or not challenge.stars:
            return True

        def take() -> None:
            self.scene.table.note(challenge.seat, {HINTED: "yes"})
            ask_again()

        answers = [
            Answer("dialog.no", words("logbook.hint.no"), kind="primary"),
            Answer("dialog.yes", words("logbook.hint.yes"), take),
        ]
        text = "\n\n".join(filter(None, (tip, words("logbook.hint.price"))))
        app.push(Dialog(app, words("logbook.tip"), text, answers))
        return False

    def _standings(self) -> list[tuple[tuple[Standing, ...], bool]]:
        """Each star's conditions, and whether it is out of reach."""
        hinted = self.turns.is_hinted
        return [
            (star, any(part.lost for part in star) or (hinted and place > 0))
            for place, star in enumerate((self._shown.goal, *self._shown.stars))
        ]


class GoalCard(Scene):
    """The story and the stars in full, over the table."""

    overlay = True
    pauses = True

    def __init__(self, strip: GoalStrip) -> None:
        super().__init__(strip.scene.app)
        self.strip = strip

    def draw(self, ui: Canvas) -> None:
        words, challenge, lines = self.words, self.strip.challenge, self.strip.lines()
        width = 860 + 600 * (ui.text_scale - 1)
        text = words.printed(challenge.text)
        told = ui.measure(text, theme.BODY, width)[1]
        listed = list_height(ui, lines, width, theme.BODY)
        box = around(ui.safe.center, width + 112, min(ui.safe.h - 40, told + listed + 300))
        ui.panel(box, PAPER)
        head, rest = cut_top(inset(box, 56, 40), 84, 12)
        foot, rest = cut_bottom(rest, HEIGHT, 20)
        goals, story = cut_bottom(rest, min(listed, rest.h / 2), 28)
        title = words.printed(challenge.name)
        ui.text(title, head, theme.HEADING, PAPER.text, bold=True, ellipsis=True)
        ui.text(text, story, theme.BODY, PAPER.text, align="left", ellipsis=True)
        draw_star_list(ui, goals, lines, self.strip.holding(), theme.BODY)
        spot = around(foot.center, 340, HEIGHT)
        button(ui, "goal.close", spot, words("menu.ok"), self.close, kind="primary")
