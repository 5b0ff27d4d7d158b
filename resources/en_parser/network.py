"""The network of `config.cfg` in torch, with a way to copy its weights into the spaCy pipeline."""

from collections import Counter

import numpy as np
import torch
from spacy.tokens import Doc
from torch import nn
from torch.nn import functional as F

DROPOUT = 0.13
MUON_RATE, ADAM_RATE = 0.003, 0.003
NORM_RATE = 0.0008  # low, so that rare words keep what their vectors say


def nodes(model, name):
    return [node for node in model.walk(order="dfs_pre") if node.name == name]


def put(node, **weights):
    for name, weight in weights.items():
        node.set_param(name, weight.detach().numpy().reshape(node.get_param(name).shape).copy())


class Maxout(nn.Module):
    def __init__(self, node):
        super().__init__()
        width, self.pieces, inputs = node.get_param("W").shape
        self.linear, self.norm = nn.Linear(inputs, width * self.pieces), nn.LayerNorm(width, 1e-8)

    def forward(self, x):
        return self.norm(F.max_pool1d(self.linear(x), self.pieces))


class Network(nn.Module):
    def __init__(self, nlp, words):
        super().__init__()
        self.nlp, self.words = nlp, words
        self.tok2vec, parser = nlp.get_pipe("tok2vec").model, nlp.get_pipe("parser")
        self.tags = {tag: index for index, tag in enumerate(nlp.get_pipe("tagger").labels)}
        self.deps = {dep: index for index, dep in enumerate(parser.labels)}
        self.rows = self.hash(words)
        self.tables = nn.ParameterList(
            0.1 * torch.randn(node.get_param("E").shape)
            for node in nodes(self.tok2vec, "hashembed")
        )
        self.maxouts = nn.ModuleList(map(Maxout, nodes(self.tok2vec, "maxout")))
        self.lstms = nn.ModuleList(
            nn.LSTM(
                node.get_dim("nI"),
                node.get_dim("nO") // 2,
                node.get_dim("depth"),
                batch_first=True,
                bidirectional=True,
            )
            for node in nodes(self.tok2vec, "lstm")
        )
        width = self.tok2vec.get_dim("nO")
        self.slots, hidden, self.pieces, _ = parser.model.get_ref("lower").get_param("W").shape
        self.project = nn.Linear(width, hidden)
        self.lower = nn.Linear(hidden, self.slots * hidden * self.pieces, bias=False)
        self.pad = nn.Parameter(torch.zeros(self.slots, hidden * self.pieces))
        self.bias = nn.Parameter(torch.zeros(hidden * self.pieces))
        self.upper = nn.Linear(hidden, parser.moves.n_moves)
        self.tagger = nn.Linear(width, len(self.tags))
        self.labeller, self.arcs = nn.Linear(width, len(self.deps)), nn.Linear(width, 2 * 48)

        inner = nn.ModuleList([self.maxouts, self.lstms, self.project, self.lower, self.arcs])
        self.momenta = {p: torch.zeros_like(p) for p in inner.parameters() if p.ndim == 2}
        rest = [p for p in self.parameters() if p not in self.momenta and p is not self.tables[0]]
        groups = [{"params": rest}, {"params": [self.tables[0]]}]
        self.adam = torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0.01, fused=True)

    def hash(self, words):
        """For each table, the four rows of each word."""
        doc = Doc(self.nlp.vocab, [text for text, _ in words])
        for token, (_, norm) in zip(doc, words, strict=True):
            token.norm_ = norm
        keys = doc.to_array(nodes(self.tok2vec, "extract_features")[0].attrs["columns"])
        rows = []
        for column, node in zip(keys.T, nodes(self.tok2vec, "hashembed"), strict=True):
            hashes = node.ops.hash(np.ascontiguousarray(column), node.attrs["seed"])
            rows.append(torch.from_numpy((hashes % node.get_dim("nV")).astype("i8")))
        return rows

    def start_from(self, vocab, counts):
        """Fit the NORM table to the main components of word vectors, frequent words first."""
        weights = Counter()
        for (_, norm), count in zip(self.words, counts, strict=True):
            weights[norm] += count
        for key, rank in vocab.vectors.key2row.items():
            if rank < 80000 and vocab.strings[key].islower():
                weights[vocab.strings[key]] += 30000 / (rank + 100)
        norms = [norm for norm, _ in weights.most_common(60000) if vocab.has_vector(norm)]
        vectors = F.normalize(torch.from_numpy(np.stack([vocab.get_vector(n) for n in norms])))
        vectors -= vectors[:20000].mean(0)
        table = self.tables[0].data.zero_()
        target = vectors @ torch.linalg.svd(vectors[:20000], False).Vh[: table.shape[1]].T
        target *= 0.4 / target.std()
        weight = torch.tensor([[min(weights[norm], 30) / 3] for norm in norms], dtype=torch.float32)
        rows = self.hash([(norm, norm) for norm in norms])[0]

        def spread(values):
            return sum(torch.zeros_like(table).index_add_(0, row, values) for row in rows.T)

        scale = 4 * spread(weight.expand_as(target)) + 1
        for _ in range(100):  # ridge regression
            error = target - F.embedding_bag(rows, table, mode="sum")
            table += 1.8 * (spread(weight * error) - table) / scale

    def encode(self, words, unknown):
        rows = [table[torch.from_numpy(words.ravel())] for table in self.rows]
        unknown = torch.from_numpy(unknown.ravel())
        rows[0][unknown] = torch.randint(len(self.tables[0]), (int(unknown.sum()), 4))
        parts = [F.embedding_bag(r, t, mode="sum") for r, t in zip(rows, self.tables, strict=True)]
        mix, *windows = self.maxouts
        x = F.dropout(mix(torch.cat(parts, 1).view(*words.shape, -1)), DROPOUT)
        if margin := len(windows):
            x = F.pad(x, (0, 0, margin, margin))
            for layer in windows:
                x = x[:, 1:-1] + layer(torch.cat([x[:, :-2], x[:, 1:-1], x[:, 2:]], 2))
        for lstm in self.lstms:
            x = lstm(x)[0]
        return F.dropout(x, DROPOUT)

    def features(self, encoded):
        """What each token adds to a state from each slot, after what an empty slot adds."""
        tokens = self.lower(self.project(encoded)).view(-1, self.pad.shape[1])
        return torch.cat([self.pad, tokens])

    def moves(self, features, length, rows, tokens):
        places = np.where(tokens < 0, 0, 1 + rows[:, None] * length + tokens)
        indices = torch.from_numpy(places * self.slots + np.arange(self.slots))
        state = F.embedding_bag(indices, features, mode="sum") + self.bias
        return self.upper(F.max_pool1d(state, self.pieces))

    def guess(self, encoded):
        children, heads = self.arcs(encoded).chunk(2, 2)
        return self.tagger(encoded), self.labeller(encoded), children @ heads.mT / 2

    @torch.no_grad()
    def update(self, rate):
        """Muon, which orthogonalises the momentum, for the inner matrices. Adam for the rest."""
        nn.utils.clip_grad_norm_(self.momenta, 2.0)
        for weight, momentum in self.momenta.items():
            step = weight.grad.lerp(momentum.lerp_(weight.grad, 0.05), 0.95)
            tall = step.shape[0] > step.shape[1]
            x = (step.T if tall else step) / (step.norm() + 1e-7)
            for _ in range(4):
                gram = x @ x.T
                x = x.addmm(gram.addmm(gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
            weight *= 1 - 0.05 * rate * MUON_RATE
            weight -= rate * MUON_RATE * 0.2 * max(step.shape) ** 0.5 * (x.T if tall else x)
        for group, peak in zip(self.adam.param_groups, (ADAM_RATE, NORM_RATE), strict=True):
            group["lr"] = rate * peak
        self.adam.step()
        self.zero_grad()

    def export(self):
        for node, table in zip(nodes(self.tok2vec, "hashembed"), self.tables, strict=True):
            put(node, E=table)
        layers = nodes(self.tok2vec, "maxout"), nodes(self.tok2vec, "layernorm"), self.maxouts
        for maxout, norm, layer in zip(*layers, strict=True):
            put(maxout, W=layer.linear.weight, b=layer.linear.bias)
            put(norm, G=layer.norm.weight, b=layer.norm.bias)
        for node, lstm in zip(nodes(self.tok2vec, "lstm"), self.lstms, strict=True):
            # Thinc has each bias after its matrix, and the gates as forget, input, output, cell.
            parts = [part for wx, wh, bx, bh in lstm.all_weights for part in (wx, bx, wh, bh)]
            put(node, LSTM=torch.cat([part.view(4, -1)[[1, 0, 3, 2]].ravel() for part in parts]))
        tagger, parser = (self.nlp.get_pipe(name).model for name in ("tagger", "parser"))
        put(tagger.get_ref("softmax"), W=self.tagger.weight, b=self.tagger.bias)
        put(parser.get_ref("tok2vec").layers[-1], W=self.project.weight, b=self.project.bias)
        put(parser.get_ref("lower"), W=self.lower.weight, b=self.bias, pad=self.pad)
        put(parser.get_ref("upper"), W=self.upper.weight, b=self.upper.bias)
