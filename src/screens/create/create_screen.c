/* Create: a new stage for any game, a remix, and the stages that the player has made or kept. */
#include "screens/common/card_face.h"
#include "screens/common/dialog.h"
#include "screens/common/file_actions.h"
#include "screens/common/game_mode.h"
#include "screens/common/labels.h"
#include "screens/create/editing.h"
#include "screens/create/stage_menu.h"
#include "screens/create/stage_picture.h"
#include "session/deleted_stages.h"
#include "session/host_request.h"
#include "session/kept_packs.h"
#include "session/own_packs.h"
#include "session/packs.h"
#include "session/selection.h"
#include "session/stage_wins.h"
#include "ui/scroll.h"

enum { BACK = 1, REMIX, PASTE, OPEN, UNDO, FIRST_GAME = 50, FIRST_DELETED = 100, FIRST_ENTRY = 0x20000 };

/* Each pack, and each of its levels, has two ids from FIRST_ENTRY: one to open it, and one for its menu. */
enum { ENTRIES_A_PACK = 1 + PACK_LEVELS_MAX };

static const float GAP = 10, ENTRY_HEIGHT = 62;

static Scroll scroll;
static const Fact *deleted_before; /* the latest deletion when the screen came up, which needs no bar */

static int entry_id(int pack, int level)
{
    return FIRST_ENTRY + 2 * (pack * ENTRIES_A_PACK + 1 + level);
}

static bool has_stages(const GameEntry *game)
{
    return game->mode->make_level != NULL || (game->action != NULL && game->action->rules->grid_format != NULL);
}

/* Whether its levels open on their game's own page, and not in the editor. */
static bool has_own_page(const Pack *pack)
{
    return registry_game(pack->game)->mode->make_level != NULL && !pack->built_in && kept_pack_exists(pack);
}

static void open_own_page(const GameEntry *game, const Pack *pack, int level)
{
    selection_set_game(game);
    game->mode->make_level(pack, level);
}

static const Fact *latest_deleted(void)
{
    const Fact *files[DELETED_STAGES_MAX];
    return deleted_stages_list(files) > 0 ? files[0] : NULL;
}

static void enter(void)
{
    const GameEntry *game = selection_game();
    while (!has_stages(game))
        game = registry + (game - registry + 1) % registry_count;
    focus_set(FIRST_GAME + (int)(game - registry));
    deleted_before = latest_deleted();
    strings_fetch_editor();
    int index = 0;
    const Pack *pack = screen_previous_id() == SCREEN_EDITOR ? draft_place(&index) : NULL;
    if (pack != NULL)
        focus_set(entry_id((int)(pack - packs_at(0)), index));
}

static void restore(int index)
{
    const Fact *files[DELETED_STAGES_MAX];
    Error error;
    if (index < deleted_stages_list(files))
        editing_report(deleted_stage_restore(files[index], &error), &error);
    deleted_before = latest_deleted();
}

static void press_entry(int entry, bool for_menu)
{
    const Pack *pack = packs_at(entry / ENTRIES_A_PACK);
    int level = entry % ENTRIES_A_PACK - 1;
    if (for_menu) {
        stage_menu_open(pack, level);
    } else if (level >= 0 && has_own_page(pack)) {
        open_own_page(registry_game(pack->game), pack, level);
    } else if (level >= 0) {
        editing_open(pack, level);
    } else {
        selection_set(pack, 0);
        screen_fade_to(SCREEN_MAP);
    }
}

static void press(int widget)
{
    screen_sound(widget == BACK ? "back" : "press");
    if (widget >= FIRST_ENTRY)
        press_entry((widget - FIRST_ENTRY) / 2, (widget - FIRST_ENTRY) % 2 == 1);
    else if (widget >= FIRST_DELETED || widget == UNDO)
        restore(widget == UNDO ? 0 : widget - FIRST_DELETED);
    else if (widget >= FIRST_GAME && registry[widget - FIRST_GAME].mode->make_level != NULL)
        open_own_page(&registry[widget - FIRST_GAME], NULL, 0);
    else if (widget >= FIRST_GAME)
        editing_start_new(&registry[widget - FIRST_GAME], NULL);
    else if (widget == REMIX)
        dialog_open(DIALOG_REMIX, WIDGET_CLOSE);
    else if (widget == PASTE)
        host_request_send(REQUEST_PASTE, tr("create.paste_prompt"), "");
    else if (widget == OPEN)
        files_pick();
    else
        screen_fade_to(SCREEN_HOME);
}

/* ---- Drawing ---- */

typedef struct {
    const GameLook *look;
    Vec size;
} GameFace;

