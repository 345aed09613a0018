#include "screens/together/cup_parts.h"

#include "screens/common/game_mode.h"
#include "screens/common/screen_sounds.h"
#include "screens/common/screen_stack.h"
#include "session/packs.h"
#include "session/run_options.h"
#include "session/settings.h"

void cup_begin(void)
{
    Cup cup = *current_cup();
    cup_start(&cup, run_options_seed(), settings_language()->code);
    current_cup_save(&cup);
    screen_sound("go");
    screen_fade_to(SCREEN_CUP);
}

bool cup_is_over(void)
{
    return cup_round(current_cup()) == CUP_ROUNDS;
}

int cup_answered_round(void)
{
    for (int round = 0; round < cup_round(current_cup()); round++) {
        if (cup_game(round)->mode->list_answers != NULL)
            return round;
    }
    return CUP_ROUNDS;
}

void cup_end(void)
{
    Cup cup = *current_cup();
    cup.has_started = false;
    current_cup_save(&cup);
    screen_fade_to(SCREEN_CUP_SETUP);
}

const GameEntry *cup_game(int round)
{
    return &registry[cup_round_game(current_cup(), round)];
}

const Pack *cup_pack(int round)
{
    const GameEntry *game = cup_game(round);
    const Pack *adventure = packs_adventure_of(game->look->id);
    return adventure != NULL ? adventure : packs_builtin(game, current_cup()->language);
}

void cup_draw_bead(Rect rect, int round, float opacity)
{
    const GameLook *look = cup_game(round)->look;
    float radius = lesser(rect.w, rect.h) / 2;
    shape_disc(rect_centre(rect), radius, colour_mix(COLOUR_PANEL, look->accent, 0.35F * opacity));
    sprite_fit(look->icon, rect_around(rect_centre(rect), radius * 1.5F, radius * 1.5F),
               colour_fade(WHITE, opacity));
}

void cup_draw_rounds(Rect rect)
{
    int present = cup_round(current_cup());
    float step = rect.w / CUP_ROUNDS, radius = rect.h * 0.42F;
    for (int round = 0; round < CUP_ROUNDS; round++) {
        Vec at = rect_centre(rect_column(rect, round, CUP_ROUNDS, 0));
        if (round + 1 < CUP_ROUNDS)
            shape_line(at, vec_move(at, step, 0), 3, round < present ? COLOUR_STAR : COLOUR_EDGE);
        cup_draw_bead(rect_around(at, 2 * radius, 2 * radius), round, round <= present ? 1 : 0.45F);
        if (round == present)
            shape_ring(at, radius + 3, 2.5F, WHITE);
        if (round < present) {
            Vec tick = vec_move(at, radius * 0.7F, radius * 0.7F);
            shape_disc(tick, 8, COLOUR_GOOD);
            sprite_fit(SPRITE_ICON_CHECK, rect_around(tick, 11, 11), COLOUR_INK);
        }
    }
}
