"""Which way a statement is put, so that no sentence comes twice in a game.

It is settled when the statement is made and kept in the event, so it reads the same everywhere.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence

from game.boat.rules.events import Said
from game.boat.rules.evidence import CITATIONS

WORDINGS = 4
REASON_WORDINGS = 3
SHARED_FORMS = ("vote_self", "aim_self", "abstained", "empty", "leave")
"""Too rare for each voice to have its own words."""
REASONED = ("trust", "suspect", "vote", "because")


def form_of(said: Said) -> str:
    """The first vote drowns, the second feeds the rest, and on the island there is none."""
    ashore = said.step == "talk3"
    match said.kind:
        case "ask" | "clue":
            return f"{said.kind}_{said.names[0]}"
        case "vote" if said.seats == (said.seat,):
            return "aim_self" if ashore else "vote_self"
        case "vote" if said.grounds and said.grounds.form == "agreed":
            return "agree"
        case "vote" if said.restated:
            return "stand"
        case "vote":
            return "aim" if ashore else "sum_up" if said.closing else "vote"
        case "trust" if said.names == ("sleepless",):
            return "leave"
        case "voted" if not said.seats:
            return "abstained"
        case "hold" if not said.names:
            return "empty"
        case "plead" if not ashore:
            return "spare" if said.step == "talk1" else "starve"
    return said.kind


def reason_form_of(said: Said) -> str | None:
    """None if no sentence gives a reason."""
    if said.kind not in REASONED or not said.names or form_of(said) == "agree":
        return None
    if said.grounds:
        return said.grounds.form
    # The first release stored `inspected` with no grounds, true or not.
    return f"unfounded_{said.names[0]}" if said.names[0] in CITATIONS else said.names[0]


def wordings_for(said: Said, earlier: Sequence[Said]) -> tuple[int, int]:
    """For the statement and for its reason."""
    alike = [each for each in earlier if _line(each) == _line(said)]
    line = _least_used(WORDINGS, 0, said, alike, _subject)
    if reason_form_of(said) is None:
        return line, 0
    alike = [each for each in earlier if _reason(each) == _reason(said)]
    return line, _least_used(REASON_WORDINGS, 1, said, alike, _reason_subject)


def _least_used(
    count: int, part: int, said: Said, alike: list[Said], subject: Callable[[Said], Hashable]
) -> int:
    used = Counter(each.wordings[part] for each in alike)
    word_for_word = Counter(e.wordings[part] for e in alike if subject(e) == subject(said))
    return min(range(count), key=lambda wording: (word_for_word[wording], used[wording]))


def _line(said: Said) -> Hashable:
    form = form_of(said)
    return form, form in SHARED_FORMS or said.seat


def _subject(said: Said) -> Hashable:
    return said.seats, () if said.kind in REASONED else said.names


def _reason(said: Said) -> Hashable:
    form = reason_form_of(said)
    return form, form == "hunch" and said.seat


def _reason_subject(said: Said) -> Hashable:
    return (said.grounds.about, said.grounds.seats) if said.grounds else said.seats
