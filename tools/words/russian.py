"""Makes list.txt and non-answers.txt in assets/words/ru/ from OpenCorpora, wordfreq, hunspell-ru and the override
lists there.

usage: apt-get install hunspell-ru
       micromamba create -p DIR -c conda-forge python=3.10 wordfreq pymorphy2 pymorphy2-dicts-ru
       DIR/bin/python tools/words/russian.py
"""

from collections import defaultdict
from pathlib import Path
from typing import Iterator, NamedTuple

import pymorphy2  # type: ignore[import]
import pymorphy2_dicts_ru  # type: ignore[import]
import wordfreq  # type: ignore[import]

import lists

HUNSPELL = Path("/usr/share/hunspell/ru_RU.dic")
NAME_TAGS = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad"}
REFUSED_TAGS = NAME_TAGS | {"Abbr", "Init", "Erro", "Dist"}
FAMILIAR = 1e-6  # Zipf 3
LONGEST_PLURAL = 7
EXPLAINED, LONGEST_EXPLAINED = 25000, 7  # the commonest words get a reason for being refused
KINDS = {"VERB": "verb", "INFN": "verb", "GRND": "verb", "PRTF": "verb", "PRTS": "verb", "ADJF": "adjective",
         "ADJS": "adjective", "COMP": "adjective", "ADVB": "adverb"}
CREDIT = """
Made by tools/words/russian.py: edit the override lists, not this file.
Licence: CC BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/
Words: OpenCorpora (opencorpora.org, CC BY-SA), through pymorphy2.
Frequencies: wordfreq, by Robyn Speer (CC BY-SA 4.0).
Spelling: hunspell-ru, by Alexander Lebedev (BSD-style licence).
The override lists are model-labelled.
"""


class Noun(NamedTuple):
    lemma: str
    forms: set[str]
    singulars: set[str]  # nominative
    plurals: set[str]  # nominative


def common_nouns(analyzer: pymorphy2.MorphAnalyzer) -> Iterator[Noun]:
    """Goes by lexeme, so a noun that is also a name (роман, вера) stays."""
    dictionary = analyzer.dictionary
    for word, (paradigm, form) in dictionary.words.iteritems():
        if form != 0 or not lists.is_playable(word, "ru"):
            continue
        tag = dictionary.build_tag_info(paradigm, 0)
        if tag.POS == "NOUN" and REFUSED_TAGS.isdisjoint(tag.grammemes):
            stem = dictionary.build_stem(dictionary.paradigms[paradigm], 0, word)
            forms = [(prefix + stem + suffix, tags.grammemes)
                     for prefix, tags, suffix in dictionary.build_paradigm_info(paradigm)
                     if REFUSED_TAGS.isdisjoint(tags.grammemes)]
            yield Noun(word, {lists.fold(text) for text, _ in forms},
                       {text for text, tags in forms if {"sing", "nomn"} <= tags},
                       {text for text, tags in forms if {"plur", "nomn"} <= tags})


def frequencies() -> dict[str, float]:
    folded: dict[str, float] = defaultdict(float)
    for word, frequency in wordfreq.get_frequency_dict("ru").items():
        folded[lists.fold(word)] += frequency
    return folded


def other_spellings(nouns: list[Noun], spelt: set[str], frequency: dict[str, float]) -> Iterator[Noun]:
    """OpenCorpora files some nouns as forms of another spelling: счастье under счастие, and бобр under бобёр."""
    for noun in nouns:
        for word in sorted(noun.singulars - {noun.lemma}):
            if lists.fold(word) in spelt or frequency[lists.fold(word)] > frequency[lists.fold(noun.lemma)]:
                yield noun._replace(lemma=word, forms={lists.fold(word)})


def tiers_of(nouns: list[Noun]) -> dict[str, str]:
    frequency = frequencies()
    spelt = {lists.fold(line.partition("/")[0]) for line in lists.read_lines(HUNSPELL)}
    nouns = nouns + list(other_spellings(nouns, spelt, frequency))
    counted = {noun.lemma for noun in nouns
               if lists.fold(noun.lemma) in spelt and sum(frequency[form] for form in noun.forms) >= FAMILIAR
               and (noun.lemma not in noun.plurals or len(noun.forms) == 1)}  # not сани, but кино
    tiers = {noun.lemma: "counted" if noun.lemma in counted else "bonus" for noun in nouns}

    # Where two spellings fold together, keep the familiar one.
    folded = set(map(lists.fold, counted))
    tiers = {word: tier for word, tier in tiers.items() if word in counted or lists.fold(word) not in folded}

    accepted = set(map(lists.fold, tiers))
    counted |= lists.read_words("ru", "counted")
    counted -= lists.read_words("ru", "bonus") | lists.struck_out("ru")
    return tiers | {plural: "plural" for noun in nouns if noun.lemma in counted for plural in noun.plurals
                    if len(plural) <= LONGEST_PLURAL and lists.fold(plural) not in accepted}


def non_answers(analyzer: pymorphy2.MorphAnalyzer) -> dict[str, str]:
    """What each common word most likely is, unless that is a common noun's dictionary form."""
    kinds = {}
    for word in wordfreq.top_n_list("ru", EXPLAINED):
        if len(word) > LONGEST_EXPLAINED or not analyzer.word_is_known(word):
            continue
        parse = analyzer.parse(word)[0]
        if parse.tag.POS != "NOUN":
            kinds[word] = KINDS.get(parse.tag.POS, "not_noun")
        elif not NAME_TAGS.isdisjoint(parse.tag.grammemes):
            kinds[word] = "name"
        elif lists.fold(parse.normal_form) != lists.fold(word):
            kinds[word] = "inflected"
    return kinds


def main() -> None:
    analyzer = pymorphy2.MorphAnalyzer(path=pymorphy2_dicts_ru.get_path())
    lists.write_list("ru", tiers_of(list(common_nouns(analyzer))), {}, CREDIT)
    lists.write_non_answers("ru", non_answers(analyzer), CREDIT)


if __name__ == "__main__":
    main()
