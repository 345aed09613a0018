#include "games/catcher/concert/reactions.h"

#include "engine/effects.h"
#include "games/catcher/bar_view.h"
#include "games/catcher/concert/backdrops.h"
#include "games/catcher/concert/boss_view.h"
#include "games/catcher/concert/paths.h"
#include "ui/strings.h"
#include "ui/theme.h"

static const Vec BETWEEN_LANES = {CATCHER_WIDTH / 2.0F, 400};

/* A sound of roots and fifths, moved onto the chord so that it never clashes with the song. */
static void chime(const Concert *game, const char *name, Vec at)
{
    effect_sound(name, at,
                 (float)tune_root_pitch(&game->level, (TuneChord)concert_eighth(game, game->eighth)->chord));
}

static void scatter_shards(Vec at, Colour colour, int count)
{
    EFFECT(SPRITE_SHARD, at, .count = count, .colour = colour, .seconds = 0.5F, .speed = 260, .gravity = 600,
           .spin = 10);
}

/* A heavy shake would hold the picture and throw the next press off, so only the last life gets one. */
static void on_mistake(const Concert *game, Vec at, ConcertCell cell, bool wrong)
{
    if (cell == CONCERT_BOMB) {
        effect_explosion(at, 56);
        effect_sound("catcher.bomb", at, 0);
    } else {
        EFFECT(SPRITE_CATCHER_STAGE_NOTE_WRONG, vec_move(at, 0, 40), .count = 1, .colour = WHITE, .seconds = 0.7F,
               .gravity = 300, .spin = 3);
        effect_sound(wrong ? "catcher.wrong" : "catcher.dud", at, 0);
    }
    effect_shake(game->lives > 0 ? 4 : 16);
    effect_flash(COLOUR_DANGER);
}

static void on_boss_beat(const Concert *game, BossBeat beat)
{
    const Vec below = {CATCHER_WIDTH / 2.0F, 280};
    const char *id = concert_boss_id(game);
    if (beat == BOSS_TELLING) {
        effect_text(below, tr_named("catcher.tell.%s", id), COLOUR_WARNING, 24);
        effect_sound("catcher.tell", below, 0);
    } else if (beat == BOSS_ATTACKING && game->fight.cell == CONCERT_OWL) {
        effect_text(below, tr("catcher.your_turn"), WHITE, 24);
    } else if (beat == BOSS_ATTACKING) {
        effect_flash(RGB(0xC8C8FF));
        effect_sound("catcher.thunder", below, 0);
    } else if (beat == BOSS_OPEN) {
        effect_text(below, tr_count("catcher.open", game->level.open_damage).text, COLOUR_STAR, 24);
    } else if (beat == BOSS_DEAD) {
        effect_banner(tr("catcher.encore"), "", COLOUR_STAR);
        EFFECT(SPRITE_CATCHER_STAGE_NOTE_PAIR, concert_boss_place(), .count = 16, .colour = COLOUR_STAR,
               .seconds = 1.4F, .size = 0.7F, .speed = 320, .gravity = 120, .spin = 3);
    }
}

static void on_boss_broken(const Concert *game, bool is_last)
{
    Vec at = concert_boss_place();
    effect_explosion(at, is_last ? 120 : 70);
    effect_ring(at, COLOUR_STAR, 190);
    effect_points(vec_move(at, 0, 110), game->level.boss_points, COLOUR_STAR);
    effect_shake(5);
    effect_sound("catcher.bomb", at, -4);
    chime(game, "catcher.fever", at);
}

void concert_react(const void *state, Event event)
{
    const Concert *game = state;
    Vec at = concert_target(event.detail);
    Colour colour = catcher_looks[game->bars[event.detail].colour].colour;
    switch ((ConcertEvent)event.type) {
    case CONCERT_EVENT_GRADED: effect_sparks(at, colour, 3 * event.value - 2); break;
    case CONCERT_EVENT_FINISHED:
        effect_ring(at, colour, 76);
        scatter_shards(at, event.value == CONCERT_CRACKED ? RGB(0xFFF4DC) : colour, 10);
        effect_sound("catcher.crack", at, 0);
        break;
    case CONCERT_EVENT_DROPPED:
        effect_text(vec_move(at, 0, -50), tr("catcher.dropped"), COLOUR_WARNING, 19);
        effect_sound("catcher.pass", at, 0);
        break;
    case CONCERT_EVENT_MISSED:
    case CONCERT_EVENT_WRONG:
        on_mistake(game, at, (ConcertCell)event.value, event.type == CONCERT_EVENT_WRONG);
        break;
    case CONCERT_EVENT_STRAY:
        EFFECT(SPRITE_PUFF, at, .count = 2, .colour = COLOUR_MUTED, .seconds = 0.3F, .size = 0.3F, .speed = 60);
        break;
    case CONCERT_EVENT_CALLED: effect_ring(at, colour, 70); break;
    case CONCERT_EVENT_CHANGED:
        effect_ring(vec_move(at, 0, 34), colour, 96);
        chime(game, "catcher.rise", at);
        break;
    case CONCERT_EVENT_HEALED:
        EFFECT(SPRITE_HEART, vec_move(BETWEEN_LANES, 0, 150), .count = 3, .colour = WHITE, .seconds = 0.8F,
               .size = 0.6F, .speed = 60, .gravity = -160);
        break;
    case CONCERT_EVENT_CHAIN_ROSE:
        effect_text(BETWEEN_LANES, label("×%d", event.value).text, COLOUR_STAR, 28 + lesser((float)event.value, 8));
        chime(game, "catcher.rise", BETWEEN_LANES);
        break;
    case CONCERT_EVENT_CHAIN_FELL:
        effect_text(BETWEEN_LANES, label("↓×%d", event.value).text, COLOUR_WARNING, 22);
        effect_sound("catcher.pass", BETWEEN_LANES, -5);
        break;
    case CONCERT_EVENT_FEVER:
        effect_flash(CONCERT_GOLD);
        chime(game, "catcher.fever", BETWEEN_LANES);
        break;
    case CONCERT_EVENT_TEMPO:
        effect_text(vec_move(BETWEEN_LANES, 0, -70), tr(event.value > 0 ? "catcher.faster" : "catcher.slower"),
                    WHITE, 26);
        break;
    case CONCERT_EVENT_BOSS_BEAT: on_boss_beat(game, (BossBeat)event.value); break;
    case CONCERT_EVENT_BOSS_HIT:
        effect_sparks(vec_move(concert_boss_place(), 0, 30), COLOUR_STAR, 3 + 3 * event.value);
        effect_sound("catcher.thump", BETWEEN_LANES, event.value > 1 ? 0 : 5);
        break;
    case CONCERT_EVENT_BOSS_BROKEN: on_boss_broken(game, event.value == 0); break;
    }
}
