#include "games/aliens/reactions.h"

#include "engine/effects.h"
#include "engine/stage_art.h"
#include "games/aliens/art.h"
#include "ui/strings.h"
#include "ui/theme.h"

enum { HAUL_WORTH_TELLING = 6 };

static void on_change(const Aliens *game, Vec at, AliensState state)
{
    static const char *const sounds[ALIENS_STATE_COUNT] = {[ALIENS_STANDBY] = "aliens.hover",
                                                           [ALIENS_RETREAT] = "aliens.flee",
                                                           [ALIENS_ATTACK] = "aliens.dive",
                                                           [ALIENS_LAND] = "aliens.beam",
                                                           [ALIENS_EXPLODE] = "aliens.kill"};
    effect_sound(sounds[state], at, 0);
    if (state != ALIENS_EXPLODE)
        return;
    effect_explosion(at, game->is_stage ? 26 : 40);
    EFFECT(SPRITE_SHARD, at, .count = game->is_stage ? 4 : 8, .colour = RGB(0xB4C0E4), .seconds = 0.8F,
           .speed = 240, .gravity = 500, .spin = 10);
    effect_shake(game->is_stage ? 2 : 3);
}

static void on_kill(const Aliens *game, Vec at, Event event)
{
    if (game->level.chain_step == 0) {
        effect_points(vec_move(at, 0, -30), event.value, event.detail ? COLOUR_STAR : WHITE);
        /* The scale climbs toward the next level. */
        effect_sound("aliens.point", at, effect_streak_pitch((game->kills - 1) % game->level.level_kills + 1));
        return;
    }
    effect_text(vec_move(at, 0, -10), tr_number(event.value).text,
                game->chain.multiplier > 1 ? RGB(0xFFEBB8) : WHITE, 13);
    effect_sound("aliens.point", at, effect_streak_pitch(game->chain.multiplier + game->chain.links));
}

static void on_blast(const Aliens *game, Vec at, int32_t radius)
{
    bool is_large = radius >= 2 * game->level.blast;
    effect_ring(at, is_large ? RGB(0xFF9A3C) : colour_fade(WHITE, 0.6F), (float)radius);
    if (!is_large)
        return;
    effect_explosion(at, (float)radius * 0.6F);
    effect_sound("aliens.blast", at, 0);
    effect_shake(6);
}

/* A run of deaths from one missile climbs a scale, and is counted aloud as it grows. */
static void on_haul(Vec at, int32_t kills)
{
    effect_sound("aliens.haul", at, effect_streak_pitch((kills + 1) / 2));
    if (kills >= HAUL_WORTH_TELLING)
        effect_banner("", tr_count("aliens.haul", kills).text, COLOUR_STAR);
}

static void on_squad_downed(Vec at, int32_t points)
{
    effect_ring(at, COLOUR_STAR, 80);
    effect_sparks(at, COLOUR_STAR, 12);
    effect_text(vec_move(at, 0, -34), tr_fill("aliens.squad", tr_number(points).text, "").text, COLOUR_STAR, 22);
    effect_sound("aliens.squad", at, 0);
}

static void on_rescue(Vec at, int32_t points)
{
    EFFECT(SPRITE_HEART, at, .count = 6, .colour = WHITE, .seconds = 0.8F, .size = 0.5F, .speed = 150,
           .gravity = -80);
    effect_text(vec_move(at, 0, -50), tr_fill("aliens.rescued", tr_number(points).text, "").text, COLOUR_GOOD, 22);
    effect_sound("aliens.rescue", at, 0);
}

static void on_person_lost(const Aliens *game, Vec at)
{
    at.y = clamp(at.y, 50, ALIENS_GROUND);
    EFFECT(SPRITE_PUFF, at, .count = 5, .colour = WHITE, .seconds = 0.6F, .size = 0.4F, .growth = 0.4F, .speed = 80,
           .spin = 2);
    effect_text(vec_move(at, 0, -16), tr("aliens.lost"), COLOUR_DANGER, 24);
    effect_sound("aliens.lost", at, 0);
    effect_hurt(game->people_left, game->level.people);
}

