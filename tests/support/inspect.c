#include "support/inspect.h"

#include "support/test.h"

#include <string.h>

#include "base/hash.h"
#include "screens/common/screen_stack.h"
#include "support/driver.h"

enum { LINES_MAX = 1000, FAULTS_MAX = 200 };

static struct {
    TextLine line;
    int layer;
} lines[LINES_MAX];

static int line_count, fault_count;
static uint64_t faults[FAULTS_MAX];
static int shapes_seen[DIALOG_OWN + 1]; /* for each ScreenId, a bit for each shape */

static void fault(const char *what, const char *text)
{
    Hash hash = hash_start();
    hash_add_text(&hash, what);
    hash_add_text(&hash, text);
    for (int i = 0; i < fault_count; i++) {
        if (faults[i] == hash.value)
            return;
    }
    assert_true(fault_count < FAULTS_MAX);
    faults[fault_count++] = hash.value;
    print_error("\"%s\" %s, on %s (%s) at %dx%d\n", text, what, driver_screen(), app_title(), display.width,
                display.height);
}

int inspect_take_faults(void)
{
    int count = fault_count;
    fault_count = 0;
    return count;
}

static void note_line(const TextLine *line)
{
    if (line_count < LINES_MAX) {
        lines[line_count].line = *line;
        lines[line_count++].layer = draw_layer_number();
    }
}

static const Frame *draw(void)
{
    driver_send(DEVICE_SHOWN, 0, 0, (Vec){0, 0});
    driver_frame(0); /* which may have to fill the glyph atlas twice */
    driver_send(DEVICE_SHOWN, 0, 0, (Vec){0, 0});
    line_count = 0;
    text_watch(note_line);
    const Frame *frame = driver_frame(0);
    text_watch(NULL);
    assert_non_null(frame);
    return frame;
}

static void check_vertices(const Frame *frame)
{
    assert_true(frame->vertex_count < FRAME_VERTICES_MAX / 2);
    for (int i = 0; i < frame->index_count; i++) {
        const Vertex *vertex = &frame->vertices[frame->indices[i]];
        if (frame->indices[i] >= frame->vertex_count ||
            !(vertex->u >= 0 && vertex->u <= 1 && vertex->v >= 0 && vertex->v <= 1) ||
            !isfinite(vertex->x + vertex->y))
            fault("has a bad vertex", "");
    }
}

/* Outlined text floats over the play, and is meant to drift across whatever is there. */
static bool is_fixture(const TextLine *line)
{
    return line->style.outline == 0 && line->seen.w > 0 && line->seen.h > 0;
}

void inspect_layout(void)
{
    check_vertices(draw());
    shapes_seen[screen_current_id()] |= 1 << display.shape;
    for (int i = 0; i < line_count; i++) {
        const TextLine *line = &lines[i].line;
        if (line->cut && !line->style.may_cut)
            fault("is cut short", line->text.text);
        if (is_fixture(line) && line->seen.w < line->ink.w - 1 && !line->style.fixed)
            fault("is clipped at the side", line->text.text);
        for (int j = 0; j < i && is_fixture(line); j++) {
            const TextLine *other = &lines[j].line;
            if (lines[j].layer == lines[i].layer && is_fixture(other) &&
                !(line->style.fixed && other->style.fixed) &&
                rect_overlaps(rect_inset(line->seen, 0.5F, 0), other->seen))
                fault("overlaps other text", label("%s\" and \"%s", line->text.text, other->text.text).text);
        }
    }
    if (strings_missing()[0] != '\0')
        fault("is a missing string", strings_missing());
    for (int i = 0; i < focus_widget_count(); i++) {
        const Widget *widget = &focus_widget(i)->widget;
        if (lesser(widget->rect.w, widget->rect.h) < TOUCH_SIZE - 0.01F)
            fault("is too small for a finger", widget->name);
        if (!widget->round && (widget->rect.x < -0.01F || rect_right(widget->rect) > display.rect.w + 0.01F))
            fault("is off the screen", widget->name);
    }
}

/* WCAG's relative luminance, of channels from 0 to 255. */
static float luminance(const float rgb[3])
{
    const float weights[] = {0.2126F, 0.7152F, 0.0722F};
    float sum = 0;
    for (int i = 0; i < 3; i++)
        sum += weights[i] * (rgb[i] <= 10.3F ? rgb[i] / 3294.6F : powf((rgb[i] / 255 + 0.055F) / 1.055F, 2.4F));
    return sum;
}

/* Paints a triangle over one point's colour. `unknown` is how much of that comes from sprites, which are not read.
 */
