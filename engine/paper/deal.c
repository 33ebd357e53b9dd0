/* Makes a draw: deals each student questions and variants, has each distinct variant judged once,
 * and then orders each student's choices. */
#include "engine/audit/variants.h"
#include "engine/bank/files.h"
#include "engine/base/error.h"
#include "engine/judge/shortlist.h"
#include "engine/model/kinds.h"
#include "engine/paper/allot.h"
#include "engine/paper/draw.h"
#include "engine/report/item.h"
#include "engine/trace/evidence.h"

/* Enough to keep every core busy, and few enough that the verdicts take little memory. */
enum { CASES_AT_ONCE = 256 };

/* A question that some paper has. */
typedef struct {
    const Entry *entry;
    Question *question;
    GArray *offered;     /* guint64: the variants in use, or none where any may be */
    GHashTable *items;   /* from a variant to its place among the cases */
    GPtrArray *verdicts; /* for a class: on each variant that was judged */
    bool unfit;
} DealtQuestion;

typedef struct {
    const Blueprint *blueprint;
    const DrawSettings *settings;
    Index *index;
    Judge *judge; /* NULL for an outline */
    Diagnostics *warnings;
    GHashTable *used; /* from an id to its DealtQuestion */
    GArray *cases;    /* Case, one for each of the draw's items */
} Dealer;

static void dealt_question_free(void *data) {
    DealtQuestion *used = data;
    question_free(used->question);
    g_array_unref(used->offered);
    g_hash_table_unref(used->items);
    g_ptr_array_unref(used->verdicts);
    g_free(used);
}

static Random stream_for(const Dealer *dealer, const char *purpose, const char *id,
                         const char *student) {
    g_autofree char *label = g_strjoin("\n", purpose, id, student, NULL);
    return random_new(dealer->settings->seed, label);
}

/* ---- Questions and variants ----------------------------------------------------------------- */

/* The parts of a question draw from one stream, and so get one variant. */
static const char *variant_owner(const Entry *entry) {
    return entry->whole ? entry->whole : entry->id;
}

/* A mock exam has no bound, and needs only one. Those in `lists` may yet be skipped by a solver. */
static void offer_variants(const Dealer *dealer, DealtQuestion *used, GArray *lists) {
    unsigned most = dealer->settings->most_variants;
    if (dealer->blueprint->original)
        g_array_append_vals(used->offered, &(guint64){0}, 1);
    if (dealer->blueprint->original || (!most && !used->question->solver))
        return;
    guint64 count = used->entry->variants, wanted = MIN(count, MAX(most, 1));
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Random random = stream_for(dealer, "variants", variant_owner(used->entry), "");
    while (used->offered->len < wanted) {
        guint64 variant = count > wanted ? random_below(&random, count) : used->offered->len;
        if (g_hash_table_add(seen, g_memdup2(&variant, sizeof variant)))
            g_array_append_val(used->offered, variant);
    }
    g_array_append_vals(lists, &(Shortlist){used->question, g_array_ref(used->offered), wanted}, 1);
}

/* All that are offered are judged, so that which are left out does not depend on the roster. */
static bool keep_even(Judge *judge, const Question *question, GArray *offered,
                      Diagnostics *warnings, GError **error) {
    g_autoptr(GArray) cases = g_array_new(false, false, sizeof(Case));
    for (unsigned i = 0; i < offered->len; i++)
        g_array_append_vals(cases, &(Case){question, g_array_index(offered, guint64, i), NULL}, 1);
    g_autoptr(GPtrArray) all = judge_cases(judge, (const Case *)cases->data, cases->len, error);
    if (!all)
        return false;
    g_autoptr(GPtrArray) even = g_ptr_array_new();
    g_ptr_array_extend(even, all, NULL, NULL);
    variants_keep_even(warnings, even);
    g_array_set_size(offered, 0);
    for (unsigned i = 0; i < all->len; i++)
        if (offered->len < even->len && all->pdata[i] == even->pdata[offered->len])
            g_array_append_val(offered, g_array_index(cases, Case, i).variant);
    return true;
}

