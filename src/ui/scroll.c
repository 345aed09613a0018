#include "ui/scroll.h"

#include "gfx/shapes.h"
#include "ui/display.h"
#include "ui/focus.h"
#include "ui/theme.h"

static const float DRAG_SLOP = 8, WHEEL_STEP = 110, STICK_SPEED = 900;
static const float FRICTION = 3.2F, GLIDE_RATE = 12;                        /* a second */
static const float RESTING_SPEED = 8, CATCHING_SPEED = 150, FASTEST = 5000; /* units a second */
/* A held middle or right button: still within 50 of where it was pressed, and 256 a second at 100. */
static const float STEER_DEAD_ZONE = 50, STEER_GAIN = 256.0F / 50;

static void move_to(Scroll *scroll, float offset)
{
    scroll->offset = clamp(offset, 0, scroll->limit);
    if (scroll->offset != offset)
        scroll->velocity = 0;
}

void scroll_fit(Scroll *scroll, Rect view, float content_height)
{
    scroll->view = view;
    scroll->limit = greater(content_height - view.h, 0);
    scroll->target = clamp(scroll->target, 0, scroll->limit);
    move_to(scroll, scroll->offset);
}

void scroll_jump_to(Scroll *scroll, float offset)
{
    scroll->gliding = false;
    scroll->velocity = 0;
    move_to(scroll, offset);
}

void scroll_glide_to(Scroll *scroll, float offset)
{
    scroll->target = clamp(offset, 0, scroll->limit);
    scroll->gliding = true;
    scroll->velocity = 0;
    if (display.reduced_motion)
        scroll_jump_to(scroll, offset);
}

void scroll_reveal(Scroll *scroll, Rect rect)
{
    const float margin = 10;
    float above = scroll->view.y + margin - rect.y, below = rect_bottom(rect) + margin - rect_bottom(scroll->view);
    if (above > 0 || below > 0) {
        scroll->target = greater(scroll->offset + (above > 0 ? -above : below), 0);
        scroll->gliding = true;
        display_animate();
    }
}

static void follow_focus(Scroll *scroll)
{
    const ListedWidget *focused = focus_find(focus_get());
    if (focused == NULL || scroll->followed == focus_get())
        return;
    scroll->followed = focus_get();
    if (focused->region == scroll && (input_state.using == USING_KEYS || input_state.using == USING_PAD))
        scroll_reveal(scroll, focused->widget.rect);
}

static bool glide_by(Scroll *scroll, float distance)
{
    float from = scroll->gliding ? scroll->target : scroll->offset;
    scroll_glide_to(scroll, from + distance);
    return scroll->target != from;
}

bool scroll_step(Scroll *scroll, Command command)
{
    return (command == COMMAND_UP || command == COMMAND_DOWN) &&
           glide_by(scroll, command == COMMAND_UP ? -WHEEL_STEP : WHEEL_STEP);
}

static bool grab(Scroll *scroll, const UiEvent *event)
{
    if (scroll->grip != GRIP_NONE || !rect_contains(scroll->view, event->at))
        return false;
    /* A touch that stops a fast scroll means only that. */
    bool caught = fabsf(scroll->velocity) > CATCHING_SPEED;
    bool steering = event->code == POINTER_MIDDLE || event->code == POINTER_RIGHT;
    scroll_jump_to(scroll, scroll->offset);
    scroll->grip = steering ? GRIP_STEERING : caught ? GRIP_DRAGGING : GRIP_TOUCHED;
    scroll->grip_code = event->code;
    scroll->grip_id = event->id;
    scroll->grip_start = scroll->grip_now = event->at.y;
    scroll->grip_x = event->at.x;
    scroll->dragged = 0;
    return caught || steering;
}

static void follow(Scroll *scroll, Vec at)
{
    if (scroll->grip == GRIP_TOUCHED) {
        if (vec_length(vec_sub(at, (Vec){scroll->grip_x, scroll->grip_start})) <= DRAG_SLOP)
            return;
        scroll->grip = GRIP_DRAGGING;
        focus_cancel_press();
    }
    if (scroll->grip == GRIP_DRAGGING) {
        move_to(scroll, scroll->offset + scroll->grip_now - at.y);
        scroll->dragged += scroll->grip_now - at.y;
    }
    scroll->grip_now = at.y;
}

