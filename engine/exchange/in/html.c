/* HTML, as editors in a browser write it, to the lines of a passage. */
#include "engine/exchange/in/passage.h"

#include "engine/base/lazy/xml.h"
#include "engine/base/text.h"
#include "engine/exchange/carried.h"
#include "engine/exchange/in/images.h"
#include "engine/markup/markdown.h"

#include <string.h>

#define TAG_NAME                                                                                   \
    "(?:a|abbr|audio|b|big|blockquote|br|caption|center|cite|code|col|colgroup|d[dlt]|del|div|em|" \
    "embed|figcaption|figure|font|h[1-6r]|i|iframe|img|ins|kbd|li|mark|meta|object|ol|p|pre|s|"    \
    "samp|script|section|small|source|span|strike|strong|style|su[bp]|svg|t[dhrt]|table|tbody|"    \
    "tfoot|thead|u|ul|var|video|wbr|[a-z]:\\w+)"
#define ATTRIBUTE "(?:[\\w:-]++\\s*+=\\s*+(?:\"[^\"]*+\"|'[^']*+'|[^\\s<>]++)|controls|alt)"

/* Browsers hide <stdio.h> and a<b && c>d as tags, but their author meant them to be seen. */
static const char stray_bracket[] = "(?i)<(?!!--|/?" TAG_NAME "(?:\\s++" ATTRIBUTE ")*+\\s*+/?>)";
/* And &copy or &notes is an address in C. */
static const char stray_ampersand[] = "&(?!#?\\w++;)";

typedef struct {
    Passage *passage;
    Line *line;      /* the open one, or NULL */
    bool opens;      /* the next line starts a paragraph */
    bool keep_lines; /* white space counts as it is */
    bool one_line;   /* in a table's cell or a list's entry, where a break is a space */
    bool in_table;   /* one that is not just for layout */
    bool after_space;
    unsigned indent; /* of the list's entry that this is in */
} HtmlWalk;

static void walk_children(HtmlWalk *walk, const xmlNode *node);

bool xml_is(const xmlNode *node, const char *element) {
    return node->type == XML_ELEMENT_NODE && g_str_equal(node->name, element);
}

const char *xml_attribute(const xmlNode *node, const char *name) {
    const xmlAttr *found = node ? xmlHasProp(node, (const xmlChar *)name) : NULL;
    return found && found->children ? (const char *)found->children->content : "";
}

static bool holds(const xmlNode *node, const char *name) {
    for (const xmlNode *child = node->children; child; child = child->next)
        if (xml_is(child, name) || holds(child, name))
            return true;
    return false;
}

/* An entity can stand for any character, so the text is made printable once more. */
static char *with_plain_spaces(const char *text) {
    g_autofree char *spaced = regex_substitute("\xc2\xa0", text, " ");
    return text_printable(substitute(&spaced, "\r|\xe2\x80\x8b", ""), -1);
}

static void gather(GString *text, const xmlNode *node) {
    bool is_line = xml_is(node, "div") || xml_is(node, "p");
    if (xml_is(node, "br") || (is_line && text->len && text->str[text->len - 1] != '\n'))
        g_string_append_c(text, '\n');
    else if (node->type == XML_TEXT_NODE)
        g_string_append(text, (const char *)node->content);
    for (const xmlNode *child = node->children; child; child = child->next)
        gather(text, child);
}

/* All the text in the node, with its white space as it is. */
static char *text_of(const xmlNode *node) {
    g_autoptr(GString) text = g_string_new(NULL);
    gather(text, node);
    return with_plain_spaces(text->str);
}

/* ---- Within a line -------------------------------------------------------------------------- */

static Line *open_line(HtmlWalk *walk) {
    if (!walk->line) {
        walk->line = passage_add(walk->passage, walk->indent ? LINE_SHAPED : LINE_PROSE);
        walk->line->opens = walk->opens;
        g_string_append_printf(walk->line->markdown, "%*s", walk->indent, "");
    }
    walk->opens = walk->after_space = false;
    return walk->line;
}

static void add_text(HtmlWalk *walk, const char *text) {
    g_autofree char *spaced = with_plain_spaces(text);
    line_add_text(open_line(walk), spaced);
}

static void add_flowing(HtmlWalk *walk, const char *text) {
    g_autofree char *flowed = regex_substitute("[ \t\r\n]++", text, " ");
    const char *start = flowed + (*flowed == ' ' && (!walk->line || walk->after_space));
    if (!*start)
        return;
    add_text(walk, start);
    walk->after_space = g_str_has_suffix(start, " ");
}

