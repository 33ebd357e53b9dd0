/* Fills manual.roff with the commands and their flags. */
#include "engine/cli/manual.h"

#include "engine/cli/flags.h"
#include "engine/cli/help.h"

#include <stdio.h>

extern const char engine_cli_manual_roff[];

/* Unescaped, these are typeset as other characters, and cannot be searched for or copied. */
static const char *const escapes[0x80] = {
    ['-'] = "\\-",   ['\\'] = "\\e",  ['\''] = "\\(aq", ['`'] = "\\(ga",
    ['"'] = "\\(dq", ['~'] = "\\(ti", ['^'] = "\\(ha",  ['\n'] = "\n\\&",
};

static void add_text(GString *page, const char *text) {
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        if (c >= G_N_ELEMENTS(escapes))
            g_string_append_printf(page, "\\[u%04X]", c);
        else if (escapes[c])
            g_string_append(page, escapes[c]);
        else
            g_string_append_c(page, (char)c);
    }
}

/* \& keeps a line that starts with a dot from being a request. */
static void add_lines(GString *page, const char *requests, const char *text) {
    g_autofree char *trimmed = g_strchomp(g_strdup(text));
    g_string_append_printf(page, "%s\\&", requests);
    add_text(page, trimmed);
    g_string_append_c(page, '\n');
}

static void add_flag_name(GString *page, const Flag *flag) {
    add_text(g_string_append(page, "\\fB\\-\\-"), flag->name);
    g_string_append(page, "\\fR");
}

static void add_flag(GString *page, const Flag *flag) {
    g_string_append(page, ".TP\n");
    if (flag->letter)
        g_string_append_printf(page, "\\fB\\-%c\\fR, ", flag->letter);
    add_flag_name(page, flag);
    if (flag->value)
        g_string_append_printf(page, " \\fI%s\\fR", flag->value);
    g_autofree char *help = flag_help(flag);
    add_lines(page, "\n", help);
}

/* Shared flags are only named here, and are explained once. */
static void add_flags(GString *page, const Command *command) {
    g_autoptr(GPtrArray) flags = command_flags(command);
    unsigned named = 0;
    for (unsigned i = 0; i < flags->len; i++) {
        const SharedFlag *shared = flag_shared(flags->pdata[i]);
        if (!shared)
            add_flag(page, flags->pdata[i]);
        else if (shared->group)
            add_flag_name(g_string_append(page, named++ ? ", " : ".PP\nShared flags: "),
                          &shared->flag);
    }
    g_string_append(page, named ? ".\n" : "");
}

static void add_command(GString *page, const Command *command) {
    g_autofree char *usage = g_strjoin(" ", "runkey", command->name, command->arguments, NULL);
    add_lines(page, ".SS ", usage);
    g_autofree char *summary = g_strconcat(command->summary, ".\n", command->details, NULL);
    add_lines(page, "", summary);
    add_flags(page, command);
    add_lines(page, ".PP\n.RS 4\n.EX\n", command->example);
    g_string_append(page, ".EE\n.RE\n");
}

static void add_commands(GString *page) {
    for (Audience audience = 0; audience_headings[audience]; audience++) {
        g_autofree char *heading = g_ascii_strup(audience_headings[audience], -1);
        g_string_append_printf(page, ".SH COMMANDS %s\n", heading);
        for (const Command *const *command = commands; *command; command++)
            if ((*command)->audience == audience)
                add_command(page, *command);
    }
    g_string_append(page, ".SH SHARED FLAGS\n");
    for (const SharedFlag *shared = shared_flags; shared->flag.name; shared++)
        add_flag(page, &shared->flag);
}

void manual_print(void) {
    g_autoptr(GString) sections = g_string_new(NULL);
    add_commands(sections);
    g_autoptr(GString) page = g_string_new(engine_cli_manual_roff);
    g_string_replace(page, "@VERSION@", RUNKEY_VERSION, 1);
    g_string_replace(page, "@COMMANDS@\n", sections->str, 1);
    fputs(page->str, stdout);
}
