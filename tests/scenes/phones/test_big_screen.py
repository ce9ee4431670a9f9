"""The window's side: set-up, the lobby, seats that change hands, a rematch and a restart."""

import json
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.asking.prompts import Decision, HandOff, Invited
from game.engine.moves import PASS
from game.files.saves.library import export_save, list_saves
from game.files.saves.loading import load_save
from game.phones.messages import Guess, Press, Sit, Watch
from scenes.boat.showcase import SCENARIOS as BOAT
from scenes.checks.autoplayer import control_onward, make_move, play_to_the_result, table_beneath
from scenes.checks.phones import open_lobby, pretend
from scenes.checks.tables import sit_down_at
from scenes.games import GAME_UIS
from scenes.main import parse
from scenes.menu.title import TitleScene
from scenes.phones.host import MISSED_S, RESULT_S
from scenes.phones.lobby import LONELY_S, Lobby
from scenes.stage.input.actions import Action
from tests.phones.wire import Wire, choices, some_option


@pytest.fixture
def player(drive):
    return drive(TitleScene, rule_notes=False)


def meanwhile(player, call, *arguments, **keywords):
    """The window turns while a phone waits for its answer."""
    with ThreadPoolExecutor(1) as pool:
        result = pool.submit(call, *arguments, **keywords)
        player.until(result.done)
        return result.result()


def seated(player, seat, name=""):
    phone = meanwhile(player, Wire(player.app.service.service.url).join)
    assert meanwhile(player, phone.send, do="sit", seat=seat, name=name) == 200
    return phone


def on_phones(player, showcase, people, seats):
    """A game under way, whose `seats` move to phones by way of the pause menu."""
    table = sit_down_at(player.app, BOAT[showcase], people)
    player.send()
    player.app.navigator.phones(table)
    phones = []
    for seat in seats:
        phones.append(seated(player, seat))
        player.press("dialog.yes")
    player.press("lobby.start")
    return table, phones


def test_the_lobby_shows_who_came_and_the_save_keeps_their_name(player):
    open_lobby(player, "boat", people=2)
    host = player.app.service
    assert host.service.url.removeprefix("http://") in player.texts()
    seat = host.table.people[0]
    phone = seated(player, seat, "美美")
    assert {"美美", "On a phone", "Waiting for a phone"} <= set(player.texts())
    player.press("lobby.start")
    assert meanwhile(player, phone.until, lambda snapshot: "play" in snapshot)["name"] == "美美"
    assert load_save(host.table.file.path).players[seat - 1].name == "美美"


def test_leaving_the_lobby_stops_the_server_and_leaves_no_save(player):
    open_lobby(player, "seas")
    phone = Wire(player.app.service.service.url)
    player.wait(LONELY_S + 1)
    assert any("No phone has come" in text for text in player.texts())
    player.press("back")
    assert list(list_saves()) == []
    with pytest.raises(ConnectionRefusedError):
        phone.request("/")


def test_a_new_code_shuts_out_the_old_one_and_a_removed_phone(player):
    open_lobby(player, "seas")
    seat = player.app.service.table.people[0]
    phone = seated(player, seat)
    player.press("lobby.new_code")
    assert meanwhile(player, phone.look)["seat"] == seat
    player.press(f"lobby.remove.{seat}")
    assert meanwhile(player, phone.send, do="stand") in (401, 409)
    assert phone.request("/api/state")[0] == 401
    assert phone.request("/api/join", {"code": phone.code})[0] == 403


def test_the_next_address_is_tried_on_request(player):
    open_lobby(player, "seas")
    host = player.app.service
    host.addresses = ["127.0.0.1", "127.0.0.2"]
    player.app.redraw()
    player.press("lobby.next_address")
    if isinstance(player.scene, Lobby):  # macOS has only the one loopback address, and says so.
        assert host.service.url.startswith("http://127.0.0.2:")
    else:
        assert any("cannot listen on 127.0.0.2" in text for text in player.texts())


