#include "screens/play/run_music.h"

#include "audio/song_cue.h"

enum { ENDLESS_CLIMB_TICKS = 180 * TICKS_PER_SECOND };

/* What each adds to the danger at its worst. */
static const float HARM_DANGER = 0.8F, PROGRESS_DANGER = 0.65F, BOSS_DANGER = 0.35F;

static float share(int value, int most)
{
    return most > 0 ? ramp((float)value, 0, (float)most) : 0;
}

static float share_lost(Gauge gauge)
{
    return share(gauge.most - gauge.value, gauge.most);
}

/* Above the usual speed, a replay plays several ticks for each one of its clock. */
static Music led_music(const RunView *view, float speed)
{
    static Label band;
    static SongCue cue;
    Music music = {.song = band.text, .cue = &cue};
    cue = (SongCue){0};
    band = view->game->cue_song(&view->run.state, view->age_ticks + run_view_ticks_owed(view) * greater(speed, 1),
                                &cue, &music.danger);
    cue.eighths_a_second *= speed * (float)run_pace(&view->run) / 100;
    return music;
}

Music run_music(const RunView *view, float speed)
{
    const Game *game = view->game;
    const Run *run = &view->run;
    if (run_over(run))
        return (Music){0};
    if (run_view_is_song(view))
        return led_music(view, speed);
    Hud hud = {0};
    game->hud(&run->state, &hud);
    /* A partner's life runs down, and another way to lose fills up. */
    float second = run_players(run) > 1 || hud.second_runs_down ? share_lost(hud.second)
                                                                : share(hud.second.value, hud.second.most);
    float progress = hud.progress.most > 0 ? share(hud.progress.value, hud.progress.most)
                                           : share(run->ticks, ENDLESS_CLIMB_TICKS);
    float danger = HARM_DANGER * greater(share_lost(hud.life), second) + PROGRESS_DANGER * progress +
                   (run->setup.level.boss ? BOSS_DANGER : 0);
    const World *world = adventure_world(game->look.adventure, run->setup.level.world);
    return (Music){.song = world != NULL ? world->song : game->look.id, .danger = lesser(danger, 1)};
}
