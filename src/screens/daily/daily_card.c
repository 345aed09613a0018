#include "screens/daily/daily_card.h"

#include "base/date.h"
#include "screens/common/card_face.h"
#include "screens/common/daily_flow.h"
#include "screens/common/emblems.h"
#include "screens/common/game_mode.h"
#include "screens/common/labels.h"
#include "screens/common/medals.h"
#include "session/now.h"
#include "session/packs.h"
#include "session/waiting_runs.h"

static const float BORDER = 6, HEAD_HEIGHT = 48, LADDER_HEIGHT = 24, WIDE_LINES_HEIGHT = 140;

/* A twist; or one of the three stars, where there are no twists. */
typedef struct {
    Sprite icon;
    const char *name;
    Label text;
} Line;

typedef struct {
    const GameLook *look;
    Daily daily;
    DailyResult result;
    Line lines[STARS];
    int line_count;
} Card;

static Card card_of(const GameEntry *game)
{
    const Pack *originals = daily_pack(game);
    Card card = {game->look, packs_daily(originals, daily_shown_day()),
                 game->mode->daily_result(originals, daily_shown_day())};
    const Daily *daily = &card.daily;
    for (int i = 0; i < daily->twist_count; i++) {
        const char *id = daily->twists[i]->id;
        card.lines[card.line_count++] =
            (Line){modifier_emblem(id), modifier_name(id), label_of(modifier_text(id, game->look->id))};
    }
    for (int i = 0; i < STARS && daily->twist_count == 0 && daily->state == ASSET_READY; i++)
        card.lines[card.line_count++] =
            (Line){(card.result.stars >> i & 1) != 0 ? SPRITE_STAR : SPRITE_STAR_OUTLINE, "",
                   game->mode->goal(daily->pack, &daily->level, i)};
    return card;
}

static const char *stage_name(const Card *card)
{
    const char *name = level_text(card->daily.pack, &card->daily.level, "name");
    return name[0] != '\0' ? name : tr("loading.busy");
}

static Label medal_demand(const Card *card, int medal)
{
    if (card->daily.twist_count == 0)
        return tr_count("daily.stars", medal);
    Goal goal = card->daily.level.goals[medal - 1];
    return goal.stat == GOAL_WIN ? label_of(tr("daily.win")) : tr_number(goal.target);
}

/* What pressing it does, while it has no result. */
static const char *action_name(const Card *card)
{
    if (waiting_run_find(card->look->id, DAILY_PACK, date_text(card->daily.day).text) != NULL)
        return tr("home.continue");
    return tr(card->daily.day == now_today() ? "menu.play" : "daily.practise");
}

void daily_card_tell(const GameEntry *game, Buffer *text)
{
    Card card = card_of(game);
    for (const Line *line = card.lines; line < card.lines + card.line_count; line++) {
        if (line->name[0] != '\0')
            buffer_format(text, " %s: %s", line->name, line->text.text);
        else
            buffer_format(text, " %s.", line->text.text);
    }
    for (int medal = 1; medal <= STARS; medal++)
        buffer_format(text, " %s: %s.", medal_name(medal), medal_demand(&card, medal).text);
}

/* ---- Its parts ---- */

typedef struct {
    const GameLook *look;
    Vec size;
    int32_t world;
    int32_t picture; /* a Sprite */
} Cover;

static void paint_cover(const void *look)
{
    const Cover *cover = look;
    Rect rect = {0, 0, cover->size.x, cover->size.y};
    Vec natural = sprite_size((Sprite)cover->picture);
    float size = lesser(lesser(rect.w, rect.h) * 0.76F, greater(natural.x, natural.y) * 1.5F);
    draw_push();
    draw_clip(rect);
    look_draw_scenery(cover->look, rect, cover->world);
    sprite_glow(rect_centre(rect), size, colour_fade(COLOUR_INK, 0.45F));
    sprite_fit((Sprite)cover->picture, rect_around(rect_centre(rect), size, size), WHITE);
    draw_pop();
    shape_round_mask(rect, 11, display.high_contrast ? COLOUR_INK : COLOUR_PANEL_TOP);
}

static void draw_cover(const Card *card, Rect rect)
{
    const Level *level = &card->daily.level;
    /* On a phone it is small, and has to say which game this is. */
    Sprite picture = display.shape == SHAPE_WIDE ? sprite_named(card->look->id, level->picture) : SPRITE_NONE;
    Cover cover = {
        card->look, {rect.w, rect.h}, level->world, (int32_t)(picture != SPRITE_NONE ? picture : card->look->icon)};
    DRAW_CARD_FACE(rect, 0, paint_cover, cover);
}

