import os
import re
from random import Random

import pytest

from game.boat.bots.roster import ROSTER
from game.boat.bots.speaker import LONGEST_SPEECH
from game.boat.rules import events as ev
from game.boat.rules.cards import SEATS
from game.boat.rules.claims import contradictions
from game.boat.rules.opening import BoatSetup
from game.boat.rules.phrasing import REASON_WORDINGS
from game.boat.words.hints import hint
from game.boat.words.speech import WORDINGS, short_form, speech
from game.bots.seating import BotPlayer, choose, first_word
from game.engine.match import Match
from game.engine.seats import PUBLIC
from game.words.catalogue import load_catalogue
from tests.boat.bots.positions import EDITIONS, senseless_game
from tests.boat.scripted_game import SETUP
from tests.bot_helpers import play_out, query

GAMES = int(os.environ.get("SALTDECK_BOAT_GAMES", "60"))
NAMES = {1: "Ann", 2: "Bo", 3: "{Cy}", 4: "Di", 5: "Ed"}
LANGUAGES = ["en", "zh"]


def played(seed, bots):
    match = Match.begin(EDITIONS[seed % len(EDITIONS)], seed)
    play_out(match, bots)
    return match


def test_every_mix_of_bots_ends():
    names = ["random", *(name for name in ROSTER.bots if name != "hard")]
    for seed in range(GAMES):
        assert played(seed, Random(seed).choices(names, k=5)).winners


def test_speeches_are_short_sum_up_with_a_target_and_never_contradict_themselves():
    for seed in range(GAMES):
        match = played(seed, ["easy", "normal", "normal", "normal", "quick"])
        speaker, summing_up, kinds = 0, False, []
        for event in match.seen(PUBLIC):
            if isinstance(event, ev.Asked):
                assert len(kinds) <= LONGEST_SPEECH
                speaker, kinds = event.seat, []
            elif isinstance(event, ev.Said) and event.seat == speaker and event.kind != "because":
                kinds.append(event.kind)
            elif isinstance(event, ev.LotDrawn):
                summing_up = True
            elif isinstance(event, ev.StepBegan) and summing_up:
                assert kinds == ["vote"]
                summing_up = False
        said = match.state.statements
        for clash in contradictions(match.rules, match.seen(PUBLIC)):
            assert len({said[index].seat for index in clash.statements}) == 2, seed


def test_bots_stay_legal_and_hints_have_words_whatever_people_do():
    for seed in range(GAMES // 3):
        for match in senseless_game(seed):
            for seat in ROSTER.speakers(match.view(PUBLIC)):
                bot = ("easy", "normal", "quick")[len(match.entries) % 3]
                if word := first_word([query(match, seat, BotPlayer(bot))]):
                    match.check(*word)
            choice = choose(query(match, match.to_act, BotPlayer("quick")))
            assert choice.move in match.legal
            for language in LANGUAGES:
                line = hint(load_catalogue(language), match.rules.cards, NAMES, choice)
                assert all(NAMES[seat] in line for seat in choice.move.numbers)
                assert ("%" in line) >= ("chance" in choice.details)


@pytest.mark.parametrize("bot", ["easy", "normal", "quick"])
def test_nothing_a_bot_does_changes_with_what_it_cannot_see(bot):
    """The same moves are replayed on other deals, for as long as a seat cannot tell them apart."""
    compared = set()
    for seed in range(6):
        match = Match.begin(EDITIONS[0], seed, setup=BoatSetup(**SETUP))
        play_out(match, [bot] * 5)
        seat = SEATS[seed % 5]
        others = [index for index in range(5) if index != seat - 1]
        fates = list(SETUP["fate"])
        for index, source in zip(others, Random(seed).sample(others, 4), strict=True):
            fates[index] = SETUP["fate"][source]
        hidden = {"fate": fates} | ({} if seat == 3 else {"husband": "unfaithful"})
        twins = [Match.begin(match.rules, seed, setup=BoatSetup(**SETUP | d)) for d in ({}, hidden)]
        for entry in match.entries[1:]:
            if twins[0].seen(seat) != twins[1].seen(seat):
                break
            if entry.seat == seat:
                queries = [query(twin, seat, BotPlayer(bot)) for twin in twins]
                ask = (lambda q: first_word([q])) if entry.move.verb == "say" else choose
                assert ask(queries[0]) == ask(queries[1])
                compared.add(entry.move.verb)
            for twin in twins:
                legal = entry.move.verb == "say" or entry.move in twin.legal
                twin.play(entry.seat, entry.move if legal else twin.legal[0])
    assert {"say", "vote"} <= compared


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_statement_can_be_put_in_several_ways(language):
    words = load_catalogue(language)
    for seed in range(GAMES // 2):
        *_, match = senseless_game(seed)
        for said in match.state.statements:
            lines = {speech(words, match.rules.cards, NAMES, said, i) for i in range(WORDINGS)}
            assert len(lines) == (REASON_WORDINGS if said.kind == "because" else WORDINGS)
            for line in (*lines, short_form(words, match.rules.cards, NAMES, said)):
                named = [] if said.kind == "because" else set(said.seats) - {said.seat}
                assert all(NAMES[seat] in line for seat in named)
                assert not re.search(r"_|\d", line)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_character_has_a_name_of_its_own(language):
    words = load_catalogue(language)
    names = {words(f"bot.boat.{character}.name") for character in ROSTER.characters}
    assert len(names) == len(ROSTER.characters) >= len(SEATS)
