#include "ui/focus.h"

#include "audio/audio.h"
#include "gfx/draw.h"
#include "ui/display.h"

static struct {
    ListedWidget list[WIDGETS_MAX];
    int count;
    int focused, hovered, pressed;
    int32_t pressing_pointer;
    const void *region;
} widgets;

void focus_begin_frame(void)
{
    widgets.hovered = input_state.mouse_inside && input_state.using == USING_MOUSE
                          ? focus_widget_at(input_state.mouse)
                          : WIDGET_NONE;
    focus_clear_widgets();
}

void focus_clear_widgets(void)
{
    widgets.count = 0;
}

void focus_set_region(const void *region)
{
    widgets.region = region;
}

WidgetState focus_add(Widget widget)
{
    if (widgets.count < WIDGETS_MAX) {
        ListedWidget *listed = &widgets.list[widgets.count++];
        listed->widget = widget;
        listed->clip = draw_to_screen(draw_visible());
        listed->region = widgets.region;
        listed->widget.rect = draw_to_screen(widget.rect);
        listed->widget.name = listed->name.text;
        listed->shown = draw_to_screen(rect_shared(widget.rect, draw_visible()));
        str_copy(listed->name.text, sizeof listed->name.text, widget.name != NULL ? widget.name : "");
    }
    bool by_focus = input_state.using == USING_KEYS || input_state.using == USING_PAD;
    return (WidgetState){widgets.hovered == widget.id, widgets.pressed == widget.id,
                         by_focus && widgets.focused == widget.id && !widget.pointer_only};
}

void focus_set(int id)
{
    widgets.focused = id;
}

int focus_get(void)
{
    return widgets.focused;
}

void focus_cancel_press(void)
{
    widgets.pressed = WIDGET_NONE;
}

int focus_widget_count(void)
{
    return widgets.count;
}

const ListedWidget *focus_widget(int index)
{
    return &widgets.list[index];
}

const ListedWidget *focus_find(int id)
{
    for (int i = 0; i < widgets.count; i++) {
        if (widgets.list[i].widget.id == id)
            return &widgets.list[i];
    }
    return NULL;
}

int focus_widget_at(Vec point)
{
    for (int i = widgets.count - 1; i >= 0; i--) {
        const Widget *widget = &widgets.list[i].widget;
        if (rect_contains(widgets.list[i].shown, point) &&
            (!widget->round || vec_length(vec_sub(point, rect_centre(widget->rect))) <= widget->rect.w / 2))
            return widget->id;
    }
    return WIDGET_NONE;
}

static bool takes_focus(const ListedWidget *listed)
{
    return listed != NULL && !listed->widget.pointer_only && !listed->widget.inert;
}

/* The next control in the order of drawing, going round. */
static int next_in_order(const ListedWidget *from, int step)
{
    int start = from != NULL ? (int)(from - widgets.list) : -1;
    for (int i = 1; i <= widgets.count; i++) {
        const ListedWidget *listed = &widgets.list[(start + i * step + 2 * widgets.count) % widgets.count];
        if (takes_focus(listed))
            return listed->widget.id;
    }
    return WIDGET_NONE;
}

bool focus_would_wrap(Command command)
{
    if (command != COMMAND_NEXT && command != COMMAND_PREVIOUS)
        return false;
    int step = command == COMMAND_NEXT ? 1 : -1;
    const ListedWidget *from = focus_find(widgets.focused), *to = focus_find(next_in_order(from, step));
    return to == NULL || (from != NULL && (to - from) * step <= 0);
}

/* Seen from outside its region, a control that is scrolled out of sight is a sliver at the region's edge. */
static Rect place_seen_from(const ListedWidget *listed, const ListedWidget *other)
{
    Rect rect = listed->widget.rect, clip = listed->clip;
    if (listed->region == NULL || listed->region == other->region)
        return rect;
    float top = clamp(rect.y, clip.y, rect_bottom(clip) - 1);
    return (Rect){rect.x, top, rect.w, clamp(rect_bottom(rect), top + 1, rect_bottom(clip)) - top};
}

