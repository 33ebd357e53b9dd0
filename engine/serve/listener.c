/* Reading addresses, refusing unsafe ones, and listening. */
#include "engine/serve/listener.h"

#include "engine/base/error.h"
#include "engine/base/input.h"

#include <arpa/inet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>
#include <unistd.h>

enum { LARGEST_PEM = 1 << 20, BACKLOG = 4096 };

typedef union {
    struct sockaddr any;
    struct sockaddr_in four;
    struct sockaddr_in6 six;
} SocketAddress;

static bool read_host(const char *host, SocketAddress *address) {
    const char *number = g_ascii_strcasecmp(host, "localhost") == 0 ? "127.0.0.1" : host;
    *address = (SocketAddress){.six.sin6_family = strchr(host, ':') ? AF_INET6 : AF_INET};
    return address->any.sa_family == AF_INET ? inet_pton(AF_INET, number, &address->four.sin_addr)
                                             : inet_pton(AF_INET6, number, &address->six.sin6_addr);
}

static bool is_loopback(const char *host) {
    SocketAddress address;
    return read_host(host, &address) &&
           (address.any.sa_family == AF_INET
                ? ntohl(address.four.sin_addr.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET
                : IN6_IS_ADDR_LOOPBACK(&address.six.sin6_addr));
}

static bool is_every_address(const SocketAddress *address) {
    return address->any.sa_family == AF_INET ? address->four.sin_addr.s_addr == INADDR_ANY
                                             : IN6_IS_ADDR_UNSPECIFIED(&address->six.sin6_addr);
}

/* As a browser writes it: in lower case, and without the scheme's usual port. */
static char *origin_of(const char *scheme, const char *host, int port) {
    g_autofree char *ascii = g_hostname_to_ascii(host), *lower = g_ascii_strdown(ascii, -1);
    bool usual = port == (g_str_equal(scheme, "https") ? 443 : 80);
    return g_uri_join(G_URI_FLAGS_NONE, scheme, NULL, lower, usual ? -1 : port, "", NULL, NULL);
}

/* NULL unless it is a web address with nothing after its host and port. */
static GUri *read_url(const char *text) {
    g_autoptr(GUri) url = g_uri_parse(text, G_URI_FLAGS_NONE, NULL);
    if (!url || !g_uri_get_host(url) || !*g_uri_get_host(url))
        return NULL;
    g_autofree char *ascii = g_hostname_to_ascii(g_uri_get_host(url));
    bool bare = ascii && !g_uri_get_userinfo(url) && !g_uri_get_query(url) &&
                !g_uri_get_fragment(url) && strlen(g_uri_get_path(url)) <= 1;
    bool web = g_strv_contains((const char *[]){"http", "https", NULL}, g_uri_get_scheme(url));
    return bare && web ? g_steal_pointer(&url) : NULL;
}

static bool read_public(Listener *listener, const ListenSettings *settings, GError **error) {
    if (!settings->public_url)
        return true;
    g_autoptr(GUri) url = read_url(settings->public_url);
    if (!url)
        return fail_usage(error, "--public-url takes an address with no path, such as "
                                 "https://exam.example.edu");
    const char *scheme = g_uri_get_scheme(url), *host = g_uri_get_host(url);
    if (g_str_equal(scheme, "http") && settings->certificate)
        return fail_usage(error, "with --certificate, --public-url starts with https://");
    if (g_str_equal(scheme, "http") && !is_loopback(host) && !settings->plain_http)
        return fail_usage(error,
                          "others on the network could read links to %s; use https://, or "
                          "allow that with --plain-http",
                          settings->public_url);
    listener->public_address = origin_of(scheme, host, g_uri_get_port(url));
    return true;
}

static bool read_certificate(Listener *listener, const ListenSettings *settings, GError **error) {
    if (!settings->certificate != !settings->key)
        return fail_usage(error, "--certificate and --key go together");
    return !settings->key ||
           ((listener->certificate = input_file(settings->certificate, LARGEST_PEM, error)) &&
            (listener->key = input_file(settings->key, LARGEST_PEM, error)));
}

/* Returns the port, or -1. Reusing the address lets a server that was killed start again at once.
 * The port is at the same place in both kinds of address. */
static int open_socket(Listener *listener, SocketAddress address, int port) {
    socklen_t size = address.any.sa_family == AF_INET ? sizeof address.four : sizeof address.six;
    address.four.sin_port = htons(port);
    int fd = socket(address.any.sa_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    listener->socket = fd;
    bool open = fd >= 0 && setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
                bind(fd, &address.any, size) == 0 && listen(fd, BACKLOG) == 0 &&
                getsockname(fd, &address.any, &size) == 0;
    return open ? ntohs(address.four.sin_port) : -1;
}

/* Accepts each of this machine's IPv4 addresses as the host name. Links use the first that belongs
 * to a physical network card, since a phone cannot reach a container's bridge. */
static bool find_own_addresses(Listener *listener, const char *scheme, int port, GError **error) {
    struct ifaddrs *all = NULL;
    const char *of_card = NULL;
    if (getifaddrs(&all) != 0)
        return fail(error, "cannot list this machine's addresses: %s", g_strerror(errno));
    for (const struct ifaddrs *one = all; one; one = one->ifa_next) {
        if (!one->ifa_addr || one->ifa_addr->sa_family != AF_INET ||
            (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING)
            continue;
        char host[INET_ADDRSTRLEN];
        inet_ntop(AF_INET, &((const SocketAddress *)one->ifa_addr)->four.sin_addr, host,
                  sizeof host);
        char *origin = origin_of(scheme, host, port);
        g_ptr_array_add(listener->origins, origin);
        g_autofree char *card = g_build_filename("/sys/class/net", one->ifa_name, "device", NULL);
        if (!of_card && access(card, F_OK) == 0)
            of_card = origin;
    }
    freeifaddrs(all);
    if (!listener->origins->len)
        return fail(error, "this machine is on no network; join one, or give --public-url");
    listener->public_address = g_strdup(of_card ? of_card : listener->origins->pdata[0]);
    return true;
}

static bool start_listening(Listener *listener, const ListenSettings *settings, GError **error) {
    g_autofree char *text = g_strconcat("http://", settings->listen, NULL);
    g_autoptr(GUri) url = read_url(text);
    SocketAddress address;
    if (!url || g_uri_get_port(url) < 0 || !read_host(g_uri_get_host(url), &address))
        return fail_usage(error, "--listen takes an IP address and a port, such as 127.0.0.1:8642");
    const char *host = g_uri_get_host(url), *scheme = listener->key ? "https" : "http";
    if (!is_loopback(host) && !listener->key && !settings->plain_http)
        return fail_usage(error,
                          "others on the network could read links and answers sent to %s; "
                          "give --certificate and --key, or allow that with --plain-http",
                          host);
    if (is_every_address(&address) && !settings->public_url && !settings->finds_address)
        return fail_usage(error,
                          "a link cannot lead to %s; give the address that students will "
                          "use with --public-url",
                          host);
    int port = open_socket(listener, address, g_uri_get_port(url));
    if (port < 0)
        return fail(error, "cannot listen on %s: %s", settings->listen, g_strerror(errno));
    listener->address = origin_of(scheme, host, port);
    listener->is_local = is_loopback(host) && !settings->public_url;
    if (is_every_address(&address) && !settings->public_url &&
        !find_own_addresses(listener, scheme, port, error))
        return false;
    if (!listener->public_address)
        listener->public_address = g_strdup(listener->address);
    g_ptr_array_add(listener->origins, g_strdup(listener->public_address));
    g_ptr_array_add(listener->origins, g_strdup(listener->address));
    g_ptr_array_add(listener->origins, origin_of(scheme, "localhost", port));
    g_ptr_array_add(listener->origins, origin_of(scheme, "127.0.0.1", port));
    return true;
}

Listener *listener_new(const ListenSettings *settings, GError **error) {
    g_autoptr(Listener) listener = g_new0(Listener, 1);
    listener->socket = -1;
    listener->origins = g_ptr_array_new_with_free_func(g_free);
    bool made = read_certificate(listener, settings, error) &&
                read_public(listener, settings, error) &&
                start_listening(listener, settings, error);
    return made ? g_steal_pointer(&listener) : NULL;
}

void listener_free(Listener *listener) {
    if (listener->socket >= 0)
        close(listener->socket);
    if (listener->certificate)
        g_string_free(listener->certificate, true);
    if (listener->key)
        g_string_free(listener->key, true);
    g_free(listener->address);
    g_free(listener->public_address);
    g_ptr_array_unref(listener->origins);
    g_free(listener);
}

bool listener_has_host(const Listener *listener, const char *host) {
    for (unsigned i = 0; host && i < listener->origins->len; i++)
        if (g_ascii_strcasecmp(host, strrchr(listener->origins->pdata[i], '/') + 1) == 0)
            return true;
    return false;
}

/* Only a browser sends an Origin, and only a browser can be made to act for another site. */
bool listener_has_origin(const Listener *listener, const char *origin) {
    return !origin ||
           g_ptr_array_find_with_equal_func(listener->origins, origin, g_str_equal, NULL);
}
