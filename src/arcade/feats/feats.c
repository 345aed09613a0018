#include "arcade/feats/feats.h"

#include <string.h>

#define PERK(id) .perk = (id)
#define AVATAR(id) .avatar = (id)
#define ICON(folder, name) .sheet = (folder), .icon = (name)

/* Ids are saved, so they never change. */
const Feat feats[FEAT_COUNT] = {
    {"comeback", MEASURE_COMEBACKS, 1, PERK("phoenix"), ICON("common", "flame")},
    {"sampler", MEASURE_GAMES_WON, 5, PERK("battery"), ICON("common", "logo-emblem")},
    {"racer", MEASURE_NOTED, 1, PERK("ghost"), ICON("emblems", "fast-forward")},
    {"unscratched", MEASURE_THIRD_STAR, 1, "turret", "2", PERK("turtle"), ICON("turret", "icon")},
    {"kegs", MEASURE_THIRD_STAR, 1, "turret", "1-2", PERK("fireworks"), ICON("common", "explosion-2")},
    {"holdout", MEASURE_SCORE, 20000, "turret", "classic", PERK("last-stand"), ICON("turret", "crawler")},
    {"waltz", MEASURE_THIRD_STAR, 1, "catcher", "1-5", PERK("anchor"), ICON("catcher", "ball-mega")},
    {"cake", MEASURE_THIRD_STAR, 1, "downward", "1-3", PERK("anvil"), ICON("emblems", "lead-boots")},
    {"rescue", MEASURE_THIRD_STAR, 1, "aliens", "1-6", PERK("adrenaline"), ICON("aliens", "pickup-repair")},
    {"long-word", MEASURE_LONGEST_WORD, 6, PERK("lens"), ICON("words", "glasses")},
    {"unhinted", MEASURE_UNHINTED, 5, PERK("bargain"), ICON("words", "hint-token")},
    {"first-act", MEASURE_TOUR_STAGES, TOUR_ACT_STAGES, PERK("finale"), ICON("tour", "door")},

    {"bosses", MEASURE_FIRST_BOSSES, 4, AVATAR("bear"), ICON("common", "node-boss")},
    {"titan", MEASURE_WIN, 1, "turret", "3-6", AVATAR("bug"), ICON("turret", "boss")},
    {"eclipse", MEASURE_WIN, 1, "catcher", "3-6", AVATAR("moon"), ICON("emblems", "night")},
    {"drill", MEASURE_WIN, 1, "downward", "3-6", AVATAR("miner"), ICON("downward", "gem")},
    {"dreadnought", MEASURE_WIN, 1, "aliens", "3-6", AVATAR("alien"), ICON("aliens", "saucer-armoured")},
    {"queen", MEASURE_WIN, 1, "aliens", "6", AVATAR("saucer"), ICON("aliens", "mothership")},
    {"old-school", MEASURE_LAST_LEVELS, 1, AVATAR("penguin"), ICON("emblems", "hourglass")},
    {"juggler", MEASURE_SCORE, 150, "catcher", "hard", AVATAR("octopus"), ICON("catcher", "ball-star")},
    {"burrow", MEASURE_SCORE, 200, "downward", "classic", AVATAR("rabbit"), ICON("downward", "miner-fall")},
    {"every-word", MEASURE_FULL_BOARDS, 1, AVATAR("owl"), ICON("words", "books")},
    {"bonus-words", MEASURE_BONUS_WORDS, 10, AVATAR("panda"), ICON("words", "bonus-jar")},
    {"gold", MEASURE_DAILY_GOLDS, 1, AVATAR("tiger"), ICON("together", "medal-gold")},
    {"medals", MEASURE_DAILY_MEDALS, 5, AVATAR("fox"), ICON("together", "medal-bronze")},
    {"pair", MEASURE_PAIR_WINS, 1, AVATAR("cat"), ICON("common", "together")},
    {"party", MEASURE_NOTED, 1, AVATAR("frog"), ICON("together", "trophy")},
    {"builder", MEASURE_NOTED, 1, AVATAR("cloud"), ICON("words", "inkwell")},
    {"tour", MEASURE_TOUR_STAGES, TOUR_STAGES, AVATAR("dragon"), ICON("common", "crown")},
    {"rank", MEASURE_TOUR_RANK, 3, AVATAR("unicorn"), ICON("emblems", "crescendo")},
};

const Feat *feat_find(const char *id)
{
    for (const Feat *feat = feats; feat < feats + FEAT_COUNT; feat++) {
        if (str_equal(feat->id, id))
            return feat;
    }
    return NULL;
}

int feat_set_count(FeatSet set)
{
    return __builtin_popcount(set);
}

PerkSet feat_set_perks(FeatSet set)
{
    PerkSet perks = tour_first_perks();
    for (const Feat *feat = feats; feat < feats + FEAT_COUNT; feat++) {
        if ((set & feat_bit(feat)) != 0 && feat->perk != NULL)
            perks |= catalogue_bit(catalogue_find(feat->perk));
    }
    return perks;
}

void feat_set_write(FeatSet set, Buffer *out)
{
    for (const Feat *feat = feats; feat < feats + FEAT_COUNT; feat++) {
        bool is_first = (set & (feat_bit(feat) - 1)) == 0;
        if ((set & feat_bit(feat)) != 0)
            buffer_format(out, "%s%s", is_first ? "" : " ", feat->id);
    }
}

FeatSet feat_set_read(const char *text)
{
    FeatSet set = 0;
    while (*text != '\0') {
        size_t length = strcspn(text, " ");
        const Feat *feat = feat_find(label("%.*s", (int)length, text).text);
        set |= feat != NULL ? feat_bit(feat) : 0;
        text += length + strspn(text + length, " ");
    }
    return set;
}
