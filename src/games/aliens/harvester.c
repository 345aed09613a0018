#include "games/aliens/harvester.h"

#include "games/aliens/drops.h"
#include "games/aliens/people.h"

enum {
    CORE_HITS = 34,
    POD_HITS = 20,
    HOME_Y = 122,
    DAZED_Y = 190,
    SLAM_Y = 440,
    POD_X = 157,
    POD_Y = 49,
    CORE_Y = 52,
    ROAMING = 62, /* how far it goes to each side, while it has pods to keep in the field */
    SLAM_HALF_WIDTH = 70,
    BEAM_SPEED = 72, /* px/s */
    MOUTH_DEPTH = 44,
    BOMB_EVERY_TICKS = 75,
    FAN_GAP = 120,
};

static const BossTempo tempos[] = {
    [HARVESTER_BEAMS] = {.rest_ticks = 110, .tell_ticks = 75, .attack_ticks = 250, .open_ticks = 70},
    [HARVESTER_SLAMS] = {.rest_ticks = 110, .tell_ticks = 90, .attack_ticks = 56, .open_ticks = 150},
};

static Fixed pod_offset(int pod)
{
    return fixed_from_int(pod == HARVESTER_LEFT_POD ? -POD_X : POD_X);
}

static void start(Aliens *game)
{
    aliens_add_boss_part(game, CORE_HITS);
    aliens_add_boss_part(game, POD_HITS);
    aliens_add_boss_part(game, POD_HITS);
    game->fight.at = aliens_point(ALIENS_WIDTH / 2, -HOME_Y);
    game->fight.acting = HARVESTER_RIGHT_POD;
}

/* ---- The pods ---- */

/* The people whom no UFO is holding, but who are lifted, are in its beam. */
static bool is_in_beam(const Aliens *game, int person)
{
    for (const AliensUfo *ufo = game->ufos; ufo < game->ufos + game->ufo_end; ufo++) {
        if (ufo->serial != 0 && ufo->has_captive && ufo->prey == person + 1)
            return false;
    }
    return game->people[person].fate == ALIENS_LIFTED;
}

static void drop_people(Aliens *game, Events *events)
{
    for (int i = 0; i < game->level.people; i++) {
        if (is_in_beam(game, i))
            aliens_drop_person(game, i, events);
    }
}

static void beam_people_up(Aliens *game, Events *events)
{
    Point pod = game->fight.boss.parts[game->fight.acting].at;
    const Fixed step = per_tick(fixed_from_int(BEAM_SPEED));
    for (int i = 0; i < game->level.people; i++) {
        AliensPerson *person = &game->people[i];
        if (person->fate == ALIENS_WALKING && int_abs(person->at.x - pod.x) < FIXED(HARVESTER_BEAM_HALF_WIDTH))
            aliens_lift_person(game, i, events);
        if (!is_in_beam(game, i))
            continue;
        person->at = (Point){fixed_approach(person->at.x, pod.x, step / 6), person->at.y - step};
        if (person->at.y < pod.y + fixed_from_int(MOUTH_DEPTH))
            aliens_lose_person(game, i, events);
    }
}

/* Takes the other pod if it has one, and goes to where that is over the nearest person. */
static void choose_pod(Aliens *game)
{
    AliensFight *fight = &game->fight;
    int other = fight->acting == HARVESTER_LEFT_POD ? HARVESTER_RIGHT_POD : HARVESTER_LEFT_POD;
    if (fight->boss.parts[other].health > 0)
        fight->acting = other;
    Fixed pod_x = FIXED(ALIENS_WIDTH) / 2 + pod_offset(fight->acting), shift = FIXED(ALIENS_WIDTH);
    for (int i = 0; i < game->level.people; i++) {
        if (game->people[i].fate == ALIENS_WALKING && int_abs(game->people[i].at.x - pod_x) < int_abs(shift))
            shift = game->people[i].at.x - pod_x;
    }
    fight->goal_x = FIXED(ALIENS_WIDTH) / 2 + int_clamp(shift, -FIXED(ROAMING) / 2, FIXED(ROAMING) / 2);
}

static void use_pods(Aliens *game, Events *events)
{
    AliensFight *fight = &game->fight;
    const Boss *boss = &fight->boss;
    if (boss->beat == BOSS_RESTING || boss->beat == BOSS_ARRIVING)
        fight->goal_x = FIXED(ALIENS_WIDTH) / 2 + ROAMING * aliens_boss_wave(game, 300);
    fight->at = (Point){fixed_approach(fight->at.x, fight->goal_x, FIXED(1.5)), aliens_boss_height(game, HOME_Y)};
    if (boss->beat != BOSS_ATTACKING)
        return;
    beam_people_up(game, events);
    if (boss->beat_ticks % BOMB_EVERY_TICKS == BOMB_EVERY_TICKS / 2)
        aliens_drop_fan(game, ALIENS_BOMB, boss->parts[HARVESTER_CORE].at, 1, 0, events);
}