static void on_balloon_popped(Vec at)
{
    EFFECT(SPRITE_ALIENS_STAGE_BALLOON_POPPED, at, .count = 1, .colour = WHITE, .seconds = 0.7F, .size = 0.58F,
           .gravity = 260);
    effect_text(vec_move(at, 0, -30), tr("aliens.popped"), COLOUR_DANGER, 20);
    effect_sound("aliens.pop", at, 0);
}

static void on_ground_struck(Vec at, float radius)
{
    effect_explosion(at, radius);
    EFFECT(SPRITE_ALIENS_STAGE_METEOR_CHUNK, at, .count = 7, .colour = WHITE, .seconds = 0.8F, .size = 0.5F,
           .speed = 320, .spread = TURN / 3, .gravity = 700, .spin = 8);
    effect_sound("aliens.slam", at, 0);
    effect_shake(10);
}

static void on_boss_beat(const Aliens *game, Vec at, BossBeat beat)
{
    static const struct {
        const char *name, *attack_sounds[2]; /* in its first phase, and later */
    } bosses[ALIENS_BOSS_COUNT] = {
        [ALIENS_HARVESTER] = {"aliens.boss.harvester", {"aliens.tractor", "aliens.dive"}},
        [ALIENS_SERPENT] = {"aliens.boss.serpent", {"aliens.hiss", "aliens.dive"}},
        [ALIENS_DREADNOUGHT] = {"aliens.boss.dreadnought", {"aliens.ray", "aliens.ray"}},
    };
    const AliensFight *fight = &game->fight;
    if (beat == BOSS_ARRIVING) {
        effect_banner(tr(bosses[fight->kind].name), "", COLOUR_DANGER);
        effect_sound("aliens.mother", at, 0);
        effect_shake(7);
    } else if (beat == BOSS_TELLING) {
        effect_sound("aliens.charge", at, 0);
    } else if (beat == BOSS_ATTACKING) {
        effect_sound(bosses[fight->kind].attack_sounds[fight->boss.phase > 0], at, 0);
    } else if (beat == BOSS_OPEN) {
        effect_sound("aliens.opening", at, 0);
    } else if (beat == BOSS_DEAD) {
        for (int i = -2; i <= 2; i++)
            effect_explosion(vec_move(at, (float)i * 56, (float)(i % 2) * 24), i == 0 ? 120 : 70);
        EFFECT(SPRITE_SHARD, at, .count = 30, .colour = RGB(0xFFD0A0), .seconds = 1.4F, .size = 1.4F, .speed = 520,
               .gravity = 400, .spin = 10);
        effect_sound("common.explosion", at, 0);
        effect_shake(18);
        effect_flash(WHITE);
    }
}

static void on_part_broken(Vec at, int32_t points)
{
    effect_explosion(at, 52);
    effect_points(vec_move(at, 0, 44), points, COLOUR_STAR);
    effect_sound("aliens.blast", at, -3);
    effect_shake(8);
}

