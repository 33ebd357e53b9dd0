/* From a value to what keeps it. The compiler explains one function at a time, and stops at a call
 * or at another value that escapes. Here its explanations are joined. They are only evidence, so
 * where the next one cannot be found the chain just ends. */
#include "runner/languages/go/heap.h"

#include <stdlib.h>
#include <string.h>

/* Groups: the receiver's name and type, the name, the type parameters and the parameters. */
#define SIGNATURE                                                                                  \
    "\\Afunc\\s*(?:\\(\\s*(?:(\\w+)\\b)?[\\s*]*(\\w+)[^)]*\\))?\\s*(?:runkeyKept)?(\\w+)\\s*"      \
    "(\\[(?:[^][]|(?4))*\\])?(\\((?:[^()]|(?5))*\\))"
#define BRACKETED "(\\[(?:[^][]++|(?-1))*\\])"
#define COMPILERS_OWN "~[rR]\\d|\\.autotmp|\\.dict|\\A\\.\\.\\. argument|\\Afunc literal"

enum { MOST_FLOWS = 16, SIGNATURE_LINES = 30 };

typedef struct {
    const EscapeLog *log;
    json_t *steps;

} Chain;

static const FlowNote *note_at(const Flow *flow, unsigned index) {
    return &g_array_index(flow->notes, FlowNote, index);
}

static const FlowNote *last_note(const Flow *flow) {
    return note_at(flow, flow->notes->len - 1);
}

bool flow_is_of_variable(const Flow *flow) {
    return !flow->parameter && !strstr(note_at(flow, 0)->from, "{storage for ");
}

/* Code as the user wrote it, or NULL where only the compiler has a name for it. */
static json_t *shown(const char *code) {
    g_autofree char *plain = code ? regex_substitute("runkeyKept", code, "") : NULL;
    return plain && *plain && !regex_occurs(COMPILERS_OWN, plain) ? json_string(plain) : NULL;
}

static json_t *add_step(Chain *chain, const FlowNote *note, const char *kind, const char *name) {
    json_t *step = json_pack("{so ss so*}", "place", escape_log_place(chain->log, note->at), "kind",
                             kind, "name", shown(name));
    json_array_append_new(chain->steps, step);
    return step;
}

/* ---- The source ----------------------------------------------------------------------------- */

static GStrv lines_at(const EscapeLog *log, GoPosition at) {
    GStrv lines = g_hash_table_lookup(log->sources, at.file);
    return lines && at.line > 0 && at.line <= g_strv_length(lines) ? lines : NULL;
}

/* The line on which the enclosing function starts, or NULL. */
static char **function_at(const EscapeLog *log, GoPosition at) {
    GStrv lines = lines_at(log, at);
    for (unsigned i = lines ? at.line : 0; i-- > 0;)
        if (g_str_has_prefix(lines[i], "func"))
            return lines + i;
    return NULL;
}

static bool has_line(const EscapeLog *log, GoPosition at, const char *pattern) {
    GStrv lines = lines_at(log, at);
    g_autofree char *code = source_skeleton(lines ? lines[at.line - 1] : "");
    return regex_occurs(pattern, code);
}

/* The parameters of an inlined function are assigned at the parenthesis of its call. */
static bool is_at_call(const EscapeLog *log, GoPosition at) {
    const char *line = lines_at(log, at) ? lines_at(log, at)[at.line - 1] : "";
    return at.column > 0 && at.column <= strlen(line) && line[at.column - 1] == '(';
}

static bool is_imported(const EscapeLog *log, GoPosition at, const char *name) {
    g_autofree char *source = lines_at(log, at) ? g_strjoinv("\n", lines_at(log, at)) : NULL;
    g_autoptr(GPtrArray) imports = words_new();
    go_add_imports(imports, source ? source : "");
    g_autofree char *pattern = g_strdup_printf("(\\A|/)%s(/v\\d+)?\\z", name);
    for (unsigned i = 0; i < imports->len; i++)
        if (regex_occurs(pattern, imports->pdata[i]))
            return true;
    return false;
}

