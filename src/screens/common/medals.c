#include "screens/common/medals.h"

#include "base/date.h"
#include "screens/common/game_mode.h"
#include "session/current_player.h"
#include "session/now.h"
#include "session/packs.h"
#include "session/saves.h"

Sprite medal_sprite(int medal)
{
    static const Sprite sprites[] = {SPRITE_TOGETHER_MEDAL_BRONZE, SPRITE_TOGETHER_MEDAL_SILVER,
                                     SPRITE_TOGETHER_MEDAL_GOLD};
    return sprites[medal - 1];
}

const char *medal_name(int medal)
{
    return tr_named("daily.medal.%d", medal);
}

int medal_of_day(int32_t day)
{
    if (day < 0 || !history_has_daily(fact_set_history(saves_facts()), current_player_id(), date_text(day).text))
        return MEDAL_UNPLAYED;
    int best = MEDAL_NONE;
    for (const GameEntry *game = registry; game < registry + registry_count; game++) {
        for (int i = 0; i < pack_language_count(game); i++) {
            const Pack *originals = packs_builtin(game, pack_language(game, i).code);
            best = int_max(best, stars_count(game->mode->daily_result(originals, day).stars));
        }
    }
    return best;
}

void medal_draw(Rect rect, int medal)
{
    float radius = lesser(rect.w, rect.h) * 0.36F;
    if (medal > MEDAL_NONE) {
        sprite_fit(medal_sprite(medal), rect, WHITE);
        return;
    }
    shape_disc(rect_centre(rect), radius, medal == MEDAL_NONE ? COLOUR_CHOSEN : colour_fade(COLOUR_INK, 0.7F));
    if (medal == MEDAL_NONE)
        sprite_fit(SPRITE_ICON_CHECK, rect_around(rect_centre(rect), radius * 1.2F, radius * 1.2F), COLOUR_TEXT);
}

void medals_draw_week(Rect rect)
{
    enum { DASHES = 8 };
    const float letters_need = 44;
    Rect letters = rect.h >= letters_need ? cut_bottom(&rect, 16, 1) : (Rect){0};
    rect.w = letters.w = lesser(rect.w, WEEK_DAYS * (rect.h + 6));
    int today = date_weekday(now_today());
    for (int i = 0; i < WEEK_DAYS; i++) {
        Rect place = rect_column(rect, i, WEEK_DAYS, 0);
        int medal = medal_of_day(now_today() - today + i);
        medal_draw(place, medal);
        for (int dash = 0; i == today && medal == MEDAL_UNPLAYED && dash < DASHES; dash++)
            shape_arc((Arc){rect_centre(place), lesser(place.w, place.h) * 0.36F, (float)dash * TURN / DASHES,
                            ((float)dash + 0.6F) * TURN / DASHES},
                      2, COLOUR_STAR);
        if (letters.h > 0)
            DRAW_TEXT(tr_named("daily.letter.%d", i + 1), rect_column(letters, i, WEEK_DAYS, 0), TEXT_CAPTION,
                      i == today ? COLOUR_STAR : COLOUR_SOFT, ALIGN_CENTRE, .bold = i == today);
    }
}

Label streak_label(void)
{
    int streak = current_player_streak();
    return streak > 0 ? tr_count("daily.streak", streak) : label_of(tr("daily.no_streak"));
}
