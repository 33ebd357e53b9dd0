#include "engine/markup/web/question.h"

#include "engine/markup/html.h"
#include "engine/markup/present.h"
#include "engine/model/exercise.h"
#include "engine/model/kinds.h"

/* A phone would otherwise put in capitals and corrections, and a browser what others had typed. */
#define AS_TYPED                                                                                   \
    " autocomplete=\"off\" autocapitalize=\"none\" autocorrect=\"off\" spellcheck=\"false\""

void web_add_prose(GString *html, const char *opening, const char *markdown, const char *closing) {
    if (!markdown || !*markdown)
        return;
    g_string_append(html, opening);
    html_add_markdown(html, markdown, HTML_CLASSES);
    g_string_append(html, closing);
}

void web_add_part(GString *html, const char *opening, void (*present)(GString *, const Item *),
                  const Item *item) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    present(markdown, item);
    web_add_prose(html, opening, markdown->str, "</div>\n");
}

static void add_choice_text(GString *html, const Choice *choice) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    present_choice(markdown, choice);
    html_add_markdown(html, markdown->str, HTML_CLASSES);
}

static void add_choices(GString *html, const Item *item, unsigned number,
                        const char *const *choices) {
    const KindRules *rules = kind_rules(item->kind);
    g_autofree char *open = g_strdup_printf(
        "<label class=\"choice\"><input type=\"%s\" name=\"q%u\" autocomplete=\"off\" value=",
        rules->takes_several ? "checkbox" : "radio", number);
    g_string_append_printf(html, "<fieldset><legend>%s</legend>\n", rules->page_instruction);
    for (unsigned i = 0; choices ? choices[i] != NULL : i < item->choices->len; i++) {
        g_string_append_printf(html, "%s\"%c\"><b>%c</b><div>", open, 'A' + i, 'A' + i);
        if (choices)
            g_string_append(html, choices[i]);
        else
            add_choice_text(html, item->choices->pdata[i]);
        g_string_append(html, "</div></label>\n");
    }
    if (rules->takes_several)
        g_string_append_printf(html, "%s\"" NO_CHOICE "\"><div>None of these</div></label>\n",
                               open);
    g_string_append(html, "</fieldset>\n");
}

static void add_editor(GString *html, const Item *item, unsigned number) {
    g_string_append(html, "<div class=\"editor\"><pre class=\"numbers\" aria-hidden=\"true\"></pre>"
                          "<textarea data-language=\"");
    html_add_text(html, item->language);
    html_add_text(g_string_append(html, "\" data-starter=\""), item->exercise->starter ?: "");
    g_string_append_printf(
        html,
        "\" id=\"q%u\" aria-describedby=\"keys%u\" wrap=\"off\"" AS_TYPED "></textarea></div>\n"
        "<p class=\"note faint keys\" id=\"keys%u\">Tab indents once you are typing. To leave the "
        "editor, press Escape and then Tab. Ctrl+Enter runs.</p>\n"
        "<p class=\"buttons\"><button type=\"button\" class=\"run\">Run the shown tests</button>"
        "<span class=\"verdict\" role=\"status\"></span></p>\n<div class=\"result\"></div>\n",
        number, number, number);
}

/* A number gets the whole keyboard, since a phone's numeric one may have no minus sign. */
static void add_box(GString *html, const Item *item, unsigned number, bool one_line) {
    const KindRules *rules = kind_rules(item->kind);
    g_string_append_printf(html, "<label class=\"box\" for=\"q%u\">%s</label>\n", number,
                           rules->page_instruction);
    if (rules->is_code)
        add_editor(html, item, number);
    else if (rules->is_number || one_line)
        g_string_append_printf(html, "<input type=\"text\" id=\"q%u\" dir=\"auto\"" AS_TYPED ">\n",
                               number);
    else
        g_string_append_printf(
            html, "<textarea id=\"q%u\" dir=\"auto\" %s" AS_TYPED "></textarea>\n", number,
            rules->is_text ? "rows=\"3\"" : "rows=\"12\" class=\"prose\"");
}

void web_add_controls(GString *html, const Item *item, unsigned number,
                      const char *const *choices) {
    if (kind_rules(item->kind)->has_choices)
        add_choices(html, item, number, choices);
    else
        add_box(html, item, number, false);
}

/* Where line breaks do not count, the box has one line, so that Enter can check the answer. */
void web_add_question(GString *html, const Item *item, unsigned number) {
    web_add_part(html, "<div class=\"asked\">", present_question, item);
    if (kind_rules(item->kind)->is_text && item->compare != COMPARE_EXACT)
        add_box(html, item, number, true);
    else
        web_add_controls(html, item, number, NULL);
}

static char *write_choices(guint32 chosen) {
    return chosen ? item_write_letters(chosen) : g_strdup(NO_CHOICE);
}

char *web_response(const Item *item, const char *response) {
    guint32 chosen;
    bool is_letters = response && *response && kind_rules(item->kind)->has_choices &&
                      item_read_letters(item, response, &chosen);
    return is_letters ? write_choices(chosen) : g_strdup(response);
}

void web_add_key(GString *html, const Item *item) {
    if (!kind_rules(item->kind)->has_choices)
        return;
    g_autofree char *letters = write_choices(choices_right(item));
    g_string_append_printf(html, "<div class=\"key\" data-right=\"%s\">", letters);
    for (unsigned i = 0; i < item->choices->len; i++) {
        g_autofree char *open = g_strdup_printf("<div class=\"why\" data-letter=\"%c\">", 'A' + i);
        web_add_prose(html, open, ((const Choice *)item->choices->pdata[i])->why, "</div>");
    }
    g_string_append(html, "</div>\n");
}
