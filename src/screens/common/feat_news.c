#include "screens/common/feat_news.h"

#include "screens/common/feat_parts.h"
#include "screens/common/notice.h"
#include "screens/common/screen_sounds.h"
#include "screens/common/screen_stack.h"
#include "session/current_feats.h"

enum { FANFARES_MAX = 4 }; /* in a row */

/* The results have sounds of their own to get through first. */
static const float RESULTS_SECONDS = 2, MENU_SECONDS = 0.5F;

static struct {
    bool was_playing;
    FeatSet untold; /* when play began, or else in the last frame */
    FeatSet played_for;
} news;

void feat_news_reset(void)
{
    news.was_playing = false;
    news.played_for = 0;
}

/* A game with a screen of its own has its results in a dialog. */
static bool shows_results(void)
{
    return screen_current_id() == SCREEN_RESULTS ||
           (screen_base_id() == SCREEN_OWN && screen_current_id() == DIALOG_OWN);
}

static bool is_playing(void)
{
    ScreenId screen = screen_base_id();
    return screen == SCREEN_PLAY || screen == SCREEN_PAUSE || screen == SCREEN_REPLAY ||
           (screen == SCREEN_OWN && !shows_results());
}

static void tell_quietly(FeatSet set)
{
    notice_award(SPRITE_CROWN, tr_count("feats.old", feat_set_count(set)).text, tr("feats.old_note"));
    current_feats_note_told(set);
}

void feat_news_show(const Feat *feat)
{
    notice_award(
        feat_icon(feat), tr_fill("feats.new", feat_name(feat), "").text,
        tr_fill(feat->perk != NULL ? "feats.new_perk" : "feats.new_avatar", feat_reward_name(feat), "").text);
}

static void tell_first(FeatSet set)
{
    const Feat *feat = feats;
    while ((set & feat_bit(feat)) == 0)
        feat++;
    feat_news_show(feat);
    screen_sound("feat");
    current_feats_note_told(feat_bit(feat));
}

void feat_news_update(void)
{
    if (is_playing() && news.was_playing)
        return;
    FeatSet untold = current_feats()->untold, gained = untold & ~news.untold;
    if (news.was_playing && feat_set_count(gained) <= FANFARES_MAX)
        news.played_for |= gained;
    news.played_for &= untold;
    news.untold = untold;
    news.was_playing = is_playing();
    if (untold == 0 || is_playing() || (screen_depth() > 0 && !shows_results()) || notice_text()[0] != '\0')
        return;
    float seconds = screen_depth() > 0 ? screen_dialog_seconds() : screen_seconds();
    if (seconds < (shows_results() ? RESULTS_SECONDS : MENU_SECONDS))
        display_animate();
    else if (news.played_for != 0)
        tell_first(news.played_for);
    else
        tell_quietly(untold);
}