/* Each part leaves out what any part would, so that they all offer the same variants. */
static bool offer_even_variants(const Dealer *dealer, DealtQuestion *used, GError **error) {
    if (!used->entry->whole)
        return used->question->distractors->len == 0 ||
               keep_even(dealer->judge, used->question, used->offered, dealer->warnings, error);
    char *ids[] = {(char *)used->entry->whole, NULL};
    g_autoptr(GPtrArray) parts = index_entries(dealer->index, &(Filter){.ids = ids});
    g_autoptr(Diagnostics) of_others = diagnostics_new();
    for (unsigned i = 0; i < parts->len; i++) {
        g_autoptr(Question) part = index_load(dealer->index, parts->pdata[i], error);
        if (!part)
            return false;
        bool is_own = g_str_equal(part->id, used->entry->id);
        if (part->distractors->len > 0 && !keep_even(dealer->judge, part, used->offered,
                                                     is_own ? dealer->warnings : of_others, error))
            return false;
    }
    return true;
}

static DealtQuestion *use(Dealer *dealer, const Entry *entry, GError **error) {
    Question *question = index_load(dealer->index, entry, error);
    if (!question)
        return NULL;
    DealtQuestion *used = g_new(DealtQuestion, 1);
    *used = (DealtQuestion){.entry = entry, .question = question};
    used->offered = g_array_new(false, false, sizeof(guint64));
    used->items = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    used->verdicts = g_ptr_array_new_with_free_func((GDestroyNotify)verdict_free);
    g_hash_table_insert(dealer->used, (void *)entry->id, used);
    return used;
}

/* The solvers of all the questions that are new to the draw share the cores. */
static bool use_all(Dealer *dealer, const GPtrArray *entries, GError **error) {
    g_autoptr(GArray) lists = shortlists_new();
    g_autoptr(GPtrArray) varied = g_ptr_array_new();
    for (unsigned i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        if (g_hash_table_contains(dealer->used, entry->id))
            continue;
        DealtQuestion *used = use(dealer, entry, error);
        if (!used)
            return false;
        offer_variants(dealer, used, lists);
        if (dealer->settings->for_class && entry->variants > 1)
            g_ptr_array_add(varied, used);
    }
    if (!(dealer->settings->for_class ? judge_shortlist : judge_shortlist_and_solve)(
            dealer->judge, (const Shortlist *)lists->data, lists->len, error))
        return false;
    for (unsigned i = 0; i < varied->len; i++)
        if (!offer_even_variants(dealer, varied->pdata[i], error))
            return false;
    return true;
}

/* The place among the cases of this student's variant. */
static unsigned deal_variant(Dealer *dealer, DealtQuestion *used, const char *student) {
    Random random = stream_for(dealer, "variant", variant_owner(used->entry), student);
    const GArray *offered = used->offered;
    guint64 variant = offered->len > 0
                          ? g_array_index(offered, guint64, random_below(&random, offered->len))
                          : random_below(&random, used->entry->variants);
    void *place;
    if (!g_hash_table_lookup_extended(used->items, &variant, NULL, &place)) {
        place = GUINT_TO_POINTER(dealer->cases->len);
        g_hash_table_insert(used->items, g_memdup2(&variant, sizeof variant), place);
        Case added = {.question = used->question, .variant = variant};
        g_array_append_val(dealer->cases, added);
    }
    return GPOINTER_TO_UINT(place);
}

static unsigned add_placeholder(Draw *draw, const Entry *entry) {
    Item *item = item_new();
    item->kind = entry->kind;
    item->marks = entry->marks;
    g_ptr_array_add(draw->items, item);
    return draw->items->len - 1;
}

static bool deal_paper(Dealer *dealer, Allotment *allotment, const char *student, Draw *draw,
                       GError **error) {
    Paper *paper = g_new(Paper, 1);
    *paper = (Paper){.student = g_strdup(student), .slots = g_new0(Slot, draw->length)};
    g_ptr_array_add(draw->papers, paper);

    g_autoptr(GPtrArray) entries = allotment_deal(allotment, student);
    if (dealer->judge && !use_all(dealer, entries, error))
        return false;
    for (unsigned place = 0; place < draw->length; place++) {
        const Entry *entry = entries->pdata[place];
        DealtQuestion *used = g_hash_table_lookup(dealer->used, entry->id);
        paper->slots[place].item =
            dealer->judge ? deal_variant(dealer, used, student) : add_placeholder(draw, entry);
    }
    return true;
}

