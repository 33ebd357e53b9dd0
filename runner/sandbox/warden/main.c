/* The warden: `runkey-warden TMPDIR ABI`, with its socket as standard input. */
#include "runner/sandbox/folder.h"
#include "runner/sandbox/protocol.h"
#include "runner/sandbox/warden/step/stepping.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <unistd.h>

/* The low descriptors are those of the next run, so the warden's own lie above them. Nothing else
 * that runkey had open stays open. */
static void arrange_descriptors(Warden *warden) {
    closefrom(STDIN_FILENO + 1);
    warden->socket = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, FIRST_PRIVATE_FD);
    int null = open("/dev/null", O_RDWR);
    for (int fd = 0; fd <= LEDGER_FD; fd++)
        dup2(null, fd);
}

/* A signal that runkey ignored would stay ignored in a snippet, and could change what it does. */
static void arrange_signals(Warden *warden) {
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGCHLD);
    sigaddset(&set, SIGTERM);
    sigaddset(&set, SIGHUP);
    sigaddset(&set, SIGINT);
    sigprocmask(SIG_SETMASK, &set, NULL);
    warden->signals = signalfd(-1, &set, SFD_CLOEXEC | SFD_NONBLOCK);
}

/* Returns what went wrong, or NULL. */
static char *prepare(Warden *warden, char *folder) {
    if (prctl(PR_SET_CHILD_SUBREAPER, 1) != 0 || !family_is_visible())
        return g_strdup("/proc does not list a process's children (CONFIG_PROC_CHILDREN)");
    if (rlimits_problem())
        return g_strdup_printf("this shell's limits could change what it does: %s",
                               rlimits_problem());
    if (!filter_compile(warden))
        return g_strdup("this kernel has no seccomp filters");
    if (!g_mkdtemp(folder))
        return g_strdup_printf("cannot make %s: %s", folder, g_strerror(errno));
    return NULL;
}

void warden_answer(Warden *warden, const Launch *launch) {
    g_autoptr(Ending) ending = supervise(warden, launch);
    if (!warden->stopping)
        message_send(warden->socket, ending_members, ending);
}

static void serve(Warden *warden) {
    for (Launch launch = {0};
         !warden->stopping && message_receive(warden->socket, launch_members, &launch);
         launch = (Launch){0}) {
        (launch.tracer ? stepping_serve : warden_answer)(warden, &launch);
        serial_clear(launch_members, &launch);
    }
}

int main(int argc, char **argv) {
    if (argc != 3)
        return EXIT_FAILURE;
    Warden warden = {.abi = g_ascii_strtoull(argv[2], NULL, 10)};
    rlimits_raise();
    arrange_descriptors(&warden);
    arrange_signals(&warden);
    umask(022);

    g_autofree char *parent = g_canonicalize_filename(argv[1], NULL);
    g_autofree char *folder = g_build_filename(parent, "runkey-XXXXXX", NULL);
    g_autofree char *trouble = prepare(&warden, folder);
    message_send(warden.socket, greeting_members, &(Greeting){folder, trouble});
    if (trouble)
        return EXIT_FAILURE;
    serve(&warden);
    return folder_remove(folder) ? EXIT_SUCCESS : EXIT_FAILURE;
}
