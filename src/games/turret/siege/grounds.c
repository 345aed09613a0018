#include "games/turret/siege/grounds.h"

#include "games/turret/terrain.h"
#include "games/turret/view.h"
#include "ui/theme.h"

typedef struct {
    TurretPalette palette;
    Colour middle; /* of the floor */
    Colour scenery_tint;
    float plate; /* the width of the floor's plates, or 0 for sand */
    Sprite scenery[SIEGE_SCENERY_KINDS];
} Land;

static const Land lands[] = {
    {.palette = {RGB(0xE0A860), RGB(0x1E5868), RGB(0xFFE8B0), RGB(0x2A6460), TURRET_DUNES},
     .middle = RGB(0x62796A),
     .scenery_tint = RGB(0xD1D9D9),
     .scenery = {SPRITE_TURRET_OASIS_PALM, SPRITE_TURRET_OASIS_BLOOM, SPRITE_TURRET_OASIS_REEDS,
                 SPRITE_TURRET_OASIS_JARS, SPRITE_TURRET_OASIS_RUIN, SPRITE_TURRET_OASIS_POOL}},
    {.palette = {RGB(0x6C9CD0), RGB(0x22306C), RGB(0xD0F0FF), RGB(0x3E62A4)},
     .middle = RGB(0x3C5896),
     .scenery_tint = RGB(0xA8BDE6),
     .plate = 130,
     .scenery = {SPRITE_TURRET_ICE_PINE, SPRITE_TURRET_ICE_DRIFT, SPRITE_TURRET_ICE_SPIRE, SPRITE_TURRET_ICE_TUSKS,
                 SPRITE_TURRET_ICE_IGLOO, SPRITE_TURRET_ICE_POOL}},
    {.palette = {RGB(0x7A3840), RGB(0x1E1028), RGB(0xFF8850), RGB(0x40203A)},
     .middle = RGB(0x3E2032),
     .scenery_tint = RGB(0xF0E0E6),
     .plate = 105,
     .scenery = {SPRITE_TURRET_VOLCANO_COLUMNS, SPRITE_TURRET_VOLCANO_OBSIDIAN, SPRITE_TURRET_VOLCANO_TREE,
                 SPRITE_TURRET_VOLCANO_VENT, SPRITE_TURRET_VOLCANO_CONE, SPRITE_TURRET_VOLCANO_POOL}},
};

static bool is_world(int world)
{
    return world >= SIEGE_OASIS && world <= SIEGE_VOLCANO;
}

const Sprite *siege_scenery_of(int world)
{
    return lands[world - 1].scenery;
}

/* A corner of the plates, which lie like bricks that have been shaken. */
static Vec plate_corner(float plate, int column, int row, int scenery)
{
    float lift = (column + row) % 2 == 0 ? 0.14F : -0.14F;
    return (Vec){((float)column * 0.5F + 0.2F * (noise(column, row + scenery * 40) - 0.5F)) * plate,
                 ((float)row * 0.86F + lift + 0.26F * (noise(row + 70, column + scenery) - 0.5F)) * plate};
}

static void paint_plates(const Land *land, int world, int scenery)
{
    for (int row = -5; row <= 5; row++) {
        for (int column = -8; column <= 8; column++) {
            Vec corner = plate_corner(land->plate, column, row, scenery);
            Colour seam = colour_fade(land->palette.light, 0.2F);
            if (world == SIEGE_VOLCANO)
                seam = colour_mix(colour_fade(COLOUR_INK, 0.35F), colour_fade(RGB(0xF0582C), 0.5F),
                                  ramp(vec_length(corner), 210, 360));
            shape_line(corner, plate_corner(land->plate, column + 1, row, scenery), 1.8F, seam);
            if ((column + row) % 2 == 0)
                shape_line(corner, plate_corner(land->plate, column, row + 1, scenery), 1.8F, seam);
        }
    }
}

void siege_paint_floor(int world, int scenery)
{
    const Land *land = &lands[world - 1];
    Rect view = draw_visible();
    float top = lesser(view.y, -400), bottom = greater(rect_bottom(view), 400);
    shape_gradient_stops(
        (Rect){view.x, top, view.w, bottom - top},
        (const Colour[]){colour_mix(land->palette.sunny, land->middle, 0.35F), land->middle, land->palette.shaded},
        3);
    /* The sun moves across as a world's stages go by. */
    sprite_glow((Vec){-280 + 110 * (float)(scenery % 6), -340}, 560, colour_fade(land->palette.sunny, 0.9F));
    if (land->plate > 0)
        paint_plates(land, world, scenery);
    else
        turret_paint_relief(&land->palette, scenery);
    for (int i = 0; i < 60; i++)
        DRAW_SPRITE(SPRITE_DOT, {(noise(i, 1) - 0.5F) * 680, (noise(i, 2 + scenery) - 0.5F) * 680},
                    mix(0.15F, 0.35F, noise(i, 3)),
                    .tint = colour_fade(i % 3 != 0 ? COLOUR_INK : land->palette.light, 0.18F));
}

