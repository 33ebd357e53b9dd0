/* libmicrohttpd runs one thread, which reads requests, checks them and writes replies, and never
 * blocks. It suspends a request that passes the checks, and a thread from a pool handles and
 * resumes it. Nothing is logged, since every address holds a secret. */
#include "engine/serve/server.h"

#include "engine/base/error.h"
#include "engine/serve/guard.h"
#include "engine/serve/lazy_microhttpd.h"

#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>

enum {
    ROLES = ROLE_LEARNER + 1,
    THREADS_IN_A_POOL = 64,
    LARGEST_BODY = LARGEST_REQUEST_KIB * 1024,
    /* A refused body is read and dropped, since a client that is cut off may miss the reason. */
    LARGEST_DROPPED_BODY = 8 * LARGEST_BODY,
    MILLISECONDS_FOR_LAST_REPLIES = 1000,
};

struct Server {
    const Listener *listener;
    Links *links;
    const Route *const *routes;
    void *site;
    struct MHD_Daemon *daemon;
    Visitor strangers;            /* connections that have not yet shown a valid link */
    Visitor *visitors;            /* one for each link */
    GThreadPool *pools[ROLES][2]; /* by role, and by whether the route is slow */
    GMutex dispatching;           /* nothing is given to a pool once `stopping` is set */
    atomic_bool stopping;
    atomic_uint unanswered;
};

typedef struct {
    struct MHD_Connection *http;
    char *secret;
    Visitor *visitor; /* once it is given to a pool */
    const Route *route;
    HttpRequest request;
    GString *body;
    size_t received;
    HttpReply reply; /* has no status until it is refused or handled */
} HttpCall;

static const char *header(struct MHD_Connection *http, const char *name) {
    return MHD_lookup_connection_value(http, MHD_HEADER_KIND, name);
}

