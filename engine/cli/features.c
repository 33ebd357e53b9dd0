#include "engine/cli/features.h"

#include "engine/bank/bank.h"
#include "engine/base/error.h"
#include "engine/serve/server.h"
#include "engine/trace/trace.h"

#include <glib/gstdio.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

extern const char engine_cli_features_yaml[];

#define SAMPLE_PAGE "runkey is serving"

enum { SECONDS_FOR_A_PAGE = 10 };

static bool try_trace(Judge *judge, const Question *question, GError **error) {
    g_autoptr(Trace) trace = trace_of_question(judge, question, 0, error);
    return trace && (!trace->reason || fail(error, "there is no trace: %s", trace->reason));
}

static bool try_question(Judge *judge, const Question *question, GPtrArray *skipped_checks,
                         GError **error) {
    g_autoptr(Verdict) verdict = judge_case(judge, question, 0, error);
    if (!verdict)
        return false;
    if (verdict->own && verdict->own->seen)
        names_add_skipped_checks(skipped_checks, verdict->own->seen);
    if (verdict->status != STATUS_OK)
        return fail(error, "%s", verdict->message);
    bool traced = question->tags && g_strv_contains((const char *const *)question->tags, "traced");
    return !traced || try_trace(judge, question, error);
}

/* HTTP/1.0 has the server close the connection, so one call reads the whole reply. */
static bool fetch_page(const Listener *listener, const char *link, GError **error) {
    struct sockaddr_in address;
    socklen_t size = sizeof address;
    g_autofree char *request =
        g_strdup_printf("GET %s HTTP/1.0\r\nHost: %s\r\n\r\n", link + strlen(listener->address),
                        listener->address + strlen("http://"));
    char reply[4096] = "";
    int client = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    setsockopt(client, SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){.tv_sec = SECONDS_FOR_A_PAGE},
               sizeof(struct timeval));
    if (getsockname(listener->socket, (void *)&address, &size) == 0 &&
        connect(client, (void *)&address, size) == 0 &&
        send(client, request, strlen(request), MSG_NOSIGNAL) > 0)
        recv(client, reply, sizeof reply - 1, MSG_WAITALL);
    close(client);
    return strstr(reply, SAMPLE_PAGE) ||
           fail(error, "the server on %s did not send its page", listener->address);
}

static bool serve_page(const char *folder, GError **error) {
    static const Route routes[] = {
        {ROLE_LEARNER, "GET", "", .asset = SAMPLE_PAGE, .type = MEDIA_TEXT}, {0}};
    static const Route *const tables[] = {routes, NULL};
    g_autoptr(Listener) listener = listener_new(&(ListenSettings){.listen = "127.0.0.1:0"}, error);
    g_autoptr(Links) links =
        listener ? links_open_learner(folder, listener->address, true, error) : NULL;
    g_autoptr(Server) server = links ? server_start(listener, links, tables, NULL, error) : NULL;
    g_autofree char *link = server ? links_owner(links) : NULL;
    return link && fetch_page(listener, link, error);
}

/* The link is kept in a folder of its own, so that the learner's is left alone. */
static bool try_serving(GError **error) {
    g_autofree char *folder = g_dir_make_tmp("runkey-XXXXXX", error);
    if (!folder)
        return false;
    bool served = serve_page(folder, error);
    g_autofree char *file = g_build_filename(folder, LEARNER_LINK_FILE, NULL);
    g_remove(file);
    g_rmdir(folder);
    return served;
}

static void add_result(GPtrArray *checkups, const char *name, const char *success,
                       const GError *error) {
    bool missing = g_error_matches(error, RUNNER_ERROR, RUNNER_ERROR_NO_TOOLCHAIN);
    if (error)
        checkups_add(checkups, name, missing ? HEALTH_MISSING : HEALTH_BROKEN, error->message);
    else
        checkups_add(checkups, name, HEALTH_WELL, success);
}

GPtrArray *features_check(Judge *judge, GPtrArray *skipped_checks) {
    GPtrArray *checkups = checkups_new();
    g_autoptr(Diagnostics) mistakes = diagnostics_new();
    g_autoptr(GPtrArray) questions = bank_read_questions(
        engine_cli_features_yaml, strlen(engine_cli_features_yaml), "features.yaml", "", mistakes);
    for (unsigned i = 0; i < questions->len; i++) {
        const Question *question = questions->pdata[i];
        g_autoptr(GError) error = NULL;
        try_question(judge, question, skipped_checks, &error);
        add_result(checkups, question->id, question->title, error);
    }
    g_autoptr(GError) error = NULL;
    try_serving(&error);
    add_result(checkups, "serving", "served a page to this machine, and fetched it", error);
    return checkups;
}
