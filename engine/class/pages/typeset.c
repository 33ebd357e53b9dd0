/* Lays out papers and solutions. A paper shows no id, title or hint of a question: each may tell
 * the answer, or where to look it up. */
#include "engine/class/pages/typeset.h"

#include "engine/base/text.h"
#include "engine/class/pages/keys.h"
#include "engine/class/pages/page.h"
#include "engine/markup/exercise.h"
#include "engine/markup/html.h"
#include "engine/markup/markdown.h"
#include "engine/markup/present.h"
#include "engine/model/exercise.h"
#include "engine/model/kinds.h"
#include "engine/trace/web/html.h"
#include "runner/regex.h"

/* Each solution is handed out alone, so it holds its own traces. They are kept short, since a class
 * has a copy for each student. */
enum { MOST_TRACE_BYTES = 4 << 10 };

/* What the parts of a question may have in common, each of which is then printed once. */
typedef enum { SHARED_STEM, SHARED_CODE, SHARED_INPUT, SHARED_COUNT } SharedPiece;

/* One item, as HTML. */
typedef struct {
    char *question, *solution;
    char *shared[SHARED_COUNT], *asked; /* for a part, the pieces of `question` */
    char *choices[MOST_CHOICES];
} ItemHtml;

struct Typesetter {
    const Frozen *frozen;
    ItemHtml *rendered;  /* for each item */
    GPtrArray *steppers; /* likewise; or NULL */
};

/* ---- What papers share ---------------------------------------------------------------------- */

/* Empties the Markdown, ready for the next. */
static char *render(GString *markdown) {
    GString *html = g_string_new(NULL);
    html_add_markdown(html, markdown->str, HTML_CLASSES);
    g_string_truncate(markdown, 0);
    return g_string_free(html, false);
}

static void render_pieces(ItemHtml *parts, const Item *item) {
    g_autoptr(GString) markdown = g_string_new(item->stem);
    parts->shared[SHARED_STEM] = render(markdown);
    Item code = *item;
    code.stem = code.input = NULL;
    present_shared(markdown, &code);
    parts->shared[SHARED_CODE] = render(markdown);
    present_program(markdown, &(Item){.input = item->input});
    parts->shared[SHARED_INPUT] = render(markdown);
    present_asked(markdown, item);
    parts->asked = render(markdown);
}

static void render_item(ItemHtml *parts, const Item *item) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    Item asked = *item;
    asked.holds_for = NULL; /* the head of the paper states it */
    if (item->whole)
        render_pieces(parts, &asked);
    present_question(markdown, &asked);
    parts->question = render(markdown);
    if (item->exercise)
        present_hidden_tests(markdown, item);
    present_solution(markdown, item);
    parts->solution = render(markdown);
    for (unsigned i = 0; i < item->choices->len; i++) {
        present_choice(markdown, item->choices->pdata[i]);
        parts->choices[i] = render(markdown);
    }
}

Typesetter *typesetter_new(const Frozen *frozen, Judge *judge) {
    const GPtrArray *items = frozen->draw->items;
    Typesetter *typesetter = g_new(Typesetter, 1);
    *typesetter = (Typesetter){
        frozen, g_new0(ItemHtml, items->len),
        judge ? trace_html_steppers(judge, items, (StepperSettings){.most_bytes = MOST_TRACE_BYTES})
              : NULL};
    for (unsigned i = 0; i < items->len; i++)
        render_item(&typesetter->rendered[i], items->pdata[i]);
    return typesetter;
}

void typesetter_free(Typesetter *typesetter) {
    for (unsigned i = 0; i < typesetter->frozen->draw->items->len; i++) {
        ItemHtml *parts = &typesetter->rendered[i];
        g_free(parts->question);
        g_free(parts->solution);
        g_free(parts->asked);
        for (SharedPiece piece = 0; piece < SHARED_COUNT; piece++)
            g_free(parts->shared[piece]);
        for (unsigned choice = 0; choice < MOST_CHOICES; choice++)
            g_free(parts->choices[choice]);
    }
    g_free(typesetter->rendered);
    g_clear_pointer(&typesetter->steppers, g_ptr_array_unref);
    g_free(typesetter);
}

const char *typeset_question(const Typesetter *typesetter, unsigned item) {
    return typesetter->rendered[item].question;
}

const char *typeset_choice(const Typesetter *typesetter, unsigned item, unsigned choice) {
    return typesetter->rendered[item].choices[choice];
}

