/* Requests, replies and routes.
 *
 * Every address is /SECRET/PATH. The server checks the Host, the Origin, the secret, the rate and
 * the size, and only then calls a route's handler. So a page names what it needs by relative
 * addresses, and never holds its secret.
 *
 * Handlers run on a pool of threads, many at once, and may wait for a lock or for the disk. The
 * reply is sent when the handler returns. Slow routes have a pool of their own, so that they cannot
 * hold up the others.
 */
#pragma once

#include "engine/base/json.h"

enum { LARGEST_REQUEST_KIB = 400 };

typedef enum { ROLE_STUDENT, ROLE_INSTRUCTOR, ROLE_LEARNER } LinkRole;

typedef enum {
    HTTP_OK = 200,
    HTTP_MOVED = 307, /* to the address that is the body */
    HTTP_BAD_REQUEST = 400,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_WRONG_METHOD = 405,
    HTTP_CONFLICT = 409,
    HTTP_TOO_LARGE = 413,
    HTTP_WRONG_TYPE = 415,
    HTTP_TOO_MANY = 429,
    HTTP_FAILED = 500,
    HTTP_UNAVAILABLE = 503,
} HttpStatus;

#define MEDIA_HTML "text/html; charset=utf-8"
#define MEDIA_CSS "text/css; charset=utf-8"
#define MEDIA_SCRIPT "text/javascript; charset=utf-8"
#define MEDIA_TEXT "text/plain; charset=utf-8"
#define MEDIA_JSON "application/json"

typedef struct {
    void *site;       /* what the server was started with */
    const void *data; /* the route's */
    LinkRole role;    /* whose link it came by */
    unsigned student; /* for ROLE_STUDENT, their place on the roster, from 0 */
    const char *rest; /* what the route's `*` stood for, or "" */
    json_t *query;    /* an object of strings */
    json_t *body;     /* a POST's object; the server has refused anything else */
} HttpRequest;

/* Pages may load scripts, styles and data from their own link, and pictures from there or from
 * `data:`. Inline styles are allowed, but an inline script runs only if reply_trust() names it. */
typedef struct {
    HttpStatus status;
    const char *type; /* a constant */
    GBytes *body;
    char *trusted; /* the digests of inline scripts, or NULL */
} HttpReply;

typedef struct {
    LinkRole role;
    const char *method; /* "GET" or "POST" */
    const char *path;   /* after the link: "" for its own page, "save", or "question*" */
    HttpReply (*handle)(const HttpRequest *request);
    bool slow; /* it runs code, or works through the whole class */
    /* In place of `handle`: an embedded file, such as engine_serve_web_student_js, and its type. */
    const char *asset, *type;
    const void *data; /* for a handler that serves several routes */
} Route;

HttpReply reply_json(json_t *value);                   /* takes the value */
HttpReply reply_text(const char *type, GString *text); /* takes the text */
/* {"error": MESSAGE}. A browser that asked for a page is given the message as one. */
HttpReply reply_error(HttpStatus status, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* For a fault of runkey's or the machine's. The cause goes to standard error, not to the client. */
HttpReply reply_failure(const GError *error);
/* Lets the page run a <script> element that holds exactly this text. */
void reply_trust(HttpReply *reply, const char *script);
void reply_clear(HttpReply *reply);
