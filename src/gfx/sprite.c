#include "gfx/sprite.h"

#include "gfx/mesh.h"
#include "gfx/sheet_needs.h"

/* A smaller sprite's empty corners cost less than more triangles would. */
static const float TRIMMED_FROM_PIXELS = 64 * 64;

/* A sprite as it lies on the screen and on a sheet. Its own coordinates run from -1 to 1, across and down. */
typedef struct {
    int sheet;
    Vec centre, across, down;
    Rect uv;
    Colour tint;
} Stamp;

static void add_point(const Stamp *stamp, Vec at)
{
    mesh_point(vec_add(stamp->centre, vec_add(vec_scale(stamp->across, at.x), vec_scale(stamp->down, at.y))),
               stamp->tint, rect_at(stamp->uv, (at.x + 1) / 2, (at.y + 1) / 2));
}

static void add_convex(const Stamp *stamp, const Vec *outline, int count, float size)
{
    if (!mesh_begin(stamp->sheet, count, count - 2))
        return;
    for (int i = 0; i < count; i++)
        add_point(stamp, vec_scale(outline[i], size));
    for (int i = 3; i < count; i += 2)
        mesh_quad(0, i - 2, i - 1, i);
}

static const Vec SQUARE[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
/* Around a circle of radius 1. */
static const Vec OCTAGON[] = {{-0.4142F, -1}, {0.4142F, -1}, {1, -0.4142F}, {1, 0.4142F},
                              {0.4142F, 1},   {-0.4142F, 1}, {-1, 0.4142F}, {-1, -0.4142F}};

static void add_ring(const Stamp *stamp, float hole)
{
    if (!mesh_begin(stamp->sheet, 2 * COUNT_OF(OCTAGON), 2 * COUNT_OF(OCTAGON)))
        return;
    for (int i = 0; i < COUNT_OF(OCTAGON); i++) {
        add_point(stamp, OCTAGON[i]);
        add_point(stamp, vec_scale(OCTAGON[i], hole));
    }
    mesh_ribbon(COUNT_OF(OCTAGON), 2, true);
}

/* The lights are drawn large, and are mostly empty. What these outlines leave out is under 1.5% opaque. */
static void add_trimmed(const Stamp *stamp, Sprite sprite)
{
    static const Vec cone[] = {{-0.14F, -1}, {0.14F, -1}, {0.98F, 0.86F}, {-0.98F, 0.86F}};
    switch (sprite) {
    case SPRITE_GLOW: add_convex(stamp, OCTAGON, COUNT_OF(OCTAGON), 0.93F); break;
    case SPRITE_RING: add_ring(stamp, 0.61F); break;
    case SPRITE_CONE: add_convex(stamp, cone, COUNT_OF(cone), 1); break;
    default: add_convex(stamp, SQUARE, COUNT_OF(SQUARE), 1); break;
    }
}

static float or_one(float factor)
{
    return factor != 0 ? factor : 1;
}

void sprite_draw(const Placement *placement)
{
    if (placement->sprite == SPRITE_NONE)
        return;
    const SpritePlace *place = &sprite_places[placement->sprite];
    int sheet = place->everywhere && mesh_sheet_in_use() >= 0 ? mesh_sheet_in_use() : place->sheet;
    float half_width = place->width * or_one(placement->scale) * or_one(placement->stretch.x) / 2;
    float half_height = place->height * or_one(placement->scale) * or_one(placement->stretch.y) / 2;
    float reach = 2 * (fabsf(half_width) + fabsf(half_height));
    Colour tint = placement->tint != 0 ? placement->tint : WHITE;
    if (!sheet_want(sheet) || (tint & 0xFF) == 0 || !draw_shows(rect_around(placement->at, reach, reach)))
        return;

    Vec turn = placement->angle != 0 ? (Vec){cosf(placement->angle), sinf(placement->angle)} : (Vec){1, 0};
    float scale = draw_scale();
    Vec unit = {1 / (float)sheets[sheet].width, 1 / (float)sheets[sheet].height};
    Stamp stamp = {
        .sheet = sheet,
        .centre = draw_to_pixels(placement->at),
        .across = vec_scale(turn, half_width * scale),
        .down = vec_scale((Vec){-turn.y, turn.x}, half_height * scale),
        .uv = {(float)place->x * unit.x, (float)place->y * unit.y, place->width * place->detail * unit.x,
               place->height * place->detail * unit.y},
        .tint = tint,
    };
    if (fabsf(4 * half_width * half_height) * scale * scale >= TRIMMED_FROM_PIXELS)
        add_trimmed(&stamp, placement->sprite);
    else
        add_convex(&stamp, SQUARE, COUNT_OF(SQUARE), 1);
}

void sprite_fit(Sprite sprite, Rect rect, Colour tint)
{
    Vec size = sprite_size(sprite);
    if (sprite != SPRITE_NONE && rect.w > 0 && rect.h > 0)
        DRAW_SPRITE(sprite, rect_centre(rect), .scale = lesser(rect.w / size.x, rect.h / size.y), .tint = tint);
}

void sprite_glow(Vec centre, float radius, Colour colour)
{
    sprite_fit(SPRITE_GLOW, rect_around(centre, radius * 2, radius * 2), colour);
}

Vec sprite_size(Sprite sprite)
{
    return (Vec){sprite_places[sprite].width, sprite_places[sprite].height};
}

void sprite_prefetch(Sprite sprite)
{
    if (sprite != SPRITE_NONE)
        sheet_want(sprite_places[sprite].sheet);
}
