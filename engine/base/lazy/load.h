/* Four libraries serve only a few commands, and bring in some twenty more, which would double the
 * time that every command takes to start. So runkey is not linked to them. The headers beside this
 * one redefine each function that it uses, so that the first call loads the library. */
#pragma once

/* The names of the libraries that the build found, such as "libzip.so.4". */
extern const char soname_xml2[], soname_zip[], soname_xlsxwriter[], soname_microhttpd[];

/* Gives the function's address, and keeps it in `known`. A missing library ends the program, as it
 * would have at the start. */
void *lazy_load(void *_Atomic *known, const char *soname, const char *function);

#define LAZY(library, function)                                                                    \
    (__extension__({                                                                               \
        static void *_Atomic known;                                                                \
        (__typeof__(&(function)))lazy_load(&known, soname_##library, #function);                   \
    }))
