import pytest

from game.files.achievements import achievements, earned_in
from game.files.games import GAMES
from game.files.players import Player
from game.files.profiles import profile_named
from game.files.records import records_of
from game.files.results import Result, Standing, read_results, record_result
from game.words.catalogue import languages, load_catalogue
from tests.files.careers import finish, records
from tests.files.playing import begin, play

OUTCOMES = {"W": "person", "L": "pirate", "-": "nobody", "=": "both"}
MOODS = {
    "": "first",
    "W": "you_won",
    "L": "i_won",
    "=": "level",
    "WL": "level",
    "WW": "you_lead",
    "LL-": "i_lead",
    "LLLLWWW": "your_streak",
    "WLLL": "my_streak",
    "WW-W": "you_lead",
}


@pytest.mark.parametrize(("games", "mood"), MOODS.items())
def test_a_rival_s_mood_follows_the_games_between_the_two(games, mood):
    finish("Bo"), finish("Ann", rivals=["miser"])
    for outcome in games:
        finish("Ann", OUTCOMES[outcome])
    rivalry = records_of(read_results(), profile_named("Ann").id)["seas"].rivals["pirate"]
    score = (len(games), games.count("W"), games.count("L"))
    assert (rivalry.mood, (rivalry.met, rivalry.won, rivalry.lost)) == (mood, score)


@pytest.mark.parametrize("language", languages())
def test_every_rival_has_a_line_of_its_own_for_every_mood(language):
    entries = load_catalogue(language).entries
    lines = [
        entries[f"greeting.{game.id}.{character}.{mood}"]
        for game in GAMES.values()
        for character in game.roster.characters
        for mood in set(MOODS.values())
    ]
    assert len(set(lines)) == len(lines) > 0


@pytest.mark.parametrize("language", languages())
def test_a_bot_of_the_first_release_is_known_by_its_name(language):
    name = load_catalogue(language)("bot.seas.pirate.name")
    seats = Standing("Ann", None, None, True), Standing(f"{name} 2", "easy", None, False)
    assert records([Result(1, "seas", seats)])["Ann"]["seas"].rivals["pirate"].won == 1


def test_people_without_a_profile_are_recorded_by_name():
    match = play(begin("boat"))
    record_result("game", match, [Player(name) for name in "ABCDE"])
    wins = [by_game["boat"].total.won for by_game in records(read_results()).values()]
    assert wins == [seat in match.winners for seat in range(1, 6)]


def news(**game):
    game_id = finish("Ann", **game)
    return [each.key for each in earned_in(read_results(), profile_named("Ann").id, game_id)]


def test_an_achievement_is_news_only_in_the_game_that_earns_it():
    cast = GAMES["seas"].roster.characters
    assert news(rivals=cast[:3]) == ["seas.win"]
    assert news(rivals=cast[3:], winner=cast[3], level="hard") == []
    assert news(rivals=cast[3:5], level="hard") == ["seas.hard"]
    assert news(rivals=cast[4:]) == ["seas.rivals"]
    assert news(game="boat", rivals=[], role="thief") == ["boat.win", "any.in_a_row"]
    others = [role for role in GAMES["boat"].roles.cards if role != "thief"]
    assert [news(game="boat", role=role) for role in others] == [[], [], [], ["boat.roles"]]
    assert [news(winner="nobody") for _ in range(16)] == [[]] * 15 + [["any.many_games"]]


def test_nothing_is_earned_at_first_and_everything_has_words():
    for each in achievements([], profile_named("Ann").id):
        assert not each.is_earned
        assert all(f"achievement.{each.key}.{x}" in load_catalogue("en") for x in ("name", "about"))


def test_a_rival_renamed_since_the_first_release_keeps_the_score():
    seats = Standing("Ann", None, None, False), Standing("子夜", "easy", None, True)
    assert records([Result(1, "boat", seats)])["Ann"]["boat"].rivals["sly"].lost == 1


def games_played(names, language="en"):
    results = [Result(1, "seas", (Standing(name, None, None, True),)) for name in names]
    return {name: by["seas"].total.played for name, by in records(results, language).items()}


def test_case_and_width_do_not_split_a_record():
    assert games_played(["robin", "Robin", "Ｒｏｂｉｎ", "Robin", "Robyn"]) == {
        "Robin": 4,
        "Robyn": 1,
    }


def test_a_default_name_is_one_person_in_every_language():
    names = ["Alex", "阿海", "alex", "豆豆"]
    assert games_played(names) == {"Alex": 3, "Sam": 1}
    assert games_played(names, "zh") == {"阿海": 3, "豆豆": 1}
