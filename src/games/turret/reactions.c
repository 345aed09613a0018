/* The sound and the effects of each thing that happens in Turret. */
#include "engine/effects.h"
#include "games/turret/enemy_pool.h"
#include "games/turret/score.h"
#include "games/turret/view.h"
#include "ui/strings.h"
#include "ui/theme.h"

static void splinter(Vec at, TurretKind kind, int count)
{
    EFFECT(SPRITE_SHARD, at, count, turret_looks[kind].colour, 0.6F, .size = 1.1F, .growth = -0.5F, .speed = 230,
           .spin = 12);
}

static void on_kill(const Turret *game, Vec at, TurretKind kind, int points)
{
    float radius = from_fixed(turret_radius(kind));
    effect_explosion(at, radius * 1.5F);
    splinter(at, kind, (int)(radius / 2.5F));
    effect_points(vec_move(at, 0, -radius - 8), points, turret_multiplier(game) > 1 ? COLOUR_STAR : WHITE);
    if (turret_is_boss(kind)) {
        for (int i = 0; i < 6; i++)
            effect_explosion(vec_toward(at, (float)i * TURN / 6, 62), 44);
        effect_ring(at, COLOUR_STAR, 300);
        effect_shake(16);
        effect_sound("turret.boss_down", at, 0);
    } else {
        effect_shake(kind == TURRET_TANK ? 5 : 1.5F);
        effect_sound(kind == TURRET_TANK ? "turret.big_kill" : "turret.kill", at, effect_streak_pitch(game->combo));
    }
}

static void on_damage(const Turret *game, Vec at, TurretKind kind, int damage)
{
    effect_explosion(at, 34);
    splinter(at, kind, 8);
    effect_text(vec_move(TURRET_CENTRE, 0, -60), label("−%d", damage).text, COLOUR_DANGER, 28);
    effect_hurt(game->health, game->full_health);
    effect_sound("turret.breach", at, 0);
    if (game->health == 0) {
        effect_explosion(TURRET_CENTRE, 96);
        EFFECT(SPRITE_PUFF, TURRET_CENTRE, 14, RGB(0x4A4060), 1.5F, .size = 1, .growth = 1.2F, .speed = 110,
               .spin = 1);
        effect_sound("common.explosion", TURRET_CENTRE, -3);
    }
}

static void on_boss_move(Event event, Vec at)
{
    switch ((TurretEvent)event.type) {
    case TURRET_EVENT_BOSS:
        effect_banner(tr_named("turret.kind.%s", turret_kind_names[event.detail]), tr("turret.banner.boss"),
                      COLOUR_DANGER);
        effect_shake(9);
        effect_sound("turret.boss_roar", at, 0);
        break;
    case TURRET_EVENT_BROOD:
        effect_ring(at, turret_looks[event.detail].colour, 110);
        effect_sound("turret.split", at, -6);
        break;
    case TURRET_EVENT_WIND_UP: effect_sound("turret.boss_roar", at, 4); break;
    case TURRET_EVENT_CHARGE:
        EFFECT(SPRITE_PUFF, at, 10, colour_fade(RGB(0xE8B890), 0.7F), 0.8F, .size = 0.8F, .growth = 0.8F,
               .speed = 140, .spin = 1);
        effect_sound("turret.boss_charge", at, 0);
        break;
    case TURRET_EVENT_STUNNED:
        effect_text(at, tr("turret.stunned"), COLOUR_STAR, 28);
        effect_ring(at, COLOUR_STAR, 150);
        effect_shake(7);
        effect_sound("turret.shield_break", at, 0);
        break;
    default: break;
    }
}

void turret_react(const void *state, Event event)
{
    const Turret *game = state;
    Vec at = vec_add(from_point(event.at), TURRET_CENTRE);
    switch ((TurretEvent)event.type) {
    case TURRET_EVENT_FIRED:
        EFFECT(SPRITE_GLOW, at, 1, RGB(0xC87820), 0.12F, .size = 1.5F, .glowing = true);
        effect_sound("turret.shot", at, event.value > 1 ? -2 : 0);
        break;
    case TURRET_EVENT_HIT:
        effect_sparks(at, RGB(0xFFD890), 3);
        splinter(at, (TurretKind)event.detail, 2);
        effect_sound("turret.hit", at, 0);
        break;
    case TURRET_EVENT_BLOCKED:
        effect_sparks(at, RGB(0x6FE0FF), 4);
        effect_sound("turret.deflect", at, 0);
        break;
    case TURRET_EVENT_KILLED: on_kill(game, at, (TurretKind)event.detail, event.value); break;
    case TURRET_EVENT_COMBO:
        if (event.detail > 1 && event.value == (event.detail - 1) * game->level.combo_step) {
            effect_text(vec_move(TURRET_CENTRE, 0, 110), tr_count("turret.combo", event.detail).text, COLOUR_STAR,
                        26);
            effect_sound("turret.combo", TURRET_CENTRE, effect_streak_pitch(event.detail - 1));
        }
        break;
    case TURRET_EVENT_SPLIT: effect_sound("turret.split", at, 0); break;
    case TURRET_EVENT_DAMAGED: on_damage(game, at, (TurretKind)event.detail, event.value); break;
    case TURRET_EVENT_WARNED: effect_sound("turret.warn", at, 0); break;
    case TURRET_EVENT_WAVE:
        effect_banner(tr_count("turret.banner.wave", event.value).text,
                      event.detail != 0 ? tr("turret.banner.last") : "", TURRET_ACCENT);
        effect_sound("turret.wave", at, 0);
        break;
    case TURRET_EVENT_CLEARED:
        effect_ring(TURRET_CENTRE, colour_fade(COLOUR_GOOD, 0.7F), 320);
        effect_sound("turret.wave_clear", at, 0);
        break;
    case TURRET_EVENT_CALLED:
        effect_points(vec_move(TURRET_CENTRE, 0, 150), event.value, COLOUR_GOOD);
        effect_sound("turret.call", at, 0);
        break;
    case TURRET_EVENT_OFFERED: effect_sound("turret.offer", TURRET_CENTRE, 0); break;
    case TURRET_EVENT_UPGRADED:
        effect_text(vec_move(TURRET_CENTRE, 0, 80),
                    tr_named("turret.upgrade.%s", turret_upgrade_names[event.value]), COLOUR_GOOD, 24);
        effect_ring(TURRET_CENTRE, COLOUR_GOOD, 110);
        effect_sparks(TURRET_CENTRE, COLOUR_GOOD, 16);
        effect_sound("turret.upgrade", at, 0);
        break;
    default: on_boss_move(event, at); break;
    }
}
