/* Finding the files of a bank. */
#pragma once

#include "engine/bank/library.h"
#include "engine/model/catalog.h"

typedef enum { FILE_OF_QUESTIONS, FILE_OF_TOPIC, FILE_OF_BLUEPRINT, FILE_OF_LIBRARY } FileRole;

typedef struct {
    const char *path;  /* as the user would name it */
    const char *topic; /* its folder within its bank */
    const char *key;   /* names it among these files, however their folder was spelt */
    FileRole role;
    Library *library; /* of its bank */
    /* Changes whenever the file does. It is 0 for a file written so lately that another write
     * could still get the same time. */
    gint64 stamp;
    const Bank *bank;
} BankFile;

typedef struct {
    GArray *list;      /* BankFile, by bank and path, each once however many links lead to it */
    GString *identity; /* the same for the same places; empty unless they are worth an index */
    GStringChunk *names;
    GPtrArray *libraries;
} BankFiles;

/* Each path is a folder or one file. One that lies within a bank keeps its topics there, and any
 * other counts as the first bank's. With no paths, the files are those of all the banks, which end
 * with one that has no path. Hidden files and folders are passed over. The files of each bank's lib
 * folder are listed too, wherever in that bank the path lies. */
BankFiles *bank_files_find(const Bank *banks, const char *const *paths, Diagnostics *diagnostics,
                           GError **error);
void bank_files_free(BankFiles *files);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BankFiles, bank_files_free)

/* What follows `folder` in `path`, or NULL if the path lies elsewhere. Both are real paths. */
const char *path_within(const char *folder, const char *path);

void bank_clear(Bank *bank);
/* The first of the banks that is this file or folder, or holds it; or NULL. */
const Bank *bank_holding(const Bank *banks, const char *path);

static inline const BankFile *bank_file(const BankFiles *files, unsigned place) {
    return &g_array_index(files->list, BankFile, place);
}
