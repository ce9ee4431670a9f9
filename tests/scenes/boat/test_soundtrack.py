from game.engine.moves import PASS
from tests.boat.scripted_game import ScriptedGame
from tests.scenes.boat.table_helpers import go_on, screen_of, sit


def test_the_music_follows_the_story_to_its_ending(drive):
    game = ScriptedGame(wife="pregnant")
    assert game.result[0] == "couple_pregnant"
    screen = screen_of(game.scenario(), people=(), fresh=True)
    player = sit(drive, screen, speed="fast")
    assert list(player.app.sound.music.changes) == [
        *("night", "adrift", "night", "adrift", "night", "adrift"),
        *("island", "showdown", "homecoming"),
    ]


def test_a_search_has_the_showdowns_music_only_if_it_ends_the_game(drive):
    def heard(search):
        game = ScriptedGame().at("vote1", "1 vote 5").at("last_act", search)
        screen = screen_of(game.scenario(), people=(), fresh=True)
        player = sit(drive, screen, speed="fast", settle=False)
        player.until(lambda: screen.view.step == "talk2" or not player.scene.working)
        return list(player.app.sound.music.changes)[3:]

    assert heard("5 search 2") == ["adrift", "showdown", "lament"]
    assert heard("5 search 3") == ["adrift"]


def test_a_step_that_begins_in_a_visit_changes_the_music_only_after_it(drive):
    screen = screen_of(ScriptedGame(lots=[1]).to("talk1", 1, again=True).scenario())
    player = sit(drive, screen)
    player.press("table.look")
    player.press("look.1")
    go_on(player)
    player.app.scenes[0].play(1, PASS)
    go_on(player)
    music = player.app.sound.music
    assert (screen.is_private, screen.view.step, music.track) == (True, "vote1", "adrift")
    player.lose_focus()
    assert (screen.is_private, music.track) == (False, "night")
