/* Allots questions to sections as a bipartite matching, so that sections which overlap are filled
 * whenever that is possible: a section that finds all of its questions taken asks their holders to
 * take others. */
#include "engine/paper/allot.h"

#include "engine/base/text.h"

#include <string.h>

typedef struct Claim Claim;

typedef struct {
    const Entry *entry;
    Claim *holder;
} Candidate;

/* What one section may have, and what it has. */
struct Claim {
    const Section *section;
    unsigned number;       /* from 1 */
    unsigned matches;      /* the questions that pass its filter */
    GPtrArray *candidates; /* those of them that are not settled elsewhere */
    GPtrArray *held;       /* in the order of the paper */
    bool settled;          /* what it holds is final */
    guint64 visit;
    /* Its candidates are shuffled only as far as they are looked at, in `order`. */
    GPtrArray *order;
    unsigned looked;
    Random random;
};

struct Allotment {
    guint64 seed;
    Candidate *candidates;
    Claim *claims;
    unsigned count; /* of claims */
    guint64 visit;
};

/* ---- Matching ------------------------------------------------------------------------------- */

static void hold(Claim *claim, Candidate *candidate) {
    if (candidate->holder)
        g_ptr_array_remove(candidate->holder->held, candidate);
    candidate->holder = claim;
    g_ptr_array_add(claim->held, candidate);
}

static void start_afresh(Claim *claim, guint64 seed, const char *student) {
    for (unsigned i = 0; i < claim->held->len; i++)
        ((Candidate *)claim->held->pdata[i])->holder = NULL;
    g_ptr_array_set_size(claim->held, 0);
    g_ptr_array_set_size(claim->order, 0);
    g_ptr_array_extend(claim->order, claim->candidates, NULL, NULL);

    g_autofree char *label = g_strdup_printf("section\n%u\n%s", claim->number, student);
    claim->random = random_new(seed, label);
    claim->looked = 0;
}

static Candidate *look_further(Claim *claim) {
    void **rest = claim->order->pdata + claim->looked;
    guint64 chosen = random_below(&claim->random, claim->order->len - claim->looked++);
    Candidate *candidate = rest[chosen];
    rest[chosen] = rest[0];
    return rest[0] = candidate;
}

/* Gives the claim one more question, and leaves every other claim with as many as it had. */
static bool gain(Claim *claim, guint64 visit) {
    claim->visit = visit;
    while (claim->looked < claim->order->len) {
        Candidate *candidate = look_further(claim);
        if (!candidate->holder) {
            hold(claim, candidate);
            return true;
        }
    }
    for (unsigned i = 0; i < claim->order->len; i++) {
        Candidate *candidate = claim->order->pdata[i];
        if (candidate->holder->visit != visit && gain(candidate->holder, visit)) {
            hold(claim, candidate);
            return true;
        }
    }
    return false;
}

/* Fills each claim that is not settled, as far as it can be filled. */
static void match(Allotment *allotment, const char *student) {
    Claim *end = allotment->claims + allotment->count;
    for (Claim *claim = allotment->claims; claim < end; claim++)
        if (!claim->settled)
            start_afresh(claim, allotment->seed, student);
    for (Claim *claim = allotment->claims; claim < end; claim++)
        while (!claim->settled && claim->held->len < claim->section->pick)
            if (!gain(claim, ++allotment->visit))
                break;
}

static int compare_ids(const void *a, const void *b) {
    return strcmp((*(Candidate *const *)a)->entry->id, (*(Candidate *const *)b)->entry->id);
}

/* Leaves each open claim with only the candidates still to be had, sorted by id so that the draw
 * does not depend on where the bank's files are. */
static void withdraw_settled(Allotment *allotment) {
    for (Claim *claim = allotment->claims; claim < allotment->claims + allotment->count; claim++) {
        for (unsigned i = claim->candidates->len; i-- > 0;) {
            const Claim *holder = ((Candidate *)claim->candidates->pdata[i])->holder;
            if (holder && holder->settled)
                g_ptr_array_remove_index_fast(claim->candidates, i);
        }
        g_ptr_array_sort(claim->candidates, compare_ids);
    }
}

/* ---- Sections that take all they match ------------------------------------------------------ */

