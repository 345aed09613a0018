#include "gfx/shapes.h"

#include "gfx/mesh.h"

enum { CORNER_STEPS_MAX = 12, CIRCLE_STEPS_MAX = 96 };

static const Vec PLAIN = {0, 0};

static bool visible(Rect bounds)
{
    return draw_shows(rect_inset(bounds, -2, -2));
}

static Vec unit(Vec vec)
{
    float length = vec_length(vec);
    return length > 0.0001F ? vec_scale(vec, 1 / length) : (Vec){0, 0};
}

/* Walks along a path, giving at each point the offset that moves both lines meeting there one unit to their left.
 */
typedef struct {
    const Vec *points;
    int count;
    bool closed;
    Vec heading; /* into the next point */
} Miters;

static Miters miters_start(const Vec *points, int count, bool closed)
{
    Vec heading = closed ? vec_sub(points[0], points[count - 1]) : vec_sub(points[1], points[0]);
    return (Miters){points, count, closed, unit(heading)};
}

/* For each index in turn. It is kept short at sharp corners. */
static Vec miter(Miters *walk, int index)
{
    int after = index < walk->count - 1 ? index + 1 : walk->closed ? 0 : index;
    Vec in = walk->heading, out = unit(vec_sub(walk->points[after], walk->points[index]));
    walk->heading = out;
    Vec along = vec_add(in, out);
    float length = vec_length(along);
    /* A line of no length has no heading, and leaves the other alone. */
    float straightness = greater(greater(along.x * in.x + along.y * in.y, along.x * out.x + along.y * out.y),
                                 greater(length / 2, 0.0001F));
    return (Vec){along.y / straightness, -along.x / straightness};
}

void shape_gradient(Rect rect, Colour top, Colour bottom)
{
    if (!visible(rect) || !mesh_begin(TEXTURE_ANY, 4, 2))
        return;
    mesh_point(draw_to_pixels(rect_at(rect, 0, 0)), top, PLAIN);
    mesh_point(draw_to_pixels(rect_at(rect, 1, 0)), top, PLAIN);
    mesh_point(draw_to_pixels(rect_at(rect, 1, 1)), bottom, PLAIN);
    mesh_point(draw_to_pixels(rect_at(rect, 0, 1)), bottom, PLAIN);
    mesh_quad(0, 1, 2, 3);
}

void shape_rect(Rect rect, Colour colour)
{
    shape_gradient(rect, colour, colour);
}

void shape_gradient_stops(Rect rect, const Colour *stops, int count)
{
    if (!visible(rect) || !mesh_begin(TEXTURE_ANY, count * 2, count * 2))
        return;
    for (int i = 0; i < count * 2; i++)
        mesh_point(draw_to_pixels(rect_at(rect, (float)(i % 2), floorf((float)i / 2) / (float)(count - 1))),
                   stops[i / 2], PLAIN);
    mesh_ribbon(count, 2, false);
}

void shape_vignette(Rect rect, float reach, Colour colour)
{
    static const Vec corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    if (!mesh_begin(TEXTURE_ANY, 8, 8))
        return;
    for (const Vec *corner = corners; corner < corners + COUNT_OF(corners); corner++) {
        mesh_point(draw_to_pixels(rect_at(rect, corner->x, corner->y)), colour, PLAIN);
        mesh_point(draw_to_pixels(rect_at(rect_inset(rect, reach, reach), corner->x, corner->y)),
                   colour_fade(colour, 0), PLAIN);
    }
    mesh_ribbon(COUNT_OF(corners), 2, true);
}

/* Makes a convex shape of `count` pairs of points, each an inner one and its fringe. */
static void fill_fringed(int count)
{
    for (int i = 2; i < count; i++)
        mesh_triangle(0, 2 * i - 2, 2 * i);
    mesh_ribbon(count, 2, true);
}

void shape_polygon(const Vec *points, int count, Colour top, Colour bottom)
{
    if (count < 3 || !mesh_begin(TEXTURE_ANY, count * 2, count * 3))
        return;
    float highest = points[0].y, lowest = points[0].y + 0.001F;
    for (int i = 1; i < count; i++) {
        highest = lesser(highest, points[i].y);
        lowest = greater(lowest, points[i].y);
    }
    Miters miters = miters_start(points, count, true);
    for (int i = 0; i < count; i++) {
        Vec pixel = draw_to_pixels(points[i]), fringe = vec_scale(miter(&miters, i), 0.5F);
        Colour colour = top == bottom ? top : colour_mix(top, bottom, ramp(points[i].y, highest, lowest));
        mesh_point(vec_sub(pixel, fringe), colour, PLAIN);
        mesh_point(vec_add(pixel, fringe), colour_fade(colour, 0), PLAIN);
    }
    fill_fringed(count);
}

