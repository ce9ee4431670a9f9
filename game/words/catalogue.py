"""Visible text by key, in one language."""

from collections.abc import Iterator, Mapping
from functools import cache

import yaml

from game.engine.presets import Translated, translate
from game.paths import ASSETS

LOCALES = ASSETS / "locales"
FALLBACK_LANGUAGE = "en"

# The base loader reads every scalar as text, so "No" and "10" stay as they were written.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Catalogue:
    """Call it with a key and the values of its placeholders: `words("menu.greet", name=name)`.

    An entry with `one` and `other` forms is chosen by the value `count`. Values are inserted as
    plain text and never looked at again. English is read only if a key is missing.
    """

    def __init__(self, language: str, entries: Mapping[str, str]) -> None:
        self.language = language
        self.entries = entries

    def __call__(self, key: str, /, **values: object) -> str:
        if key not in self.entries:
            if not self._has(key) and self.language != FALLBACK_LANGUAGE:
                return load_catalogue(FALLBACK_LANGUAGE)(key, **values)
            singular = values.get("count") == 1 and f"{key}.one" in self.entries
            key += ".one" if singular else ".other"
        return self.entries[key].format_map(values)

    def __contains__(self, key: str) -> bool:
        return self._has(key) or load_catalogue(FALLBACK_LANGUAGE)._has(key)

    def _has(self, key: str) -> bool:
        return key in self.entries or f"{key}.other" in self.entries

    def printed(self, text: Translated) -> str:
        """A card's or preset's own text. A language it lacks can supply it under `printed`."""
        own = translate(text, self.language)
        return own if text.get(self.language) else self.entries.get(f"printed.{own}", own)

    def join(self, parts: list[str]) -> str:
        """A list as this language writes one: "Ann, Bo and Cy"."""
        if len(parts) < 2:
            return "".join(parts)
        return self("list.last", rest=self("list.comma").join(parts[:-1]), last=parts[-1])


def languages() -> list[str]:
    return sorted({path.name.partition(".")[0] for path in LOCALES.glob("*.yaml")})


@cache
def language_name(language: str) -> str:
    """What the language calls itself, without reading all its parts."""
    path = LOCALES / f"{language}.yaml"
    main = yaml.load(path.read_bytes(), _LOADER) if path.exists() else {}
    return str(main.get("language", language))


@cache
def load_catalogue(language: str) -> Catalogue:
    return Catalogue(language, read_entries(language))


@cache
def read_entries(language: str) -> dict[str, str]:
    """Entries by dotted key, from `LANGUAGE.yaml` and every `LANGUAGE.PART.yaml`."""
    entries: dict[str, str] = {}
    for path in sorted(LOCALES.glob(f"{language}.*")):
        if path.suffix == ".yaml":
            entries.update(_flattened(path.read_bytes()))
    return entries


def _flattened(text: bytes) -> Iterator[tuple[str, str]]:
    """From the parser's events, since building the tree would double this part of start-up."""
    keys: list[str] = []
    key: str | None = None
    for event in yaml.parse(text, _LOADER):
        if isinstance(event, yaml.ScalarEvent) and key is None:
            key = event.value
        elif isinstance(event, yaml.ScalarEvent):
            yield f"{keys[-1]}{key}", event.value
            key = None
        elif isinstance(event, yaml.MappingStartEvent):
            keys.append(f"{keys[-1]}{key}." if keys else "")
            key = None
        elif isinstance(event, yaml.MappingEndEvent):
            keys.pop()