/* The items in the parentheses with which the text ends. `open` is set to where those start. */
static GPtrArray *last_list(const char *text, size_t *open) {
    g_autofree char *code = source_skeleton(text);
    GPtrArray *items = words_new();
    size_t end = MAX(strlen(code), 1) - 1;
    int depth = 0;
    for (*open = end; *open > 0 && depth >= 0;) {
        char at = code[--*open];
        depth += !!strchr(")]}", at) - !!strchr("([{", at);
        if (depth > 0 || (depth == 0 && at != ','))
            continue;
        if (*open + 1 + strspn(code + *open + 1, " \t\r\n") < end) {
            size_t start = *open + 1 + strspn(code + *open + 1, " \t\r\n");
            g_ptr_array_insert(items, 0, g_strndup(text + start, end - start));
        }
        end = *open;
    }
    return items;
}

/* ---- Calls ---------------------------------------------------------------------------------- */

typedef struct {
    char *callee;      /* "keep", "(*T).add", "fmt.Println" or "log.Log" */
    unsigned from_end; /* 1 if the value is the last argument; 0 if it is not known */
} FlowCall;

/* The expression that stands for the value as a note is reached. */
static const char *value_at(const Flow *flow, unsigned index) {
    const FlowNote *note = note_at(flow, index), *before = index ? note - 1 : NULL;
    return before && before->from == note->from && before->to == note->to
               ? before->code
               : note->from + strspn(note->from, "*");
}

/* The compiler puts a receiver, and a dictionary for type arguments, before the others. */
static FlowCall call_of(const Flow *flow, unsigned index) {
    const FlowNote *note = note_at(flow, index);
    const char *value = value_at(flow, index);
    g_autofree char *spread = g_strconcat(value, "...", NULL);
    size_t open;
    g_autoptr(GPtrArray) arguments = last_list(note->code, &open);
    g_autofree char *callee = g_strndup(note->code, open);
    FlowCall call = {regex_substitute("runkeyKept|" BRACKETED "(?=\\)\\.|\\.\\w|\\z)", callee, ""),
                     0};
    for (unsigned i = 0, count = arguments->len; i < count && !call.from_end; i++)
        if (g_str_equal(arguments->pdata[i], value) || g_str_equal(arguments->pdata[i], spread))
            call.from_end = count - i;
    return call;
}

static GStrv signature_of(char **function) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (unsigned i = 0; function && function[i] && i < SIGNATURE_LINES; i++)
        g_string_append_printf(text, "%s\n", function[i]);
    g_autofree char *code = source_skeleton(text->str);
    return regex_find(SIGNATURE, code);
}

/* A function of another package is called by that package's name, which is its folder's. */
static bool is_called(const char *callee, GoPosition from, GoPosition declared, GStrv signature) {
    g_autofree char *here = g_path_get_dirname(from.file);
    g_autofree char *there = g_path_get_dirname(declared.file);
    g_autofree char *folder = g_path_get_basename(there);
    g_autofree char *plain = regex_substitute("[(*)]", callee, "");
    bool local = g_str_equal(here, there);
    g_autofree char *name = g_strconcat(local ? "" : folder, local ? "" : ".", signature[2],
                                        *signature[2] ? "." : "", signature[3], NULL);
    return g_str_equal(plain, name);
}

static bool receives(const EscapeLog *log, const Flow *leak, GoPosition from, FlowCall call) {
    char **function = function_at(log, leak->at);
    if (!function || !strstr(*function, call.callee + strlen(call.callee) - 1))
        return false;
    g_auto(GStrv) signature = signature_of(function);
    if (!signature || !is_called(call.callee, from, leak->at, signature))
        return false;
    size_t open;
    g_autoptr(GPtrArray) parameters = last_list(signature[5], &open);
    const char *parameter = call.from_end > parameters->len
                                ? signature[1]
                                : parameters->pdata[parameters->len - call.from_end];
    return strcspn(parameter, " \t\r\n*[.") == strlen(leak->subject) &&
           g_str_has_prefix(parameter, leak->subject);
}

