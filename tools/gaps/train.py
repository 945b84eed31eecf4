"""Trains the comment model on comments.jsonl, and rewrites docreview/gaps/classifier/weights.tsv.

Usage: python tools/gaps/train.py

Needs scikit-learn, onnxruntime, tokenizers and huggingface_hub. Run it again after a change to
topics.toml, speech.toml or features.py.

The model is a logistic regression on a comment's features and on the sum of its words' vectors. Being
linear, the second part folds into one row of weights a word, so the product needs no vectors, and a
word that no training comment has still counts like the words near it.
"""

import json
from pathlib import Path

import numpy
import onnxruntime
from huggingface_hub import hf_hub_download
from scipy.sparse import csr_matrix, hstack
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from tokenizers import Tokenizer

from docreview.gaps.classifier.features import features
from docreview.gaps.classifier.model import BIAS, LABELS, MEANING, WEIGHTS
from docreview.gaps.classifier.remarks import parse_remark
from docreview.gaps.classifier.swaps import swap_in_prose

ENCODER = "Xenova/all-MiniLM-L6-v2"


def word_vectors():
    """Each whole word that the encoder knows, encoded alone, centred and scaled to length 1."""
    vocabulary = Tokenizer.from_file(hf_hub_download(ENCODER, "tokenizer.json")).get_vocab()
    session = onnxruntime.InferenceSession(hf_hub_download(ENCODER, "onnx/model.onnx"))
    words = sorted(word for word in vocabulary if word.isascii() and word.isalpha() and len(word) > 1)
    batches = []
    for start in range(0, len(words), 512):
        ids = numpy.array(
            [[vocabulary[t] for t in ("[CLS]", word, "[SEP]")] for word in words[start : start + 512]]
        )
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        batches.append(session.run(None, inputs)[0].mean(axis=1))
    vectors = numpy.vstack(batches)
    vectors -= vectors.mean(axis=0)
    return [MEANING + word for word in words], vectors / numpy.linalg.norm(vectors, axis=1, keepdims=True)


def read_comments():
    for line in Path(__file__).with_name("comments.jsonl").read_text(encoding="utf-8").splitlines():
        comment = json.loads(line)
        remark = parse_remark(comment["body"])
        swap = swap_in_prose(remark.prose, comment["line"])
        yield features(remark, comment["line"], swap), comment["label"]


def main():
    rows, labels = zip(*read_comments(), strict=True)
    words, vectors = word_vectors()
    meanings = DictVectorizer(sort=False).fit([dict.fromkeys(words, 1)]).transform(rows) @ vectors
    others = DictVectorizer()
    seen = others.fit_transform([{k: v for k, v in row.items() if not k.startswith(MEANING)} for row in rows])
    model = LogisticRegression(C=8, max_iter=1000).fit(hstack([seen, csr_matrix(meanings)]), labels)
    own, shared = numpy.split(model.coef_, [seen.shape[1]], axis=1)
    table = numpy.rint(100 * numpy.vstack([model.intercept_, own.T, vectors @ shared.T])).astype(int)
    lines = ["\t".join([LABELS, " ".join(model.classes_)])]
    for name, weights in zip([BIAS, *others.feature_names_, *words], table, strict=True):
        lines.append(f"{name}\t{' '.join(map(str, weights))}")
    Path(WEIGHTS).write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
