/* The briefing: what is new in a level, its stars, its best score and its options, on a panel over the map. */
#include "arcade/save/records.h"
#include "screens/common/game_mode.h"
#include "screens/common/labels.h"
#include "screens/common/screen_sounds.h"
#include "screens/common/screen_stack.h"
#include "screens/map/map_screen.h"
#include "screens/map/map_view.h"
#include "screens/play/play_flow.h"
#include "screens/replay/replay_dialog.h"
#include "session/current_player.h"
#include "session/current_run.h"
#include "session/open_replay.h"
#include "session/run_options.h"
#include "session/saves.h"
#include "session/selection.h"

enum { PLAY = MAP_WIDGETS_END, CLOSE, RACE, PANEL, FIRST_CHOICE, CHOICES_MAX = 8 };

static const TextStyle NEWS_STYLE = {TEXT_SMALL, RGB(0xD3D4F2)};

static Scroll scroll;
static bool slides_in;

static bool is_open(void)
{
    return progress_is_open(selection_progress(), selection_pack(), selection_level_index());
}

static bool on_map(void)
{
    return selection_level()->kind == LEVEL_MAP;
}

/* The player's best run here, alone or in a pair as the options have it. */
static const Fact *best_run(void)
{
    RunFact table = {.players = run_options_players()};
    const Fact *best = NULL;
    str_copy(table.game, ID_MAX, selection_pack()->game);
    str_copy(table.pack, ID_MAX, selection_pack()->id);
    str_copy(table.level, ID_MAX, selection_level()->id);
    records_top(saves_facts(), &table, current_player_id(), &best, 1);
    return best;
}

/* The same, if its replay is kept. */
static const Fact *best_replayable(void)
{
    const Fact *best = best_run();
    return best != NULL && records_replay(saves_facts(), best) != NULL ? best : NULL;
}

static int64_t best_score(void)
{
    if (run_options_players() == 1)
        return selection_progress()->levels[selection_level_index()].best;
    return best_run() != NULL ? best_run()->run.score : 0;
}

static bool has_waiting_run(void)
{
    const WaitingRun *waiting =
        waiting_run_find(selection_pack()->game, selection_pack()->id, selection_level()->id);
    return waiting != NULL && waiting->summary.run.players == run_options_players();
}

static const char *play_text(void)
{
    if (has_waiting_run())
        return tr("home.continue");
    return tr(run_options_are_for_pair() ? "pair.play" : "menu.play");
}

static float gap(void)
{
    return by_shape(14, 6, 8);
}

/* Each part of the panel cuts its room off `rest`, and draws only when `shown`: the same code measures it. */
static void lay_out_news(Rect *rest, bool shown)
{
    const Level *level = selection_level();
    const GameLook *look = selection_game()->look;
    /* Only an action game's level has news without a headline. */
    if (level->headline[0] == '\0' && (level->news[0] == '\0' || selection_pack()->rules == NULL))
        return;
    const char *headline = level_text(selection_pack(), level, "headline"),
               *news = level_text(selection_pack(), level, "news");
    Sprite sprite = sprite_named(look->id, level->picture);
    float picture_size = by_shape(108, 68, 80), tag_height = on_map() ? by_shape(26, 0, 0) : 0;
    TextStyle headline_style = {by_shape(19, 16, 17), COLOUR_TEXT, .bold = true};
    float text_room = rest->w - picture_size - 30;
    float headline_height = text_wrapped_height(headline, text_room, headline_style);
    float text_height = tag_height + headline_height + text_wrapped_height(news, text_room, NEWS_STYLE);
    Rect tile = cut_top(rest, greater(picture_size, text_height + 4) + 12, gap());
    if (!shown)
        return;
    tile_draw(tile);
    tile = rect_inset(tile, 6, 6);
    Rect picture = cut_left(&tile, picture_size, 12);
    draw_push();
    draw_clip(picture);
    look_draw_scenery(look, picture, level->world);
    draw_pop();
    shape_round_mask(picture, 7, COLOUR_RAISED);
    sprite = sprite != SPRITE_NONE ? sprite : look->icon;
    float size = lesser(picture_size * 0.88F, greater(sprite_size(sprite).x, sprite_size(sprite).y) * 1.4F);
    sprite_fit(sprite, rect_around(rect_centre(picture), size, size), WHITE);

    Rect text = {tile.x, tile.y + (tile.h - text_height) / 2, text_room, text_height};
    if (tag_height > 0) {
        TextStyle style = {11, COLOUR_INK, ALIGN_CENTRE, .bold = true, .caps = true};
        Rect tag = cut_top(&text, 20, tag_height - 20);
        tag.w = text_width(tr("briefing.new"), style) + 16;
        shape_round(tag, 6, COLOUR_GOOD);
        text_draw(tr("briefing.new"), tag, style);
    }
    text_draw_wrapped(headline, cut_top(&text, headline_height, 0), headline_style);
    text_draw_wrapped(news, text, NEWS_STYLE);
}

