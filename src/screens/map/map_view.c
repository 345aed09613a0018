#include "screens/map/map_view.h"

#include "screens/common/feat_parts.h"
#include "screens/common/labels.h"
#include "screens/common/screen_stack.h"
#include "session/current_player.h"
#include "session/selection.h"

enum { ROAD_STEPS_A_NODE = 10, ROAD_POINTS_MAX = 256, REGIONS_MAX = 9 /* as the key `world` goes */ };

static const float NODE_STEP = 112, NODE_RADIUS = 34, ROAD_WIDTH = 40;
static const float START_ROOM = 190, END_ROOM = 400; /* beyond the first node and the last */
static const float EDGE_ZONE = 56, EDGE_SPEED = 420;

static struct {
    Scroll scroll;
    float shift;      /* of the road from the middle of the screen */
    float room_below; /* further scrolling, to bring the lowest node out from under a sheet */
} view;

static MapWorld world(void)
{
    int count = selection_pack()->map_count;
    float length = NODE_STEP * (float)int_max(count - 1, 0);
    float height = greater(length + START_ROOM + END_ROOM, display.rect.h * 1.25F);
    bool descends = selection_game()->look->map.descends;
    return (MapWorld){height, descends ? END_ROOM : height - START_ROOM, descends ? NODE_STEP : -NODE_STEP,
                      lesser(display.rect.w * by_shape(0.3F, 0.15F, 0.3F), 250), int_max(count, 1)};
}

/* How much of the top of the world can't be scrolled to. A low screen would otherwise show it and no level. */
static float hidden_top(void)
{
    return greater(END_ROOM - display.rect.h * 0.62F, 0);
}

static MapWorld fitted_world(void)
{
    MapWorld fitted = world();
    scroll_fit(&view.scroll, display.rect, fitted.height - hidden_top() + view.room_below);
    return fitted;
}

void map_view_open(int node)
{
    view.scroll = (Scroll){0};
    view.shift = view.room_below = 0;
    MapWorld map = fitted_world();
    scroll_jump_to(&view.scroll, map_road(&map, (float)node).y - hidden_top() - display.rect.h * 0.55F);
}

void map_view_follow(int node, Rect uncovered)
{
    view.room_below = greater(view.room_below, display.rect.h - rect_bottom(uncovered) - START_ROOM / 2);
    MapWorld map = fitted_world();
    scroll_glide_to(&view.scroll, map_road(&map, (float)node).y - hidden_top() - rect_at(uncovered, 0, 0.6F).y);
}

bool map_view_event(const UiEvent *event)
{
    /* A drag may start on a node, but not on a button or a panel. */
    int under = event->type == DEVICE_POINTER_DOWN ? focus_widget_at(event->at) : WIDGET_NONE;
    return (under == WIDGET_NONE || under >= WIDGET_FIRST_NODE) && scroll_event(&view.scroll, event);
}

/* A mouse resting near the top or the bottom scrolls, unless it is there for a control. */
static float edge_speed(void)
{
    if (!input_state.mouse_inside || input_state.using != USING_MOUSE ||
        focus_widget_at(input_state.mouse) != WIDGET_NONE)
        return 0;
    float y = input_state.mouse.y;
    return EDGE_SPEED * (ramp(y, display.rect.h - EDGE_ZONE, display.rect.h) - ramp(y, EDGE_ZONE, 0));
}

void map_view_update(float seconds, Rect uncovered)
{
    float follow = display.reduced_motion ? 1 : lesser(seconds * 12, 1);
    float shift = rect_centre(uncovered).x - display.rect.w / 2;
    float room_below = greater(display.rect.h - rect_bottom(uncovered) - START_ROOM / 2, 0);
    if (fabsf(shift - view.shift) + fabsf(room_below - view.room_below) > 0.5F) {
        view.shift = mix(view.shift, shift, follow);
        view.room_below = mix(view.room_below, room_below, follow);
        display_animate();
    }
    fitted_world();
    scroll_update(&view.scroll, seconds, edge_speed());
}

static float node_at(const MapWorld *map, float y)
{
    return (y - map->first_y) / map->step_y;
}

int map_view_node_in_sight(int node)
{
    MapWorld map = world();
    float middle = view.scroll.offset + hidden_top() + display.rect.h / 2;
    if (view.scroll.gliding || fabsf(map_road(&map, (float)node).y - middle) < display.rect.h / 2)
        return node;
    return int_clamp((int)lroundf(node_at(&map, middle)), 0, map.node_count - 1);
}

