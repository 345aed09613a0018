#include "games/words/non_answers.h"

#include <string.h>

#include "base/assets.h"

/* The format is in tools/words/compile.py. */
static const char *file_text(const WordLanguage *language)
{
    Bytes file = {0};
    AssetState state = asset_fetch(label("words/%s-others.text", language->code).text, &file);
    return state == ASSET_READY ? (const char *)file.data : "";
}

void non_answers_fetch(const WordLanguage *language)
{
    file_text(language);
}

Label non_answer_kind(const Word *word)
{
    Word folded = word_folded(word);
    const char *text = file_text(word_language(word));
    const char *line = strstr(text, label(" %s ", word_text(&folded).text).text);
    if (line == NULL)
        return label("unknown");
    while (line > text && line[-1] != '\n')
        line--;
    return label("%.*s", (int)strcspn(line, ":"), line);
}
