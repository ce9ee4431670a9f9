"""The words round the chart: the prompt line, the round, the news and the tray of buttons."""

from collections.abc import Sequence
from functools import partial

from game.engine.events import Event
from game.engine.seats import PUBLIC, Seat
from game.seas import events as ev
from game.seas.pieces import Auction, Docking, Encounter, Reward
from game.table.prompts import HandOff, Invited, Looking, Prompt, Waiting
from scenes.seas.chronicle import headline
from scenes.seas.offers import offer_to
from scenes.seas.parley import open_parley
from scenes.seas.purse import open_purse
from scenes.seas.sight import Sight
from scenes.seas.tokens import tight_size
from scenes.seas.yard import draw_yard_strip
from scenes.stage import look
from scenes.stage.focus import Callback, Control
from scenes.stage.layout import Box, around, cut_left, cut_top, inset, stacked
from scenes.stage.shapes import DUSK, PAPER
from scenes.widgets.buttons import button
from scenes.widgets.log import LogPanel
from scenes.widgets.menu import Entry

WIDEST_RECAP = 620
_ACTIONS = {
    "sail": {"sail"},
    "card": {"auction"},
    "loot": {"release"},
    "yard": {"flip", "split", "take"},
}


def draw_prompt(sight: Sight, prompt: Prompt) -> None:
    ui, box = sight.ui, sight.layout.prompt
    seat, line = prompt_line(sight, prompt)
    waits_for_a_person = sight.helm.seat is not None or isinstance(prompt, Invited | HandOff)
    material = PAPER if waits_for_a_person else DUSK
    ui.panel(box, material, radius=14)
    if isinstance(prompt, Waiting):
        # The focus rests here, so that a key pressed to hurry things along presses nothing else.
        ui.control(Control("prompt", box, default=True))
    room = inset(box, 64, 4)
    taken = ui.text(line, room, 28, material.text, bold=waits_for_a_person, ellipsis=True)
    ui.art(f"common/emblem{seat}", around((taken.left - 32, box.centery), 44))
    options = sight.company.rules.options
    number = min(sight.view.rounds + 1, options.round_limit)
    progress = sight.words("seas.round", number=number, limit=options.round_limit)
    ui.text(progress, inset(sight.layout.round, 8, 2), look.BODY, bold=True, outline=look.WOOD_DARK)


def prompt_line(sight: Sight, prompt: Prompt) -> tuple[Seat, str]:
    """Whose moment it is, and what is asked of them or what they are doing."""
    view, show = sight.view, sight.show
    seat = view.to_act or view.turn
    if show is not None:
        seat = view.winners[0] if view.winners else _actor(show.event) or seat
        if show.undecided:
            return seat, sight.words("seas.prompt.rolling", name=sight.say.names[seat])
        if told := headline(show.event, sight.say):
            return seat, told
    if isinstance(prompt, Invited | HandOff | Looking) and prompt.seat != PUBLIC:
        seat = prompt.seat
    target, asked = sight.company.rules.options.target, view.question
    return seat, sight.words(
        f"seas.prompt.{_asking(sight, prompt)}",
        name=sight.say.names[seat],
        card=sight.say.card(card) if (card := _subject(sight)) else "",
        bid=asked.bid if isinstance(asked, Auction) else 0,
        target=target,
        choices=_choices(sight),
    )


def _actor(event: Event) -> Seat | None:
    if isinstance(event, ev.Promised | ev.PromiseSettled):
        return event.promise.terms.promiser
    return getattr(event, "seat", None)


def _choices(sight: Sight) -> str:
    """The kinds of action that are open, as a list that ends in "or"."""
    verbs, words = {move.verb for move in sight.helm.legal}, sight.words
    kinds = [kind for kind, its_verbs in _ACTIONS.items() if verbs & its_verbs] or ["pass"]
    *rest, last = [words(f"seas.action.{kind}") for kind in kinds]
    return words("seas.action.or", rest=words("list.comma").join(rest), last=last) if rest else last


def _subject(sight: Sight) -> str | None:
    match asked := sight.view.question:
        case Auction():
            return asked.card
        case Docking() | Encounter():
            return asked.ship
    return sight.helm.chosen


def _asking(sight: Sight, prompt: Prompt) -> str:
    helm, asked = sight.helm, sight.view.question
    match prompt:
        case Invited(seat=seat):
            return "offer" if offer_to(sight.view, seat) else "threat"
        case HandOff():
            return "hand_off"
        case Looking(seat=seat) if seat != PUBLIC:
            return "looking"
    who = "bot" if helm.seat is None else "ask"
    match asked:
        case Auction(bidder=None):
            return f"{who}.open"
        case Auction():
            return f"{who}.bid"
        case Docking():
            return f"{who}.dock"
        case Encounter():
            return f"{who}.attack"
        case Reward():
            return f"{who}.reward"
    return _action(sight) if helm.seat else "bot.turn"


