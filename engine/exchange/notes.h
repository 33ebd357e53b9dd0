/* What an import or an export has to say about single questions, so that none is lost or changed
 * in silence. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

/* Gravest first. Those before NOTE_LEFT_OUT are faults. */
typedef enum {
    NOTE_WRONG_KEY,   /* the run contradicts the old key */
    NOTE_UNSOUND,     /* the old key rests on undefined or varying behaviour */
    NOTE_UNCONFIRMED, /* the run gives no answer that the question can use */
    NOTE_FAULTY,      /* left out for a mistake in it */
    NOTE_LEFT_OUT,    /* sound, but the other side has no way to hold it */
    NOTE_CHANGED,     /* carried over with a difference */
    NOTE_UNCHECKED,   /* it holds a program, but no run can settle its key */
    NOTE_KEPT,        /* an import found it in the bank, edited, and left it alone */
    NOTE_KIND_COUNT,
} NoteKind;

typedef struct {
    NoteKind kind;
    char *question; /* its id, or its name in the imported file */
    char *file;
    unsigned line;
    char *message;
} Note;

typedef GPtrArray Notes; /* owns its Note entries */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Notes, g_ptr_array_unref)

/* The question that a note is about. The strings are borrowed. */
typedef struct {
    const char *question, *file;
    unsigned line;
} Subject;

Notes *notes_new(void);
/* Its texts are made printable. What was just said of the same question is not said again. */
void notes_add(Notes *notes, NoteKind kind, Subject subject, const char *message);
bool notes_have_faults(const Notes *notes);
/* Gravest first. Questions of which the same is said are listed together. */
void notes_print(const Notes *notes, FILE *stream);
json_t *notes_to_json(const Notes *notes);