static void stroke(const Vec *points, int count, float width, Colour colour, bool closed, bool tapered)
{
    if (count < 2 || !mesh_begin(TEXTURE_ANY, count * 4, count * 6))
        return;
    Miters miters = miters_start(points, count, closed);
    for (int i = 0; i < count; i++) {
        float strength = tapered ? 1 - (float)i / (float)(count - 1) : 1;
        float pixels = width * draw_scale() * (tapered ? mix(0.15F, 1, strength) : 1);
        /* A line thinner than a pixel is drawn one pixel wide and fainter. */
        Colour solid = colour_fade(colour, lesser(pixels, 1) * strength), clear = colour_fade(colour, 0);
        float half = greater(pixels - 1, 0) / 2;
        Vec pixel = draw_to_pixels(points[i]), side = miter(&miters, i);
        mesh_point(vec_add(pixel, vec_scale(side, half + 1)), clear, PLAIN);
        mesh_point(vec_add(pixel, vec_scale(side, half)), solid, PLAIN);
        mesh_point(vec_sub(pixel, vec_scale(side, half)), solid, PLAIN);
        mesh_point(vec_sub(pixel, vec_scale(side, half + 1)), clear, PLAIN);
    }
    mesh_ribbon(count, 4, closed);
}

void shape_path(const Vec *points, int count, float width, Colour colour)
{
    stroke(points, count, width, colour, false, false);
}

void shape_trail(const Vec *points, int count, float width, Colour colour)
{
    stroke(points, count, width, colour, false, true);
}

void shape_line(Vec from, Vec to, float width, Colour colour)
{
    shape_path((const Vec[]){from, to}, 2, width, colour);
}

/* One row of a band: its fringe, its edge and its far side. */
static void add_band_row(Vec edge, Vec fringe, Vec far_side, Colour near, Colour far)
{
    Vec pixel = draw_to_pixels(edge);
    mesh_point(vec_sub(pixel, vec_scale(fringe, 1.2F)), colour_fade(near, 0), PLAIN);
    mesh_point(pixel, near, PLAIN);
    mesh_point(draw_to_pixels(far_side), far, PLAIN);
}

void shape_band(const Vec *edge, int count, Vec depth, Colour near, Colour far)
{
    if (count < 2 || !mesh_begin(TEXTURE_ANY, count * 3, count * 4))
        return;
    Vec fringe = unit(depth);
    for (int i = 0; i < count; i++)
        add_band_row(edge[i], fringe, vec_add(edge[i], depth), near, far);
    mesh_ribbon(count, 3, false);
}

void shape_wall(const Vec *edge, int count, float side_x, Colour top, Colour bottom)
{
    if (count < 2 || !mesh_begin(TEXTURE_ANY, count * 3, count * 4))
        return;
    Vec fringe = unit((Vec){side_x - edge[0].x, 0});
    for (int i = 0; i < count; i++) {
        Colour colour = colour_mix(top, bottom, ramp(edge[i].y, edge[0].y, edge[count - 1].y));
        add_band_row(edge[i], fringe, (Vec){side_x, edge[i].y}, colour, colour);
    }
    mesh_ribbon(count, 3, false);
}

/* Fills `points` with an arc, both ends included, in steps that stray about a quarter of a pixel from it. */
static int trace_arc(Arc arc, Vec *points, int steps_max)
{
    float sweep = arc.to - arc.from;
    int steps =
        int_clamp((int)(sqrtf(greater(arc.radius * draw_scale(), 0)) * fabsf(sweep) * 0.7F) + 1, 2, steps_max);
    float sine = sinf(sweep / (float)steps), cosine = cosf(sweep / (float)steps);
    Vec arm = vec_toward((Vec){0, 0}, arc.from, arc.radius);
    for (int i = 0; i <= steps; i++) {
        points[i] = vec_add(arc.centre, arm);
        arm = (Vec){arm.x * cosine - arm.y * sine, arm.x * sine + arm.y * cosine};
    }
    return steps + 1;
}

/* Corners count clockwise from the top right. */
static Vec corner_of(Rect rect, int corner)
{
    return rect_at(rect, corner < 2 ? 1 : 0, corner == 1 || corner == 2 ? 1 : 0);
}

static float fit_radius(Rect rect, float radius)
{
    return clamp(radius, 0.5F, lesser(rect.w, rect.h) / 2 - 0.01F);
}

static bool has_visible_area(Rect rect)
{
    return rect.w > 0 && rect.h > 0 && visible(rect);
}

static int trace_corner(Rect rect, float radius, int corner, Vec *points)
{
    radius = fit_radius(rect, radius);
    Vec centre = corner_of(rect_inset(rect, radius, radius), corner);
    float from = (float)corner * TURN / 4;
    return trace_arc((Arc){centre, radius, from, from + TURN / 4}, points, CORNER_STEPS_MAX);
}

