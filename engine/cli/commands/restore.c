/* runkey restore */
#include "engine/cli/cli.h"
#include "engine/markup/styled.h"
#include "engine/store/record.h"

static ExitStatus run(const Call *call, GError **error) {
    const char *path = call_arguments(call)[0];
    g_autofree char *kept = NULL;
    bool restored = record_restore(call_data_folder(call), path, &kept, error);
    if (restored)
        style_print(stdout, (Style){0}, "Restored your record from %s.\n", path);
    if (kept && g_file_test(kept, G_FILE_TEST_EXISTS))
        style_print(stdout, (Style){0}, "Your old record is kept as %s.\n", kept);
    return restored ? EXIT_WELL : EXIT_TROUBLE;
}

const Command command_restore = {
    .name = "restore",
    .audience = FOR_LEARNERS,
    .summary = "Replace your record with a backup",
    .details = "The backup is checked first. Your old record is kept beside the new one.",
    .example = "runkey restore runkey-january.sqlite",
    .arguments = "FILE",
    .fewest = 1,
    .most = 1,
    .run = run,
};
