/* Writes a workbook with libxlsxwriter. */
#include "engine/base/error.h"
#include "engine/base/input.h"
#include "engine/base/lazy/xlsxwriter.h"
#include "engine/base/xlsx.h"

#include <unistd.h>

enum { COLUMN_WIDTH = 14, FIXED_DATE = 946684800 };

static lxw_format *text_format(lxw_workbook *book) {
    lxw_format *format = workbook_add_format(book);
    format_set_num_format(format, "@");
    return format;
}

static lxw_error fill(lxw_workbook *book, const GPtrArray *rows) {
    lxw_worksheet *sheet = workbook_add_worksheet(book, NULL);
    lxw_format *text = text_format(book), *heading = text_format(book);
    format_set_bold(heading);
    worksheet_freeze_panes(sheet, 1, 1);
    worksheet_ignore_errors(sheet, LXW_IGNORE_NUMBER_STORED_AS_TEXT, "A1:XFD1048576");
    lxw_error fault = worksheet_set_column(sheet, 0, LXW_COL_MAX - 1, COLUMN_WIDTH, text);
    for (unsigned row = 0; row < rows->len; row++) {
        char **cells = rows->pdata[row];
        for (lxw_col_t column = 0; !fault && cells[column]; column++)
            fault = worksheet_write_string(sheet, row, column, cells[column], row ? text : heading);
    }
    return fault;
}

static lxw_error write_to(const char *path, const GPtrArray *rows) {
    lxw_workbook_options options = {.tmpdir = (char *)g_get_tmp_dir()};
    lxw_workbook *book = workbook_new_opt(path, &options);
    workbook_set_properties(book, &(lxw_doc_properties){.created = FIXED_DATE});
    lxw_error filled = fill(book, rows), closed = workbook_close(book);
    return filled ? filled : closed;
}

/* Debian 12's libxlsxwriter can write only to a named file. */
GString *xlsx_write(const GPtrArray *rows, GError **error) {
    g_autofree char *path = NULL;
    int file = g_file_open_tmp("runkey-XXXXXX.xlsx", &path, error);
    if (file < 0)
        return NULL;
    close(file);
    lxw_error fault = write_to(path, rows);
    if (fault)
        fail(error, "cannot write a workbook in %s: %s", g_get_tmp_dir(), lxw_strerror(fault));
    GString *bytes = fault ? NULL : input_file(path, G_MAXSIZE, error);
    unlink(path);
    return bytes;
}
