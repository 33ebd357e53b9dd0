/* Linking a plain C program without the compiler's driver. A third of a small build's time goes to
 * the link, and most of that to searching folders for libraries that the program does not use.
 *
 * The driver says once how it would call the linker. That command is then run with the C library
 * named outright. If the driver's answer is not of the expected shape, or the link fails, the
 * driver builds the program as usual. */
#include "runner/languages/c/build.h"

#define INPUTS "/dev/null"
#define OUTPUT "runkey-output"

static GStrv drivers_command(const Toolchain *toolchain) {
    g_autofree char *commands = toolchain_ask(
        WORDS("sh", "-c",
              "\"$0\" -### -fuse-ld=gold -fno-use-linker-plugin -nodefaultlibs " INPUTS
              " -o " OUTPUT " 2>&1",
              toolchain->command),
        NULL);
    g_auto(GStrv) line =
        commands ? regex_find("(?m)^ \\S*(collect2|ld\\.gold)\"? .*" OUTPUT ".*", commands) : NULL;
    GStrv words = NULL;
    if (line)
        g_shell_parse_argv(line[0], NULL, &words, NULL);
    return words;
}

void c_survey_link(Toolchain *toolchain) {
    const char *gold = toolchain_fact(toolchain, "gold");
    g_autofree char *libc =
        toolchain_ask(WORDS(toolchain->command, "-print-file-name=libc.so"), NULL);
    g_auto(GStrv) words = drivers_command(toolchain);
    if (!*gold || !libc || !words || !g_strv_contains((const char *const *)words, INPUTS))
        return;
    g_autoptr(GString) command = g_string_new(gold);
    for (char **word = words + 1; *word; word++) {
        if (!regex_occurs("\\A-(L.|fuse-ld=)", *word))
            g_string_append_printf(command, "\n%s", *word);
        if (g_str_equal(*word, INPUTS))
            g_string_append_printf(command, "\n%s", libc);
    }
    toolchain_learn(toolchain, "link", command->str);
}

bool c_can_link_directly(const Job *job, Build build) {
    for (const char *const *flag = build.flags; flag && *flag; flag++)
        if (g_str_has_prefix(*flag, "-fsanitize"))
            return false;
    return *toolchain_fact(build.toolchain, "link") && !build.source &&
           !(build.shims & SHIM_WATCH) && !regex_occurs("math\\.h|complex\\.h", job->snippet.code);
}

bool c_link_directly(Worker *worker, Build build, const char *const *inputs) {
    g_auto(GStrv) words = g_strsplit(toolchain_fact(build.toolchain, "link"), "\n", -1);
    g_autoptr(GPtrArray) command = words_new();
    for (char **word = words; *word; word++) {
        if (g_str_equal(*word, INPUTS))
            words_add_all(command, inputs);
        else
            words_add(command, g_str_equal(*word, OUTPUT) ? build.program : *word, NULL);
    }
    const char *unwinder = toolchain_fact(build.toolchain, "unwinder");
    words_add(command, build.shims & SHIM_ENTRY && *unwinder ? unwinder : NULL, NULL);
    words_add(command, "--no-mmap-output-file", "--no-posix-fallocate", NULL);
    words_add(command, build.shims & SHIM_ENTRY ? "--wrap=main" : NULL, NULL);
    return run_compiler(worker, build.toolchain, command, NULL, NULL);
}
