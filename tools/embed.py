"""Writes files as a C table of `Asset` (see src/base/assets.h).

usage: embed.py OUTPUT.c TABLE_NAME PATH=FILE...

With no FILE, the path is listed for the host to fetch.
"""

import re
import sys
from pathlib import Path

BYTES_PER_LINE = 64
# String literals compile many times faster than lists of numbers.
ESCAPES = [chr(byte) if 32 <= byte < 127 and chr(byte) not in '"\\?' else f"\\{byte:03o}" for byte in range(256)]


def literal(data: bytes) -> str:
    lines = (data[start:start + BYTES_PER_LINE] for start in range(0, max(len(data), 1), BYTES_PER_LINE))
    return "\n".join('"' + "".join(map(ESCAPES.__getitem__, line)) + '"' for line in lines)


def contents(file: str) -> bytes:
    """An INI file's comment lines are emptied, not removed, so that errors keep their line numbers."""
    data = Path(file).read_bytes()
    return re.sub(rb"(?m)^;.*", b"", data) if file.endswith(".ini") else data


def row(path: str, file: str) -> str:
    if not file:
        return f'{{"{path}", {{0}}, ASSET_UNASKED}},\n'
    data = contents(file)
    return f'{{"{path}", {{(const unsigned char *)\n{literal(data)}, {len(data)}}}}},\n'


def main(output: str, table: str, *pairs: str) -> None:
    rows = [row(path, file) for path, file in sorted(pair.split("=", 1) for pair in pairs)]
    Path(output).write_text(
        '/* Made by tools/embed.py. */\n#include "base/assets.h"\n'
        f"Asset {table}[] = {{\n{''.join(rows)}}};\n"
        f"const int {table}_count = {len(rows)};\n"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
