/* Writes the folder of papers a student at a time, so that memory does not grow with its size. */
#include "engine/class/pages/papers.h"

#include "engine/base/output.h"
#include "engine/base/sheet.h"
#include "engine/base/xlsx.h"
#include "engine/class/pages/handouts.h"
#include "engine/class/pages/keys.h"
#include "engine/class/pages/page.h"
#include "engine/class/pages/typeset.h"
#include "engine/class/roster.h"
#include "engine/markup/html.h"

#define KEY "key.csv"

typedef struct {
    const Frozen *frozen;
    const Typesetter *typesetter;
    Staging *staging;
} PaperFolder;

static bool append_taken(Staging *staging, const char *name, GString *taken, GError **error) {
    g_autoptr(GString) text = taken;
    return text && staging_append(staging, name, text, error);
}

static char *page_name(const char *folder, const char *whose) {
    g_autofree char *file = student_file_name(whose, ".html");
    return g_build_filename(folder, file, NULL);
}

static bool write_page(const PaperFolder *out, const char *folder, const char *whose,
                       const GString *body, GError **error) {
    g_autofree char *name = page_name(folder, whose);
    return append_taken(out->staging, name, page_whole(out->frozen->title, whose, body->str),
                        error);
}

/* ---- For markers ---------------------------------------------------------------------------- */

static GString *key_sheet(const Draw *draw, const GArray *rulings) {
    GString *csv = g_string_new("student,number,id,answer\n");
    for (unsigned i = 0; i < draw->papers->len; i++) {
        const Paper *paper = draw->papers->pdata[i];
        for (unsigned place = 0; place < draw->length; place++) {
            g_autoptr(Item) item = draw_item(draw, paper, place);
            g_autofree char *number = g_strdup_printf("%u", place + 1);
            g_autofree char *key = key_cell(item, rulings, paper->slots[place].item);
            sheet_add_row(csv, (const char *[]){paper->student, number, item->id, key, NULL});
        }
    }
    return csv;
}

static GStrv response_row(const Draw *draw, const Paper *paper) {
    GStrv cells = g_new0(char *, draw->length + 2);
    cells[0] = g_strdup(paper ? paper->student : "student");
    for (unsigned number = 1; number <= draw->length; number++)
        cells[number] = paper ? g_strdup("") : g_strdup_printf("%u", number);
    return cells;
}

/* The rows are in the order of printing, which is that of the piles that come back. */
static bool write_responses(const PaperFolder *out, const GPtrArray *batches, GError **error) {
    const Draw *draw = out->frozen->draw;
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_ptr_array_add(rows, response_row(draw, NULL));
    for (unsigned i = 0; i < batches->len; i++) {
        const GPtrArray *papers = batches->pdata[i];
        for (unsigned j = 0; j < papers->len; j++)
            g_ptr_array_add(rows, response_row(draw, papers->pdata[j]));
    }
    GString *csv = g_string_new(NULL);
    for (unsigned i = 0; i < rows->len; i++)
        sheet_add_row(csv, rows->pdata[i]);
    return append_taken(out->staging, "responses.csv", csv, error) &&
           append_taken(out->staging, "responses.xlsx", xlsx_write(rows, error), error);
}

static bool write_solutions(const PaperFolder *out, GError **error) {
    const GPtrArray *papers = out->frozen->draw->papers;
    for (unsigned i = 0; i < papers->len; i++) {
        const Paper *paper = papers->pdata[i];
        g_autoptr(GString) worked = typeset_solutions(out->typesetter, paper, NULL);
        if (!write_page(out, "solutions", paper->student, worked, error))
            return false;
    }
    return true;
}

bool papers_rewrite_keys(const Frozen *frozen, const GArray *rulings, const char *folder,
                         Judge *judge, GError **error) {
    g_autoptr(Typesetter) typesetter = typesetter_new(frozen, judge);
    g_autofree char *solutions = g_build_filename(folder, "solutions", NULL);
    for (unsigned i = 0; i < frozen->draw->papers->len; i++) {
        const Paper *paper = frozen->draw->papers->pdata[i];
        g_autoptr(GString) worked = typeset_solutions(typesetter, paper, rulings);
        g_autoptr(GString) page = page_whole(frozen->title, paper->student, worked->str);
        g_autofree char *path = page_name(solutions, paper->student);
        if (!output_file(path, page, true, error))
            return false;
    }
    g_autofree char *path = g_build_filename(folder, KEY, NULL);
    g_autoptr(GString) key = key_sheet(frozen->draw, rulings);
    return output_file(path, key, true, error);
}

