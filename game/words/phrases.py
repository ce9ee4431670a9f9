"""Messages that are English on the command line, and in the player's language in the window."""

from game.engine.errors import Phrase
from game.words.catalogue import FALLBACK_LANGUAGE, Catalogue, load_catalogue


def phrase(key: str, /, **values: object) -> Phrase:
    """A value may itself be a phrase."""
    return Phrase(load_catalogue(FALLBACK_LANGUAGE)(key, **values), key, **values)


def translated(text: object, words: Catalogue) -> str:
    """A phrase in this language. Anything else is left as it is."""
    if not isinstance(text, Phrase):
        return str(text)
    values = {
        name: translated(value, words) if isinstance(value, Phrase) else value
        for name, value in text.values.items()
    }
    return words(text.key, **values)
