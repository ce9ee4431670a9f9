from itertools import product

import pytest

from game.asking.prompts import Invited
from game.boat.rules.events import Said
from game.boat.rules.evidence import evidence
from game.engine.moves import PASS, parse_move
from game.phones.phone_screen import PhoneScreen
from scenes.boat.showcase import SCENARIOS
from scenes.checks.autoplayer import controls_for
from tests.boat.bots.positions import tell, word_of
from tests.boat.scripted_game import ScriptedGame
from tests.scenes.boat.table_helpers import make, screen_of, sit

STATEMENTS = [
    "am pregnant",
    "saw thief 5",
    "trust 4",
    "suspect liar 5",
    "vote 4",
    "voted",
    "voted 2",
    "hold pistol",
    "hold",
    "plead",
    "ask item 5",
]


def test_every_kind_of_statement_takes_three_presses_at_most(drive):
    screen = screen_of(ScriptedGame().at("vote2", "2 vote 2").to("talk3", 3).scenario())
    player = sit(drive, screen, device="pad")
    for text in STATEMENTS:
        move = parse_move(f"say {text}")
        player.press("talk.more")
        assert len(list(controls_for(player.scene, move))) <= 3
        make(player, move)
        said = screen.view.statements[-1]
        assert (said.seat, said.kind, *said.names, *said.seats) == (3, *move.names, *move.numbers)
        assert any(
            text.endswith(player.scene.board.narrator.speech(said)) for text in player.texts()
        )
    player.press("talk.end")
    assert screen.view.to_act == 4


def test_the_summing_up_asks_for_a_target_and_can_be_skipped(drive):
    screen = screen_of(ScriptedGame(lots=[2]).to("talk1", again=True).scenario(), (2,))
    player = sit(drive, screen)
    assert "Bo, sum up: who should go?" in player.texts()
    assert list(controls_for(player.scene, PASS)) == ["talk.end"]
    player.press("seat.5")
    assert screen.view.statements == (Said(2, "talk1", "vote", (), (5,), closing=True),)


def test_people_talk_aloud_against_a_clock_and_press_only_done(drive):
    screen = screen_of(ScriptedGame().to("talk1").scenario())
    player = sit(drive, screen)
    player.wait(0.1)
    assert {"Ann, it is your turn to speak", "To speak 1:00"} <= set(player.texts())
    assert list(player.scene.ask.options) == ["talk.more", "talk.end"]
    player.press("talk.end")
    assert screen.view.to_act == 2


def test_among_people_the_bots_are_told_in_two_presses(drive):
    screen = screen_of(ScriptedGame().to("talk1", 2).scenario(), people=(2, 3, 4))
    player = sit(drive, screen, device="pad")
    for text in ("am thief", "trust 3", "suspect 5", "vote 5"):
        move = parse_move(f"say {text}")
        assert len(list(controls_for(player.scene, move))) == 2
        make(player, move)
        player.settle()
    told = [said.kind for said in screen.view.statements if said.seat == 2]
    assert told == ["am", "trust", "suspect", "vote"]


def test_among_people_a_clue_is_told_without_opening_the_whole_menu(drive):
    story = ScriptedGame(options={"clues": True}).to("talk1", 2)
    screen = screen_of(story.scenario(), people=(2, 3))
    player = sit(drive, screen)
    for control in ("say.clue", "seat.5", "word.awake"):
        player.press(control)
    assert screen.view.statements[0] == Said(2, "talk1", "clue", ("awake",), (5,))


def test_a_person_cites_asks_why_and_agrees_in_a_press_or_two(drive):
    story = ScriptedGame().to("talk1", 3)
    tell(story.match, "2 say am nanny", "4 say am nanny", "5 say vote 2", "2 say plead")
    screen = screen_of(story.scenario(), people=(3,))
    player = sit(drive, screen, device="keyboard")
    for control in ("say.why", "say.agree", "say.cite", "cite.clash.4"):
        player.press(control)
        player.settle()
    told = [(s.seat, s.kind, *s.names, *s.seats) for s in screen.view.statements[4:]]
    assert told[:2] == [(3, "ask", "why", 5), (5, "because", "clash", 2)]
    assert {(3, "vote", "agreed", 2), (3, "suspect", "clash", 4)} <= set(told)


