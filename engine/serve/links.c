/* Creating, storing and looking up secret links. */
#include "engine/serve/links.h"

#include "engine/base/error.h"
#include "engine/base/input.h"
#include "engine/base/sheet.h"

#include <errno.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SECRET_BYTES = 16, SECRET_LENGTH = 2 * SECRET_BYTES, LONGEST_LINK = 1000 };

struct Links {
    char *address, *sheet_path, *owner_path;
    LinkRole owner;
    GStrv students, names;
    unsigned count;     /* of students. The owner's place comes after theirs */
    GStrv secrets;      /* for each place */
    GMutex changing;    /* guards the secrets and the files */
    GHashTable *places; /* by a secret's digest, so that a look-up's time tells nothing of it */
    GMutex looking;     /* guards the places, and is never held over a write */
};

static char *digest(const char *secret) {
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, secret, -1);
}

static char *new_secret(GError **error) {
    guint64 bits[SECRET_BYTES / sizeof(guint64)];
    if (getentropy(bits, sizeof bits) == 0)
        return g_strdup_printf("%016" G_GINT64_MODIFIER "x%016" G_GINT64_MODIFIER "x", bits[0],
                               bits[1]);
    fail(error, "cannot get random bytes for a link: %s", g_strerror(errno));
    return NULL;
}

/* Returns false if another link has the same secret. */
static bool enter(Links *links, unsigned place) {
    return g_hash_table_insert(links->places, digest(links->secrets[place]),
                               GUINT_TO_POINTER(place));
}

static char *link_at(const Links *links, unsigned place) {
    return g_strconcat(links->address, "/", links->secrets[place], "/", NULL);
}

/* Takes the secret from a link that an earlier run wrote, perhaps under another address. */
static bool keep(Links *links, unsigned place, const char *link) {
    if (links->secrets[place])
        return false;
    const char *secret = links->secrets[place] = g_path_get_basename(link);
    return strlen(secret) == SECRET_LENGTH && strspn(secret, "0123456789abcdef") == SECRET_LENGTH &&
           enter(links, place);
}

static bool read_students(Links *links, GError **error) {
    if (access(links->sheet_path, F_OK) != 0)
        return true;
    g_autoptr(Sheet) sheet = sheet_load(links->sheet_path, (const char *[]){"link", NULL}, error);
    if (!sheet)
        return false;
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; i < links->count; i++)
        g_hash_table_insert(places, links->students[i], GUINT_TO_POINTER(i));
    for (unsigned i = 0; i < sheet->rows->len; i++) {
        const SheetRow *row = sheet->rows->pdata[i];
        const char *student = sheet_cell(row, sheet_column(sheet, "student"));
        const char *link = sheet_cell(row, sheet->key_column);
        void *place;
        if (!g_hash_table_lookup_extended(places, student, NULL, &place))
            return fail_faulty(error, "%s:%u: student `%s` is not on this exam's roster",
                               sheet->file, row->line, student);
        if (*link && !keep(links, GPOINTER_TO_UINT(place), link))
            return fail_faulty(error,
                               "%s:%u: the link is damaged or repeated; delete the row to have a "
                               "new one made",
                               sheet->file, row->line);
    }
    return true;
}

static bool read_owner(Links *links, GError **error) {
    if (access(links->owner_path, F_OK) != 0)
        return true;
    g_autoptr(GString) text = input_file(links->owner_path, LONGEST_LINK, error);
    return text && (keep(links, links->count, g_strstrip(text->str)) ||
                    fail_faulty(error, "%s is damaged; delete it to have a new link made",
                                links->owner_path));
}

/* Newer releases of GLib give the new file the mode of the one that it replaces. */
static bool write_private(const char *path, const char *text, GError **error) {
    chmod(path, 0600);
    return g_file_set_contents_full(
        path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, error);
}

