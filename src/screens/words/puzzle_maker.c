#include "screens/words/puzzle_maker.h"

#include "arcade/words/word_edits_text.h"
#include "arcade/words/words_levels.h"
#include "base/memory.h"
#include "games/words/desk.h"
#include "games/words/interlock.h"
#include "screens/common/confirm.h"
#include "screens/common/dialog.h"
#include "screens/common/game_mode.h"
#include "screens/common/notice.h"
#include "screens/common/text_prompt.h"
#include "screens/words/challenge.h"
#include "screens/words/free_play.h"
#include "screens/words/kept_puzzles.h"
#include "screens/words/refusal.h"
#include "session/entropy.h"
#include "session/own_packs.h"
#include "session/packs.h"
#include "session/selection.h"

enum { AS_LIST = 1, AS_CROSSWORD, PLAY, SHARE, ADD, RELAY, DELETE, FIRST_ANSWER = 100 };
enum { ANSWERS_MAX = 200, SLOTS_WANTED = 12, BONUS_GOAL_MAX = 5 };

static struct {
    Crossword crossword; /* of a list, only its word */
    WordEdits edits;
    bool ready;                /* the word list has arrived */
    Word answers[ANSWERS_MAX]; /* the author's own, and then the counted ones from the longest down */
    int answer_count;
    int nouns; /* that the letters make, rare ones too */
    Word adding;
    Label pack, level; /* where it is kept, once it is */
} made;

static bool is_crossword(void)
{
    return made.crossword.bonus_goal > 0;
}

static const WordLanguage *language(void)
{
    return word_language(&made.crossword.word);
}

static void offer(const Word *word)
{
    for (int i = 0; i < made.answer_count; i++) {
        if (word_compare(&made.answers[i], word) == 0)
            return;
    }
    if (made.answer_count < ANSWERS_MAX && word_compare(word, &made.crossword.word) != 0)
        made.answers[made.answer_count++] = *word;
}

static void list_answers(void)
{
    Word word;
    Label clue;
    Board board;
    made.answer_count = 0;
    for (const char *at = made.edits.added; word_edits_next(&at, &word, &clue);)
        offer(&word);
    board_open(&board, &made.crossword.word);
    for (int i = board.counted - 1; i >= 0; i--)
        offer(&board.answers[i].word);
    made.nouns = board.answer_count;
    board_free(&board);
}

/* Fills `words` with the answers that are not struck out, and returns how many. */
static int wanted_answers(Word words[ANSWERS_MAX])
{
    int count = 0;
    for (int i = 0; i < made.answer_count; i++) {
        if (!word_edits_strikes(&made.edits, &made.answers[i]))
            words[count++] = made.answers[i];
    }
    return count;
}

/* One noun or more stays out of the grid, for the third star. */
static void lay_out(void)
{
    Word *words = memory_new(sizeof made.answers), prize = made.crossword.word;
    int count = wanted_answers(words);
    bool has_clues = made.crossword.has_clues;
    made.crossword = interlock(&prize, words, count, int_min(SLOTS_WANTED, made.nouns), entropy_random());
    made.crossword.bonus_goal = int_clamp((count + 1 - made.crossword.slot_count) / 2, 1, BONUS_GOAL_MAX);
    made.crossword.has_clues = has_clues;
    memory_free(words);
}

static void take_change(void)
{
    list_answers();
    if (is_crossword())
        lay_out();
}

/* ---- Keeping ---- */

static bool report(bool done, const Error *error)
{
    if (!done)
        notice_show(error->message);
    return done;
}

/* False if it has not been kept. One that is opened and not changed keeps its id, and so its progress. */
static bool choose_kept(void)
{
    const Pack *pack = packs_find(WORDS_ID, made.pack.text);
    int index = pack != NULL ? own_pack_index(pack, made.level.text) : -1;
    if (index >= 0)
        selection_set(pack, index);
    return index >= 0;
}

/* Chooses the level too. An edited one keeps its place in its pack. */
static bool keep(void)
{
    Error error;
    Level level = words_level_make(&made.crossword, &made.edits);
    if (!choose_kept()) {
        if (!report(kept_puzzles_keep("my-words", tr("maker.pack"), &level, &error), &error))
            return false;
    } else {
        /* One that has become the same as another level of the pack is that level. */
        const Pack *pack = selection_pack();
        int index = selection_level_index(), twin = own_pack_index(pack, level.id);
        words_level_keep_name(&level, &pack->levels[index]);
        if (!report(own_pack_splice(pack, index, 1, &level, twin < 0 || twin == index, &error), &error))
            return false;
        pack = packs_find(WORDS_ID, made.pack.text);
        selection_set(pack, own_pack_index(pack, level.id));
    }
    made.pack = label_of(selection_pack()->id);
    made.level = label_of(selection_level()->id);
    return true;
}

