"""Parse the lines of standard input with the teacher. Usage: teach.py OUTPUT.spacy [MODEL]"""

import sys

import spacy
import torch
from spacy.tokens import DocBin
from torch.ao.quantization import per_channel_dynamic_qconfig, quantize_dynamic


class Int8(torch.nn.Module):
    """A linear layer in 8 bits. Its weights take over some of the scale of large input channels."""

    def __init__(self, linear, peaks):
        super().__init__()
        self.scale = linear.weight.data.abs().amax(0) ** 0.4 / peaks.clamp(min=0.3) ** 0.6
        linear.weight.data /= self.scale
        self.linear = quantize_dynamic(
            torch.nn.Sequential(linear), {torch.nn.Linear: per_channel_dynamic_qconfig}
        )

    def forward(self, x):
        return self.linear(x * self.scale)


def quantise(teacher, sample):
    """1.4 times as fast, and 1% of the arcs change. With `ffn.output` too, 4% would."""
    model = teacher.get_pipe("transformer").model
    encoder = next(shim._model for node in model.walk() for shim in node.shims)
    peaks = {}

    def record(layer, inputs):
        peaks[layer] = inputs[0].abs().flatten(0, -2).amax(0)

    layers = {
        name: layer
        for name, layer in encoder.named_modules()
        if name.endswith(("mha.input", "mha.output", "ffn.intermediate"))
    }
    hooks = [layer.register_forward_pre_hook(record) for layer in layers.values()]
    list(teacher.pipe(sample, batch_size=len(sample)))
    for hook, (name, layer) in zip(hooks, layers.items(), strict=True):
        hook.remove()
        encoder.set_submodule(name, Int8(layer, peaks[layer]))


if __name__ == "__main__":
    model = sys.argv[2] if len(sys.argv) > 2 else "en_core_web_trf"
    teacher = spacy.load(model, exclude=["ner"])
    lines = [line.strip() for line in sys.stdin if line.strip()]
    docs = [teacher.make_doc(line) for line in lines]
    for doc in docs:
        if not set(doc.text) & set(".?!"):  # the library does not split such a text either
            for token in doc[1:]:
                token.is_sent_start = False
    if "transformer" in teacher.pipe_names:
        quantise(teacher, lines[:32])
        pieces = teacher.get_pipe("transformer").model.get_ref("piece_encoder")
        docs.sort(key=lambda doc: len(pieces.predict([doc])[0].dataXd))  # for less padding
    parses = DocBin()
    for doc in teacher.pipe(docs, batch_size=32):
        parses.add(doc)
        doc.tensor = doc.tensor[:0].copy()
        doc.user_data.clear()
    parses.to_disk(sys.argv[1])
