#include <string.h>

#include "base/json.h"
#include "games/words/board.h"
#include "host/cli/command.h"
#include "host/desktop/terminal.h"

/* The first line of the word's definition. */
static Definition define(const Word *word)
{
    Definition definition;
    dictionary_define(word, &definition);
    definition.text[strcspn(definition.text, "\n")] = '\0';
    return definition;
}

static void print_table(const Board *board)
{
    for (int i = 0; i < board->answer_count; i++) {
        const Answer *answer = &board->answers[i];
        terminal_print("%s%*s %-7s %3d  %s\n", word_text(&answer->word).text, int_max(12 - answer->word.length, 0),
                       "", tier_names[answer->tier], word_points(answer->word.length), define(&answer->word).text);
    }
}

static void print_json(const Board *board)
{
    Buffer text = {0};
    Json json = {.out = &text};
    json_open_array(&json, NULL);
    for (int i = 0; i < board->answer_count; i++) {
        const Answer *answer = &board->answers[i];
        json_open_object(&json, NULL);
        json_text(&json, "word", word_text(&answer->word).text);
        json_text(&json, "tier", tier_names[answer->tier]);
        json_int(&json, "points", word_points(answer->word.length));
        json_text(&json, "definition", define(&answer->word).text);
        json_close_object(&json);
    }
    json_close_array(&json);
    terminal_print("%s\n", buffer_text(&text));
    buffer_free(&text);
}

static Exit solve(const Arguments *arguments, Error *error)
{
    Word word;
    WordFault fault = word_read(&word, arguments->operand);
    if (fault != WORD_FINE) {
        fail(error, "can't solve \"%s\": %s", arguments->operand, word_fault_reasons[fault]);
        return EXIT_USAGE;
    }
    Board board;
    board_open(&board, &word);
    if (arguments->values[FLAG_JSON] != NULL)
        print_json(&board);
    else
        print_table(&board);
    if (board.answer_count == 0)
        terminal_complain("pentacade: no noun in the list can be made from \"%s\"\n", word_text(&word).text);
    board_free(&board);
    return EXIT_OK;
}

void solve_long_word(void)
{
    Word word;
    Board board;
    word_read(&word, "государственный");
    board_open(&board, &word);
    board_free(&board);
}

const Subcommand solve_command = {
    .name = "solve",
    .summary = "List the nouns that an English or a Russian word's letters make",
    .operand = "WORD",
    .optional_flags = FLAG(JSON),
    .run = solve,
};
