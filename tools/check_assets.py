"""Fails if nothing uses a string, sprite, sound or song of assets/, or if the code plays a sound that isn't there.

usage: check_assets.py PROJECT_FOLDER

Many names are put together as the arcade runs, so one counts as used if the code has its parts. Keeping the
languages alike, and finding strings that are missing, is left to check_strings.py.
"""

import re
import sys
from pathlib import Path
from typing import Iterable

from check_strings import read_ini, stem

# Nothing draws it, but a player's pack for the first release may have it as a level's `picture`.
KEPT_SPRITES = {"turret/shield"}


class Source:
    """The code and levels of one game, with the code that all games share; or with "", everything."""

    def __init__(self, project: Path, games: set[str], game: str) -> None:
        others = games - {game} if game else set()
        files = [file for file in (project / "src").rglob("*.[ch]") if not others.intersection(file.parts[-3:])]
        files += [*(project / "assets/levels").glob(f"{game}*.ini"), project / "assets/modifiers.ini"]
        self.text = "\n".join(file.read_text(encoding="utf-8") for file in files)
        self.identifiers = set(re.findall(r"\w+", self.text))
        self.names = set(re.findall(r'(?:"(?=[\w.%-]+")|_PARAM\(\w+, |\npicture = |\[twist |\[perk )([\w.%-]+)',
                                    self.text))
        self.formats = [re.compile(re.escape(name).replace("%s", r"([\w.-]+?)").replace("%d", r"\d+"))
                        for name in self.names if "%" in name and re.search(r"[._-]", name)]
        self.pasted_endings = set(re.findall(r"##(_\w+)", self.text))
        self.starts = games | {"crossword"}  # which stands in a game's place in some names

    def can_name(self, name: str) -> bool:
        """Whether it is written out, or is what a format such as "%s.goal.%s" makes of names that are."""
        matches = (form.fullmatch(name) for form in self.formats)
        return name in self.names or any(match and self.can_fill(match) for match in matches)

    def can_fill(self, match: re.Match[str]) -> bool:
        parts = match.groups()
        if parts and match.start(1) == 0 and parts[0] not in self.starts:
            # A format that starts with no game's id only adds an ending to another name.
            return len(parts) == 1 and "." in parts[0] and self.can_name(parts[0])
        return all(part in self.names for part in parts)

    def has_constant(self, constant: str) -> bool:
        """A macro may paste an ending on, as FIGURE(SPRITE_KID) does to make SPRITE_KID_CHEER."""
        return any(constant.removesuffix(ending) in self.identifiers for ending in ("", *self.pasted_endings))


def first_word(name: str) -> str:
    return re.split(r"[.-]", name)[0]


def is_drawn(sheet: str, name: str, source: Source) -> bool:
    # An animation names only its first frame, and a row of tiles only one middle.
    for own in (name, re.sub(r"-\d$", "-1", name), name.removesuffix("-2")):
        constant = own if sheet == "common" else f"{sheet}_{own}"
        if source.has_constant("SPRITE_" + constant.upper().replace("-", "_")):
            return True
    # sprite_named finds one in the sheet GAME-PART as PART-NAME.
    part = sheet.partition("-")[2]
    return source.can_name(f"{part}-{name}" if part else name) or f"{sheet}/{name}" in KEPT_SPRITES


def missing_sounds(sounds: Iterable[str], source: Source) -> set[str]:
    played = set()
    for function, first in re.findall(r"\b(audio_play|effect_sound|screen_sound)\(([^,;()]*)", source.text):
        prefix = "common." if function == "screen_sound" else ""
        played |= {prefix + name for name in re.findall(r'"([\w.]+)"', first)}
    return played.difference(sounds)


def faults(project: Path) -> Iterable[str]:
    assets = project / "assets"
    games = {first_word(file.name) for file in assets.glob("levels/*.ini")}
    sources = {game: Source(project, games, game) for game in ("", *games)}

    def source_for(name: str) -> Source:
        return sources.get(first_word(name), sources[""])

    for file in assets.glob("*text/en/*.ini"):
        yield from (f"{file}: nothing uses the string {name}" for name in read_ini([file])
                    if not source_for(name).can_name(name) and not source_for(name).can_name(stem(name)))
    yield from (f"{file}: nothing draws this sprite" for file in assets.glob("art/*/*.svg")
                if not is_drawn(file.parent.name, file.stem, source_for(file.parent.name)))
    yield from (f"{file}: nothing plays this song" for file in assets.glob("music/*.ini")
                if not sources[""].can_name(file.stem))
    sounds = {f"{file.stem}.{name}": file for file in assets.glob("sound/*.ini")
              for name in re.findall(r"\[sound (\w+)]", file.read_text(encoding="utf-8"))}
    yield from (f"{file}: nothing plays the sound {name}" for name, file in sounds.items()
                if not source_for(name).can_name(name))
    yield from (f"{assets}/sound has no sound {name}" for name in missing_sounds(sounds, sources[""]))


def main(project: Path) -> None:
    if found := sorted(faults(project)):
        sys.exit("\n".join(found))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
