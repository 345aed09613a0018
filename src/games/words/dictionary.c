#include "games/words/dictionary.h"

#include <string.h>

#include "base/utf8.h"

enum { HEAD = 0x80, USUAL_FOLLOWS = 0x7F, SHARED_LIMIT = 32, YO_CODE = 33, PIECE_HASH_PRIME = 65521 };

#define BLANK "___"

const char *const tier_names[TIER_NONE] = {"bonus", "counted", "plural"};

static AssetState fetch_list(const WordLanguage *language, Bytes *bytes)
{
    return asset_fetch(label("words/%s.list", language->code).text, bytes);
}

AssetState dictionary_fetch(const WordLanguage *language)
{
    return fetch_list(language, &(Bytes){0});
}

Lookup dictionary_open(const WordLanguage *language)
{
    Lookup lookup = {.language = language};
    Bytes list = {0};
    if (fetch_list(language, &list) == ASSET_READY) {
        lookup.next = list.data;
        lookup.end = list.data + list.size;
    }
    return lookup;
}

static void read_letters(Lookup *lookup, Word *word)
{
    for (; lookup->next != lookup->end && *lookup->next < USUAL_FOLLOWS && word->length < WORD_LONGEST;
         lookup->next++)
        word->letters[word->length++] =
            *lookup->next == YO_CODE ? U'ё' : (uint16_t)(lookup->language->first_letter + *lookup->next - 1);
}

bool dictionary_next(Lookup *lookup, const Word *source)
{
    Word *word = &lookup->word;
    int missing_at = WORD_LONGEST;
    while (lookup->next != lookup->end) {
        int head = *lookup->next++ % HEAD, shared = int_min(head % SHARED_LIMIT, word->length);
        lookup->tier = (Tier)(head / SHARED_LIMIT);
        word->length = (uint16_t)shared;
        read_letters(lookup, word);
        lookup->usual.length = 0;
        if (lookup->next != lookup->end && *lookup->next == USUAL_FOLLOWS) {
            lookup->next++;
            read_letters(lookup, &lookup->usual);
        }
        /* A word that shares the letter at which the one before failed fails there too. */
        if (shared <= missing_at)
            missing_at = source != NULL ? word_missing_letter(word, source) : -1;
        if (missing_at < 0)
            return true;
    }
    return false;
}

static Lookup look_up(const Word *word)
{
    for (Lookup lookup = dictionary_open(word_language(word)); dictionary_next(&lookup, word);) {
        if (word_compare(&lookup.word, word) == 0)
            return lookup;
    }
    return (Lookup){.word = *word, .tier = TIER_NONE};
}

Word dictionary_spelling(const Word *word)
{
    return look_up(word).word;
}

static bool is_regular_plural(const Word *word)
{
    const WordLanguage *language = word_language(word);
    Label text = word_text(word);
    for (int i = 0; i < language->plural_ending_count; i++) {
        PluralEnding ending = language->plural_endings[i];
        int stem = (int)strlen(text.text) - (int)strlen(ending.plural);
        Word singular;
        if (stem > 0 && str_equal(text.text + stem, ending.plural) &&
            word_read(&singular, label("%.*s%s", stem, text.text, ending.singular).text) == WORD_FINE &&
            look_up(&singular).tier < TIER_PLURAL)
            return true;
    }
    return false;
}

Tier dictionary_tier(const Word *word)
{
    Tier tier = look_up(word).tier;
    return tier == TIER_NONE && is_regular_plural(word) ? TIER_PLURAL : tier;
}

static Label piece_path(const Word *word)
{
    const WordLanguage *language = word_language(word);
    uint32_t hash = 0;
    for (int i = 0; i < word->length; i++)
        hash = (hash * 31 + 1 + letter_fold(word->letters[i]) - language->first_letter) % PIECE_HASH_PRIME;
    return label("words/%s-%u.text", language->code, hash % language->piece_count);
}

AssetState dictionary_define(const Word *word, Definition *definition)
{
    Bytes piece = {0};
    AssetState state = asset_fetch(piece_path(word).text, &piece);
    Word folded = word_folded(word);
    Label head = label("%s\t", word_text(&folded).text);
    definition->text[0] = '\0';
    for (const char *line = state == ASSET_READY ? (const char *)piece.data : ""; *line != '\0';) {
        size_t length = strcspn(line, "\n"), skipped = strlen(head.text);
        if (str_starts_with(line, head.text)) {
            str_format(definition->text, DEFINITION_MAX, "%.*s", (int)(length - skipped), line + skipped);
            break;
        }
        line += length + (line[length] == '\n');
    }
    for (char *tab = definition->text; (tab = strchr(tab, '\t')) != NULL;)
        *tab = '\n';
    return state;
}

static bool starts_with_word(const char *text, const Word *word)
{
    int matched = 0;
    while (matched < word->length &&
           letter_fold(letter_of(utf8_next(&text))) == letter_fold(word->letters[matched]))
        matched++;
    return matched == word->length;
}

void definition_make_hint(Definition *definition, const Word *answer)
{
    Definition hint = {""};
    for (const char *at = definition->text; *at != '\0' && *at != '\n';) {
        /* A run of letters, or one other character. */
        const char *start = at;
        bool gives_it_away = false;
        for (const char *next = at; letter_of(utf8_next(&next)) != 0; at = next)
            gives_it_away = gives_it_away || starts_with_word(at, answer);
        if (at == start)
            utf8_next(&at);
        if (gives_it_away)
            str_append(hint.text, DEFINITION_MAX, BLANK);
        else
            str_append(hint.text, DEFINITION_MAX, "%.*s", (int)(at - start), start);
    }
    *definition = hint;
}