static int trace_round(Rect rect, float radius, Vec *points)
{
    int count = 0;
    for (int corner = 0; corner < 4 && has_visible_area(rect); corner++)
        count += trace_corner(rect, radius, corner, points + count);
    return count;
}

/* The commonest shape, so it finds one corner's directions and turns them for the other three. */
void shape_round_gradient(Rect rect, float radius, Colour top, Colour bottom)
{
    if (!has_visible_area(rect))
        return;
    radius = fit_radius(rect, radius);
    Vec arms[CORNER_STEPS_MAX + 1];
    int steps = trace_arc((Arc){{0, 0}, radius, 0, TURN / 4}, arms, CORNER_STEPS_MAX), count = 4 * steps;
    if (!mesh_begin(TEXTURE_ANY, count * 2, count * 3))
        return;
    float inner = draw_scale() - 0.5F / greater(radius, 0.01F), outer = 2 * draw_scale() - inner;
    for (int corner = 0; corner < 4; corner++) {
        Vec centre = corner_of(rect_inset(rect, radius, radius), corner), pixel = draw_to_pixels(centre);
        for (int i = 0; i < steps; i++) {
            Colour colour = top == bottom ? top : colour_mix(top, bottom, (centre.y + arms[i].y - rect.y) / rect.h);
            mesh_point(vec_add(pixel, vec_scale(arms[i], inner)), colour, PLAIN);
            mesh_point(vec_add(pixel, vec_scale(arms[i], outer)), colour_fade(colour, 0), PLAIN);
            arms[i] = (Vec){-arms[i].y, arms[i].x};
        }
    }
    fill_fringed(count);
}

void shape_round(Rect rect, float radius, Colour colour)
{
    shape_round_gradient(rect, radius, colour, colour);
}

void shape_round_outline(Rect rect, float radius, float width, Colour colour)
{
    Vec points[4 * (CORNER_STEPS_MAX + 1)];
    stroke(points, trace_round(rect, radius, points), width, colour, true, false);
}

void shape_round_mask(Rect rect, float radius, Colour colour)
{
    for (int corner = 0; corner < 4 && visible(rect); corner++) {
        Vec points[CORNER_STEPS_MAX + 1];
        int count = trace_corner(rect, radius, corner, points);
        if (!mesh_begin(TEXTURE_ANY, count * 3, count * 4))
            return;
        Miters miters = miters_start(points, count, false);
        for (int i = 0; i < count; i++) {
            Vec pixel = draw_to_pixels(points[i]), fringe = vec_scale(miter(&miters, i), 0.5F);
            mesh_point(vec_sub(pixel, fringe), colour_fade(colour, 0), PLAIN);
            mesh_point(vec_add(pixel, fringe), colour, PLAIN);
            mesh_point(draw_to_pixels(corner_of(rect_inset(rect, -1, -1), corner)), colour, PLAIN);
        }
        mesh_ribbon(count, 3, false);
    }
}

static int trace_circle(Vec centre, float radius, Vec *points)
{
    if (radius <= 0 || !visible(rect_around(centre, radius * 2, radius * 2)))
        return 0;
    return trace_arc((Arc){centre, radius, 0, TURN}, points, CIRCLE_STEPS_MAX) - 1;
}

void shape_disc(Vec centre, float radius, Colour colour)
{
    Vec points[CIRCLE_STEPS_MAX + 1];
    shape_polygon(points, trace_circle(centre, radius, points), colour, colour);
}

void shape_ring(Vec centre, float radius, float width, Colour colour)
{
    Vec points[CIRCLE_STEPS_MAX + 1];
    stroke(points, trace_circle(centre, radius, points), width, colour, true, false);
}

void shape_arc(Arc arc, float width, Colour colour)
{
    Vec points[CIRCLE_STEPS_MAX + 1];
    shape_path(points, trace_arc(arc, points, CIRCLE_STEPS_MAX), width, colour);
}

void shape_sector(Arc arc, float inner_radius, Colour inner, Colour outer)
{
    shape_annulus(arc, inner_radius, arc.radius, inner, outer);
}

void shape_annulus(Arc arc, float inner_radius, float outer_radius, Colour inner, Colour outer)
{
    Vec points[CIRCLE_STEPS_MAX + 1];
    int count = trace_arc(arc, points, CIRCLE_STEPS_MAX);
    if (arc.radius <= 0 || !mesh_begin(TEXTURE_ANY, count * 2, count * 2))
        return;
    if (arc.to - arc.from >= TURN)
        points[count - 1] = points[0]; /* or rounding would leave a crack */
    for (int i = 0; i < count; i++) {
        mesh_point(draw_to_pixels(vec_mix(arc.centre, points[i], inner_radius / arc.radius)), inner, PLAIN);
        mesh_point(draw_to_pixels(vec_mix(arc.centre, points[i], outer_radius / arc.radius)), outer, PLAIN);
    }
    mesh_ribbon(count, 2, false);
}
