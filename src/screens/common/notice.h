/* A message for the player that stays over the menus until it is closed or withdrawn. It never covers play. */
#pragma once

#include "gfx/sheet.h"

enum { WIDGET_NOTICE = 0x8000 };

/* A later notice replaces an earlier one. */
void notice_show(const char *text);

/* The same, with a second line such as the system's own reason. */
void notice_explain(const char *text, const char *detail);

/* Good news, which goes by itself or at the next press, and is in nobody's way. It doesn't replace a notice. */
void notice_toast(const char *text);

/* A toast with a picture and a second line, which stays a little longer. */
void notice_award(Sprite picture, const char *heading, const char *detail);

void notice_drop_toast(void);
void notice_update(float seconds);
void notice_close(void);

/* Empty when there is none. */
const char *notice_text(void);

void notice_draw(void);
