from pathlib import Path

from setuptools import find_packages, setup

FACTORIES = "spacy_natlog.pipeline.factories"

setup(
    name="spacy-natlog",
    version="0.1.0",
    description="Textual entailment with proofs, for spaCy, in English and Japanese",
    long_description=Path(__file__).with_name("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    license="MIT",
    license_files=["LICENSE", "NOTICE.md", "resources/licenses/*.txt"],
    python_requires=">=3.10",
    packages=find_packages(include=["spacy_natlog", "spacy_natlog.*"]),
    package_data={"spacy_natlog": ["py.typed", "data/**/*", "lang/*/lists/*.txt"]},
    install_requires=[
        "spacy>=3.8,<3.9",
        "fugashi>=1.3",
        "unidic-lite>=1.0.8",
        "networkx>=3.0",
        "numpy",
        "scipy>=1.11",
        "pyyaml>=6",
        "pint>=0.24",
    ],
    extras_require={
        "dev": ["pytest", "hypothesis", "ruff", "mypy", "types-PyYAML", "scikit-learn", "build"]
    },
    entry_points={
        "console_scripts": ["spacy-natlog = spacy_natlog.cli:main"],
        "spacy_cli": ["natlog = spacy_natlog.cli.spacy_command:app"],
        "spacy_factories": [
            f"natlog_grammar = {FACTORIES}:make_grammar",
            f"natlog_aligner = {FACTORIES}:make_aligner",
            f"natlog_inference = {FACTORIES}:make_inference",
        ],
        "spacy_readers": [f"spacy_natlog.Corpus.v1 = {FACTORIES}:make_reader"],
        "spacy_scorers": [
            f"spacy_natlog.{name}_scorer.v1 = {FACTORIES}:make_{name}_scorer"
            for name in ("entailment", "alignment", "meaning")
        ],
        "spacy_tokenizers": [f"spacy_natlog.FugashiTokenizer.v1 = {FACTORIES}:make_tokenizer"],
    },
)
