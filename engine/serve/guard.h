/* Limits on the connections and requests of each link.
 *
 * Limits go by link and never by network address, since a whole class may share one. Connections
 * that have shown no link count as one visitor's. A visitor with too many loses their oldest, so
 * connections that are merely held open cannot keep anyone out. Only one thread may use these.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    REQUESTS_A_SECOND = 20,
    REQUESTS_IN_A_BURST = 120,
    REQUESTS_AT_ONCE = 8,
    CONNECTIONS_FOR_A_LINK = 12,
    CONNECTIONS_WITH_NO_LINK = 1024,
    IDLE_SECONDS = 30,
};

typedef struct {
    GQueue connections; /* Connection, least recently used first */
    unsigned most_connections;
    unsigned requests;  /* that are being handled */
    gint64 spent_until; /* when the requests so far would have ended at the steady rate */
} Visitor;

typedef struct {
    int socket;
    Visitor *visitor; /* NULL once it was hung up */
    GList entry;      /* in the visitor's queue */
} Connection;

/* Counts the connection as that visitor's, or as nobody's for NULL. */
void guard_assign(Connection *connection, Visitor *visitor);
/* Counts a request, unless it comes too soon. `now` is in microseconds. */
bool guard_admit(Visitor *visitor, gint64 now);
/* Raises the limit on open files, and returns how many connections it leaves room for; or 0. */
unsigned guard_make_room(unsigned links, GError **error);
