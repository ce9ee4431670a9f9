"""The statistics by name, for programs. The app itself goes by profile: see `records`."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.files.records import PEOPLE, Record, Tally, records_of
from game.files.results import (
    FORMAT,
    Result,
    Standing,
    read_results,
    record_result,
    statistics_folder,
    usual_names,
)
from game.words.catalogue import FALLBACK_LANGUAGE

__all__ = [
    "FORMAT",
    "PEOPLE",
    "Record",
    "Result",
    "Standing",
    "Tally",
    "read_results",
    "record_result",
    "records",
    "statistics_folder",
]


def records(
    results: Iterable[Result], language: str = FALLBACK_LANGUAGE
) -> dict[str, dict[str, Record]]:
    """People's records by name and game, those who have played most first.

    A default name is given in `language`, and any other as it was most often written.
    """
    by_name = [
        replace(result, seats=tuple(replace(seat, profile="") for seat in result.seats))
        for result in results
    ]
    names = usual_names(by_name, language)
    return {name: dict(records_of(by_name, id)) for id, name in names.items()}
