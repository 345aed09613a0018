/* How the levels and the Daily of Words are started and described. */
#include <string.h>

#include "arcade/words/words_levels.h"
#include "base/date.h"
#include "screens/common/daily_flow.h"
#include "screens/common/dialog.h"
#include "screens/words/crossword_play.h"
#include "screens/words/crossword_texts.h"
#include "screens/words/free_play.h"
#include "screens/words/moves.h"
#include "screens/words/puzzle_maker.h"
#include "screens/words/sent_puzzle.h"
#include "screens/words/words_turn.h"
#include "session/current_player.h"
#include "session/now.h"
#include "session/packs.h"
#include "session/saves.h"
#include "session/selection.h"
#include "ui/key_names.h"

extern const Screen words_screen, words_menu_screen, crossword_screen, crossword_menu_screen;

/* Starting a crossword closes the other kind of puzzle. */
static bool is_playing_crossword(void)
{
    return !puzzle_is_open();
}

static const Screen *own_screen(ScreenId id)
{
    if (id == DIALOG_OWN && screen_base_id() == SCREEN_CREATE)
        return &puzzle_maker_dialog;
    if (is_playing_crossword())
        return id == SCREEN_OWN ? &crossword_screen : &crossword_menu_screen;
    return id == SCREEN_OWN ? &words_screen : &words_menu_screen;
}

static void start_level(void)
{
    if (words_level_is_crossword(selection_level()))
        crossword_start_level();
    else
        words_start_level();
}

static const WordLanguage *language_of(const Pack *pack)
{
    return word_language_find(pack->language.code);
}

static BoardId daily_board(const Pack *pack, int32_t day)
{
    return board_id_of_daily(current_player_id(), language_of(pack), day);
}

/* An earlier day has a board apart, so that it wins no medal and mends no streak. */
static BoardId practice_board(const Pack *pack, int32_t day)
{
    return board_id_make(current_player_id(), language_of(pack),
                         label(PRACTICE_PACK "-%s", pack->language.code).text, date_text(day).text);
}

static void start_daily(const Daily *daily)
{
    Word word = words_level_word(&daily->level);
    BoardId id = (daily->day == now_today() ? daily_board : practice_board)(daily->pack, daily->day);
    words_start(&word, &id, NO_LEVEL);
}

/* The word of the level whose goals were last asked for, solved. */
static Board briefed;
static WordEdits briefed_edits;

static Label goal(const Pack *pack, const Level *level, int star)
{
    Crossword crossword = words_level_crossword(level);
    if (words_level_is_crossword(level))
        return crossword_goal(&crossword, star);
    Word word = words_level_word(level);
    if (dictionary_fetch(language_of(pack)) != ASSET_READY)
        return words_goal(&word, NULL, star);
    WordEdits edits = words_level_edits(level);
    if (word_compare(&briefed.word, &word) != 0 || memcmp(&edits, &briefed_edits, sizeof edits) != 0) {
        board_free(&briefed);
        word_edits_open_board(&edits, &briefed, &word);
        briefed_edits = edits;
    }
    return words_goal(&word, &briefed, star);
}

static void stop(void)
{
    board_free(&briefed);
    puzzle_free();
}

static DailyResult daily_result(const Pack *originals, int32_t day)
{
    BoardId id = daily_board(originals, day);
    PlayerTotals totals = words_totals(saves_facts(), &id);
    return (DailyResult){
        .played = totals.found > 0, .stars = totals.stars, .text = tr_count("records.words", totals.found)};
}

static void draw_controls(Rect *rest, Using using)
{
    bool swipes = selection_pack()->is_adventure && (using == USING_MOUSE || using == USING_TOUCH);
    dialog_text(rest,
                key_names_fill(tr_named("%s.using.%s", swipes ? "crossword" : "words", using_name(using))).text,
                COLOUR_MUTED);
}

/* The records have a table for each language. */
static int first_records_table(const Pack *pack, bool just_opened)
{
    (void)just_opened;
    return (int)(language_of(pack) - word_languages);
}

static void fill_records(RecordsPage *page, const GameEntry *game, int table)
{
    (void)game;
    page->table = (table + word_language_count) % word_language_count;
    const WordLanguage *language = &word_languages[page->table];
    page->name = label_of(language->name);
    PlayerTotals ranking[RECORDS_LINES], own = words_standing(saves_facts(), current_player_id(), language);
    page->line_count = words_ranking(saves_facts(), language, ranking, RECORDS_LINES);
    for (int i = 0; i < page->line_count; i++) {
        page->lines[i] = (ScoreLine){
            .rank = i + 1,
            .title = player_name(saves_facts(), ranking[i].player),
            .detail = label("%s · %s", score_date_label(ranking[i].time).text,
                            tr_count("records.words", ranking[i].found).text),
            .score = ranking[i].score,
        };
    }
    page->totals[0] = (RecordsTotal){.name = "records.found", .value = tr_number(own.found)};
    page->totals[1] = (RecordsTotal){.name = "records.stars", .value = tr_number(own.star_count)};
    page->totals[2] = (RecordsTotal){.name = "hud.score", .value = tr_number(own.score)};
    page->history_count =
        words_score_history(saves_facts(), current_player_id(), language, page->history, RECORDS_HISTORY_POINTS);
}

/* So that the word list and the grids are here when a level is chosen. */
static void open_map(const Pack *pack)
{
    pack_fetch_grids(pack);
    dictionary_fetch(language_of(pack));
}

static LevelName own_level(void)
{
    const BoardId *id = is_playing_crossword() ? &crossword_play()->id : &puzzle()->id;
    return (LevelName){.pack = id->pack, .level = id->level};
}

/* A Daily is always today's, unless it is practice. */
static bool start_own_level(LevelName name)
{
    Word word;
    if (str_equal(name.pack, FREE_PLAY_PACK) && word_read(&word, name.level) == WORD_FINE) {
        free_play_start(&word);
        return true;
    }
    for (int i = 0; i < word_language_count; i++) {
        const Pack *pack = packs_builtin(selection_game(), word_languages[i].code);
        int32_t day = now_today();
        if (str_equal(name.pack, daily_board(pack, day).pack) ||
            (str_equal(name.pack, practice_board(pack, day).pack) && date_read(name.level, &day))) {
            daily_start(pack, int_min(day, now_today()));
            return true;
        }
    }
    return false;
}

const GameMode words_mode = {
    .start_level = start_level,
    .start_daily = start_daily,
    .start_turn = words_turn_start,
    .list_answers = words_turn_list_answers,
    .goal = goal,
    .daily_result = daily_result,
    .draw_controls = draw_controls,
    .first_records_table = first_records_table,
    .fill_records = fill_records,
    .best_name = "hud.score",
    .locked_reason = "words.locked",
    .help_note = "credits.words",
    .own_screen = own_screen,
    .own_level = own_level,
    .start_own_level = start_own_level,
    .open_map = open_map,
    .free_play_name = "words.free.title",
    .start_free_play = free_play_ask_for_word,
    .make_level = puzzle_maker_open,
    .open_sent_level = sent_puzzle_open,
    .credits = "credits.words",
    .stop = stop,
};
