"""A table at which a challenge is being tried. Its save holds the challenge itself."""

import secrets
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.asking.prompts import Decision, Finished, Prompt, Waiting
from game.bots.worker import Thinker
from game.engine.errors import IllegalMoveError, SaltdeckError
from game.engine.match import AnyMatch, Entry
from game.engine.moves import CALL, Move
from game.engine.rules import Invitation
from game.engine.seats import Seat
from game.files.challenges.attempt import Attempt, deal
from game.files.challenges.challenge import Challenge, with_checked_terms
from game.files.challenges.stars import Stars
from game.files.disk import UNDECODABLE
from game.files.games import cards_of, find_game
from game.files.players import Player
from game.files.profiles import find_profile
from game.files.saves.library import unfinished_saves
from game.files.saves.loading import SavedGame
from game.files.saves.save_file import SaveFile
from game.files.saves.save_format import Occasion
from game.reading.card_format import Cards
from game.table.table import Table
from game.table.turns import FreeTurns, Seating
from game.words.catalogue import Catalogue

OCCASION = "challenge"
HINTED = "challenge.hinted"
"""The player's note that they took a hint, which is saved and outlasts undo."""


def challenge_table(
    challenge: Challenge,
    person: Player,
    words: Catalogue,
    thinker: Thinker,
    cards: Cards | None = None,
) -> Table:
    """Raises BadValueError."""
    players = challenge.players(person, words)
    return _begin(challenge, players, challenge_file(challenge, players, words), thinker, cards)


def challenge_file(challenge: Challenge, players: list[Player], words: Catalogue) -> SaveFile:
    title = words.printed(challenge.name)
    return SaveFile(players, title=title, counted=False, occasion=_occasion(challenge))


def another_try(table: Table) -> Table:
    """It needs no pack, since the save has the cards."""
    turns, last = table.turns, table.file
    assert isinstance(turns, ChallengeTurns)
    assert last is not None
    players = list(table.players.values())
    file = SaveFile(
        players, title=last.title, counted=False, cards=last.cards, occasion=last.occasion
    )
    outcome = turns.verdict.outcome
    if outcome == "open" or (outcome == "lost" and turns.challenge.kind == "puzzle"):
        file.path = last.path  # so that false starts and wrong guesses do not fill the library
    return _begin(turns.challenge, players, file, table.thinker, cards_of(table.rules))


def close_try(table: Table) -> None:
    """Ends a game that its verdict has cut short, so that Continue passes over it.

    Its stars are written again, in case they could not be when they were won.
    """
    assert isinstance(table.turns, ChallengeTurns)
    table.turns.award()
    if table.may_call_early:
        table.call_early()


def is_challenge(occasion: Occasion | None) -> bool:
    return occasion is not None and occasion.kind == OCCASION


def entries_played(saved: SavedGame) -> list[Entry]:
    """Without the call of `close_try`, which nobody made and which gives the game to nobody."""
    entries = saved.match.entries
    closed = entries[-1].move == CALL and is_challenge(saved.file.occasion)
    return entries[:-1] if closed else entries


def tries_in_progress(profile_id: str) -> dict[str, Path]:
    """One person's latest unfinished save of each challenge, by the challenge's key."""
    found: dict[str, Path] = {}
    for save in unfinished_saves():
        is_own = save.header and any(p.profile == profile_id for p in save.header.players)
        if is_own and save.occasion and is_challenge(save.occasion):
            found.setdefault(save.occasion.id, save.path)
    return found


def saved_turns(
    match: AnyMatch, players: tuple[Player, ...], file: SaveFile, thinker: Thinker
) -> "ChallengeTurns | None":
    """None for an ordinary game, and for a challenge that this version cannot make sense of."""
    if file.occasion is None or not is_challenge(file.occasion):
        return None
    with suppress(SaltdeckError, *UNDECODABLE):
        written = str(file.occasion.details.get("challenge"))
        challenge = msgspec.json.decode(written, type=Challenge)
        if challenge.game == match.rules.game and challenge.kind != "question":
            challenge = with_checked_terms(challenge, match.rules)
            deal(challenge, 0, cards_of(match.rules))
            return ChallengeTurns(challenge, match, players[challenge.seat - 1], file, thinker)
    return None


