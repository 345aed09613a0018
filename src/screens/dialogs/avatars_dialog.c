/* The avatars dialog: the current player chooses one that is open, or learns what opens one that is not. */
#include "screens/common/dialog.h"
#include "screens/common/feat_parts.h"
#include "screens/common/notice.h"
#include "session/current_player.h"

enum { FIRST_AVATAR = 1, AVATAR_COUNT = 1 + FEAT_COUNT - FEAT_PERKS };

static const float GAP = 8;
static const Colour UNLIT = RGB(0x5A5E8C);

/* The robot comes first. */
static const Feat *avatar_at(int index)
{
    return index > 0 ? &feats[FEAT_PERKS + index - 1] : NULL;
}

static void enter(void)
{
    const Feat *own = avatar_of(current_player_id());
    focus_set(FIRST_AVATAR + (own != NULL ? (int)(own - avatar_at(1)) + 1 : 0));
}

static void press(int widget)
{
    const Feat *avatar = avatar_at(widget - FIRST_AVATAR);
    screen_sound(avatar_is_open(avatar) ? "toggle" : "denied");
    if (avatar_is_open(avatar))
        avatar_choose(avatar);
    else
        notice_toast(feat_text(avatar));
}

static void draw_choice(int index, Rect cell)
{
    const Feat *avatar = avatar_at(index);
    bool open = avatar_is_open(avatar), chosen = avatar == avatar_of(current_player_id());
    Label name = open && !chosen ? label_of(avatar_name(avatar))
                                 : tr_fill(chosen ? "menu.chosen" : "avatar.locked", avatar_name(avatar), "");
    dialog_list_row_at(cell, FIRST_AVATAR + index, name.text, chosen);
    avatar_draw(avatar, rect_inset(cell, 7, 7), open ? WHITE : UNLIT);
    Rect corner = rect_around(vec_move(rect_at(cell, 1, 1), -14, -14), 20, 20);
    if (chosen) {
        shape_disc(rect_centre(corner), 11, COLOUR_GOOD);
        sprite_fit(SPRITE_ICON_CHECK, rect_inset(corner, 3, 3), COLOUR_INK);
    } else if (!open) {
        sprite_fit(SPRITE_LOCK, corner, WHITE);
    }
}

static void draw_body(Rect *rest)
{
    int columns = (int)by_shape(5, 7, 4);
    for (int first = 0; first < AVATAR_COUNT; first += columns) {
        Rect row = cut_top(rest, rect_column(*rest, 0, columns, GAP).w, GAP);
        for (int i = first; i < int_min(first + columns, AVATAR_COUNT); i++)
            draw_choice(i, rect_column(row, i - first, columns, GAP));
    }
    dialog_text(rest, tr("avatar.note"), COLOUR_MUTED);
}

static void draw(void)
{
    dialog_draw(tr("avatar.title"), by_shape(500, 520, 380), draw_body);
}

const Screen avatars_dialog = {
    .name = "avatars",
    .enter = enter,
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
};
