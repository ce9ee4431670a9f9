import pytest

from game.boat.rules import events as boat
from game.boat.words.rulebook import RULEBOOK
from game.bots.seating import choose
from game.bots.worker import InlineThinker, ProcessThinker
from game.files.players import Player
from game.files.scenarios import parse_scenario, play_scenario
from game.files.settings import load_settings
from game.seas.words.rulebook import RULEBOOK as SEAS_BOOK
from game.table.table import Table
from scenes import routes
from scenes.checks.autoplayer import play_on, reach_decision
from scenes.learn.highlight import next_touch
from scenes.learn.hints import CALLOUT, Hints
from scenes.stage.input.actions import Action
from scenes.table.curtain import Curtain
from tests.boat.scripted_game import SETUP
from tests.scenes.learn.lesson_player import LESSONS

SEAS = {"game": "seas", "players": 3, "setup": {"hands": [["M8", "cM8"], ["M5", "cM5"], ["P2"]]}}
BOAT = {"game": "boat", "setup": SETUP}
NIGHT = [f"{seat} pass" for seat in range(1, 6)]


def sit(drive, scenario, people=1, thinker=InlineThinker, level="easy", **choices):
    match = play_scenario(parse_scenario(scenario))
    seats = range(match.rules.players)
    players = [Player(f"P{n + 1}", None if n < people else level) for n in seats]
    player = drive(lambda app: routes.table_scene(app, Table(match, players, thinker())), **choices)
    player.table_scene = player.app.scenes[0]
    player.adviser = next(c for c in player.table_scene.addons if isinstance(c, Hints))
    player.settle()
    return player


def behind_the_curtain(player):
    if "table.call" in player.controls:
        player.press("table.call")
    assert player.lift_curtain()
    player.settle()
    if "sheet.close" in player.controls:
        player.press("sheet.close")


@pytest.mark.parametrize(("language", "text_size"), [("en", 200), ("zh", 100)])
@pytest.mark.parametrize("name", ["voyage", "piracy", "boat"])
def test_a_hint_is_the_hard_bots_move_and_can_be_followed(drive, name, language, text_size):
    scenario = {key: getattr(LESSONS[name].scenario, key) for key in ("game", "players", "setup")}
    player = sit(drive, scenario, language=language, text_size=text_size)
    scene = player.scene
    best = choose(scene.table.hint_query(1)).move
    player.press("table.hint")
    player.settle()
    assert player.adviser.advice.move == best
    assert [scene.focus.focused] == next_touch(scene, best)
    names = {seat: scene.names[seat] for seat in scene.table.players}
    situation = scene.table.hint_query(1).situation
    assert (
        scene.game.explain_hint(player.adviser.advice, situation, player.app.words, names)
        in player.texts()
    )
    assert player.faults() == []
    before = len(scene.screen.log())
    for _ in range(6):
        if len(scene.screen.log()) == before:
            player.press(next_touch(scene, best)[0])
    assert len(scene.screen.log()) > before
    assert CALLOUT not in player.controls


def test_a_hint_is_thought_out_in_a_process_of_its_own(drive):
    player = sit(drive, SEAS | {"preset": "quick"}, people=3, thinker=ProcessThinker)
    player.act(Action.HINT)
    assert player.adviser.advice is None
    player.settle()
    assert player.adviser.advice.move in player.scene.prompt.legal
    assert player.scene.table.thinker.process is None
    player.app.navigator.to_title()
    assert player.adviser.thinker.process is None


@pytest.mark.parametrize("scenario", [SEAS, BOAT | {"moves": NIGHT}], ids=["seas", "talk"])
def test_in_company_a_hint_waits_behind_the_curtain(drive, scenario):
    player = sit(drive, scenario, people=3)
    if isinstance(player.scene, Curtain):
        player.press("curtain.peek")
    player.act(Action.HINT)
    assert isinstance(player.scene, Curtain)
    assert player.adviser.advice is None
    behind_the_curtain(player)
    player.settle()
    assert CALLOUT in player.controls
    player.act(Action.HIDE)
    assert player.adviser.advice is None
    assert CALLOUT not in player.controls


def test_a_hint_takes_the_same_time_and_room_for_every_role(drive):
    seen = set()
    for seat in (1, 2, 3):  # the old man, the missionary and the detective
        player = sit(drive, BOAT | {"moves": NIGHT[: seat - 1]}, people=5)
        behind_the_curtain(player)
        player.act(Action.HINT)
        ticks = 0
        while player.adviser.advice is None:
            player.wait(0.1)
            ticks += 1
        seen.add((ticks, tuple(player.controls[CALLOUT].box)))
    assert len(seen) == 1


def launch(player):
    player.press("hand.M8")
    player.press("launch")
    player.settle()


