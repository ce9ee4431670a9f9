import random
from typing import get_args

import pytest

from game.boat.rules import events as ev
from game.boat.rules.cards import SEATS
from game.boat.words.announcements import announce, ending_of
from game.boat.words.narrator import Narrator
from game.engine.events import PublicEvent
from game.engine.seats import ALL_SEEING, PUBLIC
from game.table.playback import Playback, Timeline
from game.words.catalogue import load_catalogue
from tests.boat.scripted_game import ScriptedGame
from tests.scenario_helpers import play

NAMES = dict(zip(SEATS, ("Ann", "Bo", "Cy", "Di", "Ed"), strict=True))


def beats(match, viewer=PUBLIC):
    return list(
        iter(Playback(match.rules, Timeline(match.seen(ALL_SEEING)), viewer).next_beat, None)
    )


def told(match, viewer=PUBLIC, language="en"):
    narrator = Narrator(load_catalogue(language), match.rules, NAMES, viewer)
    said = (announce(b.event, b.before, b.after, narrator, b.story) for b in beats(match, viewer))
    return [part for each in said if each for part in each.parts]


def random_game(seed):
    options = {"open_tally": seed % 2 == 0, "loyal_needs_fortune": seed % 3 > 0, "island_days": 2}
    match, rng = play(game="boat", seed=seed, options=options), random.Random(seed)
    while match.to_act:
        match.play(match.to_act, rng.choice(match.legal))
    return match


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_viewer_hears_the_same_short_lines(language):
    for seed in range(25):
        match = random_game(seed)
        public = told(match, PUBLIC, language)
        assert public == told(match, seed % 5 + 1, language) == told(match, ALL_SEEING, language)
        assert all(part.title and 0 < len(part.line.split()) <= 20 for part in public)
        assert all(NAMES[seat] in public[-1].line for seat in match.winners)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_each_ending_has_a_title_and_a_line_of_its_own(language):
    match = ScriptedGame().match
    narrator, view = Narrator(load_catalogue(language), match.rules, NAMES), match.view(PUBLIC)
    stories = {
        ending_of(story): story
        for ending in get_args(ev.Ending)
        for story in ([ev.SidesFixed(s, (1, 2)), ev.Judged(ending)] for s in ("church", "couple"))
    }
    said = [announce(ev.GameEnded((1, 2)), view, view, narrator, s) for s in stories.values()]
    assert len({each.title for each in said}) == len({each.line for each in said}) == 12


def test_the_story_comes_only_with_the_last_beat():
    *earlier, last = beats(random_game(1))
    assert not any(beat.story for beat in earlier)
    assert not all(isinstance(event, PublicEvent) for event in last.story)


def test_a_search_that_ends_the_game_comes_to_the_killer_last():
    game = ScriptedGame().at("vote2", "2 vote 5").at("last_act", "5 search 2 4")
    assert [(part.about, part.line) for part in told(game.match)[-4:]] == [
        ((5,), "Wait. Ed is the avenger. There is no rest until the killer is found."),
        ((4,), "Was it Di? No. Those hands are clean."),
        ((2,), "Was it Bo? Yes. There sits the killer."),
        ((5,), "The old debt is paid. Ed has found the killer, and wins alone."),
    ]


def test_a_search_that_misses_sounds_like_any_last_act():
    missed = ScriptedGame().at("vote1", "1 vote 5").at("last_act", "5 search 3")
    fates = ["avenger", "killer", "soul_swap", "extra_pocket", "wolf"]
    plain = ScriptedGame(fate=fates).at("vote1", "1 vote 5").at("last_act", "5 pass")
    assert told(missed.match) == told(plain.match)


def test_a_rescue_sounds_like_a_pregnant_wifes_escape():
    rescue = ScriptedGame().at("vote1", "1 vote 5").at("night2", "2 rescue").to("vote2")
    escape = ScriptedGame(wife="pregnant").at("vote1", "1 vote 4").to("vote2")
    assert told(rescue.match) == told(escape.match)
    assert "for two" in told(rescue.match)[-1].line


def test_an_open_tally_is_read_out_from_the_fewest_votes_to_the_most():
    game = ScriptedGame({"open_tally": True}).at("vote1", "1 vote 3", "2 vote 3", "3 vote 4")
    count, dawn, _ = told(game.to("last_act").match)[-3:]
    assert count.line == "The votes are in. 1 for Di, 2 for Cy." and dawn.about == (3,)