static void lay_out_caption(Rect *rest, const char *text, bool shown)
{
    Rect line = display.shape == SHAPE_WIDE ? cut_top(rest, 22, 6) : (Rect){0};
    if (shown && line.h > 0)
        caption_draw(text, line, COLOUR_MUTED, ALIGN_LEFT);
}

static void lay_out_goals(Rect *rest, bool shown)
{
    bool wide = display.shape == SHAPE_WIDE;
    lay_out_caption(rest, tr("briefing.goals"), shown);
    for (int i = 0; i < STARS; i++) {
        Rect row = cut_top(rest, by_shape(42, 24, 28), i == STARS - 1 ? gap() : by_shape(6, 0, 0));
        bool earned = (selection_progress()->levels[selection_level_index()].stars >> i & 1) != 0;
        if (!shown)
            continue;
        if (wide)
            shape_round(row, 11, colour_fade(COLOUR_RAISED, 0.7F));
        row = rect_inset(row, wide ? 10 : 2, 0);
        sprite_fit(earned ? SPRITE_STAR : SPRITE_STAR_OUTLINE, cut_left(&row, wide ? 26 : 22, 10),
                   earned ? WHITE : COLOUR_STAR);
        Label goal = selection_game()->mode->goal(selection_pack(), selection_level(), i);
        DRAW_TEXT(goal.text, row, TEXT_BODY, COLOUR_TEXT);
    }
}

static void lay_out_option(Rect *rest, int index, bool shown)
{
    const GameRules *rules = selection_pack()->rules;
    const Param *param = &rules->option_params.params[index];
    lay_out_caption(rest, tr_named("%s.option.%s", rules->id, param->name), shown);
    Rect row = cut_top(rest, TOUCH_SIZE, 4);
    Rect note = cut_top(rest, 20, gap());
    if (!shown)
        return;
    const char *names[CHOICES_MAX];
    int count = int_min(param->high + 1, CHOICES_MAX), chosen = run_option(index);
    for (int i = 0; i < count; i++)
        names[i] = tr_named("%s.%s.%s", rules->id, param->name, param->choices[i]);
    choice_draw(FIRST_CHOICE + index * CHOICES_MAX, row, names, count, chosen);
    DRAW_TEXT(tr_named("%s.%s.%s.note", rules->id, param->name, param->choices[chosen]), note, TEXT_SMALL,
              COLOUR_MUTED, ALIGN_CENTRE);
}

static float lay_out_body(Rect rest, bool shown)
{
    float top = rest.y;
    lay_out_news(&rest, shown);
    if (on_map())
        lay_out_goals(&rest, shown);
    for (int i = 0; i < OPTIONS_MAX; i++) {
        if (run_option_offered(i))
            lay_out_option(&rest, i, shown);
    }
    bool can_race = best_replayable() != NULL;
    Rect race = can_race ? cut_top(&rest, TOUCH_SIZE, gap()) : (Rect){0};
    if (can_race && shown)
        BUTTON(RACE, race, tr("replay.race_best"), SPRITE_ICON_BOLT);
    return greater(rest.y - top - gap(), 0);
}

typedef struct {
    Rect panel, heading, body, buttons;
    Rect uncovered; /* what is left of the map */
    float body_height;
} Layout;

static Layout layout(void)
{
    bool sheet = display.shape == SHAPE_TALL;
    float padding = by_shape(24, 12, 16), heading = by_shape(62, 46, 52);
    float width = sheet ? display.rect.w : by_shape(388, 350, 0);
    Layout parts = {.body_height = lay_out_body((Rect){.w = width - 2 * padding}, false),
                    .uncovered = display.rect};
    float buttons = by_shape(64, 48, 56);
    float height = lesser(heading + parts.body_height + buttons + 2 * (padding + gap() + 2),
                          display.rect.h - (sheet ? 150 : 2 * display.margin));
    if (sheet) {
        parts.panel = cut_bottom(&parts.uncovered, height, 0);
    } else {
        Rect side = cut_right(&parts.uncovered, width + display.margin, 0);
        parts.panel = (Rect){side.x, (side.h - height) / 2, width, height};
    }
    parts.body = rect_inset(parts.panel, padding, padding);
    parts.heading = cut_top(&parts.body, heading, gap() + 2);
    parts.buttons = cut_bottom(&parts.body, buttons, gap() + 2);
    return parts;
}

static void enter(void)
{
    ScreenId from = screen_previous_id();
    scroll = (Scroll){0};
    slides_in = from != SCREEN_BRIEFING;
    if (from != SCREEN_MAP && from != SCREEN_BRIEFING)
        map_view_open(on_map() ? selection_level_index() : selection_progress()->current);
    if (on_map())
        map_view_follow(selection_level_index(), layout().uncovered);
    focus_set(PLAY);
}