static void on_hurt(const Aliens *game, Vec at, int cost)
{
    if (cost == 0) {
        effect_ring(at, ALIENS_SHIELD_COLOUR, 70);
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
    EFFECT(SPRITE_ALIENS_SAUCER_LANDING, at, .count = 1, .colour = WHITE, .seconds = 0.9F, .size = 0.64F);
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

/* The events of stages, and of the level keys that came with them. */
static void react_to_stage_event(const Aliens *game, Vec at, Event event)
{
    switch (event.type) {
    case ALIENS_EVENT_EMPTY: effect_sound("aliens.empty", at, 0); break;
    case ALIENS_EVENT_RELOADED: effect_sound("aliens.reload", at, 0); break;
    case ALIENS_EVENT_DEFLECTED:
        effect_ring(at, RGB(0xE0CCFF), 22);
        effect_sparks(at, RGB(0xE0CCFF), 4);
        effect_sound("aliens.clang", at, 0);
        break;
    case ALIENS_EVENT_BULLSEYE:
        EFFECT(SPRITE_CROSSHAIR, at, .count = 1, .colour = COLOUR_STAR, .seconds = 0.4F, .size = 0.9F,
               .growth = 0.9F, .glowing = true);
        effect_sound("aliens.bullseye", at, 0);
        break;
    case ALIENS_EVENT_BLAST: on_blast(game, at, event.value); break;
    case ALIENS_EVENT_HAUL: on_haul(at, event.value); break;
    case ALIENS_EVENT_CHAIN_ROSE: chain_effect_rose(vec_move(at, 0, 36), event.value); break;
    case ALIENS_EVENT_CHAIN_FELL:
        chain_effect_fell((Vec){at.x, clamp(at.y, 56, ALIENS_LOW_Y + 30)}, event.value);
        break;
    case ALIENS_EVENT_SQUAD_CAME: effect_sound("aliens.swoop", at, 0); break;
    case ALIENS_EVENT_SQUAD_DOWNED: on_squad_downed(at, event.value); break;
    case ALIENS_EVENT_CARRIER_BURST: effect_sound("aliens.swarm", at, 0); break;
    case ALIENS_EVENT_METEOR_CAME: effect_sound("aliens.meteor", at, 0); break;
    case ALIENS_EVENT_METEOR_STRUCK: on_ground_struck(at, 44); break;
    case ALIENS_EVENT_BALLOON_POPPED: on_balloon_popped(at); break;
    case ALIENS_EVENT_WIND_TURNED: effect_sound("aliens.gust", at, 0); break;
    case ALIENS_EVENT_LIFTED: effect_sound("aliens.help", at, (float)(event.detail % 3) * 3); break;
    case ALIENS_EVENT_DROPPED: effect_sound("aliens.fall", at, 0); break;
    case ALIENS_EVENT_RESCUED: on_rescue(at, event.value); break;
    case ALIENS_EVENT_PERSON_LOST: on_person_lost(game, at); break;
    case ALIENS_EVENT_BOSS_BEAT: on_boss_beat(game, at, (BossBeat)event.value); break;
    case ALIENS_EVENT_BOSS_STRUCK: on_ground_struck(at, 70); break;
    case ALIENS_EVENT_PART_BROKEN: on_part_broken(at, event.value); break;
    case ALIENS_EVENT_BOSS_ENRAGED:
        effect_sound("aliens.roar", at, 0);
        effect_shake(10);
        break;
    case ALIENS_EVENT_BOSS_QUAKED:
        effect_explosion(at, 46);
        effect_sound("aliens.kill", at, -4);
        effect_shake(5);
        break;
    default: break;
    }
}

void aliens_react(const void *state, Event event)
{
    const Aliens *game = state;
    Vec at = from_point(event.at);
    switch (event.type) {
    case ALIENS_EVENT_FIRED:
        EFFECT(SPRITE_PUFF, vec_move(at, 0, -28), .count = 3, .colour = colour_fade(WHITE, 0.6F), .seconds = 0.4F,
               .size = 0.25F, .growth = 0.35F, .speed = 60, .spin = 2);
        effect_sound("aliens.fire", at, 0);
        break;
    case ALIENS_EVENT_CHANGED: on_change(game, at, (AliensState)event.value); break;
    case ALIENS_EVENT_PUSHED:
        effect_ring(at, COLOUR_DANGER, 36);
        effect_sound("aliens.push", at, 0);
        break;
    case ALIENS_EVENT_DENTED:
        effect_explosion(at, 14);
        effect_sound("aliens.dent", at, 0);
        break;
    case ALIENS_EVENT_KILLED: on_kill(game, at, event); break;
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
    default: react_to_stage_event(game, at, event); break;
    }
}
