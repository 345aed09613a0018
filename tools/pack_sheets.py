"""Packs each folder of SVG sprites into one SVG sheet, and writes the C tables that say where each sprite is.

usage: pack_sheets.py ART_FOLDER OUTPUT_FOLDER

A sprite's size in play is its viewBox. One that is drawn much larger or smaller than that can ask for another
resolution on the sheet with a `data-detail` factor on its root element.
"""

import math
import re
import sys
import xml.etree.ElementTree as ElementTree
from dataclasses import dataclass
from pathlib import Path

SVG = "http://www.w3.org/2000/svg"
SHEET_WIDTH = 1024
GAP = 4  # keeps filtering from bleeding a neighbour in, and sprites on whole texels at every scale
WHITE_BLOCK = 8  # the top left corner, which plain shapes sample
# Lights that games draw between their own sprites. Every sheet has them at one place, so they break no batch.
EVERYWHERE = ("cone", "glow", "ring", "chevron", "spark", "dot")


@dataclass
class Sprite:
    name: str
    root: ElementTree.Element
    width: float
    height: float
    detail: float
    x: int = 0
    y: int = 0

    def cell(self) -> tuple[int, int]:
        """The room that it takes on the sheet."""
        return (math.ceil(self.width * self.detail / GAP + 1) * GAP,
                math.ceil(self.height * self.detail / GAP + 1) * GAP)


def read_sprite(file: Path) -> Sprite:
    # Sprites reuse ids, so each file's get its name in front.
    text = re.sub(r'(\bid="|href="#|url\(#)', rf"\g<1>{file.stem}.", file.read_text(encoding="utf-8"))
    try:
        root = ElementTree.fromstring(text)
        _, _, width, height = map(float, root.attrib["viewBox"].split())
    except (ElementTree.ParseError, KeyError, ValueError) as problem:
        sys.exit(f"{file}: expected an SVG with a viewBox of four numbers ({problem})")
    return Sprite(file.stem, root, width, height, float(root.attrib.pop("data-detail", "1")))


def place(first: list[Sprite], sprites: list[Sprite]) -> int:
    """Fills shelves with `first` and then the rest, tallest first, and returns the sheet's height."""
    x, y, shelf = WHITE_BLOCK + GAP, GAP, 0
    for sprite in first + sorted(sprites, key=lambda sprite: -sprite.cell()[1]):
        width, height = sprite.cell()
        if x + width > SHEET_WIDTH:
            x, y, shelf = GAP, y + max(shelf, WHITE_BLOCK), 0
        sprite.x, sprite.y = x, y
        x, shelf = x + width, max(shelf, height)
    return y + shelf


def sheet_svg(sprites: list[Sprite], height: int) -> str:
    sheet = ElementTree.Element(f"{{{SVG}}}svg", width=str(SHEET_WIDTH), height=str(height),
                                viewBox=f"0 0 {SHEET_WIDTH} {height}")
    ElementTree.SubElement(sheet, f"{{{SVG}}}rect", width=str(WHITE_BLOCK), height=str(WHITE_BLOCK), fill="#fff")
    for sprite in sprites:
        sprite.root.attrib.update(x=str(sprite.x), y=str(sprite.y), width=f"{sprite.width * sprite.detail:g}",
                                  height=f"{sprite.height * sprite.detail:g}")
        sheet.append(sprite.root)
    return re.sub(r">\s+<", "><", ElementTree.tostring(sheet, encoding="unicode"))


def is_everywhere(sheet: str, sprite: Sprite) -> bool:
    return sheet == "common" and sprite.name in EVERYWHERE


def constant(sheet: str, sprite: Sprite) -> str:
    name = sprite.name if sheet == "common" else f"{sheet}_{sprite.name}"
    return "SPRITE_" + name.upper().replace("-", "_")


def table_row(sheet: str, index: int, sprite: Sprite) -> str:
    return (f'    {{"{sprite.name}", {sprite.width:f}f, {sprite.height:f}f, {sprite.detail:f}f, '
            f"{sprite.x}, {sprite.y}, {index}, {int(is_everywhere(sheet, sprite))}}},\n")


def write_if_changed(file: Path, text: str) -> None:
    """Leaves an unchanged file's date alone, so that redrawing one sprite doesn't rebuild everything."""
    if not file.exists() or file.read_text(encoding="utf-8") != text:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")


def main(art: Path, output: Path) -> None:
    ElementTree.register_namespace("", SVG)
    constants, sprite_rows, sheet_rows = "", "", ""
    folders = sorted({file.parent for file in art.glob("*/*.svg")})
    for index, folder in enumerate(folders):
        sprites = [read_sprite(file) for file in sorted(folder.glob("*.svg"), key=lambda file: file.stem)]
        own = [sprite for sprite in sprites if not is_everywhere(folder.name, sprite)]
        lights = [read_sprite(art / "common" / f"{name}.svg") for name in EVERYWHERE]
        height = place(lights, own)
        write_if_changed(output / "sheets" / f"{folder.name}.svg", sheet_svg(lights + own, height))
        sprites = lights + own if folder.name == "common" else own
        sheet_rows += f'    {{"{folder.name}", {SHEET_WIDTH}, {height}}},\n'
        constants += "".join(f"    {constant(folder.name, sprite)},\n" for sprite in sprites)
        sprite_rows += "".join(table_row(folder.name, index, sprite) for sprite in sprites)

    banner = "/* Made by tools/pack_sheets.py. */\n"
    write_if_changed(output / "sprite_ids.h",
                     f"{banner}#pragma once\nenum {{ SHEET_COUNT = {len(folders)} }};\n"
                     f"typedef enum {{\n    SPRITE_NONE,\n{constants}    SPRITE_COUNT\n}} Sprite;\n")
    write_if_changed(output / "sprite_table.c",
                     f'{banner}#include "gfx/sheet.h"\nconst Sheet sheets[SHEET_COUNT] = {{\n{sheet_rows}}};\n'
                     f'const SpritePlace sprite_places[SPRITE_COUNT] = {{\n    {{.name = ""}},\n{sprite_rows}}};\n')


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
