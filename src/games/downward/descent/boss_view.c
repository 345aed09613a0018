#include "games/downward/descent/boss_view.h"

#include "games/downward/descent/art.h"
#include "games/downward/descent/cell_view.h"
#include "games/downward/descent/drill.h"
#include "games/downward/descent/mole.h"
#include "games/downward/descent/rows.h"
#include "ui/strings.h"
#include "ui/theme.h"

enum { FLINCH_TICKS = 36, FINALE_TICKS = 100 };

static const float MIDDLE = DOWNWARD_WIDTH / 2.0F;

static Sprite boss_portrait(DescentCell kind)
{
    static const Sprite portraits[] = {SPRITE_DOWNWARD_MOLE_PEEK, SPRITE_DOWNWARD_MOTH_BODY,
                                       SPRITE_DOWNWARD_DRILL_BODY};
    return portraits[kind - DESCENT_MOLE];
}

const char *descent_boss_name(DescentCell kind)
{
    static const char *const names[] = {"downward.boss.mole", "downward.boss.moth", "downward.boss.drill"};
    return tr(names[kind - DESCENT_MOLE]);
}

static const Boss *boss_of(const Scene *scene)
{
    return &((const Descent *)scene->state)->fight.boss;
}

static float beat_share(const Scene *scene)
{
    return from_fixed(boss_beat_share(boss_of(scene)));
}

/* From 0 at the last hit to 1. It runs on the scene's clock, as a quick miner ends the run before it is over. */
static float finale(const Scene *scene)
{
    const BossPart *part = &boss_of(scene)->parts[0];
    return part->health == 0 ? 1 - scene_afterglow(scene, part->hit_tick, FINALE_TICKS) : 0;
}

/* Explosions break out all over it. */
static void draw_finale(const Scene *scene, Vec at)
{
    for (int i = 0; i < 9; i++) {
        float age = finale(scene) * 4.5F - (float)i * 0.43F;
        if (age > 0 && age < 1)
            DRAW_SPRITE((Sprite)(SPRITE_EXPLOSION_1 + (int)(age * 4)),
                        vec_move(at, 180 * noise(i, 1) - 90, 110 * noise(i, 2) - 55), 1 + age);
    }
}

static float flinch(const Scene *scene)
{
    return boss_of(scene)->beat == BOSS_DYING
               ? 1
               : scene_afterglow(scene, boss_of(scene)->parts[0].hit_tick, FLINCH_TICKS);
}

/* It is not drawn on its way when it has jumped to a new place. */
static Vec boss_place(const Scene *scene)
{
    const BossPart *part = &boss_of(scene)->parts[0];
    Vec at = descent_place(scene, point_within(part->was, part->at, FIXED_ONE) ? part->was : part->at, part->at);
    return vec_move(at, 4 * flinch(scene) * wave(scene->seconds * 13), 0);
}

/* Chevrons point down at a place, from the foot of the field while it is still out of sight. */
static void draw_pointer(const Scene *scene, Vec at, int count)
{
    at.y = lesser(at.y, descent_shown_view(scene) + DOWNWARD_HEIGHT - 24) + 5 * wave(scene->seconds * 2.5F);
    sprite_glow(at, 34, colour_fade(COLOUR_INK, 0.6F));
    for (int i = 0; i < count; i++)
        DRAW_SPRITE(SPRITE_CHEVRON, vec_move(at, 0, -13 * (float)i), 1.2F, .angle = TURN / 4, .tint = COLOUR_STAR);
}

static void draw_warning(Rect zone, Vec sign, float charge)
{
    shape_rect(zone, colour_fade(COLOUR_DANGER, mix(0.15F, 0.45F, charge)));
    shape_round_outline(zone, 2, 2, COLOUR_DANGER);
    sprite_fit(SPRITE_ICON_WARNING, rect_around(sign, 30, 30), WHITE);
}

