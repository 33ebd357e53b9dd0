/* Reads replies a byte at a time, so that a wait can end on time and no input is taken early. */
#include "engine/tui/plain/prompt.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/markup/pager.h"
#include "engine/markup/present.h"
#include "engine/trace/plain.h"
#include "engine/tui/field.h"
#include "engine/tui/interrupt.h"
#include "engine/tui/pictures.h"

#include <poll.h>
#include <string.h>
#include <unistd.h>

enum { POLL_MS = 200, FAST_POLL_MS = 10 };

static Pictures *pictures; /* all that were printed since the question began, or NULL */

void say_lines(const Styled *lines) {
    if (pictures)
        pictures_add_shown(pictures, lines);
    styled_print(lines, stdout);
    fflush(stdout);
}

void say_page(const Styled *lines) {
    pager_start();
    say_lines(lines);
    pager_finish();
}

void say(Style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(Styled) lines = styled_for_stream(stdout);
    lines_say(lines, stream_width(stdout), style, "%s", text);
    say_lines(lines);
}

void say_item(const Item *item) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    present_question(markdown, item);
    present_choices(markdown, item);
    putchar('\n');
    g_autoptr(Styled) lines = styled_for_stream(stdout);
    styled_add_markdown(lines, markdown->str, stream_width(stdout));
    g_clear_pointer(&pictures, g_ptr_array_unref);
    pictures = pictures_new();
    say_lines(lines);
    puts(pictures->len ? "\nType :picture to see it drawn.\n" : "");
}

void say_source(const Item *item, const char *argument) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    bool asked = g_strcmp0(argument, "lib") == 0, uses = item_has_part(item, present_library);
    bool library = uses && (asked || !item_has_part(item, present_hidden));
    (library ? present_library : present_hidden)(markdown, item);
    pager_start();
    markdown_print(markdown->len ? markdown->str : "This question hides no code.", stdout);
    pager_finish();
    if (uses && !library)
        say(STYLE(FAINT), "Add \"lib\" to this command to read the library files that it uses.");
}

void say_trace(TraceRequest request) {
    g_autoptr(Tracing) tracing = tracing_start(request);
    const Trace *trace;
    while (!(trace = tracing_wait(tracing, POLL_MS)))
        if (dialogue_is_interrupted())
            return;
    if (trace->reason) {
        say(STYLE(PLAIN), "There is no trace: %s", trace->reason);
        return;
    }
    pager_start();
    trace_print_table(trace, stdout);
    pager_finish();
    const TraceDeparture *departure = tracing_departure(tracing);
    if (departure->words)
        say(BOLD(PLAIN), "Step %zu: %s", departure->step + 1, departure->words);
}

char *prompt_note(const char *old, const char *argument) {
    if (!argument && old && *old)
        say(STYLE(PLAIN), "Your note: %s", old);
    if (!argument)
        say(STYLE(FAINT), "Type the note. An empty line changes nothing, and - removes the note.");
    g_autofree char *note =
        argument ? g_strdup(argument) : dialogue_read_line(&(Dialogue){0}, NULL, "Note", NULL);
    if (!note || !*g_strstrip(note))
        return NULL;
    return g_strdup(g_str_equal(note, "-") ? "" : note);
}

bool dialogue_is_interrupted(void) {
    return interrupt_came() || ferror(stdout);
}

/* ---- Reading -------------------------------------------------------------------------------- */

/* Returns whether the reply is complete. In code, a backslash is the language's own. */
static bool add_byte(GString *reply, char byte, bool is_code) {
    if (byte == '\r')
        return false;
    if (byte != '\n')
        g_string_append_c(reply, byte);
    else if (!is_code && reply->len && reply->str[reply->len - 1] == '\\')
        reply->str[reply->len - 1] = '\n';
    else
        return true;
    return false;
}

