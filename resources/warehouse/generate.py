"""Writes the sample domain: remarks on warehouse robots, with logged events and labelled pairs."""

import json
import random
from itertools import product
from pathlib import Path

ROBOTS = list(product(("red", "blue"), "1234"))
WORDS = {
    "en": {
        "robot": "{colour} {number}",
        "red": "red",
        "blue": "blue",
        "dock": "dock",
        "gate": "gate",
        "cold_store": "cold store",
        "shelf": "shelf",
        "notes": ["low battery", "a wet floor", "smoke", "a loose wheel", "a blocked lane", "fog"],
        # Wordings of one event, and then those that say more than it.
        "hand": (
            ["{a} hands a box to {b}", "{a} gives a box to {b}", "{a} hands a box over to {b}"],
            ["{a} carefully hands a box to {b}", "{a} gives a heavy box to {b}"],
        ),
        "bump": (["{a} bumps into {b}", "{a} collides with {b}"], ["{a} bumps into {b} again"]),
        "go": (
            ["{a} goes to the {p}", "{a} drives to the {p}", "{a} drives over to the {p}"],
            ["{a} slowly drives to the {p}", "{a} goes to the {p} again"],
        ),
        "move": (["{a} moves", "{a} is moving"], ["{a} moves slowly"]),
        "reverse": (["{a} reverses", "{a} is reversing"], ["{a} reverses slowly"]),
        "charge": (["{a} charges", "{a} is charging"], ["{a} is charging again"]),
        "report": (["{a} reports {n}", "{a} warns of {n}"], []),
        "chatter": ["what a busy morning", "the shift ends soon", "all is quiet", "time for tea"],
    },
    "ja": {
        "robot": "{colour}の{number}号",
        "red": "赤",
        "blue": "青",
        "dock": "搬入口",
        "gate": "ゲート",
        "cold_store": "冷蔵庫",
        "shelf": "棚",
        "notes": ["電池切れ", "床の水漏れ", "煙", "車輪の故障", "通路の混雑", "異音"],
        "hand": (
            ["{a}が{b}に箱を渡した", "{b}に{a}が箱を渡した", "{a}が{b}に箱を手渡しました"],
            ["{a}が{b}にそっと箱を渡した", "{a}が{b}に重い箱を渡した"],
        ),
        "bump": (["{a}が{b}にぶつかった", "{a}が{b}に衝突した"], ["{a}が{b}に再びぶつかった"]),
        "go": (
            ["{a}が{p}へ行った", "{a}が{p}に向かった", "{p}へ{a}が行きました"],
            ["{a}が{p}へゆっくり行った", "{a}が{p}に再び向かった"],
        ),
        "move": (["{a}が動いた", "{a}が動きました"], ["{a}がゆっくり動いた"]),
        "reverse": (["{a}が後退した", "{a}が後退しました"], ["{a}がゆっくり後退した"]),
        "charge": (["{a}が充電した", "{a}が充電しました"], ["{a}が再び充電した"]),
        "report": (["{a}が{n}を報告した", "{a}が{n}を知らせた"], []),
        "chatter": ["今朝は忙しい", "もうすぐ交代だ", "静かな午後だ", "休憩にしよう"],
    },
}
# The log does not tell reversing from moving. Only the pairs do.
MEANINGS = {
    "hand": "hand({a},{b})",
    "bump": "bump({a},{b})",
    "go": "go({a},{p})",
    "move": "move({a})",
    "reverse": "move({a})",
    "charge": "charge({a})",
    "report": 'report({a},note="{n}")',
}
INCLUSIONS = [("go", "move"), ("reverse", "move")]
EXCLUSIONS = [("charge", "move"), ("charge", "go"), ("charge", "reverse")]


class Sampler:
    def __init__(self, lang):
        self.words, self.random = WORDS[lang], random.Random(0)

    def scene(self):
        a, b = self.random.sample(ROBOTS, 2)
        place = self.random.choice(["dock", "gate", "cold_store", "shelf"])
        return {"a": a, "b": b, "p": place, "n": self.random.choice(self.words["notes"])}

    def meaning(self, event, scene):
        return MEANINGS[event].format(**scene | {key: "".join(scene[key]) for key in "ab"})

    def say(self, event, scene, detailed=False):
        words = self.words
        names = {
            key: words["robot"].format(colour=words[scene[key][0]], number=scene[key][1])
            for key in "ab"
        }
        wording = self.random.choice(words[event][detailed] or words[event][0])
        return wording.format(**scene | names | {"p": words[scene["p"]]})

    def remark(self):
        """A sentence with the events logged around it, which may lack the one that it tells of."""
        events = list(MEANINGS)
        logged = [self.meaning(self.random.choice(events), self.scene()) for _ in range(2)]
        event, scene = self.random.choice(events), self.scene()
        if self.random.random() < 0.05:
            return {"text": self.random.choice(self.words["chatter"]), "meanings": logged}
        if self.random.random() < 0.95:
            logged[self.random.randrange(3) :] = [self.meaning(event, scene)]
        self.random.shuffle(logged)
        return {"text": self.say(event, scene, self.random.random() < 0.2), "meanings": logged}

    def pairs(self):
        scene, say = self.scene(), self.say
        for event in (event for event in MEANINGS if event != "report"):
            yield say(event, scene), say(event, scene), "entailment"
            yield say(event, scene, True), say(event, scene), "entailment"
            yield say(event, scene), say(event, scene, True), "neutral"
        for specific, general in INCLUSIONS:
            yield say(specific, scene), say(general, scene), "entailment"
            yield say(general, scene), say(specific, scene), "neutral"
        for one, other in EXCLUSIONS:
            yield say(one, scene), say(other, scene), "contradiction"
        yield say("go", scene), say("reverse", scene), "neutral"
        yield say("hand", scene), say("bump", scene), "neutral"
        yield say("move", scene), say("move", scene | {"a": scene["b"]}), "neutral"
        yield say("move", scene), say("charge", scene | {"a": scene["b"]}), "neutral"
        elsewhere = scene | {"p": "gate" if scene["p"] == "dock" else "dock"}
        yield say("go", scene), say("go", elsewhere), "contradiction"


if __name__ == "__main__":
    for lang in WORDS:
        sampler, folder = Sampler(lang), Path(__file__).parent / lang
        columns = ("premise", "hypothesis", "label")
        files = {
            "meanings": [sampler.remark() for _ in range(300)],
            "pairs": [
                dict(zip(columns, p, strict=True)) for _ in range(5) for p in sampler.pairs()
            ],
        }
        folder.mkdir(exist_ok=True)
        for name, rows in files.items():
            lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
            (folder / f"{name}.jsonl").write_text("".join(lines), "utf-8")
