/* The records dialog: a table for each game and mode across the players, and the present player's totals and chart.
 */
#include "arcade/save/records.h"
#include "arcade/save/words_progress.h"
#include "base/date.h"
#include "screens/common/dialog.h"
#include "screens/common/labels.h"
#include "screens/common/score_charts.h"
#include "screens/replay/replay_dialog.h"
#include "session/run_origin.h"
#include "session/session.h"

enum { GAME = 1, MODE = 3, RECENT = 5, FIRST_ROW = 100, HISTORY_POINTS = 40 };

/* What is shown is worked out once for each change, as it takes a pass over every fact. */
static struct {
    int game, mode, revision;
    int mode_count;
    RunFact table;
    const Fact *top[TABLE_ROWS];
    int top_count;
    int64_t history[HISTORY_POINTS];
    int history_count;
    int64_t runs, wins, ticks;
    WordsTotals ranking[PLAYERS_MAX]; /* for Words */
    int ranking_count;
} shown;

static const Pack *shown_pack(void)
{
    return &session.cabinets[shown.game].pack;
}

/* The modes are the endless levels, today's Daily, the map's levels, and then those that pairs have played. */
static void find_table(void)
{
    const Pack *pack = shown_pack();
    int endless = pack->level_count - pack->map_count, pairs[PACK_LEVELS_MAX], pair_count = 0;
    RunFact *table = &shown.table;
    *table = (RunFact){.players = 2};
    str_copy(table->game, ID_MAX, pack->game);
    str_copy(table->pack, ID_MAX, pack->id);
    for (int i = 0; i < pack->level_count; i++) {
        if (session.cabinets[shown.game].progress.levels[i].paired)
            pairs[pair_count++] = i;
    }
    shown.mode_count = pack->level_count + 1 + pair_count;
    int mode = shown.mode = (shown.mode + shown.mode_count) % shown.mode_count;
    table->players = mode > pack->level_count ? 2 : 1;
    if (mode == endless) {
        str_copy(table->pack, ID_MAX, DAILY_PACK);
        str_copy(table->level, ID_MAX, date_text(session_today()).text);
        return;
    }
    int level = mode < endless              ? pack->map_count + mode
                : mode <= pack->level_count ? mode - endless - 1
                                            : pairs[mode - pack->level_count - 1];
    str_copy(table->level, ID_MAX, pack->levels[level].id);
}

static void gather_runs(void)
{
    const FactSet *facts = &session.facts;
    const Fact *latest[HISTORY_POINTS];
    find_table();
    shown.top_count = records_top(facts, &shown.table, NULL, shown.top, TABLE_ROWS);
    shown.history_count = records_latest(facts, &shown.table, session.player, latest, HISTORY_POINTS);
    for (int i = 0; i < shown.history_count; i++)
        shown.history[i] = latest[shown.history_count - 1 - i]->run.score;
    shown.runs = shown.wins = shown.ticks = 0;
    for (int i = 0; i < facts->count; i++) {
        const Fact *fact = &facts->items[i];
        if (fact->kind == FACT_RUN && str_equal(fact->owner, session.player) &&
            str_equal(fact->run.game, shown.table.game)) {
            shown.runs++;
            shown.wins += fact->run.won != 0;
            shown.ticks += fact->run.ticks > 0 && fact->run.ticks <= INT32_MAX ? fact->run.ticks : 0;
        }
    }
}

static void gather_words(void)
{
    shown.mode = (shown.mode + LANGUAGE_COUNT) % LANGUAGE_COUNT;
    Language language = (Language)shown.mode;
    shown.ranking_count = words_ranking(&session.facts, language, shown.ranking);
    shown.history_count =
        words_score_history(&session.facts, session.player, language, shown.history, HISTORY_POINTS);
}

static void gather(void)
{
    if (shown.revision != session.facts.revision)
        (shown.game < game_count ? gather_runs : gather_words)();
    shown.revision = session.facts.revision;
}

static void show_game(int game)
{
    shown.game = (game + session.cabinet_count) % session.cabinet_count;
    shown.mode = shown.game < game_count ? 0 : (int)shown_pack()->language;
    shown.revision = -1;
}

/* It opens at the map level that the player has just played, if that is one of this game's. */
static void enter(void)
{
    const Fact *latest = NULL;
    show_game((int)(session.cabinet - session.cabinets));
    records_latest(&session.facts, NULL, session.player, &latest, 1);
    for (int i = 0; latest != NULL && i < shown_pack()->map_count; i++) {
        if (str_equal(latest->run.pack, shown_pack()->id) &&
            str_equal(latest->run.level, shown_pack()->levels[i].id))
            shown.mode = shown_pack()->level_count - shown_pack()->map_count + 1 + i;
    }
    focus_set(GAME + 1);
}

