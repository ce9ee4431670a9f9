"""Work that goes on whichever scene is showing, a pause included."""

from typing import Protocol


class Service(Protocol):
    def update(self, dt: float) -> None:
        """Called before the scenes are, with the real seconds passed."""

    def close(self) -> None: ...
