"""A person's word out of turn: answering an offer, or pleading for a ship under the guns."""

from scenes.seas.board.frame_context import FrameContext
from scenes.seas.board.tokens import draw_portrait
from scenes.stage import theme
from scenes.stage.draw.shapes import PAPER
from scenes.stage.layout import around, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from scenes.table.options import option_button
from scenes.widgets.card import ASPECT, draw_card

_ANSWERS = ("decline", "counter", "accept", "plead")


def draw_invitation(frame: FrameContext) -> None:
    ui, ask = frame.ui, frame.ask
    if offer := next((each for each in frame.view.offers if each.recipient == ask.seat), None):
        speaker, card = offer.proposer, offer.terms.card
    else:
        speaker, card = frame.view.turn, str(ask.options["plead"].target)
    panel = frame.draw_panel()
    foot, body = cut_bottom(inset(panel, 28, 24), 68, 12)
    face, body = cut_left(body, 100, 10)
    about, body = cut_right(body, 132, 10)
    draw_portrait(ui, speaker, frame.info.players[speaker], around(face.center, 100))
    spot = around(about.center, 132, 132 / ASPECT)
    note = frame.previews.ship if card in frame.view.ships else frame.previews.card
    frame.piece(f"lot.{card}", spot, card, note)
    draw_card(ui, frame.info.faces[card], spot)
    said, aside = cut_top(body, body.h - 52)
    if offer and (remark := frame.talk.said_with(offer)):
        line, said = cut_top(said, said.h - 62)
        quoted = frame.words("seas_talk.line", line=remark.worded(frame.say))
        ui.text(quoted, line, theme.BODY, theme.WAX, bold=True, ellipsis=True)
        ui.text(ask.detail, said, theme.SMALL, PAPER.text, bold=True, ellipsis=True)
    else:
        ui.text(ask.detail, said, theme.BODY, PAPER.text, bold=True, ellipsis=True)
    ui.text(ask.note, aside, theme.FLOOR, PAPER.quiet, ellipsis=True)
    answers = [ask.options[id] for id in _ANSWERS if id in ask.options]
    for option, spot in zip(answers, columns(foot, len(answers), 8), strict=True):
        option_button(ui, frame.host, option, spot)
