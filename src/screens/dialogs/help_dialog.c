/* How to play: a game's rules in a few illustrated lines, and its controls on every device. */
#include "arcade/run/run.h"
#include "screens/common/dialog.h"
#include "screens/common/emblems.h"
#include "screens/common/game_mode.h"
#include "screens/common/labels.h"
#include "session/selection.h"

static const float PICTURE_SIZE = 52, GAP = 12;

static void draw_tips(Rect *rest)
{
    const GameLook *look = selection_game()->look;
    bool of_stages = selection_is_of_stages() && look->adventure != NULL && look->adventure->tip_count > 0;
    const Sprite *pictures = of_stages ? look->adventure->tip_pictures : look->tip_pictures;
    int count = of_stages ? look->adventure->tip_count : look->tip_count;
    const TextStyle style = {TEXT_BODY - 1, COLOUR_TEXT};
    caption_draw(tr("help.rules"), cut_top(rest, 20, 8), look->accent, ALIGN_LEFT);
    for (int i = 0; i < count; i++) {
        const char *text = tr_named("%s.%s.%d", look->id, of_stages ? "stage_tip" : "tip", i + 1);
        float height = text_wrapped_height(text, rest->w - PICTURE_SIZE - GAP, style);
        Rect row = cut_top(rest, greater(height, PICTURE_SIZE), GAP);
        Rect picture = rect_around(rect_centre(cut_left(&row, PICTURE_SIZE, GAP)), PICTURE_SIZE, PICTURE_SIZE);
        tile_draw(picture);
        sprite_fit(pictures[i], rect_inset(picture, 4, 4), WHITE);
        text_draw_wrapped(text, rect_around(rect_centre(row), row.w, height), style);
    }
}

/* Over a run that has twists or perks: what each does, and the words that perks use. */
static void draw_modifiers(Rect *rest)
{
    const Screen *screen = screen_current();
    const Run *run = screen->shown_run != NULL ? screen->shown_run().run : NULL;
    const char *game = selection_game()->look->id;
    bool has_any = false, has_perks = false;
    for (int i = 0; run != NULL && i < run->modifiers.count; i++) {
        const char *id = run->modifiers.items[i].id;
        if (modifier_emblem(id) == SPRITE_NONE)
            continue;
        if (!has_any)
            caption_draw(tr("modifier.in_play"), cut_top(rest, 20, 8), selection_game()->look->accent, ALIGN_LEFT);
        modifier_row_draw(rest, id, game);
        has_any = true;
        has_perks = has_perks || catalogue_find(id)->kind == MODIFIER_PERK;
    }
    const char *terms = tr_find(label("modifier.terms.%s", game).text);
    if (has_perks && terms != NULL)
        dialog_text(rest, terms, COLOUR_MUTED);
}

static void draw_controls(Rect *rest)
{
    const GameMode *mode = selection_game()->mode;
    int first_device = input_state.using == USING_TOUCH ? USING_TOUCH : USING_MOUSE;
    for (int i = 0; i <= USING_PAD; i++) {
        Using device = (Using)((first_device + i) % (USING_PAD + 1));
        caption_draw(tr_named("help.%s", using_name(device)), cut_top(rest, 20, 4), selection_game()->look->accent,
                     ALIGN_LEFT);
        mode->draw_controls(rest, device);
    }
    dialog_text(rest, key_names_fill(tr(mode->help_note)).text, COLOUR_MUTED);
}

static void draw_body(Rect *rest)
{
    Rect controls = display.shape == SHAPE_TALL ? *rest : cut_right(rest, rest->w * 0.36F, 32);
    draw_modifiers(rest);
    draw_tips(rest);
    controls.y = display.shape == SHAPE_TALL ? rest->y : controls.y;
    draw_controls(&controls);
    rest->y = greater(rest->y, controls.y);
}

static void draw(void)
{
    dialog_draw(tr("menu.help"), 960, draw_body);
}

static Label place(void)
{
    return game_place_label(tr("menu.help"));
}

const Screen help_dialog = {
    .name = "help",
    .event = dialog_event,
    .update = dialog_update,
    .draw = draw,
    .place = place,
};
