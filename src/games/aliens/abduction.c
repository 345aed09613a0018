#include "games/aliens/abduction.h"

#include "games/aliens/people.h"

enum { HOVER_Y = 350, CHASE_SPEED = 110, BEAM_SPEED = 70, CARRY_DEPTH = 42, BEAM_REACH = 6, GONE_Y = -12 };

void aliens_release_prey(Aliens *game, AliensUfo *ufo, Events *events)
{
    if (ufo->has_captive)
        aliens_drop_person(game, ufo->prey - 1, events);
    ufo->prey = 0;
    ufo->has_captive = false;
}

/* The number of the nearest person on the ground whom no other UFO is after, or 0. */
static int32_t choose_prey(const Aliens *game, const AliensUfo *ufo)
{
    bool claimed[ALIENS_PEOPLE_MAX + 1] = {false};
    for (const AliensUfo *other = game->ufos; other < game->ufos + game->ufo_end; other++)
        claimed[other->serial != 0 ? other->prey : 0] = true;
    int32_t prey = 0;
    Fixed nearest = INT32_MAX;
    for (int i = 0; i < game->level.people; i++) {
        Fixed distance = int_abs(game->people[i].at.x - ufo->at.x);
        if (game->people[i].fate == ALIENS_WALKING && !claimed[i + 1] && distance < nearest) {
            prey = i + 1;
            nearest = distance;
        }
    }
    return prey;
}

static void descend(Aliens *game, AliensUfo *ufo, Events *events)
{
    if (ufo->prey != 0 && game->people[ufo->prey - 1].fate != ALIENS_WALKING)
        ufo->prey = 0;
    if (ufo->prey == 0)
        ufo->prey = choose_prey(game, ufo);
    ufo->velocity.x = 0;
    ufo->at.y = fixed_approach(ufo->at.y, fixed_from_int(HOVER_Y), ufo->velocity.y);
    if (ufo->prey == 0)
        return;
    const AliensPerson *person = &game->people[ufo->prey - 1];
    /* It comes down in a straight line, which a player can lead. */
    const Fixed fastest = per_tick(fixed_from_int(CHASE_SPEED));
    int32_t ticks_left = int_abs(fixed_from_int(HOVER_Y) - ufo->at.y) / ufo->velocity.y + 1;
    ufo->velocity.x = int_clamp((person->at.x - ufo->at.x) / ticks_left, -fastest, fastest);
    ufo->at.x += ufo->velocity.x;
    if (ufo->at.y == fixed_from_int(HOVER_Y) && int_abs(person->at.x - ufo->at.x) < fixed_from_int(BEAM_REACH)) {
        ufo->has_captive = true;
        ufo->velocity = (Point){0};
        aliens_lift_person(game, ufo->prey - 1, events);
    }
}

static void carry(Aliens *game, AliensUfo *ufo, Events *events)
{
    AliensPerson *person = &game->people[ufo->prey - 1];
    if (person->at.y == ufo->at.y + fixed_from_int(CARRY_DEPTH))
        ufo->velocity.y = -per_tick(game->level.climb_speed);
    ufo->at.y += ufo->velocity.y;
    Fixed step = per_tick(fixed_from_int(BEAM_SPEED) + game->level.climb_speed);
    person->at.x = fixed_approach(person->at.x, ufo->at.x, step);
    person->at.y = fixed_approach(person->at.y, ufo->at.y + fixed_from_int(CARRY_DEPTH), step);
    if (person->at.y < fixed_from_int(GONE_Y)) {
        aliens_lose_person(game, ufo->prey - 1, events);
        ufo->serial = 0;
    }
}

void aliens_abduct(Aliens *game, AliensUfo *ufo, Events *events)
{
    if (ufo->has_captive)
        carry(game, ufo, events);
    else
        descend(game, ufo, events);
}
