"""Results written straight to the data folder, for tests that need people with a past."""

import msgspec

from game.files.disk import write_whole
from game.files.records import records_of
from game.files.results import Result, Standing, read_results, usual_names
from game.paths import statistics_folder


def finish(person, winner="person", game="seas", rivals=("pirate",), level="easy", role=None):
    """`person` is a profile, or a name as the first release kept it."""
    name, id = (person, "") if isinstance(person, str) else (person.name, person.id)
    own = Standing(name, None, role, winner in ("person", "both"), id)
    bots = (Standing(c, level, None, winner in (c, "both"), character=c) for c in rivals)
    number = len(read_results()) + 1
    result = Result(1, game, (own, *bots), ended=number)
    write_whole(statistics_folder() / f"{number}.json", msgspec.json.encode(result))
    return str(number)


def records(results, language="en"):
    """Each person's records by game, under the name that they most often played by."""
    return {name: records_of(results, id) for id, name in usual_names(results, language).items()}