def test_a_lone_player_s_cards_leave_the_big_screen_with_their_seat(player):
    _, (phone,) = on_phones(player, "night", 1, [1])
    scene = table_beneath(player)
    assert scene.screen.viewer == 0 and not player.enabled("card.")
    assert any("0 of 1 ready" in text for text in player.texts())
    assert "Detective" in str(meanwhile(player, phone.look))


def test_back_refuses_a_claim(player):
    on_phones(player, "talk", 5, [1])
    thief = seated(player, 1)
    player.act(Action.BACK)
    snapshot = meanwhile(player, thief.until, lambda snapshot: "refused" in snapshot)
    assert "play" not in snapshot and player.scene is table_beneath(player)


def test_phones_are_served_during_a_pause(player):
    table, (phone,) = on_phones(player, "talk", 5, [1])
    player.press("table.pause")
    question = meanwhile(player, phone.until, lambda s: s["state"] == "ask")["play"]["question"]
    assert meanwhile(player, phone.send, do="press", option="talk.end", question=question) == 200
    assert table.is_private


def test_phones_are_told_of_a_pause(player):
    _, (phone,) = on_phones(player, "talk", 5, [1])
    player.press("table.pause")
    meanwhile(player, phone.until, lambda snapshot: "paused" in snapshot)
    player.press("pause.resume")
    meanwhile(player, phone.until, lambda snapshot: "paused" not in snapshot)


def test_a_claim_says_who_is_asking(player):
    on_phones(player, "talk", 5, [1])
    seated(player, 1, "Gus")
    assert any("“Gus” asks" in text for text in player.texts())


def test_the_room_is_told_when_play_waits_on_a_phone_that_is_away(player, monkeypatch):
    table, _ = on_phones(player, "talk", 1, [1])
    told = []
    monkeypatch.setattr(player.app, "toast", told.append)
    monkeypatch.setattr("game.phones.server.AWAY_S", 1e9)
    player.wait(MISSED_S + 1)
    assert told == []
    monkeypatch.setattr("game.phones.server.AWAY_S", 0)
    player.wait(MISSED_S + 1)
    assert len(told) == 1 and table.players[1].name in told[0] and "Pause > Phones" in told[0]
    player.press("table.pause")
    player.press("pause.phones")
    assert "Everyone has a phone." not in player.texts()
    assert any("1 phone is away" in text for text in player.texts())


def test_the_talk_timer_runs_for_a_speaker_on_a_phone(player):
    player.app.change_settings(talk_seconds=30)
    table, _ = on_phones(player, "talk", 5, [1])
    player.wait(31)
    assert "gavel" in player.app.sound.played and "To speak 0:00" in player.texts()
    table.play(1, PASS)
    player.wait(1)
    assert "To speak 0:00" not in player.texts()


def test_a_phone_that_never_returns_gives_way_to_the_curtain_or_a_bot(player):
    table, _ = on_phones(player, "night", 5, [1, 2])
    assert not isinstance(table_beneath(player).prompt, HandOff)
    player.press("table.pause")
    for control in "pause.phones", "lobby.bot.1", "lobby.remove.2", "lobby.start":
        player.press(control)
    player.until(lambda: table_beneath(player).prompt == HandOff(2))
    assert table.seating.stand_ins == (1,)


@pytest.mark.parametrize("game", ["boat", "seas"])
def test_phones_the_curtain_and_bots_play_one_game_with_seats_changing_hands(player, game):
    app, rng = player.app, random.Random(3)
    table = sit_down_at(app, GAME_UIS[game].short_game, people=3, deal=True)
    app.navigator.phones(table)
    room = app.service.service.room
    for seat in 1, 3:
        pretend(player, str(seat), Sit(seat))
        player.press("dialog.yes")
    player.press("lobby.start")
    visitors = set()
    for turn in range(20_000):
        if (scene := table_beneath(player)) is None:
            break
        if turn == 25:
            room.members.remove("3")
            app.service.follow_changes()
        for key in room.members.phones:
            snapshot = json.loads(room.snapshot(key))
            if choices(snapshot) and (snapshot["state"] == "ask" or rng.random() < 0.1):
                option = rng.choice([*choices(snapshot)])
                option = some_option(snapshot, rng) if snapshot["state"] == "ask" else option
                room.obey(key, Press(option, snapshot["play"]["question"]))
        player.wait(0.1)
        assert scene.screen.viewer not in table.seating.on_phones
        visitors.add(scene.screen.viewer)
        if onward := control_onward(player):
            player.press(onward)
        elif not player.lift_curtain() and isinstance(scene.prompt, Decision | Invited):
            make_move(player, PASS if isinstance(scene.prompt, Invited) else scene.prompt.legal[0])
    assert table.to_act is None and visitors == {0, 2, 3}