static bool write_students(const Links *links, GError **error) {
    g_autoptr(GString) csv = g_string_new("student,name,link\n");
    for (unsigned i = 0; i < links->count; i++) {
        g_autofree char *link = link_at(links, i);
        sheet_add_row(csv, (const char *[]){links->students[i], links->names[i], link, NULL});
    }
    return write_private(links->sheet_path, csv->str, error);
}

static bool write_owner(const Links *links, GError **error) {
    g_autofree char *link = link_at(links, links->count), *line = g_strconcat(link, "\n", NULL);
    return write_private(links->owner_path, line, error);
}

static bool create_missing(Links *links, GError **error) {
    for (unsigned place = 0; place <= links->count; place++) {
        if (!links->secrets[place] && !(links->secrets[place] = new_secret(error)))
            return false;
        enter(links, place);
    }
    return true;
}

static Links *links_new(const char *address, unsigned students, LinkRole owner) {
    Links *links = g_new0(Links, 1);
    links->address = g_strdup(address);
    links->owner = owner;
    links->count = students;
    links->secrets = g_new0(char *, students + 1);
    links->places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return links;
}

Links *links_open(const char *folder, const char *address, const char *const *students,
                  const char *const *names, GError **error) {
    g_autoptr(Links) links = links_new(address, g_strv_length((GStrv)students), ROLE_INSTRUCTOR);
    links->sheet_path = g_build_filename(folder, LINKS_FILE, NULL);
    links->owner_path = g_build_filename(folder, INSTRUCTOR_LINK_FILE, NULL);
    links->students = g_strdupv((GStrv)students);
    links->names = g_strdupv((GStrv)names);
    bool opened = read_students(links, error) && read_owner(links, error) &&
                  create_missing(links, error) && write_students(links, error) &&
                  write_owner(links, error);
    return opened ? g_steal_pointer(&links) : NULL;
}

Links *links_open_learner(const char *folder, const char *address, bool renew, GError **error) {
    g_autoptr(Links) links = links_new(address, 0, ROLE_LEARNER);
    links->owner_path = g_build_filename(folder, LEARNER_LINK_FILE, NULL);
    bool opened = (renew || read_owner(links, error)) && create_missing(links, error) &&
                  write_owner(links, error);
    return opened ? g_steal_pointer(&links) : NULL;
}

void links_free(Links *links) {
    for (unsigned place = 0; place <= links->count; place++)
        g_free(links->secrets[place]);
    g_free(links->secrets);
    g_hash_table_unref(links->places);
    g_strfreev(links->students);
    g_strfreev(links->names);
    g_free(links->address);
    g_free(links->sheet_path);
    g_free(links->owner_path);
    g_free(links);
}

unsigned links_count(const Links *links) {
    return links->count + 1;
}

char *links_student(Links *links, unsigned student) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) changing = g_mutex_locker_new(&links->changing);
    return link_at(links, student);
}

char *links_owner(Links *links) {
    return link_at(links, links->count);
}

bool links_replace(Links *links, unsigned student, GError **error) {
    char *secret = new_secret(error);
    if (!secret)
        return false;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) changing = g_mutex_locker_new(&links->changing);
    g_autofree char *old = links->secrets[student], *old_digest = digest(old);
    links->secrets[student] = secret;
    if (!write_students(links, error)) {
        links->secrets[student] = g_steal_pointer(&old);
        g_free(secret);
        return false;
    }
    G_GNUC_UNUSED g_autoptr(GMutexLocker) looking = g_mutex_locker_new(&links->looking);
    g_hash_table_remove(links->places, old_digest);
    return enter(links, student);
}

bool links_find(Links *links, const char *secret, HttpRequest *request) {
    g_autofree char *key = digest(secret);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) looking = g_mutex_locker_new(&links->looking);
    void *place;
    if (!g_hash_table_lookup_extended(links->places, key, NULL, &place))
        return false;
    request->student = GPOINTER_TO_UINT(place);
    request->role = request->student == links->count ? links->owner : ROLE_STUDENT;
    return true;
}