def test_a_false_citation_is_caught_at_once_and_marked_on_the_claims_board(drive):
    screen = screen_of(ScriptedGame().to("talk1", 2).scenario(), people=(2,))
    player = sit(drive, screen)
    make(player, parse_move("say suspect changed 4"))
    player.settle()
    assert (screen.view.statements[1].names, screen.view.statements[1].seats) == (("caught",), (2,))
    player.press("boat.claims")
    assert "Everyone can see that this is not so" in player.controls["claim.0"].tooltip


def test_a_person_questions_on_until_nothing_is_left_to_ask(drive):
    screen = screen_of(ScriptedGame().to("talk1", 2).scenario(), people=(2,))
    player = sit(drive, screen)
    for seat, topic in product((3, 4, 5), ("identity", "relation")):
        make(player, parse_move(f"say ask {topic} {seat}"))
        player.settle()
    assert [said.kind for said in screen.view.statements] == ["ask", "am"] * 6
    assert "say.ask" not in player.controls and "talk.end" in player.controls


def test_a_person_who_is_asked_why_answers_in_two_presses(drive):
    story = ScriptedGame().to("talk1", 3)
    tell(story.match, "3 say vote 5", "5 say ask why 3")
    screen = screen_of(story.scenario(), people=(3, 4))
    player = sit(drive, screen, device="pad")
    for control in ("say.because", "word.quiet"):
        player.press(control)
    assert screen.view.statements[2] == Said(3, "talk1", "because", ("quiet",), (5,))


def test_another_person_can_cut_in(drive):
    screen = screen_of(ScriptedGame().to("talk1").scenario())
    player = sit(drive, screen, device="keyboard")
    for control in ("talk.more", "talk.butt_in", "seat.4", "say.am", "word.nanny"):
        player.press(control)
    assert screen.view.statements == (Said(4, "talk1", "am", ("nanny",), ()),)
    assert "Ann, it is your turn to speak" in player.texts()


def test_the_bots_wait_while_a_person_cuts_in(drive):
    screen = screen_of(ScriptedGame().to("talk1").scenario(), people=(5,))
    player = sit(drive, screen, device="pad", speed="slow", settle=False)
    player.until(lambda: player.scene.beat and screen.view.statements)
    player.press("talk.butt_in")
    heard = screen.log()
    player.wait(20)
    assert screen.log() == heard
    player.press("say.plead")
    assert Said(5, "talk1", "plead", (), ()) in screen.view.statements


@pytest.mark.parametrize("reply", ["say am thief", "pass"])
def test_a_person_questioned_by_a_bot_may_reply_or_not(drive, reply):
    screen = screen_of(ScriptedGame().at("talk1", "1 say ask identity 5").scenario(), people=(5,))
    player = sit(drive, screen)
    assert player.scene.prompt == Invited(5)
    make(player, parse_move(reply))
    assert player.scene.prompt != Invited(5)
    assert any(said.seat == 5 for said in screen.view.statements) == (reply != "pass")


@pytest.mark.parametrize("answers", [True, False])
def test_a_bot_waits_for_a_persons_answer_before_it_says_more(drive, answers):
    story = ScriptedGame().to("talk1", 4)
    tell(story.match, "4 say ask relation 5")
    screen = screen_of(story.scenario(), people=(5,))
    assert word_of(story.match, 4, "easy", character="")
    player = sit(drive, screen)
    assert screen.view.statements[-1].kind == "ask"
    assert "Evangeline, Dmitri asks if you are married" in player.texts()
    assert [o.id for o in player.scene.ask.options.values() if o.style == "paper"] == ["say.am"]
    make(player, parse_move("say am stranger" if answers else "pass"))
    player.settle()
    assert screen.view.statements[1 + answers].seat == 4
    assert screen.view.to_act == 5
    assert bool(evidence(screen.view, 4, "dodged", 5)) != answers


def test_among_people_the_answer_to_a_bot_is_on_the_short_menu(drive):
    story = ScriptedGame().to("talk2", 2)
    tell(story.match, "2 say ask vote 4")
    player = sit(drive, screen_of(story.scenario(), people=(3, 4)))
    assert "Dmitri, Bo asks how you voted" in player.texts()
    assert "say.voted" in player.enabled()


