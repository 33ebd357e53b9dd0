/* The file and the memory of a stepped program. */
#include "runner/sandbox/warden/step/stepping.h"

#include <dwarf.h>
#include <fcntl.h>
#include <gelf.h>
#include <stdlib.h>
#include <unistd.h>

enum { PAGE = 4096, MOST_PAGES = 4096 };

static int open_in_proc(pid_t process, const char *name, int mode) {
    g_autofree char *path = g_strdup_printf("/proc/%d/%s", process, name);
    return open(path, mode | O_CLOEXEC);
}

guint64 debuggee_auxv(const Debuggee *debuggee, guint64 type) {
    int file = open_in_proc(debuggee->process, "auxv", O_RDONLY);
    Elf64_auxv_t pairs[64] = {0};
    ssize_t size = read(file, pairs, sizeof pairs);
    close(file);
    for (ssize_t i = 0; i < size / (ssize_t)sizeof *pairs; i++)
        if (pairs[i].a_type == type)
            return pairs[i].a_un.a_val;
    return 0;
}

/* libdw would open the file that such a section names, which the snippet itself may not. */
static bool names_another_file(Elf *elf) {
    size_t names = 0;
    elf_getshdrstrndx(elf, &names);
    GElf_Shdr header;
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
        const char *name =
            gelf_getshdr(section, &header) ? elf_strptr(elf, names, header.sh_name) : NULL;
        if (name && (strstr(name, "debugaltlink") || strstr(name, "debug_sup")))
            return true;
    }
    return false;
}

const char *debuggee_open(Stepping *stepping) {
    Debuggee *debuggee = &stepping->debuggee;
    if (!machine_is_supported)
        return "compiled code is traced only on x86-64";
    stepping->memory = open_in_proc(debuggee->process, "mem", O_RDWR);
    stepping->file = open_in_proc(debuggee->process, "exe", O_RDONLY);
    elf_version(EV_CURRENT);
    debuggee->elf = elf_begin(stepping->file, ELF_C_READ_MMAP_PRIVATE, NULL);
    GElf_Ehdr header;
    if (!gelf_getehdr(debuggee->elf, &header) || names_another_file(debuggee->elf) ||
        !(debuggee->dwarf = dwarf_begin_elf(debuggee->elf, DWARF_C_READ, NULL)))
        return "its debug information cannot be read";
    guint64 entry = debuggee_auxv(debuggee, AT_ENTRY);
    debuggee->bias = entry - header.e_entry;
    stepping->cfi = dwarf_getcfi_elf(debuggee->elf);
    guint8 byte;
    if (!debuggee_read(debuggee, entry, &byte, 1) || !debuggee_write(debuggee, entry, &byte, 1))
        return "this system does not let a tracer set breakpoints through /proc/PID/mem";
    return NULL;
}

void debuggee_close(Stepping *stepping) {
    dwarf_cfi_end(stepping->cfi);
    dwarf_end(stepping->debuggee.dwarf);
    elf_end(stepping->debuggee.elf);
    close(stepping->file);
    close(stepping->memory);
}

static const guint8 *page_at(Stepping *stepping, guint64 address) {
    guint8 *page = g_hash_table_lookup(stepping->pages, GSIZE_TO_POINTER(address));
    if (page)
        return page;
    page = g_malloc(PAGE);
    if (!tracee_read(stepping->debuggee.process, address, page, PAGE)) {
        g_free(page);
        return NULL;
    }
    if (g_hash_table_size(stepping->pages) >= MOST_PAGES)
        g_hash_table_remove_all(stepping->pages);
    g_hash_table_insert(stepping->pages, GSIZE_TO_POINTER(address), page);
    return page;
}

bool debuggee_read(Debuggee *debuggee, guint64 address, void *data, size_t size) {
    for (size_t done = 0, part; done < size; done += part) {
        size_t offset = (address + done) % PAGE;
        const guint8 *page = page_at((Stepping *)debuggee, address + done - offset);
        if (!page)
            return false;
        part = MIN(size - done, PAGE - offset);
        memcpy((guint8 *)data + done, page + offset, part);
    }
    return true;
}

guint64 debuggee_word(Debuggee *debuggee, guint64 address) {
    guint64 word;
    return debuggee_read(debuggee, address, &word, sizeof word) ? word : 0;
}

bool debuggee_write(Debuggee *debuggee, guint64 address, const void *data, size_t size) {
    Stepping *stepping = (Stepping *)debuggee;
    g_hash_table_remove_all(stepping->pages);
    return pwrite(stepping->memory, data, size, (off_t)address) == (ssize_t)size;
}

static guint64 find_symbol(Elf *elf, Elf_Scn *table, size_t names, const char *name) {
    Elf_Data *data = elf_getdata(table, NULL);
    GElf_Sym symbol;
    for (int i = 0; gelf_getsym(data, i, &symbol); i++)
        if (symbol.st_shndx != SHN_UNDEF &&
            g_strcmp0(elf_strptr(elf, names, symbol.st_name), name) == 0)
            return symbol.st_value;
    return 0;
}

guint64 debuggee_symbol(const Debuggee *debuggee, const char *name) {
    GElf_Shdr header;
    guint64 found = 0;
    for (Elf_Scn *section = NULL; !found && (section = elf_nextscn(debuggee->elf, section));)
        if (gelf_getshdr(section, &header) && header.sh_type == SHT_SYMTAB)
            found = find_symbol(debuggee->elf, section, header.sh_link, name);
    return found ? found + debuggee->bias : 0;
}

/* The rule is a register plus an offset, or what is stored there if the stack was realigned. */
static guint64 apply_cfa_rule(Debuggee *debuggee, const Stop *stop, const Dwarf_Op *rule,
                              size_t length) {
    bool numbered = rule->atom == DW_OP_bregx;
    guint64 base = numbered ? rule->number : (guint64)rule->atom - DW_OP_breg0;
    if (base >= REGISTER_COUNT)
        return 0;
    guint64 cfa = stop->registers[base] + (numbered ? rule->number2 : rule->number);
    return length > 1 && rule[1].atom == DW_OP_deref ? debuggee_word(debuggee, cfa) : cfa;
}

guint64 debuggee_cfa(Debuggee *debuggee, const Stop *stop) {
    Dwarf_Addr pc = stop->registers[REGISTER_PC] - debuggee->bias;
    Dwarf_Frame *frame;
    if (dwarf_cfi_addrframe(((Stepping *)debuggee)->cfi, pc, &frame) != 0 &&
        dwarf_cfi_addrframe(dwarf_getcfi(debuggee->dwarf), pc, &frame) != 0)
        return 0;
    Dwarf_Op *rule;
    size_t length;
    guint64 cfa = dwarf_frame_cfa(frame, &rule, &length) == 0 && length > 0
                      ? apply_cfa_rule(debuggee, stop, rule, length)
                      : 0;
    free(frame);
    return cfa;
}
