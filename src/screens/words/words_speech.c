#include "screens/words/words_speech.h"

#include <string.h>

#include "screens/words/words_parts.h"

void words_say(Buffer *text, const char *sentence)
{
    size_t size = strlen(sentence);
    if (size == 0)
        return;
    buffer_add_text(text, text->size > 0 ? " " : "");
    buffer_add_text(text, sentence);
    buffer_add_text(text, strchr(".!?", sentence[size - 1]) != NULL ? "" : ".");
}

Label words_spell_tiles(const Entry *entry)
{
    Label letters = {""};
    for (int place = 0; place < entry->tiles.length; place++)
        str_append(letters.text, sizeof letters.text, "%s%s", place > 0 ? ", " : "",
                   letter_capital(entry->tiles.letters[entry->order[place]]).text);
    return letters;
}

static void say_blanks(Buffer *text)
{
    const Board *board = &puzzle()->board;
    int blanks[WORD_LONGEST + 1] = {0};
    for (int i = 0; i < board->counted; i++)
        blanks[board->answers[i].word.length] += !board->answers[i].found;
    for (int length = WORD_SHORTEST; length <= WORD_LONGEST; length++) {
        if (blanks[length] > 0)
            words_say(text, tr_fill("words.speech.blanks", tr_count("words.letters", length).text,
                                    tr_number(blanks[length]).text)
                                .text);
    }
}

static void say_progress(Buffer *text)
{
    Mission all = board_mission(&puzzle()->board, WORD_EVENT_STAR_ALL);
    words_say(text, tr_fill("words.progress", tr_number(all.done).text, tr_number(all.needed).text).text);
    words_say(text, tr_count("words.speech.score", puzzle()->score).text);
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
            words_say(text, label("%s: %s", goal.text, count.text).text);
    }
}

static void say_board(Buffer *text)
{
    const Entry *entry = &puzzle()->entry;
    words_say(text,
              tr_fill("words.speech.tiles", word_capitals(&entry->tiles).text, words_spell_tiles(entry).text).text);
    if (puzzle()->board.counted == 0) {
        words_say(text, tr_fill("words.free.barren", word_capitals(&puzzle()->entry.tiles).text, "").text);
        return;
    }
    words_say(text, tr("words.task"));
    say_progress(text);
    say_goals(text);
}

/* Always under the name of the word that it is about. */
static void say_card(Buffer *text)
{
    const Answer *answer = &puzzle()->board.answers[feedback()->chosen];
    if (answer->revealed)
        words_say(text, tr_fill("words.speech.revealed", word_capitals(&answer->word).text, "").text);
    else if (answer->found)
        words_say(text, word_capitals(&answer->word).text);
    else
        words_say(text, tr_count("words.hint_for", answer->word.length).text);
    words_say(text, definition_card_text().text);
}

static void say_new_awards(Buffer *text)
{
    for (int i = 0; feedback()->awards_are_new && i < feedback()->awards.count; i++)
        words_say(text, tr_named("words.award.%s", word_event_names[feedback()->awards.items[i].kind]));
}

void words_speech(Buffer *text)
{
    if (!puzzle()->ready) {
        words_say(text,
                  tr(dictionary_fetch(puzzle()->id.language) == ASSET_FAILED ? "loading.failed" : "loading.busy"));
        return;
    }
    switch (feedback()->topic) {
    case TOPIC_BOARD: say_board(text); break;
    case TOPIC_ENTRY: buffer_add_text(text, word_capitals(&puzzle()->entry.word).text); break;
    case TOPIC_REFUSAL: words_say(text, feedback()->message.text); break;
    case TOPIC_CARD: say_card(text); break;
    case TOPIC_FOUND:
        words_say(text, feedback()->message.text);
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
