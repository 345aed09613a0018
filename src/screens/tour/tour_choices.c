#include "screens/tour/tour_choices.h"

#include "screens/common/card_face.h"
#include "screens/common/emblems.h"
#include "screens/common/labels.h"

static const float CARD_BORDER = 6, PICTURE_RADIUS = 11, PICTURE_LEAST = 76, TAG_HEIGHT = 20;

void tour_draw_tick(Vec at, float radius, Colour colour)
{
    shape_disc(at, radius + 2, COLOUR_INK);
    shape_disc(at, radius, colour);
    sprite_fit(SPRITE_ICON_CHECK, rect_around(at, radius * 1.2F, radius * 1.2F), COLOUR_INK);
}

static WidgetState add_choice(int id, Rect rect, Label name, bool is_chosen)
{
    return focus_add((Widget){id, rect, choice_name(name.text, is_chosen).text});
}

/* Over a panel that has been drawn. */
static void draw_marks(Rect panel, WidgetState state, bool is_chosen, Colour colour)
{
    if (is_chosen || state.hovered)
        shape_round_outline(panel, PANEL_RADIUS, is_chosen ? 3 : 1.5F, colour);
    if (state.focused)
        focus_ring_draw(panel, PANEL_RADIUS);
    if (is_chosen)
        tour_draw_tick(vec_move(rect_at(panel, 1, 0), -7, 5), by_shape(15, 9, 10), colour);
}

static const TextStyle TAG_STYLE = {TEXT_CAPTION, COLOUR_INK, ALIGN_CENTRE, .bold = true, .fixed = true};

static float tag_width(const char *text)
{
    return text_width(text, TAG_STYLE) + 16;
}

static void draw_tag(Vec centre, const char *text, Colour colour)
{
    Rect tag = rect_around(centre, tag_width(text), TAG_HEIGHT);
    shape_round(rect_inset(tag, -1.5F, -1.5F), tag.h / 2 + 1.5F, COLOUR_INK);
    shape_round(tag, tag.h / 2, colour);
    text_draw(text, tag, TAG_STYLE);
}

/* ---- Perks ---- */

static void draw_perk_picture(Rect rect, const CatalogueEntry *perk, bool is_chosen)
{
    enum { RAYS = 12 };
    static const Colour colours[] = {RGB(0x3F7FD0), RGB(0x2A9D98), RGB(0x8A6AD0), RGB(0xC0608C), RGB(0x5868C8)};
    Colour colour = colours[catalogue_index(perk) % COUNT_OF(colours)];
    float seconds = is_chosen ? display_ambient_seconds() : 0, size = lesser(rect.w, rect.h);
    shape_gradient(rect, colour, colour_mix(colour, COLOUR_PANEL, 0.5F));
    draw_push();
    draw_clip(rect);
    for (int i = 0; i < RAYS; i++) {
        float angle = (float)i * TURN / RAYS + seconds * 0.2F;
        shape_sector((Arc){rect_centre(rect), greater(rect.w, rect.h) * 0.75F, angle, angle + TURN / RAYS / 2}, 0,
                     colour_fade(WHITE, 0.16F), colour_fade(WHITE, 0.03F));
    }
    draw_pop();
    shape_round_mask(rect, PICTURE_RADIUS, display.high_contrast ? COLOUR_INK : COLOUR_PANEL_TOP);
    sprite_fit(
        modifier_emblem(perk->id),
        rect_around(vec_move(rect_centre(rect), 0, size * 0.02F * wave(seconds / 2)), size * 0.78F, size * 0.78F),
        WHITE);
}

static TextStyle sentence_style(Align align)
{
    return (TextStyle){by_shape(TEXT_BODY, TEXT_CAPTION, TEXT_CAPTION), COLOUR_SOFT, align};
}

static float name_height(void)
{
    return by_shape(38, 20, 22);
}