static bool listen(const Dialogue *dialogue, void *self, GString *reply) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    bool is_code = dialogue->place & IN_CODE;
    for (size_t taken = 0; !dialogue_is_interrupted();) {
        char byte;
        if (dialogue->is_late && dialogue->is_late(self))
            return false;
        if (poll(&input, 1, is_code ? FAST_POLL_MS : POLL_MS) != 1)
            continue;
        if (read(STDIN_FILENO, &byte, 1) != 1)
            return reply->len && !isatty(STDIN_FILENO);
        if (add_byte(reply, byte, is_code) || ++taken > LONGEST_ANSWER)
            return true;
    }
    return false;
}

/* ---- Commands ------------------------------------------------------------------------------- */

static bool has_command(const Dialogue *dialogue, const Binding *binding) {
    if (!binding || !binding->word || binding->action == ACTION_ACCEPT ||
        binding != binding_for_word(dialogue->place, binding->word))
        return false;
    return dialogue->handlers[binding->action] || binding->action == ACTION_QUIT ||
           binding->action == ACTION_HELP ||
           (binding->action == ACTION_PICTURE && pictures && pictures->len);
}

static void list_commands(const Dialogue *dialogue) {
    for (const Binding *binding = bindings; binding->action; binding++)
        if (has_command(dialogue, binding))
            say(STYLE(PLAIN), ":%-9s %s", binding->word, binding->help);
}

static void open_pictures(void) {
    g_autofree char *notice = pictures_open(pictures);
    say(STYLE(PLAIN), "%s", notice);
}

bool reply_is_command(const char *reply) {
    return reply[0] == ':' && g_ascii_isalpha(reply[1]);
}

/* Its word, and any argument. Spaces within that are kept, as it may be code or a path. */
static GStrv split_command(const char *reply) {
    g_autofree char *command = g_strchomp(g_strdup(reply + 1));
    GStrv words = g_strsplit_set(command, " \t", 2);
    if (words[1])
        g_strchug(words[1]);
    return words;
}

bool dialogue_has_command(const Dialogue *dialogue, const char *reply) {
    g_auto(GStrv) words = reply_is_command(reply) ? split_command(reply) : NULL;
    return words && has_command(dialogue, binding_for_word(dialogue->place, words[0]));
}

bool dialogue_run_command(const Dialogue *dialogue, void *self, const char *reply) {
    g_auto(GStrv) words = split_command(reply);
    const Binding *binding = binding_for_word(dialogue->place, words[0]);
    if (!has_command(dialogue, binding))
        say(STYLE(PLAIN), "There is no :%s here; try :help. If it is an answer, put a space first.",
            words[0]);
    else if (binding->action == ACTION_HELP)
        list_commands(dialogue);
    else if (binding->action == ACTION_PICTURE)
        open_pictures();
    else if (binding->action == ACTION_QUIT)
        return false;
    else
        dialogue->handlers[binding->action](self, words[1]);
    return true;
}

/* A terminal echoes the reply. Anywhere else it is repeated, so that a transcript reads whole. */
char *dialogue_read_line(const Dialogue *dialogue, void *self, const char *prompt, GError **error) {
    style_print(stdout, BOLD(PLAIN), "%s> ", prompt);
    fflush(stdout);
    g_autoptr(GString) bytes = g_string_new(NULL);
    bool heard = listen(dialogue, self, bytes), fits = bytes->len <= LONGEST_ANSWER;
    g_autofree char *reply = text_printable(bytes->str, fits ? (gssize)bytes->len : 0);
    if (!heard || !isatty(STDIN_FILENO))
        puts(heard ? reply : "");
    if (!fits)
        fail(error, "an answer may be at most %d bytes long", LONGEST_ANSWER);
    return heard && fits ? g_steal_pointer(&reply) : NULL;
}

bool dialogue_take_reply(const Dialogue *dialogue, void *self, const char *prompt, GError **error) {
    g_autofree char *reply = dialogue_read_line(dialogue, self, prompt, error);
    if (!reply)
        return false;
    if (reply_is_command(reply))
        return dialogue_run_command(dialogue, self, reply) && !*error;
    dialogue->handlers[ACTION_ACCEPT](self, reply);
    return !*error;
}
