#include "games/catcher/concert/boss_view.h"

#include "engine/stage_art.h"
#include "games/catcher/concert/fight.h"
#include "games/catcher/concert/music.h"
#include "games/catcher/concert/paths.h"
#include "ui/widgets.h"

enum { TRAIL_POINTS = 8, FLINCH_TICKS = 9 };

typedef struct {
    const char *id;
    Sprite resting, telling, attacking, open, hit;
    Colour aura;
} BossLook;

static const BossLook looks[] = {
    {"owl", SPRITE_CATCHER_OWL_LISTEN, SPRITE_CATCHER_OWL_SING, SPRITE_CATCHER_OWL_LISTEN, SPRITE_CATCHER_OWL_SING,
     SPRITE_CATCHER_OWL_HIT, RGB(0xFFE6B0)},
    {"storm", SPRITE_CATCHER_STORM_CALM, SPRITE_CATCHER_STORM_ANGRY, SPRITE_CATCHER_STORM_ANGRY,
     SPRITE_CATCHER_STORM_CALM, SPRITE_CATCHER_STORM_HIT, RGB(0xB0B8FF)},
    {"eclipse", SPRITE_CATCHER_ECLIPSE_COVERING, SPRITE_CATCHER_ECLIPSE_COVERING, SPRITE_CATCHER_ECLIPSE_COVERING,
     SPRITE_CATCHER_ECLIPSE_OPEN, SPRITE_CATCHER_ECLIPSE_HIT, RGB(0xFF6FB5)},
};

static const BossLook *look_of(const Concert *game)
{
    return &looks[game->fight.cell - CONCERT_OWL];
}

const char *concert_boss_id(const Concert *game)
{
    return look_of(game)->id;
}

/* Falls from 1 after the latest hit. */
static float flinch(const Scene *scene)
{
    const Concert *game = scene->state;
    float most = 0;
    for (int i = 0; i < CONCERT_SHOTS_MAX; i++) {
        const ConcertShot *shot = &game->fight.shots[i];
        if (shot->damage > 0 && shot->hit_tick <= game->ticks)
            most = greater(most, scene_afterglow(scene, shot->hit_tick, FLINCH_TICKS));
    }
    return most;
}

static Sprite pose(const Concert *game, bool flinches)
{
    const BossLook *look = look_of(game);
    BossBeat beat = game->fight.boss.beat;
    if (beat == BOSS_TELLING || beat == BOSS_ATTACKING)
        return beat == BOSS_TELLING ? look->telling : look->attacking;
    if (beat == BOSS_DYING || flinches || concert_boss_is_dazed(game))
        return look->hit;
    return beat == BOSS_OPEN ? look->open : look->resting;
}

/* Rings go out from it with the beat as it tells, and an open boss is in a golden target. */
static void draw_aura(const Concert *game, Vec at, float beat, float seconds)
{
    BossBeat state = game->fight.boss.beat;
    if (display.shape != SHAPE_TALL) /* where it would shade a quarter of the screen */
        sprite_glow(at, 150, colour_fade(state == BOSS_OPEN ? COLOUR_STAR : look_of(game)->aura, 0.3F));
    for (int i = 0; i < 3 && state == BOSS_TELLING; i++) {
        float out = ((float)i + beat) / 3;
        shape_ring(at, mix(90, 195, out), 4, colour_fade(look_of(game)->aura, 0.7F * (1 - out)));
    }
    for (int i = 0; i < 4 && state == BOSS_OPEN; i++) {
        float from = TURN * ((float)i / 4 + seconds * 0.1F);
        shape_arc((Arc){at, 116 - 6 * beat, from, from + TURN / 6}, 5, COLOUR_STAR);
    }
}

/* As the Storm attacks, a bolt goes down from one fist and then the other, every second beat. They keep to the
 * edges, clear of the balls. */