static void add_break(HtmlWalk *walk, G_GNUC_UNUSED const xmlNode *node) {
    if (walk->one_line) {
        add_flowing(walk, " ");
        return;
    }
    open_line(walk);
    walk->line = NULL;
}

static void add_lines(HtmlWalk *walk, const char *text) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (GStrv line = lines; *line; line++) {
        if (line > lines)
            add_break(walk, NULL);
        if (**line)
            add_text(walk, *line);
    }
}

static void add_mark(HtmlWalk *walk, const char *mark) {
    if (*mark)
        g_string_append(open_line(walk)->markdown, mark);
}

/* Markdown can mark only whole words that stand free, and others go unmarked. */
static void add_emphasis(HtmlWalk *walk, const xmlNode *node) {
    g_autofree char *text = text_of(node);
    const GString *before = walk->line ? walk->line->markdown : NULL;
    const xmlNode *after = node->next;
    bool stands_free = (!before || !before->len || strchr(" (", before->str[before->len - 1])) &&
                       (!after || xml_is(after, "br") ||
                        (after->type == XML_TEXT_NODE &&
                         regex_occurs("^([ \u00a0\n.,:;?!)]|$)", (const char *)after->content))) &&
                       node->children == node->last && regex_occurs("^\\S([^\n]*\\S)?\\z", text);
    const char *mark = !stands_free ? "" : xml_is(node, "i") || xml_is(node, "em") ? "*" : "**";
    add_mark(walk, mark);
    walk_children(walk, node);
    add_mark(walk, mark);
}

static void add_script(HtmlWalk *walk, const xmlNode *node) {
    g_autofree char *text = text_of(node), *words = text_squeeze(text);
    substitute(&words, REGEX_UNICODE "^.*\\W.*", "($0)");
    if (*words)
        add_text(walk, substitute(&words, "^", xml_is(node, "sup") ? "^" : "_"));
}

static void add_attachment(HtmlWalk *walk, const xmlNode *node) {
    const char *address = xml_attribute(node, xml_is(node, "object") ? "data" : "src");
    for (const xmlNode *child = node->children; child && !*address; child = child->next)
        address = xml_is(child, "source") ? xml_attribute(child, "src") : "";
    line_add_attachment(open_line(walk), walk->passage, address);
}

static void add_image(HtmlWalk *walk, const xmlNode *node) {
    g_autofree char *words = with_plain_spaces(xml_attribute(node, "alt"));
    line_add_picture(open_line(walk), walk->passage, xml_attribute(node, "src"), g_strstrip(words));
}

static void add_link(HtmlWalk *walk, const xmlNode *node) {
    const char *address = xml_attribute(node, "href");
    bool is_web = regex_occurs("^https?://[!-;=?-~]++\\z", address);
    add_mark(walk, is_web ? "[" : "");
    walk_children(walk, node);
    if (is_web) {
        g_string_append_printf(open_line(walk)->markdown, "](<%s>)", address);
    } else if (*address && *address != '#') {
        add_flowing(walk, " ");
        line_add_attachment(open_line(walk), walk->passage, address);
    }
}

/* ---- Blocks --------------------------------------------------------------------------------- */

static void end_paragraph(HtmlWalk *walk) {
    walk->line = NULL;
    walk->opens = true;
}

static void add_block(HtmlWalk *walk, const xmlNode *node) {
    g_autofree char *text = g_strchomp(text_of(node));
    g_autofree char *classes =
        g_strjoin(" ", xml_attribute(node, "class"), xml_attribute(node->children, "class"), NULL);
    g_auto(GStrv) named = regex_find("\\b(?:language-|lang-|brush: ?)([\\w+]++)", classes);
    end_paragraph(walk);
    if (!*text)
        return;
    Line *block = passage_add(walk->passage, LINE_CODE);
    block->language = named ? g_strdup(named[1]) : NULL;
    g_string_printf(block->plain, "%s\n", text + strspn(text, "\n"));
}

static void add_code(HtmlWalk *walk, const xmlNode *node) {
    g_autofree char *text = text_of(node);
    if (regex_occurs("\\S[ \t]*+\n\\s*+\\S", text)) {
        add_block(walk, node);
        return;
    }
    Line *line = open_line(walk);
    g_string_append(line->plain, g_strdelimit(text, "\n", ' '));
    markdown_add_code(line->markdown, text);
    if (holds(node, "br"))
        add_break(walk, node);
}

