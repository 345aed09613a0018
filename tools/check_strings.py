"""Fails the build if a string is missing from any language, names a key, or has other slots than its original.

usage: check_strings.py PROJECT_FOLDER STAMP_FILE
"""

import re
import sys
from pathlib import Path
from typing import Iterable

# Layouts and bindings change what a key is called, so a string has a slot for it: see src/ui/key_names.h.
KEY_NAME = re.compile(r"\b(Enter|Esc|Space|Backspace|Tab|Shift|Ctrl|Alt|Пробел)\b|[←↑↓]"
                      r"|\b([Pp]ress|with|or|[Нн]ажмите) ([A-Z]|Start)\b")


def plural_forms(project: Path) -> dict[str, list[str]]:
    """By language code. A row of the table names its rule, and a rule is named after its forms."""
    table = (project / "src/ui/language.c").read_text(encoding="utf-8")
    rows = re.findall(r'\.code = "([\w-]+)".*?\.plural = plural_(\w+)', table, re.DOTALL)
    return {code: rule.split("_") for code, rule in rows}


def read_ini(files: Iterable[Path]) -> dict[str, str]:
    """Each value by "LABEL.KEY", where LABEL is its section's. A grid's prompts are say-1, say-2 and so on."""
    values, label = {}, ""
    for line in (line for file in files for line in file.read_text(encoding="utf-8").splitlines()):
        if header := re.match(r"\[\w+ ?([^]]*)]", line):
            label = header[1]
        elif entry := re.match(r"([\w.-]+) *=(.*)", line):
            values[f"{label}.{entry[1]}"] = entry[2].split(" ; ")[0]
        elif saying := re.match(r'[^;].* say "(.*)"', line):
            number = 1 + sum(name.startswith(f"{label}.say-") for name in values)
            values[f"{label}.say-{number}"] = saying[1]
    return values


def stem(name: str) -> str:
    return re.sub(r"\.(one|few|many|other)$", "", name)


def slots_by_stem(strings: dict[str, str]) -> dict[str, set[str]]:
    slots: dict[str, set[str]] = {}
    for name, text in strings.items():
        slots.setdefault(stem(name), set()).update(re.findall(r"{\w+}", text))
    return slots


def level_strings(project: Path) -> dict[str, str]:
    """In English these stand in the packs themselves."""
    return {f"{pack.name.split('.')[0]}.level.{name}": text for pack in (project / "assets/levels").glob("*.ini")
            for name, text in read_ini([pack]).items()
            if name.endswith((".name", ".headline", ".news")) or ".say-" in name}


def faults(project: Path) -> Iterable[str]:
    forms = plural_forms(project)
    languages = {language: read_ini((project / "assets/text" / language).glob("*.ini")) for language in forms}
    languages["en"] |= level_strings(project)
    # English stands in for the editor's screens in a language that has none, and for any line of a game's legend.
    for language, strings in languages.items():
        screens = project / "assets/editor-text" / language / "screens.ini"
        if screens.exists():
            strings |= read_ini([screens])
    english = slots_by_stem(languages["en"])
    editor = slots_by_stem(read_ini([project / "assets/editor-text/en/screens.ini"]))
    for file in (project / "src").rglob("*.c"):
        for name in re.findall(r'\btr(?:_fill|_count)?\("([\w.-]+)"', file.read_text(encoding="utf-8")):
            if name not in english:
                yield f"{file}: assets/text/en/ has no string {name}"
    for language, strings in languages.items():
        own, folder = slots_by_stem(strings), f"assets/text/{language}/"
        plurals = {stem(name) for name in strings if name.endswith((".other", ".few", ".many"))}
        yield from (f"{folder} has no string {name}" for name in english.keys() - own.keys()
                    if name not in editor or own.keys() & editor.keys())
        yield from (f"{folder} has {name}, which English lacks" for name in own.keys() - english.keys())
        yield from (f"{folder}: {name} needs the slots {sorted(english[name])}"
                    for name in own.keys() & english.keys() if own[name] != english[name])
        yield from (f"{folder}: {name} names a key; give it a slot" for name, text in strings.items()
                    if not name.startswith("key.") and ".level." not in name
                    and not KEY_NAME.fullmatch(text.strip()) and KEY_NAME.search(text))
        yield from (f"{folder} has no string {name}.{form}" for name in plurals
                    for form in forms[language] if f"{name}.{form}" not in strings)


def main(project: Path, stamp: Path) -> None:
    if found := sorted(faults(project)):
        sys.exit("\n".join(found))
    stamp.touch()


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