static Connection *connection_of(struct MHD_Connection *http) {
    return MHD_get_connection_info(http, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

/* ---- Replying ------------------------------------------------------------------------------- */

static const char *const fixed_headers[][2] = {
    {"Cache-Control", "no-store"},
    {"Referrer-Policy", "no-referrer"},
    {"X-Content-Type-Options", "nosniff"},
    {"X-Frame-Options", "DENY"},
    {"X-Robots-Tag", "noindex"},
    {"Cross-Origin-Opener-Policy", "same-origin"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
};

static void add_headers(struct MHD_Response *response, const HttpReply *reply) {
    for (size_t i = 0; i < G_N_ELEMENTS(fixed_headers); i++)
        MHD_add_response_header(response, fixed_headers[i][0], fixed_headers[i][1]);
    g_autofree char *policy = g_strconcat(
        "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "connect-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
        "script-src 'self'",
        reply->trusted, NULL);
    MHD_add_response_header(response, "Content-Security-Policy", policy);
    MHD_add_response_header(response, "Content-Type", reply->type);
    if (reply->status == HTTP_TOO_MANY || reply->status == HTTP_UNAVAILABLE)
        MHD_add_response_header(response, "Retry-After", "1");
}

static void turn_error_into_page(HttpReply *reply) {
    json_t *json =
        json_loadb(g_bytes_get_data(reply->body, NULL), g_bytes_get_size(reply->body), 0, NULL);
    char *page = g_markup_printf_escaped(
        "<!doctype html><html lang=en><meta name=viewport content='width=device-width'>"
        "<title>Error %d</title><main><h1>Error %d</h1><p>%s</p></main>\n",
        reply->status, reply->status, json_text_or_empty(json, "error"));
    json_decref(json);
    g_bytes_unref(reply->body);
    reply->body = g_bytes_new_take(page, strlen(page));
    reply->type = MEDIA_HTML;
}

static enum MHD_Result send_reply(HttpCall *call) {
    HttpReply *reply = &call->reply;
    const char *accepted = header(call->http, "Accept");
    if (reply->status >= HTTP_BAD_REQUEST && accepted && strstr(accepted, "text/html") &&
        g_str_equal(reply->type, MEDIA_JSON))
        turn_error_into_page(reply);
    gsize size;
    const void *bytes = g_bytes_get_data(reply->body, &size);
    struct MHD_Response *response =
        MHD_create_response_from_buffer(size, (void *)bytes, MHD_RESPMEM_MUST_COPY);
    if (!response)
        return MHD_NO;
    add_headers(response, reply);
    if (reply->status == HTTP_MOVED) {
        g_autofree char *location = g_strndup(bytes, size);
        MHD_add_response_header(response, "Location", location);
    }
    enum MHD_Result queued = MHD_queue_response(call->http, reply->status, response);
    MHD_destroy_response(response);
    return queued;
}

/* ---- Checking ------------------------------------------------------------------------------- */

static HttpReply refuse_size(void) {
    return reply_error(HTTP_TOO_LARGE, "A request may hold at most %d KiB.", LARGEST_REQUEST_KIB);
}

static HttpReply refuse_link(void) {
    return reply_error(HTTP_NOT_FOUND, "This page needs your own link. If you used it, it was "
                                       "mistyped or has been replaced.");
}

static HttpReply refuse_rate(void) {
    return reply_error(HTTP_TOO_MANY, "There are too many requests. Wait a moment.");
}

static HttpReply refuse_while_stopping(void) {
    return reply_error(HTTP_UNAVAILABLE, "The server is stopping.");
}

/* What the route's `*` stands for in the path, or NULL if the route is for another. */
static const char *match(const Route *route, const char *path) {
    size_t fixed = strcspn(route->path, "*");
    bool fits = strncmp(path, route->path, fixed) == 0 && (route->path[fixed] || !path[fixed]);
    return fits ? path + fixed : NULL;
}

static HttpReply find_route(const Server *server, HttpCall *call, const char *method,
                            const char *path) {
    bool known = false;
    for (const Route *const *table = server->routes; *table; table++)
        for (const Route *route = *table; route->method; route++) {
            if (route->role != call->request.role || !match(route, path))
                continue;
            known = true;
            if (g_str_equal(route->method, g_str_equal(method, "HEAD") ? "GET" : method)) {
                call->route = route;
                call->request.data = route->data;
                call->request.rest = match(route, path);
                return (HttpReply){0};
            }
        }
    return known ? reply_error(HTTP_WRONG_METHOD, "This address does not take that method.")
                 : reply_error(HTTP_NOT_FOUND, "There is no such page.");
}

/* Relative addresses work only under a link that ends in a slash, which mail programs may drop. */
static HttpReply add_slash(const char *secret) {
    HttpReply reply = reply_text(MEDIA_TEXT, g_string_append_c(g_string_new(secret), '/'));
    reply.status = HTTP_MOVED;
    return reply;
}

/* The reply has no status if the request may go on. */
static HttpReply check(Server *server, HttpCall *call, const char *method, const char *url) {
    struct MHD_Connection *http = call->http;
    if (!listener_has_host(server->listener, header(http, "Host")))
        return reply_error(HTTP_FORBIDDEN, "The host name is wrong. Use the address in your link.");
    if (!listener_has_origin(server->listener, header(http, "Origin")))
        return reply_error(HTTP_FORBIDDEN, "The request came from another site.");
    url += *url == '/';
    const char *slash = strchrnul(url, '/');
    call->secret = g_strndup(url, slash - url);
    if (!links_find(server->links, call->secret, &call->request))
        return refuse_link();
    Visitor *visitor = &server->visitors[call->request.student];
    guard_assign(connection_of(http), visitor);
    if (!guard_admit(visitor, g_get_monotonic_time()))
        return refuse_rate();
    if (!*slash)
        return add_slash(call->secret);
    const char *type = header(http, "Content-Type");
    if (g_str_equal(method, "POST") && !(type && g_str_has_prefix(type, MEDIA_JSON)))
        return reply_error(HTTP_WRONG_TYPE, "A request must be of the type " MEDIA_JSON ".");
    return find_route(server, call, method, slash + 1);
}

/* ---- Handling ------------------------------------------------------------------------------- */

static HttpReply call_handler(HttpCall *call) {
    HttpRequest *request = &call->request;
    if (g_str_equal(call->route->method, "POST")) {
        request->body = json_loadb(call->body->str, call->body->len, 0, NULL);
        if (!json_is_object(request->body))
            return reply_error(HTTP_BAD_REQUEST, "A request must be a JSON object.");
    }
    return call->route->handle(request);
}

static void work(void *task, void *context) {
    HttpCall *call = task;
    const Server *server = context;
    call->reply = server->stopping ? refuse_while_stopping() : call_handler(call);
    MHD_resume_connection(call->http);
}

static enum MHD_Result add_argument(void *query, G_GNUC_UNUSED enum MHD_ValueKind kind,
                                    const char *name, const char *value) {
    json_object_set_new(query, name, text_to_json(value ? value : ""));
    return MHD_YES;
}

/* The reply has no status if a handler is needed. The link and its limit on requests are checked
 * here, once the body has arrived, because a slow body leaves time for either to change. */
static HttpReply reply_at_once(const Server *server, HttpCall *call) {
    if (!links_find(server->links, call->secret, &call->request))
        return refuse_link();
    if (call->route->asset)
        return reply_text(call->route->type, g_string_new(call->route->asset));
    if (server->visitors[call->request.student].requests >= REQUESTS_AT_ONCE)
        return refuse_rate();
    return server->stopping ? refuse_while_stopping() : (HttpReply){0};
}

static enum MHD_Result dispatch(Server *server, HttpCall *call) {
    const Route *route = call->route;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) dispatching = g_mutex_locker_new(&server->dispatching);
    call->reply = reply_at_once(server, call);
    if (call->reply.status)
        return send_reply(call);
    call->visitor = &server->visitors[call->request.student];
    call->visitor->requests++;
    server->unanswered++;
    call->request.query = json_object();
    MHD_get_connection_values(call->http, MHD_GET_ARGUMENT_KIND, add_argument, call->request.query);
    MHD_suspend_connection(call->http);
    g_thread_pool_push(server->pools[route->role][route->slow], call, NULL);
    return MHD_YES;
}

static enum MHD_Result begin(Server *server, HttpCall *call, const char *method, const char *url) {
    const char *length = header(call->http, "Content-Length");
    if (length && g_ascii_strtoull(length, NULL, 10) > LARGEST_DROPPED_BODY) {
        call->reply = refuse_size();
        return send_reply(call);
    }
    call->reply = check(server, call, method, url);
    return MHD_YES;
}

static enum MHD_Result receive(HttpCall *call, const char *bytes, size_t size) {
    call->received += size;
    if (!call->reply.status && call->received > LARGEST_BODY)
        call->reply = refuse_size();
    if (!call->reply.status)
        g_string_append_len(call->body, bytes, size);
    return call->received > LARGEST_DROPPED_BODY ? MHD_NO : MHD_YES;
}

/* This is called after the headers, for each piece of the body, after it, and on resuming. */
static enum MHD_Result on_request(void *context, struct MHD_Connection *http, const char *url,
                                  const char *method, G_GNUC_UNUSED const char *version,
                                  const char *bytes, size_t *size, void **state) {
    Server *server = context;
    HttpCall *call = *state;
    if (!call) {
        call = *state = g_new(HttpCall, 1);
        *call = (HttpCall){.http = http, .request.site = server->site, .body = g_string_new(NULL)};
        return begin(server, call, method, url);
    }
    if (*size) {
        enum MHD_Result result = receive(call, bytes, *size);
        *size = 0;
        return result;
    }
    return call->reply.status ? send_reply(call) : dispatch(server, call);
}

static void on_request_end(void *context, G_GNUC_UNUSED struct MHD_Connection *http, void **state,
                           G_GNUC_UNUSED enum MHD_RequestTerminationCode why) {
    Server *server = context;
    g_autofree HttpCall *call = g_steal_pointer(state);
    if (!call)
        return;
    if (call->visitor) {
        call->visitor->requests--;
        server->unanswered--;
    }
    g_free(call->secret);
    json_decref(call->request.query);
    json_decref(call->request.body);
    g_string_free(call->body, true);
    reply_clear(&call->reply);
}

static void on_connection(void *context, struct MHD_Connection *http, void **state,
                          enum MHD_ConnectionNotificationCode event) {
    Server *server = context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        Connection *connection = *state = g_new0(Connection, 1);
        connection->socket =
            MHD_get_connection_info(http, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        guard_assign(connection, &server->strangers);
    } else {
        guard_assign(*state, NULL);
        g_free(*state);
    }
}

/* ---- Starting and stopping ------------------------------------------------------------------ */

static sigset_t stop_signals(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    return signals;
}

/* SIGPIPE too, since an exam must not end because nobody reads the server's output any more. */
void server_hold_signals(void) {
    sigset_t signals = stop_signals();
    sigaddset(&signals, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
}

void server_wait(void) {
    sigset_t signals = stop_signals();
    sigwait(&signals, &(int){0});
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
}

/* The daemon closes the socket that it is given, so it gets a copy. */
static struct MHD_Daemon *start_daemon(Server *server, unsigned connections) {
    const Listener *listener = server->listener;
    struct MHD_OptionItem tls[] = {
        {MHD_OPTION_HTTPS_MEM_CERT, 0, listener->key ? listener->certificate->str : NULL},
        {MHD_OPTION_HTTPS_MEM_KEY, 0, listener->key ? listener->key->str : NULL},
        {MHD_OPTION_HTTPS_PRIORITIES, 0, "NORMAL:-VERS-TLS1.0:-VERS-TLS1.1"},
        {MHD_OPTION_END, 0, NULL},
    };
    unsigned flags = MHD_USE_EPOLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME;
    // clang-format off
    return MHD_start_daemon(flags | (listener->key ? MHD_USE_TLS : 0), 0, NULL, NULL,
        on_request, server,
        MHD_OPTION_LISTEN_SOCKET, fcntl(listener->socket, F_DUPFD_CLOEXEC, 0),
        MHD_OPTION_CONNECTION_LIMIT, connections,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
        MHD_OPTION_NOTIFY_COMPLETED, on_request_end, server,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, server,
        listener->key ? MHD_OPTION_ARRAY : MHD_OPTION_END, tls,
        MHD_OPTION_END);
    // clang-format on
}

Server *server_start(const Listener *listener, Links *links, const Route *const *routes, void *site,
                     GError **error) {
    unsigned connections = guard_make_room(links_count(links), error);
    if (!connections)
        return NULL;
    g_autoptr(Server) server = g_new(Server, 1);
    *server = (Server){.listener = listener, .links = links, .routes = routes, .site = site};
    server->strangers.most_connections = MIN(CONNECTIONS_WITH_NO_LINK, connections / 4);
    server->visitors = g_new0(Visitor, links_count(links));
    for (unsigned i = 0; i < links_count(links); i++)
        server->visitors[i].most_connections = CONNECTIONS_FOR_A_LINK;
    for (unsigned i = 0; i < ROLES * 2; i++)
        server->pools[i / 2][i % 2] =
            g_thread_pool_new(work, server, THREADS_IN_A_POOL, false, NULL);
    if ((server->daemon = start_daemon(server, connections)))
        return g_steal_pointer(&server);
    fail(error, "cannot start the server%s",
         listener->key ? ": the certificate and key must be a pair, in PEM, with no password" : "");
    return NULL;
}

void server_free(Server *server) {
    g_mutex_lock(&server->dispatching);
    server->stopping = true;
    g_mutex_unlock(&server->dispatching);
    for (unsigned i = 0; i < ROLES * 2; i++)
        g_thread_pool_free(server->pools[i / 2][i % 2], false, true);
    for (unsigned i = 0; i < MILLISECONDS_FOR_LAST_REPLIES && server->unanswered; i++)
        g_usleep(1000);
    if (server->daemon)
        MHD_stop_daemon(server->daemon);
    g_free(server->visitors);
    g_free(server);
}
