#include "session/current_feats.h"

#include "base/hash.h"
#include "session/current_player.h"
#include "session/current_tour.h"
#include "session/packs.h"
#include "session/saves.h"

#define DONE_PREFIX "feats-done-"
#define TOLD_PREFIX "feats-told-"

static struct {
    FeatStanding standing;
    char player[PLAYER_ID_MAX];
    int revision, file_revision; /* of the facts that the standing comes from */
} own;

/* By owner and not by id, as a merged player's files keep their ids. */
static FeatSet read_files(const char *prefix)
{
    FactRange files = fact_set_files(saves_facts(), prefix);
    FeatSet set = 0;
    for (int i = 0; i < files.count; i++) {
        if (str_equal(files.items[i]->owner, own.player))
            set |= feat_set_read(files.items[i]->file.text);
    }
    return set;
}

static void save_file(const char *prefix, const char *starter, FeatSet set)
{
    Buffer text = {0};
    feat_set_write(set, &text);
    Hash hash = hash_start();
    hash_add_text(&hash, current_player_owner_for(starter));
    hash_add_text(&hash, buffer_text(&text));
    Label id = label("%s%s", prefix, hash_text(hash.value).text);
    if (!str_equal(saves_file(id.text), buffer_text(&text)))
        current_player_save_file_for(starter, id.text, buffer_text(&text));
    buffer_free(&text);
}

static void work_out_standing(void)
{
    FeatEvidence evidence = {saves_facts(), own.player, current_tour_records(), packs_at(0), packs_count()};
    FeatSet told = read_files(TOLD_PREFIX), earned = told | read_files(DONE_PREFIX);
    for (const Feat *feat = feats; feat < feats + FEAT_COUNT; feat++) {
        int32_t count = (earned & feat_bit(feat)) != 0 ? feat->target : feat_count(feat, &evidence);
        own.standing.counts[feat - feats] = int_min(count, feat->target);
        earned |= count >= feat->target ? feat_bit(feat) : 0;
    }
    own.standing.earned = earned;
    own.standing.untold = earned & ~told;
}

const FeatStanding *current_feats(void)
{
    if (!str_equal(own.player, current_player_id()) || own.revision != saves_revision() ||
        own.file_revision != saves_file_revision()) {
        str_copy(own.player, sizeof own.player, current_player_id());
        own.revision = saves_revision();
        own.file_revision = saves_file_revision();
        work_out_standing();
    }
    return &own.standing;
}

PerkSet current_feats_perks(void)
{
    return feat_set_perks(current_feats()->earned);
}

void current_feats_note(const char *starter, const char *id)
{
    save_file(DONE_PREFIX, starter, feat_bit(feat_find(id)));
}

void current_feats_note_told(FeatSet told)
{
    save_file(TOLD_PREFIX, current_player_id(), told);
}

void current_feats_reset(void)
{
    own.player[0] = '\0';
}
