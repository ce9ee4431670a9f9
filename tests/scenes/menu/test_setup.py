import pytest

from game.files.games import built_in_cards
from game.files.saves.loading import load_save
from game.files.settings import SeatChoice, TableChoice, load_settings
from scenes import routes
from scenes.menu.setup import SetupScene
from scenes.menu.title import TitleScene
from tests.scenes.driver import DEVICES
from tests.scenes.table_double import PlainTable


@pytest.fixture(autouse=True)
def plain_tables(monkeypatch):
    monkeypatch.setattr(routes, "table_scene", PlainTable)


def press_all(player, controls):
    for control in controls.split():
        player.press(control)


@pytest.mark.parametrize("device", DEVICES)
def test_a_table_is_set_up_remembered_left_and_continued(drive, device):
    player = drive(TitleScene, device=device)
    assert "title.continue" not in player.controls
    press_all(player, "title.new game.seas setup.count seat.2.kind seat.2.kind seat.3.kind")
    press_all(player, "seat.2.name name.key.b name.key.o name.done setup.lots")
    press_all(player, "setup.options option.hands options.done setup.start")
    table = player.scene.table
    assert [p.level for p in table.players.values()] == [None, None, "hard", "normal", "normal"]
    assert (table.players[2].name, table.rules.options.hands) == ("Bo", "hidden")
    assert load_settings().tables["seas"].seats[1] == SeatChoice("Bo")

    press_all(player, "table.pause pause.leave title.continue")
    assert player.app.scenes[0].table.players == table.players


def test_one_person_can_choose_a_role(drive):
    player = drive(lambda app: SetupScene(app, "boat"))
    press_all(player, "setup.role.less setup.start")
    assert player.scene.screen.view.own.identity == "thief"


def test_a_claimed_pad_follows_its_person_through_the_lots(drive, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda count: 2)
    player = drive(lambda app: SetupScene(app, "seas"), device="pad")
    press_all(player, "seat.2.kind seat.2.kind setup.pads pads.2 pads.done setup.start")
    assert player.app.inputs.claims == {player.pad: 4}
    assert player.scene.names[4] == "Sam"


def test_a_person_may_have_a_bots_name_and_nobody_shares_one(drive):
    words = drive(TitleScene).app.words
    seats = [SeatChoice(words("bot.boat.frank.name")), *[SeatChoice(bot="easy")] * 4]
    player = drive(lambda app: SetupScene(app, "boat"), tables={"boat": TableChoice(seats, "book")})
    player.press("setup.start")
    assert len({p.name for p in player.scene.table.players.values()}) == 5


@pytest.mark.parametrize(
    "damaged",
    [
        TableChoice([SeatChoice()], "quick"),
        TableChoice([SeatChoice(bot="godlike")] * 2, "quick"),
        TableChoice([SeatChoice()] * 2, "quick", {"target": "plenty"}),
    ],
)
def test_a_remembered_table_that_is_damaged_gives_way_to_the_usual_one(drive, damaged):
    player = drive(lambda app: SetupScene(app, "seas"), tables={"seas": damaged})
    player.press("setup.start")
    assert len(player.scene.table.players) == 4


def test_rules_that_cannot_be_dealt_are_explained_and_nothing_starts(drive):
    greedy = TableChoice([SeatChoice()] * 6, "quick", {"opening_merchants": 2})
    player = drive(lambda app: SetupScene(app, "seas"), tables={"seas": greedy})
    press_all(player, "setup.options option.opening_merchants options.done setup.start")
    assert "These rules cannot be played" in player.texts()
    player.press("dialog.ok")
    assert isinstance(player.scene, SetupScene)


def test_a_rule_that_cannot_be_played_says_so_at_once_and_in_the_players_language(drive):
    low = TableChoice([SeatChoice()] * 2, "quick", {"start_cash": 50, "target": 50})
    player = drive(lambda app: SetupScene(app, "seas"), tables={"seas": low}, language="zh")

    def is_explained():
        return any("获胜金额必须高于起始资金 50" in text for text in player.texts())

    player.press("setup.start")
    assert is_explained()
    press_all(player, "dialog.ok setup.options")
    assert is_explained()
    assert player.faults() == []
    player.press("options.reset")
    assert not is_explained()


