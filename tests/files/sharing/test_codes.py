import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.bots.worker import InlineThinker
from game.engine.errors import SaltdeckError
from game.engine.match import Match
from game.engine.seats import ALL_SEEING
from game.files.games import GAMES, make_rules
from game.files.packs.loading import find_packs
from game.files.players import LEVELS, Player
from game.files.sharing import codes
from game.files.sharing.codes import ALPHABET, read_code, write_code
from game.files.sharing.deal import Deal, Sitter, deal_of
from game.table.starting import new_table, resume
from tests.scenario_helpers import play

SAMPLES = Path(__file__).parents[2] / "samples" / "format-2"
quick = settings(max_examples=40, deadline=None, derandomize=True, database=None)
USUAL = Deal(
    make_rules("seas", 4, "voyage"),
    (Sitter(), *(Sitter("normal", each) for each in GAMES["seas"].roster.characters[:3])),
    2**63 - 12345,
)
CODE = write_code(USUAL)
OPTIONS = {
    "seas": {
        "target": st.integers(51, 10_000),
        "round_limit": st.integers(1, 10**6),
        "hands": st.sampled_from(["open", "hidden"]),
        "fair_wind": st.booleans(),
        "bounty": st.integers(0, 10),
    },
    "boat": {"fates": st.sampled_from(["full", "blanks"]), "island_days": st.integers(1, 10)},
}


def dealt(deal):
    return Match.begin(deal.rules, deal.seed, setup=deal.setup).seen(ALL_SEEING)


def refusal(text):
    with pytest.raises(SaltdeckError) as refused:
        read_code(text)
    return refused.value.cause.key


@st.composite
def deals(draw):
    game = GAMES[draw(st.sampled_from(["seas", "boat"]))]
    size = draw(st.sampled_from(game.table_sizes))
    preset = draw(st.sampled_from(["book", "voyage" if game.id == "seas" else "lantern"]))
    options = draw(st.fixed_dictionaries({}, optional=OPTIONS[game.id]))
    bots = st.builds(Sitter, st.sampled_from(LEVELS), st.sampled_from(game.roster.characters))
    seats = draw(st.tuples(*[st.just(Sitter()) | bots] * size))
    roles = st.tuples(st.integers(1, 5), st.sampled_from(game.roles.cards)) if game.roles else None
    role = draw(st.none() | roles) if roles is not None else None
    return Deal(
        make_rules(game.id, size, preset, options), seats, draw(st.integers(0, 2**63)), role
    )


@quick
@given(deals())
def test_any_game_has_a_code_that_deals_it_again(deal):
    players = [Player("Any", each.level, each.character) for each in deal.seats]
    match = Match.begin(deal.rules, deal.seed, setup=deal.setup)
    friends = read_code(write_code(deal_of(match, players)))
    assert (friends.seats, friends.seed) == (deal.seats, deal.seed)
    assert friends.rules.options == deal.rules.options
    assert dealt(friends) == match.seen(ALL_SEEING)


def test_a_usual_code_is_six_groups():
    assert len(CODE.split("-")) == 6


@pytest.mark.parametrize(
    "typed",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        f"  {CODE.replace('-', ' ')}\r\n",
        CODE.replace("-", "–"),
        CODE.replace("0", "O").replace("1", "l"),
        "".join(chr(ord(each) + 0xFEE0) for each in CODE),
        f"Saltdeck · daily deal 2026-12-25\n💰👑\nPlay the same deal: {CODE}.",
        f"来玩同一局：{CODE}快点",
        f"\ufeff“{CODE}”",
    ],
)
def test_a_code_is_read_however_it_was_typed_or_pasted(typed):
    assert write_code(read_code(typed)) == CODE


def test_every_wrong_letter_and_every_swap_is_noticed():
    code = CODE.replace("-", "")
    slips = {code[:n] + each + code[n + 1 :] for n in range(len(code)) for each in ALPHABET}
    slips |= {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(len(code) - 1)}
    assert {refusal(slip) for slip in slips - {code}} == {"code.mistyped"}


def test_what_is_no_code_is_refused_with_the_cause(monkeypatch):
    assert refusal("") == refusal("hello") == refusal("来玩吧" * 9) == "code.not_a_code"
    assert refusal("0000-0000-0000") == refusal(CODE[:-5]) == "code.mistyped"
    assert refusal(CODE * 100) == "code.too_long"
    with monkeypatch.context() as later:
        later.setattr(codes, "FORMAT", 1)
        newer = write_code(USUAL)
    assert refusal(newer) == "code.newer"


@quick
@given(st.integers(1, 2**200))
def test_any_number_with_the_right_check_is_a_deal_or_a_clear_refusal(number):
    number = number * 1024 + number % 1021
    text = "".join(ALPHABET[number >> shift & 31] for shift in range(0, 215, 5))
    try:
        assert read_code(text).rules.game in GAMES
    except SaltdeckError as error:
        assert error.cause.key in ("code.newer", "code.other_cards")


def test_a_pack_is_found_by_its_cards_and_asked_for_when_missing(home):
    pack = home / "packs" / "mine"
    pack.mkdir(parents=True)
    (pack / "pack.yaml").write_text(
        "{format: 1, game: seas, name: Mine, ships: [{id: M1, reach: 3}]}"
    )
    (cards,) = [each.cards for each in find_packs("seas") if each.id == "mine"]
    code = write_code(Deal(make_rules("seas", 4, "voyage", cards=cards), USUAL.seats, 1))
    pack.rename(pack.with_name("renamed"))
    assert read_code(code).rules.cards.ships == cards.ships
    shutil.rmtree(home / "packs")
    assert refusal(code) == "code.other_cards"


def test_a_game_laid_out_by_hand_has_no_code():
    players = [Player("A"), Player("B")]
    assert deal_of(play(game="seas", players=2, dice=[6, 6]), players) is None
    assert deal_of(play(game="seas", players=2, setup={"cash": [9, 9]}), players) is None
    assert write_code(Deal(USUAL.rules, USUAL.seats, -1)) is None


def test_people_who_play_each_other_get_the_code_only_at_the_end():
    table = new_table(make_rules("seas", 2, "voyage"), [Player("A"), Player("B")], InlineThinker())
    table.hand_to_bot(2)
    assert table.code() is None
    table.call_early()
    assert read_code(table.code()).seats == (Sitter(), Sitter())
    assert resume(table.file.path, InlineThinker()).code() == table.code()


def test_the_codes_of_this_format_still_deal_the_same_cards():
    for sample in json.loads((SAMPLES / "codes.json").read_text("utf-8")):
        deal = read_code(sample["code"])
        report = deal.rules.report(Match.begin(deal.rules, deal.seed, setup=deal.setup).state)
        assert {key: report[key] for key in sample["state"]} == sample["state"]
        assert [[each.level, each.character] for each in deal.seats] == sample["seats"]


def test_the_words_round_a_code_are_not_taken_for_one():
    """About one English message in a thousand passes the check as a whole."""
    code = write_code(Deal(make_rules("seas", 2, "book"), (Sitter(), Sitter()), 7))
    message = f"Won as the thief on day 2090. Play the same deal: {code}"
    assert len(codes._numbers_in(message)) == 2
    assert read_code(message).seed == 7