static void add_paragraph(HtmlWalk *walk, const xmlNode *node) {
    walk->one_line ? add_flowing(walk, " ") : end_paragraph(walk);
    walk_children(walk, node);
    walk->one_line ? add_flowing(walk, " ") : end_paragraph(walk);
}

/* Code that was pasted from an editor keeps its layout by a style. Moodle shows only one of a
 * text's translations, and here each is a paragraph. */
static void add_division(HtmlWalk *walk, const xmlNode *node) {
    Passage *passage = walk->passage;
    const char *class = xml_attribute(node, "class");
    unsigned first = passage->lines->len;
    if (!passage->carried && *xml_attribute(node, CARRIED_ATTRIBUTE))
        passage->carried = json_loads(xml_attribute(node, CARRIED_ATTRIBUTE), 0, NULL);
    if (xml_is(node, "span") && !strstr(class, "multilang"))
        walk_children(walk, node);
    else if (regex_occurs("white-space: ?pre(;|$)", xml_attribute(node, "style")))
        add_block(walk, node);
    else if (!g_str_equal(class, CLASS_ADDED))
        add_paragraph(walk, node);
    for (unsigned i = first; g_str_equal(class, CLASS_PROGRAM) && i < passage->lines->len; i++) {
        Line *line = passage_line(passage, i);
        line->of_program = true;
        line->kind = line->kind == LINE_PROSE ? LINE_SHAPED : line->kind;
    }
}

static void open_shaped(HtmlWalk *walk, const char *mark) {
    walk->line = NULL;
    open_line(walk)->kind = LINE_SHAPED;
    add_mark(walk, mark);
    walk->after_space = true;
}

/* Options often name the entries by their labels, so letters and numerals stay. */
static char *entry_marker(const xmlNode *list, unsigned number) {
    static const char numerals[][5] = {"I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"};
    char type = *xml_attribute(list, "type");
    if (!xml_is(list, "ol"))
        return g_strdup("- ");
    if (g_ascii_tolower(type) == 'a' && number >= 1 && number <= 26)
        return g_strdup_printf("- **%c.** ", type + number - 1);
    if (g_ascii_tolower(type) == 'i' && number >= 1 && number <= G_N_ELEMENTS(numerals))
        return g_strdup_printf("- **%s.** ", numerals[number - 1]);
    return g_strdup_printf("%u. ", number);
}

/* Web sites number the lines of a listing by making each an entry. */
static bool add_numbered_code(HtmlWalk *walk, const xmlNode *list) {
    g_autoptr(GString) code = g_string_new(NULL);
    for (xmlNode *entry = xmlFirstElementChild((xmlNode *)list); entry;
         entry = xmlNextElementSibling(entry)) {
        g_autofree char *line = g_strchomp(text_of(entry));
        if (!holds(entry, "pre") || strchr(substitute(&line, "^[\n\t]++", ""), '\n'))
            return false;
        g_string_append_printf(code, "%s\n", line);
    }
    if (xmlChildElementCount((xmlNode *)list) < 3 || !strchr(code->str, '{'))
        return false;
    g_string_assign(passage_add(walk->passage, LINE_CODE)->plain, code->str);
    end_paragraph(walk);
    return true;
}

static void add_list(HtmlWalk *walk, const xmlNode *list) {
    if (add_numbered_code(walk, list))
        return;
    guint64 number = 1;
    g_ascii_string_to_unsigned(xml_attribute(list, "start"), 10, 0, 9999, &number, NULL);
    walk->opens |= walk->indent == 0;
    walk->line = NULL;
    for (const xmlNode *entry = list->children; entry; entry = entry->next) {
        if (xmlIsBlankNode(entry) || entry->type == XML_COMMENT_NODE)
            continue;
        g_ascii_string_to_unsigned(xml_attribute(entry, "value"), 10, 0, 9999, &number, NULL);
        g_autofree char *marker = entry_marker(list, number++);
        open_shaped(walk, marker);
        HtmlWalk inner = *walk;
        inner.indent += strcspn(marker, " ") + 1;
        inner.one_line = true;
        walk_children(&inner, entry);
        walk->opens = inner.opens;
    }
    end_paragraph(walk);
}

