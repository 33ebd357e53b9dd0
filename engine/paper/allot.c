/* Allots questions to sections as a bipartite matching, so that sections which overlap are filled
 * whenever that is possible: a section that finds all of its questions taken asks their holders to
 * take others.
 *
 * Each part of a question counts as one, since every paper has as many places. A section takes all
 * the parts that it matches or none, so a draw may end short where another would not. It is then
 * made again. */
#include "engine/paper/allot.h"

#include "engine/base/text.h"

#include <string.h>

typedef struct Claim Claim;

enum { MOST_TRIES = 200 };

/* Far enough that no try repeats the draw of a seed that someone would choose. */
static const guint64 TRY_STEP = 0x9e3779b97f4a7c15;

/* A question, or the parts of one that pass a section's filter. */
typedef struct {
    GPtrArray *entries;
    Claim **holder; /* shared by all candidates for the question, and for any of its parts */
    bool avoided;   /* it is taken only when no other is free */
} Candidate;

/* What one section may have, and what it has. */
struct Claim {
    const Section *section;
    unsigned number;       /* from 1 */
    unsigned matches;      /* the questions that pass its filter */
    GPtrArray *candidates; /* for those of them that are not settled elsewhere */
    GPtrArray *held;       /* in the order of the paper */
    unsigned count;        /* of the questions in those */
    bool settled;          /* what it holds is final */
    guint64 visit;
    /* Its candidates are shuffled only as far as they are looked at, in `order`. */
    GPtrArray *order;
    unsigned looked;
    Random random;
};

struct Allotment {
    guint64 seed;
    GHashTable *avoided;
    Claim **holders;       /* for each entry; parts use that of the first */
    GPtrArray *candidates; /* owns them all */
    bool has_parts;
    GPtrArray *reserve; /* Entry: a paper that is known to be full */
    Claim *claims;
    unsigned count; /* of claims */
    guint64 visit;
};

/* ---- Matching ------------------------------------------------------------------------------- */

static const Entry *first_of(const Candidate *candidate) {
    return candidate->entries->pdata[0];
}

static void hold(Claim *claim, Candidate *candidate) {
    *candidate->holder = claim;
    g_ptr_array_add(claim->held, candidate);
    claim->count += candidate->entries->len;
}

/* The place of what the candidate's holder holds of that question. */
static unsigned place_held(const Candidate *candidate) {
    const GPtrArray *held = (*candidate->holder)->held;
    unsigned place = 0;
    while (((const Candidate *)held->pdata[place])->holder != candidate->holder)
        place++;
    return place;
}

static void start_afresh(Claim *claim, guint64 seed, const char *student) {
    for (unsigned i = 0; i < claim->held->len; i++)
        *((Candidate *)claim->held->pdata[i])->holder = NULL;
    g_ptr_array_set_size(claim->held, 0);
    g_ptr_array_set_size(claim->order, 0);
    g_ptr_array_extend(claim->order, claim->candidates, NULL, NULL);

    g_autofree char *label = g_strdup_printf("section\n%u\n%s", claim->number, student);
    claim->random = random_new(seed, label);
    claim->looked = claim->count = 0;
}

static Candidate *look_further(Claim *claim) {
    void **rest = claim->order->pdata + claim->looked;
    guint64 chosen = random_below(&claim->random, claim->order->len - claim->looked++);
    Candidate *candidate = rest[chosen];
    rest[chosen] = rest[0];
    return rest[0] = candidate;
}

static bool gain(Claim *claim, unsigned least, unsigned most, guint64 visit);

/* Its holder must find as many questions in its place. */
static bool set_free(const Candidate *candidate, guint64 visit) {
    Claim *holder = *candidate->holder;
    if (!holder || holder->visit == visit)
        return !holder;
    unsigned place = place_held(candidate);
    unsigned size = ((const Candidate *)holder->held->pdata[place])->entries->len;
    if (!gain(holder, size, size, visit))
        return false;
    g_ptr_array_remove_index(holder->held, place);
    holder->count -= size;
    return true;
}

static bool fits(const Candidate *candidate, unsigned least, unsigned most) {
    return least <= candidate->entries->len && candidate->entries->len <= most;
}

/* Gives the claim one more candidate, of a size within the bounds, and leaves every other claim
 * with as many questions as it had. */
static bool gain(Claim *claim, unsigned least, unsigned most, guint64 visit) {
    claim->visit = visit;
    while (claim->looked < claim->order->len) {
        Candidate *candidate = look_further(claim);
        if (!*candidate->holder && !candidate->avoided && fits(candidate, least, most)) {
            hold(claim, candidate);
            return true;
        }
    }
    for (unsigned i = 0; i < claim->order->len; i++) {
        Candidate *candidate = claim->order->pdata[i];
        if (fits(candidate, least, most) && set_free(candidate, visit)) {
            hold(claim, candidate);
            return true;
        }
    }
    return false;
}

