#include "games/words/desk.h"

#include "games/words/showcase.h"
#include "games/words/word.h"
#include "gfx/draw.h"
#include "gfx/text.h"
#include "ui/strings.h"

static const float PLANK_HEIGHT = 120, GRAIN_WIDTH = 300;

void desk_draw_wood(void)
{
    Rect view = draw_visible();
    Cells cells = cells_visible(GRAIN_WIDTH, PLANK_HEIGHT);
    for (int row = cells.top; row <= cells.bottom; row++) {
        Rect plank = {view.x, (float)row * PLANK_HEIGHT, view.w, PLANK_HEIGHT};
        Colour wood = colour_mix(RGB(0x6A3C20), RGB(0x7C4826), noise(row, 3));
        shape_gradient(plank, wood, colour_mix(wood, RGB(0x2A140C), 0.16F));
        shape_rect(cut_top(&plank, 2, 0), RGB(0x42220F));
        shape_rect(cut_top(&plank, 1.5F, 0), colour_fade(DESK_CREAM, 0.08F));
        for (int column = cells.left; column <= cells.right; column++)
            DRAW_SPRITE(SPRITE_WORDS_WOOD_GRAIN,
                        {((float)column + noise(row, 5)) * GRAIN_WIDTH, plank.y + mix(24, 92, noise(column, row))},
                        .stretch = {noise(row, column) < 0.5F ? -1.0F : 1.0F, 1},
                        .tint = colour_fade(RGB(0x2A140C), 0.3F));
    }
}

void desk_draw_hollow(Rect rect)
{
    shape_round(rect, 14, RGB(0x6E4426));
    shape_round(rect_inset(rect, 1.5F, 1.5F), 12.5F, RGB(0x2C1710));
}

void desk_draw_tile(uint16_t letter, Rect rect, bool used, float zoom)
{
    float size = zoom != 0 ? zoom : 1;
    sprite_fit(used ? SPRITE_WORDS_TILE_USED : SPRITE_WORDS_TILE,
               rect_around(rect_centre(rect), rect.w * size, rect.h * size), WHITE);
    DRAW_TEXT(letter_capital(letter).text, rect_move(rect, 0, rect.w * (used ? 0.04F : -0.06F)), rect.w * 0.58F,
              used ? RGB(0xE2C08E) : DESK_INK, ALIGN_CENTRE, .bold = true, .fixed = true,
              .zoom = zoom == 1 ? 0 : zoom);
}

void desk_draw_lamp(Vec centre, float scale)
{
    sprite_glow(vec_move(centre, 0, -30 * scale), 330 * scale, colour_fade(RGB(0xFFB850), 0.5F));
    DRAW_SPRITE(SPRITE_WORDS_LAMP, centre, scale);
}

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

const GameLook words_look = {
    .id = WORDS_ID,
    .accent = DESK_CREAM,
    .icon = SPRITE_WORDS_BOOKS,
    .tip_pictures = tip_pictures,
    .tip_count = COUNT_OF(tip_pictures),
    .draw_cover = draw_cover,
    .draw_demo = showcase_draw,
    .map = {draw_map_ground, draw_map_props, RGB(0xEED6A0), RGB(0x9A5E2E)},
};
