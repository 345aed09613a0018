#include "games/aliens/paths.h"

enum { FIRST_RANK_Y = 58, RANK_HEIGHT = 36, SWAY = 22, SWAY_TICKS = 260, DROP_SPEED = 420, CORNERS_MAX = 7 };

/* A path rounds off these corners, and then goes home. They are given for a craft that comes from the left. */
typedef struct {
    bool from_home; /* x is measured from the craft's own lane */
    int count;
    int16_t corners[CORNERS_MAX][2];
} Path;

static const Path paths[] = {
    [ALIENS_SWOOP] = {false, 5, {{50, -30}, {60, 160}, {150, 330}, {340, 330}, {430, 190}}},
    [ALIENS_LOOP] = {false,
                     7,
                     {{-30, 300}, {180, 330}, {350, 290}, {350, 120}, {150, 120}, {140, 290}, {300, 320}}},
    [ALIENS_DIVE] = {true, 4, {{-30, -30}, {-30, 200}, {-30, 420}, {40, 420}}},
    [ALIENS_CROSS] = {false, 5, {{-30, 50}, {140, 150}, {330, 340}, {450, 310}, {430, 170}}},
    [ALIENS_ZIGZAG] = {false, 6, {{60, -30}, {40, 80}, {500, 130}, {-20, 210}, {500, 290}, {200, 350}}},
    [ALIENS_STRAIGHT] = {true, 2, {{0, -30}, {0, 30}}},
};

Fixed aliens_lane_x(int lane)
{
    return fixed_from_int(ALIENS_WIDTH / 2 + (lane - ALIENS_LANES / 2) * ALIENS_LANE_WIDTH);
}

Point aliens_home(int lane, int rank)
{
    return (Point){aliens_lane_x(lane), fixed_from_int(FIRST_RANK_Y + rank * RANK_HEIGHT)};
}

Point aliens_swayed(Point home, int32_t tick)
{
    return (Point){home.x + SWAY * angle_sin(angle_share(tick % SWAY_TICKS, SWAY_TICKS)), home.y};
}

static Point corner(const AliensFlight *flight, int index, Point home)
{
    const Path *path = &paths[flight->path];
    if (index >= path->count)
        return home;
    Point at = aliens_point(path->corners[index][0], path->corners[index][1]);
    if (path->from_home)
        at.x = flight->mirrored ? home.x - at.x : home.x + at.x;
    else if (flight->mirrored)
        at.x = fixed_from_int(ALIENS_WIDTH) - at.x;
    return at;
}

static Point between(Point from, Point to, Fixed share)
{
    return (Point){from.x + fixed_mul(to.x - from.x, share), from.y + fixed_mul(to.y - from.y, share)};
}

/* Within a few percent of the true distance, which is near enough to keep a speed. */
static Fixed rough_distance(Point a, Point b)
{
    Fixed across = int_abs(a.x - b.x), down = int_abs(a.y - b.y);
    return int_max(across, down) + int_min(across, down) / 8 * 3;
}

/* A leg is a quadratic curve round one corner, from half way along the line before it to half way along the next.
 */
typedef struct {
    Point from, round, to;
} Leg;

static Leg leg_of(const AliensFlight *flight, Point home)
{
    Leg leg = {corner(flight, flight->leg, home), corner(flight, flight->leg + 1, home),
               corner(flight, flight->leg + 2, home)};
    if (flight->leg > 0)
        leg.from = between(leg.from, leg.round, FIXED(0.5));
    if (flight->leg + 2 < paths[flight->path].count)
        leg.to = between(leg.round, leg.to, FIXED(0.5));
    return leg;
}

Fixed aliens_flight_step(const Aliens *game, const AliensFlight *flight)
{
    return per_tick(flight->path == ALIENS_STRAIGHT ? FIXED(DROP_SPEED) : game->level.squad_speed);
}

bool aliens_flight_is_over(const AliensFlight *flight)
{
    return flight->leg == paths[flight->path].count - 1;
}

Point aliens_fly(AliensFlight *flight, Point home, Fixed distance)
{
    for (; !aliens_flight_is_over(flight); flight->leg++, flight->share = 0) {
        Leg leg = leg_of(flight, home);
        Fixed by_corner = rough_distance(leg.from, leg.round) + rough_distance(leg.round, leg.to);
        Fixed length = int_max((by_corner + rough_distance(leg.from, leg.to)) / 2, FIXED_ONE);
        Fixed left = fixed_mul(length, FIXED_ONE - flight->share);
        if (distance < left) {
            flight->share += fixed_div(distance, length);
            return between(between(leg.from, leg.round, flight->share), between(leg.round, leg.to, flight->share),
                           flight->share);
        }
        distance -= left;
    }
    return home;
}
