#include "games/turret/siege/reactions.h"

#include "engine/effects.h"
#include "engine/stage_art.h"
#include "games/turret/siege/bosses.h"
#include "games/turret/siege/bug_view.h"
#include "games/turret/siege/build.h"
#include "games/turret/siege/traces.h"
#include "games/turret/view.h"
#include "ui/strings.h"
#include "ui/theme.h"

enum { HAUL_WORTH_TELLING = 5, HAUL_WORTH_A_FANFARE = 10 };

static const Colour ICE = RGB(0xA8E8FF);

/* A horde dies faster than can be heard or read. This says whether `gap` seconds have passed since `*last`, and
 * then notes the time there. */
static bool is_due(float *last, float gap)
{
    if (fabsf(effects_seconds() - *last) < gap)
        return false;
    *last = effects_seconds();
    return true;
}

static void splinter(Vec at, Colour colour, int count)
{
    EFFECT(SPRITE_SHARD, at, .count = count, .colour = colour, .seconds = 0.5F, .size = 1, .growth = -0.5F,
           .speed = 200, .spin = 12);
}

static void raise_dust(Vec at, int count)
{
    EFFECT(SPRITE_PUFF, at, .count = count, .colour = colour_fade(RGB(0xE8D0B8), 0.6F), .seconds = 0.6F,
           .size = 0.5F, .growth = 0.5F, .speed = 110, .spin = 1);
}

/* Mites die by the dozen, so theirs is small and has no number. */
static void on_kill(const Siege *siege, Vec at, SiegeKind kind, int points)
{
    static float popped;
    bool is_small = kind == SIEGE_MITE || kind == SIEGE_GLOB || kind == SIEGE_SPLITLING;
    splinter(at, siege_colour_of(kind), is_small ? 3 : 8);
    if (kind != SIEGE_GLOB && siege_has_picks_left(siege) && (!is_small || siege->kills % 2 == 0))
        siege_show_scrap(vec_sub(at, TURRET_CENTRE));
    if (is_small) {
        EFFECT(SPRITE_SPARK, at, .colour = RGB(0xFFE8A0), .seconds = 0.2F, .size = 0.8F, .growth = 0.4F);
        if (is_due(&popped, 0.045F))
            effect_sound("turret.pop", at, effect_streak_pitch(siege->chain.links / 2 + 1));
        return;
    }
    effect_explosion(at, kind == SIEGE_TANK ? 42 : 26);
    if (points > 0)
        effect_points(vec_move(at, 0, -26), points, siege->chain.multiplier > 1 ? COLOUR_STAR : WHITE);
    if (kind == SIEGE_TANK)
        effect_shake(4);
    effect_sound(kind == SIEGE_TANK ? "turret.big_kill" : "turret.kill", at,
                 effect_streak_pitch(siege->chain.multiplier - 1));
}

static void on_haul(const Siege *siege, Vec at, int points, int kills)
{
    static float told;
    bool is_fine = kills >= HAUL_WORTH_A_FANFARE && kills * 3 >= siege->best_haul * 2;
    if (kills < HAUL_WORTH_TELLING || !is_due(&told, is_fine ? 0.5F : 0.9F))
        return;
    at = vec_mix(at, TURRET_CENTRE, 0.15F); /* so that it doesn't float off the field */
    if (points > 0)
        effect_points(vec_move(at, 0, -28), points, COLOUR_STAR);
    if (is_fine) {
        effect_text(at, tr_count("turret.haul", kills).text, WHITE, 19);
        effect_sound("turret.combo", at, effect_streak_pitch(kills / 4));
    }
}

