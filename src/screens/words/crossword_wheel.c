/* The wheel of letters, the thread between those taken, and the word that they make. */
#include "screens/words/crossword_parts.h"

static const float RING_SHARE = 0.67F, LETTER_SHARE = 0.24F; /* of the wheel's radius */

static Vec place_centre(Vec hub, float radius, int place)
{
    return vec_toward(hub, TURN * (float)place / (float)crossword_play()->entry.tiles.length, radius * RING_SHARE);
}

static void draw_thread(Vec hub, float radius)
{
    const CrosswordPlay *play = crossword_play();
    const Entry *entry = &play->entry;
    Vec points[WORD_LONGEST + 1];
    int count = 0;
    for (int i = 0; i < entry->word.length; i++) {
        for (int place = 0; place < entry->tiles.length; place++) {
            if (entry->order[place] == entry->taken[i])
                points[count++] = place_centre(hub, radius, place);
        }
    }
    if (play->swipe.held && count > 0) {
        points[count++] = play->swipe.at;
        shape_disc(play->swipe.at, radius * 0.05F, RGB(0xFF9E2C));
    }
    for (int i = 1; i < count; i++) {
        shape_line(points[i - 1], points[i], radius * 0.1F, RGB(0xFF9E2C));
        shape_line(points[i - 1], points[i], radius * 0.04F, RGB(0xFFF0B8));
    }
}

static void draw_letter(Vec hub, float radius, int place)
{
    const CrosswordPlay *play = crossword_play();
    const Entry *entry = &play->entry;
    int tile = entry->order[place], taken_as = entry_place_of(entry, tile);
    bool taken = taken_as >= 0, needed = entry->tiles.letters[tile] == play->board.crossword.needed_letter;
    float size = greater(radius * LETTER_SHARE, TOUCH_SIZE / 2);
    Vec at = place_centre(hub, radius, place);
    Label letter = letter_capital(entry->tiles.letters[tile]);
    WidgetState state = focus_add((Widget){CROSSWORD_FIRST_LETTER + place, rect_around(at, 2 * size, 2 * size),
                                           tr_fill(taken ? "words.tile_used" : "words.tile", letter.text, "").text,
                                           .round = true, .instant = true});
    at = vec_mix(hub, at, ease_pop(screen_tween(play->shuffle_at, 0.3F)));
    Rect face = rect_around(at, 2 * size, 2 * size);
    Colour top = taken ? RGB(0xFFE07C) : needed ? RGB(0x9CE8D4) : RGB(0xFFF4DA);
    Colour bottom = taken ? RGB(0xFFBC3C) : needed ? RGB(0x50C4AC) : RGB(0xE8C690);
    shape_disc(vec_move(at, 0, size * 0.1F), size, colour_fade(RGB(0x1A0C06), 0.6F));
    shape_disc(at, size, taken || state.hovered ? DESK_CARD : bottom);
    shape_round_gradient(rect_inset(face, size * 0.05F, size * 0.05F), size * 0.95F, top, bottom);
    if (state.focused)
        focus_ring_draw(face, size);
    else if (taken && taken_as == entry->word.length - 1)
        shape_ring(at, size * 1.14F, size * 0.06F, colour_fade(DESK_CARD, 0.85F));
    DRAW_TEXT(letter.text, face, size * 1.2F, DESK_INK, ALIGN_CENTRE, .bold = true, .fixed = true);
}

/* For a word that was tapped or typed. A swiped one is entered by lifting. */
static void draw_enter_button(Vec hub, float radius)
{
    const CrosswordPlay *play = crossword_play();
    float size = greater(radius * 0.2F, TOUCH_SIZE / 2);
    Rect rect = rect_around(hub, 2 * size, 2 * size);
    WidgetState state = focus_add((Widget){WORDS_SUBMIT, rect, tr("words.enter"), .round = true, .instant = true});
    if (play->entry.word.length > 0 && !play->swipe.swiping &&
        !(play->swipe.held && play->entry.word.length == 1)) {
        shape_disc(hub, size, state.hovered ? RGB(0x8CF4C4) : COLOUR_GOOD);
        sprite_fit(SPRITE_ICON_CHECK, rect_inset(rect, size * 0.42F, size * 0.42F), COLOUR_INK);
    } else if (state.focused) {
        sprite_fit(SPRITE_ICON_CHECK, rect_inset(rect, size * 0.42F, size * 0.42F), DESK_FADED_INK);
    }
    if (state.focused)
        focus_ring_draw(rect, size);
}

void crossword_wheel_draw(Rect rect)
{
    Vec hub = rect_centre(rect);
    float radius = rect.w / 2;
    shape_disc(vec_move(hub, 0, radius * 0.04F), radius, colour_fade(RGB(0x1A0C06), 0.5F));
    shape_round_gradient(rect, radius, RGB(0xD8945A), RGB(0xA8642E));
    shape_disc(hub, radius * 0.945F, RGB(0x3C2214));
    draw_thread(hub, radius);
    draw_enter_button(hub, radius);
    for (int place = 0; place < crossword_play()->entry.tiles.length; place++)
        draw_letter(hub, radius, place);
}

WheelShape crossword_wheel_shape(void)
{
    WheelShape wheel = {.radius = 1};
    for (int place = 0; place < crossword_play()->entry.tiles.length; place++) {
        const ListedWidget *letter = focus_find(CROSSWORD_FIRST_LETTER + place);
        if (letter != NULL) {
            wheel.centres[place] = rect_centre(letter->widget.rect);
            wheel.radius = letter->widget.rect.w / 2;
        }
    }
    return wheel;
}

void crossword_wheel_draw_entry(Rect rect)
{
    const CrosswordPlay *play = crossword_play();
    if (play->entry.word.length == 0) {
        words_draw_message(rect, play->message.text, play->tone, play->message_at);
        return;
    }
    Label word = word_capitals(&play->entry.word);
    TextStyle style = {rect.h * 0.6F, DESK_INK, ALIGN_CENTRE, .bold = true, .caps = true, .fixed = true};
    bool possible = word_missing_letter(&play->entry.word, &play->entry.tiles) < 0;
    Rect pill = rect_around(rect_centre(rect), lesser(text_width(word.text, style) + rect.h, rect.w), rect.h);
    shape_round(pill, rect.h / 2, possible ? COLOUR_STAR : COLOUR_WARNING);
    text_draw(word.text, pill, style);
}
