/* The index card: a found word's definition and points, or the hint to an unfound one. */
#include <string.h>

#include "screens/words/words_parts.h"
#include "session/host_request.h"

static const Answer *chosen(void)
{
    return &puzzle()->board.answers[feedback()->chosen];
}

Definition definition_card_text(void)
{
    const Answer *answer = chosen();
    Definition text;
    AssetState state = word_edits_define(&puzzle()->edits, &answer->word, &text);
    if (state != ASSET_READY) {
        str_copy(text.text, DEFINITION_MAX, tr(state == ASSET_FAILED ? "loading.failed" : "loading.busy"));
    } else if (text.text[0] == '\0') {
        Word start = answer->word;
        start.length = (uint16_t)((start.length + 1) / 2);
        str_copy(text.text, DEFINITION_MAX,
                 answer->found ? tr("words.undefined")
                               : tr_fill("words.starts_with", word_capitals(&start).text, "").text);
    } else if (!answer->found) {
        definition_make_hint(&text, &answer->word);
    }
    return text;
}

static bool offers_look_up(void)
{
    Definition text;
    return chosen()->found && word_edits_define(&puzzle()->edits, &chosen()->word, &text) == ASSET_READY &&
           text.text[0] == '\0';
}

void definition_card_look_up(void)
{
    Label word = word_text(&chosen()->word);
    Label address = label("https://%s.wiktionary.org/wiki/", puzzle()->id.language->code);
    for (const char *byte = word.text; *byte != '\0'; byte++)
        str_append(address.text, sizeof address.text, *byte >= 'a' && *byte <= 'z' ? "%c" : "%%%02X",
                   (unsigned char)*byte);
    host_request_send(REQUEST_OPEN_LINK, "", address.text);
}

static Label heading_note(const Answer *answer)
{
    if (answer->revealed)
        return label_of(tr("words.revealed"));
    if (answer->found)
        return tr_count("words.points", word_points(answer->word.length));
    return tr_count("words.letters", answer->word.length);
}

static void draw_heading(Rect rect)
{
    const Answer *answer = chosen();
    Rect close = cut_right(&rect, TOUCH_SIZE, 0);
    WidgetState state = focus_add((Widget){WORDS_CLOSE_CARD, rect_move(close, 10, 0), tr("menu.close")});
    sprite_fit(SPRITE_ICON_CLEAR, rect_inset(rect_move(close, 10, 0), 13, 13),
               state.hovered ? DESK_RED : DESK_FADED_INK);
    if (state.focused)
        focus_ring_draw(rect_inset(rect_move(close, 10, 0), 8, 8), 6);
    Label note = heading_note(answer);
    TextStyle title = {by_shape(28, 22, 24), DESK_TEAL, .bold = true},
              small = {TEXT_SMALL, DESK_FADED_INK, ALIGN_RIGHT};
    Label name = answer->found ? word_text(&answer->word) : label_of(tr("words.hint"));
    rect.w += 10;
    cut_right(&rect, text_draw(note.text, rect, small), 8);
    title.size = clamp(title.size * rect.w / text_width(name.text, title), 12, title.size);
    text_draw(name.text, rect, title);
}

static void draw_senses(Rect *rest)
{
    const TextStyle style = {TEXT_BODY, DESK_INK};
    Definition text = definition_card_text();
    bool numbered = strchr(text.text, '\n') != NULL;
    char *sense = text.text;
    for (int number = 1; sense != NULL; number++) {
        char *end = strchr(sense, '\n');
        if (end != NULL)
            *end++ = '\0';
        Rect row = *rest;
        if (numbered)
            text_draw_wrapped(label("%d", number).text, cut_left(&row, 18, 0),
                              (TextStyle){TEXT_BODY, DESK_TEAL, .bold = true});
        cut_top(rest, text_draw_wrapped(sense, row, style), 6);
        sense = end;
    }
}

static void draw_welcome(Rect rest)
{
    DRAW_TEXT(word_text(&puzzle()->entry.tiles).text, cut_top(&rest, TOUCH_SIZE, 0), 28, DESK_TEAL, .bold = true);
    shape_rect(cut_top(&rest, 1.5F, 8), RGB(0xE89080));
    text_draw_wrapped(tr("words.welcome"), rest, (TextStyle){TEXT_BODY, DESK_INK});
}

static void draw_answer(Rect rect, Rect rest, Scroll *scroll)
{
    draw_heading(cut_top(&rest, TOUCH_SIZE, 0));
    shape_rect(cut_top(&rest, 1.5F, 0), RGB(0xE89080));
    scroll->view = (Rect){rect.x, rest.y, rect.w, rest.h};
    scroll_begin(scroll);
    cut_top(&rest, 8, 0);
    draw_senses(&rest);
    if (offers_look_up())
        BUTTON(WORDS_LOOK_UP, cut_top(&rest, TOUCH_SIZE, 6), tr("words.look_up"), SPRITE_ICON_BOOK,
               .colour = DESK_TEAL);
    scroll_fit(scroll, scroll->view, rest.y - scroll->view.y);
    scroll_end(scroll);
    /* Text that goes on below fades out, and is not cut through a line. */
    Rect view = rect_inset(scroll->view, 10, -1);
    draw_layer();
    if (scroll->offset < scroll->limit - 1)
        shape_gradient(cut_bottom(&view, 30, 0), colour_fade(DESK_CARD, 0), DESK_CARD);
}

void definition_card_draw(Rect rect, Scroll *scroll)
{
    focus_add((Widget){WORDS_CARD, rect, .inert = true});
    shape_round(rect_inset(rect_move(rect, 0, 3), -2, -3), 13, colour_fade(RGB(0x1A0C06), 0.4F));
    shape_round(rect, 11, DESK_CARD);
    Rect rest = rect_inset(rect, by_shape(20, 14, 14), 4);
    cut_top(&rest, by_shape(6, 0, 0), 0);
    if (feedback()->chosen == NO_ANSWER)
        draw_welcome(rest);
    else
        draw_answer(rect, rest, scroll);
    if (display.shape == SHAPE_WIDE)
        DRAW_SPRITE(SPRITE_WORDS_PAPERCLIP, {rect_right(rect) - 14, rect_bottom(rect) - 6}, 0.7F, .angle = -0.5F);
}
