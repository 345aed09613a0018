#include "screens/play/results_header.h"

#include "audio/audio.h"
#include "screens/common/celebration.h"
#include "screens/common/labels.h"
#include "screens/common/medals.h"
#include "screens/common/screen_sounds.h"
#include "screens/common/screen_stack.h"
#include "screens/play/race_bars.h"
#include "screens/play/results_figures.h"
#include "session/current_run.h"
#include "session/current_tour.h"
#include "session/selection.h"

static const float FIRST_STAR_AT = 0.35F, STAR_EVERY = 0.32F, TALLY_AT = 0.15F, TALLY_SECONDS = 0.9F,
                   GRADE_AT = 1.1F, BEST_AT = 1.35F;

static bool on_map(void)
{
    return current_run()->view.run.setup.level.kind == LEVEL_MAP;
}

/* NULL unless the run counted toward a Tour. */
static const TourAttempt *tour_attempt(void)
{
    return current_run()->origin.kind == ORIGIN_TOUR ? current_tour_attempt_of(&current_run()->view.run) : NULL;
}

static bool is_new_best(void)
{
    return tour_attempt() == NULL &&
           current_run()->result.run.score > (current_run()->had_best ? current_run()->old_best.score : 0) &&
           (current_run()->had_best || !on_map());
}

static bool is_triumph(void)
{
    return on_map() ? current_run()->result.run.won != 0 : is_new_best();
}

static float star_lands_at(int index)
{
    return FIRST_STAR_AT + STAR_EVERY * (float)index;
}

void results_header_sound(float from_seconds, float to_seconds)
{
    const float tally_every = 0.06F;
    for (int i = 0; i < stars_count(fact_stars(&current_run()->result)); i++) {
        if (from_seconds < star_lands_at(i) && to_seconds >= star_lands_at(i))
            audio_play("common.star",
                       (Voicing){.semitones = (const float[]){0, 4, 7}[i], .pan = 0.3F * (float)(i - 1)});
    }
    float tallied = (to_seconds - TALLY_AT) / TALLY_SECONDS;
    if (current_run()->result.run.score > 0 && tallied > 0 && tallied < 1 &&
        (int)(from_seconds / tally_every) != (int)(to_seconds / tally_every))
        audio_play("common.tally", (Voicing){.semitones = tallied * 7});
    const Run *run = &current_run()->view.run;
    Grade grade = level_grade(&run->setup.level, &run->status);
    if (grade != GRADE_NONE && from_seconds < GRADE_AT && to_seconds >= GRADE_AT)
        audio_play("common.chain", (Voicing){.semitones = 2 * (float)grade});
    if (is_new_best() && from_seconds < BEST_AT && to_seconds >= BEST_AT)
        screen_sound("best");
}

static void draw_stars(Rect rect)
{
    int earned = stars_count(run_stars(&current_run()->view.run));
    for (int i = 0; i < STARS; i++) {
        float side = (float)(i - 1), scale = rect.h / 64 * (i == 1 ? 0.92F : 0.72F);
        Vec at = vec_move(rect_centre(rect), side * rect.h * 0.86F, fabsf(side) * rect.h * 0.14F - 3);
        float landed = i < earned ? screen_tween(star_lands_at(i) - 0.12F, 0.35F) : 0;
        DRAW_SPRITE(SPRITE_STAR_EMPTY, at, scale * (landed > 0.5F ? 0.8F : 1), .angle = side * 0.25F);
        if (landed > 0)
            DRAW_SPRITE(SPRITE_STAR, at, scale * ease_pop(landed), .angle = side * 0.25F + (1 - ease_out(landed)));
    }
}

/* Only the Daily's attempt that counts wins one. */
static int medal_won(void)
{
    const RunFact *result = &current_run()->result.run;
    return str_equal(result->pack, DAILY_PACK) ? stars_count((int)result->stars) : MEDAL_NONE;
}

/* Each star that lands turns it into the next. */
static void draw_medal(Rect rect)
{
    for (int medal = medal_won(); medal > MEDAL_NONE; medal--) {
        float landed = screen_tween(star_lands_at(medal - 1) - 0.12F, 0.3F);
        if (landed > 0) {
            DRAW_SPRITE(medal_sprite(medal), rect_centre(rect), rect.h / 64 * mix(0.5F, 1, ease_pop(landed)));
            return;
        }
    }
}

static Label ribbon_title(void)
{
    if (!on_map())
        return label_of(tr("results.over"));
    if (current_run()->view.run.status.outcome != OUTCOME_WON)
        return label_of(tr("results.failed"));
    if (medal_won() > MEDAL_NONE)
        return label_of(medal_name(medal_won()));
    if (current_run()->origin.kind != ORIGIN_LEVEL)
        return label_of(tr("results.cleared_other"));
    if (selection_pack()->is_adventure)
        return tr_fill("results.stage_cleared", selection_level()->id, "");
    return tr_count("results.cleared", selection_level_index() + 1);
}

