"""play scenario files and print a JSON report for each"""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.cli.reports import reports
from game.engine.errors import BadValueError, SaltdeckError
from game.files.scenarios import parse_scenario
from game.reading.problems import FileError
from game.reading.yaml_reader import Document, read_documents


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="- reads one JSON scenario a line")
    parser.add_argument("--trace", action="store_true", help="report after every move")
    parser.add_argument("--seat", type=int, metavar="N", help="report only what seat N knows")


def execute(arguments: argparse.Namespace) -> int:
    status = 0
    for file in arguments.files:
        for document in _from_standard_input() if file == "-" else _from_file(Path(file)):
            try:
                _run(document, arguments)
            except SaltdeckError as error:
                _print({"error": str(error)})
                status = 1
    return status


def _run(document: Document | FileError, arguments: argparse.Namespace) -> None:
    if isinstance(document, FileError):
        raise document
    with document.locating():
        try:
            for report in reports(parse_scenario(document.data), arguments.seat, arguments.trace):
                _print(report)
        except RecursionError as error:  # Only JSON on standard input has no limit of its own.
            raise BadValueError("nested too deeply") from error


def _print(report: dict[str, Any]) -> None:
    # Escapes would hide a Chinese file name, but a lone surrogate cannot be printed without them.
    line = json.dumps(report, ensure_ascii=False).encode(errors="backslashreplace").decode()
    print(line, flush=True)


def _from_file(path: Path) -> list[Document | FileError]:
    try:
        return list(read_documents(path)) or [FileError(path, None, "there is no scenario in it")]
    except FileError as error:
        return [error]


def _from_standard_input() -> Iterator[Document | FileError]:
    if sys.stdin is None:
        yield FileError("<stdin>", None, "cannot be read: it is closed")
        return
    for number, line in enumerate(sys.stdin.buffer, 1):
        if line.strip():
            try:
                data = json.loads(line, object_pairs_hook=_without_duplicates)
            except (ValueError, RecursionError) as error:
                yield FileError("<stdin>", number, f"not valid JSON: {error}")
            else:
                yield Document("<stdin>", data, {(): number})


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise ValueError(f"the key '{key}' is given twice")
        mapping[key] = value
    return mapping