/* ---- The slams ---- */

static void slam(Aliens *game, Events *events)
{
    AliensFight *fight = &game->fight;
    Fixed share = boss_beat_share(&fight->boss), rise = fixed_from_int(SLAM_Y - DAZED_Y);
    if (share < FIXED(0.4)) {
        Fixed fall = fixed_div(share, FIXED(0.4));
        fight->at.y = fixed_from_int(HOME_Y) + (SLAM_Y - HOME_Y) * fixed_mul(fall, fall);
        return;
    }
    if (fight->zone_count > 0) {
        aliens_boss_strike(game, fight->zones[0].x, fight->zones[0].half_width, events);
        events_add(events, (Event){ALIENS_EVENT_BOSS_STRUCK, {fight->at.x, fixed_from_int(ALIENS_GROUND)}});
        fight->zone_count = 0;
    }
    fight->at.y = fixed_from_int(SLAM_Y) - fixed_mul(rise, fixed_div(share - FIXED(0.4), FIXED(0.6)));
}

static void use_weight(Aliens *game, Events *events)
{
    AliensFight *fight = &game->fight;
    BossBeat beat = fight->boss.beat;
    if (aliens_boss_is_tracking(game))
        fight->goal_x = aliens_boss_victim_x(game);
    else if (beat == BOSS_RESTING || beat == BOSS_OPEN)
        fight->goal_x = FIXED(ALIENS_WIDTH) / 2 + 2 * ROAMING * aliens_boss_wave(game, 420);
    if (beat == BOSS_TELLING) {
        fight->zones[0] = (AliensZone){.x = fight->goal_x, .half_width = FIXED(SLAM_HALF_WIDTH)};
        fight->zone_count = 1;
    }
    if (beat != BOSS_DYING)
        fight->at.x = fixed_approach(fight->at.x, fight->goal_x, beat == BOSS_TELLING ? FIXED(6) : FIXED(1));
    if (beat == BOSS_ATTACKING)
        slam(game, events);
    else if (beat == BOSS_DYING)
        fight->at.y = aliens_boss_height(game, DAZED_Y);
    else
        fight->at.y = fixed_approach(fight->at.y, fixed_from_int(beat == BOSS_OPEN ? DAZED_Y : HOME_Y), FIXED(2));
}

/* ---- Both ---- */

static void begin_beat(Aliens *game, Events *events)
{
    const Boss *boss = &game->fight.boss;
    if (boss->beat == BOSS_RESTING) {
        aliens_drop_fan(game, ALIENS_BOMB, boss->parts[HARVESTER_CORE].at, 3, FAN_GAP, events);
        if (boss->phase == HARVESTER_SLAMS)
            aliens_call_lander(game, aliens_boss_lane(game, 0));
    } else if (boss->beat == BOSS_TELLING && boss->phase == HARVESTER_BEAMS) {
        choose_pod(game);
    } else if (boss->beat == BOSS_OPEN) {
        drop_people(game, events);
    }
}

static void move(Aliens *game, Events *events)
{
    AliensFight *fight = &game->fight;
    Boss *boss = &fight->boss;
    if (boss->phase == HARVESTER_BEAMS)
        use_pods(game, events);
    else
        use_weight(game, events);
    boss->parts[HARVESTER_CORE].at = point_add(fight->at, aliens_point(0, CORE_Y));
    boss->parts[HARVESTER_CORE].exposed = boss->phase == HARVESTER_SLAMS && boss->beat == BOSS_OPEN;
    for (int pod = HARVESTER_LEFT_POD; pod <= HARVESTER_RIGHT_POD; pod++) {
        boss->parts[pod].at = point_add(fight->at, (Point){pod_offset(pod), fixed_from_int(POD_Y)});
        boss->parts[pod].exposed = pod == fight->acting && boss->parts[pod].health > 0 &&
                                   (boss->beat == BOSS_ATTACKING || boss->beat == BOSS_OPEN);
    }
}

static void on_hurt(Aliens *game, int part, Events *events)
{
    Boss *boss = &game->fight.boss;
    if (part == HARVESTER_CORE)
        return;
    if (boss_limbs_left(boss) == 0) {
        drop_people(game, events);
        aliens_enrage_boss(game, events);
    } else if (boss->beat == BOSS_ATTACKING &&
               (game->fight.beat_hits >= HARVESTER_BEAM_HITS || boss->parts[part].health == 0)) {
        boss_cut_beat_short(boss);
    }
}

static AliensSize part_size(int part)
{
    return part == HARVESTER_CORE ? (AliensSize){30, 20} : (AliensSize){26, 36};
}

const AliensBossRules aliens_harvester = {
    .start = start,
    .tempos = tempos,
    .begin_beat = begin_beat,
    .move = move,
    .on_hurt = on_hurt,
    .part_size = part_size,
    .hull = {112, 36},
};