/* Fills each claim that is not settled, as far as it can be filled. False if any is short. */
static bool try_match(Allotment *allotment, const char *student, unsigned number) {
    Claim *end = allotment->claims + allotment->count;
    bool filled = true;
    for (Claim *claim = allotment->claims; claim < end; claim++)
        if (!claim->settled)
            start_afresh(claim, allotment->seed + number * TRY_STEP, student);
    for (Claim *claim = allotment->claims; claim < end; claim++)
        while (!claim->settled && claim->count < claim->section->pick)
            if (!gain(claim, 1, claim->section->pick - claim->count, ++allotment->visit)) {
                filled = false;
                break;
            }
    return filled;
}

static bool match(Allotment *allotment, const char *student) {
    for (unsigned number = 0; number < (allotment->has_parts ? MOST_TRIES : 1); number++)
        if (try_match(allotment, student, number))
            return true;
    return false;
}

static int compare_ids(const void *a, const void *b) {
    return strcmp(first_of(*(Candidate *const *)a)->id, first_of(*(Candidate *const *)b)->id);
}

/* Leaves each open claim with only the candidates still to be had, sorted by id so that the draw
 * does not depend on where the bank's files are. */
static void remove_settled_candidates(Allotment *allotment) {
    for (Claim *claim = allotment->claims; claim < allotment->claims + allotment->count; claim++) {
        for (unsigned i = claim->candidates->len; i-- > 0;) {
            const Claim *holder = *((Candidate *)claim->candidates->pdata[i])->holder;
            if (holder && holder->settled)
                g_ptr_array_remove_index_fast(claim->candidates, i);
        }
        g_ptr_array_sort(claim->candidates, compare_ids);
    }
}

/* ---- Sections that take all they match ------------------------------------------------------ */

static int compare_as_listed(const void *a, const void *b, void *ids) {
    return entry_place_in(first_of(*(Candidate *const *)a), ids) -
           entry_place_in(first_of(*(Candidate *const *)b), ids);
}

/* It has the parts that are left of a question, even where another such section has some. */
static void take_all(Claim *claim, GHashTable *taken) {
    if (claim->section->filter.ids)
        g_ptr_array_sort_with_data(claim->candidates, compare_as_listed,
                                   claim->section->filter.ids);
    for (unsigned i = 0; i < claim->candidates->len; i++) {
        Candidate *candidate = claim->candidates->pdata[i];
        for (unsigned part = candidate->entries->len; part-- > 0;)
            if (!g_hash_table_add(taken, candidate->entries->pdata[part]))
                g_ptr_array_remove_index(candidate->entries, part);
        if (candidate->entries->len > 0)
            hold(claim, candidate);
    }
    g_ptr_array_set_size(claim->candidates, 0);
    claim->settled = true;
}

/* A section that names its questions has them before one that only describes them. */
static void settle_unlimited_sections(Allotment *allotment) {
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    Claim *end = allotment->claims + allotment->count;
    for (Claim *claim = allotment->claims; claim < end; claim++)
        if (claim->section->pick == 0 && claim->section->filter.ids)
            take_all(claim, taken);
    for (Claim *claim = allotment->claims; claim < end; claim++)
        if (claim->section->pick == 0 && !claim->settled)
            take_all(claim, taken);
}

/* ---- What is short -------------------------------------------------------------------------- */

static unsigned wanted(const Claim *claim) {
    if (claim->section->pick > 0)
        return claim->section->pick;
    return MAX(claim->section->filter.ids ? claim->matches : 0, 1);
}

/* Whether it has left a question that was too large for it. */
static bool lacks_room(const Claim *claim) {
    for (unsigned i = 0; i < claim->candidates->len; i++)
        if (!*((const Candidate *)claim->candidates->pdata[i])->holder)
            return true;
    return false;
}

static void report_short(const Claim *claim, const char *file, Diagnostics *diagnostics) {
    const Section *section = claim->section;
    unsigned needs = wanted(claim), has = claim->count;
    g_autofree char *name = section->title && *section->title
                                ? g_strdup_printf("\"%s\"", section->title)
                                : g_strdup_printf("%u", claim->number);
    g_autofree char *others =
        g_strdup_printf(", of which other sections need %u", claim->matches - has);
    Diagnostic *fault =
        diagnostics_add(diagnostics, SEVERITY_ERROR, file, section->at,
                        "section %s is %u short: it needs %u question%s, and the bank has %u "
                        "for it%s",
                        name, needs - has, needs, text_plural(needs), claim->matches,
                        lacks_room(claim) ? ", but each part counts as one, and parts stay together"
                        : claim->matches > has ? others
                                               : "");
    diagnostic_help(fault, "add questions, widen the section or pick fewer; `runkey list` with "
                           "the same filters shows what there is");
}

