"""Lays out the static site: the page, its manifest and worker, and a folder named by a hash, with all the rest.

usage: make_site.py SITE_FOLDER PAGE_FOLDER PATH=FILE...

The hashed folder can be cached for ever, and a page never mixes the files of two builds.
"""

import hashlib
import json
import shutil
import sys
from pathlib import Path
from string import Template

BUILD_ID_LENGTH = 12


def build_id(files: dict[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, data in sorted(files.items()):
        digest.update(f"{name} {len(data)}\n".encode() + data)
    return digest.hexdigest()[:BUILD_ID_LENGTH]


def top_files(page: Path, build: str, files: dict[str, bytes]) -> dict[str, str]:
    """Those whose addresses never change."""
    contents = {"BUILD": build, "FILES": ["manifest.webmanifest", *(f"{build}/{name}" for name in files)]}
    fillings = {"build": build, "module_size": len(files["pentacade.wasm"]), "contents": json.dumps(contents)}
    return {name: Template((page / name).read_text(encoding="utf-8")).safe_substitute(fillings)
            for name in ("index.html", "manifest.webmanifest", "service-worker.js")}


def remove_all_but(folder: Path, kept: set[str]) -> None:
    for entry in folder.iterdir():
        if entry.name in kept:
            continue
        if entry.is_dir():
            shutil.rmtree(entry)
        else:
            entry.unlink()


def main(site: Path, page: Path, pairs: list[str]) -> None:
    files = {name: Path(file).read_bytes() for name, file in (pair.split("=", 1) for pair in pairs)}
    build = build_id(files | {name: text.encode() for name, text in top_files(page, "", files).items()})
    for name, data in files.items():
        (site / build / name).parent.mkdir(parents=True, exist_ok=True)
        (site / build / name).write_bytes(data)
    top = top_files(page, build, files)
    for name, text in top.items():
        (site / name).write_text(text, encoding="utf-8")
    remove_all_but(site, {*top, build})


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