/* ---- The head of a paper -------------------------------------------------------------------- */

static bool has_kind(const Draw *draw, const Paper *paper, Kind kind) {
    for (unsigned place = 0; place < draw->length; place++)
        if (draw_item_at(draw, paper, place)->kind == kind)
            return true;
    return false;
}

static void add_marking(GString *html, const Frozen *frozen, const Paper *paper) {
    bool penalties = false, several = false;
    g_string_append(html, "<p class=\"rules\">");
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        bool present = has_kind(frozen->draw, paper, kind);
        several |= present && kind_rules(kind)->takes_several;
        if (!present || frozen->marking.penalty[kind].numerator == 0)
            continue;
        g_autofree char *share = fraction_exact(frozen->marking.penalty[kind]);
        g_string_append_printf(html, "A wrong %s answer costs %s of the question’s marks. ",
                               kind_rules(kind)->paper_adjective, share);
        penalties = true;
    }
    g_string_append_printf(html, "%s answer costs nothing.", penalties ? "Any other" : "A wrong");
    if (has_kind(frozen->draw, paper, KIND_CODE))
        g_string_append(html, " Code earns the marks of each test that it passes.");
    if (several)
        g_string_append(html, " Where several choices may apply, only the exact set earns marks.");
    g_string_append(html, "</p>\n");
}

static bool holds_for(const Draw *draw, const Paper *paper, unsigned place, const char *toolchain) {
    return place < draw->length &&
           g_strcmp0(draw_item_at(draw, paper, place)->holds_for, toolchain) == 0;
}

/* " for questions 1, 4–6" */
static void add_numbers(GString *html, const Draw *draw, const Paper *paper,
                        const char *toolchain) {
    g_autoptr(GString) numbers = g_string_new(NULL);
    for (unsigned place = 0; place < draw->length; place++) {
        if (!holds_for(draw, paper, place, toolchain))
            continue;
        if (place == 0 || !holds_for(draw, paper, place - 1, toolchain))
            g_string_append_printf(numbers, "%s%u", numbers->len ? ", " : "", place + 1);
        else if (!holds_for(draw, paper, place + 1, toolchain))
            g_string_append_printf(numbers, "–%u", place + 1);
    }
    g_string_append_printf(html, " for question%s %s",
                           strspn(numbers->str, "0123456789") < numbers->len ? "s" : "",
                           numbers->str);
}

static void add_toolchains(GString *html, const Draw *draw, const Paper *paper) {
    g_autoptr(GPtrArray) toolchains = g_ptr_array_new();
    for (unsigned place = 0; place < draw->length; place++) {
        char *toolchain = draw_item_at(draw, paper, place)->holds_for;
        if (toolchain &&
            !g_ptr_array_find_with_equal_func(toolchains, toolchain, g_str_equal, NULL))
            g_ptr_array_add(toolchains, toolchain);
    }
    for (unsigned i = 0; i < toolchains->len; i++) {
        g_string_append(html, "<p class=\"rules\">Toolchain");
        if (toolchains->len > 1)
            add_numbers(html, draw, paper, toolchains->pdata[i]);
        page_add(html, ": ", toolchains->pdata[i], "</p>\n");
    }
}

void typeset_rules(GString *html, const Typesetter *typesetter, const Paper *paper) {
    const Frozen *frozen = typesetter->frozen;
    if (frozen->instructions)
        html_add_markdown(html, frozen->instructions, HTML_CLASSES);
    add_marking(html, frozen, paper);
    add_toolchains(html, frozen->draw, paper);
}

static void add_summary(GString *html, const Frozen *frozen, const Paper *paper) {
    g_autofree char *marks = marks_describe(draw_total(frozen->draw, paper));
    g_string_append_printf(html, "<p>%u question%s · %s", frozen->draw->length,
                           text_plural(frozen->draw->length), marks);
    if (frozen->minutes)
        g_string_append_printf(html, " · %u minute%s", frozen->minutes,
                               text_plural(frozen->minutes));
    g_string_append(html, "</p>\n");
}

void typeset_title(GString *html, const Frozen *frozen, const char *subtitle) {
    g_string_append_printf(html, "<article class=\"paper%s\">\n<header>\n",
                           frozen->two_sided ? " two-sided" : "");
    page_add(html, "<h1><bdi>", frozen->title, "</bdi>");
    if (subtitle)
        page_add(html, ": <bdi>", subtitle, "</bdi>");
    g_string_append(html, "</h1>\n");
}

