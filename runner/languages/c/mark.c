/* Where the probe of `// here` goes: before each jump on that line, and where the line ends.
 *
 * The one at the end must not change what an `if` or a loop governs. The compiler is asked where
 * statements begin and end, by trial: a declaration fits only between the items of a block, and
 * `do … while (0);` only around a single statement. */
#include "runner/languages/c/probe.h"

#include <string.h>

#define DECLARATION "typedef int runkey_trial;"

enum { MOST_TRIALS = 60 };

typedef struct {
    Worker *worker;
    const Job *job;
    Observation *seen;
    char *skeleton;
    size_t line; /* the offset at which the marked line starts */
    unsigned trials;
} Marked;

typedef enum {
    PLACE_NONE,
    PLACE_AFTER,  /* as one more item of the block */
    PLACE_BRACED, /* in new braces, with the statement that ends there */
    PLACE_LEADING /* as the start of the body that follows */
} PlaceKind;

typedef struct {
    PlaceKind kind;
    size_t start, end; /* offsets of the opening brace, if there is one, and of the probe */
} Place;

static unsigned count_marks(const char *code, const char *pattern, const char **mark) {
    unsigned marks = 0;
    for (const char *next = code; (next = strstr(next, "//")); next += 2)
        if (regex_occurs(pattern, next) && source_is_code(code, next))
            *mark = next, marks++;
    return marks;
}

/* A comment that only starts with the word is the mark where there is no plain one. */
static const char *find_mark(const char *code, Observation *seen) {
    const char *mark = NULL;
    unsigned marks = count_marks(code, "(?m)\\A//[ \\t]*here[ \\t\\r]*$", &mark);
    if (marks == 0)
        marks = count_marks(code, "\\A//[ \\t]*here\\b", &mark);
    if (marks != 1)
        observation_find(seen, OUTCOME_UNMEASURED, 0, NULL,
                         "exactly one line must be marked `// here`, and %u are", marks);
    return marks == 1 ? mark : NULL;
}

/* Whether the code compiles with those texts at those offsets, and the first is not skipped. */
static bool fits(Marked *marked, size_t start, const char *opening, size_t end,
                 const char *closing) {
    const char *code = marked->job->snippet.code;
    g_autofree char *trial = g_strdup_printf("%.*s\n#define RUNKEY_TRIAL\n%s\n%.*s\n%s\n%s\n"
                                             "#ifndef RUNKEY_TRIAL\n#error\n#endif\n",
                                             (int)start, code, opening, (int)(end - start),
                                             code + start, closing, code + end);
    marked->trials++;
    return c_accepts(marked->worker, marked->job, trial, WORDS("-fsyntax-only"), marked->seen);
}

static bool fits_at(Marked *marked, size_t offset, const char *text) {
    return fits(marked, offset, text, offset, "");
}

/* Braces around an `if` would part it from an `else` that follows. */
static bool takes_braces(Marked *marked, size_t start, size_t end, bool ends_item) {
    return fits(marked, start, "do", end, "while (0);") &&
           (ends_item || !fits(marked, start, "do", end, "else; while (0);"));
}

/* Where the first statement starts, on the line that starts there, that runs on to `end`; or 0. */
static size_t find_statement(Marked *marked, size_t line, size_t end, bool ends_item) {
    g_autofree char *text = g_strndup(marked->skeleton + line, end - line);
    g_autoptr(GPtrArray) steps =
        regex_find_all("\\A[ \\t]*(?=\\S)|\\G.*?(?:[;:(){}]|\\belse\\b|\\bdo\\b)[ \\t]*", text);
    size_t start = line;
    for (unsigned i = 0; i < steps->len && marked->trials < MOST_TRIALS; i++) {
        start += strlen(((char **)steps->pdata[i])[0]);
        if (start < end && marked->skeleton[start] != '\n' &&
            takes_braces(marked, start, end, ends_item))
            return start;
    }
    return 0;
}

static size_t start_of_line(const char *text, size_t offset) {
    while (offset > 0 && text[offset - 1] != '\n')
        offset--;
    return offset;
}

