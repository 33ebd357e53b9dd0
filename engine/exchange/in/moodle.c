/* Moodle XML, read a question at a time. Nothing outside the file is ever fetched: a file that
 * declares entities or names a DTD is refused. */
#include "engine/exchange/in/old.h"

#include "engine/base/decimal.h"
#include "engine/base/error.h"
#include "engine/base/lazy/xml.h"
#include "engine/base/text.h"
#include "engine/exchange/in/coderunner.h"
#include "engine/exchange/in/images.h"

/* ---- Elements ------------------------------------------------------------------------------- */

/* The first of that name, from `node` on. */
static xmlNode *find(xmlNode *node, const char *name) {
    while (node && !xml_is(node, name))
        node = node->next;
    return node;
}

xmlNode *xml_child(const xmlNode *parent, const char *name) {
    return parent ? find(parent->children, name) : NULL;
}

xmlNode *xml_next(const xmlNode *node) {
    return find(node->next, (const char *)node->name);
}

/* What is in the node's <text>, or else in the node itself. HTML that is not escaped stays HTML. */
char *xml_text(const xmlNode *node) {
    const xmlNode *holder = xml_child(node, "text") ? xml_child(node, "text") : node;
    bool has_markup = holder && holder != node && xmlFirstElementChild((xmlNode *)holder);
    xmlBuffer *buffer = xmlBufferCreate();
    xmlBufferSetAllocationScheme(buffer, XML_BUFFER_ALLOC_DOUBLEIT);
    for (xmlNode *part = holder ? holder->children : NULL; part; part = part->next)
        if (has_markup)
            xmlNodeDump(buffer, part->doc, part, 0, 0);
        else if (part->type == XML_TEXT_NODE)
            xmlBufferCat(buffer, part->content);
    char *text = g_strdup((const char *)xmlBufferContent(buffer));
    xmlBufferFree(buffer);
    return text;
}

static char *text_of(const xmlNode *node) {
    return g_strstrip(xml_text(node));
}

static char *label_of(const xmlNode *node) {
    g_autofree char *text = text_of(node);
    return old_label(text);
}

/* Whether a setting is on, where it is given. */
static bool is_on(const xmlNode *node, bool otherwise) {
    g_autofree char *text = text_of(node);
    return node ? !regex_occurs("(?i)^(false|0|)$", text) : otherwise;
}

/* The names are in the order of Markup. */
static Markup markup_of(const xmlNode *node, Markup otherwise) {
    static const char *const names[] = {"plain_text", "markdown", "html", "moodle_auto_format",
                                        NULL};
    int named = text_index(names, xml_attribute(node, "format"));
    return named < 0 ? otherwise : (Markup)named;
}

/* Each text has its own files, so two of them may give one name to different pictures. */
static char *text_with_files(OldQuestion *old, const xmlNode *node) {
    for (const xmlNode *file = xml_child(node, "file"); file; file = xml_next(file)) {
        const char *folder = xml_attribute(file, "path");
        g_autofree char *name =
            g_strconcat(folder + (*folder == '/'), xml_attribute(file, "name"), NULL);
        g_autofree char *base64 = text_of(file);
        attachments_add_base64(old->attached, name, base64);
    }
    return text_of(node);
}

static char *prose_of(OldQuestion *old, const xmlNode *node, Markup markup) {
    g_autofree char *text = text_with_files(old, node);
    return old_prose(old, text, markup_of(node, markup));
}

/* ---- Questions ------------------------------------------------------------------------------ */

static void read_answer(OldQuestion *old, const xmlNode *node, Markup markup) {
    g_autofree char *text = text_with_files(old, node);
    g_autofree char *fraction = old_label(xml_attribute(node, "fraction"));
    if (fraction && !decimal_is_valid(fraction))
        old_note(old, NOTE_FAULTY, "the fraction `%.60s` is not a number", fraction);
    if (g_str_equal(xml_attribute(node->parent, "type"), "truefalse"))
        *text = g_ascii_toupper(*text);
    OldAnswer *answer = old_add_answer(old, text, markup_of(node, markup),
                                       fraction ? g_ascii_strtod(fraction, NULL) : 0);
    answer->feedback = prose_of(old, xml_child(node, "feedback"), markup);
    answer->tolerance = label_of(xml_child(node, "tolerance"));
}

static void read_kind(OldQuestion *old, const xmlNode *node) {
    const char *type = xml_attribute(node, "type");
    old->shuffles = is_on(xml_child(node, "shuffleanswers"), false);
    old->ignores_case = !is_on(xml_child(node, "usecase"), false);
    old->has_wildcards = g_str_equal(type, "shortanswer");
    if (g_str_equal(type, "multichoice") || g_str_equal(type, "truefalse"))
        old->kind = is_on(xml_child(node, "single"), true) ? KIND_SINGLE : KIND_MULTIPLE;
    else if (g_str_equal(type, "numerical"))
        old->kind = KIND_NUMERIC;
    else if (g_str_equal(type, "coderunner"))
        old->kind = KIND_CODE;
    else if (g_str_equal(type, "essay"))
        old->kind = KIND_WRITTEN;
    else if (!*type)
        old_note(old, NOTE_FAULTY, "it has no type");
    else if (!old->has_wildcards)
        old_refuse_kind(old, type);
}

