"""The five castaways in their boat, or round their fire, drawn from back to front."""

from dataclasses import replace
from functools import partial

from game.asking.ask import Ask
from game.boat.presenter import marks
from game.boat.presenter.draft import seat_id
from game.boat.rules.view import BoatView
from game.boat.words.narrator import Narrator
from scenes.boat.animation import deaths, search
from scenes.boat.animation.playing import Playing
from scenes.boat.animation.reactions import reactions
from scenes.boat.board import figures
from scenes.boat.board.figures import Figure
from scenes.boat.board.positions import Positions
from scenes.boat.board.scenery import Scenery, heave
from scenes.stage.draw.canvas import Canvas
from scenes.table.host import Host


def draw_castaways(
    ui: Canvas,
    positions: Positions,
    scenery: Scenery,
    view: BoatView,
    narrator: Narrator,
    ask: Ask,
    playing: Playing | None,
    host: Host,
) -> None:
    drawn, noted = [], marks.read(host.screen.notes)
    for seat, reaction in sorted(reactions(view, playing).items()):
        lift = 0 if positions.ashore else heave(scenery.motion, (seat - 3) / 2)
        option = ask.options.get(seat_id(seat))
        press = partial(host.press, seat_id(seat))
        gone = float(seat not in view.alive)
        figure = Figure(seat, lift, gone, seat == ask.seat, option, press, reaction)
        drawn.append(_staged(figure, playing) if playing else figure)
    scenery.draw_behind(ui, positions, view)
    if playing and search.is_search(playing):
        search.draw_light(ui, positions, playing)
    for figure in drawn:
        figures.draw_body(ui, positions, view, figure)
    scenery.draw_in_front(ui, positions, view)
    for figure in drawn:
        figures.draw_labels(ui, positions, view, figure, narrator, noted[figure.seat])


def _staged(figure: Figure, playing: Playing) -> Figure:
    if figure.seat in deaths.victims(playing):
        return replace(figure, gone=deaths.fading(playing), fall=deaths.fall(playing))
    if not search.is_search(playing):
        return figure
    seats = search.reached(playing)
    if figure.seat == seats[0]:  # The avenger sits up again.
        return replace(figure, gone=1 - playing.between(0.1, 0.3) if len(seats) == 1 else 0)
    return replace(figure, shade=search.darkness(playing) * (figure.seat != seats[-1]))