static void draw_perk_card(Rect rest, const CatalogueEntry *perk, float text_height, bool is_chosen)
{
    Rect text = rect_inset(cut_bottom(&rest, text_height, 0), by_shape(8, 0, 0), 0),
         name = cut_bottom(&rest, name_height(), by_shape(6, 3, 3));
    draw_perk_picture(rest, perk, is_chosen);
    if (perk->price)
        draw_tag(vec_move(rect_at(rest, 0, 0), tag_width(tr("tour.risky")) / 2 + 5, TAG_HEIGHT / 2 + 5),
                 tr("tour.risky"), COLOUR_DANGER);
    DRAW_TEXT(modifier_name(perk->id), name, by_shape(TEXT_HEADING, 15, 15), COLOUR_TEXT, ALIGN_CENTRE,
              .bold = true);
    text_draw_wrapped(modifier_text(perk->id, NULL), text, sentence_style(ALIGN_CENTRE));
}

static void draw_perk_row(Rect rest, const CatalogueEntry *perk, bool is_chosen)
{
    draw_perk_picture(cut_left(&rest, lesser(rest.h, 64), 8), perk, is_chosen);
    rest = rect_around(rect_centre(rest), rest.w, lesser(rest.h + 6, 56));
    Rect name = cut_top(&rest, 19, 0);
    cut_left(&name, DRAW_TEXT(modifier_name(perk->id), name, 15, COLOUR_TEXT, .bold = true), 8);
    if (perk->price)
        DRAW_TEXT(tr("tour.risky"), name, TEXT_CAPTION, COLOUR_WARNING, .bold = true);
    tour_draw_text(modifier_text(perk->id, NULL), rest, sentence_style(ALIGN_LEFT));
}

void tour_draw_offers(int first_id, Rect rect, const Tour *tour, int chosen)
{
    float gap = by_shape(16, 6, 6), text_height = 0;
    Rect inside = rect_inset(rect_column(rect, 0, TOUR_OFFERS, gap), CARD_BORDER, CARD_BORDER);
    bool has_cards = true;
    for (int i = 0; i < TOUR_OFFERS; i++) {
        const char *id = tour_offer(tour, i)->id;
        float height = text_wrapped_height(modifier_text(id, NULL), inside.w - by_shape(16, 0, 0),
                                           sentence_style(ALIGN_CENTRE));
        text_height = greater(text_height, height + by_shape(12, 0, 0));
        has_cards &= text_width(modifier_name(id), (TextStyle){12, .bold = true, .fixed = true}) <= inside.w;
    }
    has_cards &= inside.h - text_height - name_height() >= PICTURE_LEAST;
    for (int i = 0; i < TOUR_OFFERS; i++) {
        const CatalogueEntry *perk = tour_offer(tour, i);
        Rect card = (has_cards ? rect_column : rect_row)(rect, i, TOUR_OFFERS, gap);
        Label name = label("%s. %s%s%s", modifier_name(perk->id), modifier_text(perk->id, NULL),
                           perk->price ? " " : "", perk->price ? tr("tour.risky") : "");
        WidgetState state = add_choice(first_id + i, card, name, i == chosen);
        float dealt = ease_out(screen_tween(0.15F + 0.08F * (float)i, 0.3F));
        card.y += 24 * (1 - dealt) + (state.pressed ? 2 : i == chosen && has_cards ? by_shape(-6, 0, -3) : 0);
        draw_push();
        draw_fade(dealt);
        panel_draw(card);
        if (has_cards)
            draw_perk_card(rect_inset(card, CARD_BORDER, CARD_BORDER), perk, text_height, i == chosen);
        else
            draw_perk_row(rect_inset(card, CARD_BORDER, CARD_BORDER), perk, i == chosen);
        draw_marks(card, state, i == chosen, COLOUR_STAR);
        draw_pop();
    }
}

/* ---- Doors ---- */

typedef struct {
    const GameLook *game;
    Vec size;
} Arch;

/* A clip is square, so the opening is cut as two boxes whose corners lie behind the frame's stones. The numbers
 * are in the frame's own units. */
