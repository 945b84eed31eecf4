"""Time `ratchet check` against `scan` of the same files: cold, whole process, wall time.

    python benchmarks/ratchet_against_scan.py REPOSITORY...

Each repository's files are copied. The baseline is committed on main, and a branch fixes a finding and
lowers it, so that `check` also reads the base's baseline. Both commands print JSON.
"""

import argparse
import shutil
import subprocess
import tempfile
from pathlib import Path

from against_vale import race

SCAN = ["docreview", "scan", "--format=json"]
CHECK = ["docreview", "ratchet", "check", "--format=json"]
GIT = ["git", "-c", "user.name=benchmark", "-c", "user.email=benchmark@example.com"]


def prepare(source: Path, folder: Path) -> None:
    def run(*command: str) -> None:
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)

    shutil.copytree(source, folder, symlinks=True, ignore=shutil.ignore_patterns(".git"))
    (folder / "fixed.md").write_text("Simply run it.\n")
    run("git", "init", "--initial-branch=main")
    run("docreview", "ratchet", "init")
    run("git", "add", "--all")
    run(*GIT, "commit", "-m", "Record the baseline")
    run("git", "switch", "--quiet", "--create", "work")
    (folder / "fixed.md").write_text("Run it.\n")
    run("docreview", "ratchet", "update")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repositories", nargs="+", type=Path)
    parser.add_argument("--rounds", type=int, default=7)
    args = parser.parse_args()
    for source in args.repositories:
        with tempfile.TemporaryDirectory() as scratch:
            prepare(source, folder := Path(scratch) / "copy")
            scan, check = race([SCAN, CHECK], [folder], args.rounds)
        print(f"{source.name}: scan {scan:.3f} s, check {check:.3f} s, ratio {check / scan:.2f}")


if __name__ == "__main__":
    main()
