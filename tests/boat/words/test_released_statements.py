"""The first release stored a statement's seat, step, kind, words and seats, and no grounds."""

from itertools import product
from pathlib import Path

import pytest

from game.boat.rules.cards import FATES, IDENTITIES, ITEMS, PLOTS, RELATIONS
from game.boat.rules.events import Said
from game.boat.words.narrator import Narrator
from game.files.games import make_rules
from game.files.players import Player
from game.files.saves.loading import load_save
from game.words.catalogue import load_catalogue
from game.words.names import SeatNames

SAVE = Path(__file__).with_name("first-release-talk.saltdeck")
SIGHTS = [(card,) for card in (*IDENTITIES, *RELATIONS, *PLOTS, "disciple")]
WORDS = ("hunch", "liar", "quiet", "spouse", "church", "accuser", "honest", "inspected", "agreed")
REASONS = [(), *((word,) for word in WORDS)]
RELEASED = {
    "am": ([*SIGHTS, *((fate,) for fate in FATES), ("nanny", "wife", "heart", "wolf")], [()]),
    "saw": ([*SIGHTS, ("thief", "husband", "loyal", "disciple")], [(2,)]),
    "trust": (REASONS, [(2,)]),
    "suspect": (REASONS, [(2,)]),
    "vote": (REASONS, [(1,), (2,), (1, 2), (2, 3)]),
    "voted": ([()], [(), (1,), (2,), (2, 3)]),
    "hold": ([(), *((item,) for item in ITEMS), ("vest", "vest"), ("vest", "bible")], [()]),
    "plead": ([()], [()]),
    "ask": ([("identity",), ("relation",), ("vote",), ("item",)], [(2,)]),
}


def narrator_of(language, character=""):
    players = {seat: Player(f"P{seat}", "easy", character) for seat in range(1, 6)}
    return Narrator(load_catalogue(language), make_rules("boat"), SeatNames(players))


def tellings(narrator, said):
    """The bubble, and the claims board's short form, tooltip and quotation of a rival claim."""
    return narrator.speech(said), narrator.claim(said), *narrator.lines([said]), narrator.tell(said)


@pytest.mark.parametrize("character", ["", "sly"])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_statement_that_it_could_store_is_told(language, character):
    narrator = narrator_of(language, character)
    for kind, (names, seats) in RELEASED.items():
        for step, *rest in product(("talk1", "talk2", "talk3"), names, seats):
            said = Said(1, step, kind, *rest)
            for text in tellings(narrator, said):
                assert text and "{" not in text and "boat_" not in text, said
                assert all(f"P{seat}" in text for seat in said.seats if seat != 1), said


@pytest.mark.parametrize("language", ["en", "zh"])
def test_its_save_that_cites_an_inspection_is_told(language):
    narrator, statements = narrator_of(language), load_save(SAVE).match.state.statements
    assert all(all(tellings(narrator, said)) for said in statements)
    said = next(said for said in statements if said.names == ("inspected",))
    who = narrator.words.join([f"P{seat}" for seat in said.seats])
    reason = narrator.words("boat_speech.reason.unfounded_inspected.1", who=who)
    assert reason in narrator.speech(said) and not said.baseless
