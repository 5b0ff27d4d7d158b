import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from spacy_natlog.cli import app

ROOT = Path(__file__).parent.parent


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize(
    "page",
    ["README.md", *(f"docs/{name}.md" for name in ("usage", "domains", "training", "lexicon"))],
)
def test_the_examples_run(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    code = "".join(blocks(page, "python"))
    assert "assert" in code
    exec(code, {})


def test_the_readme_shows_what_its_first_command_prints():
    arguments = shlex.split(blocks("README.md", "sh")[0].partition("spacy-natlog")[2])
    assert CliRunner().invoke(app, arguments).stdout == blocks("README.md", "text")[0]


@pytest.mark.parametrize(
    ("page", "folder"), [("docs/domains.md", "warehouse"), ("docs/training.md", "tools")]
)
def test_a_tutorial_shows_what_its_commands_print(page, folder, tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    printed = []
    for line in blocks(page, "sh")[0].splitlines():
        arguments = [str(tmp_path) if word == folder else word for word in shlex.split(line)]
        printed.append(CliRunner().invoke(app, arguments[1:]).stdout)
    assert list(filter(None, printed)) == blocks(page, "text")


def test_the_tree_in_the_architecture(judge):
    sentence = "Every dog did not chase a black cat."
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    assert judge("en", sentence, sentence).proof[0].before in page
