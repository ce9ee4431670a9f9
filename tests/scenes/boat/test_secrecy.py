"""Two games that a seat cannot tell apart must look and sound the same to it, and to the room."""

import random
import zlib

import pytest

from game.asking.prompts import Decision
from game.boat.rules.cards import FATE_DECKS, IDENTITIES, SEATS
from game.engine.moves import PASS, Move
from game.engine.seats import PUBLIC
from scenes.checks.autoplayer import control_onward
from scenes.table.table_scene import TableScene
from tests.boat.scripted_game import ScriptedGame
from tests.scenes.boat.table_helpers import go_on, make, reach_decision, screen_of, sit
from tests.scenes.voice.listener import listen_with_times

ITEMS = ["pistol", "poison", "amnesia", "vest", "bible", "bible", "fortune", "fortune"]
OLD_MAN = 3


def deal(rng):
    identities = rng.sample(IDENTITIES[1:], 4)
    relations = rng.sample(["husband", "wife", "stranger", "stranger"], 4)
    identities.insert(OLD_MAN - 1, "old_man")
    relations.insert(OLD_MAN - 1, "stranger")
    return {
        "identity": identities,
        "relation": relations,
        "fate": rng.sample(FATE_DECKS["full"], 5),
        "husband": rng.choice(["loyal", "unfaithful"]),
        "wife": rng.choice(["pregnant", "heart"]),
        "old_man": rng.choice(["believer", "unbeliever"]),
    }


def knowledge(setup, seat):
    """What the rules show a seat of the deal."""
    identity, relation, fate = (setup[key][seat - 1] for key in ("identity", "relation", "fate"))
    other = {"husband": "wife", "wife": "husband"}.get(relation)
    plot = setup.get(relation) or setup.get(identity)
    return identity, relation, fate, plot, other and setup["relation"].index(other)


class Twin:
    """A game in which the same two die, and all that `viewer` cannot see is left to `rng`."""

    def __init__(self, rng, viewer, like=None):
        self.rng, self.viewer = rng, viewer
        self.victims = [seat for seat in SEATS if seat not in (viewer, OLD_MAN)][-2:]
        self.setup = deal(rng)
        while self.escapes() or (like and not self.resembles(like.setup)):
            self.setup = deal(rng)
        survivors = [seat for seat in SEATS if seat not in self.victims]
        self.draws = rng.sample(ITEMS[2:], 4)
        self.draws[2 * survivors.index(viewer) : 0] = ITEMS[:2]

    def escapes(self):
        wife = self.setup["relation"].index("wife") + 1
        return wife in self.victims and self.setup["wife"] == "pregnant"

    def resembles(self, other):
        differs = all(self.setup[key] != other[key] for key in ("identity", "fate"))
        return differs and knowledge(self.setup, self.viewer) == knowledge(other, self.viewer)

    def choose(self, view, legal):
        seat = view.to_act
        if legal[0].verb == "vote":
            free_to_stray = seat == self.victims[1] and view.step == "vote1"
            ballot = Move("vote", (), (self.victims[len(view.dawns)],))
            return self.rng.choice(legal) if free_to_stray else ballot
        if seat == self.viewer or view.step == "showdown":
            return PASS if PASS in legal else legal[0]
        return self.rng.choice([move for move in legal if self.is_unnoticed(move)])

    def is_unnoticed(self, move):
        noticed_by = {
            "search": {self.setup["fate"].index("killer") + 1},
            "swap": {self.viewer, OLD_MAN},
            "steal": {self.viewer},
        }
        return move.verb != "rescue" and noticed_by.get(move.verb, set()).isdisjoint(move.numbers)

    def witness(self, drive):
        """All that the viewer sees and hears, up to the move that would end the game."""
        scenario = {"game": "boat", "setup": self.setup, "draws": self.draws, "lots": [OLD_MAN] * 2}
        screen = screen_of(scenario, fresh=True)
        reading = self.viewer % 2 == 0
        player, seen, examined = sit(drive, screen, screen_reader=reading), [], set()
        music = listen_to_the_music(player, screen)
        while (screen.view.step, screen.view.to_act) != ("showdown", screen.view.alive[-1]):
            player.settle()
            if screen.viewer in (PUBLIC, self.viewer):
                seen.append(glance(player))
                place = screen.viewer, screen.view.step
                if isinstance(player.scene, TableScene) and place not in examined:
                    examined.add(place)
                    seen += examine(player)
            if not go_on(player):
                make(player, self.choose(player.scene.moment.view, player.scene.prompt.legal))
        assert {"adrift", "night", "island"} <= {track for track, *_ in music}
        assert any(line.startswith("Land!") for line in player.app.voice.said)
        return seen, [*player.app.sound.played, *music, *player.app.voice.said]


