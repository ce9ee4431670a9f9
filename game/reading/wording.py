"""Text that a file gives in one language or several."""

import re
from typing import Any

from game.engine.presets import Translated
from game.reading.converting import KeyPath, known_keys
from game.reading.problems import KindOfValueError
from game.words.catalogue import languages
from game.words.phrases import phrase

_FULL_WIDTH_KEY = re.compile(r"(^|[\s，,｛])[a-z]{2}：")


def read_text_by_language(data: Any, longest: int, *path: str | int) -> Translated:
    """One text alone serves for all. Raises BadValueError."""
    if not isinstance(data, dict) or not data:
        return {"en": _wording(data, longest, path)}
    return {
        language: _wording(text, longest, (*path, language))
        for language, text in known_keys(data, languages(), *path).items()
    }


def _wording(data: Any, longest: int, path: KeyPath) -> str:
    if isinstance(data, bool):
        raise KindOfValueError("text", phrase("cause.quote_truth"), *path)
    text = " ".join(str(data).split()) if isinstance(data, str | int | float) else ""
    if not text or not any(letter.isprintable() for letter in text):
        raise KindOfValueError("text", phrase("cause.no_text"), *path)
    if _FULL_WIDTH_KEY.search(text):
        raise KindOfValueError("syntax", phrase("cause.language_colon"), *path)
    if len(text) > longest:
        raise KindOfValueError("text", phrase("cause.too_long", most=longest), *path)
    return text
