"""Measurements of the bots' talk: repetition, evidence and tells."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from game.boat.bots.study import BoatMatch, Rate
from game.boat.rules.boat_rules import BoatRules
from game.boat.rules.claims import lies
from game.boat.rules.evidence import ACCUSATIONS
from game.boat.words.speech import speech
from game.bots.seating import BotPlayer
from game.engine.seats import ALL_SEEING, Seat
from game.words.catalogue import Catalogue, languages, load_catalogue
from game.words.names import SeatNames

_SENTENCE_END = re.compile(r"(?<=[.!?]) |(?<=[。！？])(?=.)")


@dataclass(frozen=True)
class _Speaker:
    name: str
    character: str


@dataclass
class TalkStudy:
    rates: defaultdict[str, Rate] = field(default_factory=lambda: defaultdict(Rate))

    def add(self, match: BoatMatch, cast: Mapping[Seat, BotPlayer]) -> None:
        """Take in a finished game."""
        for language in languages():
            self._count_repeats(match, cast, load_catalogue(language))
        false = set(lies(match.seen(ALL_SEEING)))
        for index, said in enumerate(match.state.statements):
            if said.kind in ACCUSATIONS and said.seats != (said.seat,) and said.step != "talk1":
                self.rates["cite evidence"].add(bool(said.grounds and said.names != ("agreed",)))
            if said.stressed:
                self.rates["tells that lie"].add(index in false)

    def _count_repeats(
        self, match: BoatMatch, cast: Mapping[Seat, BotPlayer], words: Catalogue
    ) -> None:
        """A line repeats if anyone has said any one of its sentences before."""
        assert isinstance(match.rules, BoatRules)
        names = SeatNames(
            {
                s: _Speaker(words(f"bot.boat.{p.character}.name"), p.character)
                for s, p in cast.items()
            }
        )
        heard: set[str] = set()
        for said in match.state.statements:
            sentences = _SENTENCE_END.split(speech(words, match.rules.cards, names, said))
            self.rates[f"repeats, {words.language}"].add(not heard.isdisjoint(sentences))
            heard.update(sentences)