/* Moodle fills in the last three by itself, with words that explain nothing. */
static void read_feedback(OldQuestion *old, const xmlNode *node, Markup markup) {
    static const struct {
        const char *element, *label;
    } parts[] = {{"generalfeedback", ""},
                 {"correctfeedback", "If you were right:"},
                 {"partiallycorrectfeedback", "If you were partly right:"},
                 {"incorrectfeedback", "If you were wrong:"}};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        g_autofree char *prose = prose_of(old, xml_child(node, parts[i].element), markup);
        if (prose && !regex_occurs("^Your answer is (partially |in)?correct\\.$", prose))
            old_extend(old, "explanation", parts[i].label, g_steal_pointer(&prose));
    }
    const xmlNode *hint = xml_child(node, "hint");
    for (unsigned i = 0; hint && i < MOST_OLD_ANSWERS; hint = xml_next(hint), i++)
        old_extend(old, "hint", "", prose_of(old, hint, markup));
}

static void read_details(OldQuestion *old, const xmlNode *node) {
    g_autofree char *unit =
        label_of(xml_child(xml_child(xml_child(node, "units"), "unit"), "unit_name"));
    g_autofree char *image = label_of(xml_child(node, "image"));
    old_set(old, "title", label_of(xml_child(node, "name")));
    old_set(old, "id", label_of(xml_child(node, "idnumber")));
    old_set(old, "marks", label_of(xml_child(node, "defaultgrade")));
    for (const xmlNode *tag = xml_child(xml_child(node, "tags"), "tag"); tag; tag = xml_next(tag)) {
        g_autofree char *text = text_of(tag);
        old_add_tag(old, text);
    }
    if (unit)
        old_note(old, NOTE_CHANGED,
                 "its units are left out, so the answer is a bare number of `%s`", unit);
    if (image)
        old_note(old, NOTE_UNCONFIRMED, "it cannot be answered as it was set, without %s", image);
}

static void read_question(OldQuestion *old, const xmlNode *node) {
    Markup markup = markup_of(xml_child(node, "questiontext"), MARKUP_HTML);
    read_kind(old, node);
    read_details(old, node);
    read_feedback(old, node, markup);
    g_autofree char *text = text_with_files(old, xml_child(node, "questiontext"));
    old_set_prompt(old, text, markup);
    if (kind_rules(old->kind)->is_code) {
        coderunner_read(old, node);
        return;
    }
    if (kind_rules(old->kind)->is_written) {
        old_set(old, "rubric", prose_of(old, xml_child(node, "graderinfo"), markup));
        return;
    }
    for (const xmlNode *one = xml_child(node, "answer"); one && !old->refused; one = xml_next(one))
        read_answer(old, one, markup);
}

static void read_category(OldBank *bank, const xmlNode *node) {
    g_autofree char *path = text_of(xml_child(node, "category")),
                    *info = text_of(xml_child(node, "info"));
    old_bank_enter(bank, path);
    if (*bank->topic && *info)
        old_bank_describe(bank, xmlGetLineNo(node), info,
                          markup_of(xml_child(node, "info"), MARKUP_AUTO));
}

/* ---- The file ------------------------------------------------------------------------------- */

/* The second argument is const only in later releases of libxml2. */
static void on_error(void *data, const xmlError *problem) {
    OldBank *bank = data;
    bool is_cut = problem->code == XML_ERR_DOCUMENT_END && feof(bank->stream);
    g_autofree char *words = old_label(is_cut ? "it does not end with </quiz>" : problem->message);
    if (problem->level < XML_ERR_ERROR || bank->error)
        return;
    if (problem->code == XML_ERR_NO_MEMORY) /* libxml2's word for its own limit */
        fail_faulty(&bank->error, "%s:%d: an image or text is larger than the limit of 10 MB",
                    bank->file, problem->line);
    else
        fail_faulty(&bank->error, "%s:%d: this is not well-formed XML: %s", bank->file,
                    problem->line, words ? words : "it is damaged");
}

static void read_element(OldBank *bank, const xmlNode *node) {
    if (!node || bank->error)
        return;
    if (!xml_is(node, "question"))
        old_note(old_bank_add(bank, xmlGetLineNo(node)), NOTE_FAULTY, "<%s> is not a <question>",
                 (const char *)node->name);
    else if (g_str_equal(xml_attribute(node, "type"), "category"))
        read_category(bank, node);
    else
        read_question(old_bank_add(bank, xmlGetLineNo(node)), node);
}

static void check_root(const xmlNode *root, OldBank *bank) {
    const xmlDtd *type = root->doc->intSubset;
    if (type && (type->children || type->SystemID))
        fail_faulty(&bank->error,
                    "%s declares entities or names a DTD, which runkey does not read: remove its "
                    "<!DOCTYPE>",
                    bank->file);
    else if (!g_str_equal(root->name, "quiz"))
        fail_faulty(&bank->error, "%s is not Moodle XML: it holds <%s>, not <quiz>", bank->file,
                    (const char *)root->name);
}

void moodle_importer(OldBank *bank) {
    xmlTextReader *reader =
        xmlReaderForIO(old_bank_read, NULL, bank, NULL, bank->source.encoding,
                       XML_PARSE_NONET | XML_PARSE_NOCDATA | XML_PARSE_BIG_LINES);
    xmlTextReaderSetStructuredErrorHandler(reader, (xmlStructuredErrorFunc)on_error, bank);
    int status = xmlTextReaderRead(reader);
    while (status == 1 && !bank->error) {
        bool is_element = xmlTextReaderNodeType(reader) == XML_READER_TYPE_ELEMENT;
        bool in_root = xmlTextReaderDepth(reader) > 0;
        if (is_element && in_root)
            read_element(bank, xmlTextReaderExpand(reader));
        else if (is_element)
            check_root(xmlTextReaderCurrentNode(reader), bank);
        status = in_root ? xmlTextReaderNext(reader) : xmlTextReaderRead(reader);
    }
    if (status < 0 && !bank->error)
        fail_faulty(&bank->error, "%s is not well-formed XML in the encoding that it declares",
                    bank->file);
    xmlFreeTextReader(reader);
}
