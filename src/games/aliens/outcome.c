#include "games/aliens/outcome.h"

static const AliensEnding running = {OUTCOME_RUNNING, NULL};

static AliensEnding stage_ending(const Aliens *game)
{
    if (!game->stage_is_over)
        return running;
    if (!aliens_is_gallery(game))
        return (AliensEnding){OUTCOME_WON, game->fight.boss.beat == BOSS_DEAD ? "boss" : "cleared"};
    if (aliens_cleared_percent(game) >= game->level.gallery)
        return (AliensEnding){OUTCOME_WON, "sharp"};
    return (AliensEnding){OUTCOME_LOST, "escaped"};
}

AliensEnding aliens_ending(const Aliens *game)
{
    const AliensLevel *level = &game->level;
    if (game->energy == 0)
        return (AliensEnding){OUTCOME_LOST, "destroyed"};
    if (game->landings >= level->landings)
        return (AliensEnding){OUTCOME_LOST, "invaded"};
    if (level->people > 0 && game->people_left == 0)
        return (AliensEnding){OUTCOME_LOST, "abducted"};
    if (game->is_stage)
        return stage_ending(game);
    if (level->mothership > 0)
        return game->mother.came && game->mother.health == 0 ? (AliensEnding){OUTCOME_WON, "mothership"} : running;
    return level->goal > 0 && game->kills >= level->goal ? (AliensEnding){OUTCOME_WON, "cleared"} : running;
}

void aliens_pay_for_win(Aliens *game)
{
    const AliensLevel *level = &game->level;
    score_pay(&game->score, ALIENS_PART_PEOPLE, game->people_left * level->person_points);
    score_pay(&game->score, ALIENS_PART_FINISH,
              int_percent(game->hits, game->shots) * level->accuracy_points + game->energy * level->energy_points);
}
