/* A viewer may read its file after runkey has ended, so the file is kept, in the user's runtime
 * folder. It is named by its digest, so opening it again makes no new file. */
#include "engine/tui/pictures.h"

#include "engine/markup/html.h"

#include <errno.h>

typedef struct {
    const Figure *figure;
    char *caption; /* what stands before it on its line, such as a choice's letter */
} ShownFigure;

static void shown_free(void *shown) {
    g_free(((ShownFigure *)shown)->caption);
    g_free(shown);
}

Pictures *pictures_new(void) {
    return g_ptr_array_new_with_free_func(shown_free);
}

static gboolean shows(const void *shown, const void *figure) {
    return ((const ShownFigure *)shown)->figure == figure;
}

void pictures_add_shown(Pictures *pictures, const Styled *lines) {
    for (unsigned i = 0; i < lines->lines->len; i++) {
        const GArray *line = lines->lines->pdata[i];
        g_autoptr(GString) before = g_string_new(NULL);
        for (unsigned j = 0; j < line->len; j++) {
            const Span *span = &g_array_index(line, Span, j);
            const Figure *figure = span->style.figure;
            if (!figure)
                g_string_append(before, span->text);
            else if (!g_ptr_array_find_with_equal_func(pictures, figure, shows, NULL))
                g_ptr_array_add(pictures, g_memdup2(&(ShownFigure){figure, g_strdup(before->str)},
                                                    sizeof(ShownFigure)));
        }
    }
}

static GBytes *page_of(const Pictures *pictures) {
    GString *html = g_string_new("<!DOCTYPE html>\n<meta charset=\"utf-8\"/>\n"
                                 "<title>Pictures</title>\n");
    g_string_append_printf(html, "<style>%sbody { margin: 2em; }</style>\n", html_stylesheet());
    for (unsigned i = 0; i < pictures->len; i++) {
        const ShownFigure *shown = pictures->pdata[i];
        html_add_text(g_string_append(html, "<h3>"), shown->caption);
        html_add_figure(g_string_append(html, "</h3>\n"), shown->figure, "");
    }
    return g_string_free_to_bytes(html);
}

/* Returns whether a viewer was started. */
static bool hand_over(char *path) {
    return (g_getenv("DISPLAY") || g_getenv("WAYLAND_DISPLAY")) &&
           g_spawn_async(NULL, (char *[]){"setsid", "xdg-open", path, NULL}, NULL,
                         G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL |
                             G_SPAWN_STDERR_TO_DEV_NULL,
                         NULL, NULL, NULL, NULL);
}

char *pictures_open(const Pictures *pictures) {
    const Figure *first = ((const ShownFigure *)pictures->pdata[0])->figure;
    g_autoptr(GBytes) bytes = pictures->len > 1 ? page_of(pictures) : g_bytes_ref(first->bytes);
    g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
    g_autofree char *folder = g_build_filename(g_get_user_runtime_dir(), "runkey", NULL);
    g_autofree char *path = g_strdup_printf("%s/%.8s%s", folder, digest,
                                            pictures->len > 1 ? ".html" : strchr(first->name, '.'));
    if (g_mkdir_with_parents(folder, 0700) != 0 ||
        !g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL),
                                  (gssize)g_bytes_get_size(bytes), G_FILE_SET_CONTENTS_CONSISTENT,
                                  0600, NULL))
        return g_strdup_printf("Cannot write the picture in %s: %s", folder, g_strerror(errno));
    return g_strdup_printf(hand_over(path) ? "Opening %s" : "The picture is in %s", path);
}
