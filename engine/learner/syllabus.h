/* The order in which a learner meets new questions. */
#pragma once

#include "engine/model/catalog.h"

/* Sorts Entries so that a topic comes after its prerequisites, and within a topic easy comes before
 * hard. A prerequisite includes its subfolders, and a folder inherits the prerequisites of its
 * parents. In a cycle, the prerequisite that closes it is ignored. */
void syllabus_sort(GPtrArray *entries, const GPtrArray *topics);
