/* runkey backup */
#include "engine/cli/cli.h"
#include "engine/markup/styled.h"
#include "engine/store/record.h"

static ExitStatus run(const Call *call, GError **error) {
    const char *path = call_arguments(call)[0];
    g_autoptr(Record) record = record_open(call_data_folder(call), error);
    if (!record || !record_back_up(record, path, error))
        return EXIT_TROUBLE;
    style_print(stdout, (Style){0}, "Backed up your record to %s.\n", path);
    g_autofree char *personal = call_personal_bank(call);
    if (g_file_test(personal, G_FILE_TEST_IS_DIR))
        style_print(stdout, (Style){0},
                    "Your own questions are not in it. To keep them, copy this folder too:\n  %s\n",
                    personal);
    return EXIT_WELL;
}

const Command command_backup = {
    .name = "backup",
    .audience = FOR_LEARNERS,
    .summary = "Copy your record to a new file",
    .details = "Your record holds your answers, exams, bookmarks, notes and goals. You can copy it "
               "while a quiz is running. Your own questions are not copied, so runkey tells you "
               "which folder they are in.",
    .example = "runkey backup runkey-january.sqlite",
    .arguments = "FILE",
    .fewest = 1,
    .most = 1,
    .run = run,
};
