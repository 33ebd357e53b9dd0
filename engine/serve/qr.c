/* A character is two modules, one above the other. The light ones are drawn, so that the code is
 * the right way round on a dark terminal that takes no colours. */
#include "engine/serve/qr.h"

#include "engine/markup/styled.h"

#include <qrencode.h>

enum { MARGIN = 2 }; /* half the standard's, so that it fits in 24 rows */

static bool is_dark(const QRcode *code, int x, int y) {
    return MIN(x, y) >= 0 && MAX(x, y) < code->width && code->data[y * code->width + x] & 1;
}

void qr_print(const char *text, FILE *stream) {
    static const char *const blocks[2][2] = {{"█", "▀"}, {"▄", " "}};
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L);
    bool coloured = stream_has_colour(stream);
    for (int y = -MARGIN; code && y < code->width + MARGIN; y += 2) {
        fputs(coloured ? "\033[97;40m" : "", stream);
        for (int x = -MARGIN; x < code->width + MARGIN; x++)
            fputs(blocks[is_dark(code, x, y)][is_dark(code, x, y + 1)], stream);
        fputs(coloured ? "\033[0m\n" : "\n", stream);
    }
    QRcode_free(code);
}
