#include "screens/tour/tour_perks_dialog.h"

#include "screens/common/dialog.h"
#include "screens/common/emblems.h"
#include "screens/common/feat_parts.h"
#include "session/current_feats.h"

static struct {
    const char *title;
    PerkSet open, locked;
} listed;

void tour_perks_dialog_open(const Tour *tour, const CatalogueEntry *pending)
{
    const CatalogueEntry *perks[TOUR_STAGES];
    listed.title = "tour.your_perks";
    listed.locked = 0;
    listed.open = pending != NULL ? catalogue_bit(pending) : 0;
    for (int i = tour_perks(tour, perks); i-- > 0;)
        listed.open |= catalogue_bit(perks[i]);
    dialog_open(DIALOG_TOUR_PERKS, WIDGET_CLOSE);
}

void tour_perks_dialog_open_all(void)
{
    listed.title = "modifier.bonus";
    listed.open = current_feats_perks();
    listed.locked = tour_all_perks() & ~listed.open;
    dialog_open(DIALOG_TOUR_PERKS, WIDGET_CLOSE);
}

static void draw_locked(Rect *rest, const Feat *feat)
{
    modifier_row_draw(rest, feat->perk, NULL);
    Rect row = rect_move(*rest, 0, -8);
    Rect margin = cut_left(&row, 40, 10);
    sprite_fit(SPRITE_LOCK, rect_inset(cut_top(&margin, 20, 0), 0, 1), WHITE);
    cut_top(rest, text_draw_wrapped(feat_text(feat), row, (TextStyle){TEXT_SMALL, COLOUR_STAR}), 8);
}

static void draw_body(Rect *rest)
{
    if (listed.open == 0)
        dialog_text(rest, tr("tour.no_perks"), COLOUR_SOFT);
    for (int i = 0; i < catalogue_count(MODIFIER_PERK); i++) {
        if (listed.open >> i & 1)
            modifier_row_draw(rest, catalogue_at(MODIFIER_PERK, i)->id, NULL);
    }
    if (listed.locked != 0)
        dialog_caption(rest, tr("tour.locked_perks"));
    for (const Feat *feat = feats; feat < feats + FEAT_COUNT; feat++) {
        if (feat->perk != NULL && (listed.locked & catalogue_bit(catalogue_find(feat->perk))) != 0)
            draw_locked(rest, feat);
    }
}

static void draw(void)
{
    dialog_draw(tr(listed.title), 520, draw_body);
}

const Screen tour_perks_dialog = {
    .name = "perks",
    .event = dialog_event,
    .update = dialog_update,
    .draw = draw,
};
