#include "games/catcher/concert/worlds.h"

#include "games/catcher/bar_view.h"
#include "games/catcher/concert/backdrops.h"
#include "games/catcher/concert/musicians.h"
#include "ui/theme.h"

/* Shows the backdrop's whole height in `rect`, or more of it if `rect` is narrower than `least_width`. */
static void frame_field(Rect rect, float least_width)
{
    scenery_frame((Vec){CATCHER_WIDTH / 2.0F, CATCHER_HEIGHT}, rect_at(rect, 0.5F, 1),
                  lesser(rect.h / CATCHER_HEIGHT, rect.w / least_width));
}

static void draw_cover(Rect rect, int world)
{
    draw_push();
    frame_field(rect, 300);
    concert_paint_scenery(&(ConcertScenery){.world = world, .scenery = world == CONCERT_CITY});
    draw_pop();
}

/* ---- The map ---- */

static void draw_meadow_region(const MapWorld *map, MapRegion region)
{
    static const Colour land[] = {RGB(0x3C9088), RGB(0x2C7884), RGB(0x1C5C6C), RGB(0x154858)};
    static const Prop props[] = {
        {SPRITE_CATCHER_MEADOW_TREE, 0.6F, 0, 1},       {SPRITE_CATCHER_MEADOW_TREE, 0.42F, 0, 1},
        {SPRITE_CATCHER_MEADOW_TOADSTOOLS, 0.5F, 0, 1}, {SPRITE_CATCHER_MEADOW_BELLS, 0.5F, 0, 1},
        {SPRITE_CATCHER_MEADOW_POND, 0.6F, 0, 1},       {SPRITE_CATCHER_MEADOW_REEDS, 0.5F, 0, 1},
        {SPRITE_CATCHER_MEADOW_STUMP, 0.4F, 0, 1},      {SPRITE_CATCHER_MEADOW_SPARK, 1.2F, 0, 1, RGB(0xE8F880)},
    };
    map_draw_hills_in(region, land, COUNT_OF(land), colour_fade(RGB(0xB0F0D0), 0.25F));
    map_scatter_in(map, (MapRegion){region.top + 80, region.bottom}, props, COUNT_OF(props), WHITE);
}

static void draw_city_region(const MapWorld *map, MapRegion region)
{
    static const Colour clouds[] = {RGB(0x604C9C), RGB(0x8868B8), RGB(0xB880C4), RGB(0xE0A0C0)};
    static const Prop props[] = {
        {SPRITE_CATCHER_CITY_TOWER, 0.5F, 0, 1},    {SPRITE_CATCHER_CITY_HALL, 0.5F, 0, 1},
        {SPRITE_CATCHER_CITY_MILL, 0.5F, 0, 1},     {SPRITE_CATCHER_CITY_BALLOON, 0.5F, 0, 1},
        {SPRITE_CATCHER_CITY_RAINBOW, 0.45F, 0, 1}, {SPRITE_CATCHER_CITY_BALLOON, 0.32F, 0, 1},
    };
    const float step = 110, size = 46;
    Rect view = draw_visible();
    for (int row = 0; region.top + (float)row * step < region.bottom + step / 2; row++) {
        float y = region.top - size + (float)row * step;
        if (y < rect_bottom(view) + size && y + step + 2 * size > view.y)
            concert_draw_cloud_bank(y, size, step + size,
                                    colour_along(clouds, COUNT_OF(clouds), ramp(y, region.top, region.bottom)));
    }
    map_scatter_in(map, (MapRegion){region.top + 60, region.bottom - 40}, props, COUNT_OF(props), WHITE);
}

static void draw_space_region(const MapWorld *map, MapRegion region)
{
    static const Colour sky[] = {RGB(0x07061C), RGB(0x120C38), RGB(0x241458), RGB(0x48288C)};
    static const Prop props[] = {
        {SPRITE_CATCHER_SPACE_PLANET, 0.42F, 0, 1},  {SPRITE_CATCHER_SPACE_ROCK, 0.4F, 0, 1},
        {SPRITE_CATCHER_SPACE_ROCK, 0.25F, 0, 1},    {SPRITE_CATCHER_SPACE_SATELLITE, 0.45F, 0, 1},
        {SPRITE_CATCHER_SPACE_WHALE, 0.5F, 0, 1},    {SPRITE_CATCHER_SPACE_GALAXY, 0.55F, 0, 1, RGB(0xB8389C)},
        {SPRITE_CATCHER_SPACE_CRYSTALS, 0.4F, 0, 1},
    };
    Rect view = draw_visible(), space = {view.x, region.top, view.w, region.bottom + 40 - region.top};
    shape_gradient_stops(space, sky, COUNT_OF(sky));
    stars_scatter(space);
    map_scatter_in(map, (MapRegion){region.top + 120, region.bottom - 80}, props, COUNT_OF(props), WHITE);
}

/* ---- The ending ---- */

/* The sun is back, and all nine musicians play under it, with the Owl and the Storm. */
static void draw_ending(Rect rect, float seconds)
{
    const ConcertScenery scenery = {.world = CONCERT_CITY, .scenery = 2, .in_fever = true};
    bool is_wide = rect.w > rect.h; /* then the words are where the sun would be */
    float apart = is_wide ? 340 : 155;
    draw_push();
    frame_field(rect, 480);
    DRAW_STILL(concert_paint_scenery, scenery);
    concert_draw_weather(&scenery, seconds);
    DRAW_SPRITE(SPRITE_CATCHER_ECLIPSE_OPEN, {200, (is_wide ? 440 : 310) + 5 * wave(seconds / 2)}, 0.75F);
    DRAW_SPRITE(SPRITE_CATCHER_OWL_SING, {200 - apart, is_wide ? 540 : 410}, 0.6F, .angle = 0.08F * wave(seconds));
    DRAW_SPRITE(SPRITE_CATCHER_STORM_CALM, {200 + apart, is_wide ? 540 : 410}, 0.6F,
                .angle = -0.08F * wave(seconds));
    for (int i = 0; i < 3 * CONCERT_MUSICIANS; i++) {
        Vec feet = i < 4 ? (Vec){56 + 96 * (float)i, 570} : (Vec){16 + 92 * (float)(i - 4), 650};
        concert_draw_musician((Musician){1 + i % 3, i / 3, feet, 0.72F, true, seconds * 2});
    }
    draw_pop();
}

static const World worlds[] = {
    {.id = "meadow", .song = "catcher", .draw_region = draw_meadow_region},
    {.id = "city", .song = "catcher", .draw_region = draw_city_region},
    {.id = "space", .song = "catcher", .draw_region = draw_space_region},
};

static const Sprite tip_pictures[] = {
    SPRITE_CATCHER_STAGE_TIMING_RING,  SPRITE_CATCHER_STAGE_BOMB_1,
    SPRITE_CATCHER_STAGE_FEVER_FLAME,  SPRITE_CATCHER_STAGE_CELL_COMET,
    SPRITE_CATCHER_STAGE_CELL_BOUNCER, SPRITE_CATCHER_STAGE_CELL_CRACKED,
    SPRITE_CATCHER_STAGE_NOTE_SHOT,    SPRITE_ICON_SETTINGS,
};

const Adventure concert_adventure = {
    .worlds = worlds,
    .world_count = COUNT_OF(worlds),
    .draw_cover = draw_cover,
    .draw_ending = draw_ending,
    .tip_pictures = tip_pictures,
    .tip_count = COUNT_OF(tip_pictures),
};
