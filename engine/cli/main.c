/* Finds the command, runs it, and turns what went wrong into a message and an exit status. */
#include "engine/bank/bank.h"
#include "engine/base/text.h"
#include "engine/cli/call.h"
#include "engine/cli/completion/complete.h"
#include "engine/cli/flags.h"
#include "engine/cli/help.h"
#include "engine/cli/manual.h"
#include "engine/markup/pager.h"

#include <errno.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

void print_json(json_t *json) {
    json_dumpf(json, stdout, JSON_INDENT(2) | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    putchar('\n');
    json_decref(json);
}

static ExitStatus report(const GError *error, const Command *command) {
    g_autofree char *message = text_printable(error->message, -1);
    pager_finish();
    fflush(stdout);
    fprintf(stderr, "runkey: %s\n", message);
    if (g_error_matches(error, RUNKEY_ERROR, RUNKEY_ERROR_USAGE))
        fprintf(stderr, "Try 'runkey %s%s--help'.\n", command ? command->name : "",
                command ? " " : "");
    return g_error_matches(error, RUNKEY_ERROR, RUNKEY_ERROR_FAULTY) ? EXIT_FAULTY : EXIT_TROUBLE;
}

static ExitStatus run_command(const Command *command, const char *const *words) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Call) call = call_new(command, words, &error);
    ExitStatus status = EXIT_WELL;
    if (call && call_has(call, "help"))
        help_print_command(command);
    else if (call)
        status = command->run(call, &error);
    return error ? report(error, command) : status;
}

static ExitStatus show_help(const char *name) {
    if (!name || *name == '-' || g_str_equal(name, "help")) {
        help_print_overview();
        return EXIT_WELL;
    }
    g_autoptr(GError) error = NULL;
    const Command *command = command_find(name, &error);
    if (!command)
        return report(error, NULL);
    help_print_command(command);
    return EXIT_WELL;
}

/* Flags with no command are an error: `runkey --bank $UNSET verify` must not pass. */
static const Command *choose_command(const char *name, GError **error) {
    if (!name)
        fail_usage(error, "no command was given after the flags");
    else if (*name == '-')
        fail_unknown_flag(error, NULL, name);
    else
        return command_find(name, error);
    return NULL;
}

static ExitStatus dispatch(const char **words) {
    size_t place = skip_shared_flags(words);
    const char *name = words[place];
    if (!name && (place == 0 || g_strv_contains(words, "--help") || g_strv_contains(words, "-h")))
        return show_help(NULL);
    if (g_strcmp0(name, "help") == 0)
        return show_help(words[place + 1]);
    if (g_strcmp0(name, "--version") == 0) {
        puts("runkey " RUNKEY_VERSION);
        return EXIT_WELL;
    }
    if (g_strcmp0(name, "--manual") == 0) {
        manual_print();
        return EXIT_WELL;
    }
    if (g_strcmp0(name, "--complete") == 0)
        return complete(words + place + 1); /* the scripts take 1 to mean "files too" */
    g_autoptr(GError) error = NULL;
    const Command *command = choose_command(name, &error);
    if (!command)
        return report(error, NULL);
    /* The command's name is removed, so that the flags before it join those after it. */
    memmove(words + 1, words, place * sizeof *words);
    return run_command(command, words + 1);
}

/* Where SIGPIPE is ignored, a closed pipe, as after `| head`, shows up as a failed write. */
static bool reader_has_left(void) {
    struct pollfd output = {.fd = STDOUT_FILENO};
    return poll(&output, 1, 0) == 1 && output.revents & (POLLERR | POLLHUP);
}

static ExitStatus finish_output(ExitStatus status) {
    pager_finish();
    int cause = fflush(stdout) == 0 ? 0 : errno;
    if (!ferror(stdout) || reader_has_left())
        return status;
    fprintf(stderr, "runkey: could not write to standard output%s%s\n", cause ? ": " : "",
            cause ? g_strerror(cause) : "");
    return EXIT_TROUBLE;
}

int main(int argc, char **argv) {
    /* Only the encoding follows the locale: a decimal comma would spoil CSV, JSON and SVG. */
    setlocale(LC_CTYPE, "");
    /* A write past `ulimit -f` should fail with its cause, and a child's status should be kept. */
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
    bank_ship_languages();
    return finish_output(dispatch((const char **)argv + (argc > 0)));
}
