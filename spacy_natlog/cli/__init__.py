"""The command line. `spacy natlog` imports this for every spaCy command, so it stays light."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated

import typer

from ..errors import NatlogError

app = typer.Typer(
    name="natlog",
    help="Textual entailment with proofs, in English and Japanese.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

Lang = Annotated[
    str | None, typer.Option(help="en or ja. By default, text with kana or kanji is Japanese.")
]
Model = Annotated[str | None, typer.Option(help="A saved pipeline's folder, or its package name.")]
SameScene = Annotated[
    bool, typer.Option("--same-scene", help="Take both texts to describe one scene.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
PairFile = Annotated[Path, typer.Argument(help="JSON Lines in UTF-8, or - for standard input.")]


@contextmanager
def _reporting() -> Iterator[None]:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        yield
    except BrokenPipeError:
        raise
    except (NatlogError, OSError) as error:
        print(f"Error: {error}", file=sys.stderr)
        raise typer.Exit(1) from None


@app.command()
def check(
    premise: str,
    hypothesis: str,
    lang: Lang = None,
    model: Model = None,
    same_scene: SameScene = False,
    as_json: AsJson = False,
) -> None:
    """Judge one hypothesis, and print the proof."""
    from .commands import check
    from .pipelines import Pipelines

    with _reporting():
        check(Pipelines(lang, model, same_scene), premise, hypothesis, as_json)


@app.command()
def predict(
    file: PairFile,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Write here.")] = None,
    lang: Lang = None,
    model: Model = None,
    same_scene: SameScene = False,
) -> None:
    """Write each row of a pair file again, with its verdict."""
    from .commands import predict
    from .pipelines import Pipelines

    with _reporting():
        predict(Pipelines(lang, model, same_scene), file, output)


@app.command()
def evaluate(
    file: PairFile,
    lang: Lang = None,
    model: Model = None,
    same_scene: SameScene = False,
    as_json: AsJson = False,
) -> None:
    """Score the verdicts against the labels of a pair file."""
    from .commands import evaluate
    from .pipelines import Pipelines

    with _reporting():
        evaluate(Pipelines(lang, model, same_scene), file, as_json)


def main() -> None:
    app(prog_name="spacy-natlog")
