/* The editor: the draft's grid, with its palette, its tools, its preview and its rating around it. */
#include <string.h>

#include "gfx/still.h"
#include "screens/common/dialog.h"
#include "screens/common/labels.h"
#include "screens/common/notice.h"
#include "screens/create/editing.h"
#include "screens/create/editor_layout.h"
#include "screens/create/glossary.h"
#include "screens/create/grid_view.h"
#include "screens/create/overview.h"
#include "screens/create/painting.h"
#include "screens/create/palette.h"
#include "screens/create/preview.h"
#include "screens/create/rating_panel.h"
#include "screens/create/share_dialog.h"
#include "screens/play/play_flow.h"
#include "session/current_run.h"
#include "session/run_options.h"
#include "session/saves.h"

enum {
    BACK = 1,
    NAME,
    UNDO,
    REDO,
    SETTINGS,
    SHARE,
    INSERT,
    DUPLICATE,
    DELETE,
    WORDS,
    RATING,
    TEST,
    TEST_HERE,
    BRUSH_BEFORE, /* these two have keys, and no buttons */
    BRUSH_AFTER,
};

static const struct {
    Scancode key;
    PadButton button;
    int widget;
} shortcuts[] = {
    {SCAN_Z, PAD_BACK, UNDO},
    {SCAN_Y, PAD_LEFT_STICK, REDO},
    {SCAN_Q, PAD_LEFT_TRIGGER, BRUSH_BEFORE},
    {SCAN_E, PAD_RIGHT_TRIGGER, BRUSH_AFTER},
    {SCAN_T, PAD_START, TEST},
    {SCAN_H, PAD_RIGHT_STICK, TEST_HERE},
    {SCAN_W, PAD_Y, WORDS},
    {SCAN_I, PAD_NONE, INSERT},
    {SCAN_D, PAD_NONE, DUPLICATE},
};

static struct {
    int serial;        /* of the draft that the view and the palette were set up for */
    int hint_revision; /* of the draft, when the hint over the grid was put up. It goes at the next edit */
    int hint_brush;
    bool hint_is_welcome;
    bool tested_whole;
    float offset; /* of the grid, in the last frame */
} editor;

/* ---- What the buttons do ---- */

static void come_back(void)
{
    screen_fade_to(SCREEN_EDITOR);
    if (editor.tested_whole && current_run()->view.run.status.outcome == OUTCOME_WON)
        notice_toast(tr("editor.won"));
}

static void test(int first_row)
{
    editing_save(); /* or a win would be of no stage */
    editor.tested_whole = first_row == 0 || first_row >= draft_stage()->grid.row_count;
    RunSetup setup = stage_setup(draft_stage(), first_row, run_options_seed());
    play_start_trial(&setup, NULL, (PlayExit){.name = "editor.title", .go = come_back});
}

static void share(void)
{
    int index = 0;
    const Pack *pack = editing_save() ? draft_place(&index) : NULL;
    if (pack != NULL)
        share_dialog_open(pack, index);
}

static void change_rows(EditKind kind)
{
    GridPlace cursor = grid_view_cursor();
    if (editing_do((Edit){kind, cursor.row}))
        grid_view_set_cursor((GridPlace){cursor.row + (kind == EDIT_DUPLICATE), cursor.lane});
}

static bool rows_equal(const GridRow *a, const GridRow *b)
{
    return memcmp(a->cells, b->cells, sizeof a->cells) == 0 && a->words == b->words && a->repeat == b->repeat &&
           a->saying == b->saying && a->clear == b->clear;
}

/* The row that has changed is brought into view. */
static void step_back_or_on(int way)
{
    const Grid *after = &draft_stage()->grid;
    Grid before = *after;
    editing_step(way);
    int row = 0, rows = int_min(before.row_count, after->row_count);
    while (row < rows && rows_equal(&before.rows[row], &after->rows[row]))
        row++;
    if (row < rows || before.row_count != after->row_count)
        grid_view_set_cursor((GridPlace){row, grid_view_cursor().lane});
}

