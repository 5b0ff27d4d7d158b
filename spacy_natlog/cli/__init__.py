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
Trained = Annotated[str, typer.Option(help="A trained pipeline's folder, or its package name.")]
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


@app.command()
def train(
    lang: Annotated[str, typer.Option(help="en or ja.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder for the pipeline.")],
    meanings: Annotated[Path, typer.Option(help="Sentences with candidate meanings.")],
    pairs: Annotated[Path | None, typer.Option(help="Pairs with labels.")] = None,
    schema: Annotated[Path | None, typer.Option(help="Types, splits and senses, in YAML.")] = None,
    same_scene: SameScene = False,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same files.")] = 0,
) -> None:
    """Learn a domain's grammar and relations, and save them as a spaCy pipeline."""
    from .domains import train

    with _reporting():
        train(lang, output, meanings, pairs, schema, same_scene, seed)


@app.command()
def parse(
    text: str,
    model: Trained,
    lang: Lang = None,
    k_best: Annotated[
        int | None, typer.Option("--k-best", "-k", help="Show so many trees.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Print a sentence's meaning and tree."""
    from .domains import parse
    from .pipelines import saved

    with _reporting():
        parse(saved(model, lang), text, k_best, as_json)


@app.command()
def lexicon(
    model: Trained,
    terms: Annotated[
        list[str] | None, typer.Argument(help="Only the entries that name all of these.")
    ] = None,
    lang: Lang = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Export as TSV.")] = None,
    as_json: AsJson = False,
) -> None:
    """List, query or export the learned relations."""
    from .domains import lexicon
    from .pipelines import saved

    with _reporting():
        lexicon(saved(model, lang), terms or [], output, as_json)


def main() -> None:
    app(prog_name="spacy-natlog")
