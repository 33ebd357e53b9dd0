/* The secret links to a server: one for each student, and one for its owner, who is an instructor
 * or a learner. They are kept in a folder, so they outlast a restart. Any thread may call these. */
#pragma once

#include "engine/serve/http.h"

#define LINKS_FILE "links.csv"
#define INSTRUCTOR_LINK_FILE "instructor-link.txt"
#define LEARNER_LINK_FILE "link.txt"

typedef struct Links Links;

/* Keeps the secrets that the folder has, creates those that it lacks, and writes them all out under
 * `address`, such as "https://exam.example.edu". The lists end in NULL, and are copied. */
Links *links_open(const char *folder, const char *address, const char *const *students,
                  const char *const *names, GError **error);
/* The one link of a learner. With `renew`, it gets a new secret. */
Links *links_open_learner(const char *folder, const char *address, bool renew, GError **error);
void links_free(Links *links);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Links, links_free)

unsigned links_count(const Links *links); /* with the owner's, whose place is the last */
/* Whole addresses, which end in a slash. A student is named by their place on the roster. */
char *links_student(Links *links, unsigned student);
char *links_owner(Links *links);
/* Once this returns true, the old link has stopped working and the new one is on the disk. */
bool links_replace(Links *links, unsigned student, GError **error);

/* Sets the request's role and student, or returns false if the secret is nobody's. */
bool links_find(Links *links, const char *secret, HttpRequest *request);
