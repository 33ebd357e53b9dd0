/* The functions of libxlsxwriter that runkey uses. The first call loads the library. */
#pragma once

#include "engine/base/lazy/load.h"

#include <xlsxwriter.h>

#define format_set_bold LAZY(xlsxwriter, format_set_bold)
#define format_set_num_format LAZY(xlsxwriter, format_set_num_format)
#define lxw_strerror LAZY(xlsxwriter, lxw_strerror)
#define workbook_add_format LAZY(xlsxwriter, workbook_add_format)
#define workbook_add_worksheet LAZY(xlsxwriter, workbook_add_worksheet)
#define workbook_close LAZY(xlsxwriter, workbook_close)
#define workbook_new_opt LAZY(xlsxwriter, workbook_new_opt)
#define workbook_set_properties LAZY(xlsxwriter, workbook_set_properties)
#define worksheet_freeze_panes LAZY(xlsxwriter, worksheet_freeze_panes)
#define worksheet_ignore_errors LAZY(xlsxwriter, worksheet_ignore_errors)
#define worksheet_set_column LAZY(xlsxwriter, worksheet_set_column)
#define worksheet_write_string LAZY(xlsxwriter, worksheet_write_string)
