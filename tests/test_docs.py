"""The manual's links lead somewhere and its examples run."""

import re
from pathlib import Path

import pytest

from game.cli.main import main

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))]


def example(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.search(f"```{language}\n(.*?)```", text, re.DOTALL)[1]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\(([^):#]+)[#)]", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_scenario_example_meets_its_expectation(tmp_path):
    (path := tmp_path / "example.yaml").write_text(example("commands.md", "yaml"))
    assert main(["run", str(path)]) == 0


def test_the_python_example_runs(capsys):
    exec(example("commands.md", "python"))
    assert capsys.readouterr().out.startswith("2 ['split ")
