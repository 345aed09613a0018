"""Writes a pack without its grids: all that a map and a briefing need, for the page to start with.

usage: level_heads.py PACK.ini OUTPUT.ini
"""

import re
import sys
from pathlib import Path


def main(pack: str, output: str) -> None:
    sections = re.split(r"(?m)^(?=\[)", Path(pack).read_text(encoding="utf-8"))
    Path(output).write_text("".join(text for text in sections if not text.startswith("[grid ")), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
