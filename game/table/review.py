"""A finished game under review, for a screen or the command line."""

import secrets

from game.bots.worker import Thinker
from game.engine.errors import SaltdeckError
from game.engine.match import Match
from game.engine.seats import Seat
from game.files.games import GAMES
from game.files.saves.loading import SavedGame
from game.files.stock_names import id_for_name
from game.review.graph import Graph
from game.review.position import Game
from game.review.telling import Teller
from game.review.turning_points import Findings, TurningPoint
from game.review.work import Order, Report, pack, work_on
from game.table.challenge import entries_played, is_challenge
from game.table.replay import uncounted_copy
from game.table.table import Table
from game.words.catalogue import Catalogue
from game.words.names import SeatNames
from game.words.phrases import phrase

GRAPH_SHARE = 0.2


class Review:
    """Call `update` until it is no longer `working`."""

    def __init__(self, saved: SavedGame, thinker: Thinker, person: str = "") -> None:
        """It opens on the seat of that profile, if they played. Raises SaltdeckError."""
        match, spec = saved.match, GAMES[saved.match.rules.game]
        if spec.reviewer is None:
            raise SaltdeckError(phrase("review.no_reviewer"))
        if not match.winners:
            raise SaltdeckError(phrase("review.unfinished"))
        self.game_id = spec.id
        self.players = dict(enumerate(saved.players, 1))
        self.seats = [s for s, player in self.players.items() if player.is_person] or [
            *self.players
        ]
        """Those to choose from: the people, if there were any."""
        self.graph: Graph = ()
        adviser = spec.roster.no_character or spec.roster.characters[0]
        self.is_challenge = is_challenge(saved.file.occasion)
        entries = entries_played(saved)
        self._game = Game(match.rules, match.seed, entries, adviser, frozenset(saved.file.minded))
        self._saved, self._thinker, self._reviewer = saved, thinker, spec.reviewer
        self._packed = pack(spec.reviewer.judge, self._game)
        self._found: dict[Seat, Findings] = {}
        ids = {s: each.profile or id_for_name(each.name) for s, each in self.players.items()}
        self.choose(next((seat for seat in self.seats if ids[seat] == person), self.seats[0]))

    @property
    def findings(self) -> Findings | None:
        return self._found.get(self.seat)

    @property
    def working(self) -> bool:
        return self.findings is None and not self.failed

    def choose(self, seat: Seat) -> None:
        self.seat, self.done, self.failed = seat, 0.0, False
        self._order = Order(secrets.token_hex(8), self._packed, seat)
        self._asked = self._plotted = False

    def update(self) -> bool:
        """Whether there is news. It never waits, and the review may be dropped at any moment."""
        if not self.working:
            return False
        if not self._asked:
            self._thinker.ask(work_on, self._order)
        answer = self._thinker.poll()
        self._asked = answer is None
        if answer is None:
            return False
        self.failed = answer.failed
        if not answer.failed:
            self._take(answer.value)
        return True

    def teller(self, words: Catalogue, names: SeatNames | None = None) -> Teller:
        return Teller(self._reviewer, self._game, words, names or SeatNames(self.players))

    def try_from(self, point: TurningPoint, title: str) -> Table:
        """With new dice, since the player has seen the old ones."""
        entries = self._game.entries[: point.entry]
        match = Match(self._game.rules, secrets.randbits(63), entries)
        saved = self._saved
        table = uncounted_copy(match, saved.players, title, saved.file.cards, self._thinker)
        table.review_of = saved.file.path
        return table

    def _take(self, report: Report) -> None:
        self.graph = self.graph or report.graph or ()
        self._plotted = self._plotted or report.graph is not None
        self.done = (
            GRAPH_SHARE + (1 - GRAPH_SHARE) * report.done
            if self._plotted
            else GRAPH_SHARE * report.done
        )
        if report.findings:
            self._found[self.seat] = report.findings
