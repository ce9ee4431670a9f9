import re

import msgspec
import pytest

from game.files import profiles
from game.files.challenges.finding import built_in_challenges
from game.files.challenges.stars import Stars
from game.files.disk import write_whole
from game.files.profiles import current_profile, list_profiles, profile_folder, profile_named
from game.files.results import Daily, Result, Standing
from game.files.sharing.daily import DAY
from game.files.sharing.outcome import outcome_of
from game.paths import statistics_folder
from game.table.daily import today
from scenes import routes
from scenes.menu.setup import SetupScene
from scenes.menu.title import TitleScene
from scenes.people.profile import ProfileScene
from tests.files.careers import finish
from tests.files.playing import begin, play
from tests.scenes.driver import DEVICES
from tests.scenes.menu.test_setup import press_all
from tests.scenes.table_double import PlainTable


@pytest.fixture(autouse=True)
def plain_tables(monkeypatch):
    monkeypatch.setattr(routes, "table_scene", PlainTable)


def give_name(player, control, name):
    player.press(control)
    player.type(name)
    player.press("name.done")


def names():
    return [profile.name for profile in list_profiles()]


@pytest.mark.parametrize("device", DEVICES)
def test_people_are_added_renamed_switched_and_deleted(drive, device):
    finish("Alex"), finish("Alex", "pirate"), finish("Alex")
    player = drive(ProfileScene, device=device)
    assert {"Alex", "Won 2 of 3", "2 – 1"} <= set(player.texts())
    give_name(player, "profile.rename", "Ann")
    assert {"Ann", "Won 2 of 3"} <= set(player.texts())
    player.press("profile.people")
    give_name(player, "person.add", "Bo")
    assert current_profile().name == "Bo" and "2 – 1" not in player.texts()
    press_all(player, "profile.people person.0 profile.play_as profile.emblem emblem.5")
    assert (current_profile().name, current_profile().emblem) == ("Ann", 5)
    press_all(player, "profile.delete dialog.no")
    assert names() == ["Ann", "Bo"]
    press_all(player, "profile.delete dialog.yes")
    assert names() == ["Bo"] and "Bo" in player.texts()


def test_a_name_that_is_someone_else_s_in_another_language_is_refused(drive):
    finish("Ann"), finish("Ann"), finish("Alex")
    player = drive(ProfileScene)
    give_name(player, "profile.rename", "阿海")
    assert names() == ["Ann", "Alex"]
    assert player.app.words("naming.taken") in player.texts()


@pytest.mark.parametrize(("language", "text_size"), [("en", 200), ("zh", 100)])
def test_files_that_cannot_be_read_are_explained(drive, language, text_size):
    for name, content in ("Ann", '{"format":2}'), ("Bo", "{"):
        finish(name)
        profiles.keep_profile(profile_named(name))
        (profile_folder(profile_named(name).id) / "profile.json").write_text(content)
    (profile_folder(profile_named("Bo").id) / "stars.json").write_text("[")
    (statistics_folder() / "torn.json").write_text("{")
    player = drive(TitleScene, language=language, text_size=text_size)
    words = player.app.words
    press_all(player, "title.new game.seas")
    assert player.app.display.compositor.toast.text == words("people.unreadable.at_setup")
    press_all(player, "back back title.profile")
    assert {"profile.rename", "profile.delete"}.isdisjoint(player.enabled())
    assert words("people.unreadable.button", count=4) in player.texts() and player.faults() == []
    player.press("profile.troubles")
    told = " ".join(player.texts())
    assert words("people.unreadable.newer", name="Ann") in told and player.faults() == []
    assert words("people.unreadable.profile", name="Bo") in told


def test_a_folder_that_cannot_be_written_is_told_of(drive, home):
    finish("Ann")
    (home / "profiles").write_text("")
    player = drive(ProfileScene)
    give_name(player, "profile.rename", "Bo")
    assert "That did not work" in player.texts() and names() == ["Ann"]


def test_a_newcomer_starts_with_one_press_and_follows_their_new_name_to_the_table(drive):
    player = drive(lambda app: SetupScene(app, "seas"))
    player.press("setup.start")
    player.app.navigator.to_title()
    player.press("title.profile")
    give_name(player, "profile.rename", "Ann")
    press_all(player, "profile.emblem emblem.3")
    for game in "seas", "boat":
        player.app.navigator.to_title()
        press_all(player, f"title.new game.{game} setup.start")
        people = [each for each in player.scene.table.players.values() if each.is_person]
        assert people == [current_profile().player()]
    assert (names(), current_profile().emblem) == (["Ann"], 3)


def test_someone_who_has_played_is_two_presses_away_and_brings_their_emblem(drive):
    finish("Ann"), finish("Ann"), finish("Bo")
    profiles.change_profile(profile_named("Ann"), emblem=2)
    profiles.change_profile(profile_named("Bo"), emblem=6)
    player = drive(lambda app: SetupScene(app, "seas"))
    press_all(player, "seat.2.kind seat.2.kind seat.2.name name.pick.0 setup.lots setup.start")
    seated = [*player.scene.table.players.values()][:2]
    assert seated == [profile_named("Ann").player(), profile_named("Bo").player()]


@pytest.mark.parametrize("game", ["seas", "boat"])
def test_a_chosen_rival_stays_and_the_others_take_turns(drive, game):
    player, met = drive(lambda app: SetupScene(app, game)), set()
    cast = player.scene.draft.game.roster.characters
    press_all(player, f"seat.3.character character.{cast[-1]} setup.lots")
    for _ in range(4):
        player.press("setup.start")
        assert player.scene.table.players[3].character == cast[-1]
        met |= {each.character for each in player.scene.table.players.values()}
        player.app.go(SetupScene(player.app, game))
    assert met == {"", *cast}


def test_the_page_shows_stars_and_the_daily_streak(drive):
    person, challenge = current_profile(), built_in_challenges("seas")[0]
    Stars(person.id).award(challenge, [True])
    seats, outcome = (
        (Standing(person.name, None, None, True, person.id),),
        outcome_of(play(begin("boat")), (), 1),
    )
    for ago in 1, 2, 5, 6, 7:
        result = Result(1, "boat", seats, daily=Daily(today() - ago * DAY, outcome))
        write_whole(statistics_folder() / f"{ago}.json", msgspec.json.encode(result))
    texts = drive(ProfileScene).texts()
    assert "Daily streak: 2 (best 3)" in texts and any(
        re.match(r"1 of \d+ stars", t) for t in texts
    )
