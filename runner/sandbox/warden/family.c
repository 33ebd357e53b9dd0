/* The warden's descendants. It is a subreaper, so no process of a run can leave this tree. */
#include "runner/sandbox/warden/warden.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* The text of /proc/PID/NAME, which is empty if the process has gone. */
static char *read_proc(pid_t pid, const char *name) {
    g_autofree char *path = g_strdup_printf("/proc/%d/%s", pid, name);
    char *text;
    return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

static GDir *open_proc(pid_t pid, const char *name) {
    g_autofree char *path = g_strdup_printf("/proc/%d/%s", pid, name);
    return g_dir_open(path, 0, NULL);
}

/* A process's own name is in its status too, but with any newline in it escaped. */
static long status_field(const char *status, const char *label) {
    const char *found = strstr(status, label);
    return found ? strtol(found + strlen(label), NULL, 10) : 0;
}

bool family_is_visible(void) {
    return access("/proc/thread-self/children", R_OK) == 0;
}

/* The fields from the state on. The process's name comes before them, and may hold anything. */
static const char *after_name(const char *stat) {
    const char *end = strrchr(stat, ')');
    return end ? end + 2 : "?";
}

/* A process that has been reaped counts among its parent's children. */
static void read_stat(Member *member) {
    enum { FIRST_TIME = 11, LAST_TIME = 14, THREADS = 17 };
    g_autofree char *stat = read_proc(member->pid, "stat");
    const char *field = after_name(stat);
    member->state = *field;
    for (int i = 1; i <= THREADS && (field = strchr(field + 1, ' ')); i++)
        if (i >= FIRST_TIME && i <= LAST_TIME)
            member->ticks += strtol(field, NULL, 10);
        else if (i == THREADS)
            member->tasks = strtol(field, NULL, 10);
}

/* NULL for a process with one thread, as most have: each look into /proc is slow. */
static GDir *open_threads(const Member *member) {
    return member->tasks > 1 ? open_proc(member->pid, "task") : NULL;
}

static void add_children(GArray *family, pid_t task) {
    g_autofree char *name = g_strdup_printf("task/%d/children", task);
    g_autofree char *children = read_proc(task, name);
    char *next = children;
    for (Member child = {0}; (child.pid = strtol(next, &next, 10)) > 0;)
        g_array_append_val(family, child);
}

GArray *family_list(void) {
    GArray *family = g_array_new(false, false, sizeof(Member));
    add_children(family, getpid());
    for (unsigned i = 0; i < family->len; i++) {
        Member *member = &g_array_index(family, Member, i);
        read_stat(member);
        g_autoptr(GDir) tasks = open_threads(member);
        if (!tasks)
            add_children(family, member->pid);
        for (const char *task; tasks && (task = g_dir_read_name(tasks));)
            add_children(family, strtol(task, NULL, 10));
    }
    return family;
}

unsigned family_tasks(const GArray *family) {
    unsigned tasks = 0;
    for (unsigned i = 0; i < family->len; i++)
        tasks += g_array_index(family, Member, i).tasks;
    return tasks;
}

static gint64 microseconds_used(int who) {
    struct rusage usage;
    getrusage(who, &usage);
    return (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * G_USEC_PER_SEC +
           usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
}

gint64 family_cpu_time(const GArray *family) {
    gint64 ticks = 0;
    for (unsigned i = 0; family && i < family->len; i++)
        ticks += g_array_index(family, Member, i).ticks;
    return ticks * G_USEC_PER_SEC / sysconf(_SC_CLK_TCK) + microseconds_used(RUSAGE_SELF) +
           microseconds_used(RUSAGE_CHILDREN);
}

bool family_task_has_state(pid_t task, const char *states) {
    g_autofree char *name = g_strdup_printf("task/%d/stat", task);
    g_autofree char *stat = read_proc(task, name);
    return *stat && strchr(states, *after_name(stat));
}

bool family_has_state(const GArray *family, const char *states) {
    for (unsigned i = 0; i < family->len; i++) {
        const Member *member = &g_array_index(family, Member, i);
        if (strchr(states, member->state))
            return true;
        g_autoptr(GDir) tasks = open_threads(member);
        for (const char *task; tasks && (task = g_dir_read_name(tasks));)
            if (family_task_has_state(strtol(task, NULL, 10), states))
                return true;
    }
    return false;
}

/* A thread of the process that still has its memory and files: the first one may have exited. */
static pid_t live_task(const Member *member) {
    g_autoptr(GDir) tasks = open_threads(member);
    pid_t last = member->pid;
    for (const char *task; tasks && (task = g_dir_read_name(tasks));)
        last = strtol(task, NULL, 10);
    return last;
}

guint64 family_memory(const GArray *family) {
    static const char *const held[] = {"\nRssAnon:", "\nRssShmem:", "\nVmSwap:", "\nVmPTE:"};
    guint64 kib = 0;
    for (unsigned i = 0; i < family->len; i++) {
        g_autofree char *status = read_proc(live_task(&g_array_index(family, Member, i)), "status");
        for (size_t j = 0; j < G_N_ELEMENTS(held); j++)
            kib += status_field(status, held[j]);
    }
    return kib << 10;
}

static guint64 unlinked_bytes(pid_t pid, GHashTable *counted) {
    g_autoptr(GDir) descriptors = open_proc(pid, "fd");
    guint64 bytes = 0;
    for (const char *fd; descriptors && (fd = g_dir_read_name(descriptors));) {
        g_autofree char *path = g_strdup_printf("/proc/%d/fd/%s", pid, fd);
        struct stat file;
        if (stat(path, &file) == 0 && S_ISREG(file.st_mode) && file.st_nlink == 0 &&
            g_hash_table_add(counted, GSIZE_TO_POINTER(file.st_ino)))
            bytes += file.st_size;
    }
    return bytes;
}

guint64 family_unlinked_bytes(const GArray *family) {
    g_autoptr(GHashTable) counted = g_hash_table_new(NULL, NULL);
    guint64 bytes = 0;
    for (unsigned i = 0; i < family->len; i++)
        bytes += unlinked_bytes(live_task(&g_array_index(family, Member, i)), counted);
    return bytes;
}

bool family_has(pid_t task) {
    while (task > 1) {
        g_autofree char *status = read_proc(task, "status");
        task = status_field(status, "\nPPid:");
        if (task == getpid())
            return true;
    }
    return false;
}

bool family_has_group(pid_t group) {
    g_autoptr(GArray) family = family_list();
    for (unsigned i = 0; i < family->len; i++)
        if (getpgid(g_array_index(family, Member, i).pid) == group)
            return true;
    return false;
}

/* Only the warden's own children are signalled, since their ids cannot be reused until it reaps
 * them. Their orphans then become its children. No fork is being answered, so this ends. */
void family_kill(void) {
    while (true) {
        pid_t ended;
        while ((ended = waitpid(-1, NULL, __WALL | WNOHANG)) > 0)
            continue;
        if (ended < 0)
            return;
        g_autoptr(GArray) children = g_array_new(false, false, sizeof(Member));
        add_children(children, getpid());
        for (unsigned i = 0; i < children->len; i++)
            kill(g_array_index(children, Member, i).pid, SIGKILL);
        if (children->len > 0)
            waitpid(-1, NULL, __WALL);
    }
}