static void add_sections(Draw *draw, const Blueprint *blueprint, const Allotment *allotment) {
    for (unsigned i = 0; i < blueprint->sections->len; i++) {
        const Section *section = blueprint->sections->pdata[i];
        DrawnSection *drawn = g_new(DrawnSection, 1);
        *drawn = (DrawnSection){g_strdup(section->title), draw->length,
                                allotment_count(allotment, i), section->has_marks, section->marks};
        g_ptr_array_add(draw->sections, drawn);
        draw->length += drawn->count;
    }
}

/* ---- Verifying ------------------------------------------------------------------------------ */

/* Only the first faulty variant of a question is reported. */
static void report_unfit(const Dealer *dealer, DealtQuestion *used, const Verdict *verdict,
                         Diagnostics *diagnostics) {
    if (used->unfit)
        return;
    used->unfit = true;
    const Question *question = verdict->question;
    bool varied = question->variant && *question->variant;
    Diagnostic *fault = diagnostics_add(
        diagnostics, SEVERITY_ERROR, question->file, question->at, "%s%s%s cannot be set: %s",
        question->id, varied ? " with " : "", varied ? question->variant : "",
        verdict->message ? verdict->message : "its answer is not cross-checked");
    if (!dealer->settings->replace_unfit)
        diagnostic_help(fault, "`runkey verify` says more; --replace-unfit draws without it");
}

/* Gives the draw an item for each case that is sound. */
static bool judge_all(Dealer *dealer, Draw *draw, Diagnostics *diagnostics, GError **error) {
    for (unsigned first = 0; first < dealer->cases->len; first += CASES_AT_ONCE) {
        unsigned count = MIN(dealer->cases->len - first, CASES_AT_ONCE);
        const Case *cases = &g_array_index(dealer->cases, Case, first);
        g_autoptr(GPtrArray) verdicts = judge_cases(dealer->judge, cases, count, error);
        if (!verdicts)
            return false;
        trace_verdicts(dealer->judge, (Verdict **)verdicts->pdata, count);
        for (unsigned i = 0; i < count; i++) {
            Item *item = verdict_item(verdicts->pdata[i]);
            DealtQuestion *used = g_hash_table_lookup(dealer->used, cases[i].question->id);
            if (item)
                g_ptr_array_add(draw->items, item);
            else
                report_unfit(dealer, used, verdicts->pdata[i], diagnostics);
            if (item && dealer->settings->for_class)
                g_ptr_array_add(used->verdicts, g_steal_pointer(&verdicts->pdata[i]));
        }
    }
    return true;
}

static void warn_of_questions(const Dealer *dealer, const Draw *draw, Diagnostics *diagnostics) {
    g_autoptr(GHashTable) files = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; i < draw->items->len; i++) {
        DealtQuestion *used =
            g_hash_table_lookup(dealer->used, ((Item *)draw->items->pdata[i])->id);
        if (used->verdicts->len > 0)
            variants_warn(diagnostics, used->verdicts);
        g_ptr_array_set_size(used->verdicts, 0);
        g_hash_table_add(files, used->question->file);
    }
    const Diagnostics *of_files = index_diagnostics(dealer->index);
    for (unsigned i = 0; i < of_files->len; i++) {
        const Diagnostic *found = of_files->pdata[i];
        if (found->severity == SEVERITY_WARNING && g_hash_table_contains(files, found->file))
            diagnostics_add(diagnostics, SEVERITY_WARNING, found->file, found->at, "%s",
                            found->message)
                ->help = g_strdup(found->help);
    }
}

/* ---- Choices and marks ---------------------------------------------------------------------- */

static void order_choices(const Dealer *dealer, const Item *item, const char *student, Slot *slot) {
    g_autoptr(GPtrArray) choices = g_ptr_array_new();
    g_ptr_array_extend(choices, item->choices, NULL, NULL);
    Item view = *item;
    view.choices = choices;
    Random random = stream_for(dealer, "choices", item->id, student);
    view.fixed_order |= dealer->blueprint->original;
    item_shuffle(&view, &random);
    for (unsigned i = 0, own; i < choices->len; i++)
        if (g_ptr_array_find(item->choices, choices->pdata[i], &own))
            slot->order[i] = (char)('A' + own);
}

