"""Makes list.txt and non-answers.txt in assets/words/en/ from WordNet, SCOWL, wordfreq and the override lists there.

It needs Debian's wordnet-base and scowl, and a Python with wordfreq:

    micromamba create -p build/words -c conda-forge python=3.10 wordfreq
    build/words/bin/python tools/words/english.py
"""

import unicodedata
from collections import Counter
from difflib import get_close_matches
from pathlib import Path

from wordfreq import top_n_list, zipf_frequency  # type: ignore[import]

import lists
import wordnet

CREDIT = """
Made by tools/words/english.py: edit the override lists, not this file.

Licence: CC BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/
Derived from:
  WordNet 3.0, copyright 2006 by Princeton University (WordNet 3.0 licence)
  SCOWL, copyright Kevin Atkinson and others (SCOWL's permissive licence)
  wordfreq, by Robyn Speer (data under CC BY-SA 4.0)
"""

SCOWL = Path("/usr/share/dict/scowl")
SPELLINGS = ("english", "american", "british", "variant_1", "variant_2")
ACCEPTED_SIZE = 80
FAMILIAR = ((35, 2.7), (50, 3.2))  # the largest SCOWL size, with the lowest Zipf frequency
EXPLAINED, LONGEST_EXPLAINED = 20000, 9  # the commonest words get a reason for being refused
NOUN_SHARE = 0.25  # of a word's tagged uses; below it, the word is mainly another part of speech

# WordNet has no pronouns, prepositions, conjunctions or interjections.
FUNCTION_WORDS = """
about above across after against aha all along although amid among and any anybody anyone anything because before below
beneath beside between both but could during each either else every everyone few for from her hers herself hey him
himself his how into its itself many mine more most much myself near neither none nor not off onto oops other ouch our
ours per shall she should since some such than that the thee their theirs them these they thine this those thou though
through thy toward under unless until unto upon via what when where whether which who whom whose why with within without
would yet you your yours
"""


def without_accents(text: str) -> str:
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()


def scowl_sizes() -> dict[str, int]:
    """The smallest SCOWL list that has each word. The smaller, the better known."""
    sizes: dict[str, int] = {}
    for spelling in SPELLINGS:
        for file in SCOWL.glob(f"{spelling}-words.*"):
            size = int(file.suffix[1:])
            for word in without_accents(file.read_text(encoding="utf-8")).split():
                sizes[word] = min(size, sizes.get(word, size))
    return {word: size for word, size in sizes.items() if size <= ACCEPTED_SIZE}


def mainly_not_nouns() -> set[str]:
    """By how often WordNet's tagged corpus has the word as each part of speech."""
    uses: Counter[str] = Counter()
    noun_uses: Counter[str] = Counter()
    for key, _, count in map(str.split, wordnet.records("cntlist.rev")):
        word, sense = key.split("%")
        uses[word] += int(count)
        noun_uses[word] += int(count) if sense.startswith("1") else 0
    return {word for word in uses if noun_uses[word] < NOUN_SHARE * uses[word]}


def irregular_forms(part: str) -> dict[str, str]:
    """Each irregular form of a part of speech, with its dictionary form."""
    return {form: base for form, base, *_ in map(str.split, wordnet.records(f"{part}.exc")) if form != base}


def inflections() -> set[str]:
    """The past tenses and -ing forms of verbs."""
    forms = set(irregular_forms("verb"))
    for verb, *_ in map(str.split, wordnet.records("index.verb")):
        forms |= {verb + "ing", verb.removesuffix("e") + "ing", verb.removesuffix("e") + "ed"}
    return forms


def is_regular_plural(word: str, nouns: set[str]) -> bool:
    if not word.endswith("s") or word.endswith("ss"):
        return False
    return (word[:-1] in nouns
            or word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")) and word[:-2] in nouns
            or word.endswith("ies") and word[:-3] + "y" in nouns)


def irregular_plurals(nouns: set[str]) -> set[str]:
    """A form that is also a noun in its own right (cola, opera) is left to plural.txt."""
    forms = {form for form, base in irregular_forms("noun").items() if base in nouns}
    forms |= {noun[:-3] + "men" for noun in nouns if noun.endswith("man")}
    return {form for form in forms - nouns if not is_regular_plural(form, nouns)}


def scowl_words(pattern: str) -> set[str]:
    return {word for file in SCOWL.glob(pattern) if int(file.suffix[1:]) <= 50
            for word in without_accents(file.read_text(encoding="utf-8")).split()}


def british_spellings() -> dict[str, str]:
    """Each, with the American word that WordNet gives for the same sense and that is nearly the same."""
    american, nouns = scowl_words("american-words.*"), wordnet.common_nouns()
    british = scowl_words("british-words.*") - american
    return {word: match for word in sorted(british & nouns.keys())
            for match in get_close_matches(word, sorted(american.intersection(nouns[word][0].spellings)), 1, 0.7)}


def non_answers(sizes: dict[str, int]) -> dict[str, str]:
    """What each common word is, if it is no noun. Of several parts of speech, the later below wins."""
    words = [word for word in top_n_list("en", EXPLAINED) if len(word) <= LONGEST_EXPLAINED]
    verbs, adjectives, adverbs = ({line.split()[0] for line in wordnet.records(f"index.{part}")}
                                  for part in ("verb", "adj", "adv"))
    names = {name.lower() for name in scowl_words("english-upper.*")} - sizes.keys()
    compared = {stem + ending for word in adjectives for stem in (word, word.removesuffix("e"), word[:-1] + "i")
                for ending in ("er", "est")} | irregular_forms("adj").keys()
    verb_forms = inflections() | {word for word in words if is_regular_plural(word, verbs)}
    kinds: dict[str, str] = {}
    for kind, members in (("name", names), ("adjective", compared), ("adverb", adverbs), ("adjective", adjectives),
                          ("verb", verbs | verb_forms), ("not_noun", set(FUNCTION_WORDS.split()))):
        kinds |= {word: kind for word in words if word in members and (kind == "name" or word in sizes)}
    return kinds


def main() -> None:
    sizes = scowl_sizes()
    nouns = {word for word in wordnet.common_nouns() if word in sizes and lists.is_playable(word, "en")}
    nouns -= lists.struck_out("en")
    demoted = mainly_not_nouns() | inflections()
    tiers = {word: "plural" for word in irregular_plurals(nouns) if word in sizes}
    for word in nouns:
        familiar = any(sizes[word] <= size and zipf_frequency(word, "en") >= zipf for size, zipf in FAMILIAR)
        if is_regular_plural(word, nouns):
            tiers[word] = "plural"
        else:
            tiers[word] = "counted" if familiar and word not in demoted else "bonus"
    lists.write_list("en", tiers, british_spellings(), CREDIT)
    lists.write_non_answers("en", non_answers(sizes), CREDIT)


if __name__ == "__main__":
    main()
