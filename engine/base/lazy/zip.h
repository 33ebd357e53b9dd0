/* The functions of libzip that runkey uses. The first call loads the library. */
#pragma once

#include "engine/base/lazy/load.h"

#include <zip.h>

#define zip_close LAZY(zip, zip_close)
#define zip_discard LAZY(zip, zip_discard)
#define zip_fclose LAZY(zip, zip_fclose)
#define zip_file_add LAZY(zip, zip_file_add)
#define zip_file_set_external_attributes LAZY(zip, zip_file_set_external_attributes)
#define zip_file_set_mtime LAZY(zip, zip_file_set_mtime)
#define zip_fopen LAZY(zip, zip_fopen)
#define zip_fread LAZY(zip, zip_fread)
#define zip_open LAZY(zip, zip_open)
#define zip_open_from_source LAZY(zip, zip_open_from_source)
#define zip_set_file_compression LAZY(zip, zip_set_file_compression)
#define zip_source_buffer LAZY(zip, zip_source_buffer)
#define zip_source_buffer_create LAZY(zip, zip_source_buffer_create)
#define zip_source_filep LAZY(zip, zip_source_filep)
#define zip_source_free LAZY(zip, zip_source_free)
#define zip_strerror LAZY(zip, zip_strerror)
