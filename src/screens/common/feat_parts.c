#include "screens/common/feat_parts.h"

#include "screens/common/dialog.h"
#include "screens/common/emblems.h"
#include "session/current_feats.h"

/* Avatars that are borrowed from a game, and so need a disc behind them. */
static const struct {
    const char *id;
    Sprite sprite;
    Colour disc;
    float share; /* of the disc's width */
} guests[] = {
    {"bug", SPRITE_TURRET_CRAWLER, RGB(0xF2A552), 0.8F},
    {"moon", SPRITE_CATCHER_MOON, RGB(0x5B3FA8), 0.72F},
    {"saucer", SPRITE_ALIENS_SAUCER_STANDBY, RGB(0x1F6F8B), 1.02F},
    {"cloud", SPRITE_CATCHER_CLOUD_PAL, RGB(0x3F8FE0), 0.92F},
};

Sprite feat_icon(const Feat *feat)
{
    return sprite_named(feat->sheet, feat->icon);
}

const char *feat_name(const Feat *feat)
{
    return tr_named("feat.%s.name", feat->id);
}

const char *feat_text(const Feat *feat)
{
    return tr_named("feat.%s.text", feat->id);
}

const char *feat_reward_name(const Feat *feat)
{
    return feat->perk != NULL ? modifier_name(feat->perk) : avatar_name(feat);
}

Label feat_count_label(int32_t count, int32_t target)
{
    return tr_fill("feats.count", tr_number(count).text, tr_number(target).text);
}

void feats_total_draw(Rect rect)
{
    int count = feat_set_count(current_feats()->earned);
    DRAW_TEXT(feat_count_label(count, FEAT_COUNT).text, cut_right(&rect, 76, 8), TEXT_BODY, COLOUR_STAR,
              ALIGN_RIGHT, .bold = true);
    meter_draw(rect_around(rect_centre(rect), rect.w, 10), (float)count / FEAT_COUNT, COLOUR_STAR);
}

void feats_button_draw(int id, Rect row)
{
    Label count = feat_count_label(feat_set_count(current_feats()->earned), FEAT_COUNT);
    row = dialog_list_row_at(row, id, label("%s, %s", tr("feats.title"), count.text).text, false);
    sprite_fit(SPRITE_CROWN, cut_left(&row, 30, 10), WHITE);
    sprite_fit(SPRITE_ICON_CHEVRON_RIGHT, cut_right(&row, 18, 8), COLOUR_SOFT);
    cut_left(&row, DRAW_TEXT(tr("feats.title"), row, TEXT_BUTTON, COLOUR_TEXT, .bold = true), 14);
    feats_total_draw(row);
}

const char *avatar_name(const Feat *avatar)
{
    const char *animal = tr_find(label("cup.avatar.%s", avatar_id(avatar)).text);
    return animal != NULL ? animal : tr_named("avatar.%s", avatar_id(avatar));
}

static Sprite portrait(const Feat *avatar)
{
    if (avatar == NULL)
        return SPRITE_AVATAR;
    Sprite own = sprite_named("avatars", avatar->avatar);
    return own != SPRITE_NONE ? own : sprite_named("together", label("avatar-%s", avatar->avatar).text);
}

void avatar_draw(const Feat *avatar, Rect rect, Colour tint)
{
    float size = lesser(rect.w, rect.h);
    for (int i = 0; i < COUNT_OF(guests); i++) {
        if (str_equal(guests[i].id, avatar_id(avatar))) {
            shape_disc(rect_centre(rect), size / 2, colour_multiply(guests[i].disc, tint));
            sprite_fit(guests[i].sprite,
                       rect_around(rect_centre(rect), size * guests[i].share, size * guests[i].share), tint);
            return;
        }
    }
    sprite_fit(portrait(avatar), rect, tint);
}