/* A parameter may leak in several ways. Being returned is not the one that is looked for. */
static const Flow *find_leak(const EscapeLog *log, GoPosition from, FlowCall call) {
    const Flow *found = NULL;
    for (unsigned i = 0; call.from_end && *call.callee && i < log->flows->len; i++) {
        const Flow *leak = &g_array_index(log->flows, Flow, i);
        bool better = !found || (!g_str_equal(last_note(found)->to, "{heap}") &&
                                 g_str_equal(last_note(leak)->to, "{heap}"));
        if (better && leak->parameter && !g_str_equal(last_note(leak)->how, "return") &&
            !strstr(last_note(leak)->code, ".dict") && receives(log, leak, from, call))
            found = leak;
    }
    return found;
}

static const char *kind_of_unseen_call(const EscapeLog *log, GoPosition at, const char *callee) {
    if (g_str_equal(callee, "append") || g_str_equal(callee, "panic"))
        return *callee == 'a' ? "appended" : "panic";
    g_auto(GStrv) qualified = regex_find("\\A(\\w+)\\.", callee);
    bool known =
        g_str_has_prefix(callee, "(*") || (qualified && is_imported(log, at, qualified[1]));
    return known ? "library" : "dynamic";
}

/* Adds the step for a call that keeps the value. Returns how it does, if that is known. */
static const Flow *enter_call(Chain *chain, const Flow *flow) {
    const FlowNote *note = last_note(flow);
    FlowCall call = call_of(flow, flow->notes->len - 1);
    g_autofree char *callee = call.callee;
    const Flow *leak = find_leak(chain->log, note->at, call);
    const char *kind = leak ? "passed" : kind_of_unseen_call(chain->log, note->at, callee);
    if (!leak && has_line(chain->log, note->at, "\\A\\s*go\\s"))
        kind = "goroutine";
    json_t *step = add_step(chain, note, kind, callee);
    if (leak)
        json_object_set_new(step, "parameter", json_string(leak->subject));
    return leak;
}

/* ---- Other values that escape --------------------------------------------------------------- */

static unsigned distance(GoPosition a, GoPosition b) {
    return (unsigned)abs((int)a.line - (int)b.line) * 1000 + abs((int)a.column - (int)b.column);
}

/* The flow of the variable or the value in which this one ends. */
static const Flow *find_holder(const EscapeLog *log, const Flow *flow) {
    const FlowNote *note = last_note(flow);
    g_auto(GStrv) storage = regex_find("(?s)\\A\\{storage for (.*)\\}\\z", note->to);
    const Flow *nearest = NULL;
    for (unsigned i = 0; i < log->flows->len; i++) {
        const Flow *other = &g_array_index(log->flows, Flow, i);
        if (!other->parameter && g_str_equal(other->subject, storage ? storage[1] : note->to) &&
            flow_is_of_variable(other) == !storage &&
            function_at(log, other->outer) == function_at(log, flow->outer) && other != flow &&
            (!nearest || distance(other->at, note->at) < distance(nearest->at, note->at)))
            nearest = other;
    }
    return nearest;
}

/* ---- Steps ---------------------------------------------------------------------------------- */

/* The compiler's words for a note. Those that are not here tell a reader nothing. */
static const struct {
    const char *how, *kind;
    bool keeps;
} notes[] = {
    {"address-of", "address", false},
    {"slice", "sliced", false},
    {"interface-converted", "boxed", false},
    {"struct literal element", "field", false},
    {"array literal element", "element", false},
    {"slice-literal-element", "element", false},
    {"captured by a closure", "captured", false},
    {"return", "returned", false},
    {"send", "sent", true},
    {"key of map put", "map", true},
    {"map literal key", "map", true},
    {"map literal value", "map", true},
    {"appended slice...", "appended", true},
    {"appendee slice", "appended", true},
    {"copied slice", "copied", true},
    {"too large for stack", "large", true},
    {"non-constant size", "unsized", true},
};

/* The left side that gets the value, or NULL. */
static char *target_of(const FlowNote *note, const char *value) {
    g_autofree char *list = regex_substitute("(?s)\\A(.*?) :?= (.*)", note->code, "($1)($2)");
    size_t open;
    g_autoptr(GPtrArray) values = last_list(list, &open);
    list[open] = '\0';
    g_autoptr(GPtrArray) targets = last_list(list, &open);
    for (unsigned i = 0; i < MIN(targets->len, values->len); i++)
        if (targets->len == 1 || g_str_equal(values->pdata[i], value))
            return g_strdup(targets->pdata[i]);
    return NULL;
}

