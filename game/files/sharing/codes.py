"""A deal as some two dozen letters and digits. docs/sharing.md lists its fields.

A code is one number, whose digits in mixed bases are the fields. Games, levels, characters, roles,
presets and options are given by their place in a list, so those lists may only grow at the end.
"""

import re
import unicodedata
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from msgspec import inspect
from msgspec.structs import asdict

from game.engine.errors import SaltdeckError
from game.engine.rules import AnyRules
from game.files.games import GAMES, built_in_cards, make_rules
from game.files.packs.loading import find_packs
from game.files.players import LEVELS
from game.files.sharing.deal import Deal, Sitter
from game.reading.card_format import Cards
from game.spec import GameSpec
from game.words.phrases import phrase

T = TypeVar("T")

FORMAT = 0
LONGEST_TEXT = 2000
"""Of a message in which a code is looked for."""
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

_LOOK_ALIKES = str.maketrans("OIL", "011")
_GROUPED = re.compile(r"(?<![0-9A-Z])[0-9A-Z]{4}(?:-[0-9A-Z]{1,4}){2,}(?![0-9A-Z])")
_CHECK = 1021
"""A prime, so that any one wrong letter or swap of two neighbours shows."""
_FORMATS, _FEW, _MANY, _FINGERPRINTS = 4, 8, 32, 1024
_SHORTEST = 10
_FOR_THE_EYE = ("name", "text", "art", "presets")


def write_code(deal: Deal) -> str | None:
    """None for a deal that no code can say, such as one with a seed below 0."""
    number = deal.seed
    try:
        for value, base in reversed(list(_fields(deal))):
            if not (number >= 0 and 0 <= value < base):
                return None
            number = number * base + value
    except ValueError:
        return None
    number, letters = number * 1024 + number % _CHECK, ""
    while number or len(letters) < _SHORTEST:
        number, digit = divmod(number, len(ALPHABET))
        letters += ALPHABET[digit]
    return "-".join(letters[start : start + 4] for start in range(0, len(letters), 4))


def read_code(text: str) -> Deal:
    """From a code however it was typed, or a message that holds one. Raises SaltdeckError."""
    *others, last = _numbers_in(text)
    for number in others:  # The words round a code pass its check once in a thousand times.
        with suppress(SaltdeckError):
            return _deal_from(_Fields(number))
    return _deal_from(_Fields(last))


def _deal_from(fields: "_Fields") -> Deal:
    if fields.take(_FORMATS) != FORMAT:
        raise _newer()
    game = fields.pick(list(GAMES.values()), _FEW)
    seats = tuple(_read_sitter(fields, game) for _ in range(fields.take(_FEW)))
    role = None
    if seat := fields.pick(range(len(seats) + 1), _FEW):
        role = seat, fields.pick(game.roles.cards if game.roles else (), _FEW)
    options = _read_options(fields, game, len(seats))
    fingerprint = fields.take(_FINGERPRINTS)
    for cards in _cards_here(game):
        try:
            rules = make_rules(game.id, len(seats), "book", options, cards)
        except SaltdeckError:
            continue
        if _fingerprint(rules) == fingerprint:
            return Deal(rules, seats, fields.rest, role)
    raise SaltdeckError(phrase("code.other_cards"))


def _fields(deal: Deal) -> Iterator[tuple[int, int]]:
    """Each value with its base, in the order that they are read."""
    game = GAMES[deal.rules.game]
    yield FORMAT, _FORMATS
    yield list(GAMES).index(game.id), _FEW
    yield len(deal.seats), _FEW
    for sitter in deal.seats:
        yield (None, *LEVELS).index(sitter.level), len(LEVELS) + 1
        if sitter.level:
            yield ("", *game.roster.characters).index(sitter.character), _FEW
    yield deal.role[0] if deal.role else 0, _FEW
    if deal.role and game.roles:
        yield game.roles.cards.index(deal.role[1]), _FEW
    yield from _option_fields(game, deal.rules)
    yield _fingerprint(deal.rules), _FINGERPRINTS


