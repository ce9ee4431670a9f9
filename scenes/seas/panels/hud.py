"""The words round the chart: the prompt line, the round, the news and the tray of buttons."""

from game.asking.prompts import Decision, HandOff, Invited, Waiting
from game.engine.seats import Seat
from game.seas.presenter.log import actor, headline
from game.seas.rules.events import Explained
from game.seas.rules.pieces import Auction, Docking
from scenes.seas.board.frame_context import FrameContext
from scenes.seas.board.tokens import tight_size
from scenes.seas.board.yard import draw_yard_strip
from scenes.stage import theme
from scenes.stage.draw.emblems import seat_emblem
from scenes.stage.draw.shapes import DUSK, PAPER
from scenes.stage.input.focus import Callback, Control
from scenes.stage.layout import Box, around, cut_left, cut_right, cut_top, inset, stacked
from scenes.table.options import option_button
from scenes.widgets.log import Lines, LogPanel

WIDEST_RECAP = 620


def draw_prompt(frame: FrameContext) -> None:
    ui, box, prompt = frame.ui, frame.layout.prompt, frame.host.prompt
    seat, line = _prompt_line(frame)
    waits_for_a_person = isinstance(prompt, Decision | Invited | HandOff)
    material = PAPER if waits_for_a_person else DUSK
    ui.keep_clear(box)
    ui.panel(box, material, radius=14)
    if isinstance(prompt, Waiting):
        # The focus rests here, so that a key pressed to hurry things along presses nothing else.
        ui.control(Control("prompt", box, default=True, label=line))
    room = inset(box, 64, 4)
    taken = ui.text(line, room, 28, material.text, bold=waits_for_a_person, ellipsis=True)
    ui.art(seat_emblem(seat), around((taken.left - 32, box.centery), 44))
    progress = frame.previews.round()
    ui.text(
        progress, inset(frame.layout.round, 8, 2), theme.BODY, bold=True, outline=theme.WOOD_DARK
    )


def _prompt_line(frame: FrameContext) -> tuple[Seat, str]:
    """The event that is being played out, or else the question."""
    view, animation = frame.view, frame.animation
    seat = frame.ask.seat or view.turn
    if animation is None:
        return seat, frame.ask.line
    seat = view.winners[0] if view.winners else actor(animation.event) or seat
    if animation.undecided:
        return seat, frame.words("seas.prompt.rolling", name=frame.say.names[seat])
    if isinstance(animation.event, Explained):  # whose words are in a bubble
        return seat, frame.words("seas_talk.answers", name=frame.say.names[seat])
    return seat, headline(animation.event, frame.say) or frame.ask.line


def draw_news(
    frame: FrameContext, panel: LogPanel, lines: Lines, read: Callback, *, recap: bool
) -> None:
    """The latest of the log, or on a private screen all that its owner has missed."""
    ui, box = frame.ui, frame.layout.news.copy()
    if recap:
        hand = min(
            (slot.box.left for slot in frame.positions.fan.values()), default=ui.rect.centerx
        )
        box.w = max(box.w, min(WIDEST_RECAP, hand - 24 - box.x))
    ui.panel(box, DUSK, radius=14)
    # Listed before the panel's arrows, so that they lie on top, and again to replace its own.
    whole = Control(
        panel.id,
        box,
        read,
        tooltip=frame.words("seas.recap.more"),
        scroll=panel.scroll,
        label=frame.words("table.log"),
    )
    ui.control(whole)
    page = inset(box, 12, 12)
    if recap:
        goal, page = cut_top(page, 26, 2)
        head, page = cut_top(page, 28, 2)
        aim, heading = frame.previews.goal(frame.view.viewer), frame.words("seas.recap.title")
        ui.text(aim, goal, theme.SMALL, theme.FOAM, align="left", bold=True, ellipsis=True)
        ui.text(heading, head, theme.SMALL, theme.BRASS_LIGHT, align="left", bold=True)
        lines = lines or [frame.words("seas.recap.nothing")]
    size = tight_size(ui, theme.FLOOR)  # any larger, and one line would fill it
    panel.draw(ui, Box(page.x, page.y, page.w + 12, page.h), lines, size=size)
    ui.control(whole)


def draw_promises(frame: FrameContext) -> None:
    """Open promises, pinned to the foot of the chart."""
    promises, chart = frame.view.promises, frame.layout.chart
    if not promises:
        return
    lines = [frame.say.terms("seas_log.promised", promise.terms) for promise in promises]
    more = frame.words("seas.deal.more", count=len(lines) - 1) if len(lines) > 1 else ""
    size = tight_size(frame.ui, theme.FLOOR)
    tally = frame.ui.measure(more, size, bold=True)[0] + 16 if more else 0
    width = min(chart.w * 0.66, frame.ui.measure(lines[-1], size)[0] + tally + 68)
    label = around(
        (chart.centerx, frame.layout.yard.top - 26), width, 18 + size * frame.ui.text_scale
    )
    frame.ui.control(Control("promises", label, tooltip="\n".join(lines), label=lines[-1]))
    frame.ui.box(label, theme.PARCHMENT, radius=8, edge=theme.WAX)
    mark, room = cut_left(inset(label, 10, 2), 36, 6)
    others, room = cut_right(room, tally)
    frame.ui.art("seas/effects/handshake", mark)
    frame.ui.text(lines[-1], room, size, theme.INK, wrap=False, ellipsis=True)
    if more:
        frame.ui.text(more, others, size, theme.WAX, align="right", bold=True, wrap=False)


def draw_tray(frame: FrameContext) -> None:
    ui, host, options, asked = frame.ui, frame.host, frame.ask.options, frame.view.question
    answer, gift, deal = stacked(inset(frame.layout.tray, 0, 2), 3, 64, 8)
    way_out = next((options[id] for id in ("done", "cancel", "pass") if id in options), None)
    if way_out and not (way_out.id == "pass" and isinstance(asked, Auction)):
        option_button(ui, host, way_out, answer)
    elif isinstance(host.prompt, Invited) or (
        frame.deciding and isinstance(asked, Auction | Docking)
    ):
        draw_yard_strip(frame, answer)
    for id, spot in ("gift", gift), ("deal", deal):
        if id in options:
            option_button(ui, host, options[id], spot, icon=f"common/icons/{id}")
