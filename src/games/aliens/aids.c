#include "games/aliens/aids.h"

#include "games/aliens/kills.h"
#include "games/aliens/launchers.h"

enum { BLAST_CRAFT = 4 };

static Aids *aids(void *state)
{
    return &((Aliens *)state)->aids;
}

static Vitals vitals(const void *state)
{
    const Aliens *game = state;
    return (Vitals){.life = game->energy,
                    .full_life = int_max(game->level.energy, game->energy),
                    .hits = game->hits,
                    .chain = chain_length(&game->chain),
                    .has_boss = boss_is_fighting(&game->fight.boss),
                    .at = aliens_launcher_place(&game->launchers[0])};
}

static void add_life(void *state, int32_t amount)
{
    ((Aliens *)state)->energy += amount;
}

/* It spares one that is lifting a person, who would fall. */
static AliensUfo *lowest_craft(Aliens *game)
{
    AliensUfo *lowest = NULL;
    for (AliensUfo *ufo = game->ufos; ufo < game->ufos + game->ufo_end; ufo++) {
        if (aliens_is_flying(ufo) && ufo->kind != ALIENS_BALLOON && !ufo->has_captive && ufo->at.y > 0 &&
            (lowest == NULL || ufo->at.y > lowest->at.y))
            lowest = ufo;
    }
    return lowest;
}

/* It takes the bombs out of the air, and strikes the lowest craft. */
static void blast(void *state, const Grid *grid, Events *events)
{
    (void)grid;
    Aliens *game = state;
    for (AliensDrop *drop = game->drops; drop < game->drops + ALIENS_DROP_SLOTS; drop++) {
        if (aliens_drop_hurts(drop))
            drop->serial = 0;
    }
    for (int i = 0; i < BLAST_CRAFT && lowest_craft(game) != NULL; i++)
        aliens_strike_ufo(game, lowest_craft(game), events);
}

static void mend_chain(void *state, int32_t length)
{
    chain_mend(&((Aliens *)state)->chain, length);
}

const AidRules aliens_aid_rules = {aids,       vitals,           add_life,          blast,
                                   mend_chain, .half_width = 44, .half_height = 40, .streak = 14};