static bool check_filled(const Allotment *allotment, const char *file, Diagnostics *diagnostics) {
    bool filled = true;
    for (unsigned i = 0; i < allotment->count; i++) {
        const Claim *claim = &allotment->claims[i];
        if (claim->count < wanted(claim)) {
            report_short(claim, file, diagnostics);
            filled = false;
        }
    }
    return filled;
}

/* ---- The allotment -------------------------------------------------------------------------- */

static void candidate_free(void *data) {
    g_ptr_array_unref(((Candidate *)data)->entries);
    g_free(data);
}

static bool are_siblings(const Entry *a, const Entry *b) {
    return a->whole && g_strcmp0(a->whole, b->whole) == 0;
}

static Claim claim_new(Allotment *allotment, const Section *section, unsigned number,
                       const GPtrArray *entries) {
    Claim claim = {.section = section, .number = number};
    claim.candidates = g_ptr_array_new();
    claim.held = g_ptr_array_new();
    claim.order = g_ptr_array_new();
    Candidate *last = NULL;
    for (unsigned i = 0, first = 0; i < entries->len; i++) {
        first = are_siblings(entries->pdata[first], entries->pdata[i]) ? first : i;
        if (!section_admits(section, entries->pdata[i]))
            continue;
        if (!last || last->holder != &allotment->holders[first]) {
            last = g_new(Candidate, 1);
            *last = (Candidate){g_ptr_array_sized_new(1), &allotment->holders[first], false};
            g_ptr_array_add(claim.candidates, last);
            g_ptr_array_add(allotment->candidates, last);
        }
        g_ptr_array_add(last->entries, entries->pdata[i]);
        last->avoided |=
            allotment->avoided &&
            g_hash_table_contains(allotment->avoided, ((const Entry *)entries->pdata[i])->id);
        allotment->has_parts |= last->entries->len > 1;
        claim.matches++;
    }
    return claim;
}

/* A pool that takes all it matches has no choice to make, but still has an order to draw. */
static void deal_section(const Claim *claim, guint64 seed, const char *student, GPtrArray *paper) {
    g_autoptr(GPtrArray) held = g_ptr_array_copy(claim->held, NULL, NULL);
    if (claim->section->pool && claim->settled) {
        g_autofree char *label = g_strdup_printf("order\n%u\n%s", claim->number, student);
        Random random = random_new(seed, label);
        random_shuffle(&random, held);
    }
    for (unsigned i = 0; i < held->len; i++)
        g_ptr_array_extend(paper, ((Candidate *)held->pdata[i])->entries, NULL, NULL);
}

static GPtrArray *deal_held(const Allotment *allotment, const char *student) {
    GPtrArray *paper = g_ptr_array_new();
    for (unsigned i = 0; i < allotment->count; i++)
        deal_section(&allotment->claims[i], allotment->seed, student, paper);
    return paper;
}

Allotment *allotment_new(const Blueprint *blueprint, const GPtrArray *entries, guint64 seed,
                         GHashTable *avoided, Diagnostics *diagnostics) {
    g_autoptr(Allotment) allotment = g_new0(Allotment, 1);
    allotment->seed = seed;
    allotment->avoided = avoided;
    allotment->holders = g_new0(Claim *, entries->len);
    allotment->candidates = g_ptr_array_new_with_free_func(candidate_free);
    allotment->count = blueprint->sections->len;
    allotment->claims = g_new(Claim, allotment->count);
    for (unsigned i = 0; i < allotment->count; i++)
        allotment->claims[i] = claim_new(allotment, blueprint->sections->pdata[i], i + 1, entries);

    settle_unlimited_sections(allotment);
    remove_settled_candidates(allotment);
    /* The pools take part in this matching, which shows that what is settled leaves them enough. */
    match(allotment, "");
    if (!check_filled(allotment, blueprint->file, diagnostics))
        return NULL;
    allotment->reserve = deal_held(allotment, "");
    for (unsigned i = 0; i < allotment->count; i++)
        allotment->claims[i].settled |= !allotment->claims[i].section->pool;
    remove_settled_candidates(allotment);
    return g_steal_pointer(&allotment);
}

void allotment_free(Allotment *allotment) {
    if (!allotment)
        return;
    for (unsigned i = 0; i < allotment->count; i++) {
        g_ptr_array_unref(allotment->claims[i].candidates);
        g_ptr_array_unref(allotment->claims[i].held);
        g_ptr_array_unref(allotment->claims[i].order);
    }
    g_free(allotment->claims);
    g_free(allotment->holders);
    g_ptr_array_unref(allotment->candidates);
    g_clear_pointer(&allotment->reserve, g_ptr_array_unref);
    g_free(allotment);
}

unsigned allotment_count(const Allotment *allotment, unsigned section) {
    return allotment->claims[section].count;
}

GPtrArray *allotment_deal(Allotment *allotment, const char *student) {
    return match(allotment, student) ? deal_held(allotment, student)
                                     : g_ptr_array_copy(allotment->reserve, NULL, NULL);
}
