#include "screens/words/crossword_texts.h"

#include <string.h>

#include "arcade/words/words_levels.h"
#include "screens/words/crossword_play.h"
#include "screens/words/words_speech.h"
#include "ui/input_state.h"
#include "ui/strings.h"

Label crossword_title(void)
{
    return tr_count("words.stage", crossword_play()->level + 1);
}

Label crossword_progress_text(void)
{
    const CrosswordBoard *board = &crossword_play()->board;
    return tr_fill("words.progress", tr_number(crossword_found_count(board)).text,
                   tr_number(board->crossword.slot_count).text);
}

Label crossword_goal(const Crossword *crossword, int star)
{
    return tr_count(label("crossword.goal.%d", star + 1).text, crossword->bonus_goal);
}

/* Its first sense, cut short if a Label can't hold it. An unfound word is blanked out of it. */
static Label meaning(const Word *word, bool found)
{
    enum { LONGEST = 170 };
    Definition definition;
    AssetState state = word_edits_define(&crossword_play()->edits, word, &definition);
    if (state != ASSET_READY)
        return label_of(tr(state == ASSET_FAILED ? "loading.failed" : "loading.busy"));
    if (definition.text[0] == '\0') {
        Word start = *word;
        start.length = (uint16_t)((start.length + 1) / 2);
        return found ? label_of(tr("words.undefined"))
                     : tr_fill("words.starts_with", word_capitals(&start).text, "");
    }
    if (!found)
        definition_make_hint(&definition, word);
    definition.text[strcspn(definition.text, "\n")] = '\0';
    Label text;
    bool whole = str_copy(text.text, LONGEST, definition.text);
    return label("%s%s", text.text, whole ? "" : "…");
}

static CrosswordNote opening_note(void)
{
    const CrosswordBoard *board = &crossword_play()->board;
    Label turn = words_crossword_turn(&board->crossword);
    bool points = input_state.using == USING_MOUSE || input_state.using == USING_TOUCH;
    if (board->finished)
        return (CrosswordNote){label_of(tr("crossword.solved")), label_of(tr("crossword.solved_note"))};
    if (turn.text[0] != '\0')
        return (CrosswordNote){label_of(tr_named("%s.title", turn.text)), label_of(tr_named("%s.text", turn.text))};
    return (CrosswordNote){label_of(tr("crossword.task")),
                           label_of(tr(points ? "crossword.how_to_swipe" : "crossword.how_to_type"))};
}

CrosswordNote crossword_note(void)
{
    const CrosswordBoard *board = &crossword_play()->board;
    int slot = crossword_play()->chosen;
    if (slot == NO_SLOT)
        return opening_note();
    Word word = crossword_answer(&board->crossword, slot);
    if (slot_is_among(board->found, slot)) {
        Word spelt = dictionary_spelling(&word);
        return (CrosswordNote){word_text(&spelt), meaning(&word, true)};
    }
    Label title = tr_count("words.letters", word.length);
    if (slot_is_among(board->crossword.theme_slots, slot))
        str_append(title.text, sizeof title.text, " · %s",
                   tr_named("crossword.turn.%s.title", theme_names[board->crossword.theme]));
    bool has_clue = board->crossword.has_clues || slot_is_among(board->clued, slot);
    return (CrosswordNote){title, has_clue ? meaning(&word, false) : label_of(tr("crossword.hints_go_here"))};
}

static Label slot_text(int index)
{
    const CrosswordBoard *board = &crossword_play()->board;
    Slot slot = board->crossword.slots[index];
    Word word = crossword_answer(&board->crossword, index);
    bool found = slot_is_among(board->found, index);
    Label text = tr_fill(slot.down ? "crossword.down" : "crossword.across", tr_number(index + 1).text,
                         found ? word_text(&word).text : tr_count("words.letters", word.length).text);
    for (int place = 0; place < slot.length && !found; place++) {
        if (crossword_is_showing(board, slot_square(slot, place)))
            str_append(
                text.text, sizeof text.text, ", %s",
                tr_fill(label("crossword.place.%d", place + 1).text, letter_capital(word.letters[place]).text, "")
                    .text);
    }
    return text;
}

Label crossword_grid_name(void)
{
    int slot = crossword_play()->chosen;
    return label("%s: %s", tr("crossword.grid"),
                 slot != NO_SLOT ? slot_text(slot).text : tr("crossword.grid_help"));
}

static void say_note(Buffer *text)
{
    CrosswordNote note = crossword_note();
    if (crossword_play()->chosen != NO_SLOT)
        note.title = slot_text(crossword_play()->chosen);
    words_say(text, note.title.text);
    words_say(text, note.text.text);
}

static void say_board(Buffer *text)
{
    const CrosswordPlay *play = crossword_play();
    words_say(text,
              tr_fill("words.speech.tiles", crossword_title().text, words_spell_tiles(&play->entry).text).text);
    if (play->board.crossword.needed_letter != 0)
        words_say(
            text,
            tr_fill("crossword.lacks_letter", letter_capital(play->board.crossword.needed_letter).text, "").text);
    words_say(text, crossword_progress_text().text);
    for (int slot = 0; slot < play->board.crossword.slot_count; slot++) {
        if (!slot_is_among(play->board.found, slot) && slot != play->chosen)
            words_say(text, slot_text(slot).text);
    }
    say_note(text);
    words_say(text, tr_count("crossword.tokens", play->tokens.count).text);
}

void crossword_speech(Buffer *text)
{
    const CrosswordPlay *play = crossword_play();
    switch (play->topic) {
    case TOPIC_BOARD: say_board(text); break;
    case TOPIC_ENTRY: buffer_add_text(text, word_capitals(&play->entry.word).text); break;
    case TOPIC_REFUSAL: words_say(text, play->message.text); break;
    case TOPIC_CARD: say_note(text); break;
    case TOPIC_FOUND:
        words_say(text, play->message.text);
        words_say(text, crossword_progress_text().text);
        if (play->board.crossword.has_clues)
            say_note(text);
        break;
    case TOPIC_BOUGHT:
        say_note(text);
        words_say(text, tr_count("crossword.tokens", play->tokens.count).text);
        break;
    }
}