/* It has no glow, unlike other explosions: these are wide and come one after another, which would flash. */
static void on_blast(const Siege *siege, Vec at, float radius, bool freezes)
{
    bool is_barrel = !freezes && radius == (float)siege->level.barrel_blast;
    effect_ring(at, freezes ? ICE : RGB(0xFFC890), radius);
    if (freezes) {
        EFFECT(SPRITE_TURRET_STAGE_SHOT_FROST, at, .count = 14, .seconds = 0.45F, .size = 1.3F, .speed = 4 * radius,
               .spin = 6);
    } else {
        EFFECT(SPRITE_EXPLOSION_1, at, .seconds = 0.45F, .size = radius / 80, .growth = radius / 130, .spin = 0.6F,
               .frames = 4);
        effect_sparks(at, RGB(0xFFE2A0), 8);
    }
    if (is_barrel)
        effect_shake(3);
    effect_sound(is_barrel ? "common.explosion" : "turret.blast", at, freezes ? 5 : 0);
}

static void on_damage(const Siege *siege, Vec at, int damage)
{
    effect_explosion(at, 28);
    effect_text(vec_move(TURRET_CENTRE, 0, -60), label("−%d", damage).text, COLOUR_DANGER, 28);
    effect_hurt(siege->health, siege->full_health);
    effect_sound("turret.breach", at, 0);
    if (siege->health == 0) {
        effect_explosion(TURRET_CENTRE, 96);
        effect_sound("common.explosion", TURRET_CENTRE, -3);
    }
}

static void on_boss_beat(const Siege *siege, Vec at, BossBeat beat)
{
    const char *name = siege_boss_names[siege->fight.kind];
    if (beat == BOSS_ARRIVING) {
        effect_banner(tr_named("turret.boss.%s", name), tr_named("turret.boss.%s.hint", name), COLOUR_DANGER);
        effect_shake(8);
        effect_sound("turret.boss_roar", TURRET_CENTRE, 0);
    } else if (beat == BOSS_TELLING) {
        effect_shake(3);
        effect_sound("turret.boss_roar", at, 4);
    } else if (beat == BOSS_ATTACKING) {
        raise_dust(at, 10);
        effect_sound("turret.boss_charge", at, 0);
    } else if (beat == BOSS_DEAD) {
        effect_explosion(at, 100);
        effect_ring(at, COLOUR_STAR, 300);
        effect_sound("common.explosion", at, -5);
    }
}

static void on_part_broke(const Siege *siege, Vec at, int points, int part)
{
    const Boss *boss = &siege->fight.boss;
    effect_points(vec_move(at, 0, -40), points, COLOUR_STAR);
    effect_explosion(at, part == 0 ? 80 : 46);
    effect_shake(part == 0 ? 16 : 6);
    effect_sound(part == 0 ? "turret.boss_down" : "turret.big_kill", at, 0);
    for (int i = 1; i < boss->part_count && part == 0; i++) {
        if (!siege->bodies[siege->fight.slots[i]].hidden)
            effect_explosion(vec_add(from_point(boss->parts[i].at), TURRET_CENTRE), 40);
    }
}

static void on_build(const Siege *siege, Event event)
{
    Vec below = vec_move(TURRET_CENTRE, 0, 100);
    switch ((SiegeEvent)event.type) {
    case SIEGE_EVENT_OFFERED: effect_sound("turret.offer", TURRET_CENTRE, 0); break;
    case SIEGE_EVENT_UPGRADED:
        effect_text(below, tr_named("turret.upgrade.%s", siege_upgrade_names[event.value]), COLOUR_GOOD, 24);
        effect_ring(TURRET_CENTRE, COLOUR_GOOD, 110);
        effect_sound("turret.upgrade", TURRET_CENTRE, effect_streak_pitch(siege->ranks[event.value] - 1));
        break;
    case SIEGE_EVENT_FUSED:
        effect_banner(tr_named("turret.fusion.%s", siege_fusion_names[event.value]), tr("turret.fused"),
                      COLOUR_STAR);
        effect_sparks(TURRET_CENTRE, COLOUR_STAR, 24);
        effect_sound("turret.wave_clear", TURRET_CENTRE, 0);
        break;
    case SIEGE_EVENT_CHARGED: effect_sound("turret.call", TURRET_CENTRE, 0); break;
    case SIEGE_EVENT_SHOCKWAVE:
        effect_shake(7);
        effect_sound("turret.shockwave", TURRET_CENTRE, 0);
        break;
    case SIEGE_EVENT_OVERHEATED:
        effect_text(vec_move(TURRET_CENTRE, 0, -90), tr("turret.overheated"), COLOUR_WARNING, 24);
        raise_dust(TURRET_CENTRE, 8);
        effect_sound("turret.overheat", TURRET_CENTRE, 0);
        break;
    case SIEGE_EVENT_CHAIN_ROSE: chain_effect_rose(below, event.value); break;
    case SIEGE_EVENT_CHAIN_FELL: chain_effect_fell(below, event.value); break;
    default: break;
    }
}