static void paint_game_face(const void *look)
{
    const GameFace *face = look;
    Rect card = {0, 0, face->size.x, face->size.y}, cover = rect_inset(card, 5, 5);
    Rect line = rect_inset(cut_bottom(&cover, 32, 2), 6, 0);
    panel_draw(card);
    card_paint_cover(face->look, cover, 11, COLOUR_PANEL_TOP);
    Vec plus = rect_centre(cut_right(&line, 26, 4));
    shape_disc(plus, 13, face->look->accent);
    sprite_fit(SPRITE_EDITOR_PLUS, rect_around(plus, 17, 17), COLOUR_INK);
    DRAW_TEXT(game_text(face->look->id, "name"), line, by_shape(20, 16, 16), COLOUR_TEXT, .bold = true);
}

static void draw_game(const GameEntry *game, Rect rect)
{
    const GameLook *look = game->look;
    WidgetState state = focus_add((Widget){FIRST_GAME + (int)(game - registry), rect,
                                           tr_fill("create.new_for", game_text(look->id, "name"), "").text});
    GameFace face = {.look = look, .size = {rect.w, rect.h}};
    DRAW_CARD_FACE(rect, 5, paint_game_face, face);
    if (state.hovered)
        shape_round_outline(rect, PANEL_RADIUS, 2.5F, look->accent);
    if (state.focused)
        focus_ring_draw(rect, PANEL_RADIUS);
}

static void draw_ways_to_start(Rect *rest)
{
    int count = 0, shown = 0;
    for (const GameEntry *game = registry; game < registry + registry_count; game++)
        count += has_stages(game);
    int columns = int_min(count, (int)by_shape(5, 3, 2));
    Rect row = {0};
    dialog_caption(rest, tr("create.new"));
    for (const GameEntry *game = registry; game < registry + registry_count; game++) {
        if (!has_stages(game))
            continue;
        if (shown % columns == 0)
            row = cut_top(rest, by_shape(220, 116, 132), GAP);
        draw_game(game, rect_column(row, shown++ % columns, columns, GAP));
    }
    row = cut_top(rest, display.button_height, GAP);
    Rect remix = display.shape == SHAPE_TALL ? row : cut_left(&row, row.w / 3 - GAP, GAP);
    row = display.shape == SHAPE_TALL ? cut_top(rest, display.button_height, GAP) : row;
    BUTTON(REMIX, remix, tr("create.remix_one"), SPRITE_ICON_PENCIL);
    BUTTON(PASTE, rect_column(row, 0, 2, GAP), tr("create.paste"), SPRITE_EDITOR_COPY);
    BUTTON(OPEN, rect_column(row, 1, 2, GAP), tr("files.open"), SPRITE_ICON_OPEN);
}

static void draw_menu_button(int id, Rect rect, const char *name)
{
    BUTTON(id + 1, rect_around(rect_centre(rect), rect.w, 48), tr_fill("create.menu", name, "").text,
           SPRITE_EDITOR_MORE, .icon_only = true);
}

static void draw_puzzle(int id, const Pack *pack, const Level *level, Rect rect)
{
    Label name = pack->format->extra_field(level).value;
    Rect row = dialog_list_row_at(rect, id, name.text, false);
    sprite_fit(registry_game(pack->game)->look->icon, rect_inset(cut_left(&row, 46, 10), 0, 12), WHITE);
    DRAW_TEXT(name.text, row, TEXT_BODY + 1, COLOUR_TEXT, .bold = true, .may_cut = true);
}

static void draw_stage(int id, const Pack *pack, const Level *level, Rect rect)
{
    if (pack->rules == NULL) {
        draw_puzzle(id, pack, level, rect);
        return;
    }
    int64_t score = 0;
    bool won = stage_win_score(pack->rules, level, &score);
    Label detail = label("%s · %s", stage_size_label(level).text,
                         won ? tr_count("create.won", score).text : tr("create.not_won"));
    Rect menu = cut_right(&rect, 48, 6);
    Rect row = dialog_list_row_at(rect, id, label("%s, %s", level->name, detail.text).text, false);
    draw_menu_button(id, menu, level->name);
    row = rect_inset(row, 0, 9);
    stage_icon_draw(pack, level, cut_left(&row, 46, 10));
    DRAW_TEXT(level->name, cut_top(&row, row.h * 0.56F, 0), TEXT_BODY + 1, COLOUR_TEXT, .bold = true,
              .may_cut = true);
    DRAW_TEXT(detail.text, row, TEXT_CAPTION, won ? COLOUR_GOOD : COLOUR_SOFT, .may_cut = true);
}

