#include "screens/common/confirm.h"

#include "screens/common/dialog.h"

enum { CANCEL = 1, AGREE };

static struct {
    const char *action;
    Label question;
    void (*agree)(void);
} asked;

static void press(int widget)
{
    dialog_close();
    if (widget == AGREE)
        asked.agree();
}

static void draw_body(Rect *rest)
{
    dialog_text(rest, asked.question.text, COLOUR_TEXT);
    Rect row = dialog_row(rest);
    BUTTON(CANCEL, rect_column(row, 0, 2, 8), tr("menu.cancel"));
    BUTTON(AGREE, rect_column(row, 1, 2, 8), tr(asked.action), .accent = COLOUR_STAR);
}

static void draw(void)
{
    dialog_draw(tr(asked.action), 440, draw_body);
}

static Label news(void)
{
    return asked.question;
}

const Screen confirm_dialog = {
    .name = "confirm",
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
    .news = news,
};

void confirm_open(const char *action, Label question, void (*agree)(void))
{
    asked.action = action;
    asked.question = question;
    asked.agree = agree;
    dialog_open(DIALOG_CONFIRM, CANCEL);
}