const Scroll *map_view_scroll(void)
{
    return &view.scroll;
}

static void draw_road(const MapWorld *map, const MapArt *art, int current)
{
    Rect visible = rect_inset(draw_visible(), 0, -ROAD_WIDTH);
    float top = node_at(map, visible.y), bottom = node_at(map, rect_bottom(visible));
    /* The road runs in from beyond the start, unless that is the sky. */
    int first =
        int_max((int)floorf(lesser(top, bottom) * ROAD_STEPS_A_NODE), art->descends ? 0 : -8 * ROAD_STEPS_A_NODE);
    int last =
        int_min((int)ceilf(greater(top, bottom) * ROAD_STEPS_A_NODE), (map->node_count - 1) * ROAD_STEPS_A_NODE);
    int count = int_min(last - first + 1, ROAD_POINTS_MAX);
    Vec points[ROAD_POINTS_MAX];
    for (int i = 0; i < count; i++)
        points[i] = map_road(map, (float)(first + i) / ROAD_STEPS_A_NODE);
    draw_push();
    draw_move((Vec){0, 6});
    shape_path(points, count, ROAD_WIDTH + 2, colour_fade(COLOUR_INK, 0.22F));
    draw_pop();
    shape_path(points, count, ROAD_WIDTH, art->road);
    for (int i = 0; i < count; i++) {
        bool travelled = first + i <= current * ROAD_STEPS_A_NODE;
        DRAW_SPRITE(SPRITE_DOT, points[i], travelled ? 0.7F : 0.55F,
                    .tint = colour_fade(art->road_dots, travelled ? 1 : 0.45F));
    }
}

/* Runs of neighbouring levels that share a world, in the order of the road. */
typedef struct {
    int32_t count;
    struct {
        int32_t world, last_node;
    } items[REGIONS_MAX];
} Regions;

/* None unless every level is in a world, and the worlds come in their order. */
static Regions find_regions(const Pack *pack, const Adventure *adventure)
{
    Regions regions = {0};
    for (int node = 0, last_world = 0; node < pack->map_count; last_world = pack->levels[node++].world) {
        int world = pack->levels[node].world;
        if (adventure_world(adventure, world) == NULL || world < last_world)
            return (Regions){0};
        regions.count += world != last_world;
        regions.items[regions.count - 1].world = world;
        regions.items[regions.count - 1].last_node = node;
    }
    return regions;
}

typedef struct {
    const GameLook *game;
    Regions regions;
    MapWorld world;
    int current; /* the node that the road is travelled to */
} Land;

static void paint_regions(const Land *land)
{
    const float overlap = 60;
    const Regions *regions = &land->regions;
    bool descends = land->world.step_y > 0;
    MapRegion region = {0};
    for (int place = 0; place < regions->count; place++, region.top = region.bottom) {
        int index = descends ? place : regions->count - 1 - place;
        region.bottom = land->world.height + display.rect.h; /* a sheet may pull the end of the map up */
        if (place < regions->count - 1)
            region.bottom =
                map_road(&land->world, (float)regions->items[descends ? index : index - 1].last_node + 0.6F).y;
        if (region.top - overlap < rect_bottom(draw_visible()) && region.bottom + overlap > draw_visible().y)
            adventure_world(land->game->adventure, regions->items[index].world)->draw_region(&land->world, region);
    }
}

static void paint_land(const void *look)
{
    const Land *land = look;
    const MapArt *art = &land->game->map;
    if (land->regions.count > 0)
        paint_regions(land);
    else
        art->draw_ground(&land->world);
    draw_road(&land->world, art, land->current);
    if (land->regions.count == 0 && art->draw_props != NULL)
        art->draw_props(&land->world);
}

static Label node_number(int index)
{
    const Pack *pack = selection_pack();
    return pack->is_adventure && pack->rules != NULL ? label_of(pack->levels[index].id) : tr_number(index + 1);
}

static Label node_name(int index, bool open)
{
    Label stars = stars_label(stars_count(selection_progress()->levels[index].stars), STARS);
    return label("%s, %s", level_label(selection_pack(), index).text, open ? stars.text : tr("level.locked"));
}

