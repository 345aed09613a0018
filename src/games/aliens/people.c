#include "games/aliens/people.h"

#include "games/aliens/launchers.h"

enum {
    EDGE = 30,
    WALK_MIN = 10, /* px/s */
    WALK_MAX = 22,
    STROLL_TICKS_MIN = 90,
    STROLL_TICKS_MAX = 240,
    CHEER_TICKS = 70,
    STRAYING = 26,   /* how far one goes from their own spot before turning back to it */
    TUMBLE_MIN = 18, /* how fast a fall goes sideways, so that one who is shot free must be fetched */
    TUMBLE_MAX = 48,
};

static Fixed within_edges(Fixed x)
{
    return int_clamp(x, fixed_from_int(EDGE), fixed_from_int(ALIENS_WIDTH - EDGE));
}

/* A speed between two, to the left or the right. */
static Fixed draw_sideways(AliensPerson *person, int32_t slowest, int32_t fastest)
{
    Fixed speed = per_tick(random_between(&person->random, fixed_from_int(slowest), fixed_from_int(fastest)));
    return random_chance(&person->random, 50) ? speed : -speed;
}

static Fixed spot_of(const Aliens *game, int index)
{
    return fixed_from_int(ALIENS_WIDTH * (2 * index + 1) / (2 * game->level.people));
}

void aliens_start_people(Aliens *game)
{
    game->people_left = game->level.people;
    for (int i = 0; i < game->level.people; i++)
        game->people[i] = (AliensPerson){
            .random = random_keyed(game->seed, ALIENS_STREAM_PERSON, (uint32_t)i),
            .at = {spot_of(game, i), fixed_from_int(ALIENS_PERSON_Y)},
            .caught_tick = TICK_NEVER,
        };
}

void aliens_lift_person(Aliens *game, int index, Events *events)
{
    AliensPerson *person = &game->people[index];
    person->fate = ALIENS_LIFTED;
    person->velocity = (Point){0};
    events_add(events, (Event){ALIENS_EVENT_LIFTED, person->at, .detail = index});
}

void aliens_drop_person(Aliens *game, int index, Events *events)
{
    AliensPerson *person = &game->people[index];
    person->fate = ALIENS_FALLING;
    person->fell_from_y = person->at.y;
    person->velocity = (Point){draw_sideways(person, TUMBLE_MIN, TUMBLE_MAX), per_tick(game->level.fall_speed)};
    events_add(events, (Event){ALIENS_EVENT_DROPPED, person->at, .detail = index});
}

void aliens_lose_person(Aliens *game, int index, Events *events)
{
    game->people[index].fate = ALIENS_LOST;
    game->people_left--;
    events_add(events, (Event){ALIENS_EVENT_PERSON_LOST, game->people[index].at, .detail = index});
}

Fixed aliens_landing_x(const AliensPerson *person)
{
    int32_t ticks = (fixed_from_int(ALIENS_PERSON_Y) - person->at.y) / person->velocity.y;
    return within_edges(person->at.x + person->velocity.x * ticks);
}

bool aliens_fall_is_fatal(const AliensPerson *person)
{
    return person->fell_from_y < fixed_from_int(ALIENS_PERSON_Y - ALIENS_SAFE_FALL);
}

static void set_down(AliensPerson *person, int32_t walk_tick)
{
    person->fate = ALIENS_WALKING;
    person->at.y = fixed_from_int(ALIENS_PERSON_Y);
    person->velocity = (Point){0};
    person->turn_tick = walk_tick;
}

static void walk(const Aliens *game, int index, AliensPerson *person)
{
    if (game->ticks >= person->turn_tick) {
        person->velocity.x = draw_sideways(person, WALK_MIN, WALK_MAX);
        person->turn_tick = game->ticks + random_between(&person->random, STROLL_TICKS_MIN, STROLL_TICKS_MAX);
    }
    Fixed way_home = spot_of(game, index) - person->at.x;
    if (int_abs(way_home) > fixed_from_int(STRAYING))
        person->velocity.x = int_abs(person->velocity.x) * int_sign(way_home);
    person->at.x += person->velocity.x;
}

static void fall(Aliens *game, int index, Events *events)
{
    AliensPerson *person = &game->people[index];
    person->at = (Point){within_edges(person->at.x + person->velocity.x), person->at.y + person->velocity.y};
    bool was_in_danger = aliens_fall_is_fatal(person);
    if (was_in_danger &&
        aliens_touched_launcher(game, person->at, ALIENS_PERSON_HALF_SIZE, ALIENS_PERSON_HALF_SIZE) != NULL) {
        int32_t points =
            score_pay_chained(&game->score, ALIENS_PART_RESCUES, game->level.rescue_points, &game->chain);
        game->rescues++;
        person->caught_tick = game->ticks;
        events_add(events, (Event){ALIENS_EVENT_RESCUED, person->at, points, index});
        set_down(person, game->ticks + CHEER_TICKS);
    } else if (person->at.y >= fixed_from_int(ALIENS_PERSON_Y)) {
        if (was_in_danger)
            aliens_lose_person(game, index, events);
        else
            set_down(person, game->ticks);
    }
}

void aliens_move_people(Aliens *game, Events *events)
{
    for (int i = 0; i < game->level.people; i++) {
        if (game->people[i].fate == ALIENS_WALKING)
            walk(game, i, &game->people[i]);
        else if (game->people[i].fate == ALIENS_FALLING)
            fall(game, i, events);
    }
}

bool aliens_anyone_in_the_air(const Aliens *game)
{
    for (int i = 0; i < game->level.people; i++) {
        if (game->people[i].fate == ALIENS_LIFTED || game->people[i].fate == ALIENS_FALLING)
            return true;
    }
    return false;
}
