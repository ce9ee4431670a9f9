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
from game.reading.text import read_text

MOST_VALUES = 200_000
MOST_ALIASED = 100_000
"""Values and characters that a document's aliases may stand for, all told."""
DEEPEST = 40

_TOO_DEEP = f"nested too deeply: the limit is {DEEPEST}"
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
_FULL_WIDTH |= dict.fromkeys("［］【】｛｝", "bracket") | dict.fromkeys("“”", "quotation mark")
# Within Chinese prose these marks are right, so only one that follows no Chinese is suspect.
_MISPLACED = re.compile(f"(?<![^\\x00-\\x7f])[{''.join(_FULL_WIDTH)}]")


@dataclass
class Document:
    """Parsed data that can name the line of any value in it."""

    file: str
    data: Any = None
    lines: dict[KeyPath, int] = field(default_factory=dict)
    source: dict[int, str] = field(default_factory=dict)

    def problem(self, error: BadValueError) -> FileError:
        path = tuple(fold(key) if isinstance(key, str) else key for key in error.path)
        known = next((path[:n] for n in range(len(path), 0, -1) if path[:n] in self.lines), ())
        line = self.lines.get(known)
        cause = f"{describe_path(error.path)}: {error}" if path else str(error)
        kind = error.kind if isinstance(error, KindOfValueError) else "value"
        return FileError(self.file, line, cause + self.full_width_hint(line), kind)

    @contextmanager
    def locating(self) -> Iterator[None]:
        """Turns a BadValueError raised inside into a FileError with its line."""
        try:
            yield
        except BadValueError as error:
            raise self.problem(error) from error

    def full_width_hint(self, line: int | None) -> str:
        found = _MISPLACED.search(self.source.get(line or 0, ""))
        if not found:
            return ""
        return f" (the line has a full-width {_FULL_WIDTH[found[0]]}, which YAML reads as text)"


def read_documents(path: Path) -> Iterator[Document | FileError]:
    """Each document of a file, or what is wrong with it, so one bad one spoils no other."""
    first_line = 1
    for text in _DOCUMENT_START.split(_CODE_FENCE.sub("", read_text(path))):
        if not all(_NO_CONTENT.fullmatch(line.strip()) for line in text.split("\n")):
            try:
                yield _Parser(text, str(path), first_line).parse()
            except FileError as error:
                yield error
        first_line += text.count("\n")


def read_document(path: Path) -> Document:
    """The first document of a file."""
    first = next(read_documents(path), FileError(path, None, "the file is empty", "syntax"))
    if isinstance(first, FileError):
        raise first
    return first


class _Parser:
    """Builds from the parser's events, so that a limit stops the reading the moment it is met."""

    def __init__(self, text: str, file: str, first_line: int) -> None:
        self._document = Document(file, source=dict(enumerate(text.split("\n"), first_line)))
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
            raise self._error("the line has a tab; YAML needs spaces")
        try:
            self._events: Iterator[Any] = yaml.parse(self._text, _LOADER)
            for event in self._events:
                if isinstance(event, yaml.NodeEvent):
                    self._document.data = self._value(event, ())
        except yaml.MarkedYAMLError as error:
            raise self._not_yaml(error) from error
        except yaml.reader.ReaderError as error:
            self._line += self._text.partition(chr(int(error.character)))[0].count("\n")
            raise self._error("contains a character that is not text", "encoding") from error
        except (ValueError, OverflowError) as error:
            raise self._error(f"not valid YAML: {error}") from error
        return self._document

    def _not_yaml(self, error: yaml.MarkedYAMLError) -> FileError:
        marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
        lines = [self._first_line + mark.line for mark in marks] or [self._first_line]
        # A full-width colon makes a line plain text, which the parser notices only on the next.
        suspects = [*lines, lines[0] - 1]
        self._line = next(filter(self._document.full_width_hint, suspects), lines[0])
        if "nesting depth" in str(error.problem):  # The parser looks ahead, so it may notice first.
            return self._error(_TOO_DEEP, "too_large")
        begun = f" in what begins on line {lines[-1]}" if lines[-1] != self._line else ""
        hint = self._document.full_width_hint(self._line)
        return self._error(f"not valid YAML: {error.problem}{begun}{hint}")

    def _error(self, cause: str, kind: Kind = "syntax") -> FileError:
        return FileError(self._document.file, self._line, cause, kind)

    def _value(self, event: Any, path: KeyPath) -> Any:
        self._line = self._first_line + event.start_mark.line
        self._document.lines.setdefault(path, self._line)
        if len(path) > DEEPEST:
            raise self._error(_TOO_DEEP, "too_large")
        if len(self._document.lines) > MOST_VALUES:
            raise self._error(f"more than {MOST_VALUES:,} values", "too_large")
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor))
        if event.tag:
            raise self._error("YAML tags are not read; put text that starts with ! in quotes")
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
                raise self._error("a key must be a plain word")
            written = event.value.strip()
            key = int(written) if _WHOLE_NUMBER.fullmatch(written) else written
            place = (*path, fold(str(key)))
            if place in self._document.lines:
                raise self._error(f"the key '{key}' is given twice", "duplicate")
            self._document.lines[place] = self._line
            mapping[key] = self._value(next(self._events), place)
        return mapping

    def _alias(self, anchor: str) -> Any:
        if anchor not in self._anchors:
            raise self._error(
                f"*{anchor} has no anchor before it, or is nested too deeply inside it"
            )
        value, weight = self._anchors[anchor]
        self._weight += weight
        self._aliased += weight
        if self._aliased > MOST_ALIASED:
            raise self._error(f"aliases repeat more than {MOST_ALIASED:,} characters", "too_large")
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