def note(player):
    control = player.controls.get("note.callout")
    notes = (*RULEBOOK.notes, *SEAS_BOOK.notes)
    return control and next(n for n in notes if player.app.words(f"note.{n}") == control.label)


@pytest.mark.parametrize(("language", "text_size"), [("en", 200), ("zh", 100)])
def test_a_rule_gets_its_note_beforehand_and_only_once(drive, language, text_size):
    game = SEAS | {"preset": "quick"}
    player = sit(drive, game, people=3, language=language, text_size=text_size)
    assert note(player) == "launch"
    assert player.faults() == []
    player.wait(13)
    assert note(player) is None
    assert note(sit(drive, game, people=3, seen=load_settings().seen)) == "flip"


def test_no_note_repeats_a_finished_lesson(drive):
    game = SEAS | {"preset": "quick"}
    assert note(sit(drive, game, people=3, seen=["lesson.shipyard"])) == "launch"
    assert note(sit(drive, game, people=3, seen=["lesson.shipyard", "lesson.voyage"])) is None


def test_a_note_on_an_attack_comes_while_the_pirate_is_still_a_move_away(drive):
    ships = [{"ship": "M5", "owner": 1, "sea": 2}, {"ship": "P4", "owner": 3, "sea": 1}]
    assert note(sit(drive, SEAS | {"setup": {"ships": ships}})) == "hijack"


def test_a_note_goes_with_its_phase_however_briefly_it_was_shown(drive):
    player = sit(drive, BOAT | {"moves": NIGHT})
    shown = set()
    while player.table_scene.screen.view.step in ("talk1", "vote1", "night2"):
        reach_decision(player)
        shown.add((player.table_scene.screen.view.step, note(player)))
        play_on(player)
        player.settle()
    assert {pair for pair in shown if pair[1]} == {("talk1", "talk"), ("vote1", "vote1")}


def test_notes_can_be_turned_off_from_a_note(drive):
    player = sit(drive, SEAS | {"preset": "quick"}, people=3, device="pad")
    player.press("note.off")
    player.press("deck")
    player.settle()
    assert "note.callout" not in player.controls
    assert load_settings().rule_notes is False


@pytest.mark.parametrize(("seconds", "comes_back"), [(0, True), (4, False)])
def test_a_note_stays_off_the_private_screen_and_comes_back_if_unread(drive, seconds, comes_back):
    player = sit(drive, SEAS, people=3)
    if isinstance(player.scene, Curtain):
        player.press("curtain.peek")
    player.settle()
    assert note(player) == "launch"
    player.wait(seconds)
    behind_the_curtain(player)
    assert note(player) is None
    player.act(Action.HIDE)
    player.settle()
    assert (note(player) == "launch") == comes_back


def test_no_secret_event_earns_a_note():
    match = play_scenario(LESSONS["boat"].scenario)
    noted = [e for entry in match.entries for e in entry.events if RULEBOOK.note_for(e)]
    assert any(isinstance(event, boat.LotDrawn) for event in noted)
    assert all(event in match.seen(0) for event in noted)


def test_back_puts_away_a_hint_then_a_note_and_only_then_pauses(drive):
    player = sit(drive, SEAS | {"preset": "quick"}, people=3, device="pad")
    launch(player)
    player.act(Action.HINT)
    player.settle()
    for slip in (CALLOUT, "note.callout"):
        assert slip in player.controls
        player.act(Action.BACK)
        assert slip not in player.controls
        assert player.scene is player.table_scene
    player.act(Action.BACK)
    assert player.scene is not player.table_scene


def ransom(talk, hands="open"):
    setup = {"ships": [{"ship": "M12", "owner": 1, "loot": 2}], "hands": [["P2"], ["P3"], []]}
    return SEAS | {"options": {"hands": hands}, "setup": setup, "moves": [talk]}


@pytest.mark.parametrize(
    ("talk", "advice", "control"),
    [
        ("2 demand release M12 1 1", "Accept: the favour", "accept"),
        ("2 demand release M12 1 30", "Haggle, and offer", "counter"),
        ("1 offer release M12 2 30", "Accept: the coins", "accept"),
    ],
)
def test_a_hint_answers_an_offer(drive, talk, advice, control):
    player = sit(drive, ransom(talk), people=3, device="keyboard")
    player.act(Action.HINT)
    player.settle()
    assert any(text.startswith(advice) for text in player.texts())
    assert player.scene.focus.focused == control
    assert player.faults() == []


def test_a_hint_on_an_offer_gives_no_hidden_hand_away_to_the_room(drive):
    said = set()
    for held in ("cM12", "P2"):  # the other half of the card on offer, or not
        setup = {"hands": [[held], ["M12"], []], "turn": 2}
        moves = ["2 auction M12", "2 bid 1", "3 bid 2", "1 pass", "3 demand auction M12 1 1"]
        player = sit(drive, SEAS | {"setup": setup, "moves": moves}, people=3)
        player.act(Action.HINT)
        player.settle()
        said.add(player.controls[CALLOUT].label)
    assert len(said) == 1


