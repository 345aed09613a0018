/* How the puzzle stands: the score, the progress bar, the stars, the bonus jar and the price of hints. */
#include "screens/words/words_parts.h"

static const Colour CAPTION = RGB(0xDDB888);

void score_panel_draw_score(Rect *rest)
{
    bool wide = display.shape == SHAPE_WIDE;
    Label score = tr_number(lroundf(feedback()->shown_score));
    TextStyle style = {wide ? 32 : 19, DESK_CREAM, ALIGN_RIGHT, .bold = true};
    float coin = wide ? 28 : 18;
    Rect box = cut_right(rest, greater(text_width(score.text, style) + coin + 5, 50), 10);
    DRAW_TEXT(tr("hud.score"), cut_top(&box, 18, 0), 12, CAPTION, ALIGN_RIGHT, .caps = true);
    cut_right(&box, text_draw(score.text, box, style), 4);
    sprite_fit(SPRITE_POINTS, cut_right(&box, coin, 0), WHITE);
}

static void draw_next_button(Rect *rest)
{
    bool wide = display.shape == SHAPE_WIDE;
    if (puzzle_has_next_level())
        BUTTON(WORDS_NEXT, cut_left(rest, wide ? lesser(rest->w, 200) : rest->h, 8), tr("results.next"),
               SPRITE_ICON_NEXT, COLOUR_GOOD, !wide);
}

void score_panel_draw_header(Rect rect)
{
    bool wide = display.shape == SHAPE_WIDE;
    BUTTON(WORDS_MENU, cut_left(&rect, rect.h, wide ? 10 : 6), tr("words.menu"), SPRITE_ICON_PAUSE,
           .icon_only = true, .colour = DESK_BUTTON);
    screen_draw_sound_button(cut_left(&rect, rect.h, wide ? 16 : 8), DESK_BUTTON, false);
    if (wide) {
        Rect side = cut_right(&rect, 348, 24);
        score_panel_draw_score(&side);
        draw_next_button(&side);
    } else {
        score_panel_draw_score(&rect);
    }
    if (display.shape != SHAPE_TALL) {
        Rect progress = cut_right(&rect, rect.w - by_shape(200, 140, 0), 10);
        score_panel_draw_progress(progress);
    }
    DRAW_TEXT(words_title().text, cut_top(&rect, 18, 0), 12, CAPTION, .caps = true);
    Mission all = board_mission(&puzzle()->board, WORD_EVENT_STAR_ALL);
    DRAW_TEXT(tr_fill(wide ? "words.progress" : "words.progress_short", tr_number(all.done).text,
                      tr_number(all.needed).text)
                  .text,
              rect, wide ? 21 : 19, DESK_CREAM, .bold = true);
}

void score_panel_draw_progress(Rect rect)
{
    static const struct {
        WordEventKind award;
        Sprite icon;
    } marks[] = {{WORD_EVENT_CLEARED, SPRITE_ICON_NEXT},
                 {WORD_EVENT_STAR_SHARE, SPRITE_STAR},
                 {WORD_EVENT_STAR_ALL, SPRITE_CROWN}};
    if (display.shape == SHAPE_SHORT && puzzle_has_next_level()) {
        Rect place = cut_right(&rect, rect.h, 8);
        draw_next_button(&place);
    }
    Mission all = board_mission(&puzzle()->board, WORD_EVENT_STAR_ALL);
    float mark = by_shape(28, 22, 22), total = (float)int_max(all.needed, 1), last_x = 0;
    Rect bar = rect_around(vec_move(rect_centre(rect), -mark / 4, 0), rect.w - mark / 2, by_shape(14, 10, 10));
    meter_draw(bar, (float)all.done / total, COLOUR_GOOD);
    for (int i = puzzle()->level != NO_LEVEL ? 0 : 1; i < COUNT_OF(marks) && all.needed > 0; i++) {
        Mission mission = board_mission(&puzzle()->board, marks[i].award);
        bool met = mission.done >= mission.needed;
        Vec at = rect_at(bar, (float)mission.needed / total, 0.5F);
        at.x = last_x = greater(at.x, last_x + mark);
        shape_disc(at, mark / 2, met ? COLOUR_GOOD : CAPTION);
        shape_disc(at, mark / 2 - 2, met && i == 0 ? COLOUR_GOOD : RGB(0x4A2814));
        sprite_fit(met && i == 0 ? SPRITE_ICON_CHECK : marks[i].icon, rect_around(at, mark * 0.62F, mark * 0.62F),
                   i > 0 ? colour_fade(WHITE, met ? 1 : 0.55F)
                   : met ? COLOUR_INK
                         : CAPTION);
    }
}

void score_panel_draw_missions(Rect rect, Colour ink)
{
    for (int i = 0; i < STARS; i++) {
        Mission mission = board_mission(&puzzle()->board, (WordEventKind)(WORD_EVENT_STAR_SHARE + i));
        bool earned = (puzzle()->board.stars >> i & 1) != 0;
        Rect row = rect_row(rect, i, STARS, 0);
        sprite_fit(earned ? SPRITE_STAR : SPRITE_STAR_OUTLINE, rect_inset(cut_left(&row, 26, 8), 1, 1),
                   earned ? WHITE : ink);
        Label count = label("%d/%d", int_min(mission.done, mission.needed), mission.needed);
        if (board_star_possible(&puzzle()->board, (WordEventKind)(WORD_EVENT_STAR_SHARE + i)))
            cut_right(&row, DRAW_TEXT(count.text, row, TEXT_SMALL, ink, ALIGN_RIGHT, .bold = true), 8);
        DRAW_TEXT(words_goal(&puzzle()->entry.tiles, puzzle()->ready ? &puzzle()->board : NULL, i).text, row,
                  TEXT_BODY - 1, ink);
    }
}

