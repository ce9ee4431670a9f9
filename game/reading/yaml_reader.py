"""Reading YAML that people wrote: nothing is guessed, and every value knows its line."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from game.engine.errors import BadValueError
from game.reading.converting import KeyPath, fold
from game.reading.problems import FileError, Kind, KindOfValueError, describe_path
from game.reading.text import GUESSED, read_text
from game.words.phrases import phrase

MOST_VALUES = 200_000
MOST_ALIASED = 100_000
"""Values and characters that a document's aliases may stand for, all told."""
DEEPEST = 40

# What the parser says, in its C and its Python wording, and the cause that a person can act on.
_SYNTAX_CAUSES = {
    "expected key|'-' indicator|<block end>|document start": "cause.yaml.indent",
    "mapping values are not allowed|expected ':'": "cause.yaml.colon",
    "expected ',' or|node content": "cause.yaml.bracket",
    "end of stream|document (indicator|separator)": "cause.yaml.quote",
    "escape": "cause.yaml.escape",
}
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}
_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,30}")
_FRACTION = re.compile(r"[-+]?[0-9]{1,30}\.[0-9]{1,30}")
_DOCUMENT_START = re.compile(r"^(?=---(?:\s|$))", re.MULTILINE)
_CODE_FENCE = re.compile(r"^```[a-zA-Z]* *$", re.MULTILINE)
_NO_CONTENT = re.compile(r"(---|\.\.\.|%.*)?\s*(#.*)?")
_TAB = re.compile(r"^(?![ \t]*(#|$))[^#\t\n]*\t", re.MULTILINE)
_ESCAPED_PAIR = re.compile(r"\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w", re.IGNORECASE)
_FULL_WIDTH = {"：": "colon", "，": "comma", "、": "comma", "\u3000": "space", "－": "hyphen"}
_FULL_WIDTH |= dict.fromkeys("［］【】｛｝", "bracket") | dict.fromkeys("“”", "quote")
# Within Chinese prose these marks are right, so only one that follows no Chinese is suspect.
_MISPLACED = re.compile(f"(?<![^\\x00-\\x7f])[{''.join(_FULL_WIDTH)}]")


@dataclass
class Document:
    """Parsed data that can name the line of any value in it."""

    file: str
    data: Any = None
    lines: dict[KeyPath, int] = field(default_factory=dict)
    source: dict[int, str] = field(default_factory=dict)
    encoding: str = "utf_8"

    def problem(self, error: BadValueError) -> FileError:
        path = tuple(fold(key) if isinstance(key, str) else key for key in error.path)
        known = next((path[:n] for n in range(len(path), 0, -1) if path[:n] in self.lines), ())
        line = self.lines.get(known)
        cause = error.cause
        if path:
            cause = phrase("cause.at", path=describe_path(error.path), why=cause)
        kind = error.kind if isinstance(error, KindOfValueError) else "value"
        return FileError(self.file, line, self.with_hints(cause, line), kind)

    @contextmanager
    def locating(self) -> Iterator[None]:
        """Turns a BadValueError raised inside into a FileError with its line."""
        try:
            yield
        except BadValueError as error:
            raise self.problem(error) from error

    def full_width_mark(self, line: int | None) -> str:
        found = _MISPLACED.search(self.source.get(line or 0, ""))
        return _FULL_WIDTH[found[0]] if found else ""

    def with_hints(self, cause: str, line: int | None) -> str:
        if mark := self.full_width_mark(line):
            cause = phrase("cause.full_width", why=cause, mark=phrase(f"cause.mark.{mark}"))
        if self.encoding in GUESSED and not self.source.get(line or 0, "").isascii():
            cause = phrase("cause.guessed", why=cause, encoding=GUESSED[self.encoding])
        return cause


def read_documents(path: Path) -> Iterator[Document | FileError]:
    """Each document of a file, or what is wrong with it, so one bad one spoils no other."""
    first_line = 1
    whole, encoding = read_text(path)
    for text in _DOCUMENT_START.split(_CODE_FENCE.sub("", whole)):
        if not all(_NO_CONTENT.fullmatch(line.strip()) for line in text.split("\n")):
            try:
                yield _Parser(text, str(path), first_line, encoding).parse()
            except FileError as error:
                yield error
        first_line += text.count("\n")


def read_document(path: Path) -> Document:
    """The first document of a file."""
    first = next(read_documents(path), FileError(path, None, phrase("cause.empty"), "syntax"))
    if isinstance(first, FileError):
        raise first
    return first