static void add_assignment(Chain *chain, const FlowNote *note, const char *value) {
    g_autofree char *target = target_of(note, value);
    if (g_str_equal(note->to, "{heap}"))
        add_step(chain, note, target && regex_occurs("\\A\\w+\\z", target) ? "global" : "stored",
                 target);
    else if (regex_occurs("\\A~[rR]\\d", note->to))
        add_step(chain, note, "returned", NULL);
    else if (!regex_occurs(COMPILERS_OWN "|\\A\\{", note->to) && strcmp(note->to, note->from) != 0)
        add_step(chain, note, is_at_call(chain->log, note->at) ? "inlined" : "assigned", note->to);
}

/* Returns whether its step says what keeps the value. */
static bool add_note(Chain *chain, const Flow *flow, unsigned index) {
    const FlowNote *note = note_at(flow, index);
    if (g_str_has_prefix(note->how, "assign")) {
        add_assignment(chain, note, value_at(flow, index));
        return g_str_equal(note->to, "{heap}");
    }
    if (g_str_equal(note->how, "call parameter")) {
        g_autofree char *callee = call_of(flow, index).callee;
        if (!g_str_equal(callee, "append"))
            add_step(chain, note, "through", callee);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(notes); i++)
        if (g_str_equal(note->how, notes[i].how)) {
            bool arguments = g_str_equal(note->code, "... argument");
            add_step(chain, note, arguments ? "arguments" : notes[i].kind, NULL);
            return notes[i].keeps;
        }
    return false;
}

static const char *kind_of_ending(const EscapeLog *log, const FlowNote *note) {
    if (g_str_equal(note->how, "return") || regex_occurs("\\A~[rR]\\d", note->to))
        return "outlives";
    if (*note->to != '{')
        return "outer";
    if (has_line(log, note->at, "(\\A|[;{])\\s*go\\s"))
        return "goroutine";
    return has_line(log, note->at, "(\\A|[;{])\\s*defer\\s") ? "deferred" : "kept";
}

/* Adds the steps of one flow, and returns the flow that goes on from it. */
static const Flow *follow(Chain *chain, const Flow *flow) {
    const FlowNote *last = last_note(flow);
    bool in_call = g_str_equal(last->how, "call parameter") && g_str_equal(last->to, "{heap}");
    bool kept = false;
    for (unsigned i = 0; i < flow->notes->len - in_call; i++)
        kept = !note_at(flow, i)->in_library && add_note(chain, flow, i);
    if (in_call && !last->in_library)
        return enter_call(chain, flow);
    const Flow *holder = kept ? NULL : find_holder(chain->log, flow);
    if (holder && flow_is_of_variable(holder) && !last->in_library)
        add_step(chain, &(FlowNote){.at = holder->at}, "holder", holder->subject);
    else if (!holder && !kept)
        add_step(chain, last, last->in_library ? "library" : kind_of_ending(chain->log, last),
                 last->in_library || *last->to == '{' ? NULL : last->to);
    return holder;
}

/* A bare name that is not the variable itself is a copy of it, for an interface. */
static const char *kind_of_subject(const Flow *flow) {
    if (flow->in_library || flow_is_of_variable(flow))
        return flow->in_library ? "library" : "variable";
    if (g_str_equal(flow->subject, "func literal"))
        return "closure";
    if (g_str_equal(flow->subject, "... argument"))
        return "arguments";
    return regex_occurs("\\A[^\\W\\d]\\w*\\z", flow->subject) ? "copy" : "value";
}

json_t *go_chain(const EscapeLog *log, const Flow *flow, GoPosition place) {
    g_autoptr(GPtrArray) followed = g_ptr_array_new();
    Chain chain = {log, json_array()};
    for (const Flow *next = flow;
         next && followed->len < MOST_FLOWS && !g_ptr_array_find(followed, next, NULL);
         next = follow(&chain, next))
        g_ptr_array_add(followed, (void *)next);
    return json_pack("{so ss so* so}", "place", escape_log_place(log, place), "kind",
                     kind_of_subject(flow), "name", shown(flow->in_library ? NULL : flow->subject),
                     "steps", chain.steps);
}
