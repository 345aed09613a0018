#include "games/words/showcase.h"

#include <string.h>

#include "games/words/desk.h"
#include "games/words/entry.h"
#include "ui/widgets.h"

enum { ANSWERS = 6, ANSWERS_ACROSS = 2 };

static const float LETTER_SECONDS = 0.26F, POP_SECONDS = 0.2F;
static const float ANSWER_SECONDS = 2.1F, LANDS_AT = 1.75F; /* within an answer's time */

/* 0 is the level's word. */
static Word word_at(int index)
{
    const char *text = tr("words.demo");
    for (int i = 0; i < index; i++) {
        text += strcspn(text, " ");
        text += strspn(text, " ");
    }
    Word word;
    word_read(&word, label("%.*s", (int)strcspn(text, " "), text).text);
    return word;
}

static float pop(float age)
{
    return age < POP_SECONDS ? mix(0.6F, 1, ease_pop(age / POP_SECONDS)) : 0;
}

static void draw_paper(Rect paper, float seconds)
{
    shape_round(rect_move(paper, 0, 3), 6, colour_fade(DESK_INK, 0.4F));
    shape_round_gradient(paper, 6, RGB(0xEED6A0), RGB(0xFDF0CC));
    Rect grid = rect_inset(paper, paper.w * 0.04F, paper.h * 0.07F);
    for (int i = 0; i < ANSWERS; i++) {
        Rect row = rect_row(grid, i / ANSWERS_ACROSS, ANSWERS / ANSWERS_ACROSS, paper.h * 0.05F);
        Rect slot = rect_column(row, i % ANSWERS_ACROSS, ANSWERS_ACROSS, paper.w * 0.03F);
        float age = seconds - (float)i * ANSWER_SECONDS - LANDS_AT;
        Word word = word_at(i + 1);
        shape_round(slot, 5,
                    age < 0                ? colour_fade(DESK_FADED_INK, 0.15F)
                    : age < ANSWER_SECONDS ? COLOUR_STAR
                                           : DESK_CARD);
        if (age >= 0)
            DRAW_TEXT(word_capitals(&word).text, slot, lesser(slot.h * 0.62F, slot.w * 0.2F), DESK_INK,
                      ALIGN_CENTRE, .bold = true, .fixed = true, .zoom = pop(age));
    }
}

static void draw_tiles(Rect hollow, Rect rack, float seconds)
{
    int turn = (int)(seconds / ANSWER_SECONDS);
    float age = seconds - (float)turn * ANSWER_SECONDS;
    Word tiles = word_at(0), answer = word_at(turn + 1);
    Entry entry;
    entry_start(&entry, &tiles);
    for (int i = 0; age < LANDS_AT && i < int_min((int)(age / LETTER_SECONDS), answer.length); i++)
        entry_type(&entry, answer.letters[i]);
    desk_draw_hollow(hollow);
    hollow = rect_inset(hollow, hollow.h * 0.14F, hollow.h * 0.14F);
    hollow = rect_around(rect_centre(hollow), hollow.h * (float)tiles.length, hollow.h);
    for (int i = 0; i < entry.word.length; i++)
        desk_draw_tile(entry.word.letters[i], rect_column(hollow, i, tiles.length, hollow.h * 0.08F), false,
                       pop(age - (float)(i + 1) * LETTER_SECONDS));
    for (int i = 0; i < tiles.length; i++)
        desk_draw_tile(tiles.letters[i], rect_column(rack, i, tiles.length, rack.h * 0.06F),
                       entry_place_of(&entry, i) >= 0, 0);
}

void showcase_draw(Rect rect, float seconds)
{
    desk_draw_wood();
    seconds = fmodf(seconds, (ANSWERS + 1) * ANSWER_SECONDS);
    float tile = lesser(rect.w / 5.6F, rect.h / 5.4F), gap = tile * 0.2F;
    Rect rest =
        rect_around(rect_centre(rect), lesser(rect.w - 3 * gap, tile * 6), lesser(rect.h - 3 * gap, tile * 5.8F));
    Rect rack = cut_bottom(&rest, tile * DESK_TILE_SHAPE, gap), hollow = cut_bottom(&rest, tile, 1.5F * gap);
    draw_paper(rest, seconds);
    draw_tiles(hollow, rect_around(rect_centre(rack), tile * (float)word_at(0).length, rack.h), seconds);
}