static void draw_lightning(Vec at, float beats)
{
    enum { JOINTS = 9 };
    int strike = (int)floorf(beats / 2);
    float light = ramp(beats - 2 * (float)strike, 1.2F, 0), outward = strike % 2 == 0 ? -1 : 1;
    Vec joints[JOINTS];
    for (int i = 0; i < JOINTS; i++) {
        float down = (float)i / (JOINTS - 1),
              jag = i > 0 ? (i % 2 == 0 ? -1 : 1) * mix(6, 16, noise(strike, i)) : 0;
        joints[i] = vec_move(at, outward * (mix(104, 178, ease_out(down)) + jag), 400 * down);
    }
    shape_path(joints, JOINTS, 9, colour_fade(COLOUR_STAR, 0.45F * light));
    shape_path(joints, JOINTS, 3, colour_fade(WHITE, light));
}

void concert_draw_boss(const Scene *scene)
{
    const Concert *game = scene->state;
    const Boss *boss = &game->fight.boss;
    if (!boss_is_present(boss))
        return;
    float place = concert_song_place(game, concert_shown_tick(scene)) / 2, beat = place - floorf(place);
    float hit = flinch(scene), dying = boss->beat == BOSS_DYING ? from_fixed(boss_beat_share(boss)) : 0;
    Vec rest = vec_move(concert_boss_place(), 0, -300 * (1 - ease_out(ramp((float)boss->age_ticks, 0, 50))));
    Vec at =
        vec_move(rest, (5 * hit + 8 * dying) * wave(scene->seconds * 9), 5 * beat - 260 * dying * dying * dying);
    float squash = 0.05F * ramp(beat, 0.4F, 0);
    draw_push();
    draw_fade(ramp(dying, 1, 0.8F));
    draw_aura(game, at, beat, scene->seconds);
    if (game->fight.cell == CONCERT_STORM && boss->beat == BOSS_ATTACKING)
        draw_lightning(at, place);
    if (game->fight.cell == CONCERT_OWL)
        DRAW_SPRITE(SPRITE_CATCHER_OWL_PERCH, vec_move(rest, 0, 90));
    DRAW_SPRITE(pose(game, hit > 0), at, 1 - 0.6F * dying * dying, {1 + squash, 1 - squash},
                TURN * 2 * dying * dying, colour_mix(WHITE, RGB(0xFFB0B0), hit));
    for (int i = 0; i < 4 && concert_boss_is_dazed(game); i++) {
        float turns = scene->seconds * 0.6F + (float)i / 4;
        DRAW_SPRITE(SPRITE_STAR, vec_move(at, 70 * wave(turns), -76 + 14 * wave(turns + 0.25F)), 0.4F);
    }
    draw_pop();
}

static Vec shot_place(const ConcertShot *shot, float tick)
{
    float share = ramp(tick, (float)(shot->hit_tick - CONCERT_SHOT_TICKS), (float)shot->hit_tick);
    Vec from = concert_target(shot->side), to = vec_move(concert_boss_place(), 0, 30);
    return (Vec){mix(from.x, to.x, ease_out(share)), mix(from.y, to.y, share)};
}

void concert_draw_shots(const Scene *scene)
{
    const Concert *game = scene->state;
    float now = concert_shown_tick(scene);
    for (const ConcertShot *shot = game->fight.shots; shot < game->fight.shots + CONCERT_SHOTS_MAX; shot++) {
        if ((float)shot->hit_tick <= now)
            continue;
        Vec points[TRAIL_POINTS];
        for (int i = 0; i < TRAIL_POINTS; i++)
            points[i] = shot_place(shot, now - 1.5F * (float)i);
        shape_trail(points, TRAIL_POINTS, 14, colour_fade(COLOUR_STAR, 0.45F));
        DRAW_SPRITE(SPRITE_CATCHER_STAGE_NOTE_SHOT, points[0], shot->damage > 1 ? 1.15F : 0.8F);
    }
}

void concert_draw_boss_bar(const Concert *game)
{
    if (!boss_is_present(&game->fight.boss))
        return;
    Rect pill = rect_around((Vec){CATCHER_WIDTH / 2.0F, 20}, 250, 24);
    shape_round(pill, 12, colour_fade(COLOUR_INK, 0.85F));
    pill = rect_inset(pill, 12, 0);
    DRAW_TEXT(tr_named("catcher.boss.%s", concert_boss_id(game)), cut_left(&pill, 92, 8), 14, COLOUR_TEXT,
              .bold = true, .fixed = true);
    boss_bar_draw(rect_inset(pill, 0, 8), &game->fight.boss);
}
