"""The five castaways in their boat, or round their fire, drawn from back to front."""

from functools import partial

from game.asking.ask import Ask
from game.boat.presenter import marks
from game.boat.presenter.draft import seat_id
from game.boat.rules.cards import SEATS
from game.boat.rules.view import BoatView
from game.boat.words.narrator import Narrator
from scenes.boat.animation.event_animation import EventAnimation
from scenes.boat.board import figures
from scenes.boat.board.positions import Positions
from scenes.boat.board.scenery import Scenery, heave
from scenes.stage.draw.canvas import Canvas
from scenes.table.board import Host


def draw_castaways(
    ui: Canvas,
    positions: Positions,
    scenery: Scenery,
    view: BoatView,
    narrator: Narrator,
    ask: Ask,
    animation: EventAnimation | None,
    host: Host,
) -> None:
    drawn, noted = [], marks.read(host.screen.notes)
    for seat in SEATS:
        lift = 0 if positions.ashore else heave(scenery.motion, (seat - 3) / 2)
        fading = animation.fading(seat) if animation else None
        gone = float(seat not in view.alive) if fading is None else fading
        option = ask.options.get(seat_id(seat))
        press = partial(host.press, seat_id(seat))
        drawn.append(figures.Figure(seat, lift, gone, seat == ask.seat, option, press))
    scenery.draw_behind(ui, positions, view)
    for figure in drawn:
        figures.draw_body(ui, positions, view, figure)
    scenery.draw_in_front(ui, positions, view)
    for figure in drawn:
        figures.draw_labels(ui, positions, view, figure, narrator, noted[figure.seat])
