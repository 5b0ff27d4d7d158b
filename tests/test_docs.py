import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from spacy_natlog.cli import app

ROOT = Path(__file__).parent.parent


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", ["README.md", "docs/usage.md"])
def test_the_examples_run(page):
    code = "".join(blocks(page, "python"))
    assert "assert" in code
    exec(code, {})


def test_the_readme_shows_what_its_first_command_prints():
    arguments = shlex.split(blocks("README.md", "sh")[0].partition("spacy-natlog")[2])
    assert CliRunner().invoke(app, arguments).stdout == blocks("README.md", "text")[0]


def test_the_tree_in_the_architecture(judge):
    sentence = "Every dog did not chase a black cat."
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    assert judge("en", sentence, sentence).proof[0].before in page
