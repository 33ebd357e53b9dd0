/* The frame of the learner's pages. */
#include "engine/serve/learner_site.h"

#include "engine/class/pages/page.h"

extern const char engine_class_pages_page_html[], engine_serve_web_learner_html[];

void materials_clear(Materials *materials) {
    g_clear_pointer(&materials->judge, judge_free);
    g_clear_pointer(&materials->record, record_close);
    g_clear_pointer(&materials->index, index_free);
}

GString *learner_open_page(const char *title, const char *root) {
    g_autoptr(GString) frame = g_string_new(engine_serve_web_learner_html);
    g_string_replace(frame, "{{root}}", root, 0);
    GString *html = g_string_new(engine_class_pages_page_html);
    page_add(html, "<title>", title, " · runkey</title>\n");
    return g_string_append(html, frame->str);
}

HttpReply learner_close_page(GString *html) {
    return reply_text(MEDIA_HTML, g_string_append(html, "</main>\n</body>\n</html>\n"));
}

Styled *learner_lines(void) {
    Styled *lines = styled_new();
    lines->coloured = lines->for_page = true;
    return lines;
}

void learner_add_lines(GString *html, Styled *lines) {
    styled_to_html(html, lines);
    styled_free(lines);
}

HttpReply learner_failure(const GError *error) {
    g_printerr("runkey: %s\n", error->message);
    return reply_error(HTTP_FAILED, "runkey could not do that: %s", error->message);
}