def test_a_lone_person_tells_the_true_clue_in_two_presses(drive):
    story = ScriptedGame(options={"clues": True}).to("talk1", 2)
    (clue,) = story.match.view(2).own.clues
    screen = screen_of(story.scenario(), people=(2,))
    player = sit(drive, screen, device="pad")
    player.press("say.clue")
    assert player.faults() == []
    player.press(f"clue.{clue.target}")
    assert screen.view.statements[0] == Said(2, "talk1", "clue", (clue.sleep,), (clue.target,))


def test_the_true_clue_is_offered_on_no_shared_screen_and_no_phone(drive):
    scenario = ScriptedGame(options={"clues": True}).to("talk1", 2).scenario()
    player = sit(drive, screen_of(scenario, people=(2, 3)))
    player.press("say.clue")
    assert player.enabled("seat.") and not player.enabled("clue.")
    table = screen_of(scenario, people=(2,)).table
    table.seating.table_talk = False
    phone = PhoneScreen(table, 2, player.app.words)
    phone.press("say.clue", phone.play_view().question)
    buttons = [tile.option.id for row in phone.play_view().display.answers for tile in row.tiles]
    assert buttons == ["say.back"]


def test_a_speaker_whose_clue_is_contradicted_does_not_doubt_their_own_word(drive):
    story = ScriptedGame(options={"clues": True}).to("talk1", 2)
    tell(story.match, "2 say clue asleep 4", "3 say clue awake 4")
    player = sit(drive, screen_of(story.scenario(), people=(2,)))
    player.press("say.cite")
    label = player.scene.ask.options["cite.clash.3"].label
    assert label == "Against Cleo: I watched Dmitri myself, and Cleo has it backwards."


def test_the_reasons_say_whether_any_is_on_record(drive):
    story = ScriptedGame().to("talk1", 3)
    tell(story.match, "2 say am nanny", "4 say am nanny")
    player = sit(drive, screen_of(story.scenario(), people=(3,)))
    for control in ("say.suspect", "seat.5"):
        player.press(control)
    assert "Nothing is on record yet. The darkest are bluffs." in player.texts()
    for control in ("say.back", "seat.4"):
        player.press(control)
    assert player.scene.ask.note.startswith("The cream ones are on record")


@pytest.mark.parametrize("open_tally", [True, False])
def test_the_claims_board_gives_reasons_and_announced_tallies(drive, open_tally):
    story = ScriptedGame(options={"open_tally": open_tally})
    story.at("vote1", "2 vote 5", "3 vote 5").to("talk2", 2)
    tell(story.match, "2 say vote quiet 3")
    player = sit(drive, screen_of(story.scenario()))
    player.press("boat.claims")
    assert "Vote Cleo: Too quiet" in player.texts() and player.faults() == []
    counts = [text for text in player.texts() if text.startswith("Votes against")]
    assert counts == (["Votes against: 0"] * 4 + ["Votes against: 2"] if open_tally else [])


def test_the_claims_board_marks_two_detectives(drive):
    player = sit(drive, screen_of(SCENARIOS["talk"]))
    player.press("boat.claims")
    assert "Clashes with Evangeline" in player.controls["claim.0"].tooltip
    assert "Clashes" not in player.controls["claim.5"].tooltip


def test_the_notebook_keeps_marks_and_shows_odds_only_when_asked(drive):
    screen = screen_of(SCENARIOS["talk"], people=(1,))
    player = sit(drive, screen, device="keyboard")
    player.press("boat.notebook")
    assert "Thief" in player.texts()
    assert not any(text.endswith("%") for text in player.texts())
    player.press("notebook.odds")
    player.press("mark.2")
    assert any(text.endswith("%") for text in player.texts())
    assert screen.notes["mark.2"] == "trust"


@pytest.mark.parametrize(("control", "kind"), [("say.why", "ask"), ("say.agree", "vote")])
def test_among_people_asking_why_and_agreeing_take_one_press(drive, control, kind):
    story = ScriptedGame().at("talk1", "1 say vote 5").to("talk1", 2)
    screen = screen_of(story.scenario(), people=(2, 3))
    player = sit(drive, screen, text_size=200)
    assert player.faults() == []
    player.press(control)
    assert (screen.view.statements[1].seat, screen.view.statements[1].kind) == (2, kind)
