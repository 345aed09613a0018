/* Alien Landing as the arcade sees it: its controls, its HUD and its parts. */
#include "games/aliens/view.h"
#include "ui/widgets.h"

/* These two never reach the rules: steering turns them into a place. */
enum { GO_LEFT = 1 << 1, GO_RIGHT = 1 << 2 };

static const float KEY_STEP = 7, STICK_STEP = 9, DRAG_GAIN = 1.3F;

static const Binding controls[] = {
    {"move", GO_LEFT, {SCAN_LEFT, SCAN_A}, PAD_LEFT},
    {"move", GO_RIGHT, {SCAN_RIGHT, SCAN_D}, PAD_RIGHT},
    {"fire", ALIENS_FIRE, {SCAN_SPACE, SCAN_UP}, PAD_A},
};

/* The mouse points at a place. A finger drags from wherever it is, so it need never be over the launcher. */
static void steer(const Hands *hands, const void *state, Input *input)
{
    const Aliens *game = state;
    float x = hands->mouse_moved ? hands->mouse.x : from_fixed(game->launcher_x);
    x += KEY_STEP * (float)(((input->buttons & GO_RIGHT) != 0) - ((input->buttons & GO_LEFT) != 0));
    x += STICK_STEP * clamp(hands->sticks[0].x + hands->sticks[1].x, -1, 1);
    if (hands->touch_count > 0 && hands->touches[0].button == POINTER_FINGER)
        x += roundf(hands->touches[0].at.x * DRAG_GAIN) - roundf(hands->touches[0].was.x * DRAG_GAIN);
    input->aim = (int16_t)(lroundf(clamp(x, 0, ALIENS_WIDTH)) - ALIENS_WIDTH / 2);
    input->buttons = hands->touch_count > 0 ? ALIENS_FIRE : input->buttons & ALIENS_FIRE;
}

static Label prompt(const Aliens *game)
{
    if (game->kills >= 2)
        return label("%s", game->kills < 4   ? tr("aliens.prompt.land")
                           : game->kills < 7 ? tr("aliens.prompt.attack")
                                             : "");
    if (input_state.using == USING_MOUSE || input_state.using == USING_TOUCH)
        return label("%s", tr(input_state.using == USING_MOUSE ? "aliens.using.mouse" : "aliens.using.touch"));
    return tr_fill("aliens.prompt.keys",
                   label("%s %s", binding_key_name(&controls[0]), binding_key_name(&controls[1])).text,
                   binding_key_name(&controls[2]));
}

static void hud(const void *state, Hud *hud)
{
    const Aliens *game = state;
    hud->life = (Gauge){tr("aliens.hud.energy"), game->energy, game->level.energy, SPRITE_BOLT};
    hud->second = (Gauge){tr("aliens.stat.landings"), game->landings, game->level.landings,
                          SPRITE_ALIENS_MARKER_LANDED, SPRITE_ALIENS_MARKER_CLEAR};
    hud->progress = game->level.goal > 0
                        ? (Gauge){tr("aliens.stat.kills"), int_min(game->kills, game->level.goal), game->level.goal}
                        : (Gauge){tr("aliens.hud.level"), aliens_level(game)};
    hud->prompt = prompt(game);
}

static void draw_overlay(const Scene *scene, const Overlay *overlay)
{
    const Aliens *game = scene->state;
    if (display.shape == SHAPE_WIDE) {
        figure_panel_draw(overlay->card, SPRITE_NONE, tr("aliens.stat.accuracy"),
                          tr_count("format.percent", int_percent(game->hits, game->shots)).text);
    } else if (input_state.using == USING_TOUCH) {
        Rect pad = overlay->foot;
        float top = display.shape == SHAPE_TALL ? rect_bottom(overlay->field) + 8 : pad.y - 30;
        pad = (Rect){pad.x, top, pad.w, rect_bottom(pad) - top};
        if (pad.h < 50)
            return;
        shape_round(pad, PANEL_RADIUS, colour_fade(COLOUR_INK, 0.5F));
        shape_round_outline(pad, PANEL_RADIUS, 1.5F, colour_fade(ALIENS_ACCENT, 0.5F));
        Rect content = rect_around(rect_centre(pad), pad.w - 16, 46);
        Rect icons = cut_top(&content, 26, 4);
        sprite_fit(SPRITE_ICON_FINGER, icons, ALIENS_ACCENT);
        for (int side = -1; side <= 1; side += 2)
            DRAW_SPRITE(SPRITE_CHEVRON, vec_move(rect_centre(icons), (float)side * 36, 0), 0.6F, {(float)side, 1});
        caption_draw(tr("aliens.hud.drag"), content, COLOUR_TEXT, ALIGN_CENTRE);
    }
}

static const Sprite tip_pictures[] = {SPRITE_ALIENS_SAUCER_STANDBY, SPRITE_ALIENS_SAUCER_LANDING,
                                      SPRITE_ALIENS_SAUCER_ATTACK,  SPRITE_ALIENS_SAUCER_RETREAT,
                                      SPRITE_ALIENS_PICKUP_SPREAD,  SPRITE_ALIENS_PLASMA};

const Game aliens_game = {
    .rules = &aliens_rules,
    .look =
        {
            .id = "aliens",
            .accent = ALIENS_ACCENT,
            .icon = SPRITE_ALIENS_SAUCER_STANDBY,
            .tip_pictures = tip_pictures,
            .tip_count = COUNT_OF(tip_pictures),
            .draw_cover = aliens_draw_cover,
            .map = {aliens_draw_map_ground, aliens_draw_map_props, RGB(0x232A52), RGB(0xFFD35C),
                    .draw_motion = aliens_draw_map_motion},
        },
    .stat_icons = {SPRITE_ICON_BOLT, SPRITE_ICON_TARGET, SPRITE_ICON_WARNING},
    .controls = controls,
    .control_count = COUNT_OF(controls),
    .steer = steer,
    .field_drop = 0.55F,
    .draw = aliens_draw,
    .react = aliens_react,
    .hud = hud,
    .draw_overlay = draw_overlay,
};
