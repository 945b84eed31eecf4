"""Measures the comment classifier on labelled comments.

Usage: python tools/gaps/measure.py [--errors] tests/gaps/comments/*.jsonl

Each line has a comment's `body`, the `line` that it was made on, and its `dimension`, which is null
for a comment that is no gap. A gap that is missed also counts as a wrong dimension.
"""

import argparse
import json
from pathlib import Path

from docreview.gaps.classifier.classify import classify


def outcomes(path):
    """Each comment, with the dimension that the classifier gives it."""
    for line in Path(path).read_text(encoding="utf-8").splitlines():
        comment = json.loads(line)
        topic = classify(comment["body"], comment["line"]).topic
        yield comment, topic and topic.dimension


def scores(path):
    """The shares that are right: on gap-or-not, and on the dimension of the labelled gaps."""
    pairs = [(comment["dimension"], given) for comment, given in outcomes(path)]
    gaps = [(wanted, given) for wanted, given in pairs if wanted]
    return (
        sum(bool(wanted) == bool(given) for wanted, given in pairs) / len(pairs),
        sum(wanted == given for wanted, given in gaps) / len(gaps),
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+")
    parser.add_argument("--errors", action="store_true", help="show each comment that is misread")
    args = parser.parse_args()
    for path in args.files:
        print("{}: gap-or-not {:.1%}, dimension {:.1%}".format(path, *scores(path)))
        for comment, given in outcomes(path) if args.errors else ():
            if given != comment["dimension"]:
                print(f"  {comment['dimension']} read as {given}: {comment['body']!r}")


if __name__ == "__main__":
    main()
