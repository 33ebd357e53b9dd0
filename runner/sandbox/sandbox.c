/* runkey's side of the sandbox: it starts a warden and talks to it. */
#include "runner/sandbox/protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/landlock.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

extern const char carried_warden[];
extern const size_t carried_warden_size;

struct Sandbox {
    pid_t warden;
    int socket;
    char *folder;
};

static void *broken(GError **error, const char *why) {
    g_set_error(error, RUNNER_ERROR, RUNNER_ERROR_CONFINEMENT,
                "cannot confine a program, so none is run: %s", why);
    return NULL;
}

unsigned sandbox_landlock_abi(void) {
    long abi = syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
    const char *held = g_getenv("RUNKEY_LANDLOCK_ABI");
    guint64 most = G_MAXUINT;
    if (held)
        g_ascii_string_to_unsigned(held, 10, 0, G_MAXUINT, &most, NULL);
    return abi < 0 ? 0 : MIN((guint64)abi, most);
}

/* The warden is carried inside runkey, and runs from memory. It gets a session of its own, so that
 * Ctrl-C reaches only runkey and the warden lives to clean up. Returns an errno. */
static int spawn_warden(pid_t *warden, int image, int socket) {
    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", image);
    g_autofree char *abi = g_strdup_printf("%u", sandbox_landlock_abi());
    char *arguments[] = {"runkey-warden", (char *)g_get_tmp_dir(), abi, NULL};
    char *environment[] = {NULL};

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    int failure = posix_spawn(warden, path, &actions, &attributes, arguments, environment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

static int start_warden(Sandbox *sandbox) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return errno;
    sandbox->socket = ends[0];
    int image = memfd_create("runkey-warden", MFD_CLOEXEC);
    errno = EFBIG; /* a short write sets none */
    bool written =
        write(image, carried_warden, carried_warden_size) == (ssize_t)carried_warden_size;
    int failure = written ? spawn_warden(&sandbox->warden, image, ends[1]) : errno;
    close(image);
    close(ends[1]);
    return failure;
}

Sandbox *sandbox_new(GError **error) {
    if (sandbox_landlock_abi() == 0)
        return broken(error, "this kernel has no Landlock. It needs Linux 5.13 or later, with "
                             "landlock in the lsm= boot option. On Windows, use WSL 2. In a "
                             "container, the seccomp profile must allow the landlock calls");
    g_autoptr(Sandbox) sandbox = g_new0(Sandbox, 1);
    sandbox->socket = -1;
    int failure = start_warden(sandbox);
    if (failure)
        return broken(error, g_strerror(failure));

    Greeting greeting = {0};
    if (!message_receive(sandbox->socket, greeting_members, &greeting))
        return broken(error, "runkey's sandbox process did not start");
    g_autofree char *trouble = greeting.trouble;
    sandbox->folder = greeting.folder;
    return trouble ? broken(error, trouble) : g_steal_pointer(&sandbox);
}

void sandbox_free(Sandbox *sandbox) {
    sandbox_cancel(sandbox);
    close(sandbox->socket);
    if (sandbox->warden)
        TEMP_FAILURE_RETRY(waitpid(sandbox->warden, NULL, 0));
    g_free(sandbox->folder);
    g_free(sandbox);
}

const char *sandbox_folder(const Sandbox *sandbox) {
    return sandbox->folder;
}

Ending *sandbox_run(Sandbox *sandbox, const Launch *launch, GError **error) {
    g_autoptr(Ending) ending = ending_new();
    if (!message_send(sandbox->socket, launch_members, launch) ||
        !message_receive(sandbox->socket, ending_members, ending))
        return broken(error, "runkey's sandbox process ended unexpectedly");
    return ending->failure ? broken(error, ending->failure) : g_steal_pointer(&ending);
}

void sandbox_cancel(Sandbox *sandbox) {
    shutdown(sandbox->socket, SHUT_RDWR);
}