@pytest.mark.parametrize(
    ("cash", "advice", "control"), [(50, "Offer P2 ", "plead"), (0, "Say nothing", "decline")]
)
def test_a_hint_answers_a_bots_threat(drive, cash, advice, control):
    ships = [{"ship": "M12", "owner": 1, "sea": 3}, {"ship": "P2", "owner": 2, "sea": 2}]
    setup = {"ships": ships, "turn": 2, "cash": [cash, 50, 50]}
    scenario = SEAS | {"setup": setup, "moves": ["2 sail P2 1"]}
    player = sit(drive, scenario, level="normal", device="keyboard")
    assert "plead" in player.controls
    player.act(Action.HINT)
    player.settle()
    assert any(text.startswith(advice) for text in player.texts())
    assert player.scene.focus.focused == control
    assert player.faults() == []


def threat(*owners, cash=50):
    """The last seat's pirate has come alongside a merchant of each owner's."""
    ships = [{"ship": f"M{10 + owner}", "owner": owner, "sea": 3} for owner in owners]
    setup = {"ships": [*ships, {"ship": "P2", "owner": 3, "sea": 2}], "turn": 3}
    return SEAS | {"setup": setup | {"cash": [cash, cash, 50]}, "moves": ["3 sail P2 1"]}


@pytest.mark.parametrize(
    ("scenario", "people", "opener"),
    [(threat(2), 2, "plead"), (ransom("2 demand release M12 1 30"), 3, "counter")],
)
def test_a_deal_opens_at_the_hints_price_with_the_hint_in_sight(drive, scenario, people, opener):
    player = sit(drive, scenario, people, level="normal", device="keyboard")
    player.press(opener)
    usual = player.scene.ask.amount.value
    player.act(Action.BACK)
    player.act(Action.HINT)
    player.settle()
    coins = player.adviser.advice.move.numbers[-1]
    player.act(Action.CONFIRM)
    assert player.scene.ask.amount.value == coins != usual
    player.press("amount.more")
    assert player.scene.ask.amount.value == coins + 1
    assert f"{coins} coins" in player.controls[CALLOUT].label
    assert player.faults() == []
    player.press("hint.close")
    assert CALLOUT not in player.controls and "propose" in player.controls


def test_in_large_text_a_hint_hides_neither_the_ship_nor_the_answers(drive):
    player = sit(drive, threat(2), 2, level="normal", device="keyboard", text_size=200)
    player.act(Action.HINT)
    player.settle()
    needed = [player.controls[id].box for id in ("ship.M12", "lot.M12", "decline", "plead")]
    assert player.controls[CALLOUT].box.collidelistall(needed) == []
    player.act(Action.CONFIRM)
    player.settle()
    heading = next(each for each in player.app.paint().audit.texts if each.text == "Buy P3 off")
    assert player.controls[CALLOUT].box.bottom < heading.box.top
    assert player.faults() == []


def test_a_hint_on_a_threat_does_not_pass_to_the_next_victim(drive):
    player = sit(drive, threat(1, 2, cash=0), people=2, level="normal")
    assert "plead" in player.controls
    player.act(Action.HINT)
    player.settle()
    assert CALLOUT in player.controls
    player.press("decline")
    player.settle()
    assert player.scene.prompt.seat == 2
    assert CALLOUT not in player.controls


def test_confirm_alone_follows_a_hint_up_the_bid_stepper(drive):
    setup = {"hands": [["M12"], ["cM12"], []]}
    scenario = SEAS | {"options": {"hands": "open"}, "setup": setup, "moves": ["1 auction M12"]}
    player = sit(drive, scenario, people=3, device="keyboard")
    player.act(Action.HINT)
    player.settle()
    (coins,) = player.adviser.advice.move.numbers
    assert coins > player.scene.ask.amount.value
    for _ in range(6):
        if player.adviser.advice:
            player.act(Action.CONFIRM)
            player.settle()
    assert player.table_scene.screen.view.question.bid == coins


def test_the_key_bar_names_hint_and_undo(drive):
    player = sit(drive, SEAS, device="keyboard")
    player.act(Action.NEXT)
    assert {"T", "Hint", "Z", "Undo"} <= set(player.texts())


def test_lessons_teach_and_positions_call_for_only_notes_that_exist():
    for lesson in LESSONS.values():
        book = RULEBOOK if lesson.scenario.game == "boat" else SEAS_BOOK
        assert {*lesson.teaches, *book.notes_ahead} <= set(book.notes)
