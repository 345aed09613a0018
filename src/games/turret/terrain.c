/* The canyon floor that Turret is played on, seen from above. */
#include "games/turret/terrain.h"

#include "games/turret/view.h"
#include "ui/theme.h"

enum { CLIFF_POINTS = 40, CLIFF_LAYERS = 3, SANDBAGS = 16, RIM_MARKS = 48 };

static const float FLOOR_HALF = 352, CLIFF_STEP = 44, PAD_RADIUS = 72;

typedef struct {
    Colour prop_tint;
    Sprite plant, oddity;
} Region;

/* The outpost, the canyon, the night and the hive. */
static const Region regions[] = {
    {WHITE, SPRITE_TURRET_CACTUS, SPRITE_TURRET_SKULL},
    {RGB(0xFFE9D2), SPRITE_TURRET_CACTUS, SPRITE_TURRET_BONES},
    {RGB(0x9FB0F0), SPRITE_TURRET_CRYSTAL, SPRITE_TURRET_SKULL},
    {RGB(0xE0B4F0), SPRITE_TURRET_EGG_POD, SPRITE_TURRET_BONES},
};

/* One for each scenery. They take the regions in turn. */
static const TurretPalette palettes[] = {
    {RGB(0xB27A5E), RGB(0x43306A), RGB(0xF2A774), RGB(0x74405C), TURRET_DUNES},   /* dusk */
    {RGB(0xDDA765), RGB(0xA15A48), RGB(0xFFE3A8), RGB(0x9A4A3A), TURRET_DUNES},   /* the king's dunes */
    {RGB(0x41568E), RGB(0x1D2150), RGB(0x8FB6F2), RGB(0x2B3468), TURRET_DUNES},   /* midnight */
    {RGB(0x77407E), RGB(0x2A1748), RGB(0xF08AD0), RGB(0x55235E), TURRET_WHORL},   /* the queen's chamber */
    {RGB(0x8C8A5C), RGB(0x34485A), RGB(0xE0DC98), RGB(0x4C5850), TURRET_CRATERS}, /* scrub */
    {RGB(0x968C88), RGB(0x4C4660), RGB(0xE8DCD0), RGB(0x585064), TURRET_LEDGES},  /* slate */
    {RGB(0x66709A), RGB(0x282C50), RGB(0xC8D4F8), RGB(0x3C4068), TURRET_CRATERS}, /* moonlit craters */
    {RGB(0x4C4C9C), RGB(0x1E1648), RGB(0xA8A0FF), RGB(0x342870), TURRET_WHORL},   /* the hive's mouth */
    {RGB(0xB87880), RGB(0x503868), RGB(0xFFC0B0), RGB(0x7C4468), TURRET_LEDGES},  /* rose dawn */
    {RGB(0xB86844), RGB(0x602C38), RGB(0xFFB888), RGB(0x80342C), TURRET_LEDGES},  /* red canyon */
    {RGB(0x806858), RGB(0x382C40), RGB(0xD8B890), RGB(0x504048), TURRET_DUNES},   /* dust */
    {RGB(0x8C4468), RGB(0x381438), RGB(0xFF98B8), RGB(0x601C48), TURRET_CRATERS}, /* nursery */
    {RGB(0x58907C), RGB(0x243C5C), RGB(0xA8E8C0), RGB(0x30585C), TURRET_DUNES},   /* oasis */
    {RGB(0xA88454), RGB(0x543C3C), RGB(0xF0D098), RGB(0x6C4834), TURRET_CRATERS}, /* mud pots */
    {RGB(0x2C7078), RGB(0x102444), RGB(0x80E8D8), RGB(0x184458), TURRET_DUNES},   /* glow-worm flats */
    {RGB(0x78382C), RGB(0x200E20), RGB(0xFF8850), RGB(0x481820), TURRET_LEDGES},  /* embers */
    {RGB(0xA898A8), RGB(0x504880), RGB(0xF8E8F0), RGB(0x645484), TURRET_CRATERS}, /* salt pan */
    {RGB(0xB89C54), RGB(0x68543C), RGB(0xFFF0A8), RGB(0x786030), TURRET_WHORL},   /* ochre */
    {RGB(0x505C6C), RGB(0x1C2030), RGB(0xA8BCD0), RGB(0x303848), TURRET_LEDGES},  /* iron */
    {RGB(0x4C7048), RGB(0x201838), RGB(0xB8F080), RGB(0x34384C), TURRET_DUNES},   /* spores */
};

