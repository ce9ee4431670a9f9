"""Errors whose message is fit to show to the person who caused them."""


class Phrase(str):
    """English text that keeps its catalogue key and values, so the window can translate it.

    `game.words.phrases` makes one from its key. The engine has no catalogue, so it gives both.
    """

    key: str
    values: dict[str, object]

    def __new__(cls, english: str, key: str = "", /, **values: object) -> "Phrase":
        made = super().__new__(cls, english)
        made.key, made.values = key, values
        return made


class SaltdeckError(Exception):
    """Bad input of any kind. The message names the cause."""

    @property
    def cause(self) -> str:
        """The message as it was given: `str` would turn a `Phrase` into plain text."""
        return self.args[0] if self.args else ""


class MalformedMoveError(SaltdeckError):
    """The text is not a move of this game at all."""


class IllegalMoveError(SaltdeckError):
    """A well-formed move that the rules do not allow now."""


class ImpossibleChanceError(SaltdeckError):
    """A scripted draw or lot that could not happen."""


class BadValueError(SaltdeckError):
    """A value that breaks a rule of its own, with the keys and indexes that lead to it."""

    def __init__(self, cause: str, *path: str | int) -> None:
        super().__init__(cause)
        self.path = path

    def under(self, *path: str | int) -> "BadValueError":
        return BadValueError(self.cause, *path, *self.path)