/* The tag under a node: its stars, or for a boss that has none yet, its number. */
static void draw_node_tag(int index, Vec at, bool open)
{
    const LevelProgress *progress = &selection_progress()->levels[index];
    if (progress->won) {
        Rect tag = rect_around(vec_move(at, 0, NODE_RADIUS + 5), 80, 28);
        pill_draw(tag);
        stars_draw(rect_inset(tag, 7, 3), progress->stars);
    } else if (selection_pack()->levels[index].boss) {
        Label text = tr_fill("map.boss", node_number(index).text, "");
        TextStyle style = {TEXT_CAPTION, COLOUR_TEXT, ALIGN_CENTRE, .bold = true, .caps = true};
        Rect tag = rect_around(vec_move(at, 0, NODE_RADIUS + 18),
                               text_width(text.text, style) + (open ? 24.0F : 42.0F), 26);
        pill_draw(tag);
        shape_round_outline(tag, 13, 1.5F, COLOUR_DANGER);
        tag = rect_inset(tag, 10, 4);
        if (!open)
            sprite_fit(SPRITE_LOCK, cut_left(&tag, 18, 0), WHITE);
        text_draw(text.text, tag, style);
    } else if (!open) {
        shape_disc(vec_move(at, 23, 20), 13, COLOUR_INK);
        sprite_fit(SPRITE_LOCK, rect_around(vec_move(at, 23, 19.5F), 19, 19), WHITE);
    }
}

static void draw_node(const MapWorld *map, int index, bool chosen, bool marked)
{
    bool open = progress_is_open(selection_progress(), selection_pack(), index),
         won = selection_progress()->levels[index].won;
    bool boss = selection_pack()->levels[index].boss, current = index == selection_progress()->current && !won;
    Vec at = map_road(map, (float)index);
    float radius = boss ? 42 : current ? 40 : NODE_RADIUS;
    if (!chosen && !rect_overlaps(rect_around(at, 160, 160), draw_visible()))
        return;
    WidgetState state = focus_add((Widget){WIDGET_FIRST_NODE + index, rect_around(at, radius * 2, radius * 2),
                                           node_name(index, open).text, .round = true, .spans = true,
                                           .pointer_only = !chosen || marked});
    if (current)
        sprite_glow(at, radius * (2.3F + 0.2F * wave(display_ambient_seconds() * 0.7F)), colour_fade(WHITE, 0.6F));
    if (state.focused || (chosen && marked))
        focus_ring_draw(rect_around(at, radius * 2 + 8, radius * 2 + 8), radius + 4);
    float size = radius * (boss ? 2.75F : 2.1F) * (state.pressed ? 0.94F : state.hovered ? 1.07F : 1);
    Sprite sprite = boss   ? SPRITE_NODE_BOSS
                    : won  ? SPRITE_NODE_DONE
                    : open ? SPRITE_NODE_CURRENT
                           : SPRITE_NODE_LOCKED;
    sprite_fit(sprite, rect_around(vec_move(at, 0, boss ? -6 : 1), size, size),
               boss && !open ? RGB(0xC9B8D6) : WHITE);
    if (!boss)
        DRAW_TEXT(node_number(index).text, rect_around(vec_move(at, 0, -3), radius * 1.4F, radius),
                  current ? 31 : 24,
                  won    ? RGB(0x4A1D12)
                  : open ? COLOUR_INK
                         : RGB(0xD5D2F5),
                  ALIGN_CENTRE, .bold = true);
    draw_node_tag(index, at, open);
}

static void draw_pin(const MapWorld *map)
{
    int current = selection_progress()->current;
    Vec at = vec_move(map_road(map, (float)current), 0, -74 + 3 * wave(display_ambient_seconds() * 0.7F));
    DRAW_SPRITE(SPRITE_MAP_PIN, at, 0.9F);
    avatar_draw(avatar_of(current_player_id()), rect_around(vec_move(at, 0, -5.5F), 42, 42), WHITE);
}

void map_view_draw(int chosen, bool marked)
{
    const MapArt *art = &selection_game()->look->map;
    MapWorld map = fitted_world();
    draw_push();
    draw_move((Vec){display.rect.w / 2 + view.shift, -view.scroll.offset - hidden_top()});
    Land land = {.game = selection_game()->look,
                 .regions = find_regions(selection_pack(), selection_game()->look->adventure),
                 .world = map,
                 .current = selection_progress()->current};
    DRAW_STILL(paint_land, land, .scrolls = true);
    if (art->draw_motion != NULL && land.regions.count == 0)
        art->draw_motion(&map, display_ambient_seconds());
    for (int i = 0; i < selection_pack()->map_count; i++)
        draw_node(&map, i, i == chosen, marked);
    draw_layer();
    if (selection_pack()->map_count > 0)
        draw_pin(&map);
    draw_pop();
}