static void draw_mole(const Scene *scene)
{
    const DescentFight *fight = &((const Descent *)scene->state)->fight;
    const Boss *boss = &fight->boss;
    Vec at = boss_place(scene);
    float way = (float)fight->way, dazed = flinch(scene);
    if (boss->beat == BOSS_TELLING) {
        draw_warning((Rect){0, at.y - 16, DOWNWARD_WIDTH, 56}, (Vec){MIDDLE, at.y + 12}, beat_share(scene));
        at.x += way * 40 * beat_share(scene) + 3 * wave(scene->seconds * 9);
    }
    if (boss->beat == BOSS_TELLING || boss->beat == BOSS_ATTACKING) {
        DRAW_SPRITE(SPRITE_DOWNWARD_MOLE_DIG, vec_move(at, 0, 8), 0.8F, {way, 1}, 0.06F * wave(scene->seconds * 6));
        return;
    }
    if (!boss->parts[0].exposed && dazed == 0)
        return;
    float height = boss->beat == BOSS_DYING ? ramp(finale(scene), 1, 0.7F) : dazed > 0 ? ramp(dazed, 0, 0.4F) : 1;
    height = greater(height * (0.9F + 0.02F * wave(scene->seconds * 2)), 0.01F);
    DRAW_SPRITE(dazed > 0 ? SPRITE_DOWNWARD_MOLE_HIT : SPRITE_DOWNWARD_MOLE_PEEK, vec_move(at, 0, -65 * height),
                .stretch = {0.95F, height});
    if (dazed > 0)
        return;
    if (descent_mole_has_shell(boss))
        DRAW_SPRITE(SPRITE_DOWNWARD_MOLE_SHELL, vec_move(at, 0, -112 * height));
    draw_pointer(scene, vec_move(at, 0, -150), descent_mole_has_shell(boss) ? 2 : 1);
}

/* It flies small and dim behind the play, and comes forward when it can be stomped. */
static void draw_moth(const Scene *scene, bool is_near)
{
    const Boss *boss = boss_of(scene);
    Vec at = boss_place(scene);
    bool tells = boss->beat == BOSS_TELLING, sheds = boss->beat == BOSS_ATTACKING;
    float nearness = boss->beat == BOSS_OPEN ? ramp((float)boss->beat_ticks, 0, 10) : flinch(scene);
    float scale = mix(0.7F, 1, nearness) * (boss->beat == BOSS_DYING ? ramp(finale(scene), 1.01F, 0.6F) : 1);
    float flap = wave(scene->seconds * (tells || sheds ? 5 : 1.6F));
    Colour tint = tells || sheds ? RGB(0xFF8098) : is_near ? WHITE : RGB(0x8088C0);
    for (int side = -1; side <= 1; side += 2)
        DRAW_SPRITE(SPRITE_DOWNWARD_MOTH_WING, vec_move(at, (float)side * 9 * scale, -2), scale,
                    {(float)side * (0.85F + 0.15F * flap), 1}, (float)side * 0.16F * flap, tint);
    DRAW_SPRITE(flinch(scene) > 0.4F ? SPRITE_DOWNWARD_MOTH_HIT : SPRITE_DOWNWARD_MOTH_BODY, at, scale,
                .tint = tint);
    for (int i = 0; (tells || sheds) && i < DESCENT_LANES; i += 2) {
        float fall = fmodf(scene->seconds * 2 + noise(i, 3), 1);
        DRAW_SPRITE(SPRITE_SPARK, {mix(at.x, ((float)i + 0.5F) * CELL, ease_out(fall)), at.y + 110 * fall}, 0.7F,
                    .tint = COLOUR_WARNING);
    }
    if (tells)
        sprite_fit(SPRITE_ICON_WARNING, rect_around(vec_move(at, 0, -70), 30, 30), WHITE);
    if (boss->parts[0].exposed)
        draw_pointer(scene, vec_move(at, 0, -84), 1);
}

static bool moth_is_near(const Scene *scene)
{
    return boss_of(scene)->beat == BOSS_OPEN || flinch(scene) > 0;
}

static void draw_drill_marks(const Scene *scene)
{
    const Descent *game = scene->state;
    const DescentFight *fight = &game->fight;
    float view = descent_shown_view(scene), x = descent_pixels(fight->pour_x),
          reach = descent_pixels(DESCENT_POUR_REACH);
    if (fight->pour_x != 0 && fight->boss.beat == BOSS_TELLING)
        draw_warning((Rect){x - reach, view, 2 * reach, DOWNWARD_HEIGHT + 60}, (Vec){x, view + 250},
                     beat_share(scene));
    else if (fight->pour_x != 0)
        descent_draw_flame(scene, (Vec){x, view + CELL}, TURN / 2, DESCENT_VIEW_ROWS);
    if (!fight->boss.parts[0].exposed)
        return;
    for (int32_t row = game->deepest_row; row < game->end_row; row++) {
        for (int lane = 0; lane < DESCENT_LANES; lane++) {
            if (descent_cell(game, row, lane) == DESCENT_TNT)
                draw_pointer(scene, vec_move(descent_vec(descent_centre(row, lane)), 0, -48), 2);
        }
    }
}