def _action(sight: Sight) -> str:
    helm = sight.helm
    if helm.parted:
        return "ask.split"
    if helm.chosen is None:
        return "ask.turn"
    if helm.chosen in sight.places.fan:
        return "ask.card"
    return "ask.loot" if helm.chosen in sight.places.loot else "ask.sail"


def draw_news(
    sight: Sight, panel: LogPanel, lines: Sequence[str], read: Callback, *, recap: bool
) -> None:
    """The latest of the log, or on a private screen all that its owner has missed."""
    ui, box = sight.ui, sight.layout.news.copy()
    if recap:
        hand = min((slot.box.left for slot in sight.places.fan.values()), default=ui.rect.centerx)
        box.w = max(box.w, min(WIDEST_RECAP, hand - 24 - box.x))
    ui.panel(box, DUSK, radius=14)
    # Listed before the panel's arrows, so that they lie on top, and again to replace its own.
    whole = Control(
        panel.id, box, read, tooltip=sight.words("seas.recap.more"), scroll=panel.scroll
    )
    ui.control(whole)
    page = inset(box, 16, 14)
    if recap:
        goal, page = cut_top(page, 26, 2)
        head, page = cut_top(page, 28, 2)
        target, heading = sight.company.rules.options.target, sight.words("seas.recap.title")
        short = max(0, target - sight.view.cash[sight.view.viewer])
        aim = sight.words("seas.recap.goal", target=target, count=short)
        ui.text(aim, goal, look.SMALL, look.FOAM, align="left", bold=True, ellipsis=True)
        ui.text(heading, head, look.SMALL, look.BRASS_LIGHT, align="left", bold=True)
        lines = lines or [sight.words("seas.recap.nothing")]
    size = tight_size(ui, look.FLOOR)  # any larger, and one line would fill it
    panel.draw(ui, Box(page.x, page.y, page.w + 12, page.h), lines, size=size)
    ui.control(whole)


def draw_promises(sight: Sight) -> None:
    """Open promises, pinned to the foot of the chart."""
    promises, chart = sight.view.promises, sight.layout.chart
    if not promises:
        return
    lines = [sight.say.terms("seas_log.promised", promise.terms) for promise in promises]
    more = sight.words("seas.deal.more", count=len(lines) - 1) if len(lines) > 1 else ""
    size = tight_size(sight.ui, look.FLOOR)
    width = min(chart.w * 0.6, sight.ui.measure(lines[-1] + more, size)[0] + 68)
    slip = around(
        (chart.centerx, sight.layout.yard.top - 26), width, 18 + size * sight.ui.text_scale
    )
    sight.ui.control(Control("promises", slip, tooltip="\n".join(lines)))
    sight.ui.box(slip, look.PARCHMENT, radius=8, edge=look.WAX)
    mark, room = cut_left(inset(slip, 10, 2), 36, 6)
    sight.ui.art("seas/effects/handshake", mark)
    sight.ui.text(lines[-1] + more, room, size, look.INK, wrap=False, ellipsis=True)


def draw_tray(sight: Sight, prompt: Prompt) -> None:
    helm, words, scene = sight.helm, sight.words, sight.helm.scene
    answer, gift, deal = stacked(inset(sight.layout.tray, 0, 2), 3, 64, 8)
    if entry := _way_out(sight, prompt):
        done = entry.id == "done"
        button(sight.ui, entry.id, answer, entry.label, entry.action, kind="paper", default=done)
    elif isinstance(prompt, Invited) or (
        helm.seat and isinstance(sight.view.question, Auction | Docking)
    ):
        draw_yard_strip(sight, answer)
    if not sight.company.people:
        return
    give = partial(open_purse, helm)
    button(sight.ui, "gift", gift, words("seas.gift.title"), give, icon="common/icons/gift")
    why_not = "" if scene.app.settings.deals else words("seas.why.no_deals")
    label, talk = words("seas.deal.title"), partial(open_parley, helm)
    button(sight.ui, "deal", deal, label, talk, icon="common/icons/deal", why_not=why_not)


def _way_out(sight: Sight, prompt: Prompt) -> Entry | None:
    helm, words = sight.helm, sight.words
    if isinstance(prompt, Looking) and prompt.seat != PUBLIC:
        return Entry("done", words("seas.choice.done"), helm.scene.close_private)
    if helm.chosen or helm.parted:
        return Entry("cancel", words("menu.cancel"), helm.let_go)
    if not helm.may("pass") or isinstance(sight.view.question, Auction):
        return None
    labels: dict[type, str] = {Encounter: "seas.choice.hold_fire", Reward: "seas.choice.no_reward"}
    label = labels.get(type(sight.view.question), "seas.auction.pass")
    return Entry("pass", words(label), helm.move("pass"))
