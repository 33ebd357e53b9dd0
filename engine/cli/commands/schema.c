/* runkey schema */
#include "engine/bank/form.h"
#include "engine/base/text.h"
#include "engine/cli/cli.h"

static ExitStatus schema(const Call *call, GError **error) {
    static const char *const names[] = {"question", "topic", "blueprint", NULL};
    static const char *const titles[] = {"A runkey question", "A runkey topic.yaml",
                                         "A runkey blueprint"};
    static const Form *const forms[] = {&question_form, &topic_form, &blueprint_form};
    const char *name = *call_arguments(call) ? *call_arguments(call) : names[0];
    int place = text_index(names, name);
    if (place < 0) {
        fail_usage(error, "the schemas are question, topic and blueprint, not '%s'", name);
        return EXIT_TROUBLE;
    }
    print_json(form_schema(forms[place], titles[place]));
    return EXIT_WELL;
}

const Command command_schema = {
    .name = "schema",
    .audience = FOR_INSTRUCTORS,
    .summary = "Print a JSON Schema, for an editor to complete and check your YAML",
    .details = "KIND is question (the default), topic or blueprint.",
    .example = "runkey schema question >question.schema.json",
    .arguments = "[KIND]",
    .most = 1,
    .run = schema,
};