static void paint_lava(Vec out)
{
    static const struct {
        float width;
        Colour colour;
    } streams[] = {{30, RGB(0xE8482C)}, {16, RGB(0xFF8A30)}, {5, RGB(0xFFD35C)}};
    Vec points[28], along = {fabsf(out.y), fabsf(out.x)};
    for (int i = 0; i < COUNT_OF(points); i++)
        points[i] = vec_add(vec_scale(along, (float)(i - 14) * 36),
                            vec_scale(out, 366 + 16 * noise(i, (int)(out.x + out.y))));
    for (int i = 0; i < COUNT_OF(streams); i++)
        shape_path(points, COUNT_OF(points), streams[i].width, streams[i].colour);
}

/* It keeps to the corners and the cliffs, where it can't be taken for something to shoot. */
static void paint_scenery(const Land *land, int scenery)
{
    const float cell = 112;
    const Vec pool = {scenery % 2 == 0 ? -282.0F : 282.0F, scenery % 3 == 2 ? -300.0F : 300.0F};
    Cells cells = cells_visible(cell, cell);
    DRAW_SPRITE(land->scenery[SIEGE_SCENERY_KINDS - 1], pool, 0.7F, .tint = land->scenery_tint);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            Vec at = {((float)column + 0.2F + 0.6F * noise(column, row + scenery * 9)) * cell,
                      ((float)row + 0.2F + 0.6F * noise(row, column + 50)) * cell};
            float roll = noise(column + 90, row + scenery * 7), out = greater(fabsf(at.x), fabsf(at.y));
            int kind = (int)(roll * roll * 8);
            bool is_on_edge = out > 335 && out < 415;
            if (kind < SIEGE_SCENERY_KINDS && vec_length(at) > (kind >= 4 ? 400 : 365) &&
                !(is_on_edge && land->plate > 0) && vec_length(vec_sub(at, pool)) > (kind >= 4 ? 230 : 85))
                DRAW_SPRITE(land->scenery[kind], at, mix(0.7F, 1, noise(column, row + 9)),
                            .tint = land->scenery_tint);
        }
    }
}

typedef struct {
    int world, scenery;
} Ground;

static void paint_ground(const void *look)
{
    const Ground *ground = look;
    const Land *land = &lands[ground->world - 1];
    Rect view = draw_visible();
    siege_paint_floor(ground->world, ground->scenery);
    for (int side = -1; side <= 1; side += 2) {
        Vec out = view.w > view.h ? (Vec){(float)side, 0} : (Vec){0, (float)side};
        turret_paint_cliff(&land->palette, out);
        if (ground->world == SIEGE_VOLCANO)
            paint_lava(out);
    }
    paint_scenery(land, ground->scenery);
    turret_paint_bounds(&land->palette);
    turret_paint_pad();
    scenery_recede();
}

void siege_draw_ground(int world, int scenery)
{
    Ground ground = {.world = world, .scenery = scenery};
    if (is_world(world))
        DRAW_STILL(paint_ground, ground);
    else
        turret_draw_terrain(scenery, 0, 0);
}

/* Snow falls, and embers rise. */
void siege_draw_weather(int world, float seconds)
{
    const float side = 720;
    if (world != SIEGE_ICE && world != SIEGE_VOLCANO)
        return;
    for (int i = 0; i < 32; i++) {
        float fall = fmodf(noise(i, 1) + seconds * mix(0.03F, 0.07F, noise(i, 2)), 1);
        Vec at = {(noise(i, 3) - 0.5F) * side + 14 * wave(seconds * 0.2F + noise(i, 4)),
                  (fall - 0.5F) * (world == SIEGE_ICE ? side : -side)};
        DRAW_SPRITE(SPRITE_DOT, at, mix(0.18F, 0.34F, noise(i, 5)),
                    .tint = colour_fade(world == SIEGE_ICE ? WHITE : RGB(0xFFA040), 0.6F * wave(fall / 2)));
    }
}
