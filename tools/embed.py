"""Writes files as a C table of `Asset` (see src/base/assets.h).

usage: embed.py OUTPUT.c TABLE_NAME PATH=FILE...
"""

import sys
from pathlib import Path

BYTES_PER_LINE = 64
# String literals compile many times faster than lists of numbers.
ESCAPES = [chr(byte) if 32 <= byte < 127 and chr(byte) not in '"\\?' else f"\\{byte:03o}" for byte in range(256)]


def literal(data: bytes) -> str:
    lines = (data[start:start + BYTES_PER_LINE] for start in range(0, max(len(data), 1), BYTES_PER_LINE))
    return "\n".join('"' + "".join(ESCAPES[byte] for byte in line) + '"' for line in lines)


def main(output: str, table: str, *pairs: str) -> None:
    rows = []
    for path, file in sorted(pair.split("=", 1) for pair in pairs):
        data = Path(file).read_bytes()
        rows.append(f'{{"{path}", {{(const unsigned char *)\n{literal(data)}, {len(data)}}}}},\n')
    Path(output).write_text(
        '/* Made by tools/embed.py. */\n#include "base/assets.h"\n'
        f"const Asset {table}[] = {{\n{''.join(rows)}}};\n"
        f"const int {table}_count = {len(rows)};\n"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
