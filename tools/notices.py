"""Writes the copyright notices that must travel with a build.

usage: notices.py desktop|windows|web OUTPUT

Other people's notices are read from the installed packages, so they are those of what was built in.
"""

import os
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DOCS = Path("/usr/share/doc")
WORDNET = Path(os.environ.get("WNSEARCHDIR", "/usr/share/wordnet"))
WINDOWS_LIBRARIES = ROOT / "build/windows-libraries"
RULE = "=" * 79


def read(file: Path, package: str) -> str:
    try:
        return file.read_text(encoding="utf-8")
    except OSError as problem:
        sys.exit(f"Can't read {file}: {problem.strerror}. The notices need Debian's {package}.")


def debian_notice(package: str) -> str:
    return read(DOCS / package / "copyright", package)


def debian_stanza(package: str, files: str) -> str:
    """The paragraph of a machine-readable copyright file that covers the given files."""
    for stanza in debian_notice(package).split("\n\n"):
        if stanza.startswith(f"Files: {files}\n"):
            return re.sub(r"(?m)^ (\.$)?", "", stanza.partition("\n")[2])
    sys.exit(f"The copyright file of {package} says nothing of {files}.")


def list_header(language: str) -> str:
    """A word list's licence and sources: its opening comment, less the line that says how it is made."""
    lines = (ROOT / "assets/words" / language / "list.txt").read_text(encoding="utf-8").splitlines()
    return "\n".join(line[2:] for line in lines[1:] if line.startswith("#"))


def wordnet_notice() -> str:
    """Each of WordNet's data files opens with the licence, in indented and numbered lines."""
    lines = re.findall(r"(?m)^  \d+ (.*?) *$", read(WORDNET / "data.noun", "wordnet-base"))
    if not lines:
        sys.exit(f"{WORDNET / 'data.noun'} has no licence at its head.")
    return "\n".join(lines)


def notices(edition: str) -> dict[str, str]:
    sections = {
        "Pentacade: all but what is listed below": (ROOT / "LICENSE").read_text(encoding="utf-8"),
        "The English word list, a filtered and graded selection from its sources": list_header("en"),
        "The Russian word list, a filtered and graded selection from its sources": list_header("ru"),
        "WordNet: English words and their definitions": wordnet_notice(),
        "SCOWL: the choice of English words": debian_notice("scowl"),
        "Manrope: the typeface, of which subsets are embedded": debian_stanza("fonts-manrope", "*"),
        "stb: fonts, pictures and number formatting": debian_notice("libstb-dev"),
    }
    if edition == "windows":
        sections["SDL2: the window, devices and sound"] = read(WINDOWS_LIBRARIES / "SDL2.copyright", "libsdl2 source")
        sections["SQLite: the saves"] = read(WINDOWS_LIBRARIES / "SQLite.copyright", "sqlite3 source")
        sections["MinGW-w64: the C runtime"] = debian_notice("mingw-w64-common")
    if edition == "web":
        sections["wasi-libc: the C library in the WebAssembly module"] = debian_notice("wasi-libc")
        sections["qrcode-generator: the QR codes of links"] = debian_notice("node-qrcode-generator")
    return sections


def main(arguments: list[str]) -> None:
    if len(arguments) != 2 or arguments[0] not in ("desktop", "windows", "web"):
        sys.exit("usage: notices.py desktop|windows|web OUTPUT")
    sections = (f"{RULE}\n{title}\n{RULE}\n\n{text.strip()}\n" for title, text in notices(arguments[0]).items())
    Path(arguments[1]).write_text("\n".join(sections), encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
