/* The feats dialog: a card for each feat, with its task, how far the player has come, and what it opens. */
#include "screens/common/dialog.h"
#include "screens/common/emblems.h"
#include "screens/common/feat_parts.h"
#include "screens/common/notice.h"
#include "session/current_feats.h"

enum { FIRST_FEAT = 1 };

static const float GAP = 8, PADDING = 10, BADGE = 56, NAME_HEIGHT = 24, FOOT_HEIGHT = 26, CARD_WIDTH_MIN = 330;
static const TextStyle TASK_STYLE = {TEXT_SMALL, COLOUR_SOFT};
static const Colour UNLIT = RGB(0xAAADD2), GLEAM = RGB(0xFF9A6B);

/* NULL for any other control. */
static const Feat *feat_of(int widget)
{
    return widget >= FIRST_FEAT && widget < FIRST_FEAT + FEAT_COUNT ? &feats[widget - FIRST_FEAT] : NULL;
}

static Label reward_label(const Feat *feat)
{
    return tr_fill(feat->perk != NULL ? "feats.perk" : "feats.avatar", feat_reward_name(feat), "");
}

/* It shows more of the reward. */
static void press(int widget)
{
    const Feat *feat = feat_of(widget);
    if (feat->perk == NULL) {
        dialog_open(DIALOG_AVATARS, WIDGET_CLOSE);
        return;
    }
    screen_sound("toggle");
    notice_toast(label("%s. %s", reward_label(feat).text, modifier_text(feat->perk, NULL)).text);
}

/* ---- A card ---- */

static bool has_meter(const Feat *feat)
{
    return feat->target > 1 && !current_feats_has(feat);
}

static Label state_label(const Feat *feat)
{
    if (has_meter(feat))
        return feat_count_label(current_feats()->counts[feat - feats], feat->target);
    return label_of(tr(current_feats_has(feat) ? "feats.earned" : "feats.unearned"));
}

/* The ring around the icon fills as the count rises. */
static void draw_badge(const Feat *feat, Rect rect)
{
    bool earned = current_feats_has(feat);
    Vec centre = rect_centre(rect);
    float radius = rect.w / 2, share = (float)current_feats()->counts[feat - feats] / (float)feat->target;
    shape_disc(centre, radius, earned ? COLOUR_CHOSEN : COLOUR_PANEL);
    shape_ring(centre, radius - 1.5F, 3, earned ? COLOUR_STAR : COLOUR_EDGE);
    if (!earned && share > 0)
        shape_arc((Arc){centre, radius - 1.5F, 0, share * TURN}, 3, COLOUR_GOOD);
    sprite_fit(feat_icon(feat), rect_inset(rect, 9, 9), earned ? WHITE : UNLIT);
    if (earned) {
        Vec corner = rect_at(rect, 0.86F, 0.86F);
        shape_disc(corner, 11, COLOUR_INK);
        shape_disc(corner, 9.5F, COLOUR_STAR);
        sprite_fit(SPRITE_ICON_CHECK, rect_around(corner, 12, 12), COLOUR_INK);
    }
}

static void draw_foot(const Feat *feat, Rect row)
{
    bool earned = current_feats_has(feat);
    Rect picture = cut_left(&row, row.h, 6);
    if (feat->perk != NULL)
        sprite_fit(modifier_emblem(feat->perk), picture, WHITE);
    else
        avatar_draw(feat, picture, WHITE);
    if (has_meter(feat))
        cut_right(&row,
                  DRAW_TEXT(state_label(feat).text, row, TEXT_CAPTION, COLOUR_GOOD, ALIGN_RIGHT, .bold = true), 6);
    DRAW_TEXT(feat_reward_name(feat), row, TEXT_SMALL, earned ? COLOUR_STAR : COLOUR_TEXT, .bold = true);
}

static float card_height(const Feat *feat, float width)
{
    float task = text_wrapped_height(feat_text(feat), width - BADGE - 3 * PADDING, TASK_STYLE);
    return NAME_HEIGHT + task + GAP + FOOT_HEIGHT + 2 * PADDING;
}

static void draw_card(const Feat *feat, Rect card)
{
    bool earned = current_feats_has(feat);
    Label name = label("%s, %s", feat_name(feat), state_label(feat).text);
    Rect rest =
        rect_inset(dialog_list_row_at(card, FIRST_FEAT + (int)(feat - feats), name.text, false), 0, PADDING);
    if (!rect_overlaps(card, draw_visible()))
        return;
    if (earned) {
        shape_round_gradient(card, 11, colour_fade(GLEAM, 0.17F), colour_fade(GLEAM, 0.05F));
        shape_round_outline(card, 11, 1.5F, colour_fade(COLOUR_STAR, 0.6F));
    }
    draw_badge(feat, rect_around(rect_centre(cut_left(&rest, BADGE, PADDING)), BADGE, BADGE));
    DRAW_TEXT(feat_name(feat), cut_top(&rest, NAME_HEIGHT, 0), TEXT_BODY + 1, COLOUR_TEXT, .bold = true);
    draw_foot(feat, cut_bottom(&rest, FOOT_HEIGHT, 0));
    text_draw_wrapped(feat_text(feat), rest, TASK_STYLE);
}

/* ---- The dialog ---- */

static void draw_cards(Rect *rest, const Feat *first, const Feat *end)
{
    int columns = int_max((int)(rest->w / CARD_WIDTH_MIN), 1);
    for (; first < end; first += columns) {
        int count = int_min(columns, (int)(end - first));
        float height = 0;
        for (int i = 0; i < count; i++)
            height = greater(height, card_height(first + i, rect_column(*rest, i, columns, GAP).w));
        Rect row = cut_top(rest, height, GAP);
        for (int i = 0; i < count; i++)
            draw_card(first + i, rect_column(row, i, columns, GAP));
    }
}

static void draw_body(Rect *rest)
{
    const Feat *avatars = feats + FEAT_PERKS;
    feats_total_draw(cut_top(rest, 22, 4));
    dialog_caption(rest, tr("feats.perks"));
    draw_cards(rest, feats, avatars);
    dialog_caption(rest, tr("feats.avatars"));
    draw_cards(rest, avatars, feats + FEAT_COUNT);
}

static void enter(void)
{
    focus_set(FIRST_FEAT);
}

static void draw(void)
{
    dialog_draw_filling(tr("feats.title"), 1180, draw_body);
}

static Label news(void)
{
    const Feat *feat = feat_of(focus_get());
    return feat != NULL ? label("%s %s", feat_text(feat), reward_label(feat).text) : (Label){""};
}

const Screen feats_dialog = {
    .name = "feats",
    .enter = enter,
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
    .news = news,
};
