/* The symbols of object files. Those of the job's own say what the program can really call,
 * whatever its comments, macros and dead branches mention. */
#include "runner/languages/c/checker.h"
#include "runner/languages/c/link.h"

#include <fcntl.h>
#include <gelf.h>
#include <string.h>
#include <unistd.h>

typedef void (*SymbolVisitor)(const char *name, const GElf_Sym *symbol, void *data);

static GMutex lock; /* libelf is not built for threads */

static Elf *open_elf(const char *path, int *file) {
    g_mutex_lock(&lock);
    elf_version(EV_CURRENT);
    *file = open(path, O_RDONLY | O_CLOEXEC);
    return elf_begin(*file, ELF_C_READ_MMAP, NULL);
}

static void close_elf(Elf *elf, int file) {
    elf_end(elf);
    close(file);
    g_mutex_unlock(&lock);
}

static void visit_object(Elf *elf, SymbolVisitor visit, void *data) {
    GElf_Shdr header;
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
        if (!gelf_getshdr(section, &header) || header.sh_type != SHT_SYMTAB)
            continue;
        Elf_Data *table = elf_getdata(section, NULL);
        GElf_Sym symbol;
        for (int i = 0; gelf_getsym(table, i, &symbol); i++) {
            const char *name = elf_strptr(elf, header.sh_link, symbol.st_name);
            if (name && *name)
                visit(name, &symbol, data);
        }
    }
}

/* libelf takes an object for an archive with one member. */
static void visit_file(const char *path, SymbolVisitor visit, void *data) {
    int file;
    Elf *whole = open_elf(path, &file), *member;
    for (Elf_Cmd next = ELF_C_READ_MMAP; whole && (member = elf_begin(file, next, whole));) {
        visit_object(member, visit, data);
        next = elf_next(member);
        elf_end(member);
    }
    close_elf(whole, file);
}

static void add_line(const char *name, const GElf_Sym *symbol, void *list) {
    g_string_append_printf(list, "%s %s\n", symbol->st_shndx == SHN_UNDEF ? "imports" : "defines",
                           name);
}

char *c_read_symbols(Worker *worker, const Job *job) {
    GString *list = g_string_new(NULL);
    g_autoptr(GPtrArray) sources = c_sources(job);
    for (unsigned i = 0; i < sources->len; i++) {
        g_autofree char *further = g_strdup_printf(FURTHER_OBJECT, i);
        g_autofree char *path = worker_path(worker, i ? further : OBJECT_FILE);
        visit_file(path, add_line, list);
    }
    return g_string_free(list, false);
}

/* With --wrap, __real_NAME stands for NAME. A version may follow a name, after an @. */
static void add_name(const char *name, const GElf_Sym *symbol, void *names) {
    name += g_str_has_prefix(name, "__real_") ? strlen("__real_") : 0;
    if (GELF_ST_BIND(symbol->st_info) != STB_LOCAL)
        g_hash_table_add(names, g_strndup(name, strcspn(name, "@")));
}

void c_collect_names(const char *path, GHashTable *names) {
    visit_file(path, add_name, names);
}

bool c_archive_defines_any(const char *path, GHashTable *names) {
    int file;
    Elf *archive = open_elf(path, &file);
    bool found = false;
    for (Elf_Arsym *entry = elf_getarsym(archive, NULL); entry && entry->as_name && !found; entry++)
        found = g_hash_table_contains(names, entry->as_name);
    close_elf(archive, file);
    return found;
}