def _read_sitter(fields: "_Fields", game: GameSpec) -> Sitter:
    level = fields.pick((None, *LEVELS), len(LEVELS) + 1)
    return Sitter(level, fields.pick(("", *game.roster.characters), _FEW) if level else "")


def _option_fields(game: GameSpec, rules: AnyRules) -> Iterator[tuple[int, int]]:
    """The nearest built-in preset, and then each option that differs from it."""
    chosen = asdict(rules.options)
    changes = [
        [name for name in chosen if chosen[name] != preset[name]]
        for preset in _presets(game, rules.players)
    ]
    fewest = min(changes, key=len)
    yield changes.index(fewest), _FEW
    for name in fewest:
        yield True, 2
        yield list(chosen).index(name), _MANY
        listed = _listed_values(game, name)
        value = listed.index(chosen[name]) if listed else chosen[name]
        yield value.bit_length(), _MANY
        yield value, 2 ** value.bit_length()
    yield False, 2


def _read_options(fields: "_Fields", game: GameSpec, players: int) -> dict[str, Any]:
    if players not in game.table_sizes:
        raise _newer()
    options = fields.pick(_presets(game, players), _FEW)
    while fields.take(2):
        name = fields.pick(list(options), _MANY)
        base, listed = 2 ** fields.take(_MANY), _listed_values(game, name)
        options[name] = fields.pick(listed, base) if listed else fields.take(base)
    return options


def _presets(game: GameSpec, players: int) -> list[dict[str, Any]]:
    names = built_in_cards(game.id).presets
    return [asdict(make_rules(game.id, players, name).options) for name in names]


def _listed_values(game: GameSpec, option: str) -> Sequence[Any]:
    """Empty for a number."""
    field = next(each for each in msgspec.structs.fields(game.options) if each.name == option)
    kind = inspect.type_info(field.type)
    if isinstance(kind, inspect.LiteralType):
        return kind.values
    return (False, True) if isinstance(kind, inspect.BoolType) else ()


def _cards_here(game: GameSpec) -> Iterator[Cards]:
    yield built_in_cards(game.id)
    yield from (pack.cards for pack in find_packs(game.id) if pack.cards)


def _fingerprint(rules: AnyRules) -> int:
    """Of all that bears on play, so that a pack which only renames or redraws cards is no bar."""

    def in_play(value: Any) -> Any:
        if isinstance(value, dict):
            return [in_play(each) for key, each in value.items() if key not in _FOR_THE_EYE]
        return list(map(in_play, value)) if isinstance(value, list | tuple) else value

    played = in_play(msgspec.to_builtins(rules.cards))
    return zlib.crc32(msgspec.json.encode(played)) % _FINGERPRINTS


def _numbers_in(text: str) -> list[int]:
    """At least one: the text as a whole, and then any codes in it."""
    if len(text) > LONGEST_TEXT:
        raise SaltdeckError(phrase("code.too_long"))
    text = re.sub(r"[‐-―−]", "-", unicodedata.normalize("NFKC", text).upper())
    found = [re.sub(r"[\W_]", "", each) for each in [text, *_GROUPED.findall(text)]]
    codes = [each for each in found if each.isascii() and len(each) >= _SHORTEST]
    numbers = []
    for code in (each.translate(_LOOK_ALIKES) for each in codes if "U" not in each):
        digits = (ALPHABET.index(each) * len(ALPHABET) ** n for n, each in enumerate(code))
        number, check = divmod(sum(digits), 1024)
        if number and number % _CHECK == check:
            numbers.append(number)
    if not numbers:
        raise SaltdeckError(phrase("code.mistyped" if codes else "code.not_a_code"))
    return numbers


def _newer() -> SaltdeckError:
    return SaltdeckError(phrase("code.newer"))


class _Fields:
    def __init__(self, number: int) -> None:
        self.rest = number

    def take(self, base: int) -> int:
        self.rest, value = divmod(self.rest, base)
        return value

    def pick(self, choices: Sequence[T], base: int) -> T:
        place = self.take(base)
        if place >= len(choices):
            raise _newer()
        return choices[place]