static void press(int widget)
{
    painting_stop();
    switch (widget) {
    case BACK:
        screen_sound("back");
        screen_fade_to(SCREEN_CREATE);
        break;
    case NAME: editing_ask_for_text((Edit){EDIT_NAME}, "keys.name", draft_stage()->level.name); break;
    case UNDO: step_back_or_on(-1); break;
    case REDO: step_back_or_on(1); break;
    case SETTINGS: dialog_open(DIALOG_STAGE_SETTINGS, WIDGET_CLOSE); break;
    case SHARE: share(); break;
    case INSERT: change_rows(EDIT_INSERT); break;
    case DUPLICATE: change_rows(EDIT_DUPLICATE); break;
    case DELETE: change_rows(EDIT_DELETE); break;
    case WORDS: dialog_open(DIALOG_ROW, WIDGET_CLOSE); break;
    case RATING: dialog_open(DIALOG_RATING, WIDGET_CLOSE); break;
    case TEST: test(0); break;
    case TEST_HERE: test(grid_view_cursor().row); break;
    case BRUSH_BEFORE: palette_step(-1); break;
    case BRUSH_AFTER: palette_step(1); break;
    default:
        if (widget >= WIDGET_FIRST_BRUSH)
            palette_press(widget);
        break;
    }
}

static int shortcut_of(const UiEvent *event)
{
    for (int i = 0; i < COUNT_OF(shortcuts); i++) {
        if ((event->type == DEVICE_KEY_DOWN && event->code == (int)shortcuts[i].key) ||
            (event->type == DEVICE_PAD_DOWN && event->code == (int)shortcuts[i].button))
            return shortcuts[i].widget;
    }
    return event->command == COMMAND_BACK ? BACK : WIDGET_NONE;
}

static bool event(const UiEvent *event)
{
    if (event->type != DEVICE_FOCUS_LOST && event->type != DEVICE_HIDDEN)
        preview_wake();
    int shortcut = shortcut_of(event);
    if (shortcut == UNDO && (input_state.keys[SCAN_LEFT_SHIFT] || input_state.keys[SCAN_RIGHT_SHIFT]))
        shortcut = REDO;
    if (shortcut != WIDGET_NONE)
        press(shortcut);
    return shortcut != WIDGET_NONE || overview_event(event) || painting_event(event);
}

static void enter(void)
{
    if (editor.serial != draft_serial()) {
        grid_view_reset();
        palette_reset();
        editor.serial = draft_serial();
        editor.hint_revision = draft_revision();
        editor.hint_brush = palette_brush();
        editor.hint_is_welcome = true;
    }
    strings_fetch_editor(); /* the language may have been changed in a test's pause */
    painting_stop();
    preview_reset();
    rating_panel_follow_draft();
    focus_set(WIDGET_GRID);
}

static void update(float seconds)
{
    painting_update(seconds);
    if (display.shape == SHAPE_WIDE)
        preview_update(grid_view_cursor().row, seconds);
    /* The bots wait while the hand is busy, which leaves those frames to it. */
    if (painting_is_active() || editor.offset != grid_view_scroll()->offset)
        rating_panel_wait();
    editor.offset = grid_view_scroll()->offset;
    rating_panel_update(seconds);
    if (editor.hint_brush != palette_brush()) {
        editor.hint_brush = palette_brush();
        editor.hint_revision = draft_revision();
        editor.hint_is_welcome = false;
    }
}

/* ---- Drawing ---- */

typedef struct {
    Palette palette;
    GridBoard board;
    Rect panels[PANELS_MAX];
} Backdrop;

static void paint_backdrop(const void *look)
{
    const Backdrop *backdrop = look;
    shape_gradient(draw_visible(), RGB(0x191540), COLOUR_INK);
    for (int i = 0; i < PANELS_MAX; i++) {
        if (backdrop->panels[i].w > 0)
            panel_draw(backdrop->panels[i]);
    }
    palette_paint(&backdrop->palette);
    grid_view_paint_board(&backdrop->board);
}

static Backdrop backdrop_of(const EditorLayout *parts)
{
    Rect rect = parts->palette;
    int columns = (int)((rect.w + 5) / by_shape(72, 56, 58)), most = (int)((rect.h + 5) / by_shape(56, 54, 58));
    int rows = (draft_stage()->rules->grid_format->legend_count + columns - 1) / columns;
    Backdrop backdrop = {palette_lay_out(rect, columns, int_clamp(rows, int_min((int)(rect.h / 84), most), most))};
    backdrop.board = grid_view_lay_out(parts->grid);
    memcpy(backdrop.panels, parts->panels, sizeof backdrop.panels);
    return backdrop;
}

static void draw_steps(Rect rect, bool with_words)
{
    BUTTON(UNDO, rect_column(rect, 0, 2, 6), tr("editor.undo"), SPRITE_ICON_UNDO, .icon_only = !with_words,
           .disabled = !draft_can_step(-1));
    BUTTON(REDO, rect_column(rect, 1, 2, 6), tr("editor.redo"), SPRITE_EDITOR_REDO, .icon_only = !with_words,
           .disabled = !draft_can_step(1));
}

