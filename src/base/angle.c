#include "base/angle.h"

Angle angle_approach(Angle angle, Angle target, Angle step)
{
    if (angle_between(angle, target) <= step)
        return target;
    return angle_turn(angle, target) > 0 ? angle + step : angle - step;
}

Fixed angle_sin(Angle angle)
{
    /* The Taylor series of sin(x * pi / 2) in 2.30 fixed point, highest power first. */
    static const int64_t terms[] = {172272, -5026995, 85569306, -693598668, 1686629713};
    const int64_t one = ANGLE_QUARTER;

    int64_t x = angle % ANGLE_HALF;
    if (x > one)
        x = 2 * one - x;
    int64_t square = x * x / one;
    int64_t sum = 0;
    for (int i = 0; i < COUNT_OF(terms); i++)
        sum = sum * square / one + terms[i];
    Fixed sine = (Fixed)((sum * x / one + (1 << 13)) >> 14);
    return angle < ANGLE_HALF ? sine : -sine;
}

Fixed angle_cos(Angle angle)
{
    return angle_sin(angle + ANGLE_QUARTER);
}

Point angle_point(Angle angle, Fixed length)
{
    return (Point){fixed_mul(angle_sin(angle), length), -fixed_mul(angle_cos(angle), length)};
}

Angle angle_of(Point point)
{
    /* CORDIC: rotate the point onto the upward axis by ever smaller turns, each atan(2^-i). */
    static const Angle turns[] = {536870912, 316933406, 167458907, 85004756, 42667331, 21354465, 10679838,
                                  5340245,   2670163,   1335087,   667544,   333772,   166886,   83443,
                                  41722,     20861,     10430,     5215,     2608,     1304};
    int64_t up = -(int64_t)point.y * FIXED_ONE;
    int64_t right = (int64_t)point.x * FIXED_ONE;
    Angle angle = ANGLE_UP;
    if (up < 0) {
        up = -up;
        right = -right;
        angle = ANGLE_HALF;
    }
    for (int i = 0; i < COUNT_OF(turns) && right != 0; i++) {
        int64_t side = right > 0 ? 1 : -1;
        int64_t next_up = up + side * (right >> i);
        right -= side * (up >> i);
        up = next_up;
        angle = side > 0 ? angle + turns[i] : angle - turns[i];
    }
    return angle;
}
