#include "games/aliens/people_view.h"

#include "games/aliens/art.h"
#include "games/aliens/outcome.h"
#include "games/aliens/people.h"
#include "ui/theme.h"

enum { CHEER_TICKS = 70 };

static const float SCALE = 0.56F, FEET_DEPTH = 36; /* below a sprite's middle, at scale 1 */

typedef struct {
    Sprite walking[2], lifted, falling, cheering;
} Figure;

#define FIGURE(name)                                                                                               \
    {                                                                                                              \
        {name##_WALK_1, name##_WALK_2}, name##_LIFTED, name##_FALLING, name##_CHEER                                \
    }

static const Figure farmer = FIGURE(SPRITE_ALIENS_STAGE_FARMER), granny = FIGURE(SPRITE_ALIENS_STAGE_GRANNY),
                    kid = FIGURE(SPRITE_ALIENS_STAGE_KID), astronaut = FIGURE(SPRITE_ALIENS_STAGE_ASTRONAUT);
static const Figure cow = {.walking = {SPRITE_ALIENS_STAGE_COW_WALK_1, SPRITE_ALIENS_STAGE_COW_WALK_2},
                           .lifted = SPRITE_ALIENS_STAGE_COW_LIFTED,
                           .falling = SPRITE_ALIENS_STAGE_COW_LIFTED,
                           .cheering = SPRITE_ALIENS_STAGE_COW_WALK_1};

static const Figure *figure_of(int world, int index)
{
    static const Figure *const farm[ALIENS_PEOPLE_MAX] = {&kid, &cow, &farmer, &granny, &kid, &cow};
    static const Figure *const town[] = {&farmer, &kid, &granny};
    if (world == ALIENS_MOON)
        return &astronaut;
    return world == ALIENS_FARM ? farm[index % ALIENS_PEOPLE_MAX] : town[index % COUNT_OF(town)];
}

void aliens_draw_cheering(int world, int index, Vec foot, float scale, float seconds)
{
    float jump = 16 * fabsf(wave(seconds * 1.3F + noise(index, 3)));
    DRAW_SPRITE(figure_of(world, index)->cheering, vec_move(foot, 0, -(FEET_DEPTH + jump) * scale), scale);
}

/* A ring shows where to be, and a dotted line leads to it. */
static void draw_landing_mark(const Scene *scene, const AliensPerson *person, Vec at)
{
    Vec foot = {from_fixed(aliens_landing_x(person)), ALIENS_STREET_Y};
    int dots = (int)((foot.y - at.y) / 14);
    for (int i = 0; i < dots - 2; i++)
        DRAW_SPRITE(SPRITE_DOT, vec_mix(foot, at, (float)i / (float)dots), 0.3F, .tint = COLOUR_STAR);
    DRAW_SPRITE(SPRITE_RING, foot, (66 + 6 * wave(scene->seconds * 2)) / sprite_size(SPRITE_RING).x, {1, 0.24F},
                .tint = COLOUR_STAR);
}

static void draw_person(const Scene *scene, int index)
{
    const Aliens *game = scene->state, *before = scene->before;
    const AliensPerson *person = &game->people[index];
    const Figure *figure = figure_of(scene->world, index);
    Vec at = scene_place(scene, before->people[index].at, person->at);
    float beat = scene->seconds + noise(index, 1);
    if (person->fate == ALIENS_LIFTED) {
        DRAW_SPRITE(figure->lifted, at, SCALE, .angle = 0.22F * wave(beat * 1.4F));
    } else if (person->fate == ALIENS_FALLING) {
        if (aliens_fall_is_fatal(person))
            draw_landing_mark(scene, person, at);
        DRAW_SPRITE(figure->falling, at, SCALE, .angle = 0.3F * wave(beat * 2.2F));
    } else if (game->ticks - person->caught_tick < CHEER_TICKS || aliens_ending(game).outcome == OUTCOME_WON) {
        aliens_draw_cheering(scene->world, index, (Vec){at.x, ALIENS_STREET_Y - 2}, SCALE, scene->seconds);
    } else {
        DRAW_SPRITE(figure->walking[(int)(beat * 4) % 2], at, SCALE, {person->velocity.x < 0 ? -1.0F : 1.0F, 1});
    }
}

void aliens_draw_people(const Scene *scene)
{
    const Aliens *game = scene->state;
    for (int i = 0; i < game->level.people; i++) {
        if (game->people[i].fate != ALIENS_LOST)
            draw_person(scene, i);
    }
}
