"""Count the sentence-level errors of both passive rules together, and those of Vale's Google.Passive."""

import argparse
import json
import re
import subprocess
import tempfile
from pathlib import Path

from treebank import read_treebank

from docreview.markup.document import OPAQUE

BOTH_RULES = "passive-voice,passive-state"
# A label of None marks a state, which is neither plainly passive nor plainly active.
Labelled = tuple[str, bool | None]


def read_labelled(path: Path) -> list[Labelled]:
    if path.suffix != ".jsonl":
        return [(sentence.text, bool(sentence.passives)) for sentence in read_treebank(path)]
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [(re.sub("`[^`]+`", OPAQUE, row["text"]), row["passive"]) for row in rows]


def run_json(command: list[str], folder: Path) -> dict:
    """Both tools exit with 1 when they find something."""
    done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8")
    if done.returncode > 1:
        raise SystemExit(f"{command[0]} failed: {done.stdout}")
    return json.loads(done.stdout)


def docreview_lines(page: Path, rules: str, engine: str) -> set[int]:
    settings = "".join(f'[rules.{rule}]\nengine = "{engine}"\n' for rule in rules.split(","))
    page.with_name("docreview.toml").write_text(settings)
    report = run_json(["docreview", "scan", page.name, "--select", rules, "--format", "json"], page.parent)
    return {finding["line"] for finding in report["findings"]}


def vale_lines(page: Path, styles: Path) -> set[int]:
    settings = f"StylesPath = {styles.resolve()}\nMinAlertLevel = suggestion\n[*]\nGoogle.Passive = YES\n"
    page.with_name(".vale.ini").write_text(settings, encoding="utf-8")
    report = run_json(["vale", "--output=JSON", page.name], page.parent)
    return {alert["Line"] for alerts in report.values() for alert in alerts}


def summary(lines: set[int], sentences: list[Labelled]) -> str:
    flagged = [label for index, (_, label) in enumerate(sentences) if 2 * index + 1 in lines]
    right, wrong = flagged.count(True), flagged.count(False)
    missed = sum(label is True for _, label in sentences) - right
    f1 = 200 * right / (2 * right + wrong + missed)
    return (
        f"{wrong + missed} errors ({wrong} false, {missed} missed), F1 {f1:.1f}, {flagged.count(None)} states"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="CoNLL-U, or JSON Lines with the keys `text` and `passive`")
    parser.add_argument("styles", type=Path, help="a folder of Vale styles that holds Google")
    parser.add_argument("--engine", default="built-in", choices=["built-in", "spacy"])
    arguments = parser.parse_args()
    sentences = read_labelled(arguments.data)
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "sentences.txt")
        page.write_text("\n\n".join(text for text, _ in sentences), encoding="utf-8")
        print("Vale:", summary(vale_lines(page, arguments.styles), sentences))
        for rules in (BOTH_RULES, "passive-voice"):
            print(f"{rules}:", summary(docreview_lines(page, rules, arguments.engine), sentences))


if __name__ == "__main__":
    main()
