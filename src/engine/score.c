#include "engine/score.h"

int32_t score_pay(Score *score, int part, int64_t points)
{
    int32_t room = SCORE_MAX - score->total, paid = points < room ? (int32_t)points : room;
    score->parts[part] += paid;
    score->total += paid;
    return paid;
}

int32_t score_pay_chained(Score *score, int part, int32_t points, const Chain *chain)
{
    int32_t plain = score_pay(score, part, points);
    return plain + score_pay(score, SCORE_PART_CHAIN, (int64_t)points * (chain->multiplier - 1));
}

void score_hash(const Score *score, Hash *hash)
{
    for (int i = 0; i < SCORE_PARTS_MAX; i++)
        hash_add(hash, score->parts[i]);
}
