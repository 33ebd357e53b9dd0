/* A page carries its own styles, and its policy lets it run and fetch nothing. */
#include "engine/class/pages/page.h"

#include "engine/markup/html.h"

extern const char engine_class_pages_page_html[], engine_class_pages_page_css[];

void page_add(GString *html, const char *before, const char *text, const char *after) {
    html_add_text(g_string_append(html, before), text);
    g_string_append(html, after);
}

GString *page_open(const char *title) {
    GString *html = g_string_new(engine_class_pages_page_html);
    page_add(html, "<title>", title, "</title>\n");
    g_string_append_printf(html, "<style>\n%s%s</style>\n</head>\n<body>\n", html_stylesheet(),
                           engine_class_pages_page_css);
    return html;
}

void page_close(GString *html) {
    g_string_append(html, "</body>\n</html>\n");
}
