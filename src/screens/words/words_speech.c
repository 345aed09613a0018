#include "screens/words/words_speech.h"

#include <string.h>

#include "screens/words/parts.h"

/* Adds a sentence, with a full stop unless it ends in a mark of its own. */
static void say(Buffer *text, const char *sentence)
{
    size_t size = strlen(sentence);
    if (size == 0)
        return;
    buffer_add_text(text, text->size > 0 ? " " : "");
    buffer_add_text(text, sentence);
    buffer_add_text(text, strchr(".!?", sentence[size - 1]) != NULL ? "" : ".");
}

/* One by one, in the order of the rack: a reader would try to pronounce them together. */
static void say_tiles(Buffer *text)
{
    const Entry *entry = &puzzle()->entry;
    Label letters = {""};
    for (int place = 0; place < entry->tiles.length; place++)
        str_append(letters.text, sizeof letters.text, "%s%s", place > 0 ? ", " : "",
                   letter_capital(entry->tiles.letters[entry->order[place]]).text);
    say(text, tr_fill("words.speech.tiles", word_capitals(&entry->tiles).text, letters.text).text);
}

static void say_blanks(Buffer *text)
{
    const Board *board = &puzzle()->board;
    int blanks[WORD_LONGEST + 1] = {0};
    for (int i = 0; i < board->counted; i++)
        blanks[board->answers[i].word.length] += !board->answers[i].found;
    for (int length = WORD_SHORTEST; length <= WORD_LONGEST; length++) {
        if (blanks[length] > 0)
            say(text, tr_fill("words.speech.blanks", tr_count("words.letters", length).text,
                              tr_number(blanks[length]).text)
                          .text);
    }
}

static void say_progress(Buffer *text)
{
    Mission all = board_mission(&puzzle()->board, WORD_EVENT_STAR_ALL);
    say(text, tr_fill("words.progress", tr_number(all.done).text, tr_number(all.needed).text).text);
    say(text, tr_count("words.speech.score", puzzle()->score).text);
    say_blanks(text);
}

static void say_goals(Buffer *text)
{
    const Board *board = &puzzle()->board;
    for (int star = 0; star < STARS; star++) {
        WordEventKind kind = (WordEventKind)(WORD_EVENT_STAR_SHARE + star);
        Mission mission = board_mission(board, kind);
        Label goal = words_goal(&board->word, board, star);
        Label count = tr_fill("words.progress_short", tr_number(int_min(mission.done, mission.needed)).text,
                              tr_number(mission.needed).text);
        if (board_star_possible(board, kind))
            say(text, label("%s: %s", goal.text, count.text).text);
    }
}

static void say_board(Buffer *text)
{
    say_tiles(text);
    if (puzzle()->board.counted == 0) {
        say(text, tr_fill("words.free.barren", word_capitals(&puzzle()->entry.tiles).text, "").text);
        return;
    }
    say(text, tr("words.task"));
    say_progress(text);
    say_goals(text);
}

/* Always under the name of the word that it is about. */
static void say_card(Buffer *text)
{
    const Answer *answer = &puzzle()->board.answers[feedback()->chosen];
    if (answer->revealed)
        say(text, tr_fill("words.speech.revealed", word_capitals(&answer->word).text, "").text);
    else if (answer->found)
        say(text, word_capitals(&answer->word).text);
    else
        say(text, tr_count("words.hint_for", answer->word.length).text);
    say(text, definition_card_text().text);
}

static void say_new_awards(Buffer *text)
{
    for (int i = 0; feedback()->awards_are_new && i < feedback()->awards.count; i++)
        say(text, tr_named("words.award.%s", word_event_names[feedback()->awards.items[i].kind]));
}

void words_speech(Buffer *text)
{
    if (!puzzle()->ready) {
        say(text, tr(dictionary_fetch(puzzle()->id.language) == ASSET_FAILED ? "loading.failed" : "loading.busy"));
        return;
    }
    switch (feedback()->topic) {
    case TOPIC_BOARD: say_board(text); break;
    case TOPIC_ENTRY: buffer_add_text(text, word_capitals(&puzzle()->entry.word).text); break;
    case TOPIC_REFUSAL: say(text, feedback()->message.text); break;
    case TOPIC_CARD: say_card(text); break;
    case TOPIC_FOUND:
        say(text, feedback()->message.text);
        say_new_awards(text);
        say_progress(text);
        break;
    case TOPIC_BOUGHT:
        say_card(text);
        say_new_awards(text);
        say_progress(text);
        break;
    }
}