/* A place on one of the floor's six crests, `along` it from 0 to 1. */
static Vec crest_point(TurretRelief relief, int scenery, int crest, float along)
{
    float bearing = (float)crest * TURN / 6 + (float)scenery, x = (along - 0.5F) * 800;
    if (relief == TURRET_WHORL)
        return vec_toward((Vec){0, 0}, bearing + along * 1.7F, mix(60, 560, along));
    if (relief == TURRET_CRATERS)
        return vec_toward(vec_toward((Vec){0, 0}, bearing, mix(175, 290, noise(crest, scenery))), along * TURN,
                          mix(34, 66, noise(scenery, crest)));
    Ridge ridge = {(float)crest * 135 - 330, 26, relief == TURRET_LEDGES ? 80 : 760, crest + scenery,
                   relief == TURRET_LEDGES};
    return (Vec){x, ridge_y(ridge, x) + x * (scenery % 3 == 0 ? -0.27F : 0.2F)};
}

static void draw_sand(const TurretPalette *palette, int scenery)
{
    Rect view = draw_visible();
    Colour middle = colour_mix(palette->sunny, palette->shaded, 0.55F);
    shape_rect(view, middle);
    shape_gradient((Rect){view.x, -FLOOR_HALF - 40, view.w, 2 * FLOOR_HALF + 80},
                   colour_mix(palette->sunny, middle, 0.25F), palette->shaded);
    sprite_glow((Vec){-280, -330}, 640, colour_fade(palette->sunny, 0.95F));
    turret_paint_relief(palette, scenery);
}

void turret_paint_relief(const TurretPalette *palette, int scenery)
{
    draw_push();
    draw_clip(rect_around((Vec){0, 0}, 2 * FLOOR_HALF + 90, 2 * FLOOR_HALF + 90));
    for (int i = 0; i < 6; i++) {
        Vec edge[21];
        for (int j = 0; j < COUNT_OF(edge); j++)
            edge[j] = crest_point(palette->relief, scenery, i, (float)j / (COUNT_OF(edge) - 1));
        shape_band(edge, COUNT_OF(edge), (Vec){0, palette->relief == TURRET_CRATERS ? 30 : 84},
                   colour_fade(RGB(0x2A1446), 0.2F), colour_fade(RGB(0x2A1446), 0));
        shape_path(edge, COUNT_OF(edge), 1.4F, colour_fade(palette->light, 0.2F));
    }
    draw_pop();
}

static void draw_litter(const TurretPalette *palette, const Region *region, int scenery)
{
    for (int i = 0; i < 70; i++) {
        Vec at = {(noise(i, 1) - 0.5F) * 680, (noise(i, 2) - 0.5F) * 680};
        if (i < 12)
            DRAW_SPRITE(SPRITE_TURRET_RIPPLE, at, 0.8F, .angle = -0.3F, .tint = colour_fade(palette->light, 0.16F));
        else
            DRAW_SPRITE(SPRITE_DOT, at, mix(0.15F, 0.4F, noise(i, 3)),
                        .tint = colour_fade(i % 3 != 0 ? COLOUR_INK : palette->light, 0.18F));
    }
    /* Props keep to the corners and the rim, where they can't be taken for something to shoot. */
    for (int i = 0; i < 16; i++) {
        const Sprite kinds[] = {SPRITE_TURRET_ROCK, region->plant, SPRITE_TURRET_AGAVE, SPRITE_TURRET_ROCK};
        float angle =
            ((float)(i % 4) + 0.5F + (floorf((float)i / 4) - 1.5F) * 0.17F + (noise(i, scenery) - 0.5F) * 0.08F) *
            TURN / 4;
        Vec at = vec_toward((Vec){0, 0}, angle, mix(318, i / 4 % 3 == 0 ? 335 : 385, noise(i, scenery + 20)));
        Sprite sprite = i == (6 + scenery) % 16 ? region->oddity : kinds[(i + i / 4 + scenery) % 4];
        DRAW_SPRITE(sprite, at, mix(0.55F, 0.95F, noise(i, 30)), .angle = noise(i, 31) - 0.5F,
                    .tint = region->prop_tint);
    }
}

