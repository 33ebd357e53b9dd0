/* Which files a run can reach. Everything not named here, or in its Launch, is out of reach. */
#include "runner/sandbox/warden/warden.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <unistd.h>

/* Debian 12's headers stop at ABI 2, so what came later is spelled out here. */
enum { FS_TRUNCATE = 1 << 14, FS_IOCTL_DEV = 1 << 15, NET_BIND_AND_CONNECT = 3, SCOPE_ALL = 3 };

typedef struct {
    __u64 files, network, scopes;
} RulesetAttributes;

enum {
    READ = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR,
    FOR_FILES = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                LANDLOCK_ACCESS_FS_WRITE_FILE | FS_TRUNCATE,
    NEVER = LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK |
            LANDLOCK_ACCESS_FS_MAKE_SOCK | FS_IOCTL_DEV,
};

/* Not the whole of /usr: an installed bank lies under share/. */
static const char *const system_files[] = {
    "/usr/bin",     "/usr/lib",         "/usr/lib64",           "/usr/libexec",
    "/usr/include", "/etc/ld.so.cache", "/etc/ssl/openssl.cnf", "/usr/share/zoneinfo",
    "/dev/zero",    "/dev/urandom",     "/dev/random",          NULL,
};

/* The sanitizers read these, in the first process's own folder of /proc. */
static const char *const own_files[OWN_FILES] = {"maps", "environ", "cmdline"};

static RulesetAttributes handled_by(unsigned abi) {
    return (RulesetAttributes){
        .files = ((LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1) |
                 (abi >= 2 ? LANDLOCK_ACCESS_FS_REFER : 0) | (abi >= 3 ? FS_TRUNCATE : 0) |
                 (abi >= 5 ? FS_IOCTL_DEV : 0),
        .network = abi >= 4 ? NET_BIND_AND_CONNECT : 0,
        .scopes = abi >= 6 ? SCOPE_ALL : 0,
    };
}

/* A path that is not there grants nothing, which is safe. */
static void allow(int ruleset, const char *const *paths, __u64 access) {
    for (; paths && *paths; paths++) {
        struct landlock_path_beneath_attr rule = {access, open(*paths, O_PATH | O_CLOEXEC)};
        struct stat file;
        if (rule.parent_fd < 0)
            continue;
        if (fstat(rule.parent_fd, &file) != 0 || !S_ISDIR(file.st_mode))
            rule.allowed_access &= FOR_FILES;
        syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
        close(rule.parent_fd);
    }
}

int landlock_prepare(unsigned abi, const Launch *launch) {
    RulesetAttributes handled = handled_by(abi);
    int ruleset = syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
    if (ruleset < 0)
        return -1;
    allow(ruleset, system_files, READ);
    allow(ruleset, launch->readable, READ);
    allow(ruleset, (const char *[]){launch->program, NULL}, READ);
    allow(ruleset, (const char *[]){launch->folder, "/dev/null", NULL}, handled.files & ~NEVER);
    allow(ruleset, launch->writable, handled.files & ~NEVER);
    return ruleset;
}

/* A rule holds for an inode, and /proc makes a new one for a file that has left the kernel's cache.
 * An open file stays in that cache. */
void landlock_allow_own_files(int ruleset, Run *run) {
    for (int i = 0; i < OWN_FILES; i++) {
        g_autofree char *path = g_strdup_printf("/proc/%d/%s", run->first, own_files[i]);
        run->own_files[i] = open(path, O_PATH | O_CLOEXEC);
        allow(ruleset, (const char *[]){path, NULL}, LANDLOCK_ACCESS_FS_READ_FILE);
    }
}
