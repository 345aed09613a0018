#include "games/turret/siege/traces.h"

#include "engine/effects.h"
#include "ui/theme.h"

enum { TRACES_MAX = 48 };

typedef struct {
    Vec from, to;
    float until; /* on the effects' clock */
} Trace;

/* A ring: when it is full, the oldest make way. */
typedef struct {
    Trace items[TRACES_MAX];
    int next;
} Traces;

static const float ARC_SECONDS = 0.3F, SCRAP_SECONDS = 0.6F;

static Traces arcs, scraps;

static void add(Traces *traces, Vec from, Vec to, float seconds)
{
    traces->items[traces->next] = (Trace){from, to, effects_seconds() + seconds};
    traces->next = (traces->next + 1) % TRACES_MAX;
}

void siege_show_arc(Vec from, Vec to)
{
    add(&arcs, from, to, ARC_SECONDS);
}

void siege_show_scrap(Vec from)
{
    add(&scraps, from, (Vec){0, 0}, SCRAP_SECONDS);
}

/* Falls from 1 to 0 over its life. One that ends too far ahead is from an earlier run, and is put out. */
static float life_left(Trace *trace, float seconds)
{
    float left = (trace->until - effects_seconds()) / seconds;
    if (left > 0 && left < 2)
        return lesser(left, 1);
    trace->until = 0;
    return 0;
}

static void draw_arc(const Trace *arc, float left, bool is_mirrored)
{
    Vec way = vec_sub(arc->to, arc->from);
    float opacity = ramp(left, 0, 0.6F);
    DRAW_SPRITE(SPRITE_TURRET_STAGE_LIGHTNING_ARC, vec_mix(arc->from, arc->to, 0.5F),
                .stretch = {is_mirrored ? -1.2F : 1.2F, greater(vec_length(way), 8) / 60}, .angle = vec_angle(way),
                .tint = colour_fade(WHITE, opacity));
}

void siege_draw_traces(void)
{
    for (int i = 0; i < TRACES_MAX; i++) {
        Trace *scrap = &scraps.items[i];
        float left = life_left(scrap, SCRAP_SECONDS);
        if (left > 0)
            DRAW_SPRITE(SPRITE_TURRET_STAGE_SCRAP, vec_mix(scrap->to, scrap->from, ease_out(left)), 0.6F,
                        .angle = left * 6, .tint = colour_fade(WHITE, ramp(left, 0.03F, 0.12F)));
    }
    for (int i = 0; i < TRACES_MAX; i++) {
        float left = life_left(&arcs.items[i], ARC_SECONDS);
        if (left > 0)
            draw_arc(&arcs.items[i], left, i % 2 != 0);
    }
}
