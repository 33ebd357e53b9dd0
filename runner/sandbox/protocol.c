/* Launches and endings as messages. Both runkey and the warden are built with this file. */
#include "runner/sandbox/protocol.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

static bool send_all(int socket, const void *data, size_t size) {
    for (const char *next = data; size > 0;) {
        ssize_t sent = TEMP_FAILURE_RETRY(send(socket, next, size, MSG_NOSIGNAL));
        if (sent <= 0)
            return false;
        next += sent;
        size -= sent;
    }
    return true;
}

static bool receive_all(int socket, void *data, size_t size) {
    for (char *next = data; size > 0;) {
        ssize_t received = TEMP_FAILURE_RETRY(read(socket, next, size));
        if (received <= 0)
            return false;
        next += received;
        size -= received;
    }
    return true;
}

bool message_send(int socket, GVariant *message) {
    g_autoptr(GVariant) held = g_variant_ref_sink(message);
    size_t size = g_variant_get_size(held);
    return send_all(socket, &size, sizeof size) && send_all(socket, g_variant_get_data(held), size);
}

GVariant *message_receive(int socket, const char *type) {
    size_t size;
    if (!receive_all(socket, &size, sizeof size))
        return NULL;
    void *data = g_malloc(size);
    g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
    if (!receive_all(socket, data, size))
        return NULL;
    return g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(type), bytes, true));
}

static const char *const *or_none(const char *const *list) {
    static const char *const none[] = {NULL};
    return list ? list : none;
}

GVariant *launch_pack(const Launch *launch) {
    const Limits *limits = &launch->limits;
    return g_variant_new(
        "(^ay^aay^aay^ay^aay^aay^ayuuuuuubbbbub)", launch->program, launch->arguments,
        or_none(launch->environment), launch->folder, or_none(launch->readable),
        or_none(launch->writable), launch->input ? launch->input : "", limits->milliseconds,
        limits->memory_mib, limits->processes, limits->output_kib, limits->disk_mib,
        launch->stack_mib, launch->ledger, launch->outlasts_output, launch->fixed_addresses,
        launch->watched, launch->disguise, launch->hurried);
}

Launch launch_unpack(GVariant *message) {
    Launch launch = {0};
    Limits *limits = &launch.limits;
    gboolean ledger, outlasts_output, fixed_addresses, watched, hurried;
    g_variant_get(message, "(^&ay^a&ay^a&ay^&ay^a&ay^a&ay^&ayuuuuuubbbbub)", &launch.program,
                  &launch.arguments, &launch.environment, &launch.folder, &launch.readable,
                  &launch.writable, &launch.input, &limits->milliseconds, &limits->memory_mib,
                  &limits->processes, &limits->output_kib, &limits->disk_mib, &launch.stack_mib,
                  &ledger, &outlasts_output, &fixed_addresses, &watched, &launch.disguise,
                  &hurried);
    launch.hurried = hurried;
    launch.watched = watched;
    launch.ledger = ledger;
    launch.outlasts_output = outlasts_output;
    launch.fixed_addresses = fixed_addresses;
    return launch;
}

void launch_clear(Launch *launch) {
    g_free((void *)launch->arguments);
    g_free((void *)launch->environment);
    g_free((void *)launch->readable);
    g_free((void *)launch->writable);
}

Ending *ending_new(void) {
    Ending *ending = g_new0(Ending, 1);
    ending->output = g_bytes_new_static("", 0);
    ending->errors = g_bytes_ref(ending->output);
    ending->ledger = g_bytes_ref(ending->output);
    return ending;
}

void ending_free(Ending *ending) {
    g_free(ending->hidden);
    g_free(ending->refused);
    g_free(ending->failure);
    g_bytes_unref(ending->output);
    g_bytes_unref(ending->errors);
    g_bytes_unref(ending->ledger);
    g_free(ending);
}

bool ending_is_success(const Ending *ending) {
    return !ending->exit_status && !ending->signal && !ending->breach && !ending->failure;
}

static GVariant *blob(GBytes *bytes) {
    return g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, bytes, true);
}

GVariant *ending_pack(const Ending *ending) {
    return g_variant_new("(iiuuuumsmsms@ay@ay@ay)", ending->exit_status, ending->signal,
                         ending->breach, ending->senses, ending->milliseconds, ending->delay_ms,
                         ending->hidden, ending->refused, ending->failure, blob(ending->output),
                         blob(ending->errors), blob(ending->ledger));
}

/* A copy, so that it is aligned and does not keep the whole message alive. */
static GBytes *copy_of(GVariant *variant) {
    return g_bytes_new(g_variant_get_data(variant), g_variant_get_size(variant));
}

Ending *ending_unpack(GVariant *message) {
    Ending *ending = g_new0(Ending, 1);
    g_autoptr(GVariant) output = NULL, errors = NULL, ledger = NULL;
    g_variant_get(message, "(iiuuuumsmsms@ay@ay@ay)", &ending->exit_status, &ending->signal,
                  &ending->breach, &ending->senses, &ending->milliseconds, &ending->delay_ms,
                  &ending->hidden, &ending->refused, &ending->failure, &output, &errors, &ledger);
    ending->output = copy_of(output);
    ending->errors = copy_of(errors);
    ending->ledger = copy_of(ledger);
    return ending;
}