/* ---- For the printer ------------------------------------------------------------------------ */

const char *papers_to_print(const Frozen *frozen) {
    const Paper *first = frozen->draw->papers->pdata[0];
    return first->room ? "rooms/" : first->set ? "answer-sheets.html" : "all-papers.html";
}

/* The papers of each room, in the order of the roster. With no rooms, there is one batch. */
static GPtrArray *batches_of(const GPtrArray *papers) {
    GPtrArray *batches = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) rooms = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; i < papers->len; i++) {
        Paper *paper = papers->pdata[i];
        char *room = paper->room ? paper->room : "";
        GPtrArray *batch = g_hash_table_lookup(rooms, room);
        if (!batch) {
            g_ptr_array_add(batches, batch = g_ptr_array_new());
            g_hash_table_insert(rooms, room, batch);
        }
        g_ptr_array_add(batch, paper);
    }
    return batches;
}

/* A set's paper is photocopied for many students, so it has no id or name. */
static bool write_sets(const PaperFolder *out, GError **error) {
    const GPtrArray *papers = out->frozen->draw->papers;
    g_autoptr(GHashTable) written = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; i < papers->len; i++) {
        const Paper *paper = papers->pdata[i];
        if (!paper->set || !g_hash_table_add(written, paper->set))
            continue;
        g_autoptr(GString) blind =
            typeset_paper(out->typesetter, &(Paper){.set = paper->set, .slots = paper->slots});
        if (!write_page(out, "sets", paper->set, blind, error))
            return false;
    }
    return true;
}

static bool write_student(const PaperFolder *out, const Paper *paper, const char *batch,
                          GPtrArray *images, GError **error) {
    g_autoptr(GString) own = g_string_new(NULL);
    if (out->frozen->answer_sheets)
        handout_answer_sheet(own, out->frozen, paper);
    if (!paper->set) {
        g_autoptr(GString) blind = typeset_paper(out->typesetter, paper);
        if (!write_page(out, "papers", paper->student, g_string_append(own, blind->str), error))
            return false;
    }
    html_share_images(own, images);
    return staging_append(out->staging, batch, own, error);
}

static bool write_batch(const PaperFolder *out, const GPtrArray *papers, GError **error) {
    const char *room = ((const Paper *)papers->pdata[0])->room;
    g_autofree char *stem = room ? g_strdelimit(g_strdup(room), " ", '-') : NULL;
    g_autofree char *name =
        room ? page_name("rooms", stem) : g_strdup(papers_to_print(out->frozen));
    GString *opening = page_open(out->frozen->title);
    if (room)
        handout_room_list(opening, out->frozen, papers);
    bool written = append_taken(out->staging, name, opening, error);
    g_autoptr(GPtrArray) images = g_ptr_array_new();
    for (unsigned i = 0; written && i < papers->len; i++)
        written = write_student(out, papers->pdata[i], name, images, error);
    g_autoptr(GString) ending = g_string_new(NULL);
    page_close(ending);
    return written && staging_append(out->staging, name, ending, error);
}

bool papers_write(const Frozen *frozen, const char *folder, Judge *judge, GError **error) {
    /* This runs code, so it comes before staging, which holds back Ctrl-C. */
    g_autoptr(Typesetter) typesetter = typesetter_new(frozen, judge);
    g_autoptr(GPtrArray) batches = batches_of(frozen->draw->papers);
    g_autoptr(Staging) staging = staging_new(folder, error);
    PaperFolder out = {frozen, typesetter, staging};
    bool written = staging && append_taken(staging, FROZEN_FILE, frozen_text(frozen), error) &&
                   append_taken(staging, KEY, key_sheet(frozen->draw, NULL), error) &&
                   write_responses(&out, batches, error) && write_solutions(&out, error) &&
                   write_sets(&out, error);
    for (unsigned i = 0; written && i < batches->len; i++)
        written = write_batch(&out, batches->pdata[i], error);
    return written && staging_commit(staging, error);
}
