/* Over the pause of a pair's run: for a player who has no device, or wants another. */
#include "screens/common/dialog.h"
#include "screens/play/play_flow.h"
#include "screens/together/join_cards.h"
#include "session/current_run.h"
#include "session/pair.h"

static bool event(const UiEvent *event)
{
    return join_cards_event(event) || dialog_event(event);
}

static void press(int widget)
{
    if (!join_cards_press(widget))
        play_resume();
}

static void draw_body(Rect *rest)
{
    const Game *game = current_run()->view.game;
    join_cards_draw(cut_top(rest, by_shape(310, 180, 330), 8), game);
    BUTTON(JOIN_PLAY, dialog_row(rest), tr(current_run()->view.run.ticks > 0 ? "pause.resume" : "menu.play"),
           SPRITE_ICON_PLAY, game->look.accent, .disabled = !pair_has_joined());
}

static void draw(void)
{
    dialog_draw(tr("pair.devices"), by_shape(960, 620, 480), draw_body);
}

const Screen join_dialog = {
    .name = "join",
    .enter = join_cards_enter,
    .event = event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
    .news = join_cards_news,
};