def listen_to_the_music(player, screen):
    """Each change of track, with its place among the sounds. None may fall in anyone's visit."""
    sound, follow, changes = player.app.sound, player.app.sound.music.follow, []

    def noting(track):
        if track != sound.music.track:
            assert not screen.is_private
            changes.append((track, len(sound.played), screen.view.step))
        follow(track)

    sound.music.follow = noting
    return changes


def glance(player):
    ui = player.app.paint()
    said = [written.text for written in ui.audit.texts]
    pixels, track = zlib.crc32(ui.surface.get_buffer()), player.app.sound.music.track
    return type(player.scene).__name__, said, list(ui.controls), pixels, track


def examine(player):
    """A tooltip, the log, and whatever other pages the toolbar has."""
    player.point("seat.5")
    player.wait(0.5)
    seen = [glance(player)]
    closers = {"table.log": "log.close", "boat.notebook": "sheet.close"}
    for tool in filter(closers.get, player.enabled()):
        player.press(tool)
        seen.append(glance(player))
        player.press(closers[tool])
    return seen


@pytest.mark.parametrize("viewer", SEATS)
def test_games_that_a_seat_cannot_tell_apart_give_it_the_same_frames_and_sounds(drive, viewer):
    rng = random.Random(viewer)
    first = Twin(rng, viewer)
    second = Twin(rng, viewer, like=first)
    (frames, sounds), (other_frames, other_sounds) = first.witness(drive), second.witness(drive)
    assert {"Curtain", "Briefing", "News", "LogScene", "Notebook"} < {frame[0] for frame in frames}
    for frame, other in zip(frames, other_frames, strict=True):
        assert frame == other
    assert sounds == other_sounds


def test_a_rescue_and_a_pregnancy_make_the_same_dawn(drive):
    def dawn(story):
        screen = screen_of(story.to("night2", 5).scenario())
        player = sit(drive, screen, speed="normal")
        speech = listen_with_times(player)
        reach_decision(player)
        make(player, PASS)
        go_on(player)
        go_on(player)
        frames = []
        while player.scene.working:
            player.wait(0.4)
            frames.append(glance(player))
        return frames, list(player.app.sound.played), speech

    rescued = dawn(ScriptedGame().at("vote1", "1 vote 5").at("night2", "2 rescue"))
    assert any("It was a peaceful night." in " ".join(frame[1]) for frame in rescued[0])
    assert any("It was a peaceful night." in line for _, line in rescued[2])
    assert rescued == dawn(ScriptedGame(wife="pregnant").at("vote1", "1 vote 4"))


def test_the_dead_cannot_look_at_their_cards(drive):
    player = sit(drive, screen_of(ScriptedGame().at("vote1", "1 vote 4").to("talk2").scenario()))
    player.press("table.look")
    assert player.enabled("look.") == ["look.1", "look.2", "look.3", "look.5", "look.cancel"]


def test_looking_at_ones_cards_during_talk_ends_on_the_public_table(drive):
    screen = screen_of(ScriptedGame().to("talk1").scenario())
    player = sit(drive, screen)
    player.press("table.look")
    player.press("look.1")
    go_on(player)
    assert "Ann, for your eyes only" in player.texts()
    go_on(player)
    assert not player.enabled("talk.")
    player.press(control_onward(player))
    assert screen.viewer == PUBLIC and player.scene.prompt == Decision(1, (PASS,))


@pytest.mark.parametrize("presses", [[], ["sheet.close", "boat.notebook"]])
def test_losing_the_focus_puts_away_a_private_page(drive, presses):
    screen = screen_of(ScriptedGame().scenario())
    player = sit(drive, screen)
    go_on(player)
    for control in presses:
        player.press(control)
    assert "Your goal" in player.texts()
    player.lose_focus()
    assert screen.viewer == PUBLIC and "Your goal" not in player.texts()