/* Goes back, line by line, to where the statement that ends at `end` began. */
static Place place_after_statement(Marked *marked, size_t end, bool ends_item) {
    for (size_t line = marked->line; marked->trials < MOST_TRIALS;
         line = start_of_line(marked->skeleton, line - 1)) {
        bool starts_item =
            !regex_occurs("\\A[ \\t]*(\\n|\\}\\s*else\\b)", marked->skeleton + line) &&
            fits_at(marked, line, DECLARATION);
        if (starts_item && ends_item)
            return (Place){PLACE_AFTER, end, end};
        size_t start = find_statement(marked, line, end, ends_item);
        if (start)
            return (Place){PLACE_BRACED, start, end};
        if (starts_item || line == 0)
            break;
    }
    return (Place){PLACE_NONE, end, end};
}

static Place place_at(Marked *marked, size_t end) {
    size_t last = end;
    while (last > marked->line && g_ascii_isspace(marked->skeleton[last - 1]))
        last--;
    char ending = last > marked->line ? marked->skeleton[last - 1] : ' ';
    bool ends_item = fits_at(marked, end, DECLARATION "if (0) {}");
    if (ends_item && strchr(" {:", ending))
        return (Place){PLACE_AFTER, end, end};
    if (!ends_item && !strchr(";}", ending))
        return (Place){fits_at(marked, end, "if (0) {} else") ? PLACE_LEADING : PLACE_NONE, end,
                       end};
    Place place = place_after_statement(marked, end, ends_item);
    /* Nothing runs after the brace that closes a function. */
    return place.kind == PLACE_NONE && ending == '}' ? place_at(marked, last - 1) : place;
}

static void insert_probe(GString *source, const Marked *marked, size_t offset, const char *probe,
                         const char *then) {
    const Job *job = marked->job;
    g_autofree char *text = g_strdup_printf("\n%s %s\n#line %u \"%s\"\n", probe, then,
                                            line_at(job->snippet.code, job->snippet.code + offset),
                                            c_language(job->toolchain)->file);
    g_string_insert(source, offset, text);
}

/* Works from the end, so that no offset moves. */
static char *with_probes(const Marked *marked, Place place, const char *probe) {
    static const char *const endings[] = {
        [PLACE_AFTER] = "{}", [PLACE_BRACED] = "{} }", [PLACE_LEADING] = ""};
    GString *source = g_string_new(marked->job->snippet.code);
    insert_probe(source, marked, place.end, probe, endings[place.kind]);
    for (size_t at = place.end; at-- > MIN(marked->line, place.start);) {
        const char *word = marked->skeleton + at;
        bool starts_word = at == 0 || !(g_ascii_isalnum(word[-1]) || word[-1] == '_');
        if (at >= marked->line && starts_word &&
            regex_occurs("\\A(return|break|continue|goto)\\b", word))
            insert_probe(source, marked, at, probe, "");
        if (place.kind == PLACE_BRACED && at == place.start)
            g_string_insert_c(source, at, '{');
    }
    return g_string_free(source, false);
}

char *c_probe_marked_line(Worker *worker, const Job *job, const char *probe, Observation *seen) {
    const char *code = job->snippet.code, *mark = find_mark(code, seen);
    if (!mark)
        return NULL;
    g_autofree char *skeleton = source_skeleton(code);
    Marked marked = {worker, job, seen, skeleton, start_of_line(code, mark - code), 0};
    Place place = place_at(&marked, mark - code);
    if (place.kind != PLACE_NONE)
        return seen->outcome == OUTCOME_OK ? with_probes(&marked, place, probe) : NULL;
    if (!fits_at(&marked, 0, ""))
        return g_strdup(code); /* the build will say what is wrong with it */
    observation_find(seen, OUTCOME_UNMEASURED, line_at(code, mark), NULL,
                     "`// here` must mark a line of a function on which a statement ends, or "
                     "after which a body starts");
    return NULL;
}