def _occasion(challenge: Challenge) -> Occasion:
    needed = challenge.opening if challenge.kind == "game" else None
    scenario = replace(challenge.scenario, moves=challenge.scenario.moves[:needed], expect={})
    kept = msgspec.json.encode(replace(challenge, art="", scenario=scenario)).decode()
    return Occasion(OCCASION, challenge.key, {"challenge": kept})


def _begin(
    challenge: Challenge,
    players: list[Player],
    file: SaveFile,
    thinker: Thinker,
    cards: Cards | None,
) -> Table:
    match = deal(challenge, secrets.randbits(63), cards)
    turns = ChallengeTurns(challenge, match, players[challenge.seat - 1], file, thinker)
    shows_deal = challenge.kind == "game" and not challenge.opening
    table = Table(match, players, thinker, file, fresh=shows_deal, turns=turns)
    table.save()
    return table


class ChallengeTurns(FreeTurns):
    """Play stops once the goal is met or lost. In a puzzle the rivals follow its solution."""

    def __init__(
        self,
        challenge: Challenge,
        match: AnyMatch,
        person: Player,
        file: SaveFile,
        thinker: Thinker,
    ) -> None:
        super().__init__(match, find_game(challenge.game).roster, thinker)
        self.challenge = challenge
        self.attempt = Attempt(challenge, match)
        self.verdict = self.attempt.verdict()
        self.stars = Stars(person.profile) if find_profile(person.profile) else None
        """None for someone who has no profile here, as in a friend's save."""
        self.award_error: OSError | None = None
        self._file = file

    @property
    def is_hinted(self) -> bool:
        return HINTED in self._file.notes.get(self.challenge.seat, {})

    @property
    def talks(self) -> bool:
        """Whatever the settings say: some goals are met by bargaining, and no puzzle is."""
        return self.challenge.kind == "game"

    @property
    def winners(self) -> tuple[Seat, ...]:
        """Of the game itself, if it was played to its end."""
        return () if self._match.entries[-1].move == CALL else self._match.winners

    @property
    def earned(self) -> tuple[bool, ...]:
        """A try with a hint earns only the goal's own star."""
        first, *further = self.verdict.earned
        return first, *(star and not self.is_hinted for star in further)

    def awaited(self, seating: Seating) -> Prompt:
        if self.verdict.outcome != "open":
            return Finished(self._match.winners)
        if self.challenge.kind == "game":
            return super().awaited(seating)
        asked = self.next_move(seating) is None
        return Decision(self.challenge.seat, self._match.legal) if asked else Waiting()

    def invitation(self, seating: Seating) -> Invitation | None:
        is_open = self.verdict.outcome == "open"
        return super().invitation(seating) if is_open and self.talks else None

    def next_move(self, seating: Seating) -> tuple[Seat, Move] | None:
        if self.verdict.outcome != "open":
            return None
        if self.challenge.kind == "game":
            return super().next_move(seating)
        seat = self.challenge.seat
        own = self._unasked(seating, seat) if self._match.to_act == seat else None
        return (seat, own) if own else self.attempt.reply()

    def hear(self, seat: Seat, move: Move | None) -> None:
        """A puzzle has no gifts or talk, which its proof leaves out."""
        is_barred = move and not self.talks and move.verb in self._match.rules.asides
        if move and (self.verdict.outcome != "open" or is_barred):
            raise IllegalMoveError("the challenge does not allow that now")
        super().hear(seat, move)

    def restart(self, *, undone: bool = False) -> None:
        """Stars are written before the move is saved, so that a crash cannot lose them."""
        super().restart(undone=undone)
        before, self.verdict = self.verdict, self.attempt.verdict()
        if before.outcome == "open" and self.verdict.outcome == "met":
            self.award()

    def award(self) -> None:
        try:
            if self.stars and any(self.earned):
                self.stars.award(self.challenge, self.earned)
            self.award_error = None
        except OSError as error:
            self.award_error = error
