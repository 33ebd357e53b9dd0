/* All that is known of each ask. A new one is a row here, its name in runner.h, and a probe. */
#include "runner/runner.h"

#define COUNT(member, title) .heading = (title), .offset = offsetof(Measure, member)
#define OF_STATEMENTS                                                                              \
    .family = FAMILY_HEAP, .of = "statements", .listed = "Measured",                               \
    .of_help = "each entry of `of` is a function's whole body, so only globals are shared"
#define OF_FUNCTIONS                                                                               \
    .family = FAMILY_CALLS, .of = "functions", .needs_of = true, .listed = "Counted",              \
    .of_help = "each entry of `of` is the name of a function"

static const AskTraits asks[ASK_COUNT] = {
    [ASK_OUTPUT] = {"output", FAMILY_BEHAVIOUR, .observed = "what the program prints",
                    .whole = "What does this program print?",
                    .cues = "print|output|display|writ|show|appear|screen|result|happen|"
                            "(?:what|which|how)\\b[^.?]*\\b(?:value|return|comput|evaluat|give|"
                            "hold)"},
    [ASK_OUTCOME] = {"outcome", FAMILY_BEHAVIOUR, .in_words = true,
                     .observed = "what happens when the program is built and run",
                     .whole = "What happens when this program is built and run?",
                     .typed = "Answer `ok`, `compile-error`, `crash`, `undefined`, `varies` or "
                              "`timeout`.",
                     .cues = "happen|outcome|result|compil|crash|defined|behav|run|end|true|valid|"
                             "print|output"},
    [ASK_ALLOCS] = {"allocs", OF_STATEMENTS, COUNT(allocs, "Allocations"),
                    .observed = "the number of heap allocations",
                    .whole = "How many heap allocations does this program make?",
                    .each = "How many heap allocations does each statement make?",
                    .cues = "alloc|heap|malloc"},
    [ASK_FREES] = {"frees", OF_STATEMENTS, COUNT(frees, "Releases"),
                   .observed = "the number of heap blocks released",
                   .whole = "How many heap blocks does this program release?",
                   .each = "How many heap blocks does each statement release?",
                   .cues = "free|releas|delet|dealloc"},
    [ASK_BYTES] = {"bytes", OF_STATEMENTS, COUNT(bytes, "Bytes"),
                   .observed = "the number of bytes allocated on the heap",
                   .whole = "How many bytes does this program allocate on the heap?",
                   .each = "How many bytes does each statement allocate on the heap?",
                   .cues = "byte"},
    [ASK_LEAKS] = {"leaks", OF_STATEMENTS, COUNT(leaks, "Leaks"),
                   .observed = "the number of heap blocks never released",
                   .whole = "How many heap blocks does this program never release?",
                   .each =
                       "How many heap blocks does each statement allocate that are never released?",
                   .cues = "leak|(?:un)?free|releas|lost"},
    [ASK_CALLS] = {"calls", OF_FUNCTIONS, COUNT(calls, "Calls"), .observed = "the number of calls",
                   .each = "How many times in all is each function called?",
                   .cues = "call|invo|activat|times"},
    [ASK_DEPTH] = {"depth", OF_FUNCTIONS, COUNT(depth, "Most alive at once"),
                   .observed = "the most activations alive at once",
                   .each = "How many activations of each function are alive at once, at the most?",
                   .cues = "deep|depth|alive|once|activation|frame|stack"},
    [ASK_STORAGE] = {"storage", FAMILY_STORAGE, .of = "lvalues", .needs_of = true, .in_words = true,
                     .of_help = "runkey takes the address of each entry of `of` at the line marked "
                                "`// here`",
                     .observed = "where each object lies at the line marked `// here`",
                     .each = "Where does each object lie at the line marked `// here`?",
                     .listed = "Objects", .typed = "An area is `static`, `stack` or `heap`.",
                     .cues = "where|stor|area|segment|stack|heap|static"},
    [ASK_ESCAPES] = {"escapes", FAMILY_ESCAPES,
                     .observed = "the lines for which the compiler reports an escape",
                     .whole = "For which lines does the compiler report an escape?",
                     .terms = "A line counts if the compiler's `-m` report says \"moved to heap\" "
                              "or \"escapes to heap\" of it. That is a report, not a count of "
                              "allocations.",
                     .typed = "Give the line numbers in rising order, separated by spaces, or "
                              "`none`.",
                     .cues = "escap|heap"},
};

const AskTraits *ask_traits(Ask ask) {
    return &asks[ask];
}

const char *const *ask_words(void) {
    static const char *words[ASK_COUNT + 1];
    static size_t filled;
    if (g_once_init_enter(&filled)) {
        for (Ask ask = 0; ask < ASK_COUNT; ask++)
            words[ask] = asks[ask].name;
        g_once_init_leave(&filled, true);
    }
    return words;
}

guint64 ask_count(Ask ask, const Measure *measure) {
    return G_STRUCT_MEMBER(guint64, measure, asks[ask].offset);
}
