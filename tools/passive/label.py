"""Label plain text with a spaCy model, as more training data for train.py.

The text has one paragraph a line. The output is CoNLL-U, and holds only sentences with a candidate.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import spacy
import torch
from spacy.tokens import Doc, Token

from docreview.core.text import one_line, straighten
from docreview.english.passive.candidates import find_candidates
from docreview.markup.sentences import split_sentences

LONGEST_SENTENCE = 200


def varied_sentences(text: str, per_participle: int) -> Iterator[str]:
    """A parser's time is better spent on many participles than on many uses of the common ones."""
    sentences = sorted({one_line(text[start:end]) for start, end in split_sentences(text)})
    random.Random(0).shuffle(sentences)
    seen: Counter[tuple[str, bool]] = Counter()
    for sentence in sentences:
        uses = [(one.participle, not one.gap) for group in find_candidates(sentence) for one in group]
        if len(sentence) <= LONGEST_SENTENCE and any(seen[use] < per_participle for use in uses):
            seen.update(uses)
            yield sentence


def relation(token: Token) -> str:
    """spaCy's models take the 's of "he's lost a job" for "is". The object shows that it is "has"."""
    if token.dep_ != "auxpass":
        return token.dep_
    return "aux" if token.text == "'s" and any(t.dep_ == "dobj" for t in token.head.rights) else "aux:pass"


def as_conllu(doc: Doc) -> str:
    lines = [f"# text = {doc.text}"]
    for token in doc:
        head = 0 if token.head == token else token.head.i + 1
        columns = [token.i + 1, token.text, "_", "_", token.tag_, "_", head, relation(token), "_", "_"]
        lines.append("\t".join(map(str, columns)))
    return "\n".join(lines) + "\n\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", nargs="+", type=Path, help="each is labelled into NAME.conllu beside it")
    parser.add_argument("--model", default="en_core_web_trf")
    parser.add_argument("--per-participle", type=int, default=20)
    arguments = parser.parse_args()
    nlp = spacy.load(arguments.model, exclude=["ner", "lemmatizer", "attribute_ruler"])
    for path in arguments.texts:
        text = straighten(path.read_text(encoding="utf-8"))
        # Sentences of one length need no padding in a batch.
        sentences = sorted(varied_sentences(text, arguments.per_participle), key=len)
        print(f"{path}: {len(sentences):,} sentences", flush=True)
        # Half precision makes the transformer three times as fast on a recent CPU.
        with torch.autocast("cpu"), path.with_suffix(".conllu").open("w", encoding="utf-8") as output:
            output.writelines(map(as_conllu, nlp.pipe(sentences, batch_size=64)))


if __name__ == "__main__":
    main()
