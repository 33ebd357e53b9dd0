/* The functions of libmicrohttpd that runkey uses. The first call loads the library. */
#pragma once

#include "engine/base/lazy/load.h"

#include <microhttpd.h>

#define MHD_add_response_header LAZY(microhttpd, MHD_add_response_header)
#define MHD_create_response_from_buffer LAZY(microhttpd, MHD_create_response_from_buffer)
#define MHD_destroy_response LAZY(microhttpd, MHD_destroy_response)
#define MHD_get_connection_info LAZY(microhttpd, MHD_get_connection_info)
#define MHD_get_connection_values LAZY(microhttpd, MHD_get_connection_values)
#define MHD_lookup_connection_value LAZY(microhttpd, MHD_lookup_connection_value)
#define MHD_queue_response LAZY(microhttpd, MHD_queue_response)
#define MHD_resume_connection LAZY(microhttpd, MHD_resume_connection)
#define MHD_start_daemon LAZY(microhttpd, MHD_start_daemon)
#define MHD_stop_daemon LAZY(microhttpd, MHD_stop_daemon)
#define MHD_suspend_connection LAZY(microhttpd, MHD_suspend_connection)