static void draw_title(Rect rect)
{
    const char *name = draft_stage()->level.name;
    const char *state = draft_is_saved() && !saves_failing() ? "editor.saved"
                        : draft_can_step(-1)                 ? "editor.unsaved"
                                                             : "editor.new";
    WidgetState widget = focus_add((Widget){NAME, rect, label("%s: %s", tr("keys.name"), name).text});
    if (widget.focused)
        focus_ring_draw(rect_inset(rect, 2, 2), 8);
    rect = rect_inset(rect, 4, 0);
    DRAW_TEXT(label("%s · %s", game_text(draft_stage()->rules->id, "name"), tr(state)).text, cut_top(&rect, 17, 0),
              TEXT_CAPTION, editing_game()->look.accent, .bold = true, .caps = display.shape == SHAPE_WIDE,
              .may_cut = true);
    rect.w -= 24;
    rect.x += DRAW_TEXT(name, rect, by_shape(26, 19, 19), COLOUR_TEXT, .bold = true, .may_cut = true) + 6;
    sprite_fit(SPRITE_ICON_PENCIL, cut_left(&rect, 18, 0), widget.hovered ? COLOUR_TEXT : COLOUR_MUTED);
}

static void draw_header(Rect rest)
{
    bool wide = display.shape == SHAPE_WIDE, tall = display.shape == SHAPE_TALL;
    float size = rest.h, gap = by_shape(10, 6, 6);
    BUTTON(BACK, cut_left(&rest, size, gap), tr("menu.back"), SPRITE_ICON_BACK, .icon_only = true);
    Rect sound = tall ? (Rect){0} : cut_right(&rest, size, gap);
    bool share_has_words = !tall || rest.w > 310;
    Rect share = cut_right(&rest, share_has_words ? by_shape(160, 140, 96) : size, gap);
    Rect settings = cut_right(&rest, wide ? 160 : size, gap);
    Rect steps = tall ? (Rect){0} : cut_right(&rest, wide ? 290 : 2 * size + gap, gap);
    draw_title(rest);
    if (!tall)
        draw_steps(steps, wide);
    BUTTON(SETTINGS, settings, tr("settings.title"), SPRITE_ICON_SETTINGS, .icon_only = !wide);
    BUTTON(SHARE, share, tr(tall ? "editor.share_short" : "share.title"), SPRITE_ICON_SHARE,
           .icon_only = !share_has_words, .name = tr("share.title"));
    if (!tall)
        screen_draw_sound_button(sound, 0, false);
}

/* Its words are under its icon, which lets four stand side by side on a phone. */
static void draw_tool(int id, Rect rect, const char *text, Sprite icon, Colour colour, const char *name)
{
    BUTTON(id, rect, "", .name = name);
    rect = rect_around(vec_move(rect_centre(rect), 0, -2), rect.w - 8, 36);
    sprite_fit(icon, cut_top(&rect, 20, 1), colour);
    DRAW_TEXT(text, rect, TEXT_CAPTION, COLOUR_TEXT, ALIGN_CENTRE, .bold = true, .fixed = true, .may_cut = true);
}

static void draw_tools(Rect rect)
{
    static const struct {
        const char *text;
        Sprite icon;
        Colour colour;
    } tools[] = {{"editor.insert", SPRITE_EDITOR_PLUS, COLOUR_TEXT},
                 {"editor.duplicate", SPRITE_EDITOR_COPY, COLOUR_TEXT},
                 {"editor.delete", SPRITE_EDITOR_TRASH, COLOUR_WARNING},
                 {"editor.words", SPRITE_EDITOR_TAG, COLOUR_STAR}};
    int columns = display.shape == SHAPE_SHORT ? 2 : COUNT_OF(tools), rows = COUNT_OF(tools) / columns;
    for (int i = 0; i < COUNT_OF(tools); i++) {
        Rect place = rect_column(rect_row(rect, i / columns, rows, 6), i % columns, columns, 6);
        Label words = INSERT + i == WORDS ? grid_view_row_words(grid_view_cursor().row, " ") : label_of("");
        const char *text = tr(tools[i].text);
        draw_tool(INSERT + i, place, words.text[0] != '\0' ? words.text : text, tools[i].icon, tools[i].colour,
                  label("%s %s", text, words.text).text);
    }
}

static void draw_row_label(Rect rect)
{
    const Rating *rating = rating_panel_rating();
    int row = grid_view_cursor().row;
    rect = rect_inset(rect, 2, 4);
    DRAW_TEXT(tr_count("editor.row", row + 1).text, cut_top(&rect, 22, 0), TEXT_BODY + 1,
              editing_game()->look.accent, .bold = true, .fixed = true);
    if (row < rating->timed_rows)
        DRAW_TEXT(tr_fill("editor.at", duration_label(rating->row_ticks[row]).text, "").text, rect, TEXT_CAPTION,
                  COLOUR_MUTED);
}

