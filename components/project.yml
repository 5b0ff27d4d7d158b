title: Train and package an entailment pipeline
description: >
  Copy this folder, put train.jsonl and dev.jsonl in its assets folder, and run
  `python -m spacy project run all`. To change a variable, add `--vars.lang ja` or edit it here.

vars:
  lang: en
  # natlog_inference learns from pairs, and natlog_grammar from meanings, with any pairs among them.
  component: natlog_inference
  train: assets/train.jsonl
  dev: assets/dev.jsonl
  # More options for `spacy train`, such as "--paths.lexicon assets/lexicon.tsv".
  options: ""
  name: entailment
  version: 0.1.0

directories: [assets, corpus, training, packages]

workflows:
  all: [convert, train, evaluate, package]

commands:
  - name: convert
    help: Turn the JSON Lines into spaCy's format.
    script:
      - python -m spacy_natlog convert "${vars.train}" --lang ${vars.lang} -o corpus/train.spacy
      - python -m spacy_natlog convert "${vars.dev}" --lang ${vars.lang} -o corpus/dev.spacy
    no_skip: true
    outputs: [corpus/train.spacy, corpus/dev.spacy]

  - name: train
    help: Train the pipeline.
    script:
      - >-
        python -m spacy train ${vars.component}/${vars.lang}.cfg --output training
        --paths.train corpus/train.spacy --paths.dev corpus/dev.spacy ${vars.options}
    deps: [corpus/train.spacy, corpus/dev.spacy, "${vars.component}/${vars.lang}.cfg"]
    no_skip: true
    outputs: [training/model-last]

  - name: evaluate
    help: Write its scores to training/scores.json.
    script:
      - python -m spacy evaluate training/model-last corpus/dev.spacy --output training/scores.json
    deps: [training/model-last, corpus/dev.spacy]
    outputs: [training/scores.json]

  - name: package
    help: Build its wheel. This needs the package `build`.
    script:
      - >-
        python -m spacy package training/model-last packages --build wheel --force
        --name ${vars.name} --version ${vars.version}
    deps: [training/model-last]
    outputs_no_cache: ["packages/${vars.lang}_${vars.name}-${vars.version}"]
