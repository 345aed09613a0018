#include "session/avatars.h"

#include "session/current_feats.h"
#include "session/current_player.h"
#include "session/saves.h"

static Label file_id(const char *player)
{
    return label("avatar-%s", player);
}

const char *avatar_id(const Feat *avatar)
{
    return avatar != NULL ? avatar->avatar : "robot";
}

const Feat *avatar_of(const char *player)
{
    const char *chosen = saves_file(file_id(player).text);
    for (const Feat *feat = feats; feat < feats + FEAT_COUNT; feat++) {
        if (feat->avatar != NULL && str_equal(feat->avatar, chosen))
            return feat;
    }
    return NULL;
}

bool avatar_is_open(const Feat *avatar)
{
    return avatar == NULL || current_feats_has(avatar);
}

void avatar_choose(const Feat *avatar)
{
    if (avatar_is_open(avatar) && avatar != avatar_of(current_player_id()))
        current_player_save_file_for(current_player_id(), file_id(current_player_id()).text, avatar_id(avatar));
}
