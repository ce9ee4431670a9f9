import pytest

from game.boat.bots.roster import ROSTER
from game.boat.rules.claims import contradictions, lies
from game.bots.seating import BotPlayer, choose
from game.engine.match import Match
from game.engine.seats import ALL_SEEING, PUBLIC
from tests.boat.bots.positions import move_of, tell, word_of
from tests.boat.scripted_game import ScriptedGame
from tests.bot_helpers import query


@pytest.mark.parametrize("bot", ["easy", "normal", "hard"])
@pytest.mark.parametrize(
    ("topic", "answer"),
    [("identity", "am nanny"), ("relation", "am "), ("vote", "voted"), ("item", "hold")],
)
def test_a_question_is_answered_out_of_turn_and_only_once(bot, topic, answer):
    match = ScriptedGame().to("talk2").match
    tell(match, f"2 say ask {topic} 4")
    assert list(ROSTER.speakers(match.view(PUBLIC))) == [4, 2]
    word = word_of(match, 4, bot)
    assert word.startswith(f"say {answer}")
    tell(match, f"4 {word}")
    assert word_of(match, 4, bot) is None


@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_the_missionary_keeps_to_one_lie(bot):
    story = ScriptedGame().to("talk1")
    tell(story.match, "1 say ask identity 2")
    cover = word_of(story.match, 2, bot)
    assert cover != "say am missionary"
    tell(story.match, f"2 {cover}")
    story.at("vote1", "1 vote 5").at("night2", "2 rescue").to("talk2")
    tell(story.match, "1 say ask identity 2")
    assert word_of(story.match, 2, bot) == cover


def test_a_detective_reports_the_missionary_but_not_once_saved_by_him():
    def report(chosen):
        story = ScriptedGame().at("night1", "3 inspect 2").at("vote1", f"1 vote {chosen}")
        return word_of(story.at("night2", "2 rescue").to("talk2", 3).match, 3, "normal")

    assert report(chosen=5) == "say saw missionary 2"
    assert report(chosen=3) != "say saw missionary 2"


def test_nobody_is_asked_to_speak_outside_a_talk():
    assert not ROSTER.speakers(ScriptedGame().to("vote1").match.view(PUBLIC))


@pytest.mark.parametrize("bot", ["normal", "quick"])
def test_an_accusation_moves_votes_and_a_liars_moves_fewer(bot):
    def votes_against_4(*words):
        story = ScriptedGame().at("vote1", "1 vote 5").at("night2", "2 rescue").to("talk2")
        tell(story.match, *words)
        entries = story.to("vote2", 1).match.entries
        games = [Match(story.match.rules, seed, entries) for seed in range(30)]
        return sum(4 in choose(query(game, 1, BotPlayer(bot))).move.numbers for game in games)

    accusation = "3 say saw missionary 4", "3 say vote 4"
    credible = votes_against_4(*accusation)
    assert credible >= votes_against_4() + 8
    assert credible > votes_against_4("3 say am nanny", "3 say am thief", *accusation)


def clashes(*texts, story=None):
    match = (story or ScriptedGame().to("talk1")).match
    tell(match, *texts)
    found = contradictions(match.rules, match.seen(PUBLIC))
    return [(clash.statements, clash.certain) for clash in found]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("2 say am nanny", "4 say am nanny"),
        ("2 say am nanny", "2 say am thief"),
        ("3 say saw missionary 2", "2 say am nanny"),
        ("3 say saw thief 5", "2 say am detective"),
        ("3 say saw thief 5", "3 say saw nanny 4"),
        ("4 say am pregnant", "4 say am stranger"),
    ],
)
def test_two_statements_that_cannot_both_be_true(first, second):
    assert clashes(first, "5 say plead", second) == [((0, 2), True)]


@pytest.mark.parametrize(
    "text", ["2 say am old_man", "1 say am wife", "2 say am disciple", "2 say voted 3"]
)
def test_a_statement_that_everybody_knows_is_false(text):
    assert clashes(text) == [((0,), True)]


def test_statements_that_agree_are_not_marked():
    assert not clashes("2 say am stranger", "5 say am stranger thief", "3 say saw thief 5")


def test_a_soul_swap_may_explain_a_changed_identity():
    story = ScriptedGame().to("talk1")
    tell(story.match, "4 say am nanny")
    assert clashes("4 say am thief", story=story.to("talk2")) == [((0, 1), False)]


def test_two_seats_cannot_both_hold_the_only_pistol():
    story = ScriptedGame().at("vote2", "2 vote 2").to("talk3")
    assert clashes("3 say hold pistol", "4 say hold pistol", story=story) == [((0, 1), True)]


def test_lies_are_judged_by_what_was_so_at_the_time():
    story = ScriptedGame().at("night1", "3 inspect 2").to("talk1")
    tell(story.match, "4 say am nanny wife", "2 say am thief", "3 say saw missionary 2")
    story.at("vote1", "2 vote 3").at("last_act", "3 swap 4").to("talk2")
    tell(story.match, "4 say am nanny", "2 say voted 3", "5 say voted 3", "5 say saw old_man 1")
    assert lies(story.match.seen(ALL_SEEING)) == [1, 3, 5, 6]


def test_the_meekest_bot_is_not_talked_into_shooting_itself():
    story = (
        ScriptedGame(draws=["pistol", "bible"]).at("vote2", "2 vote 2").at("pick", "3 keep pistol")
    )
    tell(story.to("talk3").match, "4 say vote 3", "5 say vote 3")
    entries = story.to("showdown", 3).match.entries
    games = [Match(story.match.rules, seed, entries) for seed in range(10)]
    assert "shoot 3" not in {move_of(game, "easy", "meek") for game in games}
