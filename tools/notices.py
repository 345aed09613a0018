"""Writes the copyright notices that must travel with a build.

usage: notices.py desktop|windows|web OUTPUT

Other people's notices are read from the installed packages, so they are those of what was built in.
"""

import os
import re
import sys
from fnmatch import fnmatch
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


def notice_of_parts(notice: str, *parts: str) -> str:
    """What a machine-readable copyright file says of the files that match the patterns, with the licences it names.

    The rest is about tools, tests and other systems' code, whose licences don't bear on a build.
    """
    paragraphs = notice.split("\n\n")
    kept = []
    for part in parts:
        covering = [each for each in paragraphs if any(fnmatch(file, part) for file in field(each, "Files"))]
        if not covering:
            sys.exit(f"The copyright file of {' '.join(field(notice, 'Upstream-Name'))} says nothing of {part}.")
        kept += [each for each in covering if each not in kept]
    named = {name for each in kept for name in re.findall(r"[^\s,]+", each.partition("\nLicense:")[2].split("\n")[0])}
    texts = [each for each in paragraphs if each.startswith("License:") and field(each, "License")[0] in named]
    return re.sub(r"(?m)^ \.$", "", "\n\n".join(kept + texts))


def field(paragraph: str, name: str) -> list[str]:
    """The words of a field, which goes on over the indented lines after it."""
    found = re.search(rf"(?m)^{name}:(.*(\n[ \t].*)*)", paragraph)
    return found[1].split() if found else []


def windows_notices() -> dict[str, str]:
    sdl, yuv2rgb, sqlite = (read(WINDOWS_LIBRARIES / f"{name}.copyright", "sources, by scripts/windows-libraries")
                            for name in ("SDL2", "yuv2rgb", "SQLite"))
    return {
        "SDL2: the window, devices and sound. Its HIDAPI is used under the BSD licence": notice_of_parts(
            sdl, "[*]", "include/SDL_opengl_glext.h", "src/hidapi/*", "src/libm/*", "src/main/windows/*",
            "src/render/*", "src/stdlib/*"),
        "yuv2rgb: a part of SDL2": yuv2rgb,
        "SQLite: the saves": notice_of_parts(sqlite, "[*]"),
        "MinGW-w64: the C runtime": notice_of_parts(
            debian_notice("mingw-w64-common"), "[*]", "mingw-w64-crt/crt/*", "mingw-w64-crt/gdtoa/*",
            "mingw-w64-crt/math/*", "mingw-w64-crt/stdio/*"),
    }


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
        sections |= windows_notices()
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
