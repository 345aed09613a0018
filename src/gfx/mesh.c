#include "gfx/mesh.h"

enum { CLIPPED_POINTS_MAX = 7, SIDES = 4 };

static struct {
    int first;
    bool is_text;
    bool crosses_clip;                         /* so its triangles need looking at one by one */
    uint8_t sides_outside[FRAME_VERTICES_MAX]; /* a bit for each side of the clip, for each of its points */
} mesh;

static bool has_room(int point_count, int triangle_count)
{
    int index_room =
        mesh.is_text ? TEXT_INDICES_MAX - canvas.text_index_count : FRAME_INDICES_MAX - canvas.frame.index_count;
    return canvas.frame.vertex_count + point_count <= FRAME_VERTICES_MAX && triangle_count * 3 <= index_room;
}

int mesh_sheet_in_use(void)
{
    return canvas.frame.batch_count > 0 ? canvas.batches[canvas.frame.batch_count - 1].texture : TEXTURE_ANY;
}

bool mesh_begin(int texture, int point_count, int triangle_count)
{
    mesh.is_text = texture == TEXTURE_GLYPHS;
    mesh.first = canvas.frame.vertex_count;
    mesh.crosses_clip = false;
    return canvas.brush.opacity > 0 && !canvas.unseen && has_room(point_count, triangle_count) &&
           (mesh.is_text || canvas_use_batch(texture, canvas.brush.blend));
}

/* How far inside one side of the clip a vertex is; negative outside. */
static float inside_by(const Vertex *vertex, int side)
{
    Rect clip = canvas.brush.clip;
    switch (side) {
    case 0: return vertex->x - clip.x;
    case 1: return rect_right(clip) - vertex->x;
    case 2: return vertex->y - clip.y;
    default: return rect_bottom(clip) - vertex->y;
    }
}

static void note_sides_outside(int index)
{
    unsigned sides = 0;
    for (int side = 0; side < SIDES; side++)
        sides |= (unsigned)(inside_by(&canvas.vertices[index], side) < 0) << side;
    mesh.sides_outside[index - mesh.first] = (uint8_t)sides;
    mesh.crosses_clip |= sides != 0;
}

void mesh_point(Vec pixel, Colour colour, Vec uv)
{
    int index = canvas.frame.vertex_count++;
    if (canvas.brush.shade != 0)
        colour = colour_multiply(colour, canvas.brush.shade);
    uint8_t alpha = (uint8_t)((colour & 0xFF) * canvas.brush.opacity >> 8);
    canvas.vertices[index] =
        (Vertex){pixel.x, pixel.y, (uint8_t)(colour >> 24), (uint8_t)(colour >> 16), (uint8_t)(colour >> 8), alpha,
                 uv.x,    uv.y};
    if (canvas.brush.clipped)
        note_sides_outside(index);
}

static void add_triangle(int a, int b, int c)
{
    if (!has_room(0, 1))
        return;
    uint16_t *next = canvas_take_indices(3, mesh.is_text);
    next[0] = (uint16_t)a;
    next[1] = (uint16_t)b;
    next[2] = (uint16_t)c;
}

static uint8_t mix_byte(uint8_t from, uint8_t to, float share)
{
    return (uint8_t)(mix(from, to, share) + 0.5F);
}

static Vertex vertex_mix(const Vertex *from, const Vertex *to, float share)
{
    return (Vertex){mix(from->x, to->x, share),
                    mix(from->y, to->y, share),
                    mix_byte(from->r, to->r, share),
                    mix_byte(from->g, to->g, share),
                    mix_byte(from->b, to->b, share),
                    mix_byte(from->a, to->a, share),
                    clamp(mix(from->u, to->u, share), 0, 1),
                    clamp(mix(from->v, to->v, share), 0, 1)};
}