void score_panel_draw_hint(WordEventKind hint, Rect rect)
{
    const char *name = tr(hint == WORD_EVENT_HINT ? "words.buy_hint" : "words.buy_word");
    bool able = puzzle()->score >= hint_price(hint) && board_hint_target(&puzzle()->board, hint) != NULL;
    Label price = tr_number(hint_price(hint));
    Label full_name = tr_fill(able ? "words.hint_price" : "words.hint_unavailable", name, price.text);
    BUTTON(hint == WORD_EVENT_HINT ? WORDS_HINT : WORDS_REVEAL, rect, full_name.text, .icon_only = true,
           .colour = able ? DESK_TEAL : RGB(0x4C403C));
    Colour ink = able ? WHITE : RGB(0xC4B8B0);
    rect = rect_inset((Rect){rect.x, rect.y, rect.w, rect.h - 4}, by_shape(12, 7, 8), by_shape(11, 9, 9));
    if (rect.w > 170)
        sprite_fit(hint == WORD_EVENT_HINT ? SPRITE_ICON_BOOK : SPRITE_WORDS_ICON_BULB, cut_left(&rect, 22, 8),
                   ink);
    Rect tag = cut_right(&rect, by_shape(62, 34, 36), 4);
    shape_round(tag, 8, colour_fade(COLOUR_INK, 0.6F));
    if (display.shape == SHAPE_WIDE)
        sprite_fit(SPRITE_POINTS, rect_inset(cut_left(&tag, 24, -5), 4, 0), ink);
    DRAW_TEXT(price.text, tag, TEXT_SMALL, able ? COLOUR_STAR : ink, ALIGN_CENTRE, .bold = true);
    DRAW_TEXT(name, rect, by_shape(17, 14, 15), ink, .bold = true);
}

void score_panel_draw_bonus(Rect rect)
{
    int found = board_found(&puzzle()->board, TIER_BONUS);
    desk_draw_hollow(rect);
    rect = rect_inset(rect, 16, 12);
    sprite_fit(SPRITE_WORDS_BONUS_JAR, cut_left(&rect, 50, 14), WHITE);
    DRAW_TEXT(tr_number(found).text, cut_top(&rect, rect.h * 0.6F, 0), 28, COLOUR_STAR, .bold = true);
    DRAW_TEXT(tr("words.bonus_words"), rect, TEXT_SMALL, DESK_CREAM);
}

void score_panel_draw_award(Rect rect)
{
    const float lasts = AWARD_SECONDS;
    int turn = (int)((screen_seconds() - feedback()->award_at) / lasts);
    if (turn >= feedback()->awards.count)
        return;
    WordEventKind award = feedback()->awards.items[turn].kind;
    float lands_at = feedback()->award_at + lasts * (float)turn, age = screen_seconds() - lands_at;
    display_animate();
    Label text = label_of(tr_named("words.award.%s", word_event_names[award]));
    TextStyle style = {by_shape(26, 17, 19), DESK_CREAM, ALIGN_CENTRE, .bold = true};
    float height = by_shape(72, 50, 54), landing = screen_tween(lands_at, 0.4F);
    Rect banner =
        rect_around(rect_at(rect, 0.5F, 0.72F), lesser(text_width(text.text, style) + height + 36, rect.w), height);
    draw_layer();
    draw_push();
    draw_fade(ramp(age, lasts, lasts - 0.3F) * landing);
    desk_draw_hollow(banner);
    Vec at = rect_centre(cut_left(&banner, height + 8, 0));
    for (int i = 0; i < (award == WORD_EVENT_STAR_ALL ? 60 : 16) && !display.reduced_motion; i++) {
        float reach = mix(50, award == WORD_EVENT_STAR_ALL ? 420 : 150, noise(i, 1)) * ease_out(ramp(age, 0, 1.2F));
        DRAW_SPRITE(SPRITE_SPARK, vec_move(vec_toward(at, noise(i, 2) * TURN, reach), 0, 30 * age * age),
                    ramp(age, 1.6F, 0.3F) + 0.01F, .angle = age * 3, .tint = COLOUR_STAR);
    }
    float size = height * 0.95F * ease_pop(landing);
    static const Sprite sprites[WORD_EVENT_KIND_COUNT] = {[WORD_EVENT_CLEARED] = SPRITE_NODE_CURRENT,
                                                          [WORD_EVENT_STAR_SHARE] = SPRITE_STAR,
                                                          [WORD_EVENT_STAR_LETTER] = SPRITE_STAR,
                                                          [WORD_EVENT_STAR_ALL] = SPRITE_CROWN};
    sprite_fit(sprites[award], rect_around(at, size, size), WHITE);
    if (award == WORD_EVENT_CLEARED)
        sprite_fit(SPRITE_ICON_NEXT, rect_around(vec_move(at, 0, -size * 0.03F), size * 0.42F, size * 0.42F),
                   COLOUR_INK);
    banner.w -= 16;
    text_draw(text.text, banner, style);
    draw_pop();
}
