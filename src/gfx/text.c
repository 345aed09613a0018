#include "gfx/text.h"

#include <string.h>

#include "base/unicode.h"
#include "base/utf8.h"
#include "gfx/glyphs.h"
#include "gfx/mesh.h"

enum { LINE_CHARACTERS_MAX = 200, ELLIPSIS = 0x2026, PHASED_BELOW_PIXELS = 28 };

static const float CAP_HEIGHT = 0.72F, LINE_HEIGHT = 1.38F, CAPS_SPACING = 0.08F, SMALLEST_SHARE = 0.75F;

typedef struct {
    uint32_t characters[LINE_CHARACTERS_MAX];
    float advances[LINE_CHARACTERS_MAX]; /* as shares of the size */
    int count;
    float width; /* likewise */
    bool cut;
} Line;

/* Larger text adds this much, and less from the first size up to nothing at the second. */
static const float GROWTH = 3, GROWTH_FULL_TO = 17, GROWTH_NONE_FROM = 26;

static struct {
    bool larger, starker;
    void (*watcher)(const TextLine *line);
} aids;

void text_set_aids(bool larger, bool starker)
{
    aids.larger = larger;
    aids.starker = starker;
}

void text_watch(void (*watcher)(const TextLine *line))
{
    aids.watcher = watcher;
}

void text_prepare(uint32_t character)
{
    for (int font = 0; font < FONT_COUNT; font++)
        glyph_advance((Font)font, character, 0);
}

static Colour stark(Colour colour)
{
    bool light = 2 * (colour >> 24) + 7 * (colour >> 16 & 0xFF) + (colour >> 8 & 0xFF) > 10 * 115;
    return colour_mix(colour, (light ? 0xFFFFFF00 : 0) | (colour & 0xFF), 0.7F);
}

static TextStyle aided(TextStyle style)
{
    if (aids.larger && !style.fixed)
        style.size += roundf(GROWTH * ramp(style.size, GROWTH_NONE_FROM, GROWTH_FULL_TO));
    style.colour = aids.starker ? stark(style.colour) : style.colour;
    return style;
}

static Font font_of(TextStyle style)
{
    return style.bold ? FONT_BOLD : FONT_REGULAR;
}

static void set_line(Line *line, const char *text, const char *end, TextStyle style)
{
    for (line->count = 0; text < end && line->count < LINE_CHARACTERS_MAX; line->count++) {
        uint32_t character = unicode_next(&text);
        if (character == 0)
            break;
        line->characters[line->count] = style.caps ? unicode_capital(character) : character;
    }
    line->width = 0;
    line->cut = false;
    for (int i = 0; i < line->count; i++) {
        uint32_t next = i + 1 < line->count ? line->characters[i + 1] : 0;
        line->advances[i] =
            glyph_advance(font_of(style), line->characters[i], next) + (style.caps && next != 0 ? CAPS_SPACING : 0);
        line->width += line->advances[i];
    }
}

static void shorten(Line *line, float width, Font font)
{
    float ellipsis = glyph_advance(font, ELLIPSIS, 0);
    do {
        line->width -= line->advances[--line->count];
    } while (line->count > 0 && line->width + ellipsis > width);
    line->characters[line->count] = ELLIPSIS;
    line->advances[line->count++] = ellipsis;
    line->width += ellipsis;
    line->cut = true;
}

static void add_glyph(Glyph glyph, Vec pen, float stretch, Colour top, Colour bottom)
{
    if (glyph.width == 0 || !mesh_begin(TEXTURE_GLYPHS, 4, 2))
        return;
    /* Half a texel of the empty border comes along, so that a stretched glyph keeps its soft edge. */
    Rect texels = rect_inset((Rect){glyph.x, glyph.y, glyph.width, glyph.height}, -0.5F, -0.5F);
    Rect pixels = {pen.x + ((float)glyph.left - 0.5F) * stretch, pen.y + ((float)glyph.top - 0.5F) * stretch,
                   texels.w * stretch, texels.h * stretch};
    for (int corner = 0; corner < 4; corner++) {
        float across = corner == 1 || corner == 2 ? 1 : 0, down = corner >= 2 ? 1 : 0;
        mesh_point(rect_at(pixels, across, down), corner >= 2 ? bottom : top,
                   vec_scale(rect_at(texels, across, down), 1.0F / GLYPH_ATLAS_SIZE));
    }
    mesh_quad(0, 1, 2, 3);
}

