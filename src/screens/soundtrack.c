#include "screens/soundtrack.h"

#include "audio/audio.h"
#include "screens/play.h"
#include "screens/session.h"
#include "screens/watch.h"
#include "screens/words/puzzle.h"

enum { ENDLESS_CLIMB_TICKS = 180 * TICKS_PER_SECOND };

/* What each adds to the danger at its worst. */
static const float HARM_DANGER = 0.8F, PROGRESS_DANGER = 0.65F, BOSS_DANGER = 0.35F;

/* The menus' piece fills out on the way to a game. */
static const float MAP_DANGER = 0.4F, BRIEFING_DANGER = 0.8F;

static const char MENU_PIECE[] = "menu";

/* The mixer plays straight from these, so none is ever replaced. */
static struct {
    const Asset *asset;
    Piece piece;
} library[GAMES_MAX + 1];

static Asset *asset_of(const char *piece)
{
    return asset_find(label("music/%s.ini", piece).text);
}

static const char *piece_of(const GameLook *look)
{
    return asset_of(look->id) != NULL ? look->id : MENU_PIECE;
}

/* NULL until it has arrived, and for good if it has a mistake. */
static const Piece *fetch(const char *name)
{
    const Asset *asset = asset_of(name);
    Bytes bytes;
    if (asset == NULL || asset_fetch(asset->path, &bytes) != ASSET_READY)
        return NULL;
    int i = 0;
    while (library[i].asset != NULL && library[i].asset != asset)
        i++;
    if (library[i].asset == NULL) {
        Error error;
        library[i].asset = asset;
        piece_read(&library[i].piece, asset->path, bytes, &error);
    }
    return library[i].piece.bar_count > 0 ? &library[i].piece : NULL;
}

static float share(int value, int most)
{
    return most > 0 ? ramp((float)value, 0, (float)most) : 0;
}

static float share_lost(Gauge gauge)
{
    return share(gauge.most - gauge.value, gauge.most);
}

Soundtrack soundtrack_of_run(const Game *game, const Run *run)
{
    if (run_over(run))
        return (Soundtrack){0};
    Hud hud = {0};
    game->hud(&run->state, &hud);
    /* A partner's life runs down, and another way to lose fills up. */
    float second = run_players(run) > 1 ? share_lost(hud.second) : share(hud.second.value, hud.second.most);
    float progress = hud.progress.most > 0 ? share(hud.progress.value, hud.progress.most)
                                           : share(run->ticks, ENDLESS_CLIMB_TICKS);
    float danger = HARM_DANGER * greater(share_lost(hud.life), second) + PROGRESS_DANGER * progress +
                   (run->setup.level.boss ? BOSS_DANGER : 0);
    return (Soundtrack){piece_of(&game->look), lesser(danger, 1)};
}

/* Few players find every word, so the piece is whole by the star for a share of them. */
static float words_progress(void)
{
    Mission mission = puzzle.ready ? board_mission(&puzzle.board, DEED_STAR_SHARE) : (Mission){0};
    return share(mission.done, mission.needed);
}

Soundtrack soundtrack_choose(void)
{
    const Screen *screen = screen_base();
    const Stage *stage = screen == &play_screen    ? &play.stage
                         : screen == &watch_screen ? watch_moving_stage()
                                                   : NULL;
    if (stage != NULL)
        return soundtrack_of_run(stage->game, &stage->run);
    if (screen == &pause_screen || screen == &watch_screen)
        return (Soundtrack){0};
    if (screen == &words_screen)
        return (Soundtrack){"words", words_progress()};
    return (Soundtrack){MENU_PIECE, screen == &briefing_screen ? BRIEFING_DANGER
                                    : screen == &map_screen    ? MAP_DANGER
                                                               : 0};
}

void soundtrack_update(bool hidden)
{
    if (screen_base() == &briefing_screen)
        fetch(piece_of(session.cabinet->look)); /* so that it is here before play starts */
    Soundtrack soundtrack = hidden ? (Soundtrack){0} : soundtrack_choose();
    audio_cue_music(soundtrack.piece != NULL ? fetch(soundtrack.piece) : NULL, soundtrack.danger);
}