static void shuffle_papers(const Dealer *dealer, Draw *draw) {
    for (unsigned i = 0; i < draw->papers->len; i++) {
        Paper *paper = draw->papers->pdata[i];
        for (Slot *slot = paper->slots; slot < paper->slots + draw->length; slot++)
            order_choices(dealer, draw->items->pdata[slot->item], paper->student, slot);
    }
}

static Fraction section_total(const Draw *draw, const DrawnSection *drawn, const Paper *paper) {
    Fraction total = fraction_of(0, 1);
    for (unsigned place = drawn->first; place < drawn->first + drawn->count; place++)
        total = fraction_add(total, draw_marks(draw, paper, place));
    return total;
}

static bool is_even(const Draw *draw, const DrawnSection *drawn) {
    for (unsigned i = 1; i < draw->papers->len; i++)
        if (fraction_compare(section_total(draw, drawn, draw->papers->pdata[i - 1]),
                             section_total(draw, drawn, draw->papers->pdata[i])) != 0)
            return false;
    return true;
}

static void warn_of_uneven_pools(const Blueprint *blueprint, const Draw *draw,
                                 Diagnostics *diagnostics) {
    for (unsigned i = 0; i < draw->sections->len; i++) {
        const Section *section = blueprint->sections->pdata[i];
        if (is_even(draw, draw->sections->pdata[i]))
            continue;
        Diagnostic *warning =
            diagnostics_add(diagnostics, SEVERITY_WARNING, blueprint->file, section->at,
                            "this pool is worth more marks to some students than to others");
        diagnostic_help(warning, "give the section `marks`");
    }
}

/* ---- The draw ------------------------------------------------------------------------------- */

/* A blueprint draws on the bank that holds it, or else on all but an extra one. */
static GPtrArray *entries_for(const Blueprint *blueprint, const Index *index) {
    const Bank *banks = index_banks(index), *own = bank_holding(banks, blueprint->file);
    g_autoptr(GPtrArray) all = index_entries(index, NULL);
    GPtrArray *entries = g_ptr_array_new();
    for (unsigned i = 0; i < all->len; i++) {
        const Bank *bank = ((const Entry *)all->pdata[i])->bank;
        if (own ? bank == own : !bank->is_extra)
            g_ptr_array_add(entries, all->pdata[i]);
    }
    return entries;
}

static bool check_ids(const Blueprint *blueprint, const Index *index, Diagnostics *diagnostics) {
    unsigned before = diagnostics->len;
    const Bank *banks = index_banks(index);
    const Bank *own = banks[1].path ? bank_holding(banks, blueprint->file) : NULL;
    for (unsigned i = 0; i < blueprint->sections->len; i++) {
        const Section *section = blueprint->sections->pdata[i];
        for (GStrv id = section->filter.ids; id && *id; id++) {
            g_autoptr(GError) fault = NULL;
            g_autofree char *named = own ? g_strconcat(own->name, ":", *id, NULL) : g_strdup(*id);
            if (!index_find(index, named, &fault))
                diagnostics_add(diagnostics, SEVERITY_ERROR, blueprint->file, section->at, "%s",
                                fault->message);
        }
    }
    return diagnostics->len == before;
}

void draw_lint(const Blueprint *blueprint, const Index *index, Diagnostics *diagnostics) {
    g_autoptr(GPtrArray) entries = entries_for(blueprint, index);
    check_ids(blueprint, index, diagnostics);
    allotment_free(allotment_new(blueprint, entries, 0, NULL, diagnostics));
}

static bool is_named(const Blueprint *blueprint, const Entry *entry) {
    for (unsigned i = 0; i < blueprint->sections->len; i++) {
        GStrv ids = ((const Section *)blueprint->sections->pdata[i])->filter.ids;
        if (entry_place_in(entry, ids) >= 0)
            return true;
    }
    return false;
}

/* Only a person can mark a written answer, and a mock exam has none. */
static bool needs_marker(const Dealer *dealer, const Entry *entry) {
    return !dealer->settings->for_class && kind_rules(entry->kind)->is_written;
}

static void warn_of_written(const Dealer *dealer, Diagnostics *diagnostics) {
    g_autoptr(GPtrArray) all = entries_for(dealer->blueprint, dealer->index);
    for (unsigned i = 0; i < all->len; i++) {
        const Entry *entry = all->pdata[i];
        if (needs_marker(dealer, entry) && is_named(dealer->blueprint, entry))
            diagnostics_add(diagnostics, SEVERITY_WARNING, dealer->blueprint->file, (Position){0},
                            "`%s` is left out: only a person can mark it", entry->id);
    }
}