class _Parser:
    """Builds from the parser's events, so that a limit stops the reading the moment it is met."""

    def __init__(self, text: str, file: str, first_line: int, encoding: str) -> None:
        source = dict(enumerate(text.split("\n"), first_line))
        self._document = Document(file, source=source, encoding=encoding)
        if text.lstrip().startswith("{"):
            # JSON may be indented with tabs, and spells a character beyond U+FFFF as two escapes.
            text = _ESCAPED_PAIR.sub(_unescape, text.replace("\t", " "))
        self._text = text.replace("\xa0", " ")  # Web pages indent with no-break spaces.
        self._first_line = self._line = first_line
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._weight = self._aliased = 0

    def parse(self) -> Document:
        if tab := _TAB.search(self._text):
            self._line += self._text.count("\n", 0, tab.start())
            raise self._error(phrase("cause.tab"))
        try:
            self._events: Iterator[Any] = yaml.parse(self._text, _LOADER)
            for event in self._events:
                if isinstance(event, yaml.NodeEvent):
                    self._document.data = self._value(event, ())
        except yaml.MarkedYAMLError as error:
            raise self._not_yaml(error) from error
        except yaml.reader.ReaderError as error:
            self._line += self._text.partition(chr(int(error.character)))[0].count("\n")
            raise self._error(phrase("cause.not_text"), "encoding") from error
        except (ValueError, OverflowError) as error:
            raise self._error(phrase("cause.not_yaml", why=phrase("cause.yaml.escape"))) from error
        return self._document

    def _not_yaml(self, error: yaml.MarkedYAMLError) -> FileError:
        marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
        lines = [self._first_line + mark.line for mark in marks] or [self._first_line]
        # A full-width colon makes a line plain text, which the parser notices only on the next.
        suspects = [*lines, lines[0] - 1]
        self._line = next(filter(self._document.full_width_mark, suspects), lines[0])
        if "nesting depth" in str(error.problem):  # The parser looks ahead, so it may notice first.
            return self._error(phrase("cause.too_deep", most=DEEPEST), "too_large")
        keys = (key for said, key in _SYNTAX_CAUSES.items() if re.search(said, str(error.problem)))
        cause = phrase("cause.not_yaml", why=phrase(next(keys, "cause.yaml.other")))
        if lines[-1] != self._line:
            cause = phrase("cause.begun", why=cause, line=lines[-1])
        return self._error(self._document.with_hints(cause, self._line))

    def _error(self, cause: str, kind: Kind = "syntax") -> FileError:
        return FileError(self._document.file, self._line, cause, kind)

    def _value(self, event: Any, path: KeyPath) -> Any:
        self._line = self._first_line + event.start_mark.line
        self._document.lines.setdefault(path, self._line)
        if len(path) > DEEPEST:
            raise self._error(phrase("cause.too_deep", most=DEEPEST), "too_large")
        if len(self._document.lines) > MOST_VALUES:
            raise self._error(phrase("cause.many_values", most=MOST_VALUES), "too_large")
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor))
        if event.tag:
            raise self._error(phrase("cause.tag"))
        before = self._weight
        self._weight += 1
        if isinstance(event, yaml.ScalarEvent):
            self._weight += len(event.value)
            value = event.value if event.style else _plain(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*path, i)) for i, item in enumerate(self._members())]
        else:
            value = self._mapping(path)
        if event.anchor:
            self._anchors[event.anchor] = value, self._weight - before
        return value

    def _members(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, path: KeyPath) -> dict[str | int, Any]:
        mapping: dict[str | int, Any] = {}
        for event in self._members():
            self._line = self._first_line + event.start_mark.line
            if not isinstance(event, yaml.ScalarEvent):
                raise self._error(phrase("cause.plain_key"))
            written = event.value.strip()
            key = int(written) if _WHOLE_NUMBER.fullmatch(written) else written
            place = (*path, fold(str(key)))
            if place in self._document.lines:
                raise self._error(phrase("cause.key_twice", key=key), "duplicate")
            self._document.lines[place] = self._line
            mapping[key] = self._value(next(self._events), place)
        return mapping

    def _alias(self, anchor: str) -> Any:
        if anchor not in self._anchors:
            raise self._error(phrase("cause.no_anchor", anchor=anchor))
        value, weight = self._anchors[anchor]
        self._weight += weight
        self._aliased += weight
        if self._aliased > MOST_ALIASED:
            raise self._error(phrase("cause.many_aliases", most=MOST_ALIASED), "too_large")
        return value


def _unescape(found: re.Match[str]) -> str:
    try:
        return found[0] if len(found[0]) == 2 else str(json.loads(f'"{found[0]}"'))
    except ValueError:
        return found[0]


def _plain(text: str) -> Any:
    """Unlike YAML 1.1: `no` is a word, there are no dates, and `007` is text until converted."""
    if _WHOLE_NUMBER.fullmatch(text) and str(int(text)) == text:
        return int(text)
    if _FRACTION.fullmatch(text) and str(float(text)) == text:
        return float(text)
    return _CONSTANTS.get(text.lower(), text)
