#include "engine/chain.h"

Chain chain_start(int32_t step, int32_t limit)
{
    return (Chain){.step = step, .limit = limit, .multiplier = 1, .best = 1};
}

bool chain_extend(Chain *chain)
{
    chain->links = int_min(chain->links + 1, chain->step);
    if (chain->step == 0 || chain->links < chain->step || chain->multiplier >= chain->limit)
        return false;
    chain->multiplier++;
    chain->best = int_max(chain->best, chain->multiplier);
    if (chain->multiplier < chain->limit)
        chain->links = 0;
    return true;
}

static bool cut_to(Chain *chain, int32_t multiplier)
{
    bool fell = multiplier < chain->multiplier;
    chain->multiplier = multiplier;
    chain->links = 0;
    return fell;
}

bool chain_halve(Chain *chain)
{
    return cut_to(chain, int_max(chain->multiplier / 2, 1));
}

bool chain_break(Chain *chain)
{
    return cut_to(chain, 1);
}

int32_t chain_length(const Chain *chain)
{
    return (chain->multiplier - 1) * chain->step;
}

void chain_mend(Chain *chain, int32_t length)
{
    chain->multiplier = int_min(1 + length / int_max(chain->step, 1), chain->limit);
    chain->links = length - chain_length(chain);
}

void chain_hash(const Chain *chain, Hash *hash)
{
    HASH_FIELDS(hash, chain->multiplier, chain->links, chain->best);
}
