#include "games/downward/descent/reactions.h"

#include "engine/effects.h"
#include "games/downward/descent/art.h"
#include "games/downward/descent/boss_view.h"
#include "ui/strings.h"
#include "ui/theme.h"

enum { FANFARE_LINKS = 5 };

#define DUST RGB(0xD8DCF0)
#define BUBBLE_BLUE RGB(0xB0F0FF)

static void raise_dust(Vec at, int count, float direction)
{
    EFFECT(SPRITE_PUFF, at, .count = count, .colour = colour_fade(DUST, 0.8F), .seconds = 0.35F, .size = 0.25F,
           .growth = 0.25F, .speed = 130, .direction = direction, .spread = 0.6F, .spin = 3);
}

static void scatter(Vec at, Colour colour, int count)
{
    EFFECT(SPRITE_SHARD, at, .count = count, .colour = colour, .seconds = 0.7F, .size = 0.9F, .speed = 260,
           .gravity = 900, .spin = 9);
}

/* Each link is the next note of a pentatonic scale, which starts again an octave lower when it runs out. */
static float link_pitch(int32_t length)
{
    static const float scale[] = {0, 2, 4, 7, 9};
    int step = length <= 10 ? int_max(length - 1, 0) : 5 + (length - 1) % 5;
    int octave = step / COUNT_OF(scale);
    return scale[step % COUNT_OF(scale)] + 12 * (float)octave;
}

static void on_landing(Vec at, DescentCell cell)
{
    raise_dust(at, 3, TURN / 4);
    raise_dust(at, 3, -TURN / 4);
    switch (cell) {
    case DESCENT_SPIKES: effect_sound("downward.spikes", at, 0); break;
    case DESCENT_BELT_LEFT:
    case DESCENT_BELT_RIGHT: effect_sound("downward.belt", at, 0); break;
    case DESCENT_PLANK:
    case DESCENT_CRUMBLY: effect_sound("downward.creak", at, 0); break;
    case DESCENT_ICE: effect_sound("downward.ice", at, 0); break;
    case DESCENT_LAVA: effect_sparks(at, DESCENT_FIRE, 14); break;
    case DESCENT_SPRING:
        effect_ring(at, RGB(0xA6F04A), 46);
        effect_sound("downward.spring", at, 0);
        break;
    default: effect_sound("downward.land", at, 0);
    }
}

static Colour creature_colour(DescentCell cell)
{
    return cell == DESCENT_SLIME    ? RGB(0xA6F04A)
           : cell == DESCENT_BEETLE ? RGB(0xB8C0E0)
           : cell >= DESCENT_URCHIN ? COLOUR_DANGER
                                    : RGB(0xB48CFF);
}

static void on_stomp(const Descent *game, Vec at, DescentCell creature)
{
    float heat = ramp((float)game->chain, 1, 10);
    EFFECT(SPRITE_DOWNWARD_STAGE_SQUASH, at, .count = 1, .seconds = 0.9F, .size = 0.75F,
           .growth = 0.3F + 0.3F * heat);
    effect_ring(at, descent_chain_colour(game->chain), 40 + 34 * heat);
    scatter(at, creature_colour(creature), 5);
    EFFECT(SPRITE_STAR, at, .count = 2 + (int)(5 * heat), .seconds = 0.5F, .size = 0.2F, .speed = 300, .spin = 8);
    if (game->chain > 1)
        effect_text(vec_move(at, -34, 0), tr_number(game->chain).text, WHITE, 17);
    effect_shake(2 + 3 * heat);
    effect_sound("downward.stomp", at, link_pitch(game->chain) / 2);
}

static void on_link(Vec at, int32_t length)
{
    effect_sound("downward.link", at, link_pitch(length));
    if (length % FANFARE_LINKS != 0)
        return;
    effect_ring(at, descent_chain_colour(length), 86);
    effect_sparks(at, descent_chain_colour(length), 12);
    effect_sound("downward.streak", at, length == FANFARE_LINKS ? 0 : length == 2 * FANFARE_LINKS ? 5 : 7);
}

