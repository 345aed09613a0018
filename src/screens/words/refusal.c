#include "screens/words/refusal.h"

#include "games/words/non_answers.h"
#include "ui/strings.h"

static Label missing_letter_text(const Word *word, const Word *tiles)
{
    Word letter = {1, {word->letters[word_missing_letter(word, tiles)]}};
    return tr_fill(word_missing_letter(&letter, tiles) < 0 ? "words.refusal.too_few" : "words.refusal.letter",
                   word_capitals(&letter).text, "");
}

Label refusal_text(Verdict verdict, const Word *word, const Word *tiles)
{
    static const char *const names[] = {[VERDICT_TOO_SHORT] = "short",
                                        [VERDICT_LEVEL_WORD] = "level_word",
                                        [VERDICT_FOUND_ALREADY] = "found",
                                        [VERDICT_PLURAL] = "plural"};
    if (verdict == VERDICT_MISSING_LETTER)
        return missing_letter_text(word, tiles);
    Label name =
        label("words.refusal.%s", verdict == VERDICT_UNKNOWN ? non_answer_kind(word).text : names[verdict]);
    return tr_fill(name.text, word_capitals(word).text, "");
}
