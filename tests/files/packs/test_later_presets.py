"""Packs that were written before `voyage` and `long` keep their meaning."""

from game.files.games import make_rules
from game.files.packs.loading import load_pack
from tests.files.packs.test_packs import NO_PIRATES, SEAS, write_pack


def cards_of(text):
    pack = load_pack(write_pack(SEAS + text))
    assert not pack.problems
    return pack.cards


def test_a_pack_that_cannot_deal_them_goes_without():
    cards = cards_of(f"presets: {{quick: {{remove: true}}}}\nships:\n{NO_PIRATES}")
    assert list(cards.presets) == ["book"]


def test_a_packs_own_preset_of_the_same_id_starts_from_the_book():
    cards = cards_of("presets: {long: {name: Marathon, options: {target: 150}}}")
    book = make_rules("seas", 5, "book", {"target": 150})
    assert make_rules("seas", 5, "long", cards=cards).options == book.options


def test_without_a_name_a_pack_changes_the_built_in_one():
    cards = cards_of("presets: {voyage: {options: {bounty: 9}}}")
    changed = make_rules("seas", 5, "voyage", {"bounty": 9})
    assert make_rules("seas", 5, "voyage", cards=cards).options == changed.options


def test_they_do_not_count_towards_a_packs_twenty_presets():
    own = ", ".join(f"p{n}: {{name: P{n}}}" for n in range(18))
    assert len(cards_of(f"presets: {{{own}}}").presets) == 22


def test_a_pack_that_changes_quick_offers_it():
    assert cards_of("presets: {quick: {options: {target: 60}}}").presets["quick"].listed