static void paint(const Frame *frame, const Batch *batch, int first, Vec at, float rgb[3], float *unknown)
{
    const Vertex *v[3] = {&frame->vertices[frame->indices[first]], &frame->vertices[frame->indices[first + 1]],
                          &frame->vertices[frame->indices[first + 2]]};
    float area = (v[1]->x - v[0]->x) * (v[2]->y - v[0]->y) - (v[2]->x - v[0]->x) * (v[1]->y - v[0]->y),
          colour[4] = {0};
    for (int i = 0; i < 3; i++) {
        const Vertex *a = v[(i + 1) % 3], *b = v[(i + 2) % 3];
        float weight = ((a->x - at.x) * (b->y - at.y) - (b->x - at.x) * (a->y - at.y)) / area;
        if (!(weight >= 0))
            return;
        const uint8_t channels[] = {v[i]->r, v[i]->g, v[i]->b, v[i]->a};
        for (int c = 0; c < 4; c++)
            colour[c] += weight * (float)channels[c];
    }
    bool textured = v[0]->u + v[1]->u + v[2]->u > 0;
    float alpha = colour[3] / 255;
    if (textured && batch->texture == TEXTURE_GLYPHS)
        return;
    *unknown = mix(*unknown, textured ? 1 : 0, alpha);
    for (int c = 0; c < 3 && !textured; c++)
        rgb[c] = mix(rgb[c], colour[c], alpha);
}

int inspect_contrast(void)
{
    const Frame *frame = draw();
    int judged = 0;
    for (int i = 0; i < line_count; i++) {
        const TextLine *line = &lines[i].line;
        /* What lies under a dialog is dimmed on purpose. */
        if (!is_fixture(line) || line->style.fixed || lines[i].layer != lines[line_count - 1].layer)
            continue;
        float behind[3] = {0}, unknown = 1;
        for (const Batch *batch = frame->batches; batch < frame->batches + frame->batch_count; batch++) {
            for (int first = batch->first_index; first < batch->first_index + batch->index_count; first += 3)
                paint(frame, batch, first, rect_at(line->seen, 0.493F, 0.47F), behind, &unknown);
        }
        Colour ink = line->style.colour;
        float a = luminance((float[]){(float)(ink >> 24), (float)(ink >> 16 & 0xFF), (float)(ink >> 8 & 0xFF)}) +
                  0.05F,
              b = luminance(behind) + 0.05F;
        judged += unknown < 0.16F;
        if (unknown < 0.16F && greater(a, b) / lesser(a, b) < 4.5F)
            fault(label("has a contrast of %d tenths", (int)(10 * greater(a, b) / lesser(a, b))).text,
                  line->text.text);
    }
    return judged;
}

void inspect_reach(void)
{
    int reached[WIDGETS_MAX] = {focus_get()}, count = 1;
    draw();
    for (int from = 0; from < count; from++) {
        for (Command way = COMMAND_UP; way <= COMMAND_RIGHT; way++) {
            focus_set(reached[from]);
            focus_event(&(UiEvent){DEVICE_PAD_DOWN, .command = way});
            int known = 0;
            while (known < count && reached[known] != focus_get())
                known++;
            if (known == count && count < WIDGETS_MAX)
                reached[count++] = focus_get();
        }
    }
    focus_set(reached[0]);
    for (int i = 0; i < focus_widget_count(); i++) {
        const Widget *widget = &focus_widget(i)->widget;
        bool found = widget->pointer_only || widget->inert;
        for (int j = 0; j < count; j++)
            found = found || reached[j] == widget->id;
        if (!found)
            fault("can't be reached by arrows", widget->name);
    }
}

static ScreenArea area_of(ScreenId id)
{
    if ((id >= SCREEN_CREATE && id <= SCREEN_EDITOR) || (id >= DIALOG_KEY && id < SCREEN_OWN))
        return AREA_CREATE;
    if ((id >= SCREEN_JOIN && id <= SCREEN_CUP) || (id >= DIALOG_CUP_ANSWERS && id <= DIALOG_JOIN))
        return AREA_TOGETHER;
    if ((id >= SCREEN_TOUR_START && id <= SCREEN_TOUR_END) || (id >= DIALOG_SENT_TOUR && id <= DIALOG_TOUR_PERKS))
        return AREA_TOUR;
    return AREA_MAIN;
}

void inspect_coverage(ScreenArea area)
{
    const int every_shape = 1 << SHAPE_WIDE | 1 << SHAPE_SHORT | 1 << SHAPE_TALL;
    for (ScreenId id = SCREEN_HOME; id <= DIALOG_OWN; id++) {
        if (area_of(id) == area && shapes_seen[id] != every_shape)
            fault("was not inspected in every shape", label("ScreenId %d", id).text);
        shapes_seen[id] = 0;
    }
}
