/* The records dialog: a table for each game and mode across the players, and the present player's totals and chart.
 */
#include "screens/common/dialog.h"
#include "screens/common/feat_parts.h"
#include "screens/common/game_mode.h"
#include "screens/common/labels.h"
#include "screens/replay/replay_dialog.h"
#include "session/current_player.h"
#include "session/saves.h"
#include "session/selection.h"

enum { GAME = 1, TABLE = 3, RECENT = 5, FEATS, FIRST_ROW = 100 };

static struct {
    const GameEntry *game;
    int table;
    RecordsPage page;
    int revision; /* of the facts that the page was filled from */
} shown;

/* The page is filled once for each change of the facts. */
static const RecordsPage *page(void)
{
    if (shown.revision != saves_revision()) {
        shown.page = (RecordsPage){0};
        shown.game->mode->fill_records(&shown.page, shown.game, shown.table);
    }
    shown.revision = saves_revision();
    return &shown.page;
}

static void show_table(int table)
{
    shown.table = table;
    shown.revision = -1;
}

static void show_game(const GameEntry *game, bool just_opened)
{
    shown.game = game;
    show_table(game->mode->first_records_table(selection_pack_of(game), just_opened));
}

static void enter(void)
{
    show_game(selection_game(), true);
    focus_set(GAME + 1);
}

static void press(int widget)
{
    if (widget >= FIRST_ROW) {
        if (replay_dialog_load(page()->runs[widget - FIRST_ROW]))
            replay_dialog_open();
    } else if (widget == FEATS) {
        dialog_open(DIALOG_FEATS, WIDGET_CLOSE);
    } else if (widget == RECENT) {
        dialog_open(DIALOG_RECENT, WIDGET_CLOSE);
    } else if (widget >= TABLE) {
        screen_sound("toggle");
        show_table(page()->table + (widget == TABLE ? -1 : 1));
    } else {
        screen_sound("toggle");
        int step = widget == GAME ? registry_count - 1 : 1;
        show_game(&registry[(shown.game - registry + step) % registry_count], false);
    }
}

static void draw_table(Rect *rest)
{
    for (int i = 0; i < page()->run_count; i++)
        score_row_draw(rest, FIRST_ROW + i, i + 1, page()->runs[i]);
    for (int i = 0; i < page()->line_count; i++)
        score_line_draw(rect_inset(dialog_row(rest), 10, 0), &page()->lines[i]);
    if (page()->run_count + page()->line_count == 0)
        dialog_text(rest, tr("records.none"), COLOUR_MUTED);
}

static void draw_total(Rect tile, const RecordsTotal *total)
{
    tile_draw(tile);
    tile = rect_inset(tile, 4, 6);
    DRAW_TEXT(tr(total->name), cut_bottom(&tile, 18, 0), TEXT_CAPTION, COLOUR_SOFT, ALIGN_CENTRE);
    DRAW_TEXT(total->value.text, tile, 20, COLOUR_TEXT, ALIGN_CENTRE, .bold = true, .may_cut = true);
}

static void draw_own(Rect *rest)
{
    DRAW_TEXT(current_player_name(), cut_top(rest, 26, 4), TEXT_BODY, COLOUR_STAR, .bold = true, .may_cut = true);
    Rect tiles = cut_top(rest, 62, 10);
    for (int i = 0; i < RECORDS_TOTALS; i++)
        draw_total(rect_column(tiles, i, RECORDS_TOTALS, 6), &page()->totals[i]);
    if (page()->history_count > 0)
        score_trend_draw(cut_top(rest, 190, 10), page()->history, page()->history_count, shown.game->look->accent);
}

static void draw_body(Rect *rest)
{
    bool tall = display.shape == SHAPE_TALL;
    Rect row = dialog_row(rest);
    feats_button_draw(FEATS, tall ? row : rect_column(row, 0, 2, 20));
    BUTTON(RECENT, tall ? dialog_row(rest) : rect_column(row, 1, 2, 20), tr("recent.title"), SPRITE_ICON_REPLAY);
    row = dialog_row(rest);
    stepper_draw(GAME, tall ? row : rect_column(row, 0, 2, 20), tr("records.game"),
                 game_text(shown.game->look->id, "name"));
    stepper_draw(TABLE, tall ? dialog_row(rest) : rect_column(row, 1, 2, 20), tr("records.mode"),
                 page()->name.text);
    Rect table = tall ? *rest : rect_column(*rest, 0, 2, 20), own = tall ? *rest : rect_column(*rest, 1, 2, 20);
    draw_table(&table);
    own.y = tall ? table.y : own.y;
    draw_own(&own);
    rest->y = greater(table.y, own.y);
}

static void draw(void)
{
    dialog_draw_filling(tr("records.title"), 900, draw_body);
}

static Label news(void)
{
    return label("%s, %s", game_text(shown.game->look->id, "name"), page()->name.text);
}

const Screen records_dialog = {
    .name = "records",
    .enter = enter,
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
    .news = news,
};