/* An unconfirmed question that a section names stays in, so that it is refused by name. */
static GPtrArray *fit_entries(const Dealer *dealer) {
    g_autoptr(GPtrArray) all = entries_for(dealer->blueprint, dealer->index);
    GPtrArray *fit = g_ptr_array_new();
    for (unsigned i = 0; i < all->len; i++) {
        const Entry *entry = all->pdata[i];
        const DealtQuestion *used = g_hash_table_lookup(dealer->used, entry->id);
        bool held_back = entry_is_unconfirmed(entry) && !is_named(dealer->blueprint, entry);
        if (!held_back && !needs_marker(dealer, entry) && !(used && used->unfit))
            g_ptr_array_add(fit, all->pdata[i]);
    }
    return fit;
}

static void *refuse(const Blueprint *blueprint, GError **error) {
    fail_faulty(error, "the bank cannot fill %s", blueprint->file);
    return NULL;
}

/* The draw lacks the items of any questions that prove unfit. */
static Draw *attempt(Dealer *dealer, Diagnostics *diagnostics, GError **error) {
    g_autoptr(GPtrArray) entries = fit_entries(dealer);
    g_autoptr(Allotment) allotment = allotment_new(
        dealer->blueprint, entries, dealer->settings->seed, dealer->settings->avoided, diagnostics);
    if (!allotment)
        return refuse(dealer->blueprint, error);

    g_autoptr(Draw) draw = draw_new();
    add_sections(draw, dealer->blueprint, allotment);
    for (const char *const *student = dealer->settings->students; *student; student++)
        if (!deal_paper(dealer, allotment, *student, draw, error))
            return NULL;
    return judge_all(dealer, draw, diagnostics, error) ? g_steal_pointer(&draw) : NULL;
}

static void forget_variants(G_GNUC_UNUSED void *id, void *used, G_GNUC_UNUSED void *data) {
    g_hash_table_remove_all(((DealtQuestion *)used)->items);
    g_ptr_array_set_size(((DealtQuestion *)used)->verdicts, 0);
}

static Draw *attempt_until_sound(Dealer *dealer, Diagnostics *diagnostics, GError **error) {
    do {
        g_hash_table_foreach(dealer->used, forget_variants, NULL);
        g_array_set_size(dealer->cases, 0);
        g_autoptr(Draw) draw = attempt(dealer, diagnostics, error);
        if (!draw || draw->items->len == dealer->cases->len)
            return g_steal_pointer(&draw);
    } while (dealer->settings->replace_unfit);
    return refuse(dealer->blueprint, error);
}

Draw *draw_outline(const Blueprint *blueprint, Index *index, const DrawSettings *settings) {
    g_autoptr(Diagnostics) ignored = diagnostics_new();
    g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GArray) cases = g_array_new(false, false, sizeof(Case));
    Dealer dealer = {blueprint, settings, index, NULL, ignored, used, cases};
    return check_ids(blueprint, index, ignored) ? attempt(&dealer, ignored, NULL) : NULL;
}

Draw *draw_papers(const Blueprint *blueprint, Index *index, Judge *judge,
                  const DrawSettings *settings, Diagnostics *diagnostics, GError **error) {
    if (!check_ids(blueprint, index, diagnostics))
        return refuse(blueprint, error);
    g_autoptr(GHashTable) used =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, dealt_question_free);
    g_autoptr(GArray) cases = g_array_new(false, false, sizeof(Case));
    Dealer dealer = {blueprint, settings, index, judge, diagnostics, used, cases};

    if (!settings->for_class)
        warn_of_written(&dealer, diagnostics);
    unsigned before = diagnostics->len;
    Draw *draw = attempt_until_sound(&dealer, diagnostics, error);
    if (!draw)
        return NULL;
    /* Any question that was unfit has been replaced. */
    for (unsigned i = before; i < diagnostics->len; i++)
        ((Diagnostic *)diagnostics->pdata[i])->severity = SEVERITY_WARNING;
    if (settings->for_class)
        warn_of_questions(&dealer, draw, diagnostics);
    shuffle_papers(&dealer, draw);
    warn_of_uneven_pools(blueprint, draw, diagnostics);
    return draw;
}
