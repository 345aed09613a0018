/* The sound and the effects of each thing that happens in Downward. */
#include "engine/effects.h"
#include "games/downward/view.h"
#include "ui/strings.h"
#include "ui/theme.h"

#define DUST RGB(0xD8DCF0)
#define GEM_PINK RGB(0xFF6FB5)

/* Dust belongs to the shaft, and goes up with it. */
static void raise_dust(const Downward *game, Vec at, int count, float direction)
{
    EFFECT(SPRITE_PUFF, at, .count = count, .colour = colour_fade(DUST, 0.8F), .seconds = 0.35F, .size = 0.25F,
           .growth = 0.25F, .speed = 130, .direction = direction, .spread = 0.6F,
           .gravity = -5 * from_fixed(game->speed), .spin = 3);
}

static void on_landing(const Downward *game, Vec at, DownwardKind kind)
{
    static const char *const sounds[] = {"downward.land",   "downward.spikes", "downward.belt",
                                         "downward.spring", "downward.creak",  "downward.land"};
    raise_dust(game, at, 3, TURN / 4);
    raise_dust(game, at, 3, -TURN / 4);
    effect_sound(sounds[kind], at, 0);
    if (kind == DOWNWARD_SPRING)
        effect_ring(at, RGB(0xA6F04A), 46);
    if (kind == DOWNWARD_FLOOR) {
        EFFECT(SPRITE_DOWNWARD_GEM, at, .count = 18, .colour = WHITE, .seconds = 1.2F, .size = 0.8F, .speed = 520,
               .spread = 1.8F, .gravity = 500, .spin = 8);
        effect_ring(at, COLOUR_STAR, 180);
    }
}

void downward_react(const void *state, Event event)
{
    const Downward *game = state;
    const DownwardMiner *miner = &game->miners[event.detail];
    Vec at = from_point(event.at), head = vec_move(at, 0, -DOWNWARD_MINER_HEIGHT);
    switch ((DownwardEvent)event.type) {
    case DOWNWARD_EVENT_STEPPED:
        raise_dust(game, at, 1, (float)miner->facing * -TURN / 4);
        effect_sound("downward.step", at, 0);
        break;
    case DOWNWARD_EVENT_LANDED: on_landing(game, at, (DownwardKind)event.value); break;
    case DOWNWARD_EVENT_SCORED:
        effect_points(vec_move(head, 0, -26), event.value, event.value > 1 ? GEM_PINK : WHITE);
        /* The scale climbs to the point that restores a life. */
        effect_sound("downward.point", at, effect_streak_pitch((miner->points - 1) % game->level.heal_every + 1));
        break;
    case DOWNWARD_EVENT_FLIPPED:
        EFFECT(SPRITE_SHARD, at, .count = 6, .colour = RGB(0xE0A060), .seconds = 0.6F, .speed = 160, .gravity = 400,
               .spin = 9);
        effect_sound("downward.flip", at, 0);
        break;
    case DOWNWARD_EVENT_CEILING:
        effect_sparks(head, RGB(0xFFE2A0), 10);
        effect_sound("downward.ceiling", at, 0);
        break;
    case DOWNWARD_EVENT_HURT:
        EFFECT(SPRITE_STAR, head, .count = 5, .colour = WHITE, .seconds = 0.6F, .size = 0.25F, .speed = 170,
               .spin = 8);
        effect_sound("common.hurt", at, 0);
        effect_hurt(miner->lives, game->level.lives);
        break;
    case DOWNWARD_EVENT_HEALED: effect_heal(vec_move(head, 0, -54), tr("play.extra_life")); break;
    case DOWNWARD_EVENT_GEM:
        effect_ring(at, GEM_PINK, 44);
        effect_sparks(at, GEM_PINK, 8);
        effect_sound("downward.gem", at, 0);
        break;
    case DOWNWARD_EVENT_FASTER:
        effect_text((Vec){DOWNWARD_WIDTH / 2.0F, 130}, tr("downward.faster"), COLOUR_STAR, 26);
        effect_sound("downward.faster", (Vec){DOWNWARD_WIDTH / 2.0F, 0}, 0);
        break;
    case DOWNWARD_EVENT_OUT:
        effect_hurt(0, game->level.lives);
        effect_sound("downward.out", at, 0);
        break;
    }
}
