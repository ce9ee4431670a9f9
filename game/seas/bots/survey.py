"""What games between bots were like: their length, turns, endings and fairness."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from game.bots.arena import play_out
from game.engine.events import Event
from game.engine.match import Match
from game.engine.seats import ALL_SEEING, Seat
from game.seas.bots.conduct import conduct
from game.seas.bots.lapses import Audit, audit
from game.seas.bots.roster import ROSTER
from game.seas.rules import events as ev
from game.seas.rules.seas_rules import SeasRules
from game.seas.rules.state import SeasState

ACTIONS = {
    **dict.fromkeys(("flip", "split", "take"), "shipyard"),
    **dict.fromkeys(("release", "refit"), "loot"),
    **{verb: verb for verb in ("launch", "sail", "auction")},
}


@dataclass(frozen=True)
class Played:
    winners: tuple[Seat, ...]
    turns_each: float
    reached_target: bool
    largest_hand: int
    """At the deal."""
    actions: Counter[str]
    """Every turn, by the kind of its action."""
    attacks: int
    chases: int
    warned_finish: bool
    """A merchant won by docking, and every rival had a turn after it was announced."""
    warship_launched: bool
    warship_sailed: bool
    """It made a move after its launch."""
    deal: bool
    """A ransom or a bribe was paid: coins for releasing, sparing or attacking a ship."""
    leader_won: float
    """The part of those richest at half time who won."""
    characters: Mapping[str, Counter[str]] = field(default_factory=dict)
    """The conduct of each that played."""
    audit: Audit | None = None


def play_and_survey(rules: SeasRules, bots: Sequence[str], seed: int) -> Played:
    match = Match.begin(rules, seed)
    cast, events = play_out(ROSTER, match, bots), match.seen(ALL_SEEING)
    played = survey(rules, events, [entry.move.verb for entry in match.entries])
    characters = {cast[seat].character: counts for seat, counts in conduct(rules, events).items()}
    return replace(played, characters=characters, audit=audit(rules, match.entries))


def survey(rules: SeasRules, events: Sequence[Event], verbs: Sequence[str]) -> Played:
    """Of a finished game, from all its events and the verbs of its moves."""
    state, announced, warned = rules.blank_state(), {}, False
    purses = []
    for event in events:
        rules.evolve(state, event)
        match event:
            case ev.TableLaid() | ev.TurnPassed():
                purses.append(state.cash.copy())
            case ev.ChaseBegan(ship=ship):
                announced[ship] = state.turns
            case ev.Retired(ship=ship):
                warned = ship in state.chased and state.turns - announced[ship] >= rules.players
    warships = [
        type(event)
        for event in events
        if isinstance(event, ev.Launched | ev.Sailed)
        and rules.ship_of[event.ship].kind == "warship"
    ]
    actions = Counter(ACTIONS[verb] for verb in verbs if verb in ACTIONS)
    actions["pass"] = sum(isinstance(e, ev.Passed) and e.on == "turn" for e in events)
    return Played(
        winners=state.winners,
        turns_each=actions.total() / rules.players,
        reached_target=state.ending in ("target", "docked"),
        largest_hand=max((e.size for e in events if isinstance(e, ev.HandAnnounced)), default=0),
        actions=actions,
        attacks=sum(isinstance(event, ev.Captured | ev.Sunk) for event in events),
        chases=sum(isinstance(event, ev.ChaseBegan) for event in events),
        warned_finish=warned and state.ending == "docked",
        warship_launched=ev.Launched in warships,
        warship_sailed=ev.Sailed in warships,
        deal=any(
            isinstance(e, ev.Promised) and e.promise.terms.favour != "auction" for e in events
        ),
        leader_won=_leader_won(state, purses[len(purses) // 2]),
    )


def _leader_won(end: SeasState, cash: dict[Seat, int]) -> float:
    leaders = [seat for seat in cash if cash[seat] == max(cash.values())]
    return sum(seat in end.winners for seat in leaders) / len(leaders)
