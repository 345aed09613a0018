/* How the crossword stands: its progress, the score, the tokens, the bonus jar and the hints. */
#include "screens/words/crossword_parts.h"
#include "screens/words/crossword_texts.h"

static const Colour CAPTION = RGB(0xDDB888), HOLLOW = RGB(0x1C0E08);

/* A swelling that dies away, as a scale. */
static float pulse(float start)
{
    return 1 + 0.3F * wave(screen_tween(start, 0.4F) / 2);
}

static void draw_score(Rect *rest)
{
    Label score = tr_number(lroundf(crossword_play()->shown_score));
    TextStyle style = {by_shape(32, 18, 20), DESK_CREAM, ALIGN_RIGHT, .bold = true};
    text_draw(score.text, cut_right(rest, text_width(score.text, style) + 1, by_shape(12, 4, 4)), style);
    sprite_fit(SPRITE_POINTS, cut_right(rest, by_shape(28, 18, 18), by_shape(24, 6, 6)), WHITE);
}

static void draw_progress(Rect rect)
{
    const CrosswordBoard *board = &crossword_play()->board;
    Rect bar = rect_around(rect_centre(rect), rect.w - 30, 14);
    meter_draw(bar, (float)crossword_found_count(board) / (float)board->crossword.slot_count, COLOUR_GOOD);
    float size = 32 * pulse(crossword_play()->finished_at);
    sprite_fit(SPRITE_STAR, rect_around(rect_at(bar, 1, 0.5F), size, size), WHITE);
}

void crossword_panel_draw_header(Rect rect)
{
    bool wide = display.shape == SHAPE_WIDE;
    BUTTON(WORDS_MENU, cut_left(&rect, rect.h, wide ? 10 : 8), tr("words.menu"), SPRITE_ICON_PAUSE,
           .icon_only = true, .colour = DESK_BUTTON);
    if (wide)
        screen_draw_sound_button(cut_left(&rect, rect.h, 16), DESK_BUTTON, false);
    Rect side = wide ? cut_right(&rect, 430, 24) : rect;
    draw_score(wide ? &side : &rect);
    if (wide) {
        crossword_panel_draw_tokens(rect_inset(cut_right(&side, 92, 0), 0, 4));
        draw_progress(cut_right(&rect, rect.w - 200, 0));
    }
    DRAW_TEXT(crossword_title().text, cut_top(&rect, 18, 0), 12, CAPTION, .caps = true);
    DRAW_TEXT(crossword_progress_text().text, rect, wide ? 21 : 18, DESK_CREAM, .bold = true);
}

/* The ring round the token fills as bonus words bring the next one nearer. */
void crossword_panel_draw_tokens(Rect rect)
{
    const CrosswordPlay *play = crossword_play();
    shape_round(rect, rect.h / 2, RGB(0x5A3820));
    shape_round(rect_inset(rect, 1.5F, 1.5F), rect.h / 2 - 1.5F, HOLLOW);
    Vec token = rect_centre(cut_left(&rect, rect.h, -4));
    float size = rect.h * 0.7F * pulse(play->token_at);
    if (play->tokens.toward_next > 0)
        shape_arc((Arc){token, rect.h * 0.39F, 0, TURN * (float)play->tokens.toward_next / BONUS_WORDS_A_TOKEN}, 3,
                  COLOUR_STAR);
    sprite_fit(SPRITE_WORDS_HINT_TOKEN, rect_around(token, size, size), WHITE);
    cut_right(&rect, 6, 0);
    DRAW_TEXT(tr_number(play->tokens.count).text, rect, rect.h * 0.48F, DESK_CREAM, ALIGN_CENTRE, .bold = true,
              .fixed = true);
}

void crossword_panel_draw_jar(Rect rect)
{
    const CrosswordPlay *play = crossword_play();
    int found = play->board.bonus_count, goal = play->board.crossword.bonus_goal;
    Label count = found < goal ? label("%d/%d", found, goal) : tr_number(found);
    if (focus_add((Widget){CROSSWORD_JAR, rect, label("%s: %s", tr("words.bonus_words"), count.text).text}).focused)
        focus_ring_draw(rect, 10);
    Rect tag = cut_bottom(&rect, by_shape(26, 19, 19), -4);
    float swell = pulse(play->bonus_at);
    sprite_fit(SPRITE_WORDS_BONUS_JAR, rect_around(rect_centre(rect), rect.w * swell, rect.h * swell), WHITE);
    tag = rect_around(rect_centre(tag), tag.h * 2.5F, tag.h);
    shape_round(tag, tag.h / 2, found < goal ? HOLLOW : COLOUR_STAR);
    DRAW_TEXT(count.text, tag, by_shape(17, 13, 13), found < goal ? DESK_CREAM : DESK_INK, ALIGN_CENTRE,
              .bold = true, .fixed = true);
}

static void draw_hint(DeedKind hint, Rect rect)
{
    bool able = crossword_can_buy(hint), is_letter = hint == DEED_LETTER;
    const char *name = tr(is_letter ? "crossword.buy_letter" : "words.buy_hint");
    Label price = tr_count("crossword.tokens", crossword_hint_price(hint));
    BUTTON(is_letter ? CROSSWORD_LETTER_HINT : CROSSWORD_CLUE_HINT, rect,
           tr_fill(able ? "crossword.price" : "crossword.price_too_high", name, price.text).text, .icon_only = true,
           .colour = able ? DESK_TEAL : RGB(0x4C403C));
    Colour ink = able ? WHITE : RGB(0xC4B8B0);
    rect = rect_inset((Rect){rect.x, rect.y, rect.w, rect.h - 4}, by_shape(12, 7, 8), by_shape(12, 9, 9));
    if (rect.w > 140 || (is_letter && rect.w > 116))
        sprite_fit(is_letter ? SPRITE_WORDS_ICON_BULB : SPRITE_ICON_BOOK, cut_left(&rect, 20, 6), ink);
    Rect tag = cut_right(&rect, by_shape(52, 40, 40), 4);
    shape_round(tag, 8, colour_fade(COLOUR_INK, 0.6F));
    sprite_fit(SPRITE_WORDS_HINT_TOKEN, rect_inset(cut_left(&tag, tag.w * 0.58F, -4), 3, 3), WHITE);
    DRAW_TEXT(tr_number(crossword_hint_price(hint)).text, tag, TEXT_SMALL, COLOUR_STAR, ALIGN_CENTRE, .bold = true,
              .fixed = true);
    DRAW_TEXT(name, rect, by_shape(17, 15, 15), ink, .bold = true);
}

void crossword_panel_draw_buttons(Rect rect)
{
    const CrosswordBoard *board = &crossword_play()->board;
    if (board->finished) {
        stars_draw(rect_inset(cut_left(&rect, rect.w * 0.4F, 8), 8, 6), board->stars);
        BUTTON(CROSSWORD_NEXT, rect, tr(crossword_has_next_level() ? "results.next" : "menu.map"),
               crossword_has_next_level() ? SPRITE_ICON_NEXT : SPRITE_ICON_MAP, COLOUR_GOOD);
        return;
    }
    draw_hint(DEED_LETTER, cut_left(&rect, rect.w * 0.45F, by_shape(12, 6, 6)));
    if (board->crossword.has_clues)
        BUTTON(CROSSWORD_CLUE_HINT, rect, tr("crossword.next_clue"), SPRITE_ICON_BOOK, .colour = DESK_TEAL);
    else
        draw_hint(DEED_CLUE, rect);
}
