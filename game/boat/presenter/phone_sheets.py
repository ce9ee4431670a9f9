"""A seat's own pages on its phone: its cards, its goal, what is new, and its notebook."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from game.asking.display import Mark, Section, Sheet, Tab, Tile
from game.asking.presenter import Moment
from game.boat.bots.notebook import Page, notebook
from game.boat.presenter import marks
from game.boat.rules import events as ev
from game.boat.rules.cards import SEATS
from game.boat.rules.talk import TALK_STEPS
from game.boat.rules.view import BoatView
from game.boat.words.goals import goal_of, holdings
from game.boat.words.narrator import Narrator
from game.engine.events import Event, PrivateEvent
from game.words.catalogue import Catalogue

NOTES = {"odds": ("", "shown")} | {marks.key_of(seat): marks.CHOSEN_MARKS for seat in SEATS}
_EARLIER_LINES = 4
_LIKELIEST = 4


def tabs(words: Catalogue, seen: Sequence[Event]) -> list[Tab]:
    """After each secret step every phone's news glows, whether or not there is any."""
    dawns = sum(isinstance(event, ev.Dawned) for event in seen)
    clues = sum(isinstance(event, ev.ClueFound) for event in seen)
    ended = len(_secret_steps_ended(seen))
    return [
        Tab("cards", words("boat.phone.cards"), "boat/back", True, "dealt" + "+" * clues),
        Tab("goal", words("boat.phone.goal"), "common/icons/star", True, str(dawns)),
        Tab("news", words("boat.phone.news"), "common/icons/eye", True, str(ended or "")),
        Tab("notebook", words("boat.notebook.title"), "boat/icons/notebook"),
    ]


def _secret_steps_ended(seen: Sequence[Event]) -> list[int]:
    """Where each of them began."""
    steps = [(place, e.step) for place, e in enumerate(seen) if isinstance(e, ev.StepBegan)]
    return [place for (place, step), _ in pairwise(steps) if step not in TALK_STEPS]


def _cards(narrator: Narrator, moment: Moment, seen: Sequence[Event]) -> Sheet:
    view: BoatView = moment.view
    own = view.own
    assert own is not None
    hand = own.identity, own.relation, own.plot or "no_plot", own.fate
    sections = [Section(narrator.card(c), [narrator.card_text(c)], card=c) for c in hand]
    for clue in own.clues:
        name, told = (
            narrator.names[clue.target],
            replace(narrator, reader=view.viewer).lines([clue]),
        )
        sections.append(Section(name, told, card=clue.sleep))
    return Sheet(holdings(view, narrator), sections)


def _goal(narrator: Narrator, moment: Moment, seen: Sequence[Event]) -> Sheet:
    goal = goal_of(moment.view, seen, narrator)
    return Sheet(goal.headline, [Section(case.label, [case.text]) for case in goal.cases])


def _news(narrator: Narrator, moment: Moment, seen: Sequence[Event]) -> Sheet:
    words, reader = narrator.words, replace(narrator, reader=moment.view.viewer)
    since = max(_secret_steps_ended(seen), default=0)
    earlier, latest = (
        reader.lines(event for event in part if isinstance(event, PrivateEvent))
        for part in (seen[:since], seen[since:])
    )
    sections = [Section(words("boat.phone.latest"), latest or [words("boat.sheet.quiet")])]
    if earlier:
        sections.append(Section(words("boat.phone.earlier"), earlier[-_EARLIER_LINES:]))
    return Sheet(words("boat.sheet.secret"), sections)


def _notebook(narrator: Narrator, moment: Moment, seen: Sequence[Event]) -> Sheet:
    """It stays open without a finger, so it shows only the marks that were made on it."""
    words, noted = narrator.words, marks.read(moment.notes)
    odds = Mark(words("boat.notebook.odds"), "odds", "shown", bool(moment.notes.get("odds")))
    sections = [Section(words("boat.notebook.title"), marks=[odds])]
    for seat in SEATS:
        if seat != moment.view.viewer:
            switches = [
                Mark(words(f"boat.mark.{mark}"), marks.key_of(seat), mark, noted[seat] == mark)
                for mark in filter(None, marks.CHOSEN_MARKS)
            ]
            sections.append(Section(narrator.names[seat], seat=seat, marks=switches))
    return Sheet("", sections, held=_deductions(narrator, moment, seen))


def _deductions(narrator: Narrator, moment: Moment, seen: Sequence[Event]) -> Sheet:
    """Hunches are here too, since they come from answers given in secret."""
    view: BoatView = moment.view
    words, odds, noted = narrator.words, bool(moment.notes.get("odds")), marks.read(moment.notes)
    sections = []
    for seat, page in notebook(narrator.rules, view, seen).items():
        if seat != view.viewer:
            tiles = _entries(narrator, page, odds)
            lines = [] if tiles else [words("boat.notebook.nothing")]
            lines += [words("boat.mark.hunch")] if noted[seat] == marks.HUNCH else []
            sections.append(Section(narrator.names[seat], lines, seat, tiles=tiles))
    legend = words("boat.notebook.odds_note" if odds else "boat.notebook.certain_note")
    return Sheet("", [*sections, Section(lines=[legend])])


def _entries(narrator: Narrator, page: Page, odds: bool) -> list[Tile]:
    name = narrator.card
    tiles = [Tile(name(card), caption="✓") for card in page.certain]
    if page.holds_now:
        tiles.append(Tile(narrator.words("boat.notebook.now", card=name(page.holds_now))))
    for card in page.likeliest()[:_LIKELIEST] if odds else ():
        tiles.append(Tile(name(card), caption=f"{min(page.odds[card], 0.99):.0%}"))
    return tiles


SHEETS = {"cards": _cards, "goal": _goal, "news": _news, "notebook": _notebook}
