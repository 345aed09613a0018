#include "gfx/sprite.h"

#include "gfx/mesh.h"

static uint32_t sheets_ready, sheets_wanted;

static float or_one(float factor)
{
    return factor != 0 ? factor : 1;
}

void sprite_draw(const Placement *placement)
{
    if (placement->sprite == SPRITE_NONE)
        return;
    const SpritePlace *place = &sprite_places[placement->sprite];
    sheets_wanted |= 1U << place->sheet;
    int sheet = place->everywhere && mesh_sheet_in_use() >= 0 ? mesh_sheet_in_use() : place->sheet;
    float half_width = place->width * or_one(placement->scale) * or_one(placement->stretch.x) / 2;
    float half_height = place->height * or_one(placement->scale) * or_one(placement->stretch.y) / 2;
    float reach = 2 * (fabsf(half_width) + fabsf(half_height));
    if ((sheets_ready >> sheet & 1) == 0 ||
        !rect_overlaps(rect_around(placement->at, reach, reach), draw_visible()) || !mesh_begin(sheet, 4, 2))
        return;

    Vec turn = placement->angle != 0 ? (Vec){cosf(placement->angle), sinf(placement->angle)} : (Vec){1, 0};
    Vec across = vec_scale(turn, half_width * draw_scale());
    Vec down = vec_scale((Vec){-turn.y, turn.x}, half_height * draw_scale());
    Vec centre = draw_to_pixels(placement->at);
    Vec top = vec_sub(centre, down), bottom = vec_add(centre, down);
    float v_scale = (float)sheets[place->sheet].height / (float)sheets[sheet].height, v_top = place->top * v_scale,
          v_bottom = place->bottom * v_scale;
    Colour tint = placement->tint != 0 ? placement->tint : WHITE;
    mesh_point(vec_sub(top, across), tint, (Vec){place->left, v_top});
    mesh_point(vec_add(top, across), tint, (Vec){place->right, v_top});
    mesh_point(vec_add(bottom, across), tint, (Vec){place->right, v_bottom});
    mesh_point(vec_sub(bottom, across), tint, (Vec){place->left, v_bottom});
    mesh_quad(0, 1, 2, 3);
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

void sprite_set_ready(uint32_t sheet_bits)
{
    sheets_ready = sheet_bits;
}

void sprite_want(uint32_t sheet_bits)
{
    sheets_wanted |= sheet_bits;
}

uint32_t sprite_take_wanted(void)
{
    uint32_t wanted = sheets_wanted;
    sheets_wanted = 0;
    return wanted;
}
