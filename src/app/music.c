#include "app/music.h"

#include "audio/audio.h"
#include "screens/replay/replay_screen.h"
#include "screens/words/puzzle.h"
#include "session/current_run.h"

enum { ENDLESS_CLIMB_TICKS = 180 * TICKS_PER_SECOND };

/* What each adds to the danger at its worst. */
static const float HARM_DANGER = 0.8F, PROGRESS_DANGER = 0.65F, BOSS_DANGER = 0.35F;

/* The menus' song fills out on the way to a game. */
static const float MAP_DANGER = 0.4F, BRIEFING_DANGER = 0.8F;

static float share(int value, int most)
{
    return most > 0 ? ramp((float)value, 0, (float)most) : 0;
}

static float share_lost(Gauge gauge)
{
    return share(gauge.most - gauge.value, gauge.most);
}

static Music of_run(const Game *game, const Run *run)
{
    if (run_over(run))
        return (Music){0};
    Hud hud = {0};
    game->hud(&run->state, &hud);
    /* A partner's life runs down, and another way to lose fills up. */
    float second = run_players(run) > 1 ? share_lost(hud.second) : share(hud.second.value, hud.second.most);
    float progress = hud.progress.most > 0 ? share(hud.progress.value, hud.progress.most)
                                           : share(run->ticks, ENDLESS_CLIMB_TICKS);
    float danger = HARM_DANGER * greater(share_lost(hud.life), second) + PROGRESS_DANGER * progress +
                   (run->setup.level.boss ? BOSS_DANGER : 0);
    return (Music){game->look.id, lesser(danger, 1)};
}

/* Few players find every word, so the song is whole by the star for a share of them. */
static float words_progress(void)
{
    Mission mission = puzzle.ready ? board_mission(&puzzle.board, WORD_EVENT_STAR_SHARE) : (Mission){0};
    return share(mission.done, mission.needed);
}

Music music_choose(void)
{
    const Screen *screen = screen_base();
    const RunView *view = screen == &play_screen    ? &play.view
                          : screen == &watch_screen ? replay_screen_moving_view()
                                                    : NULL;
    if (view != NULL)
        return of_run(view->game, &view->run);
    if (screen == &pause_screen || screen == &watch_screen)
        return (Music){0};
    if (screen == &words_screen)
        return (Music){"words", words_progress()};
    return (Music){"menu", screen == &briefing_screen ? BRIEFING_DANGER : screen == &map_screen ? MAP_DANGER : 0};
}

void music_update(bool hidden)
{
    Music music = hidden ? (Music){0} : music_choose();
    audio_cue_music(music.song, music.danger);
}