/* Returns the number of points in `kept`. */
static int cut_by_side(const Vertex *polygon, int count, int side, Vertex *kept)
{
    int kept_count = 0;
    for (int i = 0; i < count && kept_count < CLIPPED_POINTS_MAX; i++) {
        const Vertex *from = &polygon[i], *to = &polygon[i + 1 < count ? i + 1 : 0];
        float from_inside = inside_by(from, side), to_inside = inside_by(to, side);
        if (from_inside >= 0)
            kept[kept_count++] = *from;
        if ((from_inside >= 0) != (to_inside >= 0))
            kept[kept_count++] = vertex_mix(from, to, from_inside / (from_inside - to_inside));
    }
    return kept_count;
}

/* Sutherland and Hodgman's method: cut the polygon by each of the `sides` in turn. */
static void add_clipped_triangle(const Vertex *a, const Vertex *b, const Vertex *c, unsigned sides)
{
    Vertex polygons[2][CLIPPED_POINTS_MAX + 1];
    polygons[0][0] = *a;
    polygons[0][1] = *b;
    polygons[0][2] = *c;
    int count = 3, latest = 0;
    for (int side = 0; side < SIDES; side++) {
        if ((sides >> side & 1) == 0)
            continue;
        count = cut_by_side(polygons[latest], count, side, polygons[1 - latest]);
        latest = 1 - latest;
    }
    if (!has_room(count, count))
        return;
    int first = canvas.frame.vertex_count;
    for (int i = 0; i < count; i++) {
        canvas.vertices[canvas.frame.vertex_count++] = polygons[latest][i];
        if (i >= 2)
            add_triangle(first, first + i - 1, first + i);
    }
}

void mesh_triangle(int a, int b, int c)
{
    const uint8_t *outside = mesh.sides_outside;
    const Vertex *points = canvas.vertices + mesh.first;
    unsigned sides = mesh.crosses_clip ? outside[a] | outside[b] | outside[c] : 0;
    if (sides == 0)
        add_triangle(mesh.first + a, mesh.first + b, mesh.first + c);
    else if ((outside[a] & outside[b] & outside[c]) == 0)
        add_clipped_triangle(&points[a], &points[b], &points[c], sides);
}

static uint16_t *write_quad(uint16_t *next, int a, int b, int c, int d)
{
    next[0] = next[3] = (uint16_t)a;
    next[1] = (uint16_t)b;
    next[2] = next[4] = (uint16_t)c;
    next[5] = (uint16_t)d;
    return next + 6;
}

void mesh_quad(int a, int b, int c, int d)
{
    if (mesh.crosses_clip) {
        mesh_triangle(a, b, c);
        mesh_triangle(a, c, d);
        return;
    }
    write_quad(canvas_take_indices(6, mesh.is_text), mesh.first + a, mesh.first + b, mesh.first + c,
               mesh.first + d);
}

void mesh_copy_surface(int surface, Rect pixels, Rect uv, Blend blend)
{
    draw_push();
    draw_blend(blend);
    if (mesh_begin(TEXTURE_OF_SURFACE(surface), 4, 2)) {
        for (int corner = 0; corner < 4; corner++) {
            float across = corner == 1 || corner == 2 ? 1 : 0, down = corner >= 2 ? 1 : 0;
            Vec texel = rect_at(uv, across, down);
            mesh_point(rect_at(pixels, across, down), WHITE, (Vec){lesser(texel.x, 1), lesser(texel.y, 1)});
        }
        mesh_quad(0, 1, 2, 3);
    }
    draw_pop();
}

void mesh_ribbon(int rows, int lanes, bool closed)
{
    int strips = closed ? rows : rows - 1, first = mesh.first;
    /* Most of a frame comes this way with nothing to cut, and mesh_begin has made the room. */
    uint16_t *indices = mesh.crosses_clip ? NULL : canvas_take_indices(strips * (lanes - 1) * 6, mesh.is_text);
    for (int row = 0; row < strips; row++) {
        int here = row * lanes, next = row + 1 < rows ? here + lanes : 0;
        for (int lane = 1; lane < lanes; lane++, here++, next++) {
            if (indices != NULL)
                indices = write_quad(indices, first + here, first + here + 1, first + next + 1, first + next);
            else
                mesh_quad(here, here + 1, next + 1, next);
        }
    }
}