static void draw_ribbon(Rect rect)
{
    Colour colour = is_triumph() ? current_run()->view.game->look.accent : RGB(0x9A9FE0);
    for (int side = 0; side < 2; side++)
        DRAW_SPRITE(SPRITE_RIBBON_TAIL, vec_move(rect_at(rect, (float)side, 0.74F), side == 0 ? -4.0F : 4.0F, 0),
                    rect.h / 58, {side == 0 ? 1.0F : -1.0F, 1}, .tint = colour_mix(colour, RGB(0x7A2440), 0.25F));
    shape_round_gradient(rect, 7, colour_mix(colour, WHITE, 0.35F), colour);
    shape_round((Rect){rect.x + 6, rect.y + 3, rect.w - 12, 2.5F}, 1, colour_fade(WHITE, 0.55F));
    DRAW_TEXT(ribbon_title().text, rect_inset(rect, 12, 0), rect.h * 0.52F, RGB(0x26101C), ALIGN_CENTRE,
              .bold = true);
}

static void draw_best(Rect rect)
{
    if (tour_attempt() != NULL) {
        DRAW_TEXT(is_triumph() ? tr_count("tour.points", tour_attempt()->points).text : tr("tour.costs"), rect,
                  by_shape(TEXT_HEADING, TEXT_BODY, TEXT_BUTTON), is_triumph() ? COLOUR_STAR : COLOUR_WARNING,
                  ALIGN_CENTRE, .bold = true);
        return;
    }
    if (!is_new_best()) {
        if (current_run()->had_best)
            DRAW_TEXT(tr_count("hud.best", current_run()->old_best.score).text, rect, TEXT_BODY, COLOUR_MUTED,
                      ALIGN_CENTRE);
        return;
    }
    Label text = current_run()->had_best ? tr_count("results.new_best_by",
                                                    current_run()->result.run.score - current_run()->old_best.score)
                                         : label_of(tr("results.new_best"));
    TextStyle style = {TEXT_BODY - 1, COLOUR_INK, ALIGN_CENTRE, .bold = true, .caps = true};
    Rect pill = rect_around(rect_centre(rect), text_width(text.text, style) + 54, rect.h);
    draw_push();
    draw_fade(screen_tween(BEST_AT - 0.1F, 0.2F));
    shape_round(pill, pill.h / 2, COLOUR_GOOD);
    pill = rect_inset(pill, 12, 4);
    sprite_fit(SPRITE_ICON_RECORDS, cut_left(&pill, 20, 4), COLOUR_INK);
    text_draw(text.text, pill, style);
    draw_pop();
}

typedef struct {
    float stars, ribbon, ending, score, best, figures, goals, gap;
} Heights;

static Heights heights(void)
{
    return (Heights){by_shape(146, 56, 96),
                     by_shape(58, 36, 44),
                     22,
                     by_shape(78, 40, 56),
                     current_run()->had_best || is_new_best() || tour_attempt() != NULL ? by_shape(32, 24, 28) : 0,
                     results_figures_height(&current_run()->view.run),
                     display.shape == SHAPE_SHORT ? 0 : results_goals_height(&current_run()->view.run),
                     by_shape(12, 5, 8)};
}

float results_header_height(void)
{
    Heights h = heights();
    return h.stars + h.ribbon + h.ending + h.score + h.best + h.figures + h.goals + 6 * h.gap;
}

void results_header_draw(Rect rect)
{
    const Run *run = &current_run()->view.run;
    Heights h = heights();
    float spare = greater(rect.h - results_header_height(), 0);
    Rect stars = cut_top(&rect, h.stars, 0);
    if (is_triumph())
        celebration_draw(stars, FIRST_STAR_AT);
    if (medal_won() > MEDAL_NONE)
        draw_medal(stars);
    else if (results_show_stars(run))
        draw_stars(stars);
    else
        sprite_fit(is_new_best() ? SPRITE_CROWN : current_run()->view.game->look.icon,
                   rect_inset(stars, 0, stars.h * 0.14F), WHITE);
    panel_draw((Rect){rect.x, rect.y + h.ribbon * 0.45F, rect.w, rect.h - h.ribbon * 0.45F});
    draw_ribbon(rect_inset(cut_top(&rect, h.ribbon, h.gap + spare / 4), rect.w * 0.1F, 0));

    rect = rect_inset(rect, by_shape(24, 12, 12), 0);
    DRAW_TEXT(current_run()->racing ? race_verdict().text
                                    : tr_named("%s.ending.%s", run->setup.rules->id, run->status.ending),
              cut_top(&rect, h.ending, 0), by_shape(TEXT_BODY, TEXT_SMALL, TEXT_BODY),
              current_run()->racing ? COLOUR_STAR : COLOUR_SOFT, ALIGN_CENTRE, .may_cut = current_run()->racing);
    double tallied = ease_out(screen_tween(TALLY_AT, TALLY_SECONDS));
    Rect score = cut_top(&rect, h.score, h.gap / 2);
    if (level_grade(&run->setup.level, &run->status) != GRADE_NONE) {
        results_grade_draw(rect_inset(cut_right(&score, h.score, 0), 2, 2), run,
                           screen_tween(GRADE_AT - 0.1F, 0.3F));
        cut_left(&score, h.score / 2, 0);
    }
    DRAW_TEXT(tr_number((int64_t)(run->status.score * tallied)).text, score, h.score * 0.92F, WHITE, ALIGN_CENTRE,
              .bold = true, .bottom = RGB(0xFFEBB8));
    draw_best(cut_top(&rect, h.best, h.gap + spare / 4));
    results_figures_draw(cut_top(&rect, h.figures, h.gap + spare / 4), current_run()->view.game, run);
    results_goals_draw(cut_top(&rect, h.goals, 0), run);
}
