import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenes.stage.draw import text
from scenes.stage.draw.linebreak import NEVER_ENDS, NEVER_STARTS, break_lines
from scenes.stage.draw.typeface import Typeface, font_path

CHINESE = "张三买下了“商船”，花了（很多）金币。李四说：“不卖！”于是，拍卖结束……"


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


@pytest.mark.parametrize("width", range(4, 20))
def test_chinese_lines_keep_their_punctuation(width):
    lines = break_lines(CHINESE, lambda line: len(line) <= width)
    assert "".join(lines) == CHINESE
    assert all(len(line) <= width for line in lines)
    assert not [line for line in lines if line[0] in NEVER_STARTS or line[-1] in NEVER_ENDS]


@pytest.mark.parametrize(
    ("sentence", "width", "lines"),
    [
        ("找到仇人就独自获胜。", 8, ["找到仇人就独自", "获胜。"]),
        ("找到就赢，找错就输。", 8, ["找到就赢，", "找错就输。"]),
        ("他睡得很沉，不是复仇者。", 9, ["他睡得很沉，", "不是复仇者。"]),
        ("七艘商船、1 艘海盗船", 7, ["七艘商船、", "1 艘海盗船"]),
        ("传教士", 2, ["传教", "士"]),
        ("找到仇人就赢\n好", 6, ["找到仇人就赢", "好"]),
    ],
)
def test_a_chinese_character_is_not_left_alone_on_the_last_line(sentence, width, lines):
    assert break_lines(sentence, lambda line: len(line) <= width) == lines


def test_english_breaks_between_words_and_splits_only_a_word_too_long():
    lines = break_lines("Ann pays 12 coins, unquestionably", lambda line: len(line) <= 9)
    assert lines == ["Ann pays", "12 coins,", "unquestio", "nably"]


def test_text_shrinks_before_it_splits_a_word():
    block = text.fit("Missionary", (130, 200), 40, 18, False, True, False)
    assert block.lines == ("Missionary",)
    assert 18 <= block.size < 40


@pytest.mark.parametrize("allowed", [True, False])
def test_what_cannot_fit_ends_in_an_ellipsis_and_is_a_fault_unless_allowed(allowed):
    block = text.fit("x" * 200, (120, 30), 26, 18, False, False, allowed)
    assert block.lines[0].endswith("…")
    assert (block.size, block.cut) == (18, not allowed)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.text(st.characters() | st.sampled_from("\0\u200b\ufe0f\ud800\n 张，Ł\u0323"), max_size=40)
)
def test_any_text_stays_inside_its_box(anything):
    block = text.fit(anything, (200, 60), 26, 18, False, True, True)
    picture = text.render(block, "#ffffff", "center", "#000000")
    assert picture.width - 2 * text.margin(block) <= 200
    assert block.height <= 60


def ink(picture):
    return pygame.image.tobytes(picture, "RGBA")[3::4]


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("letter", "Łşğıőțəɗŋḥї")
def test_a_letter_that_the_main_font_lacks_is_no_empty_box(letter, bold):
    main, face = pygame.Font(font_path(bold), 40), Typeface(40, bold)
    box = ink(main.render("\uffff", True, "white"))
    assert ink(main.render(letter, True, "white")) == box
    drawn = ink(face.render(letter, "white"))
    assert any(drawn) and drawn != box


def test_text_that_needs_no_fallback_is_the_main_fonts_alone():
    line = "José pays 张三 12 coins, Ваня"
    plain = pygame.Font(font_path(), 33).render(line, True, "white")
    assert ink(Typeface(33).render(line, "white")) == ink(plain)


def test_both_fonts_stand_on_one_baseline():
    ends = [Typeface(60).render(line, "white").get_bounding_rect(128).bottom for line in "LŁ"]
    assert ends[0] == ends[1]