static void press(int widget)
{
    gather();
    if (widget >= FIRST_ROW) {
        if (replay_dialog_load(shown.top[widget - FIRST_ROW]))
            replay_dialog_open();
    } else if (widget == RECENT) {
        dialog_open(&recent_screen, WIDGET_CLOSE);
    } else if (widget >= MODE) {
        screen_sound("toggle");
        shown.mode += widget == MODE ? -1 : 1;
        shown.revision = -1;
    } else {
        screen_sound("toggle");
        show_game(shown.game + (widget == GAME ? -1 : 1));
    }
}

static void draw_table(Rect *rest)
{
    int count = shown.game < game_count ? shown.top_count : shown.ranking_count;
    for (int i = 0; i < count; i++) {
        if (shown.game < game_count) {
            score_row_draw(rest, FIRST_ROW + i, i + 1, shown.top[i]);
            continue;
        }
        WordsTotals totals = shown.ranking[i];
        ScoreLine line = {
            i + 1, player_name(&session.facts, shown.ranking[i].player),
            label("%s · %s", score_date_label(totals.time).text, tr_count("records.words", totals.words).text),
            totals.score};
        score_line_draw(rect_inset(dialog_row(rest), 10, 0), &line);
    }
    if (count == 0)
        dialog_text(rest, tr("records.none"), COLOUR_MUTED);
}

static void draw_total(Rect tile, const char *name, Label value)
{
    tile_draw(tile);
    tile = rect_inset(tile, 4, 6);
    DRAW_TEXT(tr(name), cut_bottom(&tile, 18, 0), TEXT_CAPTION, COLOUR_SOFT, ALIGN_CENTRE);
    DRAW_TEXT(value.text, tile, 20, COLOUR_TEXT, ALIGN_CENTRE, .bold = true, .may_cut = true);
}

static void draw_own(Rect *rest)
{
    bool words = shown.game == game_count;
    WordsTotals totals = {0};
    for (int i = 0; words && i < shown.ranking_count; i++)
        totals = str_equal(shown.ranking[i].player, session.player) ? shown.ranking[i] : totals;
    DRAW_TEXT(session.player_name.text, cut_top(rest, 26, 4), TEXT_BODY, COLOUR_STAR, .bold = true,
              .may_cut = true);
    Rect tiles = cut_top(rest, 62, 10);
    draw_total(rect_column(tiles, 0, 3, 6), words ? "records.found" : "records.runs",
               tr_number(words ? totals.words : shown.runs));
    draw_total(rect_column(tiles, 1, 3, 6), words ? "records.stars" : "records.wins",
               tr_number(words ? totals.star_count : shown.wins));
    draw_total(rect_column(tiles, 2, 3, 6), words ? "hud.score" : "records.time",
               words ? tr_number(totals.score) : duration_label(shown.ticks));
    score_trend_draw(cut_top(rest, 190, 10), shown.history, shown.history_count, game_look(shown.game)->accent);
    dialog_button(rest, RECENT, tr("recent.title"), SPRITE_ICON_REPLAY, 0);
}

static Label mode_label(void)
{
    if (shown.game == game_count)
        return label("%s", tr_named("language.%s", language_codes[shown.mode]));
    return shown.table.players > 1 ? tr_fill("records.pairs", run_origin_label(&shown.table).text, "")
                                   : run_origin_label(&shown.table);
}

static void draw_body(Rect *rest)
{
    bool tall = display.shape == SHAPE_TALL;
    Rect row = dialog_row(rest);
    stepper_draw(GAME, tall ? row : rect_column(row, 0, 2, 20), tr("records.game"),
                 game_text(game_look(shown.game)->id, "name"));
    stepper_draw(MODE, tall ? dialog_row(rest) : rect_column(row, 1, 2, 20), tr("records.mode"), mode_label().text);
    Rect table = tall ? *rest : rect_column(*rest, 0, 2, 20), own = tall ? *rest : rect_column(*rest, 1, 2, 20);
    draw_table(&table);
    own.y = tall ? table.y : own.y;
    draw_own(&own);
    rest->y = greater(table.y, own.y);
}

static void draw(void)
{
    gather();
    dialog_draw_filling(tr("records.title"), 900, draw_body);
}

static Label news(void)
{
    gather();
    return label("%s, %s", game_text(game_look(shown.game)->id, "name"), mode_label().text);
}

const Screen records_screen = {"records", enter, dialog_event, press, dialog_update, draw, .news = news};
