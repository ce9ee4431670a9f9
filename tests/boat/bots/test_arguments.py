import pytest

from game.boat.bots.roster import ROSTER
from game.boat.bots.study import belief_of
from game.boat.bots.suspicion import pressure
from game.boat.bots.tells import dodged
from game.boat.rules.claims import FACTUAL
from game.boat.rules.events import Said
from game.boat.rules.evidence import ACCUSATIONS, evidence
from game.boat.rules.phrasing import form_of
from game.boat.talk_study import TalkStudy
from game.boat.words.speech import speech
from game.bots.arena import play_out
from game.engine.match import Match
from game.engine.seats import PUBLIC
from game.files.games import make_rules
from game.files.players import Player
from game.words.catalogue import load_catalogue
from game.words.names import SeatNames
from tests.boat.bots.positions import tell, word_of
from tests.boat.scripted_game import ScriptedGame

TWO_NANNIES = "2 say am nanny", "4 say am nanny"


@pytest.fixture(scope="module")
def games():
    matches = [
        Match.begin(make_rules("boat", preset=p), s) for s in range(15) for p in ("book", "lantern")
    ]
    return [(match, play_out(ROSTER, match, ["normal"] * 4 + ["easy"])) for match in matches]


def test_evidence_sways_more_than_a_hunch_and_a_false_citation_less():
    def against_2(reason):
        match = ScriptedGame().to("talk1").match
        tell(match, *TWO_NANNIES, f"3 say vote {reason} 2")
        return pressure(belief_of(match, 5), 5)[2]

    assert against_2("clash") > 5 * against_2("hunch") > against_2("changed") == 0


@pytest.mark.parametrize("bot", ["easy", "normal", "quick"])
@pytest.mark.parametrize("falsehood", ["suspect changed 4", "am old_man", "am disciple", "voted 4"])
def test_a_plain_falsehood_is_challenged_out_of_turn_and_once(bot, falsehood):
    match = ScriptedGame().to("talk1").match
    tell(match, f"2 say {falsehood}")
    assert 5 in ROSTER.speakers(match.view(PUBLIC))
    assert word_of(match, 5, bot) == "say suspect caught 2"
    tell(match, "5 say suspect caught 2")
    assert word_of(match, 3, bot) is None


def test_a_bot_that_is_asked_why_cites_what_there_is_or_admits_that_it_has_nothing():
    def answer(*claims):
        match = ScriptedGame().to("talk1").match
        tell(match, *claims, "5 say vote 2", "3 say ask why 5")
        return word_of(match, 5, "normal")

    assert answer(*TWO_NANNIES) == "say because clash 2"
    assert answer("2 say am nanny") == "say because hunch 2"


def test_a_question_is_still_answered_after_an_accusation():
    match = ScriptedGame().to("talk1").match
    tell(match, "5 say vote 2", "2 say ask why 5", "3 say suspect hunch 5")
    assert word_of(match, 5, "normal").startswith("say because")


@pytest.mark.parametrize("topic", ["identity", "relation"])
def test_the_old_man_tells_his_faith_and_not_what_is_public(topic):
    match = ScriptedGame().to("talk1", 2).match
    tell(match, f"2 say ask {topic} 1")
    assert word_of(match, 1, "normal") == "say am believer"


def test_bots_hear_claims_before_they_accuse_and_say_nothing_baseless_or_public(games):
    for match, _ in games:
        statements, old_man = match.state.statements, match.entries[0].events[0].old_man
        first = next(i for i, said in enumerate(statements) if said.kind in ACCUSATIONS)
        assert any(said.kind in FACTUAL for said in statements[:first])
        assert not any(said.baseless for said in statements)
        assert not {("stranger",), ("old_man",)} & {
            said.names for said in statements if (said.seat, said.kind) == (old_man, "am")
        }


def test_lines_seldom_repeat_and_most_later_accusations_cite_evidence(games):
    study = TalkStudy()
    for match, cast in games:
        study.add(match, cast)
    assert study.rates["repeats, en"].share < 0.02 and study.rates["repeats, zh"].share < 0.02
    assert study.rates["cite evidence"].share >= 0.5
    assert 0.5 < study.rates["tells that lie"].share < 1


def test_the_study_notices_a_repeated_line(games):
    match = ScriptedGame().to("talk1").match
    tell(match, *["2 say plead"] * 10)
    study = TalkStudy()
    study.add(match, games[0][1])
    assert study.rates["repeats, en"].hits >= 6


@pytest.mark.parametrize("language", ["en", "zh"])
def test_each_character_has_its_own_words_and_tell(language):
    words, cards = load_catalogue(language), make_rules("boat").cards
    voices = [
        SeatNames({1: Player("Ann", "easy", each), 2: Player("Bo")})
        for each in (*ROSTER.characters, "")
    ]
    plain = Said(1, "talk1", "am", ("nanny",), ())
    stressed = Said(1, "talk1", "am", ("nanny",), (), stressed=True)
    for said in plain, Said(1, "talk2", "vote", (), (2,)), Said(1, "talk2", "plead", (), ()):
        assert len({speech(words, cards, names, said) for names in voices}) == 7, form_of(said)
    tells = {
        speech(words, cards, names, stressed).removeprefix(speech(words, cards, names, plain))
        for names in voices
    }
    assert len(tells) == 7


@pytest.mark.parametrize("bot", ["easy", "normal", "quick"])
@pytest.mark.parametrize("second", ["awake 3", "asleep 2"])
def test_an_impossible_clue_is_challenged(bot, second):
    match = ScriptedGame(options={"clues": True}).to("talk1").match
    tell(match, "1 say clue awake 2")
    assert word_of(match, 5, bot) is None
    tell(match, f"1 say clue {second}")
    assert 5 in ROSTER.speakers(match.view(PUBLIC))
    assert word_of(match, 5, bot) == "say suspect caught 1"


@pytest.mark.parametrize(
    ("lines", "seat", "is_dodge"),
    [
        (["2 say ask identity 4"], 4, True),
        (["2 say ask identity 4", "4 say am stranger"], 4, True),
        (["2 say ask relation 4", "4 say am nanny"], 4, True),
        (["2 say ask relation 4", "4 say am pregnant"], 4, False),
        (["4 say am nanny", "2 say ask identity 4"], 4, False),
        (["2 say ask identity 1"], 1, False),
    ],
)
def test_belief_and_citations_agree_on_what_is_a_dodge(lines, seat, is_dodge):
    def verdicts():
        believed = seat in dodged(belief_of(match, 5).record)
        return believed, bool(evidence(match.view(PUBLIC), 5, "dodged", seat))

    match = ScriptedGame().to("talk1", 2).match
    tell(match, *lines)
    assert verdicts() == (False, False)
    tell(match, "2 pass")
    assert verdicts() == (is_dodge, is_dodge)


@pytest.mark.parametrize(("voters", "caught"), [((1, 2, 3, 4, 5), True), ((1, 2, 3, 4), False)])
def test_a_claim_to_have_abstained_is_challenged_if_the_tally_is_full(voters, caught):
    story = ScriptedGame({"open_tally": True}).at("vote1", *(f"{seat} vote 4" for seat in voters))
    match = story.to("talk2").match
    tell(match, "2 say voted")
    assert (word_of(match, 5, "normal") == "say suspect caught 2") == caught
