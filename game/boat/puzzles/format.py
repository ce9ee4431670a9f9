"""A puzzle as its file gives it."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from game.boat.rules.cards import Identity, Relation

Group: TypeAlias = Literal[Identity, Relation, "married", "killer", "avenger"]
Subject: TypeAlias = Literal[
    "liar",
    "married",
    "husband",
    "wife",
    "missionary",
    "detective",
    "nanny",
    "thief",
    "killer",
    "avenger",
]
BallotPremise: TypeAlias = Literal["cast", "not_self", "not_spouse", "with_spouse", "as_called"]


class Premises(Struct, frozen=True, forbid_unknown_fields=True):
    """What the player is told beside the record, since any claim might otherwise be false."""

    liars: Annotated[int, Meta(ge=0, le=5)] | None = None
    """Exactly so many made a false claim."""
    truthful: tuple[Group, ...] = ()
    lied: tuple[Group, ...] = ()
    """Each of these made at least one false claim."""
    always_lie: tuple[Group, ...] = ()
    ballots: tuple[BallotPremise, ...] = ()


class WrittenPuzzle(Struct, frozen=True, forbid_unknown_fields=True):
    ask: tuple[Subject, ...]
    reasoning: tuple[Any, ...]
    """Texts, step by step. All but the last serve as nudges."""
    premises: Premises = Premises()
