"""A person's word out of turn: answering an offer, or pleading for a ship under the guns."""

from collections.abc import Sequence
from functools import partial

from game.engine.moves import Move
from game.engine.seats import Seat
from game.seas.cards import Card
from game.seas.pieces import Encounter, Offer
from game.seas.view import SeasView
from scenes.seas.parley import Haggle, open_parley
from scenes.seas.sight import Sight
from scenes.seas.tokens import draw_portrait
from scenes.stage import look
from scenes.stage.layout import around, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from scenes.stage.shapes import PAPER
from scenes.widgets.buttons import button
from scenes.widgets.card import ASPECT, draw_card
from scenes.widgets.menu import Entry


def offer_to(view: SeasView, seat: Seat) -> Offer | None:
    return next((offer for offer in view.offers if offer.recipient == seat), None)


def draw_invitation(sight: Sight, seat: Seat) -> None:
    asked = sight.view.question
    if offer := offer_to(sight.view, seat):
        _offer(sight, offer)
    elif isinstance(asked, Encounter):
        _threat(sight, seat, asked)


def _offer(sight: Sight, offer: Offer) -> None:
    helm, words, terms, seat = sight.helm, sight.words, offer.terms, offer.recipient
    accept = partial(helm.scene.play, seat, Move("accept", (), (offer.number,)))
    gain = terms.coins if seat == terms.payer else 0
    short = sight.view.spendable[terms.payer] < terms.coins
    why_not = words("seas.why.short", name=sight.say.names[terms.payer]) if short else ""
    careful = partial(helm.mind_the_target, terms.promiser, gain, accept)
    answers = [
        Entry("decline", words("seas.deal.refuse"), helm.decline),
        Entry(
            "counter", words("seas.deal.counter"), lambda: helm.scene.app.push(Haggle(helm, offer))
        ),
        Entry("accept", words("seas.deal.accept"), careful, kind="primary", why_not=why_not),
    ]
    kept, broken = sight.notes.record(terms.promiser)
    note = words("seas.deal.unbound")
    if (kept or broken) and terms.promiser != seat:
        name = sight.say.names[terms.promiser]
        note = words("seas.deal.record", name=name, kept=kept, broken=broken)
    said = sight.say.terms(f"seas.deal.to_you.{'demand' if gain else 'offer'}", terms)
    _panel(sight, offer.proposer, terms.card, (said, note), seat, answers)


def _threat(sight: Sight, seat: Seat, asked: Encounter) -> None:
    helm, words, say, raider = sight.helm, sight.words, sight.say, sight.view.turn
    mine = [ship for ship in asked.targets if sight.view.ships[ship].owner == seat]
    said = words(
        f"seas.threat.{asked.verb}",
        name=say.names[raider],
        ship=say.card(asked.ship),
        owner=say.names[seat],
        target=say.cards(mine),
    )
    answers = [
        Entry("decline", words("seas.threat.silent"), helm.decline),
        Entry(
            "plead", words("seas.threat.plead"), partial(open_parley, helm, seat), kind="primary"
        ),
    ]
    _panel(sight, raider, mine[0], (said, words("seas.threat.note")), seat, answers)


def _panel(
    sight: Sight,
    speaker: Seat,
    card: Card,
    lines: tuple[str, str],
    seat: Seat,
    answers: Sequence[Entry],
) -> None:
    ui, panel = sight.ui, sight.layout.panel
    ui.cover(panel)
    ui.panel(panel, PAPER)
    foot, body = cut_bottom(inset(panel, 28, 24), 68, 12)
    face, body = cut_left(body, 130, 16)
    about, body = cut_right(body, 132, 16)
    draw_portrait(ui, speaker, sight.company.players[speaker], around(face.center, 130))
    spot = around(about.center, 132, 132 / ASPECT)
    note = partial(sight.notes.ship if card in sight.view.ships else sight.notes.card, card)
    sight.piece(f"lot.{card}", spot, card, None, note)
    draw_card(ui, sight.company.faces[card], spot)
    said, aside = cut_top(body, body.h - 76)
    ui.text(lines[0], said, look.BODY, PAPER.text, bold=True, ellipsis=True)
    ui.text(lines[1], aside, look.FLOOR, PAPER.quiet, ellipsis=True)
    for entry, spot in zip(answers, columns(foot, len(answers), 8), strict=True):
        action, first = sight.helm.answer(seat, entry.action), entry is answers[0]
        button(
            ui,
            entry.id,
            spot,
            entry.label,
            action,
            kind=entry.kind,
            why_not=entry.why_not,
            default=first,
        )
