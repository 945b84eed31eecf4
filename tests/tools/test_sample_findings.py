import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "tools" / "sample_findings.py"


def test_a_seed_repeats_its_sample_and_copies_count_once(folder):
    page = "\n\n".join(f"Job {number} is TBD." for number in range(30))
    folder.write({"v1/page.md": page, "v2/page.md": page})

    def sample(seed):
        options = ["--select", "placeholder", "--size", "5", "--seed", seed]
        return subprocess.check_output(
            [sys.executable, "-Xutf8", SCRIPT, *options, folder.root], encoding="utf-8"
        )

    first = sample("1")
    assert first.startswith("## placeholder: 5 of 30 distinct findings") and first.count("⟦TBD⟧") == 5
    assert first == sample("1") != sample("2")
