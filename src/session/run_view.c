#include "session/run_view.h"

#include <string.h>

#include "engine/effects.h"

enum { HOLD_TICKS = 3, COUNT_UP_TICKS = 5 };

void stage_settle(Stage *stage)
{
    const GameRules *rules = stage->game->rules;
    stage->clock = (Clock){0};
    stage->age_ticks = stage->run.ticks;
    stage->before = stage->run.state;
    stage->shown_score = stage->run.status.score;
    stage->held_ticks = 0;
    effects_reset((Vec){(float)rules->width, (float)rules->height});
}

void stage_start(Stage *stage, const Game *game, const RunSetup *setup)
{
    stage->game = game;
    run_start(&stage->run, setup);
    stage_settle(stage);
}

void stage_tick_quietly(Stage *stage, Input input)
{
    memcpy(&stage->before, &stage->run.state, stage->game->rules->state_size);
    run_tick(&stage->run, input);
    stage->age_ticks++;
}

void stage_tick(Stage *stage, Input input)
{
    stage_tick_quietly(stage, input);
    effects_set_seconds((float)stage->age_ticks / TICKS_PER_SECOND);
    for (int i = 0; i < stage->run.events.count; i++)
        stage->game->react(&stage->run.state, stage->run.events.items[i]);
    stage->shown_score += (stage->run.status.score - stage->shown_score + COUNT_UP_TICKS - 1) / COUNT_UP_TICKS;
    stage->held_ticks = int_max(stage->held_ticks - 1, 0);
    if (effects_take_hold()) {
        memcpy(&stage->held, &stage->run.state, stage->game->rules->state_size);
        stage->held_ticks = HOLD_TICKS;
    }
}

Scene stage_scene(const Stage *stage)
{
    float blend = (float)stage->clock.owed_ticks;
    bool held = stage->held_ticks > 0;
    return (Scene){held ? &stage->held : &stage->run.state, held ? &stage->held : &stage->before, blend,
                   ((float)stage->age_ticks + blend) / TICKS_PER_SECOND, stage->run.setup.level.scenery};
}

void stage_draw(const Stage *stage, const Stage *ghost, Rect field)
{
    Scene scene = stage_scene(stage), rival = scene;
    if (ghost != NULL) {
        rival.state = &ghost->run.state;
        rival.before = &ghost->before;
        scene.ghost = &rival;
    }
    effects_set_seconds(scene.seconds);
    draw_push();
    draw_move(rect_at(field, 0, 0));
    draw_zoom((Vec){0, 0}, field.w / (float)stage->game->rules->width);
    draw_push();
    Vec shake = vec_scale(effects_shake_offset(), draw_scale()); /* by whole pixels, which blurs nothing */
    draw_move(vec_scale((Vec){roundf(shake.x), roundf(shake.y)}, 1 / draw_scale()));
    stage->game->draw(&scene);
    draw_pop();
    effects_draw_over();
    draw_pop();
    draw_layer();
}
