#include <stdio.h>
#include <string.h>

#include "games/words/board.h"
#include "host/cli/command.h"

static void add_answer(Buffer *out, const Answer *answer, bool json)
{
    Definition definition;
    dictionary_define(&answer->word, &definition);
    definition.text[strcspn(definition.text, "\n")] = '\0';
    Label word = word_text(&answer->word);
    int points = word_points(answer->word.length);
    if (!json) {
        buffer_format(out, "%s%*s %-7s %3d  ", word.text, int_max(12 - answer->word.length, 0), "",
                      tier_names[answer->tier], points);
        buffer_add_text(out, definition.text);
        buffer_add_text(out, "\n");
        return;
    }
    buffer_format(out, "%s\n  {\"word\": \"%s\", \"tier\": \"%s\", \"points\": %d, \"definition\": ",
                  out->size > 0 ? "," : "", word.text, tier_names[answer->tier], points);
    buffer_add_json(out, definition.text);
    buffer_add_text(out, "}");
}

static Exit solve(const Arguments *arguments, Error *error)
{
    Word word;
    WordFault fault = word_read(&word, arguments->operand);
    if (fault != WORD_FINE) {
        fail(error, "can't solve \"%s\": %s", arguments->operand, word_fault_reasons[fault]);
        return EXIT_USAGE;
    }
    bool json = arguments->values[FLAG_JSON] != NULL;
    Board board;
    Buffer out = {0};
    board_open(&board, &word);
    for (int i = 0; i < board.answer_count; i++)
        add_answer(&out, &board.answers[i], json);
    printf(json ? "[%s\n]\n" : "%s", buffer_text(&out));
    if (board.answer_count == 0)
        fprintf(stderr, "pentacade: no noun in the list can be made from \"%s\"\n", word_text(&word).text);
    buffer_free(&out);
    board_free(&board);
    return EXIT_OK;
}

const Subcommand solve_command = {
    .name = "solve",
    .summary = "List the nouns that an English or a Russian word's letters make",
    .operand = "WORD",
    .optional_flags = FLAG(JSON),
    .run = solve,
};
