/* A link as a QR code, as large as the screen allows. The host makes the code, as only it knows its address. */
#pragma once

/* Of a stage's code. A longer one's modules would be too small for a phone's screen. */
enum { QR_CODE_MAX = 1900 };

void qr_dialog_open(const char *code);

/* The host's answer: a 1 for each dark module and a 0 for each light one, row by row. */
void qr_dialog_take_modules(const char *text);
