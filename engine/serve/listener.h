/* The socket that a server listens on, and the names by which it may be reached. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *listen;            /* ADDRESS:PORT */
    const char *public_url;        /* or NULL */
    const char *certificate, *key; /* PEM files, or NULL */
    bool plain_http;               /* allow it beyond this machine */
    bool finds_address;            /* on every address, links may lead to this machine's own */
} ListenSettings;

typedef struct {
    int socket;
    GString *certificate, *key; /* or NULL */
    char *address;              /* as "http://127.0.0.1:8642" */
    char *public_address;       /* the one in links */
    bool is_local;              /* no other machine can use that */
    GPtrArray *origins;         /* each address that a browser may have used */
} Listener;

/* Settings that are unsafe are refused before anything listens. */
Listener *listener_new(const ListenSettings *settings, GError **error);
void listener_free(Listener *listener);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Listener, listener_free)

/* Whether a request's Host and Origin, either of which may be NULL, are this server's. */
bool listener_has_host(const Listener *listener, const char *host);
bool listener_has_origin(const Listener *listener, const char *origin);
