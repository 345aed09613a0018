"""Writes the meanings of every game's keys, cells and words as strings for the page's editor.

usage: meanings.py REFERENCE_PAGE OUTPUT

They are read from the tables of docs/level-packs.md, which a test keeps true to the games' own.
"""

import re
import sys
from pathlib import Path
from typing import Iterator


def strings(page: str) -> Iterator[str]:
    owner, kind = "level", ""
    for line in page.partition("<!-- Made from the key tables")[2].splitlines():
        columns = [column.strip(" `") for column in line.removeprefix("| ").removesuffix(" |").split(" | ")]
        if heading := re.match(r"## \w+ of `(\w+)`", line):
            owner = heading[1]
        elif columns[-1] == "Meaning":
            kind = columns[0].lower()
            yield f"[strings legend.{owner}.{kind}]"
        elif line.startswith("| `"):
            meaning = re.sub(r"\. At most \d+ in a grid$", "", line.removesuffix(" |").rpartition("| ")[2])
            quoted = meaning.replace("\\", "\\\\").replace('"', '\\"')
            yield f'{columns[1] if kind == "cell" else columns[0]} = "{quoted}"'


def main(page: Path, output: Path) -> None:
    output.write_text("".join(f"{line}\n" for line in strings(page.read_text(encoding="utf-8"))), encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