/* `pen` is in pixels, and `size` in pixels before the style's zoom. */
static void add_glyphs(const Line *line, Vec pen, float size, TextStyle style, Colour top, Colour bottom)
{
    int pixels = int_clamp((int)(size + 0.5F), 1, GLYPH_PIXELS_MAX);
    bool snapped = style.zoom == 0 && pixels < GLYPH_PIXELS_MAX;
    size *= style.zoom != 0 ? style.zoom : 1;
    for (int i = 0; i < line->count; i++) {
        Vec at = pen;
        int phase = 0;
        if (snapped) {
            float phases = pixels < PHASED_BELOW_PIXELS ? GLYPH_PHASES : 1;
            at = (Vec){floorf(pen.x + 0.5F / phases), floorf(pen.y + 0.5F)};
            phase = int_min((int)((pen.x + 0.5F / phases - at.x) * phases), GLYPH_PHASES - 1);
        }
        add_glyph(glyph_get(font_of(style), line->characters[i], pixels, phase), at,
                  snapped ? 1 : size / (float)pixels, top, bottom);
        pen.x += line->advances[i] * size;
    }
}

static Rect in_pixels(Rect rect)
{
    Vec corner = draw_to_pixels(rect_at(rect, 0, 0));
    return (Rect){corner.x, corner.y, rect.w * draw_scale(), rect.h * draw_scale()};
}

static void report(const Line *line, Rect ink, TextStyle style)
{
    TextLine report = {.ink = in_pixels(ink), .clip = in_pixels(draw_visible()), .style = style, .cut = line->cut};
    report.seen = rect_shared(report.ink, report.clip);
    for (int i = 0, size = 0; i < line->count && size < (int)sizeof report.text.text - UTF8_MAX; i++)
        size += utf8_encode(line->characters[i], report.text.text + size);
    if (line->count > 0 && report.clip.h > 0)
        aids.watcher(&report);
}

static void draw_line(const Line *line, Rect box, TextStyle style)
{
    float width = line->width * style.size, zoom = style.zoom != 0 ? style.zoom : 1;
    Vec centre = {box.x + (box.w - width) * (float)style.align / 2 + width / 2, box.y + box.h / 2};
    if (aids.watcher != NULL)
        report(line, rect_around(centre, width, style.size * CAP_HEIGHT), style);
    if (!draw_shows(rect_around(centre, width * zoom, style.size * zoom * 2)))
        return;
    Vec pen = draw_to_pixels(vec_move(centre, -width * zoom / 2, style.size * zoom * CAP_HEIGHT / 2));
    float size = style.size * draw_scale();
    static const Vec ways[] = {{0, -1}, {0.7F, -0.7F}, {1, 0},  {0.7F, 0.7F},
                               {0, 1},  {-0.7F, 0.7F}, {-1, 0}, {-0.7F, -0.7F}};
    for (int i = 0; style.outline != 0 && i < COUNT_OF(ways); i++) {
        Vec offset = vec_add(pen, vec_scale(ways[i], (size * 0.06F + draw_scale() * 0.6F) * zoom));
        add_glyphs(line, offset, size, style, style.outline, style.outline);
    }
    add_glyphs(line, pen, size, style, style.colour, style.bottom != 0 ? style.bottom : style.colour);
}

float text_draw(const char *text, Rect box, TextStyle style)
{
    Line line;
    set_line(&line, text, text + strlen(text), style);
    float room = box.w + 0.01F, smallest = style.size * SMALLEST_SHARE;
    style = aided(style);
    if (line.count > 0 && line.width * style.size > room) {
        style.size = greater(floorf(room / line.width), smallest);
        if (line.width * style.size > room)
            shorten(&line, room / style.size, font_of(style));
    }
    draw_line(&line, box, style);
    return line.width * style.size;
}

float text_width(const char *text, TextStyle style)
{
    Line line;
    set_line(&line, text, text + strlen(text), style);
    return line.width * aided(style).size;
}

/* Where the line that starts at `text` ends: at the last space that fits, or inside a word too long for any line.
 */
static const char *line_end(const char *text, float width, TextStyle style)
{
    const char *at = text, *space = NULL;
    float used = 0;
    for (int count = 0; *at != '\0' && *at != '\n'; count++) {
        const char *next = at;
        space = *at == ' ' ? at : space;
        used += glyph_advance(font_of(style), unicode_next(&next), 0) * style.size;
        if (count > 0 && (used > width || count == LINE_CHARACTERS_MAX))
            return space != NULL ? space : at;
        at = next;
    }
    return at;
}

static float wrap(const char *text, Rect box, TextStyle style, bool shown)
{
    float height = 0;
    style = aided(style);
    while (*text != '\0') {
        const char *end = line_end(text, box.w, style);
        if (shown) {
            Line line;
            set_line(&line, text, end, style);
            draw_line(&line, (Rect){box.x, box.y + height, box.w, style.size * LINE_HEIGHT}, style);
        }
        height += style.size * LINE_HEIGHT;
        text = end + (*end == ' ' || *end == '\n');
    }
    return height;
}

float text_draw_wrapped(const char *text, Rect box, TextStyle style)
{
    return wrap(text, box, style, true);
}

float text_wrapped_height(const char *text, float width, TextStyle style)
{
    return wrap(text, (Rect){.w = width}, style, false);
}
