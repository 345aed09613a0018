#include "gfx/particles.h"

enum { PARTICLES_MAX = 512 };

typedef struct {
    Burst look;
    Vec velocity;
    float born, angle;
} Particle;

/* A ring: when it is full, the oldest make way. */
static Particle particles[PARTICLES_MAX];
static int32_t emitted;
static int recent; /* how many of the latest may be alive */

static float draw_share(int which)
{
    return noise(emitted, which);
}

void particles_emit(float now, Burst burst)
{
    burst.seconds = burst.seconds > 0 ? burst.seconds : 0.5F;
    burst.size = burst.size > 0 ? burst.size : 1;
    burst.colour = burst.colour != 0 ? burst.colour : WHITE;
    for (int i = 0; i < int_max(burst.count, 1); i++) {
        float direction = burst.direction + (draw_share(0) - 0.5F) * (burst.spread > 0 ? burst.spread : TURN);
        Particle particle = {burst, vec_toward((Vec){0, 0}, direction, burst.speed * mix(0.35F, 1, draw_share(1))),
                             now, burst.spin != 0 ? draw_share(2) * TURN : burst.direction};
        particle.look.spin *= draw_share(3) * 2 - 1;
        if (burst.count > 1) {
            float bulk = mix(0.6F, 1.1F, draw_share(4));
            particle.look.seconds *= mix(0.65F, 1, draw_share(5));
            particle.look.size *= bulk;
            particle.look.growth *= bulk;
        }
        particles[emitted % PARTICLES_MAX] = particle;
        emitted = (emitted + 1) % (PARTICLES_MAX * 1024);
        recent = int_min(recent + 1, PARTICLES_MAX);
    }
}

static void draw_particle(const Particle *particle, float age)
{
    const Burst *look = &particle->look;
    float life = age / look->seconds;
    Vec at = vec_add(look->at, vec_scale(particle->velocity, age * (1 - life / 2)));
    DRAW_SPRITE((Sprite)((int)look->sprite + (int)(life * (float)look->frames)),
                vec_move(at, 0, look->gravity * age * age / 2),
                .scale = greater(look->size + look->growth * ease_out(life), 0.01F),
                .angle = particle->angle + look->spin * age,
                .tint = colour_fade(look->colour, ramp(life, 1, 0.45F)));
}

/* 1 is the latest. */
static const Particle *nth_latest(int nth)
{
    return &particles[(emitted + PARTICLES_MAX - nth) % PARTICLES_MAX];
}

void particles_draw(float now)
{
    while (recent > 0 && now - nth_latest(recent)->born >= nth_latest(recent)->look.seconds)
        recent--;
    draw_push();
    for (int glowing = 0; glowing <= 1; glowing++) {
        draw_blend(glowing ? BLEND_ADD : BLEND_NORMAL);
        for (int nth = recent; nth > 0; nth--) {
            const Particle *particle = nth_latest(nth);
            float age = greater(now - particle->born, 0);
            if (age < particle->look.seconds && particle->look.glowing == glowing)
                draw_particle(particle, age);
        }
    }
    draw_pop();
}

void particles_clear(void)
{
    emitted = recent = 0;
}
