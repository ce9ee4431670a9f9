"""Every catalogue, checked against the others, the source and the font."""

import ast
import re
from functools import cache
from itertools import pairwise
from string import Formatter

import pytest
import yaml
from fontTools.ttLib import TTFont

from game.files.games import GAMES
from game.files.lessons import built_in_lessons
from game.paths import ASSETS, CARDS
from game.words.catalogue import LOCALES, languages, load_catalogue, read_entries
from scenes.stage.draw.typeface import font_path

RULEBOOKS = [game.rulebook for game in GAMES.values()]
TOPICS = [topic for book in RULEBOOKS for topic in (*book.topics, book.briefing) if topic]
NOTES = [note for book in RULEBOOKS for note in book.notes]
SHIPPED = ["en", "zh"]
REFUSAL_VALUES = ("name", "card", "count")
KEY = re.compile(r"[a-z_0-9]+(\.[a-z_0-9]+)*")
PLURAL = re.compile(r"\.(one|other)$")


def keys(language):
    """As the source asks for them, which is without a plural form."""
    return {PLURAL.sub("", key) for key in read_entries(language) if not key.startswith("printed.")}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def pattern(node):
    """What a string in the source can come to, if it starts as a key would."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return re.escape(node.value) if KEY.fullmatch(node.value) else None
    if isinstance(node, ast.JoinedStr) and node.values:
        parts = [p.value if isinstance(p, ast.Constant) else None for p in node.values]
        if parts[0] and "." in parts[0] and KEY.match(parts[0]):
            return "".join(r"[\w.]+" if part is None else re.escape(part) for part in parts)
    return None


@cache
def source_nodes():
    files = [path for top in ("game", "scenes") for path in (ASSETS.parent / top).rglob("*.py")]
    wanted = (ast.Constant, ast.JoinedStr, ast.Call)
    trees = ((path.name, ast.parse(path.read_bytes())) for path in files)
    return [(n, node) for n, tree in trees for node in ast.walk(tree) if isinstance(node, wanted)]


def lookups():
    """Each `words(KEY, …)` in the source, as its place, its key and the call."""
    for file, node in source_nodes():
        if isinstance(node, ast.Call) and node.args:
            called = getattr(node.func, "attr", getattr(node.func, "id", ""))
            first = node.args[0]
            choices = [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]
            if called in ("words", "_words", "Refusal", "phrase"):
                yield from ((f"{file}:{node.lineno}", choice, node) for choice in choices)


def test_both_languages_have_the_same_keys():
    assert set(SHIPPED) <= set(languages())
    assert keys("en") ^ keys("zh") == set()


@pytest.mark.parametrize("language", SHIPPED)
def test_no_key_is_written_twice(language):
    def written(node, prefix):
        for key, value in node.value:
            if isinstance(value, yaml.MappingNode):
                yield from written(value, f"{prefix}{key.value}.")
            else:
                yield prefix + key.value

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    trees = [yaml.compose(p.read_bytes(), loader) for p in LOCALES.glob(f"{language}.*")]
    found = sorted(key for tree in trees for key in written(tree, ""))
    assert [a for a, b in pairwise(found) if a == b] == []


def test_every_key_that_the_source_asks_for_exists():
    known = "\n".join([*keys("en"), *read_entries("en")])
    asked = [(place, shape) for place, key, _ in lookups() if (shape := pattern(key))]
    assert len(asked) > 200
    assert [(p, shape) for p, shape in asked if not re.search(f"^{shape}$", known, re.M)] == []


@pytest.mark.parametrize("language", SHIPPED)
def test_every_call_fills_its_placeholders(language):
    entries, unfilled = read_entries(language), []
    for place, key, call in lookups():
        given = {keyword.arg for keyword in call.keywords}
        if getattr(call.func, "id", "") == "Refusal":
            given |= set(REFUSAL_VALUES[: len(call.args) - 1])
        if isinstance(key, ast.Constant) and None not in given:
            texts = (entries.get(key.value + form, "") for form in ("", ".one", ".other"))
            unfilled += [(place, name) for text in texts for name in placeholders(text) - given]
    assert unfilled == []


def test_no_key_is_unused():
    shapes = {shape for _, node in source_nodes() if (shape := pattern(node))}
    used = re.compile("|".join(shapes))
    spare = {key for key in read_entries("en") if not used.fullmatch(key)}
    assert sorted(key for key in spare if not used.fullmatch(PLURAL.sub("", key))) == []


def test_lessons_notes_and_topics_have_exactly_their_words():
    """Their keys are made up from data, which the test above cannot follow."""
    wanted, optional = {f"note.{note}" for note in NOTES}, set()
    for topic in TOPICS:
        wanted |= {f"rulebook.{topic.game}.{topic.id}.{part}" for part in ("title", "text")}
    for lesson in built_in_lessons():
        parts = ["title", "about", *(step.say for step in lesson.steps)]
        wanted |= {f"lesson.{lesson.id}.{part}" for part in parts}
        optional |= {f"lesson.{lesson.id}.{s.say}_wrong" for s in lesson.steps if s.move}
    made_up = ("note.", "lesson.", "rulebook.seas.", "rulebook.boat.")
    assert {key for key in keys("en") if key.startswith(made_up)} - optional == wanted


@pytest.mark.parametrize("language", [code for code in languages() if code != "en"])
def test_placeholders_match_the_english(language):
    english, mismatched = read_entries("en"), []
    for key, text in read_entries(language).items():
        stem = PLURAL.sub("", key)
        model = english.get(key) or english.get(f"{stem}.other") or english.get(stem, text)
        spelt_out = {"count"} if key.endswith(".one") else set()
        if placeholders(text) - spelt_out != placeholders(model) - spelt_out:
            mismatched.append(key)
    assert mismatched == []


def test_an_english_plural_has_both_forms():
    forms = {key for key in read_entries("en") if key.endswith(".one")}
    assert forms
    assert {key for key in forms if PLURAL.sub(".other", key) not in read_entries("en")} == set()


@pytest.mark.parametrize("language", SHIPPED)
def test_the_rulebook_has_the_same_paragraphs_in_each_language(language):
    for topic in TOPICS:
        headed, model = (
            [bool(p.heading) for p in topic.paragraphs(load_catalogue(code))]
            for code in (language, "en")
        )
        assert headed == model, topic
        assert len(topic.tiles) in (0, len(headed)), topic


@pytest.mark.parametrize("bold", [False, True])
def test_the_font_has_every_character(bold):
    texts = [text for language in languages() for text in read_entries(language).values()]
    texts += [path.read_text("utf-8") for path in CARDS.rglob("*.yaml")]
    with TTFont(font_path(bold), lazy=True) as font:
        drawn = {chr(code) for code in font.getBestCmap()}
    assert {"船", "元"} <= set("".join(texts))
    assert set("".join(texts)) - drawn == {"\n"}


def test_chinese_text_has_chinese_punctuation():
    half_width = re.compile(r"[\u4e00-\u9fff][,;:?!]|[,;?!] ?[\u4e00-\u9fff]")
    assert [key for key, text in read_entries("zh").items() if half_width.search(text)] == []


def test_chinese_never_falls_back_to_an_english_singular():
    chinese, own = load_catalogue("zh"), set(read_entries("zh").values())
    for key in (key.removesuffix(".one") for key in read_entries("en") if key.endswith(".one")):
        forms = (chinese.entries.get(key + form) for form in ("", ".one", ".other"))
        assert next(filter(None, forms)) in own, key
