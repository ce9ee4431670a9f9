"""A challenge: a scenario whose `challenge` key sets a goal, and whose moves are a solution."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.errors import BadValueError
from game.engine.presets import Translated
from game.engine.rules import AnyRules
from game.engine.seats import Seat
from game.files.games import find_game
from game.files.packs.patches import as_mapping, picture, translated
from game.files.players import Player
from game.files.scenarios import Scenario, parse_scenario, scenario_rules
from game.files.spelling import spelt
from game.files.stock_names import rival
from game.goals import Condition
from game.reading.card_format import Cards
from game.reading.converting import Speller, convert, known_keys
from game.reading.problems import KindOfValueError, suggestion
from game.words.catalogue import Catalogue
from game.words.phrases import phrase

MOST_STARS = 3

Kind: TypeAlias = Literal["game", "puzzle", "question"]
Conditions: TypeAlias = dict[str, Any]
"""Values by the name of the condition. All must hold at once."""


class Rival(Struct, frozen=True, forbid_unknown_fields=True):
    character: str
    level: Literal["easy", "normal", "hard"] = "normal"


class Challenge(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """Plain data, which a save keeps whole."""

    id: Annotated[str, Meta(pattern=r"^[A-Za-z][A-Za-z0-9_]{0,63}\Z")]
    name: Translated
    text: Translated = {}
    tip: Translated = {}
    """Given for nothing by Hint."""
    art: str = ""
    kind: Kind = "game"
    seat: Seat = 1
    rivals: tuple[Rival, ...]
    """In seat order, leaving out the player. A question has one in every seat."""
    opening: Annotated[int, Meta(ge=0)] = 0
    """How many of the moves are made before the player takes over."""
    goal: Conditions = {}
    stars: tuple[Conditions, ...] = ()
    """Each is worth a star beyond the goal's own."""
    question: dict[str, Any] = {}
    """The game's own to read."""
    scenario: Scenario
    pack: str = ""

    @property
    def game(self) -> str:
        return self.scenario.game

    @property
    def key(self) -> str:
        """What its stars are kept under."""
        return "/".join(filter(None, (self.game, self.pack, self.id)))

    @property
    def most_stars(self) -> int:
        return MOST_STARS if self.kind == "question" else 1 + len(self.stars)

    def players(self, person: Player, words: Catalogue) -> list[Player]:
        seated = [rival(words, self.game, each.character, each.level) for each in self.rivals]
        if self.kind != "question":
            seated.insert(self.seat - 1, person)
        return seated


_WRITTEN_KEYS = [key for key in Challenge.__struct_fields__ if key not in ("scenario", "pack")]


def parse_challenge(
    data: Any, folder: Path, game: str, pack: str = "", cards: Cards | None = None
) -> Challenge:
    """Plays no move: `checking` does. Pictures are sought in `folder`. Raises BadValueError."""
    scenario = parse_scenario(data)
    if not scenario.challenge:
        raise KindOfValueError("missing_key", phrase("cause.missing_key", key="challenge"))
    if scenario.game != game:
        raise BadValueError(phrase("cause.challenge.other_game", game=game), "game")
    rules = scenario_rules(scenario, cards)
    try:
        given = known_keys(scenario.challenge, _WRITTEN_KEYS)
        given = {key: value for key, value in given.items() if value is not None}
        given |= {
            key: translated(given[key], key) for key in ("name", "text", "tip") if key in given
        }
        if "art" in given:
            given["art"] = picture(given["art"], folder, "art")
        challenge = convert(given | {"scenario": {"game": scenario.game}}, Challenge)
        challenge = replace(challenge, scenario=replace(scenario, challenge={}), pack=pack)
        return with_checked_terms(challenge, rules)
    except BadValueError as error:
        raise error.under("challenge") from error


def with_checked_terms(challenge: Challenge, rules: AnyRules) -> Challenge:
    """With its rivals and conditions as the game spells and types them. Raises BadValueError."""
    _check_kind(challenge)
    if not 1 <= challenge.seat <= rules.players:
        cause = phrase("cause.seat_range", seat=challenge.seat, last=rules.players)
        raise BadValueError(cause, "seat")
    if challenge.opening > len(challenge.scenario.moves):
        raise BadValueError(phrase("cause.at_most", limit=len(challenge.scenario.moves)), "opening")
    return replace(
        challenge,
        id=challenge.id.lower(),
        rivals=_rivals(challenge, rules),
        goal=_conditions(challenge.goal, rules, "goal"),
        stars=tuple(
            _conditions(star, rules, "stars", index) for index, star in enumerate(challenge.stars)
        ),
    )


def _check_kind(challenge: Challenge) -> None:
    kind, goals = challenge.kind, find_game(challenge.game).goals
    if not {"game": True, "puzzle": goals.check_puzzle, "question": goals.check_question}[kind]:
        raise BadValueError(phrase("cause.challenge.no_kind", kind=kind), "kind")
    needed = "question" if kind == "question" else "goal"
    for key in "goal", "stars", "question":
        if getattr(challenge, key) and key != needed and (key, kind) != ("stars", "game"):
            raise BadValueError(phrase("cause.challenge.not_for_kind", kind=kind), key)
    if not getattr(challenge, needed):
        raise KindOfValueError("missing_key", phrase("cause.missing_key", key=needed))
    if len(challenge.stars) >= MOST_STARS:
        raise BadValueError(phrase("cause.challenge.many_stars"), "stars")
    if not all(challenge.stars):
        raise BadValueError(phrase("cause.challenge.empty_star"), "stars")


def _rivals(challenge: Challenge, rules: AnyRules) -> tuple[Rival, ...]:
    seats = rules.players - (challenge.kind != "question")
    if len(challenge.rivals) != seats:
        cause = phrase("cause.each_seat", seats=seats, given=len(challenge.rivals))
        raise BadValueError(cause, "rivals")
    known = find_game(rules.game).roster.characters
    rivals: list[Rival] = []
    for index, written in enumerate(challenge.rivals):
        character = Speller(known)(written.character)
        if character not in known:
            cause = phrase("cause.unknown_value", word=character, hint=suggestion(character, known))
            raise BadValueError(cause, "rivals", index, "character")
        if any(other.character == character for other in rivals):
            cause = phrase("cause.challenge.rival_twice", character=character)
            raise BadValueError(cause, "rivals", index, "character")
        rivals.append(replace(written, character=character))
    return tuple(rivals)


def _conditions(written: Conditions, rules: AnyRules, *path: str | int) -> Conditions:
    known: Mapping[str, Condition] = find_game(rules.game).goals.conditions
    conditions = {}
    for name, given in known_keys(as_mapping(written, *path), known, *path).items():
        try:
            conditions[name] = convert(spelt(rules.game, given), known[name].value)
            if conditions[name] is False:
                raise BadValueError(phrase("cause.challenge.only_true"))
            known[name].check(conditions[name], rules)
        except BadValueError as error:
            raise error.under(*path, name) from error
    return conditions
