"""Every screen by name, with the way to it. The gallery and its test walk this list."""

from collections.abc import Callable
from pathlib import Path

from game.engine.moves import Move
from game.files.settings import Damage
from game.files.settings_text import Fault
from game.phones.messages import Sit
from scenes.checks import logbook, sample_career, sample_days, sample_files
from scenes.checks.autoplayer import make_move, play_on, reach_decision
from scenes.checks.phones import open_lobby, pretend, pretend_company
from scenes.checks.tables import SHOWCASES, sit_down_at
from scenes.learn.welcome import offer_lessons
from scenes.stage.app.input_driver import InputDriver
from scenes.stage.input.actions import Action
from scenes.table.table_scene import TableScene

Step = str | Action | Callable[[InputDriver], object]
"""A control to press, a key to hit, or something to do."""
_BOAT = SHOWCASES["boat"]


class Screen:
    def __init__(self, name: str, *way: Step, pointing_at: str | None = None) -> None:
        self.name = name
        self.way = way
        self.pointing_at = pointing_at

    def go_to(self, driver: InputDriver) -> None:
        driver.app.change_settings(hand_off="pass")
        driver.app.desktop.must_paste = False
        driver.app.display.compositor.honours.clear()
        driver.app.navigator.to_title()
        driver.send()
        for step in self.way:
            if isinstance(step, Action):
                driver.act(step)
            elif isinstance(step, str):
                driver.press(step)
            else:
                step(driver)
            driver.settle()

    def show(self, driver: InputDriver) -> None:
        self.go_to(driver)
        driver.app.router.pointer = None
        if self.pointing_at:
            driver.point(self.pointing_at)
        driver.wait(1)
        driver.rest()


def _table(game: str, showcase: str, people: int = 1) -> Step:
    def sit(driver: InputDriver) -> None:
        table = sit_down_at(driver.app, SHOWCASES[game][showcase], people)
        driver.finish_loading()
        scene = driver.app.scenes[0]
        if isinstance(scene, TableScene):
            scene.halted = table.to_act not in table.people  # Keep a bot's question open.

    return sit


def _moment(showcase: str, scene_key: str, about: int = 1) -> Step:
    """The boat's game played from the deal, and stopped on one of the host's lines."""

    def play_up_to_it(driver: InputDriver) -> None:
        app, speed = driver.app, driver.app.settings.speed
        app.settings.speed = "normal"
        sit_down_at(app, SHOWCASES["boat"][showcase], deal=True)
        driver.finish_loading()
        app.settings.speed, scene = speed, app.scenes[0]
        assert isinstance(scene, TableScene)
        scene.halted = scene.frozen = True
        scene.addons.clear()  # or private news would open pages on the way
        line = app.words(f"boat.scene.{scene_key}.line", names=scene.names[about])
        while scene.beat and scene.board.announcement(scene.beat) != line:
            scene.motion.skip()
            scene.play_on(aloud=False)
        assert scene.beat, f"nobody said {line!r}"

    return play_up_to_it


def _name_a_rescue(driver: InputDriver) -> None:
    """The missionary has voted, by the light of a lantern's clue."""
    moves = [f"{seat} pass" for seat in (*range(1, 6), *range(1, 6), 1, 1)]
    sit_down_at(driver.app, {**_BOAT["night"], "preset": "lantern", "moves": moves}, people=5)
    reach_decision(driver)
    make_move(driver, Move("vote", (), (5,)))


def _wake_robbed(driver: InputDriver) -> None:
    moves = [*_BOAT["pick"]["moves"], "1 keep pistol", "2 keep fortune", "4 keep poison"]
    sit_down_at(driver.app, {**_BOAT["pick"], "moves": [*moves, "5 steal 1"]}, people=5)
    reach_decision(driver)


def _drown_alone(driver: InputDriver) -> None:
    moves = [*_BOAT["talk"]["moves"], "1 pass", *(f"{seat} vote 1" for seat in range(1, 6))]
    moves += [f"{seat} pass" for seat in range(1, 6)]
    sit_down_at(driver.app, {**_BOAT["talk"], "moves": moves})


def _finish_with_guesses(driver: InputDriver) -> None:
    table = sit_down_at(driver.app, _BOAT["showdown"], people=5)
    cards = ("killer", "avenger", "missionary", "nanny", "wife", "extra_pocket", "thief")
    for seat in table.players:
        named = {card: (seat + place) % 5 + 1 for place, card in enumerate(cards)}
        table.note(seat, {f"guess.{card}": str(s) for card, s in named.items() if s != seat})
    while table.to_act:
        table.play(table.to_act, Move("pass"))
    reach_decision(driver)


def _eyes_closed(driver: InputDriver) -> None:
    driver.app.change_settings(hand_off="chimes")


def _under_ibus(driver: InputDriver) -> None:
    driver.app.desktop.must_paste = True


