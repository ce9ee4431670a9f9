"""Plain data as typed values, forgiving what can mean only one thing.

Letter case, stray spaces and quoted numbers are put right, guided by the type that is wanted.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from game.engine.errors import BadValueError
from game.reading.problems import KindOfValueError, suggestion
from game.words.phrases import phrase

T = TypeVar("T")
KeyPath = tuple[str | int, ...]

_WHOLE_NUMBER = re.compile(r"([-+]?[0-9]{1,30})(\.0*)?")
_TRUTHS = {"true": True, "false": False, "yes": True, "no": False, "on": True, "off": False}
_TYPES = ("object", "array", "int", "float", "str", "bool", "null")


class Speller:
    """Gives a word its proper spelling, however it was capitalised or spaced."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = {fold(word): word for word in words}

    def __len__(self) -> int:
        return len(self._words)

    def __contains__(self, word: str) -> bool:
        return fold(word) in self._words

    def __call__(self, word: T) -> T | str:
        return self._words.get(fold(word), word) if isinstance(word, str) else word


def fold(word: str) -> str:
    return unicodedata.normalize("NFKC", word).strip().lower()


def convert(data: Any, kind: type[T], *path: str | int) -> T:
    """Raises BadValueError with the path to what is wrong."""
    try:
        try:
            return msgspec.convert(data, kind)
        except msgspec.ValidationError:
            return msgspec.convert(_tidy(data, _shape(kind), path), kind)
    except msgspec.ValidationError as error:
        raise _in_plain_words(str(error)).under(*path) from error
    except UnicodeError as error:
        raise BadValueError(phrase("cause.broken_character"), *path) from error


def as_number(value: Any) -> Any:
    """`"5"` and `5.0` as 5, and anything else as it is."""
    if isinstance(value, str | float) and (whole := _WHOLE_NUMBER.fullmatch(fold(str(value)))):
        return int(whole[1])
    return value


def known_keys(data: dict[Any, Any], known: Iterable[str], *path: str | int) -> dict[str, Any]:
    """The mapping with its keys spelt as the known ones. Raises BadValueError for any other."""
    names = list(known)
    spell = Speller(names)
    mapping: dict[str, Any] = {}
    for written, value in data.items():
        key = spell(written)
        if key not in names:
            cause = phrase("cause.unknown_key", key=key, hint=suggestion(key, names))
            raise KindOfValueError("unknown_key", cause, *path, str(written))
        if key in mapping:
            raise KindOfValueError("duplicate", phrase("cause.key_twice", key=key), *path, written)
        mapping[key] = value
    return mapping


_shape: Callable[[Any], inspect.Type] = cache(inspect.type_info)


def _tidy(data: Any, shape: inspect.Type, path: KeyPath) -> Any:
    match shape, data:
        case inspect.UnionType(), _ if data is not None:
            kinds = [kind for kind in shape.types if not isinstance(kind, inspect.NoneType)]
            return _tidy(data, kinds[0], path) if len(kinds) == 1 else data
        case inspect.StructType(), dict():
            return _tidy_struct(data, shape, path)
        case inspect.DictType(), dict():
            return {
                _tidy(key, shape.key_type, path): _tidy(value, shape.value_type, (*path, str(key)))
                for key, value in data.items()
            }
        case inspect.CollectionType(), list():
            return [_tidy(item, shape.item_type, (*path, i)) for i, item in enumerate(data)]
        case inspect.IntType(), _:
            return as_number(data)
        case inspect.BoolType(), str():
            return _TRUTHS.get(fold(data), data)
        case inspect.LiteralType(), str():
            return _one_of([str(value) for value in shape.values], data, path)
    return data


def _tidy_struct(data: dict[Any, Any], shape: inspect.StructType, path: KeyPath) -> dict[str, Any]:
    fields = {field.encode_name: field for field in shape.fields}
    data = known_keys(data, fields, *path)
    if missing := [key for key, field in fields.items() if field.required and key not in data]:
        raise KindOfValueError("missing_key", phrase("cause.missing_key", key=missing[0]), *path)
    return {key: _tidy(value, fields[key].type, (*path, key)) for key, value in data.items()}


def _one_of(choices: list[str], written: str, path: KeyPath) -> str:
    word = Speller(choices)(written)
    if word not in choices:
        raise BadValueError(
            phrase("cause.unknown_value", word=word, hint=suggestion(word, choices)), *path
        )
    return word


def _in_plain_words(message: str) -> BadValueError:
    cause, _, where = message.partition(" - at ")
    path: list[str | int] = [
        key or int(index) for key, index in re.findall(r"\.(\w+)|\[(\d+)\]", where)
    ]
    return BadValueError(_reworded(cause), *path)


def _reworded(message: str) -> str:
    """From msgspec's own wording."""
    if found := re.fullmatch(r"Expected `([^`]+)`, got `([^`]+)`", message):
        return phrase("cause.expected", wanted=_type_names(found[1]), got=_type_names(found[2]))
    if found := re.fullmatch(r"Expected `int` ([<>])= (\S+)", message):
        return phrase("cause.at_least" if found[1] == ">" else "cause.at_most", limit=found[2])
    if found := re.match(r"Expected `array` of length (\d+)", message):
        return phrase("cause.list_length", length=found[1])
    if found := re.fullmatch(r"Invalid enum value (.*)", message):
        return phrase("cause.no_such_value", value=found[1])
    if "matching regex" in message:  # Only ids have a pattern.
        return phrase("cause.id_form")
    return phrase("cause.bad_value", detail=message.replace("`", "'"))


def _type_names(union: str) -> str:
    first, *others = union.removesuffix(" | null").split(" | ", 1)
    name = phrase(f"cause.type.{first}") if first in _TYPES else first
    return phrase("cause.either", first=name, second=_type_names(others[0])) if others else name
