/* The sound and the effects of each thing that happens in Catcher. */
#include "engine/effects.h"
#include "games/catcher/judge.h"
#include "games/catcher/view.h"
#include "ui/strings.h"
#include "ui/theme.h"

static void on_launch(Vec at, Colour colour, int side)
{
    Vec muzzle = vec_move(catcher_cannon_place(side), side == 0 ? -40 : 40, 0);
    EFFECT(SPRITE_PUFF, muzzle, .count = 3, .colour = RGB(0xE4D8FF), .seconds = 0.45F, .size = 0.4F, .growth = 0.3F,
           .speed = 60, .spin = 2);
    for (int i = 1; i <= 4; i++)
        EFFECT(SPRITE_SPARK, vec_mix(muzzle, at, (float)i / 4), .count = 1, .colour = colour,
               .seconds = 0.1F * (float)(i + 1), .size = 0.6F, .glowing = true);
    effect_sound("catcher.launch", at, 0);
}

static void on_catch(const Catcher *game, Vec at, int points, int side)
{
    Colour colour = catcher_looks[game->bars[side].colour].colour;
    effect_ring(at, colour, 66);
    effect_sparks(at, colour, 9);
    EFFECT(SPRITE_SHARD, at, .count = 8, .colour = colour, .seconds = 0.7F, .speed = 300, .spread = 2.2F,
           .gravity = 420, .spin = 10);
    effect_points(vec_move(at, 0, -58), points, catcher_multiplier(game) > 1 ? COLOUR_STAR : WHITE);
    /* A long streak runs up the scale again and again, so that it never sticks on one note. */
    effect_sound("catcher.catch", at, effect_streak_pitch((game->streak - 1) % 8 + 1));
}

static void on_mistake(const Catcher *game, Vec at, Colour colour, bool wrong)
{
    EFFECT(SPRITE_SHARD, at, .count = 10, .colour = colour, .seconds = 0.6F, .size = 1.2F, .speed = 220,
           .gravity = 600, .spin = 10);
    effect_text(vec_move(at, 0, -54), tr(wrong ? "catcher.wrong" : "catcher.missed"), COLOUR_DANGER, 22);
    effect_sound(wrong ? "catcher.wrong" : "catcher.miss", at, 0);
    effect_hurt(game->lives, game->level.lives);
}

void catcher_react(const void *state, Event event)
{
    const Catcher *game = state;
    Vec at = from_point(event.at);
    Colour colour = catcher_looks[int_clamp(event.value, 0, CATCHER_WHITE)].colour; /* where the value is one */
    switch ((CatcherEvent)event.type) {
    case CATCHER_EVENT_ARMED: effect_sound("catcher.arm", at, 0); break;
    case CATCHER_EVENT_BLINKING: effect_sound("catcher.blink", at, 0); break;
    case CATCHER_EVENT_RECOLOURED:
    case CATCHER_EVENT_SWAPPED:
        effect_ring(vec_move(at, 0, 14), event.type == CATCHER_EVENT_SWAPPED ? WHITE : colour, 96);
        effect_sound("catcher.change", at, event.type == CATCHER_EVENT_SWAPPED ? -5 : 0);
        break;
    case CATCHER_EVENT_LAUNCHED: on_launch(at, colour, event.detail); break;
    case CATCHER_EVENT_SHIFTED:
    case CATCHER_EVENT_PAINTED:
        effect_ring(at, colour, 44);
        effect_sparks(at, colour, 6);
        effect_sound("catcher.paint", at, event.type == CATCHER_EVENT_SHIFTED ? -5 : 0);
        break;
    case CATCHER_EVENT_CAUGHT: on_catch(game, at, event.value, event.detail); break;
    case CATCHER_EVENT_MULTIPLIED:
        effect_text((Vec){CATCHER_WIDTH / 2.0F, 440}, tr_count("catcher.multiplied", event.value).text, COLOUR_STAR,
                    28);
        effect_sound("catcher.streak", at, 0);
        break;
    case CATCHER_EVENT_MISSED:
    case CATCHER_EVENT_WRONG: on_mistake(game, at, colour, event.type == CATCHER_EVENT_WRONG); break;
    case CATCHER_EVENT_PASSED: effect_sound("catcher.pass", at, 0); break;
    case CATCHER_EVENT_LIFE: effect_heal(vec_move(at, 0, -40), tr("play.extra_life")); break;
    case CATCHER_EVENT_MEGA_CAME:
    case CATCHER_EVENT_MEGA_LEFT:
        effect_ring(at, colour, 110);
        effect_sparks(at, colour, 14);
        effect_sound(event.type == CATCHER_EVENT_MEGA_CAME ? "catcher.mega" : "catcher.paint", at, 0);
        break;
    case CATCHER_EVENT_MEGA_BOUNCED: effect_sound("catcher.boing", at, 0); break;
    }
}