def test_a_pack_changes_the_cards_and_a_broken_one_cannot_be_started(drive, home):
    (home / "packs" / "torn").mkdir(parents=True)
    (home / "packs" / "torn" / "pack.yaml").write_text("game: [")
    player = drive(lambda app: SetupScene(app, "seas"))
    press_all(player, "setup.pack.less setup.start")
    assert player.controls["setup.start"].why_not == "This pack has problems"
    press_all(player, "setup.pack.less setup.start")
    assert len(player.scene.table.rules.cards.ships) > len(built_in_cards("seas").ships)
    assert load_settings().tables["seas"].pack == "treasure-fleet"


@pytest.mark.parametrize(
    ("game", "device", "cast"),
    [
        ("boat", "pad", ["stubborn", "wary", "sly", "hasty"]),
        ("seas", "mouse", ["widow", "lawman", "pirate"]),
    ],
)
def test_characters_are_chosen_exchanged_and_remembered(drive, game, device, cast):
    player = drive(lambda app: SetupScene(app, game), device=device)
    press_all(player, f"seat.2.character character.{cast[0]} seat.3.character character.{cast[1]}")
    press_all(player, "setup.lots setup.start")
    assert [p.character for p in player.scene.table.players.values()] == ["", *cast]
    assert [
        seat.character for seat in load_settings().tables[game].seats if seat.character
    ] == cast[:2]


def test_a_remembered_character_that_is_unknown_or_taken_gives_way_to_a_free_one(drive):
    seats = [SeatChoice(bot="easy", character=c) for c in ("", "frank", "frank", "kraken", "")]
    player = drive(lambda app: SetupScene(app, "boat"), tables={"boat": TableChoice(seats, "book")})
    cast = player.scene.draft.cast
    assert cast[2] == "frank" and len(set(cast.values()) - {"kraken"}) == 5


def test_the_talk_timer_is_offered_once_two_people_sit_in_the_boat(drive):
    player = drive(lambda app: SetupScene(app, "boat"))
    assert "setup.timer" not in player.controls
    press_all(player, "seat.2.kind seat.2.kind setup.timer")
    assert load_settings().talk_seconds == 90


@pytest.mark.parametrize(("game", "device"), [("seas", "mouse"), ("boat", "pad")])
def test_chosen_emblems_go_with_their_players_through_the_lots(drive, monkeypatch, game, device):
    monkeypatch.setattr("secrets.randbelow", lambda count: 2)
    player = drive(lambda app: SetupScene(app, game), device=device)
    press_all(player, "seat.1.emblem emblem.6 seat.2.emblem emblem.3")
    shown = {each.name: each.emblem for each in player.scene.draft.players(player.app.words)}
    assert list(shown.values())[:4] == [6, 3, 2, 4]
    player.press("setup.start")
    table = player.scene.table
    assert table.players[1].emblem == 2
    assert {each.name: each.emblem for each in load_save(table.file.path).players} == shown
    assert load_settings().tables[game].seats[0].emblem == 6


def presets_offered(player):
    draft, seen = player.scene.draft, []
    while draft.choice.preset not in seen:
        seen.append(draft.choice.preset)
        player.press("setup.preset")
    return seen


def test_the_sea_starts_with_voyage_and_does_not_offer_quick(drive):
    player = drive(lambda app: SetupScene(app, "seas"))
    assert presets_offered(player) == ["voyage", "long", "book"]
    press_all(player, "setup.options options.more option.bounty options.done setup.start")
    options = player.scene.table.rules.options
    assert (options.dock_to_win, options.bounty) == (True, 6)


def test_a_table_that_last_played_quick_still_has_it(drive):
    last = TableChoice([SeatChoice()] * 2, "quick")
    player = drive(lambda app: SetupScene(app, "seas"), tables={"seas": last})
    assert presets_offered(player) == ["quick", "book", "voyage", "long"]
    player.press("setup.start")
    assert player.scene.table.rules.options.target == 93


@pytest.mark.parametrize(("seats", "is_repeated"), [(2, False), (6, True)])
def test_a_rivals_tooltip_describes_them_only_where_their_row_cannot(drive, seats, is_repeated):
    rivals = [SeatChoice(bot="easy", character="trader"), *[SeatChoice(bot="easy")] * (seats - 2)]
    table = TableChoice([SeatChoice(), *rivals], "quick")
    player = drive(lambda app: SetupScene(app, "seas"), tables={"seas": table})
    about = player.app.words("bot.seas.trader.about")
    assert (about in player.controls["seat.2.character"].tooltip) == is_repeated
