/* A link as a QR code at a terminal. */
#pragma once

#include <stdio.h>

void qr_print(const char *text, FILE *stream);
