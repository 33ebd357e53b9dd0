/* Measuring and removing folders. Both runkey and the warden are built with this file. */
#include "runner/sandbox/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DIR, closedir)

enum { DEEPEST = 64, BLOCK = 4096, FEW_INODES = 64 };

static DIR *open_below(int parent, const char *name) {
    int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    return fd < 0 ? NULL : fdopendir(fd);
}

static const char *next_name(DIR *folder) {
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (!g_str_equal(entry->d_name, ".") && !g_str_equal(entry->d_name, ".."))
            return entry->d_name;
    return NULL;
}

static guint64 size_below(int parent, const char *path, unsigned depth, guint64 enough) {
    g_autoptr(DIR) folder = open_below(parent, path);
    if (depth > DEEPEST || (!folder && errno == EACCES))
        return enough + 1;
    guint64 size = 0;
    for (const char *name; folder && size <= enough && (name = next_name(folder));) {
        struct stat entry;
        if (fstatat(dirfd(folder), name, &entry, AT_SYMLINK_NOFOLLOW) != 0) {
            size += errno == EACCES ? enough + 1 : 0;
            continue;
        }
        size += MAX(entry.st_size, BLOCK);
        if (S_ISDIR(entry.st_mode))
            size += size_below(dirfd(folder), name, depth + 1, enough);
    }
    return size;
}

guint64 folder_size(const char *path, guint64 enough) {
    return size_below(AT_FDCWD, path, 0, enough);
}

/* A file system with no fixed size gives its totals as 0. */
bool folder_lacks_room(const char *path, guint64 bytes) {
    struct statvfs disk;
    return statvfs(path, &disk) == 0 && ((disk.f_blocks && disk.f_bavail * disk.f_frsize < bytes) ||
                                         (disk.f_files && disk.f_favail < FEW_INODES));
}

/* Removes a file or an empty folder. A folder with entries is made writable, for hoist(). */
static bool remove_leaf(int parent, const char *name) {
    if (unlinkat(parent, name, 0) == 0)
        return true;
    if (errno == EISDIR)
        (void)!fchmodat(parent, name, 0700, 0); /* an empty folder goes even if this fails */
    return unlinkat(parent, name, AT_REMOVEDIR) == 0;
}

/* Moves what is in a folder up to the top, so that no depth of nesting needs recursion. */
static bool hoist(int top, const char *name, unsigned *serial) {
    g_autoptr(DIR) folder = open_below(top, name);
    bool progress = false;
    for (const char *child; folder && (child = next_name(folder));) {
        char hoisted[32];
        snprintf(hoisted, sizeof hoisted, ".hoisted-%u", (*serial)++);
        progress |= remove_leaf(dirfd(folder), child) ||
                    renameat(dirfd(folder), child, top, hoisted) == 0 || errno == ENOTEMPTY;
    }
    return progress;
}

bool folder_empty(const char *path) {
    g_autoptr(DIR) top = open_below(AT_FDCWD, path);
    unsigned serial = 0;
    for (bool progress = top; progress; rewinddir(top)) {
        bool empty = true;
        progress = false;
        for (const char *name; (name = next_name(top)); empty = false)
            progress |= remove_leaf(dirfd(top), name) || hoist(dirfd(top), name, &serial);
        if (empty)
            return true;
    }
    return false;
}

bool folder_remove(const char *path) {
    return folder_empty(path) && rmdir(path) == 0;
}
