"""Checks that includes point one way, that rules stay pure, and that no game knows another.

usage: check_includes.py SOURCE_FOLDER
"""

import re
import sys
from pathlib import Path
from typing import Iterator, Optional

LAYERS = {"base": 0, "libraries": 1, "gfx": 1, "audio": 1, "ui": 2, "engine": 3, "games": 3, "arcade": 4, "session": 5,
          "screens": 5, "app": 5, "host": 6}
CORE_HEADERS = {"math.h", "stdarg.h", "stdbool.h", "stddef.h", "stdint.h", "stdlib.h", "string.h", "limits.h"}


def game_of(path: str) -> Optional[str]:
    parts = path.split("/")
    return parts[1] if parts[0] == "games" and len(parts) > 2 else None


def is_rules(path: str, text: str) -> bool:
    """A game's rules.c, its bot, and whatever shares their steps."""
    return game_of(path) is not None and (path.endswith(("/rules.c", "/bot.c", "/steps.h")) or '/steps.h"' in text)


def objection(path: str, text: str, header: str) -> Optional[str]:
    own, other = path.split("/")[0], header.split("/")[0]
    if other in LAYERS and own != other and LAYERS[other] > LAYERS[own] and own != "libraries":
        return f"{own}/ may not include {other}/"
    if game_of(header) not in (None, game_of(path)) and (game_of(header) != "words" or game_of(path) is not None):
        return "only a game itself may include its headers"
    pure = other == "base" or header in ("engine/rules.h", "engine/bot.h") or game_of(header) == game_of(path)
    if is_rules(path, text) and (not pure or header.endswith("/view.h")):
        return "rules may include only base/ and the game interface"
    return None


def faults(source: Path) -> Iterator[str]:
    for file in sorted(source.rglob("*.[ch]")):
        path, text = file.relative_to(source).as_posix(), file.read_text(encoding="utf-8")
        for header in re.findall(r'^#include "(.*)"', text, re.MULTILINE):
            if reason := objection(path, text, header):
                yield f"{file}: {header}: {reason}"
        for header in re.findall(r"^#include <(.*)>", text, re.MULTILINE):
            allowed = header in CORE_HEADERS or header.startswith("stb_")
            if not path.startswith("host/") and (not allowed or (header == "math.h" and is_rules(path, text))):
                yield f"{file}: <{header}>: the core makes no system call, and rules use no libm"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]))) or 0)