static void paint_arch(const void *look)
{
    static const Rect boxes[] = {{32, 19, 64, 20}, {19, 30, 90, 122}}, opening = {19, 19, 90, 133};
    const Arch *arch = look;
    float unit = arch->size.x / sprite_size(SPRITE_TOUR_DOOR_FRAME).x;
    for (const Rect *box = boxes; box < boxes + COUNT_OF(boxes); box++) {
        draw_push();
        draw_clip((Rect){box->x * unit, box->y * unit, box->w * unit, box->h * unit});
        draw_zoom((Vec){0, 0}, unit / 2);
        arch->game->draw_cover((Rect){2 * opening.x, 2 * opening.y, 2 * opening.w, 2 * opening.h}, false);
        draw_pop();
    }
    sprite_fit(SPRITE_TOUR_DOOR_FRAME, (Rect){0, 0, arch->size.x, arch->size.y}, WHITE);
}

static void draw_arch(Rect room, const GameLook *game, bool is_lit)
{
    Vec natural = sprite_size(SPRITE_TOUR_DOOR_FRAME);
    Arch arch = {game, vec_scale(natural, lesser(room.w / natural.x, room.h / natural.y))};
    Rect rect = {rect_centre(room).x - arch.size.x / 2, rect_bottom(room) - arch.size.y, arch.size.x, arch.size.y};
    if (is_lit) {
        float unit = rect.w / natural.x, radius = 62 * unit;
        Vec centre = rect_at(rect, 0.5F, 0.4F);
        sprite_glow(rect_centre(rect), rect.h * 0.85F, colour_fade(game->accent, 0.45F));
        shape_disc(centre, radius, game->accent);
        shape_rect((Rect){centre.x - radius, centre.y, 2 * radius, rect.h * 0.58F}, game->accent);
    }
    DRAW_CARD_FACE(rect, 0, paint_arch, arch);
}

static void draw_plate_text(Rect rest, const TourDoor *door)
{
    const char *game = door->game->rules->id, *twist = door->twist->id;
    bool wide = display.shape == SHAPE_WIDE;
    Align align = wide ? ALIGN_LEFT : ALIGN_CENTRE;
    if (wide) {
        Vec disc = rect_centre(cut_left(&rest, 54, 10));
        shape_disc(disc, 28, COLOUR_INK);
        sprite_fit(modifier_emblem(twist), rect_around(disc, 44, 44), WHITE);
    }
    DRAW_TEXT(game_text(game, "name"), cut_top(&rest, by_shape(24, 17, 18), 0), by_shape(19, 14, 15), COLOUR_TEXT,
              align, .bold = true);
    Rect line = cut_top(&rest, by_shape(22, 18, 20), 0);
    TextStyle style = {by_shape(15, 13, 13), colour_mix(door->game->look.accent, WHITE, 0.2F), .bold = true};
    Label name = wide ? tr_fill("tour.twist", modifier_name(twist), "") : label_of(modifier_name(twist));
    if (!wide) {
        line = rect_around(rect_centre(line), lesser(text_width(name.text, style) + line.h + 4, line.w), line.h);
        sprite_fit(modifier_emblem(twist), cut_left(&line, line.h, 4), WHITE);
    }
    text_draw(name.text, line, style);
    tour_draw_text(modifier_text(twist, game), rest,
                   (TextStyle){by_shape(TEXT_SMALL, TEXT_CAPTION, TEXT_CAPTION), COLOUR_SOFT, align});
}

void tour_draw_door(int id, Rect rect, const TourDoor *door, bool is_chosen)
{
    const GameLook *look = &door->game->look;
    Label pay = tr_count("tour.pay", door->pay);
    WidgetState state =
        add_choice(id, rect,
                   label("%s. %s: %s %s", game_text(look->id, "name"), modifier_name(door->twist->id),
                         modifier_text(door->twist->id, look->id), pay.text),
                   is_chosen);
    rect.y += state.pressed ? 2 : 0;
    Rect plate = cut_bottom(&rect, by_shape(108, 86, 90), -4);
    draw_arch(rect, look, is_chosen || state.hovered);
    panel_draw(plate);
    Rect text = rect_inset(plate, by_shape(12, 5, 5), 0);
    cut_top(&text, by_shape(16, 12, 12), 0);
    cut_bottom(&text, 4, 0);
    draw_plate_text(text, door);
    draw_marks(plate, state, is_chosen, look->accent);
    draw_tag(rect_at(plate, 0.5F, 0), pay.text, door->pay > 100 ? COLOUR_STAR : COLOUR_SOFT);
}
