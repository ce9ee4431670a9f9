import shutil
from functools import partial

import pytest

from game.cli import rules_page
from game.files.games import GAMES, built_in_cards
from game.words import catalogue
from game.words.catalogue import load_catalogue
from scenes.games import GAME_UIS
from scenes.learn.briefing import BriefingScene
from scenes.learn.rulebook import RulebookScene
from scenes.learn.welcome import offer_lessons
from scenes.menu.setup import SetupScene
from scenes.stage.input.actions import Action
from scenes.table.pause import PauseMenu
from scenes.widgets.card import Enlarged
from tests.scenes.driver import DEVICES
from tests.scenes.learn.lesson_player import LessonPlayer, at_title, faults, laid_out

SETTINGS = [(language, size) for language in ("en", "zh") for size in (100, 200)]


def find_topic(game, id):
    return next(topic for topic in GAMES[game].rulebook.topics if topic.id == id)


@pytest.mark.parametrize(("language", "text_size"), SETTINGS)
def test_turning_the_pages_shows_every_word_and_card_without_a_fault(drive, language, text_size):
    player = at_title(drive, language=language, text_size=text_size)
    player.press("title.rules")
    for game in GAMES:
        player.press(f"rulebook.{game}")
        texts, cards = set(), set()
        while True:
            ui = laid_out(player)
            assert faults(ui) == [], player.scene.topic
            texts |= {written.text for written in ui.audit.texts}
            cards |= {id.removeprefix("card.") for id in player.enabled("card.")}
            if "page.next" not in ui.controls:
                break
            player.press("page.next")
        written = [
            p for topic in GAMES[game].rulebook.topics for p in topic.paragraphs(player.app.words)
        ]
        assert {paragraph.body for paragraph in written} <= texts
        assert cards == set(GAME_UIS[game].card_faces(built_in_cards(game)))


@pytest.mark.parametrize(("language", "text_size"), SETTINGS)
def test_the_offer_the_lessons_and_the_briefing_fit(drive, language, text_size):
    player = at_title(drive, language=language, text_size=text_size)
    offer_lessons(player.app)
    for onward in ("offer.yes", "lessons.briefing", "back"):
        assert player.faults() == []
        player.press(onward)


@pytest.mark.parametrize(
    ("lesson", "step", "topic"),
    [
        ("voyage", "launch", "aid"),
        ("voyage", "reroll", "voyage"),
        ("auctions", "open", "auction"),
        ("piracy", "hijack", "piracy"),
        ("warship", "fire", "warship"),
        ("boat", "vote", "vote1"),
        ("boat", "keep", "island"),
    ],
)
def test_it_opens_at_what_is_happening(drive, lesson, step, topic):
    player = at_title(drive)
    learner = LessonPlayer(player, lesson)
    learner.follow(step)
    player.act(Action.RULES)
    assert player.scene.topic == find_topic(learner.scene.screen.rules.game, topic)


@pytest.mark.parametrize("device", DEVICES)
def test_one_key_opens_it_over_anything_and_closes_it_again(drive, device):
    player = at_title(drive, device=device)
    LessonPlayer(player, "boat").wait()
    player.act(Action.PAUSE)
    player.act(Action.RULES)
    assert isinstance(player.scene, RulebookScene)
    player.press("card.nanny")
    assert isinstance(player.scene, Enlarged)
    player.act(Action.RULES)
    assert isinstance(player.scene, PauseMenu)


@pytest.mark.parametrize(("game", "shown"), [("seas", RulebookScene), ("boat", BriefingScene)])
def test_the_host_can_teach_from_the_set_up_screen(drive, game, shown):
    player = drive(partial(SetupScene, game=game))
    player.press("setup.primer")
    assert isinstance(player.scene, shown)


def test_turning_back_goes_to_the_last_page_of_the_topic_before(drive):
    player = drive(partial(RulebookScene, topic=find_topic("boat", "credits")))
    player.press("page.previous")
    assert any("the wolf wins alone when" in text for text in player.texts())


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_docs_are_in_step(language):
    page = rules_page.page_path(language).read_text("utf-8")
    assert page == rules_page.markdown(load_catalogue(language)), "python -m game.cli.rules_page"
    assert "怕鼠的猫" in page


@pytest.fixture
def french(tmp_path, monkeypatch):
    folder = shutil.copytree(catalogue.LOCALES, tmp_path / "locales")
    (folder / "fr.yaml").write_text(
        "language: Français\n"
        "printed: {Merchant Captain 3: Capitaine 3}\n"
        "lesson: {shipyard: {goal: 'Vous êtes {seat1}.'}}\n"
        "rulebook: {seas: {aid: {title: En bref}}}\n",
        "utf-8",
    )
    monkeypatch.setattr(catalogue, "LOCALES", folder)


def test_a_third_language_is_one_file(drive, french):
    player = at_title(drive)
    player.press("title.language")
    assert player.app.words.language == "fr"
    learner = LessonPlayer(player, "shipyard")
    learner.wait()
    assert any(text.startswith("Vous êtes") for text in player.texts())
    assert "Next" in player.texts(), "English stands in for what is not translated"
    learner.follow()
    assert any("Capitaine 3" in line for line in learner.scene.log_lines())
    player.app.navigator.rulebook()
    assert "En bref" in player.texts()
