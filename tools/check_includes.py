"""Checks that includes point one way and form no circle, that rules stay pure, and that no game knows another.

usage: check_includes.py SOURCE_FOLDER

A module is a header and the source file of the same name.
"""

import re
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Iterator, Optional

# A file may include from its own folder of src/, and from those of a lower number.
LAYERS = {"base": 0, "gfx": 1, "audio": 1, "libraries": 2, "ui": 2, "engine": 3, "games": 4, "arcade": 5, "session": 6,
          "screens": 7, "app": 8, "host": 9}
CORE_HEADERS = {"math.h", "stdarg.h", "stdbool.h", "stddef.h", "stdint.h", "stdlib.h", "string.h", "limits.h"}
# Outside a game's own folders, these alone may include its headers.
GUESTS = {"words": {"arcade/save/words_progress", "arcade/save/crossword_progress", "host/cli/solve"}}

Graph = dict[str, set[str]]


def module_of(path: str) -> str:
    return path.rsplit(".", 1)[0]


def game_of(module: str, games: set[str]) -> Optional[str]:
    """The game that owns a module: one with a folder of its name, in any layer."""
    owners = [game for game in games if game in module.split("/")[1:-1] or module in GUESTS.get(game, ())]
    return owners[0] if owners else None


def reached_from(starts: list[str], graph: Graph) -> set[str]:
    reached, waiting = set(), list(starts)
    while waiting:
        module = waiting.pop()
        if module not in reached:
            reached.add(module)
            waiting.extend(graph.get(module, ()))
    return reached


def layer_faults(graph: Graph, games: set[str]) -> Iterator[str]:
    for module, included in graph.items():
        own = module.split("/")[0]
        for other in sorted(included):
            layer = other.split("/")[0]
            if layer in LAYERS and layer != own and LAYERS[layer] >= LAYERS[own]:
                yield f"{module}: {other}.h: {own}/ may not include {layer}/"
            if game_of(other, games) not in (None, game_of(module, games)):
                yield f"{module}: {other}.h: only a game itself may include its headers"


def purity_faults(graph: Graph, system_headers: Graph, games: set[str]) -> Iterator[str]:
    """The rules are all that a game's rules.c and bot.c reach by includes."""
    for module in sorted(reached_from([f"games/{game}/{name}" for game in games for name in ("rules", "bot")], graph)):
        for other in sorted(graph.get(module, ())):
            if other.split("/")[0] not in ("base", "engine", "games"):
                yield f"{module}: {other}.h: rules reach this, so it may not draw, sound or read devices"
        if "math.h" in system_headers.get(module, ()) and not module.startswith("base/"):
            yield f"{module}: <math.h>: rules use no libm"


def system_faults(system_headers: Graph) -> Iterator[str]:
    for module, headers in system_headers.items():
        for header in sorted(headers - CORE_HEADERS):
            if not module.startswith("host/") and not header.startswith("stb_"):
                yield f"{module}: <{header}>: the core makes no system call"


def naming_faults(texts: dict[str, str], games: set[str]) -> Iterator[str]:
    """Shared code asks the registry, and holds no game's id or strings. Saved facts keep their released names."""
    for path, text in texts.items():
        if path.startswith(("engine/", "session/", "screens/", "app/", "arcade/run/", "arcade/replay/")):
            code = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)
            for game in sorted(games - {game_of(module_of(path), games)}):
                if re.search(rf'"{game}["./-]', code):
                    yield f"{path}: only {game} itself may name {game}"


def circle_faults(graph: Graph) -> Iterator[str]:
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        yield "these include each other in a circle: " + " -> ".join(reversed(error.args[1]))


def faults(source: Path) -> Iterator[str]:
    graph: Graph = {}
    system_headers: Graph = {}
    texts = {file.relative_to(source).as_posix(): file.read_text(encoding="utf-8")
             for file in sorted(source.rglob("*.[ch]"))}
    for path, text in texts.items():
        module = module_of(path)
        included = {module_of(header) for header in re.findall(r'^#include "(.*)"', text, re.MULTILINE)}
        graph.setdefault(module, set()).update(included - {module})
        system_headers.setdefault(module, set()).update(re.findall(r"^#include <(.*)>", text, re.MULTILINE))
    games = {folder.name for folder in (source / "games").iterdir() if folder.is_dir()}
    yield from layer_faults(graph, games)
    yield from purity_faults(graph, system_headers, games)
    yield from system_faults(system_headers)
    yield from naming_faults(texts, games)
    yield from circle_faults(graph)


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]))) or 0)
