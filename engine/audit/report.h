/* An audit as text, JSON and JUnit XML. */
#pragma once

#include "engine/audit/audit.h"

#include <stdio.h>

void audit_print(const Audit *audit, FILE *stream);
GString *audit_to_junit(const Audit *audit);

json_t *audit_to_json(const Audit *audit);
/* Reads back what audit_to_json() gave. `name` says where it came from, for the error. */
Audit *audit_from_json(json_t *json, const char *name, GError **error);
