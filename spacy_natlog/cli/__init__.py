"""The command line. `spacy natlog` imports this for every spaCy command, so it stays light."""

import sys
import warnings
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
Threshold = Annotated[
    float | None, typer.Option(help="From 0 to 1. A proof that scores less gives neutral.")
]
Lexicon = Annotated[Path | None, typer.Option(help="Your own relations, as TSV.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
PairFile = Annotated[Path, typer.Argument(help="JSON Lines in UTF-8, or - for standard input.")]


@contextmanager
def _reporting() -> Iterator[None]:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda text, *_, **__: print(f"Warning: {text}", file=sys.stderr)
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
    threshold: Threshold = None,
    lexicon: Lexicon = None,
    as_json: AsJson = False,
) -> None:
    """Judge one hypothesis, and print the proof."""
    from .commands import check
    from .pipelines import Pipelines

    with _reporting():
        check(Pipelines(lang, model, same_scene, threshold, lexicon), premise, hypothesis, as_json)


@app.command()
def predict(
    file: PairFile,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Write here.")] = None,
    lang: Lang = None,
    model: Model = None,
    same_scene: SameScene = False,
    threshold: Threshold = None,
    lexicon: Lexicon = None,
) -> None:
    """Write each row of a pair file again, with its verdict."""
    from .commands import predict
    from .pipelines import Pipelines

    with _reporting():
        predict(Pipelines(lang, model, same_scene, threshold, lexicon), file, output)


@app.command()
def evaluate(
    file: PairFile,
    lang: Lang = None,
    model: Model = None,
    same_scene: SameScene = False,
    threshold: Threshold = None,
    lexicon: Lexicon = None,
    as_json: AsJson = False,
) -> None:
    """Score the verdicts against the labels of a pair file."""
    from .commands import evaluate
    from .pipelines import Pipelines

    with _reporting():
        evaluate(Pipelines(lang, model, same_scene, threshold, lexicon), file, as_json)


@app.command()
def train(
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder for the pipeline.")],
    lang: Annotated[str | None, typer.Option(help="en or ja.")] = None,
    model: Annotated[str | None, typer.Option(help="A pipeline to go on from.")] = None,
    pairs: Annotated[Path | None, typer.Option(help="Pairs with labels.")] = None,
    meanings: Annotated[Path | None, typer.Option(help="Sentences with meanings.")] = None,
    schema: Annotated[Path | None, typer.Option(help="Types, splits and senses, in YAML.")] = None,
    dev: Annotated[Path | None, typer.Option(help="Held-out pairs or meanings to score.")] = None,
    same_scene: SameScene = False,
    threshold: Threshold = None,
    lexicon: Lexicon = None,
    epochs: Annotated[int, typer.Option(min=1, help="Passes over the pairs.")] = 2,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same files.")] = 0,
) -> None:
    """Learn from labelled pairs, or a domain's meanings, and save a spaCy pipeline."""
    from .pipelines import Pipelines
    from .training import train

    with _reporting():
        nlp = Pipelines(lang, model, same_scene, threshold, lexicon).only()
        learns = bool(pairs or meanings or schema or not (lexicon or model))
        data = {"pairs": pairs, "meanings": meanings, "schema": schema}
        train(nlp, output, dev, learns, **data, epochs=epochs, seed=seed)


@app.command()
def convert(
    file: PairFile,
    output: Annotated[Path, typer.Option("--output", "-o", help="The .spacy file.")],
    lang: Annotated[str, typer.Option(help="en or ja.")],
) -> None:
    """Turn pairs or meanings into a file for `spacy train` and `spacy evaluate`."""
    from ..api import blank
    from .training import convert

    with _reporting():
        convert(blank(lang), file, output)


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
    from .inspection import parse
    from .pipelines import Pipelines

    with _reporting():
        parse(Pipelines(lang, model).only(), text, k_best, as_json)


@app.command()
def lexicon(
    terms: Annotated[
        list[str] | None, typer.Argument(help="One lists its entries, and two give their relation.")
    ] = None,
    model: Model = None,
    lang: Annotated[str | None, typer.Option(help="en or ja, in place of --model.")] = None,
    lexicon: Lexicon = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Export as TSV, or to a .graphml file.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List, query or export the relations between words."""
    from . import inspection
    from .output import refuse_overwriting
    from .pipelines import Pipelines

    with _reporting():
        refuse_overwriting(lexicon, output)
        nlp = Pipelines(lang, model, lexicon=lexicon).only()
        inspection.lexicon(nlp, terms or [], output, as_json)


def main() -> None:
    app(prog_name="spacy-natlog")
