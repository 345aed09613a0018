/* The sound and the effects of each thing that happens in Alien Landing. */
#include "engine/effects.h"
#include "games/aliens/view.h"
#include "ui/strings.h"
#include "ui/theme.h"

static void on_change(Vec at, AliensState state)
{
    static const char *const sounds[ALIENS_STATE_COUNT] = {[ALIENS_STANDBY] = "aliens.hover",
                                                           [ALIENS_RETREAT] = "aliens.flee",
                                                           [ALIENS_ATTACK] = "aliens.dive",
                                                           [ALIENS_LAND] = "aliens.beam",
                                                           [ALIENS_EXPLODE] = "aliens.kill"};
    effect_sound(sounds[state], at, 0);
    if (state != ALIENS_EXPLODE)
        return;
    effect_explosion(at, 40);
    EFFECT(SPRITE_SHARD, at, 8, RGB(0xB4C0E4), 0.8F, .speed = 240, .gravity = 500, .spin = 10);
    effect_shake(3);
}

static void on_hurt(const Aliens *game, Vec at, int cost)
{
    if (cost == 0) {
        effect_ring(at, RGB(0x6FF0FF), 70);
        effect_sound("aliens.push", at, 5);
        return;
    }
    effect_text(vec_move(at, 0, -56), label("−%d", cost).text, COLOUR_DANGER, 22);
    effect_sparks(at, COLOUR_DANGER, 10);
    effect_sound(game->energy > 0 ? "common.hurt" : "common.explosion", at, 0);
    effect_hurt(game->energy, game->level.energy);
    if (game->energy == 0)
        effect_explosion(at, 80);
}

static void on_landing(const Aliens *game, Vec at)
{
    effect_ring(at, ALIENS_ACCENT, 110);
    EFFECT(SPRITE_ALIENS_SAUCER_LANDING, at, 1, WHITE, 0.9F, .size = 0.64F);
    effect_text(vec_move(at, 0, -60), tr("aliens.landed"), COLOUR_DANGER, 26);
    effect_sound("aliens.landed", at, 0);
    effect_hurt(game->level.landings - game->landings, game->level.landings);
}

static void on_pickup(Vec at, AliensDropKind kind)
{
    static const char *const names[] = {"aliens.pickup.spread", "aliens.pickup.rapid", "aliens.pickup.shield",
                                        "aliens.pickup.repair"};
    effect_ring(at, WHITE, 56);
    effect_text(vec_move(at, 0, -40), tr(names[kind]), COLOUR_GOOD, 22);
    effect_sound(kind == ALIENS_REPAIR ? "common.heal" : "aliens.pickup", at, 0);
}

void aliens_react(const void *state, Event event)
{
    const Aliens *game = state;
    Vec at = from_point(event.at);
    switch ((AliensEvent)event.type) {
    case ALIENS_EVENT_FIRED:
        EFFECT(SPRITE_PUFF, vec_move(at, 0, -28), 3, colour_fade(WHITE, 0.6F), 0.4F, .size = 0.25F, .growth = 0.35F,
               .speed = 60, .spin = 2);
        effect_sound("aliens.fire", at, 0);
        break;
    case ALIENS_EVENT_CHANGED: on_change(at, (AliensState)event.value); break;
    case ALIENS_EVENT_PUSHED:
        effect_ring(at, COLOUR_DANGER, 36);
        effect_sound("aliens.push", at, 0);
        break;
    case ALIENS_EVENT_DENTED:
        effect_explosion(at, 14);
        effect_sound("aliens.dent", at, 0);
        break;
    case ALIENS_EVENT_KILLED:
        effect_points(vec_move(at, 0, -30), event.value, event.detail ? COLOUR_STAR : WHITE);
        /* The scale climbs toward the next level. */
        effect_sound("aliens.point", at, effect_streak_pitch((game->kills - 1) % game->level.level_kills + 1));
        break;
    case ALIENS_EVENT_LANDED: on_landing(game, at); break;
    case ALIENS_EVENT_HURT: on_hurt(game, at, event.value); break;
    case ALIENS_EVENT_BOMBED: effect_sound("aliens.bomb", at, 0); break;
    case ALIENS_EVENT_BURST:
        effect_explosion(at, 18);
        effect_sound("aliens.burst", at, 0);
        break;
    case ALIENS_EVENT_PICKED: on_pickup(at, (AliensDropKind)event.value); break;
    case ALIENS_EVENT_LEVEL:
        if (game->level.goal == 0)
            effect_banner(tr_count("level.number", event.value).text, "", ALIENS_ACCENT);
        effect_sound("aliens.level", at, 0);
        break;
    case ALIENS_EVENT_MOTHER_CAME:
        effect_banner(tr("aliens.mothership"), "", COLOUR_DANGER);
        effect_sound("aliens.mother", at, 0);
        effect_shake(7);
        break;
    case ALIENS_EVENT_RAY_WARNED: effect_sound("aliens.charge", at, 0); break;
    case ALIENS_EVENT_RAY_FIRED:
        effect_sound("aliens.ray", at, 0);
        effect_shake(8);
        break;
    case ALIENS_EVENT_MOTHER_KILLED:
        for (int i = -2; i <= 2; i++)
            effect_explosion(vec_move(at, (float)i * 46, (float)(i % 2) * 16), i == 0 ? 100 : 60);
        effect_points(at, event.value, COLOUR_STAR);
        effect_sound("common.explosion", at, 0);
        effect_shake(18);
        effect_flash(WHITE);
        break;
    }
}