static bool event(const UiEvent *event)
{
    if (event->type == DEVICE_WHEEL && rect_contains(layout().panel, input_state.mouse))
        return scroll_event(&scroll, event);
    if (event->type != DEVICE_WHEEL && scroll.limit > 0 &&
        (scroll_event(&scroll, event) || scroll_step(&scroll, event->command)))
        return event->command == COMMAND_NONE;
    return map_view_event(event);
}

static void press(int widget)
{
    if (widget < MAP_WIDGETS_END || widget >= WIDGET_FIRST_NODE) {
        map_press(widget);
    } else if (widget == CLOSE) {
        screen_sound("back");
        screen_show(SCREEN_MAP);
    } else if (widget == RACE) {
        if (best_replayable() != NULL && replay_dialog_load(best_replayable()))
            play_race_open_replay();
    } else if (widget >= FIRST_CHOICE) {
        run_option_choose((widget - FIRST_CHOICE) / CHOICES_MAX, (widget - FIRST_CHOICE) % CHOICES_MAX);
        screen_sound("toggle");
    } else if (is_open()) {
        selection_game()->mode->start_level();
    } else {
        screen_sound("denied");
    }
}

static void update(float seconds)
{
    map_view_update(seconds, layout().uncovered);
    scroll_update(&scroll, seconds, 0);
}

static Label locked_reason(void)
{
    const Pack *pack = selection_pack();
    if (pack->format->grid_kind != NULL && pack->format->grid_kind(selection_level() - 1) != NULL)
        return tr_count(label("%s.stage_locked", pack->game).text, selection_level_index());
    if (pack->is_adventure)
        return tr_fill("briefing.stage_locked", selection_level()[-1].id, "");
    return tr_count(selection_game()->mode->locked_reason, selection_level_index());
}

static void draw_heading(Rect rect)
{
    int64_t best = best_score();
    if (best > 0) {
        Rect record = cut_right(&rect, 92, 6);
        DRAW_TEXT(tr("briefing.best"), cut_top(&record, 20, 0), TEXT_SMALL, COLOUR_MUTED, ALIGN_RIGHT);
        DRAW_TEXT(tr_number(best).text, record, TEXT_HEADING, COLOUR_STAR, ALIGN_RIGHT, .bold = true);
    }
    caption_draw(on_map() ? level_label(selection_pack(), selection_level_index()).text : tr("briefing.endless"),
                 cut_top(&rect, 20, 0), selection_game()->look->accent, ALIGN_LEFT);
    DRAW_TEXT(level_text(selection_pack(), selection_level(), "name"), rect, by_shape(TEXT_TITLE, 24, 26),
              COLOUR_TEXT, .bold = true);
}

static void draw(void)
{
    Layout parts = layout();
    map_draw_behind(parts.uncovered);
    float away = slides_in ? 1 - ease_out(screen_tween(0, 0.22F)) : 0;
    bool sheet = display.shape == SHAPE_TALL;
    draw_push();
    draw_fade(1 - away);
    draw_move(sheet ? (Vec){0, 18 * away} : (Vec){18 * away, 0});
    focus_add((Widget){PANEL, parts.panel, .inert = true});
    panel_draw((Rect){parts.panel.x, parts.panel.y, parts.panel.w, parts.panel.h + (sheet ? PANEL_RADIUS : 0)});
    draw_heading(parts.heading);

    scroll_fit(&scroll, rect_inset(parts.body, -10, -4), parts.body_height + 8);
    scroll_begin(&scroll);
    lay_out_body(parts.body, true);
    scroll_end(&scroll);

    Rect close = cut_left(&parts.buttons, parts.buttons.h, 10);
    BUTTON(PLAY, parts.buttons, is_open() ? play_text() : locked_reason().text,
           is_open() ? SPRITE_ICON_PLAY : SPRITE_LOCK, selection_game()->look->accent, .disabled = !is_open());
    BUTTON(CLOSE, close, tr("menu.close"), SPRITE_ICON_CLEAR, .icon_only = true);
    draw_pop();
}

static Label place(void)
{
    return label("%s · %s · %s", game_text(selection_game()->look->id, "name"),
                 level_label(selection_pack(), selection_level_index()).text, tr("briefing.title"));
}

static Label news(void)
{
    const Pack *pack = selection_pack();
    return label("%s. %s", level_text(pack, selection_level(), "name"),
                 level_text(pack, selection_level(), "news"));
}

static Music music(void)
{
    return (Music){.song = "menu", .danger = 0.8F};
}

static void pack_edited(bool level_remains)
{
    screen_show(level_remains ? SCREEN_BRIEFING : SCREEN_MAP);
}

const Screen briefing_screen = {
    .name = "briefing",
    .enter = enter,
    .back = CLOSE,
    .event = event,
    .press = press,
    .update = update,
    .draw = draw,
    .place = place,
    .news = news,
    .pack_edited = pack_edited,
    .music = music,
};
