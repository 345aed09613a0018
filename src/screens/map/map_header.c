#include "screens/map/map_header.h"

#include "screens/common/labels.h"
#include "screens/common/screen_sounds.h"
#include "screens/common/screen_stack.h"
#include "session/packs.h"
#include "session/selection.h"

static const float SWITCH_WIDTH = 232, PILL_HEIGHT = 38, LEAST_SHRINK = 0.76F; /* of text that is too wide */

static Label stars_text(void)
{
    return label("%d / %d", selection_progress()->stars, selection_pack()->map_count * STARS);
}

static TextStyle stars_style(void)
{
    return (TextStyle){by_shape(TEXT_BUTTON, TEXT_BODY, TEXT_BODY), COLOUR_TEXT, .bold = true};
}

static float pill_width(void)
{
    return text_width(stars_text().text, stars_style()) + 54;
}

static void draw_stars(Rect room)
{
    Rect pill = {room.x, rect_centre(room).y - PILL_HEIGHT / 2 - 2, pill_width(), PILL_HEIGHT};
    pill_draw(pill);
    pill = rect_inset(pill, 11, 7);
    sprite_fit(SPRITE_STAR, cut_left(&pill, 24, 6), WHITE);
    text_draw(stars_text().text, pill, stars_style());
}

static void draw_switch(Rect rect)
{
    const char *names[] = {map_name(selection_pack()->game, true), map_name(selection_pack()->game, false)};
    choice_draw(MAP_ADVENTURE, rect, names, COUNT_OF(names), selection_pack()->is_adventure ? 0 : 1);
}

static const char *title_text(void)
{
    return selection_pack()->built_in ? game_text(selection_game()->look->id, "name") : selection_pack()->name;
}

static TextStyle title_style(bool has_subtitle)
{
    float size = has_subtitle ? by_shape(28, 21, 21) : by_shape(32, 24, 24);
    return (TextStyle){size, COLOUR_TEXT, .bold = true, .may_cut = !selection_pack()->built_in};
}

/* Returns the width drawn. */
static float draw_title(Rect rect, const char *subtitle)
{
    rect.y -= 2;
    float width = 0;
    if (subtitle != NULL)
        width = DRAW_TEXT(subtitle, cut_bottom(&rect, 17, 0), TEXT_SMALL, COLOUR_TEXT, .outline = COLOUR_INK);
    return greater(width, text_draw(title_text(), rect, title_style(subtitle != NULL)));
}

static const char *world_name(int node)
{
    const Pack *pack = selection_pack();
    const World *world = node < pack->map_count
                             ? adventure_world(selection_game()->look->adventure, pack->levels[node].world)
                             : NULL;
    return world != NULL ? tr_named("%s.world.%s", pack->game, world->id) : NULL;
}

void map_header_draw(Rect room, int node, bool behind)
{
    Rect row = cut_top(&room, display.button_height, 6);
    shape_gradient((Rect){0, 0, display.rect.w, rect_bottom(row) + 64}, colour_fade(COLOUR_INK, 0.75F),
                   colour_fade(COLOUR_INK, 0));
    BUTTON(MAP_BACK, cut_left(&row, row.h, 14), tr("menu.back"), SPRITE_ICON_BACK, .icon_only = true,
           .pointer_only = behind);
    BUTTON(MAP_HELP, cut_right(&row, row.h, 8), tr("menu.help"), SPRITE_ICON_HELP, .icon_only = true,
           .pointer_only = behind);
    screen_draw_sound_button(cut_right(&row, row.h, 8), 0, behind);

    /* What has no room beside the title goes on a second row. */
    Rect second_row = cut_top(&room, TOUCH_SIZE, 0);
    const char *subtitle = world_name(node);
    float title_width = text_width(title_text(), title_style(subtitle != NULL));
    if (subtitle != NULL)
        title_width = greater(title_width, text_width(subtitle, (TextStyle){.size = TEXT_SMALL}));
    if (!behind && packs_other_map(selection_pack()) != NULL) {
        Rect *place = title_width + pill_width() + SWITCH_WIDTH + 30 <= row.w ? &row : &second_row;
        Rect rect = cut_right(place, lesser(SWITCH_WIDTH, place->w - pill_width() - 6), place == &row ? 10 : 0);
        draw_switch(rect_around(vec_move(rect_centre(rect), 0, -2), rect.w, TOUCH_SIZE));
    }
    if (title_width * LEAST_SHRINK <= row.w - pill_width() - 10) {
        Rect title = {row.x, row.y, row.w - pill_width() - 10, row.h};
        cut_left(&row, draw_title(title, subtitle), by_shape(20, 10, 10));
        draw_stars(row);
    } else if (display.shape == SHAPE_TALL) {
        draw_title(row, subtitle);
        draw_stars(second_row);
    } else {
        draw_stars(row); /* beside a briefing, which names the level */
    }
}