void siege_react(const Siege *siege, Event event)
{
    static const char *const weapon_sounds[SIEGE_WEAPON_COUNT] = {
        "turret.lightning", "turret.mortar", "turret.frost", "turret.railgun", "turret.ricochet"};
    Vec at = vec_add(from_point(event.at), TURRET_CENTRE);
    switch ((SiegeEvent)event.type) {
    case SIEGE_EVENT_FIRED: effect_sound("turret.shot", at, 2 - 2 * (float)event.value); break;
    case SIEGE_EVENT_WEAPON: effect_sound(weapon_sounds[event.value - SIEGE_LIGHTNING], at, 0); break;
    case SIEGE_EVENT_HIT:
        splinter(at, siege_colour_of((SiegeKind)event.detail), 2);
        effect_sound("turret.hit", at, 0);
        break;
    case SIEGE_EVENT_BLOCKED:
        effect_sparks(at, ICE, 2);
        effect_sound("turret.deflect", at, 0);
        break;
    case SIEGE_EVENT_KILLED: on_kill(siege, at, (SiegeKind)event.detail, event.value); break;
    case SIEGE_EVENT_HAUL: on_haul(siege, at, event.value, event.detail); break;
    case SIEGE_EVENT_BLAST: on_blast(siege, at, (float)event.value, event.detail != 0); break;
    case SIEGE_EVENT_ARC:
        siege_show_arc(from_point(event.at), from_point((Point){event.value, event.detail}));
        break;
    case SIEGE_EVENT_FROZE: splinter(at, ICE, 3); break;
    case SIEGE_EVENT_DAMAGED: on_damage(siege, at, event.value); break;
    case SIEGE_EVENT_SPAT: effect_sound("turret.split", at, 5); break;
    case SIEGE_EVENT_SURFACED:
        raise_dust(at, 6);
        effect_sound("turret.warn", at, 0);
        break;
    case SIEGE_EVENT_HEALED: effect_ring(at, COLOUR_GOOD, 80); break;
    case SIEGE_EVENT_LANDED: raise_dust(at, 3); break;
    case SIEGE_EVENT_BOSS_BEAT: on_boss_beat(siege, at, (BossBeat)event.value); break;
    case SIEGE_EVENT_BOSS_PHASE:
        effect_text(
            at,
            tr(siege->fight.kind == SIEGE_TITAN && event.value == 1 ? "turret.boss.cracked" : "turret.boss.angry"),
            COLOUR_WARNING, 24);
        effect_shake(7);
        effect_sound("turret.boss_roar", at, -3);
        break;
    case SIEGE_EVENT_BOSS_BROKEN:
        effect_text(at, tr("turret.stunned"), COLOUR_STAR, 28);
        effect_ring(at, COLOUR_STAR, 150);
        effect_sound("turret.shield_break", at, 0);
        break;
    case SIEGE_EVENT_PART_BROKE: on_part_broke(siege, at, event.value, event.detail); break;
    default: on_build(siege, event); break;
    }
}
