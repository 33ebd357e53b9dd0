/* Words for memory that holds no variable or block: code, literals, the library's, or none. */
#include "runner/sandbox/warden/values/internal.h"

#include <gelf.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ptrace.h>
#include <sys/user.h>

static bool find_segment(State *state, unsigned kind, guint64 address, GElf_Phdr *segment) {
    for (int i = 0; gelf_getphdr(state->program->debuggee->elf, i, segment); i++)
        if (segment->p_type == kind &&
            (kind != PT_LOAD || address - state->bias - segment->p_vaddr < segment->p_memsz))
            return true;
    return false;
}

bool symbols_read_code(State *state, guint64 pc, void *bytes, size_t size) {
    GElf_Phdr segment;
    size_t length;
    const char *file = elf_rawfile(state->program->debuggee->elf, &length);
    if (!file || !find_segment(state, PT_LOAD, pc + state->bias, &segment))
        return false;
    guint64 offset = pc - segment.p_vaddr + segment.p_offset;
    return offset < length && size <= length - offset && memcpy(bytes, file + offset, size);
}

/* The program's own thread-local variables end where the thread pointer points. */
guint64 symbols_thread_storage(State *state) {
#ifdef __x86_64__
    GElf_Phdr segment;
    struct user_regs_struct registers;
    if (find_segment(state, PT_TLS, 0, &segment) && segment.p_align &&
        ptrace(PTRACE_GETREGS, state->program->debuggee->process, NULL, &registers) == 0)
        return (registers.fs_base - segment.p_memsz) / segment.p_align * segment.p_align;
#endif
    (void)state;
    return 0;
}

typedef struct {
    guint64 pc;
    Dwarf_Die found;
} FunctionSearch;

static int match_function(Dwarf_Die *function, void *data) {
    FunctionSearch *search = data;
    search->found = *function;
    return dwarf_haspc(function, search->pc) > 0 ? DWARF_CB_ABORT : DWARF_CB_OK;
}

static char *own_function(State *state, guint64 address) {
    Dwarf_Die unit;
    EACH_UNIT(state, &unit) {
        FunctionSearch search = {.pc = address - state->bias};
        if (dwarf_haspc(&unit, search.pc) > 0 &&
            dwarf_getfuncs(&unit, match_function, &search, 0) > 0)
            return function_name(state, &search.found);
    }
    return NULL;
}

/* Of the names that C++ mangles, only those like std::cout are read. */
static char *plain_name(const char *symbol) {
    if (!symbol || !g_str_has_prefix(symbol, "_Z"))
        return g_strdup(symbol);
    char *name;
    size_t length = g_str_has_prefix(symbol, "_ZSt") ? strtoul(symbol + 4, &name, 10) : 0;
    return length ? g_strdup_printf("std::%.*s", (int)MIN(length, MOST_TEXT), name) : NULL;
}

/* A library's function or stream is known by the relocation that gave the program its address. */
static char *relocated_name(State *state, Elf_Scn *section, size_t link, guint64 address) {
    Elf *elf = state->program->debuggee->elf;
    GElf_Shdr table;
    GElf_Rela entry;
    GElf_Sym symbol;
    Elf_Data *symbols = elf_getdata(elf_getscn(elf, link), NULL);
    if (!gelf_getshdr(elf_getscn(elf, link), &table))
        return NULL;
    for (int i = 0; gelf_getrela(elf_getdata(section, NULL), i, &entry); i++) {
        guint64 stored;
        if (GELF_R_SYM(entry.r_info) && gelf_getsym(symbols, GELF_R_SYM(entry.r_info), &symbol) &&
            state_read(state, entry.r_offset + state->bias, &stored, sizeof stored) &&
            (stored == address || symbol.st_value + state->bias == address))
            return plain_name(elf_strptr(elf, table.sh_link, symbol.st_name));
    }
    return NULL;
}

static const char *name_at(State *state, guint64 address) {
    void *known;
    if (g_hash_table_lookup_extended(state->symbols, GSIZE_TO_POINTER(address), NULL, &known))
        return known;
    char *name = own_function(state, address);
    Elf *elf = state->program->debuggee->elf;
    GElf_Shdr header;
    for (Elf_Scn *section = NULL; !name && (section = elf_nextscn(elf, section));)
        if (gelf_getshdr(section, &header) && header.sh_type == SHT_RELA)
            name = relocated_name(state, section, header.sh_link, address);
    g_hash_table_insert(state->symbols, GSIZE_TO_POINTER(address), name);
    return name;
}

/* Nothing marks where a literal starts, but a pointer that moves along one was once there. */
static guint64 literal_start(State *state, guint64 address) {
    guint8 byte = 1;
    for (guint64 start = address; byte && address - start < MOST_TEXT; start--) {
        if (g_hash_table_contains(state->literals, GSIZE_TO_POINTER(start)))
            return start;
        if (!state_read(state, start - 1, &byte, 1))
            break;
    }
    g_hash_table_add(state->literals, GSIZE_TO_POINTER(address));
    return address;
}

static char *literal_at(State *state, guint64 address) {
    unsigned index = address - literal_start(state, address);
    address -= index;
    guint8 bytes[MOST_TEXT];
    size_t length = 0;
    while (length < MOST_TEXT && state_read(state, address + length, bytes + length, 1) &&
           bytes[length])
        length++;
    g_autofree char *text = quoted_text(bytes, length, length == MOST_TEXT);
    return index ? g_strdup_printf("literal %s[%u]", text, index)
                 : g_strconcat("literal ", text, NULL);
}

static bool is_above_frames(State *state, guint64 address) {
    enum { ROOM_FOR_ARGUMENTS = 1 << 20 };
    const ShownFrame *first = state->frames->len ? state->frames->pdata[0] : NULL;
    return first && address - first->stack.cfa < ROOM_FOR_ARGUMENTS;
}

char *symbols_describe(State *state, guint64 address, Type *target) {
    guint8 byte;
    if (!state_read(state, address, &byte, 1))
        return g_strdup("nowhere (wild)");
    GElf_Phdr segment;
    bool is_own = find_segment(state, PT_LOAD, address, &segment);
    if (is_own && target->kind == TYPE_CHARACTER && !(segment.p_flags & PF_W))
        return literal_at(state, address);
    const ShownFrame *frame = frame_holding(state, address);
    if (frame)
        return g_strconcat("unnamed memory in ", frame->title, NULL);
    if (name_at(state, address))
        return g_strdup(name_at(state, address));
    if (is_above_frames(state, address))
        return g_strdup("the command line or environment");
    return g_strdup(is_own ? "unnamed static memory" : "the library's memory");
}