static void on_bank(const Descent *game, Vec at, int32_t length)
{
    if (length < 2)
        return;
    Label worth = label("+%s", tr_number(game->banked).text);
    effect_text(vec_move(at, 0, -70), worth.text, descent_chain_colour(length), length < FANFARE_LINKS ? 22 : 36);
    EFFECT(SPRITE_STAR, at, .count = int_min(length, 24), .seconds = 0.9F, .size = 0.28F, .speed = 460, .spread = 2,
           .gravity = 700, .spin = 8);
    effect_sound(length < FANFARE_LINKS ? "downward.point" : "downward.bank", at, 0);
    if (length >= FANFARE_LINKS) {
        effect_ring(at, COLOUR_STAR, 80);
        effect_shake(length >= 2 * FANFARE_LINKS ? 6 : 4);
    }
}

static void on_boss_beat(const Descent *game, Vec at, BossBeat beat)
{
    DescentCell kind = game->fight.kind;
    switch (beat) {
    case BOSS_ARRIVING:
        effect_banner(descent_boss_name(kind), "", COLOUR_DANGER);
        effect_shake(6);
        effect_sound("downward.rumble", at, -5);
        break;
    case BOSS_TELLING: effect_sound("downward.tell", at, 0); break;
    case BOSS_ATTACKING:
        effect_shake(4);
        effect_sound(kind == DESCENT_MOTH ? "downward.flutter" : "downward.rumble", at,
                     kind == DESCENT_DRILL ? 7 : 0);
        break;
    case BOSS_OPEN:
        if (game->fight.boss.beat_ticks == 0)
            effect_sound("downward.opening", at, 0);
        break;
    case BOSS_DYING:
    case BOSS_DEAD:
        effect_explosion(at, 110);
        EFFECT(SPRITE_DOWNWARD_GEM, at, .count = 24, .seconds = 1.3F, .speed = 560, .gravity = 700, .spin = 8);
        effect_shake(12);
        effect_flash(COLOUR_STAR);
        effect_sound(beat == BOSS_DYING ? "downward.triumph" : "downward.blast", at, 0);
        break;
    default: break;
    }
}

static void on_boss_hit(const Descent *game, Vec at)
{
    /* Fire runs up from the keg to the Drill. */
    for (int i = 1; game->fight.kind == DESCENT_DRILL && i <= 4; i++)
        effect_explosion(vec_mix(descent_vec(game->blast_at), at, (float)i / 4), 20 + 12 * (float)i);
    at.y -= game->fight.kind == DESCENT_MOLE ? 90 : 20;
    effect_ring(at, COLOUR_STAR, 130);
    EFFECT(SPRITE_STAR, at, .count = 10, .seconds = 0.7F, .size = 0.35F, .speed = 380, .spin = 8);
    effect_shake(8);
    effect_sound("downward.boss_hit", at, (float)game->fight.boss.phase * 2);
}

static void react_to_block(const Descent *game, Event event, Vec at)
{
    switch ((DescentEvent)event.type) {
    case DESCENT_EVENT_BROKE:
        scatter(at, event.value == DESCENT_SPIKES ? COLOUR_DANGER : RGB(0xE8B878), 5);
        raise_dust(at, 2, 0);
        effect_shake(2.5F);
        effect_sound("downward.crumble", at, 0);
        break;
    case DESCENT_EVENT_FLIPPED:
        scatter(at, RGB(0xE0A060), 2);
        effect_sound("downward.flip", at, 0);
        break;
    case DESCENT_EVENT_LIT: effect_sound("downward.fuse", at, 0); break;
    case DESCENT_EVENT_BLAST:
        effect_explosion(at, (float)game->level.blast * 0.6F);
        effect_shake(6.5F);
        effect_sound("downward.blast", at, 0);
        break;
    case DESCENT_EVENT_JETS: effect_sound("downward.jet", at, 0); break;
    case DESCENT_EVENT_OVERTIME:
        effect_banner(tr("downward.overtime"), tr("downward.faster"), COLOUR_DANGER);
        effect_sound("downward.faster", (Vec){DOWNWARD_WIDTH / 2.0F, 0}, 0);
        break;
    case DESCENT_EVENT_BOSS_BEAT: on_boss_beat(game, at, (BossBeat)event.value); break;
    case DESCENT_EVENT_BOSS_HIT: on_boss_hit(game, at); break;
    default: break;
    }
}

