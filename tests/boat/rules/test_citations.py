import pytest

from game.boat.words.narrator import Narrator
from game.words.catalogue import load_catalogue
from tests.boat.bots.positions import tell
from tests.boat.scripted_game import ScriptedGame

NAMES = {1: "Ann", 2: "Bo", 3: "Cy", 4: "Di", 5: "Ed"}
RESCUE = ["1 vote 5", "3 vote 5"]


def last_said(first, ballots, second):
    """Of a game with open tallies and clues. Bo rescues whoever is chosen by count."""
    story = ScriptedGame(options={"open_tally": True, "clues": True}).to("talk1")
    tell(story.match, *first)
    story.at("vote1", *ballots).at("night2", *(["2 rescue"] if ballots else [])).to("talk2")
    tell(story.match, *second)
    said = story.state.statements[-1]
    return said, Narrator(load_catalogue("en"), story.match.rules, NAMES).speech(said)


@pytest.mark.parametrize(
    ("first", "ballots", "second", "reason", "sentence"),
    [
        (
            ["2 say am nanny"],
            [],
            ["4 say am nanny"],
            "clash 2",
            "Bo and Di both claim to be the Nanny.",
        ),
        (["2 say am nanny"], [], ["3 say am nanny"], "clash 2", "I'm the Nanny, so Bo can't be."),
        (
            ["2 say clue awake 5", "4 say clue asleep 5"],
            [],
            [],
            "clash 2",
            "Bo and Di disagree on whether Ed slept, so one of the two is lying.",
        ),
        (
            ["2 say am nanny"],
            [],
            ["2 say am thief"],
            "changed 2",
            "Bo was the Nanny before, and is the Thief now.",
        ),
        (
            ["2 say vote 3"],
            RESCUE,
            ["2 say voted 5"],
            "changed 2",
            "Bo told us to vote for me in the first vote, then voted for Ed.",
        ),
        (
            ["2 say vote 4"],
            RESCUE,
            [],
            "tally 2",
            "Bo called for Di, yet the first count shows no such vote.",
        ),
        (
            [],
            RESCUE,
            ["1 say voted 5", "2 say voted 5", "4 say voted 5"],
            "tally 2",
            "More of us claim a vote for Ed than the two counted, and Bo is one.",
        ),
        ([], RESCUE, [], "survived 5", "Ed took two votes and is still sitting here."),
        (["2 say trust 4"], [], [], "defended 2", "Bo spoke up for Di, and I'd like to know why."),
        (
            ["2 say vote 1"],
            [],
            [],
            "pushed 2",
            "Bo told us to vote for Ann, and now that seat is empty.",
        ),
        (
            ["4 say ask identity 2"],
            [],
            [],
            "dodged 2",
            "Di asked Bo a question, and got no answer.",
        ),
        (
            ["4 say saw missionary 2"],
            [],
            [],
            "inspected 2",
            "Di inspected Bo and found the Missionary.",
        ),
        (["4 say am pregnant"], [], [], "admitted 4", "Di has admitted to being the Wife."),
        (
            [f"{s} say am stranger" for s in (2, 4, 5)],
            [],
            [],
            "strangers 2",
            "There are two strangers besides the old man, yet Bo is one of three",
        ),
        (["4 say clue awake 2"], [], [], "restless 2", "Di saw Bo awake"),
        (["2 say am old_man"], [], [], "caught 2", "Bo claims to be the Old Man"),
        (["2 say suspect changed 4"], [], [], "caught 2", "What Bo said about Di never happened."),
        (
            [],
            RESCUE,
            ["2 say voted 4"],
            "caught 2",
            "What Bo tells us of the ballot is impossible.",
        ),
    ],
)
def test_a_citation_names_what_happened_and_is_baseless_without_it(
    first, ballots, second, reason, sentence
):
    citation = f"3 say suspect {reason}"
    said, line = last_said(first, ballots, [*second, citation])
    assert line.startswith(sentence) and not said.baseless
    said, _ = last_said([], [], [citation])
    assert said.baseless and said.grounds is None


@pytest.mark.parametrize(
    ("first", "reason"),
    [
        (["2 say am nanny", "2 say am nanny", "2 say am wife"], "changed 2"),
        (["2 say am stranger", "4 say am stranger"], "clash 2"),
        (["1 say am believer", "2 say am stranger", "4 say am stranger"], "strangers 2"),
        (["4 say ask identity 2", "2 say am thief"], "dodged 2"),
        (["2 say suspect hunch 4"], "caught 2"),
    ],
)
def test_what_can_all_be_true_is_no_evidence(first, reason):
    assert last_said(first, [], [f"3 say suspect {reason}"])[0].baseless


def test_the_same_statement_is_put_differently_each_time():
    story = ScriptedGame().to("talk1")
    tell(story.match, "2 say am nanny", "4 say am nanny", *["3 say suspect clash 2"] * 3)
    narrator = Narrator(load_catalogue("en"), story.match.rules, NAMES)
    lines = [narrator.speech(said).split(". ") for said in story.state.statements[2:]]
    assert len({sentence for line in lines for sentence in line}) == 6


@pytest.mark.parametrize(
    ("first", "second", "reason", "sentence"),
    [
        (["awake 4", "awake 5"], [], "caught", "Bo has told us more clues than anyone"),
        (["awake 4"], ["asleep 5", "asleep 3"], "caught", "Bo has told us more clues than anyone"),
        (["awake 4", "asleep 4"], [], "caught", "Bo claims to have seen Di both awake and asleep."),
        (["awake 4"], ["asleep 4"], "changed", "Bo claims to have seen Di both awake and asleep."),
        (["awake 4", "awake 4"], ["asleep 5", "awake 4"], "caught", None),
        (["awake 4"], ["asleep 5"], "changed", None),
    ],
)
def test_a_clue_reversed_or_one_too_many_can_be_cited(first, second, reason, sentence):
    first, second = ([f"2 say clue {clue}" for clue in clues] for clues in (first, second))
    said, line = last_said(first, [], [*second, f"3 say suspect {reason} 2"])
    assert said.baseless if sentence is None else line.startswith(sentence)