static void delete_level(void)
{
    Error error;
    if (!choose_kept() ||
        report(own_pack_splice(selection_pack(), selection_level_index(), 1, NULL, 0, &error), &error))
        screen_close_dialog();
}

/* ---- Asking ---- */

static void ask(const char *title, const char *note, Label (*accept)(const char *text), const WordLanguage *keys)
{
    text_prompt_open(
        (TextPrompt){
            .title = title, .note = note, .action = "maker.next", .accept = accept, .letters = keys->letters},
        "");
}

static Label accept_clue(const char *text)
{
    Label clue;
    if (!word_edits_tidy_clue(text, (size_t)bytes_of(text).size, &clue))
        return tr_count("maker.clue_length", CLUE_LETTERS_MAX);
    if (!word_edits_add(&made.edits, &made.adding, clue.text))
        return label_of(tr("maker.full"));
    if (word_edits_strikes(&made.edits, &made.adding))
        word_edits_toggle(&made.edits, &made.adding);
    take_change();
    keep();
    return label_of("");
}

static Label accept_answer(const char *text)
{
    Label fault = free_play_read_word(&made.adding, text);
    if (fault.text[0] != '\0')
        return fault;
    if (word_missing_letter(&made.adding, &made.crossword.word) >= 0)
        return refusal_text(VERDICT_MISSING_LETTER, &made.adding, &made.crossword.word);
    if (made.adding.length < WORD_SHORTEST)
        return refusal_text(VERDICT_TOO_SHORT, &made.adding, &made.crossword.word);
    ask("maker.clue", "maker.clue_note", accept_clue, language());
    return fault;
}

static void open_page(Crossword crossword, WordEdits edits, const char *pack, const char *level)
{
    made.crossword = crossword;
    made.edits = edits;
    made.ready = false;
    made.answer_count = 0;
    made.pack = label_of(pack);
    made.level = label_of(level);
    dialog_open(DIALOG_OWN, PLAY);
}

static Label accept_word(const char *text)
{
    Word word;
    Label fault = free_play_read_word(&word, text);
    if (fault.text[0] == '\0' && word.length < WORD_SHORTEST)
        fault = refusal_text(VERDICT_TOO_SHORT, &word, &word);
    if (fault.text[0] == '\0')
        open_page((Crossword){.word = word}, (WordEdits){0}, "", "");
    return fault;
}

void puzzle_maker_open(const Pack *pack, int index)
{
    if (pack == NULL)
        ask("maker.word", "maker.word_note", accept_word, word_language_find(selection_pack()->language.code));
    else
        open_page(words_level_crossword(&pack->levels[index]), words_level_edits(&pack->levels[index]), pack->id,
                  pack->levels[index].id);
}

/* ---- The page ---- */

static void update(float seconds)
{
    dialog_update(seconds);
    if (made.ready || dictionary_fetch(language()) != ASSET_READY)
        return;
    made.ready = true;
    list_answers();
    display_animate();
}

static int wanted_count(void)
{
    int count = 0;
    for (int i = 0; i < made.answer_count; i++)
        count += !word_edits_strikes(&made.edits, &made.answers[i]);
    return count;
}

/* Returns the name of a string that says why not, or NULL when it is done. */
static const char *change(int widget)
{
    if (widget >= FIRST_ANSWER && !word_edits_toggle(&made.edits, &made.answers[widget - FIRST_ANSWER]))
        return "maker.full";
    if (widget == AS_CROSSWORD && made.crossword.word.length > WHEEL_MAX)
        return "maker.too_long";
    if ((widget == AS_LIST && !is_crossword()) || (widget == AS_CROSSWORD && is_crossword()))
        return NULL;
    if (widget == AS_LIST || widget == AS_CROSSWORD)
        made.crossword = (Crossword){.word = made.crossword.word, .bonus_goal = widget == AS_CROSSWORD};
    take_change();
    keep();
    return NULL;
}

static void press(int widget)
{
    const char *objection = NULL;
    if (widget == ADD) {
        ask("maker.add", "maker.add_note", accept_answer, language());
    } else if (widget == DELETE) {
        confirm_open("create.delete", tr_fill("maker.sure", word_capitals(&made.crossword.word).text, ""),
                     delete_level);
    } else if (widget != PLAY && widget != SHARE) {
        objection = change(widget);
        screen_sound(objection != NULL ? "denied" : "toggle");
    } else if (wanted_count() == 0) {
        objection = "maker.no_answers";
    } else if (!choose_kept() && !keep()) {
        screen_sound("denied");
    } else if (widget == PLAY) {
        selection_game()->mode->start_level();
    } else {
        BoardId id = board_id_make("", language(), made.pack.text, made.level.text);
        challenge_send(&id, &made.crossword.word, 0);
    }
    if (objection != NULL)
        notice_toast(tr(objection));
}

