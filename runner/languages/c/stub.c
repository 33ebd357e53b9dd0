/* A stub of a shared library, for one link. Most of a small link's time goes to reading thousands
 * of symbols that the program never names. A stub is the library's own tables without those
 * symbols, so each symbol that is left keeps its version, size and alignment. It has no code, and
 * the program loads the real library. */
#include "runner/languages/c/link.h"

#include <link.h>
#include <string.h>

typedef ElfW(Ehdr) FileHeader;
typedef ElfW(Shdr) SectionHeader;
typedef ElfW(Sym) DynamicSymbol;
typedef ElfW(Dyn) DynamicEntry;

typedef struct {
    const char *start;
    const FileHeader *header;
    const SectionHeader *sections;
} SharedObject;

static SharedObject shared_object(GMappedFile *file) {
    const char *start = g_mapped_file_get_contents(file);
    const FileHeader *header = (const void *)start;
    return (SharedObject){start, header, (const void *)(start + header->e_shoff)};
}

static const SectionHeader *section_of_type(SharedObject library, unsigned type) {
    for (unsigned i = 0; i < library.header->e_shnum; i++)
        if (library.sections[i].sh_type == type)
            return &library.sections[i];
    return NULL;
}

static bool is_variable(const DynamicSymbol *symbol) {
    return ELF64_ST_TYPE(symbol->st_info) == STT_OBJECT && symbol->st_value;
}

/* The numbers of the symbols to keep. A variable keeps its other names, as environ does __environ,
 * since the linker moves them all into the program together. */
static GArray *choose_symbols(SharedObject library, GHashTable *names, bool *defines_any) {
    const SectionHeader *table = section_of_type(library, SHT_DYNSYM);
    const DynamicSymbol *symbols = (const void *)(library.start + table->sh_offset);
    const char *strings = library.start + library.sections[table->sh_link].sh_offset;
    unsigned count = table->sh_size / sizeof *symbols;
    g_autofree bool *named = g_new0(bool, count);
    g_autoptr(GHashTable) variables = g_hash_table_new(NULL, NULL);
    for (unsigned i = table->sh_info; i < count; i++) {
        named[i] = g_hash_table_contains(names, strings + symbols[i].st_name);
        *defines_any |= named[i] && symbols[i].st_shndx != SHN_UNDEF;
        if (named[i] && is_variable(&symbols[i]))
            g_hash_table_add(variables, GSIZE_TO_POINTER(symbols[i].st_value));
    }
    GArray *chosen = g_array_new(false, false, sizeof count);
    for (unsigned i = 0; i < count; i++)
        if (i < table->sh_info || named[i] ||
            (is_variable(&symbols[i]) &&
             g_hash_table_contains(variables, GSIZE_TO_POINTER(symbols[i].st_value))))
            g_array_append_val(chosen, i);
    return chosen;
}

static void pad(GString *stub) {
    while (stub->len % sizeof(ElfW(Addr)))
        g_string_append_c(stub, 0);
}

/* The libraries that this one needs are not named, or the linker would read them whole. */
static void add_contents(GString *stub, const SectionHeader *section, const char *contents,
                         const GArray *chosen) {
    switch (section->sh_type) {
    case SHT_DYNSYM:
    case SHT_GNU_versym:
        for (unsigned i = 0; i < chosen->len; i++)
            g_string_append_len(stub,
                                contents + g_array_index(chosen, unsigned, i) * section->sh_entsize,
                                section->sh_entsize);
        break;
    case SHT_DYNAMIC:
        for (size_t at = 0; at < section->sh_size; at += sizeof(DynamicEntry)) {
            const DynamicEntry *entry = (const void *)(contents + at);
            if (entry->d_tag == DT_SONAME || entry->d_tag == DT_NULL)
                g_string_append_len(stub, contents + at, sizeof *entry);
        }
        break;
    case SHT_STRTAB:
    case SHT_GNU_verdef:
    case SHT_GNU_verneed:
        g_string_append_len(stub, contents, section->sh_size);
        break;
    default:
        break;
    }
}

/* Sections that only the loader, a debugger or a warning needs lose their names and types. */
static SectionHeader add_section(GString *stub, SharedObject library, unsigned number,
                                 const GArray *chosen) {
    SectionHeader section = library.sections[number];
    if (!(section.sh_flags & SHF_ALLOC) && number != library.header->e_shstrndx)
        return (SectionHeader){0};
    size_t start = stub->len;
    add_contents(stub, &section, library.start + section.sh_offset, chosen);
    section.sh_offset = start;
    section.sh_size = section.sh_type == SHT_NOBITS ? section.sh_size : stub->len - start;
    pad(stub);
    return section;
}

GString *c_stub_library(const char *path, GHashTable *names, bool *defines_any) {
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, NULL);
    if (!file)
        return NULL;
    SharedObject library = shared_object(file);
    g_autoptr(GArray) chosen = choose_symbols(library, names, defines_any);
    FileHeader header = *library.header;
    GString *stub = g_string_new_len((const char *)&header, sizeof header);
    g_string_append_len(stub, library.start + header.e_phoff,
                        (gssize)header.e_phnum * header.e_phentsize);
    g_autofree SectionHeader *sections = g_new(SectionHeader, header.e_shnum);
    for (unsigned i = 0; i < header.e_shnum; i++)
        sections[i] = add_section(stub, library, i, chosen);
    header.e_phoff = sizeof header;
    header.e_shoff = stub->len;
    memcpy(stub->str, &header, sizeof header);
    return g_string_append_len(stub, (const char *)sections, header.e_shnum * sizeof *sections);
}

GPtrArray *c_dynamic_names(const char *path, int tag) {
    GPtrArray *names = words_new();
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, NULL);
    if (!file || g_mapped_file_get_length(file) < sizeof(FileHeader) ||
        memcmp(g_mapped_file_get_contents(file), ELFMAG, SELFMAG) != 0)
        return names;
    SharedObject library = shared_object(file);
    const SectionHeader *dynamic = section_of_type(library, SHT_DYNAMIC);
    if (!dynamic)
        return names;
    const char *strings = library.start + library.sections[dynamic->sh_link].sh_offset;
    for (const DynamicEntry *entry = (const void *)(library.start + dynamic->sh_offset);
         entry->d_tag != DT_NULL; entry++)
        if (entry->d_tag == tag)
            words_add(names, strings + entry->d_un.d_val, NULL);
    return names;
}
