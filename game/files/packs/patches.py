"""One entry of a card pack, laid over the built-in card or preset with the same id."""

from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from game.engine.errors import BadValueError
from game.engine.presets import Preset, Translated
from game.paths import ART
from game.reading.card_format import Report
from game.reading.converting import convert, known_keys
from game.reading.folders import file_within
from game.reading.pictures import picture_size
from game.reading.problems import KindOfValueError
from game.reading.wording import read_text_by_language
from game.spec import GameSpec
from game.words.phrases import phrase

LONGEST = {"name": 60, "text": 300, "tip": 300}


def as_mapping(data: Any, *path: str | int) -> dict[Any, Any]:
    """Keys left empty count as given, so that they are reported and not passed over."""
    if not isinstance(data, dict):
        raise BadValueError(phrase("cause.mapping"), *path)
    return data


def translated(data: Any, *path: str | int) -> Translated:
    """The last key of `path` is one of `LONGEST`."""
    return read_text_by_language(data, LONGEST[str(path[-1])], *path)


def picture(data: Any, folder: Path, *path: str | int) -> str:
    """A file in the pack, as an absolute path, or else one of the built-in pictures."""
    if not isinstance(data, str) or not data.strip():
        raise KindOfValueError("art", phrase("cause.art_name"), *path)
    try:
        if own := file_within(folder, data.strip()):
            picture_size(own)
            return str(own)
        if (built_in := file_within(ART, data.strip())) and built_in.suffix == ".svg":
            return built_in.relative_to(ART).as_posix()
    except BadValueError as error:
        raise error.under(*path) from error
    raise KindOfValueError("art", phrase("cause.no_picture", name=data), *path)


def patch_card(
    kind: type[Struct],
    base: dict[str, Any],
    entry: Any,
    folder: Path,
    report: Report,
    *path: str | int,
) -> dict[str, Any]:
    """The card's fields. Bad art and text are reported, and the rest of the card is still read."""
    fields = dict(base)
    parts = {f.name: f.type for f in structs.fields(kind) if hasattr(f.type, "__struct_fields__")}
    for key, value in known_keys(as_mapping(entry, *path), kind.__struct_fields__, *path).items():
        try:
            if key in LONGEST:
                value = translated(value, *path, key)
            elif key == "art":
                value = picture(value, folder, *path, key)
            elif key in parts:
                value = patch_card(parts[key], base[key], value, folder, report, *path, key)
        except BadValueError as error:
            report(error)
            value = base.get(key, "" if key == "art" else {})
        fields[key] = value
    for key in kind.__struct_fields__:
        if key in ("name", "text", "art") and key not in fields:
            cause = phrase("cause.new_card_key", key=key)
            report(KindOfValueError("art" if key == "art" else "text", cause, *path))
            fields[key] = "" if key == "art" else {}
    return fields


def patch_preset(game: GameSpec, base: Preset, entry: Any, *path: str | int) -> Preset:
    given = known_keys(as_mapping(entry, *path), Preset.__struct_fields__, *path)
    if not base.name and "name" not in given:
        raise KindOfValueError("text", phrase("cause.new_preset_name"), *path)
    wording = {key: translated(given[key], *path, key) for key in LONGEST if key in given}
    patch = convert(given | {"name": base.name} | wording, Preset, *path)
    common = _options(game, base.options, patch.options, *path, "options")
    # What the pack sets for every table also replaces what the built-in preset sets for some.
    by_players = {
        players: {key: value for key, value in options.items() if key not in common}
        for players, options in base.by_players.items()
    }
    for players, options in patch.by_players.items():
        place = (*path, "by_players", str(players))
        if players not in game.table_sizes:
            raise BadValueError(
                phrase("cause.not_played_by", game=game.id, players=players), *place
            )
        changed = _options(game, base.options, options, *place)
        by_players[players] = by_players.get(players, {}) | changed
    text, options = patch.text or base.text, base.options | common
    return Preset(patch.name, text, options, by_players, patch.turns_each, patch.listed)


def _options(game: GameSpec, base: dict[str, Any], given: dict[str, Any], *path: str | int) -> Any:
    """The given options, checked and in their proper spelling."""
    given = known_keys(given, game.options.__struct_fields__, *path)
    checked = convert(base | given, game.options, *path)
    return {key: getattr(checked, key) for key in given}
