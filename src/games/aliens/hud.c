#include "games/aliens/hud.h"

#include "engine/stage_art.h"
#include "games/aliens/art.h"
#include "games/aliens/controls.h"
#include "ui/widgets.h"

static Label controls_prompt(const Aliens *game)
{
    if (input_state.using == USING_MOUSE)
        return label_of(tr("aliens.using.mouse"));
    if (input_state.using == USING_TOUCH)
        return label_of(tr(game->level.magazine > 0 ? "aliens.prompt.tap" : "aliens.prompt.hold"));
    return tr_fill(
        "aliens.prompt.keys",
        label("%s %s", binding_key_name(&aliens_controls[0]), binding_key_name(&aliens_controls[1])).text,
        binding_key_name(&aliens_controls[2]));
}

/* A stage's grid says the rest. */
static Label prompt(const Aliens *game)
{
    if (game->is_stage && game->launchers[0].loaded == 0 && game->launchers[0].missed > 0)
        return label_of(tr("aliens.prompt.reload"));
    if (game->is_stage)
        return game->hits < 3 ? controls_prompt(game) : label_of("");
    if (game->kills < 2)
        return controls_prompt(game);
    if (game->kills < 4)
        return label_of(tr("aliens.prompt.land"));
    return label_of(game->kills < 7 ? tr("aliens.prompt.attack") : "");
}

static Gauge people_gauge(const Aliens *game)
{
    static const Sprite markers[] = {[ALIENS_WALKING] = SPRITE_ALIENS_STAGE_MARKER_PERSON,
                                     [ALIENS_LIFTED] = SPRITE_ALIENS_STAGE_MARKER_PERSON_LIFTED,
                                     [ALIENS_FALLING] = SPRITE_ALIENS_STAGE_MARKER_PERSON_LIFTED,
                                     [ALIENS_LOST] = SPRITE_ALIENS_STAGE_MARKER_PERSON_LOST};
    Gauge gauge = {.label = tr("aliens.stat.people"), .value = game->people_left, .most = game->level.people};
    for (int i = 0; i < game->level.people; i++)
        gauge.cells[i] = markers[game->people[i].fate];
    return gauge;
}

static Gauge progress_gauge(const Aliens *game)
{
    const Boss *boss = &game->fight.boss;
    if (boss->beat != BOSS_ABSENT) {
        int32_t dealt = 0, whole = 0;
        for (const BossPart *part = boss->parts; part < boss->parts + boss->part_count; part++) {
            dealt += part->full_health - part->health;
            whole += part->full_health;
        }
        return (Gauge){tr("aliens.hud.hits"), dealt, whole};
    }
    if (aliens_is_gallery(game))
        return (Gauge){tr("aliens.hud.to_win"), game->kills, (game->targets * game->level.gallery + 99) / 100};
    if (game->is_stage)
        return (Gauge){tr("aliens.stat.kills"), game->kills, game->targets};
    if (game->level.goal > 0)
        return (Gauge){tr("aliens.stat.kills"), int_min(game->kills, game->level.goal), game->level.goal};
    return (Gauge){tr("aliens.hud.level"), aliens_level(game)};
}

void aliens_fill_hud(const void *state, Hud *hud)
{
    const Aliens *game = state;
    hud->life = (Gauge){tr("aliens.hud.energy"), game->energy, game->level.energy, SPRITE_BOLT};
    if (game->level.people > 0)
        hud->second = people_gauge(game);
    else
        hud->second = (Gauge){tr("aliens.stat.landings"), game->landings, game->level.landings,
                              SPRITE_ALIENS_MARKER_LANDED, SPRITE_ALIENS_MARKER_CLEAR};
    hud->second_runs_down = game->level.people > 0;
    hud->progress = progress_gauge(game);
    hud->prompt_low = game->is_stage;
    hud->prompt = prompt(game);
}

static void draw_magazine_card(Rect *room, const Aliens *game)
{
    const float height = 86;
    const AliensLauncher *launcher = &game->launchers[0];
    if (game->level.magazine == 0 || room->h < height)
        return;
    Rect card = cut_top(room, height, 14);
    panel_draw(card);
    card = rect_inset(card, 18, 13);
    caption_draw(tr("aliens.hud.missiles"), cut_top(&card, 16, 6), COLOUR_MUTED, ALIGN_LEFT);
    for (int i = 0; i < game->level.magazine; i++) {
        Sprite pip = i < launcher->loaded ? SPRITE_ALIENS_STAGE_PIP_FULL : SPRITE_ALIENS_STAGE_PIP_EMPTY;
        if (i == launcher->loaded && launcher->missed > 0)
            pip = SPRITE_ALIENS_STAGE_PIP_LOADING;
        sprite_fit(pip, rect_column(card, i, game->level.magazine, 0), WHITE);
    }
}

static void draw_drag_pad(const Aliens *game, const Overlay *overlay)
{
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
    const char *text = tr("aliens.hud.drag");
    if (game->level.magazine > 0)
        text = tr(display.shape == SHAPE_TALL ? "aliens.hud.drag_and_tap" : "aliens.hud.drag_tap");
    caption_draw(text, content, COLOUR_TEXT, ALIGN_CENTRE);
}

void aliens_draw_overlay(const Scene *scene, const Overlay *overlay)
{
    const Aliens *game = scene->state;
    Rect room = overlay->card;
    if (display.shape == SHAPE_TALL)
        chain_pill_draw(vec_move(rect_at(overlay->field, 1, 0), -6, -6), &game->chain);
    else
        chain_card_draw(&room, &game->chain);
    if (display.shape != SHAPE_WIDE) {
        if (input_state.using == USING_TOUCH)
            draw_drag_pad(game, overlay);
    } else if (game->level.magazine > 0 && game->player_count == 1) {
        room.h = rect_bottom(overlay->foot) - room.y;
        draw_magazine_card(&room, game);
    } else {
        figure_panel_draw(room, SPRITE_NONE, tr("aliens.stat.accuracy"),
                          tr_count("format.percent", int_percent(game->hits, game->shots)).text);
    }
}