static void add_field(GString *html, const char *label, const char *value) {
    g_string_append_printf(html, "<span>%s ", label);
    if (value)
        page_add(html, "<b dir=\"auto\">", value, "</b></span>");
    else
        g_string_append(html, "<span class=\"blank\"></span></span>");
}

void typeset_who(GString *html, const Paper *paper) {
    add_field(g_string_append(html, "<p class=\"who\">"), "Student", paper->student);
    add_field(html, "Name", paper->name);
    if (paper->room)
        add_field(html, "Room", paper->room);
    if (paper->set)
        page_add(html, "<strong class=\"set\">Set ", paper->set, "</strong>");
    g_string_append(html, "</p>\n");
}

static void open_paper(GString *html, const Frozen *frozen, const Paper *paper,
                       const char *subtitle) {
    typeset_title(html, frozen, subtitle);
    add_summary(html, frozen, paper);
    typeset_who(html, paper);
}

/* Each question bears the student's id or the set, so that a loose sheet can be put back. */
static void close_heading(GString *html, const Paper *paper) {
    page_add(html, paper->student ? "<small>" : "<small>Set ",
             paper->student ? paper->student : paper->set,
             "</small></h3>\n<div class=\"asked\">\n");
}

/* ---- Parts ---------------------------------------------------------------------------------- */

/* The places of a paper that hold parts of one question. */
typedef struct {
    unsigned first, last;
    const char *shared[SHARED_COUNT]; /* NULL for a piece in which they differ */
} PartRun;

static bool continues(const Draw *draw, const Paper *paper, unsigned place) {
    const char *whole = draw_item_at(draw, paper, place)->whole;
    return whole && place > draw_section(draw, place)->first &&
           g_strcmp0(whole, draw_item_at(draw, paper, place - 1)->whole) == 0;
}

/* A part that does not run the code has it within its stem, so those that do come first. */
static void find_shared(PartRun *run, const Typesetter *typesetter, const Paper *paper) {
    const ItemHtml *lead = NULL;
    for (unsigned place = run->first; place <= run->last; place++) {
        const ItemHtml *parts = &typesetter->rendered[paper->slots[place].item];
        bool has_code = *parts->shared[SHARED_CODE];
        if (!lead || (has_code && !*lead->shared[SHARED_CODE]))
            memcpy(run->shared, (lead = parts)->shared, sizeof run->shared);
        for (SharedPiece piece = 0; has_code && piece < SHARED_COUNT; piece++)
            if (!g_str_equal(lead->shared[piece], parts->shared[piece]))
                run->shared[piece] = NULL;
    }
}

static PartRun run_at(const Typesetter *typesetter, const Paper *paper, unsigned place) {
    const Draw *draw = typesetter->frozen->draw;
    PartRun run = {.first = place, .last = place};
    while (continues(draw, paper, run.first))
        run.first--;
    while (run.last + 1 < draw->length && continues(draw, paper, run.last + 1))
        run.last++;
    if (run.first < run.last)
        find_shared(&run, typesetter, paper);
    return run;
}

static void add_stem(GString *html, const PartRun *run, const Paper *paper) {
    g_string_append_printf(html, "<section class=\"question stem\">\n<h3>Questions %u %s %u ",
                           run->first + 1, run->last == run->first + 1 ? "and" : "to",
                           run->last + 1);
    close_heading(html, paper);
    for (SharedPiece piece = 0; piece < SHARED_COUNT; piece++)
        g_string_append(html, run->shared[piece] ? run->shared[piece] : "");
    g_string_append(html, "</div>\n</section>\n");
}

static void add_asked(GString *html, const PartRun *run, const ItemHtml *parts) {
    bool lacks_its_code = !run->shared[SHARED_CODE] && !*parts->shared[SHARED_CODE] &&
                          g_strcmp0(run->shared[SHARED_STEM], parts->shared[SHARED_STEM]) != 0;
    if (lacks_its_code) {
        g_string_append(html, parts->question);
        return;
    }
    for (SharedPiece piece = 0; piece < SHARED_COUNT; piece++)
        g_string_append(html, run->shared[piece] ? "" : parts->shared[piece]);
    g_string_append(html, parts->asked);
}

/* ---- Questions ------------------------------------------------------------------------------ */