static void add_row(HtmlWalk *walk, const xmlNode *row) {
    bool is_first = walk->opens;
    g_autoptr(GString) rule = g_string_new("|");
    HtmlWalk inner = *walk;
    inner.one_line = true;
    open_shaped(&inner, "|");
    for (xmlNode *cell = xmlFirstElementChild((xmlNode *)row); cell;
         cell = xmlNextElementSibling(cell)) {
        add_text(&inner, " ");
        inner.after_space = true;
        walk_children(&inner, cell);
        add_mark(&inner, " |");
        g_string_append(rule, "---|");
    }
    if (is_first)
        open_shaped(&inner, rule->str);
    walk->opens = false;
}

/* A table that holds code, or another table, is only there for layout. */
static void add_table(HtmlWalk *walk, const xmlNode *node) {
    if (xml_is(node, "table"))
        walk->in_table = !walk->one_line && !holds(node, "pre") && !holds(node, "table");
    (xml_is(node, "tr") && walk->in_table ? add_row : add_paragraph)(walk, node);
    walk->in_table &= xml_is(node, "tr");
}

static void add_struck(HtmlWalk *walk, const xmlNode *node) {
    add_flowing(walk, "(struck out: ");
    walk_children(walk, node);
    add_flowing(walk, ")");
}

static void walk_node(HtmlWalk *walk, const xmlNode *node) {
    static const struct {
        const char *tags;
        void (*add)(HtmlWalk *, const xmlNode *);
    } elements[] = {
        {" br ", add_break},
        {" b strong i em ", add_emphasis},
        {" s strike del ", add_struck},
        {" sub sup ", add_script},
        {" img ", add_image},
        {" svg audio video iframe object embed ", add_attachment},
        {" a ", add_link},
        {" code tt kbd samp ", add_code},
        {" pre ", add_block},
        {" div span ", add_division},
        {" p h1 h2 h3 h4 h5 h6 hr blockquote center dt dd li td th caption figcaption ",
         add_paragraph},
        {" ul ol ", add_list},
        {" table tr ", add_table},
        {" script style ", NULL},
        {NULL, walk_children},
    };
    if (node->type == XML_TEXT_NODE && !(walk->in_table && !walk->line && xmlIsBlankNode(node)))
        (walk->keep_lines ? add_lines : add_flowing)(walk, (const char *)node->content);
    if (node->type != XML_ELEMENT_NODE)
        return;
    g_autofree char *tag = g_strdup_printf(" %s ", (const char *)node->name);
    size_t i = 0;
    while (elements[i].tags && !strstr(elements[i].tags, tag))
        i++;
    if (elements[i].add)
        elements[i].add(walk, node);
}

static void walk_children(HtmlWalk *walk, const xmlNode *node) {
    for (const xmlNode *child = node->children; child; child = child->next)
        walk_node(walk, child);
}

/* Moodle's older form of a translation, and that of its multilang2 filter, become the usual one. */
static char *with_translations_marked(const char *html) {
    return regex_substitute("(?is)(?|<lang lang=\"[\\w-]++\" *+>(.*?)</lang>|"
                            "\\{ *+mlang ++[\\w, -]++\\}((?:(?!\\{ *+mlang).)*+)\\{ *+mlang *+\\})",
                            html, "<div class=\"multilang\">$1</div>");
}

/* Where there are no tags at all, the lines are all the layout that there is. The parser
 * stops in silence at an open comment or very deep tags, and <end> shows whether it did. */
bool passage_add_html(Passage *passage, const char *html, bool keep_lines) {
    g_autofree char *body = with_translations_marked(html);
    if (keep_lines &&
        !regex_occurs("(?i)</" TAG_NAME ">|<(br|hr|img)\\b[^<>]*+>|&(lt|gt|amp|nbsp|quot|#\\d+);",
                      body))
        return false;
    substitute(&body, stray_bracket, "&lt;");
    substitute(&body, stray_ampersand, "&amp;");
    if (keep_lines)
        substitute(&body, "(<br ?/?>|</p>)\n", "$1");
    g_autofree char *page = g_strdup_printf("<body><div>%s<end></end>", body);
    xmlDoc *document = htmlReadDoc((const xmlChar *)page, NULL, "UTF-8",
                                   HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                                       HTML_PARSE_IGNORE_ENC);
    HtmlWalk walk = {.passage = passage, .keep_lines = keep_lines || !strchr(body, '<')};
    if (xmlDocGetRootElement(document))
        walk_children(&walk, xmlDocGetRootElement(document));
    passage->is_cut = !document || !holds((const xmlNode *)document, "end");
    xmlFreeDoc(document);
    return true;
}