/* The nearest control that way, where being out of line counts for more than being far. */
static int next_toward(const ListedWidget *from, Vec way)
{
    int best = from->widget.id;
    float best_cost = INFINITY;
    for (int i = 0; i < widgets.count; i++) {
        const ListedWidget *to = &widgets.list[i];
        Rect here = place_seen_from(from, to), there = place_seen_from(to, from);
        Vec apart = vec_sub(rect_centre(there), rect_centre(here));
        Vec gap = {fabsf(apart.x) - (here.w + there.w) / 2, fabsf(apart.y) - (here.h + there.h) / 2};
        float ahead = way.x != 0 ? gap.x : gap.y, aside = way.x != 0 ? gap.y : to->widget.spans ? 0 : gap.x;
        float cost = ahead + 3 * greater(aside, 0) + 0.05F * vec_length(apart);
        /* A region is gone through to its end before it is left, unless for what is level with it. */
        cost += (way.y != 0 || aside > 0) && from->region != NULL && to->region != from->region ? 10000.0F : 0;
        if (takes_focus(to) && !(to->widget.spans && way.x != 0) && apart.x * way.x + apart.y * way.y > 0 &&
            ahead > -8 && cost < best_cost) {
            best = widgets.list[i].widget.id;
            best_cost = cost;
        }
    }
    return best;
}

static int follow_command(Command command)
{
    static const Vec ways[] = {
        [COMMAND_UP] = {0, -1}, [COMMAND_DOWN] = {0, 1}, [COMMAND_LEFT] = {-1, 0}, [COMMAND_RIGHT] = {1, 0}};
    const ListedWidget *focused = focus_find(widgets.focused);
    if (command == COMMAND_CONFIRM)
        return takes_focus(focused) ? widgets.focused : WIDGET_NONE;
    if (command == COMMAND_NONE || command > COMMAND_CONFIRM)
        return WIDGET_NONE;
    int next = focused != NULL && command <= COMMAND_RIGHT
                   ? next_toward(focused, ways[command])
                   : next_in_order(focused, command == COMMAND_PREVIOUS ? -1 : 1);
    if (next != widgets.focused && next != WIDGET_NONE) {
        widgets.focused = next;
        audio_play("common.focus", (Voicing){0});
    }
    return WIDGET_NONE;
}

static int release(const UiEvent *event)
{
    int pressed = widgets.pressed;
    widgets.pressed = WIDGET_NONE;
    if (event->type != DEVICE_POINTER_UP || pressed == WIDGET_NONE || focus_widget_at(event->at) != pressed)
        return WIDGET_NONE;
    const ListedWidget *listed = focus_find(pressed);
    if (listed->widget.inert || listed->widget.instant)
        return WIDGET_NONE;
    widgets.focused = takes_focus(listed) ? pressed : widgets.focused;
    return pressed;
}

int focus_event(const UiEvent *event)
{
    bool primary = event->code == POINTER_LEFT || event->code == POINTER_FINGER;
    int32_t pointer = event->code == POINTER_FINGER ? event->id : INT32_MIN;
    switch (event->type) {
    case DEVICE_POINTER_DOWN:
        if (primary && focus_widget_at(event->at) != WIDGET_NONE) {
            widgets.pressed = focus_widget_at(event->at);
            widgets.pressing_pointer = pointer;
            if (focus_find(widgets.pressed)->widget.instant)
                return widgets.pressed;
        }
        return WIDGET_NONE;
    case DEVICE_POINTER_UP:
    case DEVICE_POINTER_CANCEL:
        return primary && pointer == widgets.pressing_pointer ? release(event) : WIDGET_NONE;
    case DEVICE_FOCUS_LOST:
    case DEVICE_HIDDEN: focus_cancel_press(); return WIDGET_NONE;
    default: return follow_command(event->command);
    }
}
