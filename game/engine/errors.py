"""Errors whose message is fit to show to the person who caused them."""


class SaltdeckError(Exception):
    """Bad input of any kind. The message names the cause."""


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
        return BadValueError(str(self), *path, *self.path)
