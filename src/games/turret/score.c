#include "games/turret/score.h"

#include "games/turret/enemy_pool.h"

int32_t turret_multiplier(const Turret *game)
{
    return int_min(1 + game->combo / game->level.combo_step, game->level.combo_limit);
}

void turret_score_kill(Turret *game, const TurretEnemy *enemy, Events *events)
{
    game->kills++;
    game->combo_ticks = ticks_from_seconds(game->level.combo_window);
    game->combo += game->combo_ticks > 0;
    game->best_combo = int_max(game->best_combo, game->combo);

    int32_t points = game->level.breeds[enemy->kind].points * turret_multiplier(game);
    game->score = score_add(game->score, points);
    events_add(events, (Event){TURRET_EVENT_KILLED, enemy->at, points, enemy->kind});
    if (game->combo > 0)
        events_add(events, (Event){TURRET_EVENT_COMBO, enemy->at, game->combo, turret_multiplier(game)});
}

void turret_damage_base(Turret *game, const TurretEnemy *enemy, Events *events)
{
    int32_t lost = int_min(game->level.breeds[enemy->kind].damage, game->health);
    if (lost == 0)
        return;
    game->health -= lost;
    game->damage += lost;
    game->damaged_tick = game->ticks;
    game->damaged_by = enemy->kind;
    game->combo = 0;
    game->combo_ticks = 0;
    events_add(events, (Event){TURRET_EVENT_DAMAGED, enemy->at, lost, enemy->kind});
}

static bool anything_to_shoot(const Turret *game)
{
    for (int i = 0; i < TURRET_ENEMIES_MAX; i++) {
        const TurretEnemy *enemy = &game->enemies[i];
        if (turret_sees(game, enemy) && enemy->distance <= game->level.shot_range)
            return true;
    }
    return false;
}

/* The clock stops while there is nothing to shoot, so a player isn't punished for clearing the field. */
void turret_run_down_combo(Turret *game)
{
    if (game->combo_ticks > 0 && anything_to_shoot(game) && --game->combo_ticks == 0)
        game->combo = 0;
}