static void draw_brush_note(const EditorLayout *parts)
{
    Rect rect = parts->palette, note = rect_inset(parts->brush_note, 4, 0);
    Term term = glossary_cell(draft_stage()->rules, palette_brush());
    caption_draw(tr("editor.paint_with"), (Rect){note.x, rect.y - 26, note.w, 22}, COLOUR_MUTED, ALIGN_LEFT);
    shape_rect(cut_top(&note, 1, 4), COLOUR_EDGE);
    DRAW_TEXT(term.name.text, cut_top(&note, 22, 0), TEXT_BODY + 1, editing_game()->look.accent, .bold = true);
    draw_push();
    draw_clip(rect_inset(note, -4, -4));
    text_draw_wrapped(term.meaning, note, (TextStyle){TEXT_CAPTION, COLOUR_SOFT, .fixed = true});
    draw_pop();
}

/* How to begin, or on a small screen what the brush that has just been taken up is. */
static void draw_hint(Rect grid)
{
    if (editor.hint_revision != draft_revision() || (!editor.hint_is_welcome && display.shape == SHAPE_WIDE))
        return;
    Term term = glossary_cell(draft_stage()->rules, palette_brush());
    char welcome[2 * sizeof(Label)];
    str_format(welcome, sizeof welcome, "%s %s",
               tr(draft_stage()->grid.row_count > 0 ? "editor.welcome" : "editor.generated"),
               glossary_grid(draft_stage()->rules));
    bool needs_help = display.shape != SHAPE_WIDE && input_state.using >= USING_KEYS;
    Label brush = label("%s. %s", term.name.text, term.meaning);
    const char *text = !editor.hint_is_welcome ? brush.text : needs_help ? palette_help() : welcome;
    TextStyle style = {TEXT_SMALL, COLOUR_TEXT, ALIGN_CENTRE};
    float width = lesser(grid.w - 44, 420), height = text_wrapped_height(text, width, style);
    Rect box = {rect_centre(grid).x - width / 2, rect_bottom(grid) - height - 14, width, height};
    draw_layer();
    shape_round(rect_inset(box, -12, -8), 14, colour_fade(COLOUR_INK, 0.92F));
    text_draw_wrapped(text, box, style);
}

static void draw(void)
{
    EditorLayout parts = editor_layout();
    Backdrop backdrop = backdrop_of(&parts);
    DRAW_STILL(paint_backdrop, backdrop);
    if (parts.preview.w > 0)
        preview_draw(parts.preview);
    draw_header(parts.header);
    palette_draw(&backdrop.palette);
    if (parts.brush_note.w > 0)
        draw_brush_note(&parts);
    grid_view_draw(rating_panel_rating()->losses, painting_by_finger());
    overview_draw(parts.overview, rating_panel_rating());
    draw_tools(parts.tools);
    if (parts.row_label.w > 0)
        draw_row_label(parts.row_label);
    rating_panel_draw(RATING, parts.rating);
    if (parts.steps.w > 0)
        draw_steps(parts.steps, false);
    BUTTON(TEST, parts.test, tr("editor.test"), SPRITE_ICON_PLAY, editing_game()->look.accent);
    int row = grid_view_cursor().row < draft_stage()->grid.row_count ? grid_view_cursor().row : 0;
    Label from_row = tr_count("editor.from_row", row + 1);
    draw_tool(TEST_HERE, parts.test_here, from_row.text, SPRITE_ICON_PLAY, editing_game()->look.accent,
              from_row.text);
    if (parts.help.w > 0)
        DRAW_TEXT(palette_help(), parts.help, TEXT_CAPTION, COLOUR_MUTED, ALIGN_CENTRE, .fixed = true);
    draw_hint(parts.grid);
}

static Label place(void)
{
    return label("%s · %s", draft_stage()->level.name, tr("home.create"));
}

static Label news(void)
{
    return label("%s. %s", tr_count("create.rows", draft_stage()->grid.row_count).text,
                 glossary_cell(draft_stage()->rules, palette_brush()).name.text);
}

const Screen editor_screen = {
    .name = "editor",
    .enter = enter,
    .event = event,
    .press = press,
    .update = update,
    .draw = draw,
    .refresh = draft_follow_other_windows,
    .speaks_on_focus = true,
    .place = place,
    .news = news,
};