static void draw_pack_heading(int id, const Pack *pack, Rect row)
{
    const GameLook *look = registry_game(pack->game)->look;
    Rect menu = pack->rules != NULL ? cut_right(&row, 48, 6) : (Rect){0}, play = cut_right(&row, 48, 6);
    BUTTON(id, play, tr_fill("create.play_pack", pack->name, "").text, SPRITE_ICON_MAP, .icon_only = true);
    if (pack->rules != NULL)
        draw_menu_button(id, menu, pack->name);
    sprite_fit(look->icon, rect_inset(cut_left(&row, 36, 8), 0, 6), WHITE);
    DRAW_TEXT(game_text(look->id, "name"), cut_top(&row, 20, 0), TEXT_CAPTION, look->accent, .bold = true,
              .caps = true);
    DRAW_TEXT(pack->name, row, TEXT_HEADING - 2, COLOUR_TEXT, .bold = true, .may_cut = true);
}

static void draw_pack(Rect *rest, int index)
{
    const Pack *pack = packs_at(index);
    int columns = (int)by_shape(3, 2, 1);
    cut_top(rest, GAP, 0);
    bool is_near = dialog_row_is_near(rest);
    Rect row = cut_top(rest, 48, GAP);
    if (is_near)
        draw_pack_heading(entry_id(index, -1), pack, row);
    for (int i = 0; i < pack->level_count; i++) {
        if (i % columns == 0) {
            is_near = dialog_row_is_near(rest);
            row = cut_top(rest, ENTRY_HEIGHT, GAP - 2);
        }
        if (is_near || focus_get() == entry_id(index, i))
            draw_stage(entry_id(index, i), pack, &pack->levels[i], rect_column(row, i % columns, columns, 2 * GAP));
    }
}

static void draw_deleted(int id, const char *action, const Fact *file, Rect row)
{
    Label name = deleted_stage_name(file);
    BUTTON(id, cut_right(&row, button_width(action, SPRITE_ICON_UNDO), GAP), action, SPRITE_ICON_UNDO,
           .name = label("%s: %s", action, name.text).text);
    DRAW_TEXT(id == UNDO ? tr_fill("create.deleted", name.text, "").text : name.text, row, TEXT_BODY, COLOUR_TEXT,
              .may_cut = true);
}

static void draw_list(Rect *rest)
{
    draw_ways_to_start(rest);
    float top = rest->y;
    for (int i = 0; i < packs_count(); i++) {
        if (own_pack_is_editable(packs_at(i)) || has_own_page(packs_at(i)))
            draw_pack(rest, i);
    }
    if (rest->y == top)
        dialog_text(rest, tr("create.none"), COLOUR_MUTED);
    const Fact *files[DELETED_STAGES_MAX];
    int count = deleted_stages_list(files);
    if (count > 0)
        dialog_caption(rest, tr("create.bin"));
    for (int i = 0; i < count; i++)
        draw_deleted(FIRST_DELETED + i, tr("create.restore"), files[i], dialog_row(rest));
}

static void draw(void)
{
    shape_gradient(draw_visible(), RGB(0x191540), COLOUR_INK);
    Rect rest = rect_inset(display.rect, display.margin, display.margin);
    rest = rect_around(rect_centre(rest), lesser(rest.w, 1120), rest.h);
    Rect header = cut_top(&rest, display.button_height, GAP);
    BUTTON(BACK, cut_left(&header, header.h, 14), tr("menu.back"), SPRITE_ICON_BACK, .icon_only = true);
    screen_draw_sound_button(cut_right(&header, header.h, 8), 0, false);
    DRAW_TEXT(tr("home.create"), header, by_shape(32, 24, 26), COLOUR_TEXT, .bold = true);
    if (!strings_fetch_editor()) {
        dialog_text(&rest, tr("loading.stages"), COLOUR_MUTED);
        return;
    }
    Rect bar =
        latest_deleted() != deleted_before && latest_deleted() != NULL ? cut_bottom(&rest, 64, GAP) : (Rect){0};

    /* How long the list is shows only as it is drawn, which is in time for the next event. */
    Rect window = {0, rest.y - 4, display.rect.w, rest.h + 4 + (bar.w > 0 ? 0 : display.margin)};
    float top = rest.y;
    scroll.view = window;
    scroll_begin(&scroll);
    draw_list(&rest);
    scroll_fit(&scroll, window, rest.y - top + display.margin);
    scroll_end(&scroll);
    if (bar.w > 0) {
        panel_draw(bar);
        draw_deleted(UNDO, tr("editor.undo"), latest_deleted(), rect_inset(bar, 12, 8));
    }
}

static Label place(void)
{
    return label_of(tr("home.create"));
}

const Screen create_screen = {
    .name = "create",
    .enter = enter,
    .back = BACK,
    .scroll = &scroll,
    .press = press,
    .draw = draw,
    .place = place,
};
