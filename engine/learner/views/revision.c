/* A topic as a page to revise from. */
#include "engine/learner/views/revision.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/model/catalog.h"
#include "engine/report/lines.h"

static void add_section(Styled *lines, unsigned width, const char *heading, const char *markdown) {
    if (!markdown)
        return;
    lines_heading(lines, heading);
    styled_add_markdown(lines, markdown, width);
}

static void add_topic(Styled *lines, unsigned width, const Topic *topic) {
    const char *title = topic->title ? topic->title : topic->name;
    lines_heading(lines, title);
    styled_add_repeated(lines, "━", width ? width : text_width(title), STYLE(CODE));
    lines->open = false;
    if (topic->prerequisites && *topic->prerequisites) {
        g_autofree char *names = g_strjoinv(", ", topic->prerequisites);
        lines_say(lines, width, STYLE(FAINT), "Builds on %s.", names);
    }
    lines_gap(lines);
    styled_add_markdown(lines, topic->notes ? topic->notes : "", width);
    if (topic->traps && *topic->traps)
        lines_heading(lines, "Traps");
    for (GStrv trap = topic->traps; trap && *trap; trap++)
        lines_hang(lines, width, BOLD(BAD), "! ", *trap);
    add_section(lines, width, "Revision card", topic->card);
    lines_gap(lines);
    if (*topic->name)
        lines_say(lines, width, STYLE(FAINT), "To practise: runkey quiz --topic %s", topic->name);
}

void revision_print(const GPtrArray *topics, FILE *stream) {
    g_autoptr(Styled) lines = styled_for_stream(stream);
    for (unsigned i = 0; i < topics->len; i++)
        add_topic(lines, stream_width(stream), topics->pdata[i]);
    styled_print(lines, stream);
}

void revision_print_contents(const GPtrArray *topics, FILE *stream) {
    unsigned widest = 0;
    for (unsigned i = 0; i < topics->len; i++)
        widest = MAX(widest, text_width(((const Topic *)topics->pdata[i])->name));
    g_autoptr(Styled) lines = styled_for_stream(stream);
    for (unsigned i = 0; i < topics->len; i++) {
        const Topic *topic = topics->pdata[i];
        lines_cell(lines, widest + 2, BOLD(PLAIN), *topic->name ? topic->name : ".");
        lines_printf(lines, STYLE(PLAIN), "%s\n", topic->title ? topic->title : "");
    }
    styled_print(lines, stream);
}

json_t *revision_to_json(const GPtrArray *topics) {
    json_t *list = json_array();
    for (unsigned i = 0; i < topics->len; i++) {
        const Topic *topic = topics->pdata[i];
        json_array_append_new(list,
                              json_pack("{ss ss? so ss? so ss?}", "topic", topic->name, "title",
                                        topic->title, "prerequisites",
                                        texts_to_json(topic->prerequisites), "notes", topic->notes,
                                        "traps", texts_to_json(topic->traps), "card", topic->card));
    }
    return json_pack("{so}", "topics", list);
}
