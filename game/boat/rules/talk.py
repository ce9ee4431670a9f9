"""Statements: `say KIND WORDS… SEATS…`. Any of them may be false, and none changes a rule."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.boat.rules.cards import FATES, IDENTITIES, ITEMS, PLOTS, RELATIONS, SEATS
from game.boat.rules.claims import is_impossible
from game.boat.rules.clues import SLEEP
from game.boat.rules.edition import Edition
from game.boat.rules.events import Grounds, Said
from game.boat.rules.evidence import CITATIONS, caller_of, piece
from game.boat.rules.phrasing import REASONED, wordings_for
from game.boat.rules.questions import TOPICS, has_given, is_last_call
from game.boat.rules.refusals import YOURSELF
from game.boat.rules.state import BoatState
from game.boat.rules.view import BoatView
from game.engine.errors import IllegalMoveError
from game.engine.moves import Form, Move
from game.engine.rules import Invitation
from game.engine.seats import Seat
from game.words.phrases import phrase
from game.words.refusals import Refusal, raise_if

TALK_STEPS = ("talk1", "talk2", "talk3")
SIGHTS = (*IDENTITIES, *RELATIONS, *PLOTS, "disciple")
ROLES = (*SIGHTS, *FATES)
OPINIONS = ("hunch", "liar", "quiet", "eldest", "spouse", "church", "accuser", "honest", "agreed")
REASONS = (*OPINIONS, *CITATIONS)
STRESS = "honestly"
"""As the last word of any statement, it brings out the speaker's tell."""


class StatementKind(Struct, frozen=True):
    form: Form
    words: tuple[str, ...] = ()
    about_others: bool = False
    calls_for_reply: bool = False


KINDS = {
    "am": StatementKind(Form("say am ROLE…", (1, 4)), ROLES),
    "saw": StatementKind(Form("say saw ROLE… SEAT", (1, 4), (1, 1)), SIGHTS, True),
    "trust": StatementKind(Form("say trust [REASON] SEAT", (0, 1), (1, 1)), REASONS, True),
    "suspect": StatementKind(
        Form("say suspect [REASON] SEAT", (0, 1), (1, 1)), REASONS, True, True
    ),
    "vote": StatementKind(Form("say vote [REASON] SEAT…", (0, 1), (1, 2)), REASONS, False, True),
    "because": StatementKind(Form("say because REASON SEAT", (1, 1), (1, 1)), REASONS, True),
    "voted": StatementKind(Form("say voted [SEAT…]", (0, 0), (0, 2))),
    "hold": StatementKind(Form("say hold [ITEM…]", (0, 2)), ITEMS),
    "clue": StatementKind(Form("say clue awake|asleep SEAT", (1, 1), (1, 1)), SLEEP, True),
    "plead": StatementKind(Form("say plead")),
    "ask": StatementKind(Form("say ask TOPIC SEAT", (1, 1), (1, 1)), TOPICS, True, True),
}


def kinds_in(step: str, clues: bool = False) -> list[str]:
    """The kinds worth offering in a talk step: nobody has a ballot or an item from the start."""
    too_soon = {"talk1": ("voted", "hold"), "talk2": ("hold",)}.get(step, ())
    absent = {*too_soon, "because", *(() if clues else ("clue",))}
    return [kind for kind in KINDS if kind not in absent]


def speaker_refusal(view: BoatView, seat: Seat) -> Refusal | None:
    if view.step not in TALK_STEPS:
        return Refusal("boat.why.no_talk")
    return None if seat in view.alive else Refusal("boat.why.dead", seat)


def subject_refusal(view: BoatView, speaker: Seat, kind: str, named: Seat) -> Refusal | None:
    """Why a statement of this kind may not name that seat."""
    if named not in SEATS:
        return Refusal("boat.why.no_such_seat", count=named)
    if named == speaker and KINDS[kind].about_others:
        return YOURSELF
    if named not in view.alive and kind in ("vote", "ask"):
        return Refusal("boat.why.dead", named)
    return None


def check_statement(view: BoatView, seat: Seat, move: Move) -> None:
    raise_if(speaker_refusal(view, seat))
    name, *words = unstressed(move).names
    kind = KINDS.get(name)
    if kind is None:
        raise IllegalMoveError(phrase("cause.statements", known=", ".join(KINDS)))
    if not kind.form.fits(len(words), len(move.numbers)):
        raise IllegalMoveError(phrase("cause.usage", usage=kind.form.usage))
    for word in words:
        if word not in kind.words:
            raise IllegalMoveError(
                phrase("cause.not_one_of", word=word, known=", ".join(kind.words))
            )
    for named in move.numbers:
        raise_if(subject_refusal(view, seat, name, named))
    if len(set(move.numbers)) < len(move.numbers):
        raise IllegalMoveError(phrase("cause.seat_once"))


def unstressed(move: Move) -> Move:
    return replace(move, names=move.names[:-1]) if move.names[1:][-1:] == (STRESS,) else move


def statement(edition: Edition, view: BoatView, seat: Seat, move: Move) -> Said:
    """With what the public record makes of it. It reads no secret of the view's."""
    kind, *words = unstressed(move).names
    said = Said(
        seat,
        view.step,
        kind,
        tuple(words),
        move.numbers,
        day=view.day,
        closing=view.again and seat == view.to_act,
        stressed=move != unstressed(move),
    )
    if kind == "vote" and said.closing:
        said = replace(said, restated=is_last_call(view, seat, said.seats))
    reason = words[0] if words and kind in REASONED else None
    if kind == "because":
        said = replace(said, restated=has_given(view, seat, said.names, said.seats))
    if reason in CITATIONS:
        grounds = piece(view, seat, reason, said.seats)
        said = replace(said, grounds=grounds, baseless=grounds is None)
    elif (kind, reason) == ("vote", "agreed") and (caller := caller_of(view, seat, said.seats)):
        said = replace(said, grounds=Grounds("agreed", said.seats[0], (caller,)))
    elif is_impossible(edition, view, said):
        said = replace(said, baseless=True)
    return replace(said, wordings=wordings_for(said, view.statements))


def replies_owed(statements: Sequence[Said], speech_start: int) -> dict[Seat, int]:
    """Seats questioned or accused during the present speech, which have not spoken since.

    Each comes with the place of the statement that calls for its reply. A question stands
    until it is answered.
    """
    owed: dict[Seat, int] = {}
    for index, said in enumerate(statements[speech_start:], speech_start):
        if KINDS[said.kind].calls_for_reply:
            questioned = [seat for seat, at in owed.items() if statements[at].kind == "ask"]
            owed.update({seat: index for seat in said.seats if seat not in questioned})
        owed.pop(said.seat, None)
    return owed


def invitations(state: BoatState) -> list[Invitation]:
    return [
        Invitation(seat, f"reply {index}", at_once=state.statements[index].kind == "ask")
        for seat, index in replies_owed(state.statements, state.speech_start).items()
        if seat in state.alive and seat != state.to_act
    ]
