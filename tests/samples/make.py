"""Writes a data folder with what is new in the present formats: `python -m tests.samples.make`.

Run it once for each new format. A folder that a release has shipped is never changed.
"""

import json
import os
from datetime import date
from pathlib import Path

from game.boat.rules import events as boat
from game.bots.worker import InlineThinker
from game.engine.moves import parse_move
from game.files import profiles
from game.files.challenges.finding import built_in_challenges
from game.files.challenges.stars import Stars
from game.files.pace import record_pace
from game.files.players import Player
from game.files.results import record_result
from game.files.saves import save_format
from game.files.saves.loading import load_save
from game.files.saves.save_file import SaveFile
from game.files.settings import Settings, save_settings
from game.files.sharing.daily import note_begun
from game.paths import saves_folder
from game.seas.rules import events as seas
from game.table.challenge import HINTED, challenge_table
from game.table.table import Table
from game.words.catalogue import load_catalogue
from tests.files.playing import NAMES, begin, play, saved

SAMPLES = Path(__file__).parent / f"format-{save_format.FORMAT}"
PLAYERS = [
    *(Player(name, emblem=6 - place) for place, name in enumerate(NAMES[:2])),
    *[Player("Bot", "easy")] * 3,
]


def event_types(match):
    return {type(event) for entry in match.entries for event in entry.events}


def first(matches, wanted):
    return next(match for match in matches if wanted(match))


def positions(game, preset):
    for seed in range(300):
        match = begin(game, seed, preset, 5)
        while not match.winners and len(match.entries) < 400:
            yield play(match, 1)


def between_bots(game, preset):
    """They cite evidence and tell their clues, or give their reasons in a haggle."""
    bots = [Player(name, "normal") for name in NAMES[:5]]
    table = Table(match := begin(game, 1, preset, 5), bots, InlineThinker())
    while not match.winners:
        table.update(60)
    return match


def samples():
    yield (
        "seas-chase",
        first(
            positions("seas", "voyage"),
            lambda m: m.state.chased and seas.ChaseEnded in event_types(m),
        ),
    )
    yield (
        "boat-search-denied",
        first(positions("boat", "lantern"), lambda m: boat.SearchDenied in event_types(m)),
    )
    yield (
        "boat-asked-ahead",
        first(positions("boat", "lantern"), lambda m: (m.state.step, m.to_act) == ("vote1", 3)),
    )
    yield "boat-argued", between_bots("boat", "lantern")
    yield "seas-haggled", between_bots("seas", "voyage")


def write_person():
    """Ann is renamed and Bo has left. Her game has a stand-in, and a move to undo."""
    ann = profiles.profile_named("Ann")
    profiles.change_profile(ann, name="Annie", emblem=4)
    profiles.set_current(ann)
    note_begun(ann.id, "boat", date(2026, 12, 21))
    profiles.delete_profile(profiles.profile_named("Bo").id)
    players = [profiles.current_profile().player(), Player("Cy"), Player("Bot", "easy", "pirate")]
    record_result("0123456789abcdef", play(begin("seas", 1, "voyage")), players)
    match = begin("seas", 2, "voyage")
    table = Table(match, players, InlineThinker(), SaveFile(players, title="seas-minded"))
    table.hand_to_bot(2)
    table.play(1, match.legal[0])
    while match.to_act != 1:
        table.update(60)
    table.play(1, parse_move("gift 3 1"))
    table.file.path.rename(saves_folder() / f"seas-minded{save_format.SUFFIX}")
    return match


def write_challenge():
    """Annie has two stars, and has taken a hint in a try that is under way."""
    annie, stops = profiles.current_profile(), {c.id: c for c in built_in_challenges("seas")}
    Stars(annie.id).award(stops["tea_race"], [True, False, True])
    words = load_catalogue("en")
    table = challenge_table(stops["blockade"], annie.player(), words, InlineThinker())
    table.file.title, table.file.on_disk = "seas-challenge", None
    table.note(1, {HINTED: "yes"})
    table.play(1, parse_move("sail P11 2"))
    return load_save(table.file.path.rename(saves_folder() / "seas-challenge.saltdeck")).match


def facts(match):
    state = match.rules.report(match.state)
    return {"moves": len(match.entries) - 1, "to_act": match.to_act, "state": state}


def main():
    SAMPLES.mkdir()
    os.environ["SALTDECK_HOME"] = str(SAMPLES)
    save_settings(Settings(music_volume=20, narrator=False, screen_reader=True))
    record_pace("seas", PLAYERS, seconds=240, turns=20)
    matches = dict(samples())
    for name, match in matches.items():
        file = saved(match, PLAYERS, title=name)
        if name == "boat-asked-ahead":
            file.sealed[2] = (parse_move("rescue 1 4"),)
            file.sync(match)
        file.path.rename(saves_folder() / f"{name}{save_format.SUFFIX}")
    matches["seas-minded"] = write_person()
    matches["seas-challenge"] = write_challenge()
    lines = (f"{json.dumps(name)}: {json.dumps(facts(match))}" for name, match in matches.items())
    (SAMPLES / "expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