void typeset_open_question(GString *html, const Typesetter *typesetter, const Paper *paper,
                           unsigned place, const char *classes) {
    const Draw *draw = typesetter->frozen->draw;
    const Slot *slot = &paper->slots[place];
    const Item *item = draw->items->pdata[slot->item];
    const DrawnSection *section = draw_section(draw, place);
    const ItemHtml *parts = &typesetter->rendered[slot->item];
    if (section->first == place && section->title && *section->title)
        page_add(html, "<h2>", section->title, "</h2>\n");
    PartRun run = run_at(typesetter, paper, place);
    if (place == run.first && place < run.last)
        add_stem(html, &run, paper);

    g_autofree char *marks = marks_describe(draw_marks(draw, paper, place));
    g_string_append_printf(html,
                           "<section class=\"%s%s\">\n<h3>Question %u <small>%s · %s</small> ",
                           classes, run.first < run.last ? " part" : "", place + 1, marks,
                           kind_rules(item->kind)->paper_instruction);
    close_heading(html, paper);
    if (run.first < run.last)
        add_asked(html, &run, parts);
    else
        g_string_append(html, parts->question);
    if (*slot->order)
        g_string_append(html, "<ol class=\"choices\" type=\"A\">\n");
    for (const char *letter = slot->order; *letter; letter++)
        g_string_append_printf(html, "<li>%s</li>\n", parts->choices[*letter - 'A']);
    g_string_append(html, *slot->order ? "</ol>\n</div>\n" : "</div>\n");
}

bool typeset_is_long(const Item *item) {
    return kind_rules(item->kind)->is_code || kind_rules(item->kind)->is_written;
}

/* The length of the solution would be a hint, so only what the paper shows decides. */
static unsigned lines_to_write(const Item *item) {
    enum { WITHIN_A_LINE = 2, FEWEST = 14, MOST = 28, SPARE = 4 };
    unsigned lines = SPARE;
    if (!item->exercise)
        return FEWEST;
    if (item->exercise->blanks && !regex_occurs("(?m)^\\h*\\$\\{[\\w-]+\\}\\h*$", item->code))
        return WITHIN_A_LINE;
    for (const char *at = item->exercise->starter; at && *at; at++)
        lines += *at == '\n';
    return CLAMP(lines, FEWEST, MOST);
}

static void add_reply(GString *html, const Item *item) {
    g_string_append_printf(html, "<p class=\"reply %s\">Answer <span", kind_names[item->kind]);
    if (typeset_is_long(item))
        g_string_append_printf(html, " style=\"height: %uem\"", 2 * lines_to_write(item));
    g_string_append(html, "></span></p>\n");
}

GString *typeset_paper(const Typesetter *typesetter, const Paper *paper) {
    const Frozen *frozen = typesetter->frozen;
    GString *html = g_string_new(NULL);
    open_paper(html, frozen, paper, NULL);
    typeset_rules(html, typesetter, paper);
    g_string_append_printf(
        html, "<p class=\"rules\">Write each answer in its box%s.</p>\n</header>\n",
        frozen->answer_sheets ? " on the answer sheet, unless it has a box here" : "");
    for (unsigned place = 0; place < frozen->draw->length; place++) {
        const Item *item = draw_item_at(frozen->draw, paper, place);
        typeset_open_question(html, typesetter, paper, place, "question blind");
        if (!frozen->answer_sheets || typeset_is_long(item))
            add_reply(html, item);
        g_string_append(html, "</section>\n");
    }
    return g_string_append(html, "<p class=\"end\">End of paper</p>\n</article>\n");
}

void typeset_solution(GString *html, const Typesetter *typesetter, const Paper *paper,
                      unsigned place, const GArray *rulings) {
    unsigned drawn = paper->slots[place].item;
    g_autoptr(Item) item = draw_item(typesetter->frozen->draw, paper, place);
    key_add_html(g_string_append(html, "<div class=\"solution\">\n"), item, rulings, drawn);
    g_string_append_printf(html, "%s</div>\n%s", typesetter->rendered[drawn].solution,
                           typesetter->steppers ? (char *)typesetter->steppers->pdata[drawn] : "");
}

GString *typeset_solutions(const Typesetter *typesetter, const Paper *paper,
                           const GArray *rulings) {
    GString *html = g_string_new(NULL);
    open_paper(html, typesetter->frozen, paper, "solutions");
    g_string_append(html, "</header>\n");
    for (unsigned place = 0; place < typesetter->frozen->draw->length; place++) {
        typeset_open_question(html, typesetter, paper, place, "question");
        typeset_solution(html, typesetter, paper, place, rulings);
        g_string_append(html, "</section>\n");
    }
    return g_string_append(html, "</article>\n");
}
