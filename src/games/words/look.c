/* What the menus show of Words: its map, its cover and the pictures of its help. */
#include "games/words/desk.h"
#include "games/words/showcase.h"
#include "games/words/word.h"
#include "gfx/draw.h"
#include "gfx/text.h"
#include "ui/strings.h"

static void draw_map_ground(const MapWorld *world)
{
    (void)world;
    desk_draw_wood();
}

static void draw_map_props(const MapWorld *world)
{
    static const Prop props[] = {
        {SPRITE_WORDS_TEACUP, 0.75F, 0, 1},
        {SPRITE_WORDS_BOOKS, 0.9F, 0, 1},
        {SPRITE_WORDS_NOTE, 1, 0, 1},
        {SPRITE_WORDS_PENCIL, 0.6F, 0, 0.7F},
        {SPRITE_WORDS_BONUS_JAR, 0.9F, 0, 1},
        {SPRITE_WORDS_PLANT, 1, 0, 1},
        {SPRITE_WORDS_INKWELL, 0.9F, 0.1F, 1},
        {SPRITE_WORDS_GLASSES, 0.9F, 0, 1},
        {SPRITE_WORDS_LAMP, 0.5F, 0, 1, RGB(0xFFB850)},
    };
    desk_draw_lamp((Vec){map_road(world, (float)world->node_count - 1).x, 210}, 0.9F);
    map_scatter(world, 380, props, COUNT_OF(props), WHITE);
}

static void draw_cover(Rect rect, bool bare)
{
    float scale = lesser(rect.w / 215, rect.h / 200);
    Rect wall = rect, desk = cut_bottom(&wall, lesser(rect.h * 0.5F, 150 * scale), 0);
    shape_gradient(wall, RGB(0x3A2014), RGB(0x60361C));
    shape_gradient(desk, RGB(0xA86434), RGB(0x7C4826));
    shape_rect((Rect){desk.x, desk.y, desk.w, 1.5F}, RGB(0xD8985A));
    if (bare)
        return;
    float lamp = lesser(0.75F * scale, wall.h / 175);
    Vec edge = rect_at(desk, 0.5F, 0);
    desk_draw_lamp(vec_move(edge, -30 * scale, -72 * lamp), lamp);
    DRAW_SPRITE(SPRITE_WORDS_TEACUP, vec_move(edge, 62 * scale, 2 * scale), 0.6F * scale);
    Rect paper = rect_around(vec_move(rect_at(desk, 0.5F, 0.34F), 0, 70 * scale), 204 * scale, 140 * scale);
    shape_round(rect_move(paper, 0, 3), 6, colour_fade(DESK_INK, 0.3F));
    shape_round_gradient(paper, 6, RGB(0xFDF0CC), RGB(0xEED6A0));
    Word word;
    word_read(&word, tr("words.cover"));
    Rect row = rect_inset(cut_top(&paper, 60 * scale, 0), 6 * scale, 4 * scale);
    for (int i = 0; i < word.length; i++)
        desk_draw_tile(
            word.letters[i],
            rect_move(rect_column(row, i, word.length, 3 * scale), 0, (i % 2 == 0 ? 2.0F : -2.0F) * scale), false,
            0);
}

static const Sprite tip_pictures[] = {SPRITE_WORDS_TILE,      SPRITE_WORDS_NOTE, SPRITE_POINTS,     SPRITE_STAR,
                                      SPRITE_WORDS_BONUS_JAR, SPRITE_WORDS_LAMP, SPRITE_WORDS_BOOKS};

static const Sprite crossword_tip_pictures[] = {SPRITE_WORDS_TILE,       SPRITE_WORDS_NOTE, SPRITE_WORDS_BONUS_JAR,
                                                SPRITE_WORDS_HINT_TOKEN, SPRITE_STAR,       SPRITE_WORDS_BOOKS};

/* Crosswords are played at the same desk, so they have no worlds. */
static const Adventure crosswords = {.tip_pictures = crossword_tip_pictures,
                                     .tip_count = COUNT_OF(crossword_tip_pictures)};

const GameLook words_look = {
    .id = WORDS_ID,
    .accent = DESK_CREAM,
    .icon = SPRITE_WORDS_BOOKS,
    .tip_pictures = tip_pictures,
    .tip_count = COUNT_OF(tip_pictures),
    .draw_cover = draw_cover,
    .draw_demo = showcase_draw,
    .adventure = &crosswords,
    .map = {draw_map_ground, draw_map_props, RGB(0xEED6A0), RGB(0x9A5E2E)},
};
