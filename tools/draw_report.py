"""Draw docs/run.svg, the README's picture, from what `docreview demo` really prints."""

import io
import os
import subprocess
import tempfile
from pathlib import Path

from rich.console import Console
from rich.text import Text

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "run.svg"
FRAME = """<svg viewBox="0 0 {width} {height}" xmlns="http://www.w3.org/2000/svg">
<style>
.{unique_id}-matrix {{ font: {char_height}px/{line_height}px Menlo, Consolas, monospace; }}
.{unique_id}-title {{ font: bold 18px sans-serif; }}
{styles}
</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})">{backgrounds}
<g class="{unique_id}-matrix">{matrix}</g></g>
</svg>
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        environment = {**os.environ, "FORCE_COLOR": "1", "TMPDIR": scratch}
        demo = subprocess.run(["docreview", "demo"], env=environment, capture_output=True, encoding="utf-8")
    first_run = demo.stdout.split("━━")[1].split("\n", 2)[2].rpartition("\n\n")[0]
    console = Console(record=True, width=120, file=io.StringIO(), force_terminal=True)
    console.print(Text.from_ansi(first_run))
    PICTURE.write_text(console.export_svg(title="", code_format=FRAME, unique_id="run"), encoding="utf-8")


if __name__ == "__main__":
    main()
