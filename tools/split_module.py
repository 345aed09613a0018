"""Splits the linked wasm module in two, so that the page can start on the first part while the second arrives.

usage: split_module.py LINKED.wasm LINKED.map FIRST.wasm SECOND.wasm

The second has the functions of the source files below, which no first minute of an action game needs. The list
decides only what is fetched when: src/host/web/module.js copes with a call to any of them at any time.
"""

import re
import subprocess
import sys
from pathlib import Path

LATE = """about_dialog answer_list base64 bindings_dialog board bot bot_driver confirm daily_dialog definition_card
    dialog dictionary entry export file_dialog free_play help_dialog letter_tiles open_file packs_dialog players_dialog
    puzzle race_bars recent_dialog records_dialog replay replay_dialog replay_inputs replay_screen results_header
    results_screen score_charts score_panel settings_dialog share_code showcase spelling stb_image stb_image_write
    text_prompt words_menu words_screen zlib""".split()
# Library code for huge angles and for CFF fonts, which the arcade has neither of.
UNUSED = "__rem_pio2_large|stbtt__(run_charstring|cff_|csctx_|dict_|buf_|get_subr)"
FEATURES = ["--enable-mutable-globals", "--enable-bulk-memory", "--enable-nontrapping-float-to-int",
            "--enable-sign-ext"]


def late_functions(link_map: str) -> list[str]:
    """With no names in the module, Binaryen calls each function by its place in the code section."""
    code = link_map[link_map.index(" CODE\n"):link_map.index(" DATA\n")]
    objects = re.findall(r"^(?:\s+\S+){3} {9}(\S+:\(.*\))$", code, re.MULTILINE)
    late = re.compile(rf"[(/]({'|'.join(LATE)})\.c\.obj|:\(({UNUSED})")
    return [str(index) for index, name in enumerate(objects) if late.search(name)]


def main(linked: str, link_map: str, first: str, second: str) -> None:
    functions = ",".join(late_functions(Path(link_map).read_text(encoding="utf-8")))
    subprocess.run(["wasm-split", linked, *FEATURES, f"--split-funcs={functions}", "--export-prefix=_",
                    "-o1", first, "-o2", second], check=True)
    for part in first, second:
        # The stack lies first in memory, so its lowest kilobyte is used only by an overflow.
        subprocess.run(["wasm-opt", "-Oz", "--low-memory-unused", *FEATURES, part, "-o", part], check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
