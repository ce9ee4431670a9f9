import pytest

from game.engine.match import Match
from game.files.games import make_rules
from game.files.players import Player
from game.seas.bots.roster import ROSTER
from game.seas.rules import events as ev
from game.seas.rules.deals import REASONS
from game.seas.words.narrator import Narrator
from game.seas.words.remarks import Conversation
from game.words.catalogue import load_catalogue, read_entries
from game.words.names import SeatNames
from tests.bot_helpers import play_out
from tests.seas.bots.positions import at_sea, position

NAMES = SeatNames({n: Player(c, "normal", c) for n, c in enumerate(ROSTER.characters[:4], 1)})


def talk_of(match):
    return Conversation(load_catalogue("en"), NAMES).follow(match.seen(1))


def occasions(match, seat):
    remarks = (remark for said in talk_of(match).said.values() for remark in said)
    return [key.split(".", 2)[2] for r in remarks if r.seat == seat for key, _ in r.lines]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_character_has_its_own_words_for_every_reason_and_occasion(language):
    lines = {k: text for k, text in read_entries(language).items() if k.startswith("seas_voice.")}
    wanted = {key.split(".", 2)[2] for key in lines}
    assert wanted >= {f"why.{reason}" for reason in REASONS if reason != "fair"}
    assert set(lines) == {f"seas_voice.{c}.{each}" for c in ROSTER.characters for each in wanted}
    for key, text in lines.items():
        priced = key.endswith((".price", ".final", ".plea", ".hire", ".demand"))
        assert all(("{coins}" in line) == priced for line in text.split("|")), key


def test_a_sunk_pirate_does_not_mourn_a_cargo():
    ships = [at_sea("W", 1, 2), at_sea("P9", 2, 3)]
    assert occasions(position("1 sail W 1", "1 fire P9", ships=ships), 2) == ["on.sunk"]


@pytest.mark.parametrize(("victim", "said"), [("M12", "on.betrayed"), ("M5", "on.crossed")])
def test_a_bot_robbed_after_a_bribe_is_not_forgiving(victim, said):
    ships = [at_sea("P2", 1, 3), at_sea("M12", 2, 1), at_sea("M5", 2, 1)]
    bribe = "1 sail P2 1", "1 demand spare M12 2 2", "2 accept 1"
    assert occasions(position(*bribe, f"1 hijack {victim}", ships=ships), 2) == [said]


def test_in_whole_games_every_answer_is_spoken_and_lines_seldom_repeat():
    rules, lines, repeats = make_rules("seas", 4, "voyage"), 0, 0
    say = Narrator(load_catalogue("en"), rules, NAMES)
    for seed in range(8):
        play_out(match := Match.begin(rules, seed), ["normal"] * 4)
        said = talk_of(match).said
        answers = [n for n, event in enumerate(match.seen(1)) if isinstance(event, ev.Explained)]
        verbs = [entry.move.verb for entry in match.entries]
        assert len(answers) == sum(map(verbs.count, ("accept", "refuse", "counter")))
        assert set(answers) <= set(said)
        worded = [remark.worded(say) for remarks in said.values() for remark in remarks]
        lines, repeats = lines + len(worded), repeats + len(worded) - len(set(worded))
    assert repeats < lines / 20


def test_a_conversation_follows_an_undo():
    match = position("1 gift 2 3", "1 gift 3 1")
    talk = talk_of(match)
    match.rewind(1)
    assert len(talk.said) == 2
    assert talk.follow(match.seen(1)).said == {}
    assert talk.ledger.standing(2, 1).mood == "neutral"
