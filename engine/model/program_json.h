/* A program as JSON, with each field under its name in a bank. */
#pragma once

#include "engine/model/question.h"

json_t *program_to_json(const Program *program);
/* NULL if a field is not valid. What it returns has not been linted. */
Program *program_from_json(const json_t *fields);
