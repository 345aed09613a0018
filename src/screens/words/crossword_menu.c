/* The menu over a crossword, with its stars and bonus words. Once it is finished, this is its results too. */
#include "screens/common/labels.h"
#include "screens/words/challenge.h"
#include "screens/words/crossword_parts.h"
#include "screens/words/crossword_texts.h"

enum { RESUME = CROSSWORD_FIRST_IN_MENU, NEXT, AGAIN, SHARE, HELP, SETTINGS, MAP };

static const float STAR_SECONDS = 0.3F;

static void press(int widget)
{
    if (widget == RESUME || widget == AGAIN) {
        dialog_close();
        if (widget == AGAIN)
            crossword_try_again();
    } else if (widget == NEXT) {
        crossword_start_next_level();
    } else if (widget == SHARE) {
        challenge_send(&crossword_play()->id, &crossword_play()->board.crossword.word, crossword_words_found());
    } else if (widget == MAP) {
        screen_sound("press");
        screen_fade_to(SCREEN_MAP);
    } else {
        dialog_open(widget == HELP ? DIALOG_HELP : DIALOG_SETTINGS, WIDGET_CLOSE);
    }
}

static bool has_star(int star)
{
    return (crossword_play()->board.stars >> star & 1) != 0;
}

static void draw_landing_stars(Rect rect)
{
    rect = rect_around(rect_centre(rect), rect.h * 3.4F, rect.h);
    for (int star = 0; star < STARS; star++) {
        Rect place = rect_inset(rect_column(rect, star, STARS, 0), 0, star == 1 ? 0 : rect.h * 0.1F);
        float size = ease_pop(display_tween(screen_dialog_seconds(), STAR_SECONDS * (float)star, STAR_SECONDS));
        sprite_fit(SPRITE_STAR_EMPTY, place, WHITE);
        if (has_star(star))
            sprite_fit(SPRITE_STAR, rect_around(rect_centre(place), place.w * size, place.h * size), WHITE);
    }
}

static void draw_goals(Rect *rest)
{
    const CrosswordBoard *board = &crossword_play()->board;
    for (int star = 0; star < STARS; star++) {
        Rect row = cut_top(rest, 26, star == STARS - 1 ? 10 : 2);
        sprite_fit(has_star(star) ? SPRITE_STAR : SPRITE_STAR_OUTLINE, cut_left(&row, 22, 10),
                   has_star(star) ? WHITE : COLOUR_MUTED);
        DRAW_TEXT(crossword_goal(&board->crossword, star).text, row, TEXT_BODY, COLOUR_TEXT);
    }
}

static void draw_bonus_words(Rect *rest)
{
    const CrosswordPlay *play = crossword_play();
    Buffer text = {0};
    for (int i = 0; i < play->board.bonus_count; i++)
        buffer_format(&text, "%s%s", i > 0 ? ", " : "", word_text(&play->board.bonus_words[i]).text);
    dialog_caption(rest, tr("words.bonus_words"));
    dialog_text(rest, text.size > 0 ? buffer_text(&text) : tr("crossword.no_bonus_words"), COLOUR_TEXT);
    if (play->id.scored)
        dialog_text(rest, tr_count("crossword.next_token", BONUS_WORDS_A_TOKEN - play->tokens.toward_next).text,
                    COLOUR_MUTED);
    buffer_free(&text);
}

static void draw_body(Rect *rest)
{
    bool finished = crossword_play()->board.finished;
    if (finished && display.shape != SHAPE_SHORT)
        draw_landing_stars(cut_top(rest, 72, 10));
    draw_goals(rest);
    if (crossword_has_next_level())
        dialog_button(rest, NEXT, tr("results.next"), SPRITE_ICON_NEXT, COLOUR_GOOD);
    dialog_button(rest, RESUME, tr(finished ? "crossword.keep_looking" : "pause.resume"), SPRITE_ICON_PLAY,
                  finished ? 0 : DESK_CREAM);
    Rect row = dialog_row(rest);
    const Button buttons[] = {{MAP, .text = tr("menu.map"), SPRITE_ICON_MAP},
                              {HELP, .text = tr("menu.help"), SPRITE_ICON_HELP},
                              {SETTINGS, .text = tr("settings.title"), SPRITE_ICON_SETTINGS}};
    for (int i = 0; i < COUNT_OF(buttons); i++)
        BUTTON(buttons[i].id, i > 0 ? cut_left(&row, row.h, 8) : cut_left(&row, row.w - 2 * (row.h + 8), 8),
               buttons[i].text, buttons[i].icon, .icon_only = i > 0);
    if (finished && !has_star(1))
        dialog_button(rest, AGAIN, tr("crossword.again"), SPRITE_ICON_RETRY, 0);
    challenge_draw_rows(rest, SHARE, &crossword_play()->id);
    draw_bonus_words(rest);
}

static void enter(void)
{
    focus_set(crossword_has_next_level() ? NEXT : RESUME);
}

static void draw(void)
{
    dialog_draw(crossword_play()->board.finished ? tr("crossword.solved") : crossword_title().text, 400, draw_body);
}

static Label news(void)
{
    return stars_label(stars_count(crossword_play()->board.stars), STARS);
}

const Screen crossword_menu_screen = {
    .name = "menu",
    .enter = enter,
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
    .news = news,
};
