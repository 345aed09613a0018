#include "session/run_view.h"

#include <string.h>

#include "engine/effects.h"
#include "gfx/planes.h"
#include "session/house_view.h"

enum { HOLD_TICKS = 3, COUNT_UP_TICKS = 5 };

void run_view_settle(RunView *view)
{
    const GameRules *rules = view->game->rules;
    view->clock = (Clock){0};
    view->age_ticks = view->run.ticks;
    view->before = view->run.state;
    view->shown_score = view->run.status.score;
    view->held_ticks = 0;
    effects_reset((Vec){(float)rules->width, (float)rules->height});
}

void run_view_start(RunView *view, const Game *game, const RunSetup *setup)
{
    view->game = game;
    run_start(&view->run, setup);
    run_view_settle(view);
}

void run_view_tick_quietly(RunView *view, Inputs inputs)
{
    memcpy(&view->before, &view->run.state, view->game->rules->state_size);
    run_tick_all(&view->run, inputs);
    view->age_ticks++;
}

void run_view_tick(RunView *view, Inputs inputs)
{
    run_view_tick_quietly(view, inputs);
    effects_set_seconds((float)view->age_ticks / TICKS_PER_SECOND);
    for (int i = 0; i < view->run.events.count; i++)
        view->game->react(&view->run.state, view->run.events.items[i]);
    house_view_react(&view->run);
    view->shown_score += (view->run.status.score - view->shown_score + COUNT_UP_TICKS - 1) / COUNT_UP_TICKS;
    view->held_ticks = int_max(view->held_ticks - 1, 0);
    if (effects_take_hold()) {
        memcpy(&view->held, &view->run.state, view->game->rules->state_size);
        view->held_ticks = HOLD_TICKS;
    }
}

Scene run_view_scene(const RunView *view)
{
    float blend = (float)view->clock.owed_ticks;
    bool held = view->held_ticks > 0;
    return (Scene){held ? &view->held : &view->run.state,
                   held ? &view->held : &view->before,
                   blend,
                   ((float)view->age_ticks + blend) / TICKS_PER_SECOND,
                   view->run.setup.level.scenery,
                   view->run.setup.level.world};
}

void run_view_draw(const RunView *view, const RunView *ghost, Rect field)
{
    Scene scene = run_view_scene(view), rival = scene;
    if (ghost != NULL) {
        rival.state = &ghost->run.state;
        rival.before = &ghost->before;
        scene.ghost = &rival;
    }
    effects_set_seconds(scene.seconds);
    planes_begin_field();
    draw_move(rect_at(field, 0, 0));
    draw_zoom((Vec){0, 0}, field.w / (float)view->game->rules->width);
    draw_push();
    Vec shake = vec_scale(effects_shake_offset(), draw_scale()); /* by whole pixels, which blurs nothing */
    draw_move(vec_scale((Vec){roundf(shake.x), roundf(shake.y)}, 1 / draw_scale()));
    view->game->draw(&scene);
    house_view_draw(&view->run, &scene);
    draw_pop();
    effects_draw_over();
    planes_end_field();
}

void run_view_draw_fitted(const RunView *view, Rect room)
{
    Vec size = {(float)view->game->rules->width, (float)view->game->rules->height};
    float scale = lesser(room.w / size.x, room.h / size.y);
    run_view_draw(view, NULL, rect_around(rect_centre(room), size.x * scale, size.y * scale));
}
