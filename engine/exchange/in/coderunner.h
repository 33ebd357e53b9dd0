/* CodeRunner questions, which become exercises. */
#pragma once

#include "engine/exchange/in/old.h"

/* Gives the question, whose texts have been read, its `exercise` and `outputs`; or refuses it. */
void coderunner_read(OldQuestion *old, const xmlNode *node);

/* Moodle XML's elements. Each takes NULL, and finds nothing in it. */
xmlNode *xml_child(const xmlNode *parent, const char *name);
xmlNode *xml_next(const xmlNode *node); /* of the same name */
char *xml_text(const xmlNode *node);    /* with the white space round it */
