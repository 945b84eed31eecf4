"""Train the passive-voice model. docs/passive-voice.md lists the data and the commands."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import msgspec
import numpy
import spacy
from scipy.sparse import csr_matrix, hstack
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize
from treebank import Sentence, read_treebank
from variants import as_contractions, as_questions

from docreview.english.passive.candidates import Candidate, find_candidates
from docreview.english.passive.features import features, word_feature
from docreview.english.passive.model import Model
from docreview.english.passive.words import is_participle, last_part

TAGGED_WORDS = 2000
# How much more a label counts when people made it.
GOLD_WEIGHT = 3.0
INVERSE_PENALTY = 0.7
KEPT_WEIGHTS = 3000
KNOWN_PARTICIPLES = 3500
VECTOR_SCALE = 3.0

Vectors = dict[str, numpy.ndarray]


def usual_tags(sentences: list[Sentence]) -> dict[str, str]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for sentence in sentences:
        for word, tag in sentence.tags:
            if word.isalpha():
                counts[word][tag] += 1
    common = sorted(counts, key=lambda word: -counts[word].total())[:TAGGED_WORDS]
    return {word: counts[word].most_common(1)[0][0] for word in common}


def is_reliable(sentence: Sentence) -> bool:
    """spaCy often takes the perfect, as in "it's happened", for a passive."""
    return not any(sentence.text.startswith("'s", start) for start, _ in sentence.passives)


def labelled_candidates(sentences: list[Sentence]) -> Iterator[tuple[Candidate, bool]]:
    for sentence in sentences:
        for group in find_candidates(sentence.text):
            for candidate in group:
                yield candidate, any(is_same(candidate, *passive) for passive in sentence.passives)


def is_same(candidate: Candidate, start: int, end: int) -> bool:
    """A treebank may split a compound, and so end the participle early."""
    if candidate.order == "fronted":
        return start == candidate.start and end < start
    return start == candidate.start and 0 <= candidate.end - end < len(candidate.participle)


def participle_vectors(model: str) -> Vectors:
    """Unit vectors of the words that look like participles, the most frequent first."""
    vocab = spacy.load(model).vocab
    words = (vocab.strings[key] for key in vocab.vectors.key2row)
    participles = (word for word in words if word.isalpha() and word.islower() and is_participle(word))
    vectors = {word: vocab.get_vector(word) for word in islice(participles, KNOWN_PARTICIPLES)}
    return dict(zip(vectors, normalize(list(vectors.values())) * VECTOR_SCALE, strict=True))


def train(gold: list[Sentence], silver: list[Sentence], vectors: Vectors) -> Model:
    """Word vectors teach the model that "dismayed" behaves like "appalled". They don't ship: what they
    say about each participle is added to that participle's own weight."""
    tags = usual_tags(gold + silver)
    variants = [*as_questions(gold + silver[::4]), *as_contractions(gold + silver)]
    examples = [
        (candidate, label, weight)
        for sentences, weight in ((gold, GOLD_WEIGHT), (silver + variants, 1.0))
        for candidate, label in labelled_candidates(sentences)
    ]
    candidates, labels, importance = zip(*examples, strict=True)
    vectorizer = CountVectorizer(analyzer=lambda candidate: features(candidate, tags))
    counts = vectorizer.fit_transform(candidates)
    unknown = 0 * next(iter(vectors.values()))
    meanings = csr_matrix([vectors.get(last_part(one.participle), unknown) for one in candidates])

    def fit(columns: csr_matrix) -> list[numpy.ndarray]:
        learner = LogisticRegression(C=INVERSE_PENALTY, fit_intercept=False, solver="liblinear")
        learner.fit(hstack([columns, meanings]), labels, importance)
        return numpy.split(learner.coef_[0], [columns.shape[1]])

    # A small model loads fast, so keep the strongest features and fit those again.
    kept = abs(fit(counts)[0]).argsort()[-KEPT_WEIGHTS:]
    coefficients, direction = fit(counts[:, kept])
    weights = Counter(dict(zip(vectorizer.get_feature_names_out()[kept], coefficients, strict=True)))
    weights.update({word_feature(word): vector @ direction for word, vector in vectors.items()})
    return Model(tags, {name: round(100 * value) for name, value in weights.items() if abs(value) >= 0.1})


def count_errors(model: Model, sentences: list[Sentence]) -> int:
    return sum(any(model.passives(sentence.text)) != bool(sentence.passives) for sentence in sentences)


def cross_validate(gold: list[Sentence], silver: list[Sentence], vectors: Vectors) -> None:
    for genre in sorted({sentence.genre for sentence in gold}):
        model = train([sentence for sentence in gold if sentence.genre != genre], silver, vectors)
        held_out = [sentence for sentence in gold if sentence.genre == genre]
        print(f"{genre}: {count_errors(model, held_out)} errors in {len(held_out):,} sentences")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gold", type=Path, help="a CoNLL-U file that people labelled")
    parser.add_argument("silver", nargs="*", type=Path, help="CoNLL-U files from label.py")
    parser.add_argument("--vectors", default="en_core_web_lg", help="a spaCy model with word vectors")
    job = parser.add_mutually_exclusive_group(required=True)
    job.add_argument("--output", type=Path, help="where to write the model")
    job.add_argument("--cross-validate", action="store_true", help="hold out each genre of the gold file")
    arguments = parser.parse_args()
    gold = list(read_treebank(arguments.gold))
    silver = [
        sentence for path in arguments.silver for sentence in read_treebank(path) if is_reliable(sentence)
    ]
    vectors = participle_vectors(arguments.vectors)
    if arguments.cross_validate:
        cross_validate(gold, silver, vectors)
    else:
        encoded = msgspec.json.encode(train(gold, silver, vectors), order="sorted")
        arguments.output.write_bytes(msgspec.json.format(encoded, indent=1) + b"\n")


if __name__ == "__main__":
    main()