static void draw_grid(Rect *rest)
{
    const Crossword *crossword = &made.crossword;
    const float step = 26;
    Rect paper = cut_top(rest, step * CROSSWORD_ROWS_MAX + 12, 10);
    Vec corner =
        vec_move(rect_centre(paper), -step * (float)crossword->columns / 2, -step * (float)crossword->rows / 2);
    shape_round(paper, 12, RGB(0xEED6A0));
    for (int i = 0; i < crossword->rows * crossword->columns; i++) {
        Square at = {i / crossword->columns, i % crossword->columns};
        Rect square = {corner.x + step * (float)at.column + 1, corner.y + step * (float)at.row + 1, step - 2,
                       step - 2};
        if (crossword_letter(crossword, at) == 0)
            continue;
        shape_round(square, 4, DESK_CARD);
        DRAW_TEXT(letter_capital(crossword_letter(crossword, at)).text, square, 16, DESK_INK, ALIGN_CENTRE,
                  .bold = true, .fixed = true);
    }
}

static void draw_answer(int index, Rect rect)
{
    const Word *word = &made.answers[index];
    bool struck = word_edits_strikes(&made.edits, word);
    bool has_blank = !struck && (!is_crossword() || crossword_slot_of(&made.crossword, word) != NO_SLOT);
    Label text = word_text(word);
    BUTTON(FIRST_ANSWER + index, rect, struck ? tr_fill("maker.struck", text.text, "").text : text.text,
           .icon_only = true, .colour = has_blank ? DESK_TEAL : 0);
    rect = rect_inset(rect_move(rect, 0, -2), 6, 0);
    float width = DRAW_TEXT(text.text, rect, TEXT_BODY, struck ? COLOUR_SOFT : WHITE, ALIGN_CENTRE, .bold = true);
    if (struck)
        shape_rect(rect_around(vec_move(rect_centre(rect), 0, 1), width + 8, 2), COLOUR_WARNING);
}

static void draw_answers(Rect *rest)
{
    Rect row = {0};
    bool is_near = true;
    for (int i = 0; i < made.answer_count; i++) {
        float width = lesser(
            text_width(word_text(&made.answers[i]).text, (TextStyle){TEXT_BODY, .bold = true}) + 30, rest->w);
        if (width > row.w) {
            is_near = dialog_row_is_near(rest);
            row = cut_top(rest, TOUCH_SIZE, 6);
        }
        Rect place = cut_left(&row, width, 6);
        if (is_near)
            draw_answer(i, place);
    }
}

static void draw_body(Rect *rest)
{
    if (!made.ready) {
        dialog_text(rest, tr(dictionary_fetch(language()) == ASSET_FAILED ? "loading.failed" : "loading.busy"),
                    COLOUR_TEXT);
        return;
    }
    const char *kinds[] = {tr("maker.list"), tr("maker.crossword")};
    choice_draw(AS_LIST, dialog_row(rest), kinds, COUNT_OF(kinds), is_crossword());
    if (is_crossword()) {
        draw_grid(rest);
        dialog_button(rest, RELAY, tr("maker.relay"), SPRITE_WORDS_ICON_SHUFFLE, 0);
    }
    Rect row = dialog_row(rest);
    BUTTON(PLAY, rect_column(row, 0, 2, 8), tr("menu.play"), SPRITE_ICON_PLAY, DESK_CREAM);
    BUTTON(SHARE, rect_column(row, 1, 2, 8), tr("maker.share"), SPRITE_ICON_SHARE);
    dialog_text(rest, tr(made.answer_count > 0 ? "maker.answers_note" : "maker.no_answers"), COLOUR_MUTED);
    draw_answers(rest);
    dialog_button(rest, ADD, tr("maker.add"), SPRITE_ICON_PENCIL, 0);
    if (made.level.text[0] != '\0')
        dialog_button(rest, DELETE, tr("create.delete"), SPRITE_ICON_CLEAR, 0);
}

static void draw(void)
{
    dialog_draw_filling(word_capitals(&made.crossword.word).text, 560, draw_body);
}

const Screen puzzle_maker_dialog = {
    .name = "puzzle maker",
    .event = dialog_event,
    .press = press,
    .update = update,
    .draw = draw,
};
