/* Reads a blueprint. */
#include "engine/bank/form.h"

static const unsigned most_picked = 100000, most_minutes = 7 * 24 * 60;

/* ---- Marking -------------------------------------------------------------------------------- */

/* A wrong answer never earns marks, so 1/3 and -1/3 say the same. */
static void read_penalty(Reader *reader, const Node *node, const Field *field, void *slot) {
    const char *text = node_text(reader, node, field);
    Fraction *penalty = slot;
    if (text && fraction_parse(text, penalty) && ABS(penalty->numerator) <= penalty->denominator)
        penalty->numerator = ABS(penalty->numerator);
    else if (text)
        diagnostic_help(reader_error(reader, node->at, "`%s` cannot be `%.60s`", field->name, text),
                        "give the share of the marks that a wrong answer costs, from 0 to 1");
}

#define PENALTY(kind, name)                                                                        \
    {#name, read_penalty, "The share of its marks that a wrong " #name " answer costs.",           \
     offsetof(Marking, penalty[kind]), .shape = "penalty"},

const Form marking_form = {
    .name = "marking",
    .what = "`marking`",
    .fields = (const Field[]){EACH_KIND(PENALTY){0}},
};

static void read_marking(Reader *reader, const Node *node, const Field *field, void *slot) {
    bool gate = false;
    if (node->kind == NODE_MAP)
        form_read(reader, node, &marking_form, slot);
    else
        read_switch(reader, node, field, &gate);
    if (gate)
        *(Marking *)slot = marking_gate();
}

/* ---- Sections ------------------------------------------------------------------------------- */

/* An empty filter would let every question through, so it is not read as none. */
static void read_filter(Reader *reader, const Node *node, const Field *field, void *slot) {
    Field needed = *field;
    needed.required = true;
    read_labels(reader, node, &needed, slot);
}

#define IN(member) .offset = offsetof(Section, member)

const Form section_form = {
    .name = "section",
    .what = "a section",
    .fields =
        (const Field[]){
            {"title", read_text, "Its heading.", IN(title)},
            {"ids", read_filter, "Only these questions.", IN(filter.ids), .shape = "texts"},
            {"topic", read_filter, "Only these topics, and those below them.", IN(filter.topics),
             .shape = "texts"},
            {"tag", read_filter, "Only questions with one of these tags.", IN(filter.tags),
             .shape = "texts"},
            {"language", read_filter, "Only these languages.", IN(filter.languages),
             .shape = "texts"},
            {"exam", read_filter, "Only these exams.", IN(filter.exams), .shape = "texts"},
            {"year", read_filter, "Only these years.", IN(filter.years), .shape = "texts"},
            {"difficulty", read_filter, "Only these difficulties.", IN(filter.difficulties),
             .words = difficulty_names, .shape = "texts"},
            {"kind", read_filter, "Only these kinds.", IN(filter.kinds), .words = kind_names,
             .shape = "texts"},
            {"worth", read_marks, "Only questions that are worth this many marks in the bank.",
             IN(worth)},
            {"pick", read_count, "How many to draw. Without it, all that match.", IN(pick),
             .most = &most_picked},
            {"pool", read_bool, "Each student gets a draw of their own.", IN(pool)},
            {"marks", read_marks, "The marks for each question, in place of those in the bank.",
             IN(marks)},
            {0},
        },
};

static void add_section(Reader *reader, const Node *node, const Field *field G_GNUC_UNUSED,
                        void *list) {
    Section *section = g_new(Section, 1);
    *section = (Section){.marks = fraction_of(1, 1), .at = node->at};
    g_ptr_array_add(list, section);
    form_read(reader, node, &section_form, section);
    section->has_marks = node_get(node, "marks");
    if (section->pool && !node_get(node, "pick"))
        form_refuse(reader, node, "pool", "needs `pick`", "say how many each student is to get");
}

static void read_sections(Reader *reader, const Node *node, const Field *field, void *slot) {
    read_each(reader, node, field, add_section, *(GPtrArray **)slot);
}

/* ---- The blueprint -------------------------------------------------------------------------- */

const Form blueprint_form = {
    .name = "blueprint",
    .what = "a blueprint",
    .fields =
        (const Field[]){
            {"title", read_text, "The paper's heading.", .offset = offsetof(Blueprint, title)},
            {"instructions", read_text, "Shown under it, as Markdown.",
             .offset = offsetof(Blueprint, instructions)},
            {"minutes", read_count, "The time allowed.", .offset = offsetof(Blueprint, minutes),
             .most = &most_minutes},
            {"marking", read_marking, "What a wrong answer costs.",
             .offset = offsetof(Blueprint, marking), .words = NAMES("plain", "gate"),
             .form = &marking_form},
            {"original", read_bool, "Each question has variant 0, and its choices as written.",
             .offset = offsetof(Blueprint, original)},
            {"sections", read_sections, "The parts of the paper.",
             .offset = offsetof(Blueprint, sections), .required = true, .shape = "sections",
             .form = &section_form},
            {0},
        },
};

Blueprint *bank_load_blueprint(const char *path, Diagnostics *diagnostics) {
    g_autoptr(Blueprint) blueprint = blueprint_new();
    if (!form_load(path, &blueprint_form, blueprint, diagnostics))
        return NULL;
    blueprint->file = g_strdup(path);
    if (!blueprint->title) {
        g_autofree char *name = g_filename_display_basename(path);
        blueprint->title = g_strndup(name, strcspn(name, "."));
    }
    return g_steal_pointer(&blueprint);
}