static void draw_names(const Card *card, Rect rect)
{
    DRAW_TEXT(game_text(card->look->id, "name"), cut_top(&rect, rect.h * 0.56F, 0), by_shape(24, 17, 19),
              COLOUR_TEXT, .bold = true);
    DRAW_TEXT(stage_name(card), rect, by_shape(TEXT_BODY, TEXT_CAPTION, TEXT_SMALL), card->look->accent,
              .bold = true);
}

/* Returns their height. A twist's sentence follows its name where there is room, and otherwise goes under it. */
static float lay_out_lines(const Card *card, Rect rest, bool shown)
{
    bool wide = display.shape == SHAPE_WIDE;
    TextStyle name_style = {by_shape(TEXT_BODY, TEXT_SMALL, TEXT_SMALL), COLOUR_TEXT, .bold = true};
    TextStyle text_style = {by_shape(TEXT_SMALL, TEXT_CAPTION, TEXT_CAPTION), COLOUR_SOFT};
    float top = rest.y, icon_size = card->daily.twist_count > 0 ? by_shape(40, 24, 26) : by_shape(24, 16, 18);
    for (const Line *line = card->lines; line < card->lines + card->line_count; line++) {
        Rect text = rest, icon = cut_left(&text, icon_size, by_shape(10, 6, 8));
        float name_width = line->name[0] != '\0' ? text_width(line->name, name_style) + 6 : 0;
        bool in_line = (!wide || name_width == 0) && name_width + text_width(line->text.text, text_style) <= text.w;
        float name_height = in_line ? icon_size : name_width > 0 ? name_style.size + 5 : 0;
        float height = name_height + (in_line ? 0 : text_wrapped_height(line->text.text, text.w, text_style));
        icon.h = cut_top(&rest, greater(height, icon_size), by_shape(10, 1, 2)).h;
        if (!shown)
            continue;
        sprite_fit(line->icon, icon, line->icon == SPRITE_STAR_OUTLINE ? COLOUR_MUTED : WHITE);
        Rect first = cut_top(&text, name_height, 0);
        text_draw(line->name, first, name_style);
        cut_left(&first, name_width, 0);
        if (in_line)
            text_draw(line->text.text, first, text_style);
        else
            text_draw_wrapped(line->text.text, text, text_style);
    }
    return rest.y - top;
}

/* What each medal asks for. */
static void draw_ladder(const Card *card, Rect rect)
{
    bool wide = display.shape == SHAPE_WIDE;
    for (int medal = 1; medal <= STARS; medal++) {
        Rect step = (display.shape == SHAPE_SHORT ? rect_row : rect_column)(rect, medal - 1, STARS, 0);
        bool missed = card->result.played && medal > stars_count(card->result.stars);
        sprite_fit(medal_sprite(medal), wide ? cut_top(&step, 34, 0) : cut_left(&step, step.h, 4),
                   colour_fade(WHITE, missed ? 0.35F : 1));
        DRAW_TEXT(medal_demand(card, medal).text, rect_inset(step, wide ? 4 : 0, 0),
                  by_shape(TEXT_SMALL, TEXT_CAPTION, TEXT_SMALL), missed ? COLOUR_MUTED : COLOUR_TEXT,
                  wide ? ALIGN_CENTRE : ALIGN_LEFT, .bold = true);
    }
}

static void draw_result(const Card *card, Rect rect)
{
    int medal = stars_count(card->result.stars);
    if (display.shape != SHAPE_WIDE) {
        DRAW_TEXT(card->result.text.text, cut_bottom(&rect, 16, 0), TEXT_SMALL, COLOUR_TEXT, ALIGN_CENTRE,
                  .bold = true);
        medal_draw(rect, medal);
        return;
    }
    tile_draw(rect);
    rect = rect_inset(rect, 8, 3);
    medal_draw(cut_left(&rect, rect.h, 6), medal);
    sprite_fit(card->daily.pack->rules != NULL ? SPRITE_ICON_RETRY : SPRITE_ICON_PLAY, cut_right(&rect, 20, 4),
               COLOUR_SOFT);
    DRAW_TEXT(card->result.text.text, cut_top(&rect, rect.h * 0.58F, 0), 20, COLOUR_TEXT, .bold = true);
    DRAW_TEXT(medal_name(medal), rect, TEXT_CAPTION, medal > MEDAL_NONE ? COLOUR_STAR : COLOUR_SOFT);
}