def test_the_audience_is_ranked_and_a_rematch_keeps_everyone(player):
    table, (dead,) = on_phones(player, "showdown", 5, [3])
    pretend(player, "friend", Watch("Zed"))
    player.app.service.service.room.obey("friend", Guess("killer", (2,)))
    play_to_the_result(player)
    player.wait(RESULT_S + 1)
    assert "1. Zed: 1 of 4" in player.texts()
    player.press("dialog.ok")
    player.app.navigator.rematch(table)
    snapshot = meanwhile(player, dead.until, lambda snapshot: snapshot["state"] == "ask")
    assert snapshot["seat"] == 3 and "audience" not in snapshot
    assert player.app.service.members.phones["friend"].guesses == {}


def test_phones_return_to_a_continued_game_and_no_file_holds_a_token(player, home):
    table, phones = on_phones(player, "night", 2, [1, 2])
    player.app.navigator.to_title()
    assert player.app.service is None
    player.press("title.continue")
    assert player.scene is table_beneath(player)
    assert [meanwhile(player, phone.look)["seat"] for phone in phones] == [1, 2]
    exported = export_save(table.file.path, "shared").read_bytes()
    files = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert all(phone.token.encode() not in files + exported for phone in phones)
    assert all(key.encode() not in exported for key in player.app.service.members.phones)


def test_a_claim_waits_until_nobody_is_behind_the_curtain(player):
    on_phones(player, "night", 5, [2])
    while not player.lift_curtain():
        player.press("table.call")
    pretend(player, "late", Sit(3))
    assert "dialog.yes" not in player.controls
    player.act(Action.HIDE)
    player.send()
    assert "dialog.yes" in player.controls


def test_phones_keep_back_a_death_while_the_last_to_answer_is_at_the_curtain(player):
    on_phones(player, "dawn", 5, [1])
    room = player.app.service.service.room
    while not player.lift_curtain():
        player.press("table.call")
    make_move(player, PASS)
    player.wait(1)
    assert table_beneath(player).screen.is_private
    (phone,) = room.members.phones
    assert b"Second dawn" not in room.snapshot(phone)
    player.act(Action.HIDE)
    player.wait(2)
    assert b"Second dawn" not in room.snapshot(phone)
    player.press("curtain.gather")
    player.until(lambda: b"Second dawn" in room.snapshot(phone))


@pytest.mark.parametrize("address", ["7258", "0.0.0.0:1", "127.0.0.1:65536", "a.example:1", ":"])
def test_a_bad_address_is_refused(address, capsys):
    with pytest.raises(SystemExit):
        parse(["--phones", address])
    assert "IPv4 address" in capsys.readouterr().err


def test_without_a_file_the_address_is_printed_and_nothing_listens_yet():
    command = [sys.executable, "-m", "scenes.main", "--phones", "127.0.0.1:0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as app:
        try:
            with pytest.raises(ConnectionRefusedError):
                Wire(json.loads(app.stdout.readline())["join"]).request("/")
        finally:
            app.kill()


def test_a_game_without_phones_never_imports_the_server():
    script = """
import sys
from game.files.settings import Settings
from scenes.checks.sandbox import window
from scenes.checks.tables import sit_down_at
with window(Settings(), (1280, 720), "en") as app:
    sit_down_at(app, {"game": "boat"})
    sys.exit(bool({"aiohttp", "qrcode", "ifaddr"} & sys.modules.keys()))
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