void turret_paint_cliff(const TurretPalette *palette, Vec out)
{
    Rect view = draw_visible();
    float reach = fabsf(out.x) * view.w + fabsf(out.y) * view.h;
    if (!rect_overlaps(view, rect_around(vec_scale(out, FLOOR_HALF + 2000), 4000, 4000)))
        return;
    Colour far_cliff = colour_mix(palette->cliff, RGB(0x180C34), 0.58F);
    Vec along = {fabsf(out.y), fabsf(out.x)};
    float start = floorf((view.x * along.x + view.y * along.y) / CLIFF_STEP);
    int count = int_min((int)((view.w * along.x + view.h * along.y) / CLIFF_STEP) + 3, CLIFF_POINTS);
    for (int layer = 0; layer < CLIFF_LAYERS; layer++) {
        Vec edge[CLIFF_POINTS], face[CLIFF_POINTS];
        Ridge ridge = {FLOOR_HALF + 14 + (float)layer * 84, 12, CLIFF_STEP, layer * 8 + (int)(out.x + out.y * 2),
                       true};
        for (int i = 0; i < count; i++) {
            float place = (start + (float)i) * CLIFF_STEP;
            float depth = ridge_y(ridge, place) + 9 * wave(place / 410 + (float)layer * 0.37F);
            face[i] = vec_add(vec_scale(along, place), vec_scale(out, depth));
            edge[i] = vec_add(face[i], vec_scale(out, 11));
        }
        Colour top = colour_mix(palette->cliff, far_cliff, (float)layer * 0.42F);
        shape_band(face, count, vec_scale(out, -22), colour_fade(COLOUR_INK, 0.3F), colour_fade(COLOUR_INK, 0));
        shape_band(face, count, vec_scale(out, 14), colour_mix(top, COLOUR_INK, 0.3F),
                   colour_mix(top, COLOUR_INK, 0.1F));
        shape_band(edge, count, vec_scale(out, layer == CLIFF_LAYERS - 1 ? reach : 125), top,
                   colour_mix(top, far_cliff, 0.45F));
        shape_path(edge, count, 1.8F, colour_fade(palette->light, 0.42F - (float)layer * 0.12F));
    }
}

static void draw_cliff_props(const Region *region)
{
    const float cell = 130;
    Cells cells = cells_visible(cell, cell);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            Vec at = {((float)column + noise(column, row)) * cell, ((float)row + noise(row, column + 50)) * cell};
            float kind = noise(column + 90, row);
            if (kind < 0.6F && greater(fabsf(at.x), fabsf(at.y)) > FLOOR_HALF + 56)
                DRAW_SPRITE(kind < 0.33F ? SPRITE_TURRET_ROCK : SPRITE_TURRET_AGAVE, at,
                            mix(0.4F, 0.8F, noise(column, row + 9)), .angle = kind * 40,
                            .tint = colour_fade(region->prop_tint, 0.6F));
        }
    }
}

