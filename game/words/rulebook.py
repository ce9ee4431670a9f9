"""The rulebook's outline. Its words are in the catalogues, under `rulebook`."""

import re
from dataclasses import dataclass

from game.boat.view import BoatView
from game.seas.pieces import Auction, Docking, Encounter, Reward
from game.seas.view import SeasView
from game.words.catalogue import Catalogue

_HEADED = re.compile(r"\*\*(.+?)\*\*\s*(.*)")


@dataclass(frozen=True)
class Paragraph:
    heading: str
    body: str


@dataclass(frozen=True)
class Topic:
    game: str
    id: str
    cards: tuple[str, ...] = ()
    """The cards that illustrate it."""
    tiles: tuple[str, ...] = ()
    """For a topic that is one page of tiles: a picture from assets/art for each paragraph."""

    def title(self, words: Catalogue) -> str:
        return words(f"rulebook.{self.game}.{self.id}.title")

    def paragraphs(self, words: Catalogue) -> list[Paragraph]:
        lines = words(f"rulebook.{self.game}.{self.id}.text").splitlines()
        found = ((_HEADED.fullmatch(line), line) for line in lines)
        return [Paragraph(*both.groups()) if both else Paragraph("", line) for both, line in found]


def _boat_art(cards: str) -> tuple[str, ...]:
    return tuple(f"boat/cards/{card}" for card in cards.split())


_SEAS_TILES = (
    *("seas/effects/crown", "common/icons/split", "seas/captains/cM8", "seas/ships/M8"),
    *("seas/ships/P9", "seas/effects/chain", "seas/effects/gavel", "common/icons/gift"),
)
_BOAT_TILES = _boat_art("detective old_man missionary heart pistol bible fortune avenger")

BRIEFING = Topic(
    "boat", "briefing", tiles=_boat_art("old_man detective wife missionary pistol soul_swap")
)
TOPICS = (
    Topic("seas", "aid", tiles=_SEAS_TILES),
    Topic("seas", "table", ("M8", "cM8", "P9", "cP9")),
    Topic("seas", "shipyard", ("M3", "cP5", "P11", "cM3")),
    Topic("seas", "voyage", ("M12", "cM12")),
    Topic("seas", "piracy", ("P7", "cP7")),
    Topic("seas", "warship", ("W", "cW")),
    Topic("seas", "auction", ("cM6", "P4")),
    Topic("seas", "gifts", ("cP13", "cM4")),
    Topic("seas", "ending", ("M13", "cM13")),
    Topic("seas", "rulings"),
    Topic("seas", "credits", ("M1", "cM1")),
    Topic("boat", "aid", tiles=_BOAT_TILES),
    Topic("boat", "cards", ("nanny", "wife", "pregnant", "wolf")),
    Topic("boat", "talk", ("detective", "stranger")),
    Topic("boat", "vote1", ("old_man", "missionary", "unbeliever", "pregnant")),
    Topic("boat", "vote2", ("old_man", "heart", "husband")),
    Topic("boat", "island", ("pistol", "vest", "poison", "thief")),
    Topic("boat", "last_act", ("avenger", "killer", "soul_swap")),
    Topic("boat", "ending", ("missionary", "bible", "loyal", "fortune")),
    Topic("boat", "rulings"),
    Topic("boat", "credits", ("husband", "wife")),
)

_BOAT_STEPS = {
    "night1": "cards",
    "talk1": "talk",
    "vote1": "vote1",
    "night2": "vote1",
    "morning": "vote1",
    "talk2": "talk",
    "vote2": "vote2",
    "last_act": "last_act",
    "end": "ending",
}


def topics_of(game: str) -> list[Topic]:
    return [topic for topic in TOPICS if topic.game == game]


def find_topic(game: str, name: str) -> Topic:
    return next(topic for topic in topics_of(game) if topic.id == name)


def topic_now(view: SeasView | BoatView) -> Topic:
    """What is going on, judged by public facts alone, since others may be watching."""
    if isinstance(view, BoatView):
        return find_topic("boat", _BOAT_STEPS.get(view.step, "island"))
    return find_topic("seas", _at_sea(view))


def _at_sea(view: SeasView) -> str:
    if view.winners:
        return "ending"
    if view.offers:
        return "gifts"
    match view.question:
        case Auction():
            return "auction"
        case Encounter(verb=verb):
            return "warship" if verb == "fire" else "piracy"
        case Docking() | Reward():
            return "voyage"
    return "aid"