def _damaged_settings(driver: InputDriver) -> None:
    faults = [Fault("value", 5, "volume"), Fault("unknown", 6, "mute"), Fault("twice", 9, "speed")]
    kept = Path("/home/robin/.local/share/Saltdeck/settings-damaged.json")
    driver.app.navigator.settings_damage(Damage([*faults, *faults], kept))


def _lobby(driver: InputDriver) -> None:
    open_lobby(driver, "boat", people=4)


def _ask_for_a_seat(driver: InputDriver) -> None:
    pretend(driver, "late", Sit(1))


def _play_some_days(driver: InputDriver) -> None:
    sample_days.fill(driver, SHOWCASES["seas"]["finished"])


_SEAS_SETUP = ("title.new", "game.seas")
_VOYAGE = _table("seas", "voyage")
_TALK = (_table("boat", "talk"), reach_decision)
_LIBRARY = (lambda driver: driver.app.navigator.to_title(), "title.library")
_REPLAY = (*_LIBRARY, "tab.finished", "library.open", "replay.forward")

SCREENS = (
    Screen("title"),
    Screen("welcome", lambda driver: offer_lessons(driver.app)),
    Screen("library-empty", "title.library"),
    Screen("profile-empty", "title.profile"),
    Screen("games", "title.new"),
    Screen("setup-seas", *_SEAS_SETUP),
    Screen("setup-boat", "title.new", "game.boat"),
    Screen("setup-characters", "title.new", "game.boat", "seat.2.character"),
    Screen("setup-emblem", *_SEAS_SETUP, "seat.1.emblem"),
    Screen("setup-options", *_SEAS_SETUP, "setup.options"),
    Screen("setup-more-options", *_SEAS_SETUP, "setup.options", "options.more"),
    Screen("setup-boat-options", "title.new", "game.boat", "setup.options"),
    Screen("setup-name", *_SEAS_SETUP, "seat.1.name"),
    Screen("setup-name-ibus", _under_ibus, *_SEAS_SETUP, "seat.1.name"),
    Screen("lobby", _lobby),
    Screen("lobby-filling", _lobby, pretend_company),
    Screen("lobby-trouble", _lobby, "lobby.trouble"),
    Screen("settings", "title.settings"),
    Screen("settings-keys", "title.settings", "keys"),
    Screen("settings-damaged", _damaged_settings),
    Screen("packs", "title.packs"),
    Screen("packs-no-dialog", "title.packs", "packs.install"),
    Screen("packs-installing", "title.packs", sample_files.hold_installing),
    Screen("packs-installed", "title.packs", sample_files.install_twice),
    Screen("packs-warnings", "title.packs", sample_files.install_twice, "dialog.ok"),
    Screen("packs-refused", sample_files.remove_packs, sample_files.drop_damaged_zip),
    Screen("logbook", "title.logbook"),
    Screen("logbook-under-way", logbook.win_some_stars, "title.logbook"),
    Screen("logbook-second-game", "title.logbook", "logbook.page.1"),
    Screen("challenge", logbook.sit_down),
    Screen("challenge-goal", logbook.sit_down, "table.goal"),
    Screen("challenge-hint", logbook.sit_down, "table.hint"),
    Screen("challenge-pause", logbook.sit_down, "table.pause"),
    Screen("challenge-met", logbook.finish(solved=True)),
    Screen("challenge-lost", logbook.finish(solved=False)),
    Screen("deduction", logbook.ask("whole_truth"), "line.0", "line.0", "square.liar.1"),
    Screen("deduction-nudged", logbook.ask("wrong_one"), "puzzle.nudge", "dialog.yes"),
    Screen("deduction-solved", logbook.ask("two_nannies"), "square.liar.4", "puzzle.answer"),
    Screen("lessons", "title.learn"),
    Screen("lesson", "title.learn", "lesson.shipyard"),
    Screen("briefing", "title.learn", "lessons.briefing"),
    Screen("rulebook", "title.rules"),
    *(Screen(f"seas-{name.replace(' ', '-')}", _table("seas", name)) for name in SHOWCASES["seas"]),
    Screen("seas-route", _VOYAGE, "ship.P8", pointing_at="sail.2"),
    Screen("seas-split", _VOYAGE, "yard.P3"),
    Screen("seas-card-in-hand", _VOYAGE, "hand.M4"),
    Screen("seas-enlarged", _VOYAGE, lambda driver: driver.point("hand.P11"), Action.ENLARGE),
    Screen("seas-rival-hand", _VOYAGE, "cards.2"),
    Screen("seas-gift", _VOYAGE, "purse.2"),
    Screen("seas-parley", _VOYAGE, "deal"),
    Screen("seas-ransom", _table("seas", "standing"), "ship.M9"),
    Screen("seas-grudge", _table("seas", "standing"), pointing_at="standing.2"),
    Screen("seas-hint", _VOYAGE, "table.hint"),
    Screen("seas-log", _table("seas", "promise"), "table.log"),
    Screen("seas-rules", _table("seas", "docking"), Action.RULES),
    Screen("seas-public", _table("seas", "hidden hands", 4), "curtain.peek"),
    Screen("pause", _VOYAGE, "table.pause"),
    Screen("pause-stand-ins", _VOYAGE, "table.pause", "pause.stand_ins"),
    Screen("pause-phones", _VOYAGE, "table.pause", "pause.phones"),
    Screen("phone-claim", _VOYAGE, "table.pause", "pause.phones", _ask_for_a_seat),
    Screen("look-again", _table("boat", "talk", 5), "table.look"),
    Screen("curtain-chimes", _eyes_closed, _table("boat", "night", 5)),
    Screen("curtain", _table("boat", "night", 5)),
    Screen("call-back", _table("boat", "dawn", 5), play_on, Action.HIDE),
    Screen("boat-briefing", _table("boat", "night", 5), InputDriver.lift_curtain),
    Screen("boat-rescue-ahead", _name_a_rescue),
    Screen("boat-visit-countdown", _name_a_rescue, "seat.1"),
    Screen("boat-visit-result", _name_a_rescue, "seat.1", "seat.4", "confirm"),
    Screen("boat-robbed", _wake_robbed),
    Screen("boat-guess-sheet", _drown_alone, "guess.killer.2", "guess.nanny.5"),
    Screen("boat-guess-scores", _finish_with_guesses, "result.guesses"),
    Screen("boat-public", _table("boat", "vote", 5), "curtain.peek"),
    *(Screen(f"boat-{name}", _table("boat", name), reach_decision) for name in SHOWCASES["boat"]),
    Screen("boat-wreck", _moment("night", "wreck")),
    Screen("boat-hunger", _moment("vote", "talk2_two")),
    Screen("boat-search", _moment("avenged", "killer", about=2)),
    Screen("boat-ending", _moment("avenged", "avenger", about=3)),
    Screen("boat-speech", *_TALK, "say.am"),
    Screen("boat-evidence", *_TALK, "say.cite"),
    Screen("boat-reasons", *_TALK, "say.suspect", "seat.5"),
    Screen("boat-aloud", _table("boat", "talk", 3), reach_decision),
    Screen("boat-claims", *_TALK, "boat.claims"),
    Screen("boat-notebook", *_TALK, "boat.notebook"),
    Screen("boat-clue-sheet", _table("boat", "first-clue", 5), InputDriver.lift_curtain),
    Screen("boat-clue-notebook", _table("boat", "clues"), reach_decision, "boat.notebook"),
    Screen("boat-story", _table("boat", "finished"), reach_decision, "result.story"),
    Screen("review-seas", _table("seas", "finished", 2), reach_decision, "result.review"),
    Screen("review-boat", _table("boat", "finished"), reach_decision, "result.review"),
    Screen("library", *_LIBRARY),
    Screen("library-delete", "title.library", "library.delete"),
    Screen("library-choosing", "title.library", sample_files.hold_choosing),
    Screen("library-exported", "title.library", "library.export"),
    Screen("library-replace", "title.library", sample_files.export_over_a_file),
    Screen(
        "continue-earlier",
        sample_files.add_ruined_save,
        "title.continue",
        sample_files.remove_ruined_save,
    ),
    Screen("replay-seas", _table("seas", "finished"), *_REPLAY),
    Screen("replay-boat", _table("boat", "finished"), *_REPLAY),
    Screen("library-finished", *_LIBRARY, "tab.finished"),
    Screen("library-result", *_LIBRARY, "tab.finished", "library.reveal"),
    Screen("profile", sample_career.fill, "title.profile"),
    Screen("profile-achievements", "title.profile", "tab.achievements"),
    Screen("profile-wins", "title.profile", "tab.wins"),
    Screen("profile-people", "title.profile", "profile.people"),
    Screen("profile-emblem", "title.profile", "profile.emblem"),
    Screen("setup-known-rivals", *_SEAS_SETUP, "seat.2.character"),
    Screen("code-entry", "title.new", "games.code"),
    Screen("code-refused", "title.new", "games.code", "name.done"),
    Screen("code-setup", sample_days.set_up_a_friends_deal),
    Screen("code-in-play", *_SEAS_SETUP, "setup.start", Action.PAUSE, "pause.code"),
    Screen("share-seas", _table("seas", "finished"), reach_decision, "result.share"),
    Screen("share-boat", _table("boat", "finished"), reach_decision, "result.share"),
    Screen("daily", "title.new", "daily.boat"),
    Screen("daily-played", _play_some_days, "title.new", "daily.seas"),
    Screen("greeting", sample_career.meet_rivals),
    Screen("profile-troubles", sample_career.tear_a_result, "title.profile", "profile.troubles"),
    Screen("achievement-earned", _table("seas", "finished"), sample_career.announce),
    *(
        Screen(f"{game}-{name}", _table(game, name))
        for game in SHOWCASES
        for name in SHOWCASES[game]
        if game not in ("seas", "boat")
    ),
)