static int compare_as_listed(const void *a, const void *b, void *ids) {
    return text_index(ids, (*(Candidate *const *)a)->entry->id) -
           text_index(ids, (*(Candidate *const *)b)->entry->id);
}

static void take_all(Claim *claim) {
    if (claim->section->filter.ids)
        g_ptr_array_sort_with_data(claim->candidates, compare_as_listed,
                                   claim->section->filter.ids);
    for (unsigned i = 0; i < claim->candidates->len; i++) {
        Candidate *candidate = claim->candidates->pdata[i];
        if (!candidate->holder)
            hold(claim, candidate);
    }
    claim->settled = true;
}

/* A section that names its questions has them before one that only describes them. */
static void settle_takers(Allotment *allotment) {
    Claim *end = allotment->claims + allotment->count;
    for (Claim *claim = allotment->claims; claim < end; claim++)
        if (claim->section->pick == 0 && claim->section->filter.ids)
            take_all(claim);
    for (Claim *claim = allotment->claims; claim < end; claim++)
        if (claim->section->pick == 0 && !claim->settled)
            take_all(claim);
}

/* ---- What is short -------------------------------------------------------------------------- */

static unsigned wanted(const Claim *claim) {
    if (claim->section->pick > 0)
        return claim->section->pick;
    return MAX(claim->section->filter.ids ? claim->matches : 0, 1);
}

static void report_short(const Claim *claim, const char *file, Diagnostics *diagnostics) {
    const Section *section = claim->section;
    unsigned needs = wanted(claim), has = claim->held->len;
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
                        claim->matches > has ? others : "");
    diagnostic_help(fault, "add questions, widen the section or pick fewer; `runkey list` with "
                           "the same filters shows what there is");
}

static bool check_filled(const Allotment *allotment, const char *file, Diagnostics *diagnostics) {
    bool filled = true;
    for (unsigned i = 0; i < allotment->count; i++) {
        const Claim *claim = &allotment->claims[i];
        if (claim->held->len < wanted(claim)) {
            report_short(claim, file, diagnostics);
            filled = false;
        }
    }
    return filled;
}

/* ---- The allotment -------------------------------------------------------------------------- */

static Claim claim_new(const Section *section, unsigned number, Candidate *all, unsigned count) {
    Claim claim = {.section = section, .number = number};
    claim.candidates = g_ptr_array_new();
    claim.held = g_ptr_array_new();
    claim.order = g_ptr_array_new();
    for (unsigned i = 0; i < count; i++)
        if (filter_passes(&section->filter, all[i].entry))
            g_ptr_array_add(claim.candidates, &all[i]);
    claim.matches = claim.candidates->len;
    return claim;
}

Allotment *allotment_new(const Blueprint *blueprint, const GPtrArray *entries, guint64 seed,
                         Diagnostics *diagnostics) {
    g_autoptr(Allotment) allotment = g_new0(Allotment, 1);
    allotment->seed = seed;
    allotment->candidates = g_new0(Candidate, entries->len);
    for (unsigned i = 0; i < entries->len; i++)
        allotment->candidates[i].entry = entries->pdata[i];
    allotment->count = blueprint->sections->len;
    allotment->claims = g_new(Claim, allotment->count);
    for (unsigned i = 0; i < allotment->count; i++)
        allotment->claims[i] =
            claim_new(blueprint->sections->pdata[i], i + 1, allotment->candidates, entries->len);

    settle_takers(allotment);
    withdraw_settled(allotment);
    /* The pools take part in this matching, which shows that what is settled leaves them enough. */
    match(allotment, "");
    if (!check_filled(allotment, blueprint->file, diagnostics))
        return NULL;
    for (unsigned i = 0; i < allotment->count; i++)
        allotment->claims[i].settled |= !allotment->claims[i].section->pool;
    withdraw_settled(allotment);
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
    g_free(allotment->candidates);
    g_free(allotment);
}

unsigned allotment_count(const Allotment *allotment, unsigned section) {
    return allotment->claims[section].held->len;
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
        g_ptr_array_add(paper, (void *)((Candidate *)held->pdata[i])->entry);
}

GPtrArray *allotment_deal(Allotment *allotment, const char *student) {
    GPtrArray *paper = g_ptr_array_new();
    match(allotment, student);
    for (unsigned i = 0; i < allotment->count; i++)
        deal_section(&allotment->claims[i], allotment->seed, student, paper);
    return paper;
}
