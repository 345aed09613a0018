#include "screens/play/hud.h"

#include "screens/common/labels.h"
#include "screens/common/screen_sounds.h"
#include "screens/common/screen_stack.h"
#include "screens/play/hud_cards.h"
#include "screens/play/modifier_strip.h"

static const float PROMPT_WIDTH_LEAST = 160, PROMPT_WIDTH_STEP = 12;

static void draw_scores(int32_t score, int64_t best, const HudSpaces *spaces)
{
    float size = by_shape(40, 28, 28);
    DRAW_TEXT(tr_number(score).text, spaces->score, score < 1000000 ? size : size * 0.7F, COLOUR_TEXT,
              .bold = true);
    if (spaces->best.w > 0)
        DRAW_TEXT(tr_count("hud.best", best > score ? best : score).text, spaces->best, TEXT_SMALL, COLOUR_MUTED);
}

typedef struct {
    Label text;
    Rect field;
    float down; /* the share of the field that is above it */
} Prompt;

static void paint_prompt(const void *look)
{
    const Prompt *shown = look;
    const char *prompt = shown->text.text;
    Rect field = shown->field;
    TextStyle style = {by_shape(TEXT_BUTTON, TEXT_BODY, TEXT_BODY), COLOUR_TEXT, ALIGN_CENTRE, .bold = true};
    float width = lesser(text_width(prompt, style) * 1.04F, greater(field.w, 240) - 44);
    float height = text_wrapped_height(prompt, width, style);
    while (width > PROMPT_WIDTH_LEAST && text_wrapped_height(prompt, width - PROMPT_WIDTH_STEP, style) == height)
        width -= PROMPT_WIDTH_STEP; /* evens out its lines */
    Rect box = rect_around(rect_at(field, 0.5F, shown->down), width, height);
    /* Things in play pass behind it, and must stay in sight. */
    shape_round(rect_inset(box, -18, -10), 20, colour_fade(COLOUR_INK, display.high_contrast ? 0.85F : 0.45F));
    style.outline = COLOUR_INK;
    text_draw_wrapped(prompt, box, style);
}

void hud_draw(const RunView *view, const HudLayout *layout, int64_t best, const char *prompt)
{
    Hud hud = {0};
    view->game->hud(&view->run.state, &hud);
    if (view->run.setup.players > 1) /* a game's prompts name a lone player's controls */
        hud.prompt = hud.pair_prompt = (Label){""};
    HudSpaces spaces = hud_draw_cards(view, &hud, layout);
    draw_scores(view->shown_score, best, &spaces);
    modifier_strip_draw(view, layout);
    if (!layout->watching) {
        screen_draw_sound_button(spaces.sound, 0, true);
        BUTTON(WIDGET_PAUSE, spaces.pause, tr("play.pause"), SPRITE_ICON_PAUSE, .icon_only = true,
               .pointer_only = true);
    }
    Label for_pair = label("%s %s", hud.pair_prompt.text, prompt != NULL ? prompt : "");
    if (hud.pair_prompt.text[0] != '\0' && !layout->watching && !run_over(&view->run))
        prompt = for_pair.text;
    if (prompt == NULL && !run_over(&view->run))
        prompt = saying_text(&view->run);
    if (prompt == NULL && view->run.setup.level.tutorial && !run_over(&view->run))
        prompt = hud.prompt.text;
    if (prompt != NULL && prompt[0] != '\0') {
        Prompt shown = {.field = layout->field, .down = hud.prompt_high ? 0.24F : 0.68F};
        if (hud.prompt_low)
            shown.down = 0.79F;
        str_copy(shown.text.text, sizeof shown.text.text, prompt);
        DRAW_STILL(paint_prompt, shown);
    }
    if (view->game->draw_overlay != NULL && (!layout->watching || display.shape == SHAPE_WIDE)) {
        Scene scene = run_view_scene(view);
        view->game->draw_overlay(&scene, &spaces.overlay);
    }
}
