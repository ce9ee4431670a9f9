"""Reading YAML that people wrote: nothing is guessed, and every value knows its line."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from game.engine.errors import BadValueError
from game.files.problems import FileError, describe_path, read_bytes

KeyPath = tuple[str | int, ...]

_MOST_VALUES = 200_000
_DEEPEST = 40
_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}
_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,30}")
_FRACTION = re.compile(r"[-+]?[0-9]{1,30}\.[0-9]{1,30}")
_DOCUMENT_START = re.compile(r"^(?=---(?:\s|$))", re.MULTILINE)
_NO_CONTENT = re.compile(r"\s*(---|\.\.\.|%.*)?\s*(#.*)?")
_FULL_WIDTH = {"：": "colon", "，": "comma", "\u3000": "space"}


@dataclass
class Document:
    """Parsed data that can name the line of any value in it."""

    file: str
    data: Any = None
    lines: dict[KeyPath, int] = field(default_factory=dict)
    source: dict[int, str] = field(default_factory=dict)

    def problem(self, error: BadValueError) -> FileError:
        path = error.path
        known = next((path[:n] for n in range(len(path), 0, -1) if path[:n] in self.lines), ())
        line = self.lines.get(known)
        cause = f"{describe_path(path)}: {error}" if path else str(error)
        return FileError(self.file, line, cause + self.full_width_hint(line))

    @contextmanager
    def locating(self) -> Iterator[None]:
        """Turns a BadValueError raised inside into a FileError with its line."""
        try:
            yield
        except BadValueError as error:
            raise self.problem(error) from error

    def full_width_hint(self, line: int | None) -> str:
        text = self.source.get(line or 0, "")
        found = [name for mark, name in _FULL_WIDTH.items() if mark in text]
        return f" (the line has a full-width {found[0]}, which YAML reads as text)" if found else ""


def read_text(path: Path) -> str:
    raw = read_bytes(path)
    utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise FileError(path, line, "this is not UTF-8 text; save the file as UTF-8") from error
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_documents(path: Path) -> Iterator[Document | FileError]:
    """Each document of a file, or what is wrong with it, so one bad one spoils no other."""
    first_line = 1
    for text in _DOCUMENT_START.split(read_text(path)):
        if not all(_NO_CONTENT.fullmatch(line) for line in text.split("\n")):
            try:
                yield _parse(text, str(path), first_line)
            except FileError as error:
                yield error
        first_line += text.count("\n")


def read_document(path: Path) -> Document:
    """The first document of a file."""
    first = next(read_documents(path), FileError(path, None, "the file is empty"))
    if isinstance(first, FileError):
        raise first
    return first


def _parse(text: str, file: str, first_line: int) -> Document:
    document = Document(file, source=dict(enumerate(text.split("\n"), first_line)))
    if text.lstrip().startswith("{"):
        text = text.replace("\t", " ")  # JSON may be indented with tabs, and YAML may not.
    try:
        node = yaml.compose(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = first_line + (mark.line if mark else 0)
        cause = f"not valid YAML: {error.problem}{document.full_width_hint(line)}"
        raise FileError(file, line, cause) from error
    except yaml.reader.ReaderError as error:
        line = first_line + text.count("\n", 0, error.position)
        raise FileError(file, line, "contains a character that is not text") from error
    except (ValueError, OverflowError) as error:
        raise FileError(file, first_line, f"not valid YAML: {error}") from error
    except RecursionError as error:
        raise FileError(file, first_line, "nested too deeply") from error
    document.data = None if node is None else _build(node, (), document, first_line)
    return document


def _build(node: yaml.Node, path: KeyPath, document: Document, first_line: int) -> Any:
    line = document.lines.setdefault(path, first_line + node.start_mark.line)
    if len(path) > _DEEPEST or len(document.lines) > _MOST_VALUES:
        raise FileError(document.file, line, "too large or nested too deeply")
    if isinstance(node, yaml.ScalarNode):
        return _scalar(node)
    if isinstance(node, yaml.SequenceNode):
        return [_build(item, (*path, i), document, first_line) for i, item in enumerate(node.value)]
    mapping: dict[str | int, Any] = {}
    for key_node, value in node.value:
        line = first_line + key_node.start_mark.line
        if not isinstance(key_node, yaml.ScalarNode):
            raise FileError(document.file, line, "a key must be a plain word")
        key = int(key_node.value) if _WHOLE_NUMBER.fullmatch(key_node.value) else key_node.value
        if key in mapping:
            raise FileError(document.file, line, f"the key '{key}' is given twice")
        document.lines[*path, key] = line
        mapping[key] = _build(value, (*path, key), document, first_line)
    return mapping


def _scalar(node: yaml.ScalarNode) -> Any:
    """Unlike YAML 1.1: `no` and `on` are words, `010` is ten, and there are no dates."""
    text: str = node.value
    if node.style:
        # JSON spells a character beyond U+FFFF as two escapes, which YAML leaves apart.
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    if _WHOLE_NUMBER.fullmatch(text):
        return int(text)
    if _FRACTION.fullmatch(text):
        return float(text)
    return _CONSTANTS.get(text.lower(), text)
