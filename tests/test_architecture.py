"""What import-linter cannot see: circles of modules, and games named outside their folders."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

ROOT = Path(__file__).parents[1]
NAMES_A_GAME = re.compile(r"\b(seas|boat)\b|Seas|Boat|SEAS|BOAT|King of the Sea")


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions and under TYPE_CHECKING count."""
    graph = grimp.build_graph("game", "scenes", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "scenes.menu.setup" in imports["scenes.routes"]
    assert len(list(TopologicalSorter(imports).static_order())) == len(graph.modules)


def test_at_most_six_shared_files_name_a_game():
    sources = [path for top in ("game", "scenes") for path in (ROOT / top).rglob("*.py")]
    shared = [path for path in sources if path.relative_to(ROOT).parts[1] not in ("seas", "boat")]
    naming = [path for path in shared if NAMES_A_GAME.search(path.read_text("utf-8"))]
    assert ROOT / "scenes" / "games.py" in naming and len(naming) <= 6, naming
