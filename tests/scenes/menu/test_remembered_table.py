import pygame
import pytest

from game.files.settings import SeatChoice, TableChoice
from scenes.menu.setup import SetupScene
from scenes.stage.input.actions import Action, remap
from tests.files.careers import finish


def at_set_up(drive, *names, options=(), **choices):
    last = TableChoice([SeatChoice(name) for name in names], "quick", dict(options))
    return drive(lambda app: SetupScene(app, "seas"), tables={"seas": last}, **choices)


def names(player):
    return [sitter.name for sitter in player.scene.draft.players(player.app.words)]


def test_a_name_given_away_while_its_seat_was_a_bot_is_not_doubled(drive):
    player = at_set_up(drive, "Ann", "Bo")
    player.press("seat.2.kind")
    player.press("seat.1.name")
    player.type("bo")
    player.press("name.done")
    player.press("seat.2.kind.less")
    assert names(player) == ["bo", "Bo 2"]


@pytest.mark.parametrize("blank", [" ", "\u200b", "\n"])
def test_a_remembered_name_that_shows_nothing_gives_way_to_a_stock_one(drive, blank):
    player = at_set_up(drive, blank, "Bo")
    assert names(player) == [player.app.words("setup.person.1"), "Bo"]


def test_a_remembered_option_of_the_wrong_type_is_forgotten(drive):
    player = at_set_up(drive, "Ann", "Bo", options={"target": "50"})
    player.press("setup.options")
    assert player.faults() == []
    assert player.scene.draft.choice.options == {}


def test_a_name_can_be_finished_whatever_the_keys_were_remapped_to(drive):
    pygame.display.init()
    keys = remap({}, Action.CONFIRM, pygame.K_SPACE)
    player = at_set_up(drive, "Ann", "Bo", device="keyboard", keys=keys)
    player.press("seat.1.name")
    player.type("Cy")
    player.key(pygame.K_RETURN)
    assert isinstance(player.scene, SetupScene)
    assert names(player) == ["Cy", "Bo"]
    assert player.app.inputs.keys[Action.CONFIRM] == pygame.K_SPACE


def test_a_seat_turned_to_a_person_goes_to_someone_who_has_played_and_is_not_seated(drive):
    finish("Ann")
    finish("Bo")
    last = TableChoice([SeatChoice("Ann"), SeatChoice(bot="easy"), SeatChoice(bot="easy")], "quick")
    player = drive(lambda app: SetupScene(app, "seas"), tables={"seas": last})
    player.press("seat.2.kind.less")
    player.press("seat.3.kind.less")
    assert names(player) == ["Ann", "Bo", player.app.words("setup.person.3")]
