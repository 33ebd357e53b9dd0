/* Laying out the help. GOption's own would lose accents in the C locale, and has no commands. */
#include "engine/cli/help.h"

#include "engine/base/text.h"
#include "engine/cli/flags.h"
#include "engine/markup/pager.h"

#include <stdio.h>

enum { WIDTH = 80, COMMAND_COLUMN = 13, FLAG_COLUMN = 26 };

const char *const audience_headings[] = {"For learners", "For instructors", "For CI", NULL};

/* The cursor stands at the margin already. A line that fits keeps its spacing. */
static void print_wrapped_line(const char *line, int margin) {
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    unsigned column = margin;
    for (unsigned i = 0; words[i]; i++) {
        unsigned width = text_width(words[i]);
        if (i > 0 && column + 1 + width > WIDTH)
            column = printf("\n%*s", margin, "") - 1;
        else if (i > 0)
            column += printf(" ");
        fputs(words[i], stdout);
        column += width;
    }
    putchar('\n');
}

/* A word in backticks is put in quotes, since the help is plain text. */
static void print_wrapped(const char *text, int margin) {
    g_autofree char *trimmed = g_strdelimit(g_strchomp(g_strdup(text)), "`", '\'');
    g_auto(GStrv) lines = g_strsplit(trimmed, "\n", -1);
    for (unsigned i = 0; lines[i]; i++) {
        printf("%*s", i ? margin : 0, "");
        print_wrapped_line(lines[i], margin);
    }
}

static void print_row(const char *term, int column, const char *meaning) {
    int gap = column - 2 - (int)text_width(term);
    printf("  %s%s%*s", term, gap < 2 ? "\n" : "", gap < 2 ? column : gap, "");
    print_wrapped(meaning, column);
}

void help_print_overview(void) {
    pager_start();
    puts("runkey asks questions about programs, and takes each answer from a real run.\n\n"
         "Usage: runkey [--bank PATH] COMMAND [ARGUMENT…]");
    for (Audience audience = 0; audience_headings[audience]; audience++) {
        printf("\n%s:\n", audience_headings[audience]);
        for (const Command *const *command = commands; *command; command++)
            if ((*command)->audience == audience)
                print_row((*command)->name, COMMAND_COLUMN, (*command)->summary);
    }
    puts("\nStart with 'runkey quiz'. 'runkey help COMMAND' gives a command's flags and an\n"
         "example, and 'runkey --version' the version.\n\n"
         "Exit status: 0 all is well; 1 a question or file is faulty, or a checked answer\n"
         "is wrong; 2 wrong usage, or runkey could not work.");
}

static void print_flag(const Flag *flag) {
    g_autoptr(GString) term = g_string_new(NULL);
    if (flag->letter)
        g_string_append_printf(term, "-%c, ", flag->letter);
    g_string_append_printf(term, "%s--%s", flag->letter ? "" : "    ", flag->name);
    if (flag->value)
        g_string_append_printf(term, " %s", flag->value);
    g_autofree char *help = flag_help(flag);
    print_row(term->str, FLAG_COLUMN, help);
}

static void print_flags(const Command *command, const char *heading, bool filters) {
    g_autoptr(GPtrArray) flags = command_flags(command);
    printf("\n%s:\n", heading);
    for (unsigned i = 0; i < flags->len; i++) {
        const SharedFlag *shared = flag_shared(flags->pdata[i]);
        if ((shared && shared->group == TAKES_FILTERS) == filters)
            print_flag(flags->pdata[i]);
    }
}

/* Examples are not wrapped, so that they can be copied. */
static void print_examples(const char *examples) {
    g_autofree char *trimmed = g_strchomp(g_strdup(examples));
    g_auto(GStrv) lines = g_strsplit(trimmed, "\n", -1);
    printf("\nExample%s:\n", text_plural(g_strv_length(lines)));
    for (unsigned i = 0; lines[i]; i++)
        printf("  %s\n", lines[i]);
}

void help_print_command(const Command *command) {
    bool has_arguments = command->arguments && *command->arguments;
    pager_start();
    printf("Usage: runkey %s [FLAG…]%s%s\n\n", command->name, has_arguments ? " " : "",
           has_arguments ? command->arguments : "");
    print_wrapped(command->summary, 0);
    if (command->details) {
        putchar('\n');
        print_wrapped(command->details, 0);
    }
    print_flags(command, "Flags", false);
    if (command->takes & TAKES_FILTERS)
        print_flags(command, "Filters (repeat one, or use commas, for any of several values)",
                    true);
    print_examples(command->example);
}