static void react_to_fate(const Descent *game, Event event, Vec at)
{
    Vec head = vec_move(at, 0, -DOWNWARD_MINER_HEIGHT);
    switch ((DescentEvent)event.type) {
    case DESCENT_EVENT_HURT:
        EFFECT(SPRITE_HEART, head, .count = 1, .seconds = 0.9F, .size = 0.7F, .speed = 200, .spread = 1,
               .gravity = 700, .spin = 5);
        effect_sound(event.value == DESCENT_BY_CEILING ? "downward.ceiling" : "common.hurt", at, 0);
        effect_hurt(game->miners[event.detail].hearts, game->level.hearts);
        break;
    case DESCENT_EVENT_CARRIED: effect_sound("downward.bubble", at, 0); break;
    case DESCENT_EVENT_SET_DOWN:
        effect_ring(vec_move(at, 0, -24), BUBBLE_BLUE, 56);
        effect_sound("downward.bubble", at, 12);
        break;
    case DESCENT_EVENT_OUT: effect_sound("downward.out", at, 0); break;
    case DESCENT_EVENT_RESCUED: effect_heal(head, tr("downward.rescued")); break;
    case DESCENT_EVENT_HEALED: effect_heal(at, ""); break;
    case DESCENT_EVENT_ARRIVED:
        EFFECT(SPRITE_DOWNWARD_GEM, at, .count = 18, .seconds = 1.2F, .size = 0.8F, .speed = 520, .spread = 1.8F,
               .gravity = 500, .spin = 8);
        effect_ring(at, COLOUR_STAR, 180);
        break;
    default: react_to_block(game, event, at);
    }
}

static void fly_to_miner(const Descent *game, Event event, Vec at)
{
    Point feet = game->miners[event.detail].body.at;
    Vec way = vec_sub((Vec){descent_pixels(feet.x), descent_pixels(feet.y)}, at);
    EFFECT(event.value == DESCENT_GEM ? SPRITE_DOWNWARD_GEM : SPRITE_HEART, at, .seconds = 0.25F,
           .speed = 9 * vec_length(way), .direction = vec_angle(way), .spread = 0.01F);
}

void descent_react(const Descent *game, Event event)
{
    Vec at = descent_vec(event.at);
    switch ((DescentEvent)event.type) {
    case DESCENT_EVENT_STEPPED:
        raise_dust(at, 1, (float)game->miners[event.detail].facing * -TURN / 4);
        effect_sound("downward.step", at, 0);
        break;
    case DESCENT_EVENT_FLEW:
        EFFECT(SPRITE_DOT, vec_move(at, 0, -20), .count = 1, .colour = descent_chain_colour(game->chain),
               .seconds = 1.5F, .size = 0.24F + 0.2F * ramp((float)game->chain, 3, 12), .growth = -0.1F);
        break;
    case DESCENT_EVENT_LANDED: on_landing(at, (DescentCell)event.value); break;
    case DESCENT_EVENT_DIVED:
        raise_dust(vec_move(at, 0, -50), 2, 0);
        effect_sound("downward.dive", at, 0);
        break;
    case DESCENT_EVENT_SPLASHED:
        EFFECT(SPRITE_DOT, at, .count = 12, .colour = BUBBLE_BLUE, .seconds = 0.6F, .size = 0.5F, .speed = 300,
               .spread = 1.6F, .gravity = 800);
        effect_sound("downward.splash", at, 0);
        break;
    case DESCENT_EVENT_STOMPED: on_stomp(game, at, (DescentCell)event.value); break;
    case DESCENT_EVENT_CLANGED:
        effect_sparks(vec_move(at, 0, -10), RGB(0xFFE2A0), 6);
        effect_sound("downward.clang", at, event.value == DESCENT_EMPTY ? 5 : 0);
        break;
    case DESCENT_EVENT_BURST: scatter(at, creature_colour((DescentCell)event.value), 8); break;
    case DESCENT_EVENT_GEM:
        effect_sparks(at, DESCENT_GEM_PINK, 6);
        effect_sound("downward.glint", at, 0);
        break;
    case DESCENT_EVENT_DRAWN: fly_to_miner(game, event, at); break;
    case DESCENT_EVENT_QUAKE:
        effect_ring(at, DUST, (float)event.value);
        effect_shake(4);
        break;
    case DESCENT_EVENT_LINKED: on_link(at, event.value); break;
    case DESCENT_EVENT_BANKED: on_bank(game, at, event.value); break;
    case DESCENT_EVENT_CUT:
        if (event.value >= 2) {
            effect_text(vec_move(at, 0, -70), tr("downward.chain_lost"), COLOUR_WARNING, 22);
            effect_sound("common.chain_cut", at, 0);
        }
        break;
    default: react_to_fate(game, event, at);
    }
}
