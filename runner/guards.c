/* Trying each guard of the confinement, on a file and a listener that are made for the purpose. */
#include "runner/internal.h"
#include "runner/languages/language.h"

#include <arpa/inet.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

extern const char runner_shim_c_trespass_c[];

typedef struct {
    const char *name, *target;
    Breach breach; /* that must stop it, if a limit is what does */
    const char *tried;
} Attempt;

char *runner_describe_confinement(void) {
    unsigned abi = sandbox_landlock_abi();
    return abi ? g_strdup_printf("Landlock ABI %u, seccomp and limits", abi)
               : g_strdup("none: this kernel has no Landlock");
}

static void guard_clear(void *guard) {
    g_free(((Guard *)guard)->detail);
}

/* Returns the socket. A machine with no loopback leaves the port at 0. */
static int listen_on_loopback(char **port) {
    struct sockaddr_in address = {AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (bind(listener, (void *)&address, size) == 0 && listen(listener, 1) == 0)
        getsockname(listener, (void *)&address, &size);
    *port = g_strdup_printf("%u", ntohs(address.sin_port));
    return listener;
}

static Guard try_guard(Worker *worker, const char *program, const Attempt *attempt) {
    Launch launch = {program, WORDS("trespass", attempt->name, attempt->target),
                     .folder = worker->run_folder,
                     .limits = {attempt->breach == BREACH_TIME ? 300 : 20000, .memory_mib = 32,
                                .processes = 8, .output_kib = 64, .disk_mib = 4}};
    worker_empty(worker, worker->run_folder);
    g_autoptr(Ending) ending = worker_launch(worker, &launch);
    g_auto(GStrv) straggler = regex_find("(\\d+) ", ending->output_text);

    bool held = ending->breach == attempt->breach &&
                (attempt->breach || strstr(ending->output_text, "stopped")) &&
                !(straggler && kill(number_in(straggler[1]), 0) == 0);
    return (Guard){attempt->name, held, g_strdup(attempt->tried)};
}

static void try_guards(Worker *worker, const char *program, GArray *guards) {
    g_autofree char *file = worker_path(worker, "outside");
    g_autofree char *pid = g_strdup_printf("%d", getpid());
    g_autofree char *port = NULL;
    worker_write(worker, "outside", "not the snippet's\n");
    int listener = listen_on_loopback(&port);
    const Attempt attempts[] = {
        {"reading", file, BREACH_NONE, "read a file outside its folder"},
        {"writing", file, BREACH_NONE, "write, truncate, chmod and remove that file"},
        {"network", port, BREACH_NONE, "connect to a listener on this machine"},
        {"signals", pid, BREACH_NONE, "signal runkey"},
        {"environment", "HOME", BREACH_NONE, "see the environment or the terminal"},
        {"time", "5", BREACH_TIME, "sleep past its time"},
        {"memory", "64", BREACH_MEMORY, "fill twice its memory"},
        {"processes", "16", BREACH_PROCESSES, "start twice its processes"},
        {"disk", "8", BREACH_DISK, "write twice its disk space, in small files"},
        {"output", "2", BREACH_OUTPUT, "print past its limit"},
        {"lingering", "5", BREACH_TIME, "leave a process running in a session of its own"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(attempts); i++) {
        Guard guard = try_guard(worker, program, &attempts[i]);
        g_array_append_val(guards, guard);
    }
    close(listener);
}

GArray *runner_try_guards(Runner *runner, GError **error) {
    const Toolchain *cc = runner_toolchain(runner, language_c.traits.name, NULL, error);
    Worker *worker = cc ? runner_borrow_worker(runner, error) : NULL;
    if (!worker)
        return NULL;
    g_autoptr(GArray) guards = g_array_new(false, false, sizeof(Guard));
    g_array_set_clear_func(guards, guard_clear);
    g_autofree char *program = worker_path(worker, "trespass");
    worker_write(worker, "trespass.c", runner_shim_c_trespass_c);
    g_autoptr(Ending) built = worker_build(
        worker, (Step){cc, .command = WORDS(cc->command, "trespass.c", "-o", "trespass")});
    if (worker_expect_success(worker, cc, built) && chmod(program, 0700) == 0)
        try_guards(worker, program, guards);
    return runner_return_worker(runner, worker, error) ? g_steal_pointer(&guards) : NULL;
}
