/* Downward as the arcade sees it: its controls, its HUD and its parts. */
#include "engine/thumb_buttons.h"
#include "games/downward/descent/controls.h"
#include "games/downward/descent/hud.h"
#include "games/downward/descent/reactions.h"
#include "games/downward/descent/view.h"
#include "games/downward/descent/worlds.h"
#include "games/downward/view.h"
#include "ui/widgets.h"

static const float STICK_LEAN = 0.25F;

static const Binding controls[] = {
    {"walk", DOWNWARD_LEFT, {SCAN_LEFT}, PAD_LEFT, .only_pad = 1},
    {"walk", DOWNWARD_RIGHT, {SCAN_RIGHT}, PAD_RIGHT, .only_pad = 1},
    {"second", DOWNWARD_LEFT_2, {SCAN_A}, PAD_LEFT, .only_pad = 2},
    {"second", DOWNWARD_RIGHT_2, {SCAN_D}, PAD_RIGHT, .only_pad = 2},
    {"dive", DOWNWARD_DIVE, {SCAN_DOWN}, PAD_A, .only_pad = 1, .only_stages = true},
    {"dive", DOWNWARD_DIVE_2, {SCAN_S}, PAD_A, .only_pad = 2, .only_stages = true},
};

static void steer(const Hands *hands, const void *state, Input *input)
{
    input->buttons &= downward_is_stage(state) ? UINT16_MAX : ~(DOWNWARD_DIVE | DOWNWARD_DIVE_2);
    for (int pad = 0; pad < DOWNWARD_MINERS_MAX; pad++) {
        if (fabsf(hands->sticks[pad].x) > STICK_LEAN)
            input->buttons |= (hands->sticks[pad].x < 0 ? DOWNWARD_LEFT : DOWNWARD_RIGHT)
                              << pad * DOWNWARD_BUTTONS_EACH;
    }
    if (downward_is_stage(state)) {
        descent_steer(hands, state, input);
        return;
    }
    for (int i = 0; i < hands->touch_count; i++)
        input->buttons |= DOWNWARD_LEFT << thumb_side(hands, hands->touches[i]);
}

static Label prompt(const Downward *game)
{
    if (game->depth >= 3)
        return label_of(game->depth < 8 ? tr("downward.prompt.stay") : "");
    if (input_state.using == USING_TOUCH || input_state.using == USING_MOUSE)
        return label_of(tr("downward.prompt.halves"));
    return tr_fill("downward.prompt.keys", binding_key_name(&controls[0]), binding_key_name(&controls[1]));
}

static Label pair_prompt(void)
{
    if (input_state.using == USING_PAD)
        return label_of(tr("downward.prompt.pair_pads"));
    Label first = label("%s %s", binding_key_name(&controls[0]), binding_key_name(&controls[1]));
    Label second = label("%s %s", binding_key_name(&controls[2]), binding_key_name(&controls[3]));
    return tr_fill("downward.prompt.pair", first.text, second.text);
}

static void hud(const void *state, Hud *hud)
{
    if (downward_is_stage(state)) {
        descent_fill_hud(state, controls, hud);
        if (descent_is_pair_starting(state))
            hud->pair_prompt = pair_prompt();
        return;
    }
    const Downward *game = state;
    bool two = game->miner_count > 1;
    hud->life = (Gauge){tr("hud.lives"), game->miners[0].lives, game->level.lives,
                        two ? SPRITE_DOWNWARD_TAG_1 : SPRITE_HEART};
    if (two)
        hud->second = (Gauge){tr("hud.lives"), game->miners[1].lives, game->level.lives, SPRITE_DOWNWARD_TAG_2};
    hud->progress = (Gauge){tr("downward.stat.depth"), game->depth, game->level.depth};
    hud->prompt = prompt(game);
    if (two && game->depth < 3)
        hud->pair_prompt = pair_prompt();
    hud->prompt_high = true;
}

static void draw_overlay(const Scene *scene, const Overlay *overlay)
{
    if (downward_is_stage(scene->state)) {
        descent_draw_overlay(scene, overlay);
        return;
    }
    const Downward *game = scene->state;
    const ThumbButton pads[] = {
        {tr("play.hold_left"), SPRITE_CHEVRON, TURN / 2, DOWNWARD_ACCENT, game->miners[0].steer < 0},
        {tr("play.hold_right"), SPRITE_CHEVRON, 0, DOWNWARD_ACCENT, game->miners[0].steer > 0}};
    thumb_buttons_draw(overlay->field, pads);
    if (game->level.gems > 0 && display.shape == SHAPE_WIDE)
        figure_panel_draw(overlay->card, SPRITE_DOWNWARD_GEM, tr("downward.stat.gems"), tr_number(game->gems).text);
}

static void draw(const Scene *scene)
{
    if (downward_is_stage(scene->state))
        descent_draw(scene);
    else
        downward_draw(scene);
}

static void react(const void *state, Event event)
{
    if (downward_is_stage(state))
        descent_react(state, event);
    else
        downward_react(state, event);
}

static const Sprite tip_pictures[] = {SPRITE_DOWNWARD_PLATFORM_SOLID,
                                      SPRITE_DOWNWARD_CEILING_SPIKES,
                                      SPRITE_DOWNWARD_PLATFORM_SPIKY,
                                      SPRITE_DOWNWARD_PLATFORM_CONVEYOR,
                                      SPRITE_DOWNWARD_PLATFORM_SPRING,
                                      SPRITE_DOWNWARD_PLATFORM_FLIPPING,
                                      SPRITE_DOWNWARD_GEM};

extern const struct PairPlay downward_pair;

const Game downward_game = {
    .rules = &downward_rules,
    .look =
        {
            .id = "downward",
            .accent = DOWNWARD_ACCENT,
            .icon = SPRITE_DOWNWARD_MINER_IDLE,
            .tip_pictures = tip_pictures,
            .tip_count = COUNT_OF(tip_pictures),
            .adventure = &descent_adventure,
            .draw_cover = downward_draw_cover,
            .map = {downward_draw_map_ground, downward_draw_map_props, RGB(0x1A2444), DOWNWARD_ACCENT,
                    .descends = true, .draw_motion = downward_draw_map_motion},
        },
    .stat_icons = {SPRITE_ICON_TARGET, SPRITE_ICON_BOLT, SPRITE_ICON_WARNING},
    .controls = controls,
    .control_count = COUNT_OF(controls),
    .space_starts = true,
    .steer = steer,
    .pair = &downward_pair,
    .life_key = "hearts",
    .draw = draw,
    .react = react,
    .hud = hud,
    .draw_overlay = draw_overlay,
};