void turret_paint_bounds(const TurretPalette *palette)
{
    const float half = TURRET_FIELD / 2.0F;
    shape_ring((Vec){0, 0}, 300, 1.3F, colour_fade(palette->light, 0.32F));
    for (int i = 0; i < RIM_MARKS; i++) {
        float angle = (float)i * TURN / RIM_MARKS;
        shape_line(vec_toward((Vec){0, 0}, angle, 300), vec_toward((Vec){0, 0}, angle, i % 4 == 0 ? 289 : 295),
                   1.3F, colour_fade(palette->light, 0.3F));
    }
    for (int i = 0; i < 4; i++) {
        Vec side = {i % 2 == 0 ? -1.0F : 1.0F, i < 2 ? -1.0F : 1.0F}, corner = vec_scale(side, half - 6);
        shape_path((const Vec[]){vec_move(corner, -side.x * 38, 0), corner, vec_move(corner, 0, -side.y * 38)}, 3,
                   2.4F, colour_fade(TURRET_ACCENT, 0.85F));
        DRAW_SPRITE(SPRITE_TURRET_BEACON, corner, 0.95F);
    }
}

static void draw_outpost(void)
{
    DRAW_SPRITE(SPRITE_TURRET_CRATE, {-62, -80}, 0.7F, .angle = 0.7F);
    DRAW_SPRITE(SPRITE_TURRET_CRATE, {-81, -61}, 0.62F, .angle = 0.5F);
    DRAW_SPRITE(SPRITE_TURRET_SOLAR_PANEL, {74, 74}, 0.78F, .angle = -0.78F);
    DRAW_SPRITE(SPRITE_TURRET_DRUM, {-101, 46}, 0.7F);
    turret_paint_pad();
}

void turret_paint_pad(void)
{
    shape_disc((Vec){2, 4}, PAD_RADIUS + 2, colour_fade(COLOUR_INK, 0.25F));
    shape_disc((Vec){0, 0}, PAD_RADIUS, RGB(0x453B6E));
    for (int i = 0; i < SANDBAGS; i++) {
        float angle = (float)i * TURN / SANDBAGS;
        shape_line(vec_toward((Vec){0, 0}, angle, 59), vec_toward((Vec){0, 0}, angle + 0.18F, 59), 3.5F,
                   colour_fade(TURRET_ACCENT, 0.45F));
    }
    for (int i = 0; i < SANDBAGS; i++) {
        float angle = (float)i * TURN / SANDBAGS;
        if (i % 4 != 2)
            DRAW_SPRITE(SPRITE_TURRET_SANDBAG, vec_toward((Vec){0, 0}, angle, PAD_RADIUS + 4), 0.95F,
                        .angle = angle);
    }
}

typedef struct {
    int scenery;
    float storm_from; /* the radius beyond which a sandstorm never lifts, or 0 */
} Ground;

static void paint_ground(const void *look)
{
    const Ground *ground = look;
    int scenery = ground->scenery;
    const TurretPalette *palette = &palettes[scenery % COUNT_OF(palettes)];
    const Region *region = &regions[scenery % COUNT_OF(regions)];
    draw_sand(palette, scenery);
    draw_litter(palette, region, scenery);
    /* The canyon runs across the screen's short side. */
    Rect view = draw_visible();
    for (int side = -1; side <= 1; side += 2)
        turret_paint_cliff(palette, view.w > view.h ? (Vec){(float)side, 0} : (Vec){0, (float)side});
    draw_cliff_props(region);
    turret_paint_bounds(palette);
    draw_outpost();
    scenery_recede();
    if (ground->storm_from > 0) {
        Colour dust = turret_dust(scenery);
        shape_annulus((Arc){{0, 0}, ground->storm_from, 0, TURN}, ground->storm_from,
                      ground->storm_from + view.w + view.h, dust, dust);
    }
}

Colour turret_dust(int scenery)
{
    return colour_fade(colour_mix(RGB(0xC98F5E), RGB(0x2A1C6A), scenery % 4 >= 2 ? 0.9F : 0), 0.82F);
}

void turret_draw_terrain(int scenery, float storm_from, float seconds)
{
    Ground ground = {.scenery = scenery, .storm_from = storm_from};
    DRAW_STILL(paint_ground, ground);
    DRAW_SPRITE(SPRITE_TURRET_RADAR, {-74, 74}, 0.66F, .angle = seconds * 0.8F);
}