/* The result, or else the look of a button: the whole card is the control. */
static void draw_status(const Card *card, Rect rect, WidgetState state)
{
    bool wide = display.shape == SHAPE_WIDE;
    if (card->result.played)
        draw_result(card, rect);
    else
        button_draw_look((Button){.rect = wide ? rect : rect_around(rect_centre(rect), 48, TOUCH_SIZE),
                                  .text = action_name(card),
                                  .icon = SPRITE_ICON_PLAY,
                                  .accent = card->daily.day == now_today() ? card->look->accent : 0,
                                  .icon_only = !wide},
                         (WidgetState){.hovered = state.hovered, .pressed = state.pressed});
}

/* ---- Its layouts ---- */

typedef struct {
    Rect cover, names, lines, ladder, status;
} Places;

/* Only a wide screen needs `lines_height`: its cover takes what the lines leave. */
static Places places_in(Rect rect, float lines_height)
{
    Places places;
    Rect rest = rect_inset(rect, BORDER, BORDER);
    if (display.shape == SHAPE_WIDE) {
        places.cover = cut_top(&rest, rest.h - lines_height - 200, 8);
        rest = rect_inset(rest, 8, 0);
        places.names = cut_top(&rest, 52, 10);
        cut_bottom(&rest, 8, 0);
        places.status = cut_bottom(&rest, 52, 12);
        places.ladder = rect_inset(cut_bottom(&rest, 54, 0), -8, 0);
    } else if (display.shape == SHAPE_SHORT) {
        places.cover = cut_left(&rest, HEAD_HEIGHT, 8);
        places.names = rect_around(rect_centre(cut_left(&rest, rect.w * 0.2F, 6)), rect.w * 0.2F, 42);
        places.status = rect_around(rect_centre(cut_right(&rest, 78, 2)), 78, HEAD_HEIGHT);
        places.ladder = rect_around(rect_centre(cut_right(&rest, 84, 4)), 84, HEAD_HEIGHT + 6);
    } else {
        places.names = cut_top(&rest, HEAD_HEIGHT, 4);
        places.cover = cut_left(&places.names, HEAD_HEIGHT * 1.3F, 10);
        places.status = cut_right(&places.names, 78, 2);
        rest = rect_inset(rest, 4, 0);
        places.ladder = cut_bottom(&rest, LADDER_HEIGHT, 0);
    }
    places.lines = rest;
    return places;
}

float daily_card_height(const GameEntry *game, float width)
{
    Card card = card_of(game);
    Rect lines = places_in((Rect){0, 0, width, 0}, 0).lines;
    return greater(lay_out_lines(&card, lines, false) - lines.h, HEAD_HEIGHT + 2 * BORDER);
}

static void draw_card(Card card, int id, Rect rect, float lines_height)
{
    Label status = card.result.played
                       ? label("%s, %s", card.result.text.text, medal_name(stars_count(card.result.stars)))
                       : label_of(action_name(&card));
    WidgetState state = focus_add((Widget){
        id, rect, label("%s, %s, %s", game_text(card.look->id, "name"), stage_name(&card), status.text).text});
    panel_draw(rect);
    if (state.hovered)
        shape_round_outline(rect, PANEL_RADIUS, 2, card.look->accent);
    Places places = places_in(rect, lines_height);
    draw_cover(&card, places.cover);
    draw_names(&card, places.names);
    lay_out_lines(&card, places.lines, true);
    draw_ladder(&card, places.ladder);
    draw_status(&card, places.status, state);
    if (state.focused)
        focus_ring_draw(rect, PANEL_RADIUS);
}

void daily_card_draw(const GameEntry *game, int id, Rect rect)
{
    draw_card(card_of(game), id, rect, 0);
}

void daily_cards_draw_side_by_side(int first_id, Rect rect)
{
    const float gap = 16;
    Rect lines = places_in(rect_column(rect, 0, registry_count, gap), 0).lines;
    float lines_height = WIDE_LINES_HEIGHT;
    Card cards[GAMES_MAX] = {{0}};
    for (int game = 0; game < registry_count; game++) {
        cards[game] = card_of(&registry[game]);
        lines_height = greater(lines_height, lay_out_lines(&cards[game], lines, false));
    }
    for (int game = 0; game < registry_count; game++)
        draw_card(cards[game], first_id + game, rect_column(rect, game, registry_count, gap), lines_height);
}
