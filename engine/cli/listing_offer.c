/* Lets the user pick among a search's hits. Reading is `show`, and answering is `quiz --id`. */
#include "engine/cli/listing.h"

#include "engine/base/text.h"
#include "engine/report/lines.h"
#include "runner/regex.h"

#include <signal.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { ROWS_FOR_ASKING = 4, USUAL_ROWS = 24, NARROWEST = 20, SHORTEST_TITLE = 16 };

typedef struct {
    const Call *call;
    Index *index;
    const Hits *hits;
    unsigned first, end; /* the hits on the screen */
    unsigned picked;     /* the number of the hit last picked, or of the first on the screen */
} HitMenu;

static void add_marked(Styled *lines, const char *text, const char *pattern) {
    g_autoptr(GArray) spans = regex_spans(pattern, text);
    size_t done = 0;
    for (unsigned i = 0; i < spans->len; i++) {
        RegexSpan span = g_array_index(spans, RegexSpan, i);
        lines_printf(lines, STYLE(PLAIN), "%.*s", (int)(span.start - done), text + done);
        lines_printf(lines, BOLD(WARNING), "%.*s", (int)(span.end - span.start), text + span.start);
        done = span.end;
    }
    lines_printf(lines, STYLE(PLAIN), "%s\n", text + done);
}

static void add_hit(Styled *lines, const HitMenu *menu, unsigned place, unsigned width) {
    const Entry *entry = menu->hits->entries->pdata[place];
    int digits = snprintf(NULL, 0, "%u", menu->end);
    unsigned room = width - digits - 2, id_width = text_width(entry->id) + 2;
    bool has_id = room >= id_width + SHORTEST_TITLE;
    lines_printf(lines, BOLD(PLAIN), "%*u  ", digits, place + 1);
    lines_cell(lines, has_id ? room - id_width : room, BOLD(HEADING), entry->title);
    lines_printf(lines, STYLE(FAINT), "%s%s\n", has_id ? "  " : "", has_id ? entry->id : "");
    g_autofree char *excerpt = hits_excerpt(menu->hits, menu->index, entry, room);
    for (unsigned length = room; text_width(excerpt) > room && length > 3;) /* wide characters */
        text_set(&excerpt, hits_excerpt(menu->hits, menu->index, entry, length = length * 3 / 4));
    styled_add_repeated(lines, " ", digits + 2, STYLE(PLAIN));
    add_marked(lines, excerpt, menu->hits->pattern);
}

static void print_page(HitMenu *menu, unsigned first) {
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    int rows = size.ws_row ? size.ws_row : USUAL_ROWS;
    unsigned count = menu->hits->entries->len, width = MAX(stream_width(stdout), NARROWEST);
    menu->first = first;
    menu->end = MIN(first + MAX((rows - ROWS_FOR_ASKING) / 2, 1), count);
    menu->picked = first + 1;
    g_autoptr(Styled) lines = styled_for_stream(stdout);
    for (unsigned place = first; place < menu->end; place++)
        add_hit(lines, menu, place, width);
    if (menu->end - first < count)
        lines_say(lines, width, STYLE(FAINT), "These are %u to %u of %u.%s", first + 1, menu->end,
                  count, menu->end < count ? " Type m for more." : "");
    styled_print(lines, stdout);
}

/* The command that runs has the terminal, and Ctrl-C is for it to act on. */
static void let_pass(G_GNUC_UNUSED int signal) {
}

static bool run_on(const HitMenu *menu, bool answering, GError **error) {
    const Entry *entry = menu->hits->entries->pdata[menu->picked - 1];
    g_autofree char *self = g_file_read_link("/proc/self/exe", error);
    if (!self)
        return false;
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, self, answering ? "quiz" : "show", NULL);
    for (const char *const *bank = call_values(menu->call, "bank"); bank && *bank; bank++)
        g_strv_builder_add_many(words, "--bank", *bank, NULL);
    if (call_has(menu->call, "mine"))
        g_strv_builder_add(words, "--mine");
    g_strv_builder_add_many(words, answering ? "--id" : "--", entry->id, NULL);
    g_auto(GStrv) command = g_strv_builder_end(words);
    struct sigaction before;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = let_pass}, &before);
    bool ran = g_spawn_sync(NULL, command, NULL, G_SPAWN_CHILD_INHERITS_STDIN, NULL, NULL, NULL,
                            NULL, NULL, error);
    sigaction(SIGINT, &before, NULL);
    return ran;
}

/* NULL when the user leaves. */
static char *ask(const HitMenu *menu) {
    g_autoptr(Styled) lines = styled_for_stream(stdout);
    lines_say(lines, stream_width(stdout), STYLE(FAINT),
              "Type %u to read that question, a%u to answer it, l to list, or Enter to leave.",
              menu->picked, menu->picked);
    styled_print(lines, stdout);
    fputs("> ", stdout);
    fflush(stdout);
    g_autofree char *line = NULL;
    size_t size = 0;
    if (getline(&line, &size, stdin) < 0) {
        putchar('\n');
        return NULL;
    }
    return regex_occurs("(?i)^\\s*(:?q(uit)?)?\\s*$", line) ? NULL : g_ascii_strdown(line, -1);
}

static bool obey(HitMenu *menu, const char *reply, GError **error) {
    unsigned count = menu->hits->entries->len;
    g_auto(GStrv) pick = regex_find("^\\s*(a?)\\s*(\\d*)\\s*$", reply);
    guint64 number = menu->picked;
    if (regex_occurs("^\\s*m(ore)?\\s*$", reply)) {
        print_page(menu, menu->end < count ? menu->end : 0);
    } else if (regex_occurs("^\\s*l(ist)?\\s*$", reply)) {
        print_page(menu, menu->first);
    } else if (pick &&
               (!*pick[2] || g_ascii_string_to_unsigned(pick[2], 10, 1, count, &number, NULL))) {
        menu->picked = number;
        return run_on(menu, *pick[1], error);
    } else {
        printf("The questions are numbered from 1 to %u.\n", count);
    }
    return true;
}

bool listing_offer(const Call *call, Index *index, const Hits *hits, GError **error) {
    HitMenu menu = {.call = call, .index = index, .hits = hits};
    call_mention_faults(index);
    print_page(&menu, 0);
    for (;;) {
        g_autofree char *reply = ask(&menu);
        if (!reply)
            return true;
        if (!obey(&menu, reply, error))
            return false;
    }
}