void descent_draw_drill(const Scene *scene, float ceiling_y)
{
    const float scale = 0.68F;
    const Boss *boss = boss_of(scene);
    if (((const Descent *)scene->state)->fight.kind != DESCENT_DRILL || !boss_is_present(boss))
        return;
    bool revs = (boss->beat == BOSS_TELLING || boss->beat == BOSS_ATTACKING) && descent_drill_lunges(boss);
    bool stalls = boss->beat == BOSS_OPEN || boss->beat == BOSS_DYING;
    float away = boss->beat == BOSS_ARRIVING ? 1 - beat_share(scene)
                 : boss->beat == BOSS_DYING  ? ramp(finale(scene), 0.6F, 1) * 2
                                             : 0;
    Vec at = {MIDDLE + (revs ? 3 : 0.7F + 5 * flinch(scene)) * wave(scene->seconds * 12),
              ceiling_y - 66 - 140 * away};
    Colour tint = colour_mix(WHITE, RGB(0xFF7060), stalls ? 0.45F + 0.3F * wave(scene->seconds * 2) : 0);
    shape_gradient((Rect){0, at.y - 8, DOWNWARD_WIDTH, 16}, RGB(0xB8C0E0), RGB(0x525A88));
    for (int side = -1; side <= 1; side += 2)
        DRAW_SPRITE(SPRITE_DOWNWARD_DRILL_TRACK, {MIDDLE + (float)side * 194, at.y}, scale, {(float)side, 1});
    DRAW_SPRITE(descent_frame(scene, SPRITE_DOWNWARD_DRILL_BIT_1, SPRITE_DOWNWARD_DRILL_BIT_2,
                              stalls ? 0
                              : revs ? 24
                                     : 10),
                vec_move(at, 0, 144 * scale), scale, .tint = tint);
    DRAW_SPRITE(boss->phase > 0 ? SPRITE_DOWNWARD_DRILL_DAMAGED : SPRITE_DOWNWARD_DRILL_BODY, at, scale,
                .tint = tint);
    for (int i = 0; i < 6; i++) {
        float age = fmodf(scene->seconds * 1.6F + noise(i, 5), 1), side = i % 2 == 0 ? -1 : 1;
        if (stalls)
            DRAW_SPRITE(SPRITE_PUFF, vec_move(at, side * (90 + 70 * age), 30 - 50 * age), 0.4F + 0.6F * age,
                        .tint = colour_fade(WHITE, 1 - age));
        else
            DRAW_SPRITE(SPRITE_SPARK, vec_move(at, side * 60 * age, 146 - 40 * age * noise(i, 6)),
                        0.6F - 0.4F * age, .tint = COLOUR_STAR);
    }
    draw_finale(scene, vec_move(at, 0, 30));
    for (int side = -1; revs && boss->beat == BOSS_TELLING && side <= 1; side += 2)
        sprite_fit(SPRITE_ICON_WARNING, rect_around((Vec){MIDDLE + (float)side * 130, ceiling_y + 30}, 34, 34),
                   WHITE);
}

void descent_draw_boss_behind(const Scene *scene)
{
    const DescentFight *fight = &((const Descent *)scene->state)->fight;
    if (fight->kind != DESCENT_EMPTY)
        sprite_prefetch(boss_portrait(fight->kind));
    if (fight->kind == DESCENT_MOTH && boss_is_present(&fight->boss) && !moth_is_near(scene))
        draw_moth(scene, false);
}

void descent_draw_boss(const Scene *scene)
{
    const DescentFight *fight = &((const Descent *)scene->state)->fight;
    if (!boss_is_present(&fight->boss))
        return;
    if (fight->kind == DESCENT_MOLE)
        draw_mole(scene);
    else if (fight->kind == DESCENT_DRILL)
        draw_drill_marks(scene);
    else if (moth_is_near(scene))
        draw_moth(scene, true);
    if (fight->kind != DESCENT_DRILL)
        draw_finale(scene, boss_place(scene));
}
