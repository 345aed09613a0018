#include "games/catcher/concert/musicians.h"

#include "games/catcher/bar_view.h"

typedef struct {
    Sprite poses[CONCERT_MUSICIANS][2];
    Sprite platform;
    float platform_top;
} Troupe;

static const Troupe troupes[] = {
    {{{SPRITE_CATCHER_MEADOW_HEDGEHOG_1, SPRITE_CATCHER_MEADOW_HEDGEHOG_2},
      {SPRITE_CATCHER_MEADOW_FROG_1, SPRITE_CATCHER_MEADOW_FROG_2},
      {SPRITE_CATCHER_MEADOW_FIREFLY_1, SPRITE_CATCHER_MEADOW_FIREFLY_2}},
     SPRITE_CATCHER_MEADOW_STUMP,
     19},
    {{{SPRITE_CATCHER_CITY_RABBIT_1, SPRITE_CATCHER_CITY_RABBIT_2},
      {SPRITE_CATCHER_CITY_SHEEP_1, SPRITE_CATCHER_CITY_SHEEP_2},
      {SPRITE_CATCHER_CITY_BIRD_1, SPRITE_CATCHER_CITY_BIRD_2}},
     SPRITE_CATCHER_CITY_STAGE,
     22},
    {{{SPRITE_CATCHER_SPACE_ALIEN_1, SPRITE_CATCHER_SPACE_ALIEN_2},
      {SPRITE_CATCHER_SPACE_ROBOT_1, SPRITE_CATCHER_SPACE_ROBOT_2},
      {SPRITE_CATCHER_SPACE_CAT_1, SPRITE_CATCHER_SPACE_CAT_2}},
     SPRITE_CATCHER_SPACE_ROCK,
     25},
};

static const float FEET_Y = 49; /* below a sprite's centre */

static void draw_rising_notes(const Musician *musician)
{
    static const Sprite notes[] = {SPRITE_CATCHER_STAGE_NOTE_EIGHTH, SPRITE_CATCHER_STAGE_NOTE_PAIR,
                                   SPRITE_CATCHER_STAGE_NOTE_QUARTER};
    enum { RISING_BEATS = 3 };
    for (int i = 0; i < RISING_BEATS; i++) {
        int born = (int)floorf(musician->beat) - i;
        float life = (musician->beat - (float)born) / RISING_BEATS, chance = noise(born, musician->index);
        Vec at = vec_move(musician->feet, musician->scale * (70 * chance - 35 + 10 * wave(life)),
                          -musician->scale * (105 + 80 * life));
        DRAW_SPRITE(notes[(int)(noise(musician->index, born) * COUNT_OF(notes))], at,
                    musician->scale * 0.6F * ease_pop(ramp(life, 0, 0.15F)), .angle = chance - 0.5F,
                    .tint = colour_fade(catcher_looks[musician->index].colour, ramp(life, 1, 0.7F)));
    }
}

void concert_draw_musician(Musician musician)
{
    const Troupe *troupe = &troupes[musician.world - 1];
    float scale = musician.scale, platform_scale = scale * 0.78F;
    if (!musician.bare)
        DRAW_SPRITE(troupe->platform, vec_move(musician.feet, 0, troupe->platform_top * platform_scale),
                    platform_scale);
    float squash = musician.plays ? 0.07F * ramp(musician.beat - floorf(musician.beat), 0.5F, 0) : 0;
    DRAW_SPRITE(troupe->poses[musician.index][musician.plays ? (int)floorf(musician.beat) & 1 : 0],
                vec_move(musician.feet, 0, -FEET_Y * scale * (1 - squash)), scale, {1 + squash, 1 - squash},
                .tint = musician.plays ? WHITE : RGB(0x686C98));
    if (musician.plays && !musician.bare)
        draw_rising_notes(&musician);
}