static bool turn_page(Scroll *scroll, int key)
{
    if (key != SCAN_PAGE_UP && key != SCAN_PAGE_DOWN && key != SCAN_HOME && key != SCAN_END)
        return false;
    float distance = key == SCAN_HOME || key == SCAN_END ? scroll->limit : scroll->view.h * 0.8F;
    glide_by(scroll, key == SCAN_PAGE_UP || key == SCAN_HOME ? -distance : distance);
    return true;
}

bool scroll_event(Scroll *scroll, const UiEvent *event)
{
    bool gripping = scroll->grip != GRIP_NONE && event->id == scroll->grip_id &&
                    (event->code == POINTER_FINGER) == (scroll->grip_code == POINTER_FINGER);
    switch (event->type) {
    case DEVICE_POINTER_DOWN: return grab(scroll, event);
    case DEVICE_POINTER_MOVE:
        if (gripping)
            follow(scroll, event->at);
        return false;
    case DEVICE_POINTER_UP:
    case DEVICE_POINTER_CANCEL:
        if (gripping && event->type == DEVICE_POINTER_UP)
            follow(scroll, event->at);
        if (gripping && event->code == scroll->grip_code)
            scroll->grip = GRIP_NONE;
        return false;
    case DEVICE_WHEEL: glide_by(scroll, event->at.y * WHEEL_STEP); return true;
    case DEVICE_KEY_DOWN: return turn_page(scroll, event->code);
    case DEVICE_FOCUS_LOST:
    case DEVICE_HIDDEN: scroll->grip = GRIP_NONE; return false;
    default: return false;
    }
}

static float steering_speed(const Scroll *scroll)
{
    float away = scroll->grip == GRIP_STEERING ? scroll->grip_now - scroll->grip_start : 0;
    return copysignf(greater(fabsf(away) - STEER_DEAD_ZONE, 0) * STEER_GAIN, away);
}

/* Keeps a running mean of the drag's speed, for the fling. A finger that rests before lifting flings nothing. */
static void measure_drag(Scroll *scroll, float seconds)
{
    if (seconds > 0) {
        float speed = clamp(scroll->dragged / seconds, -FASTEST, FASTEST);
        scroll->velocity = mix(scroll->velocity, speed, lesser(seconds * 25, 1));
        scroll->dragged = 0;
    }
    display_animate();
}

void scroll_update(Scroll *scroll, float seconds, float drift)
{
    if (scroll->grip == GRIP_DRAGGING) {
        measure_drag(scroll, seconds);
        return;
    }
    follow_focus(scroll);
    scroll->target = clamp(scroll->target, 0, scroll->limit);
    drift = (scroll->grip == GRIP_NONE ? drift : 0) + steering_speed(scroll);
    for (int pad = 0; pad < PADS_MAX; pad++)
        drift += input_state.sticks[pad].y * STICK_SPEED;

    if (scroll->gliding) {
        move_to(scroll,
                mix(scroll->target, scroll->offset, display.reduced_motion ? 0 : expf(-GLIDE_RATE * seconds)));
        if (fabsf(scroll->target - scroll->offset) < 0.5F)
            scroll_jump_to(scroll, scroll->target);
    } else {
        move_to(scroll, scroll->offset + (scroll->velocity + drift) * seconds);
        scroll->velocity =
            fabsf(scroll->velocity) > RESTING_SPEED ? scroll->velocity * expf(-FRICTION * seconds) : 0;
    }
    bool drifting = (drift < 0 && scroll->offset > 0) || (drift > 0 && scroll->offset < scroll->limit);
    if (scroll->gliding || scroll->velocity != 0 || drifting)
        display_animate();
}

void scroll_begin(const Scroll *scroll)
{
    draw_push();
    draw_clip(scroll->view);
    focus_set_region(scroll);
    draw_move((Vec){0, -roundf(scroll->offset * draw_scale()) / draw_scale()});
}

void scroll_end(const Scroll *scroll)
{
    draw_pop();
    focus_set_region(NULL);
    scroll_draw_bar(scroll, rect_inset(scroll->view, 2, 6));
}

void scroll_draw_bar(const Scroll *scroll, Rect track)
{
    if (scroll->limit < 1)
        return;
    track = cut_right(&track, 4, 0);
    float thumb = greater(track.h * scroll->view.h / (scroll->view.h + scroll->limit), 24);
    shape_round(track, 2, colour_fade(COLOUR_INK, 0.35F));
    shape_round((Rect){track.x, track.y + (track.h - thumb) * scroll->offset / scroll->limit, track.w, thumb}, 2,
                colour_fade(COLOUR_TEXT, 0.75F));
}
