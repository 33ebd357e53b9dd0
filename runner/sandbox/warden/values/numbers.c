/* Numbers, characters and text, as a learner would write them. */
#include "runner/sandbox/warden/values/internal.h"

#include <dwarf.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

__extension__ typedef unsigned __int128 Wide;

static void append_escaped(GString *text, guint8 byte, guint8 quote) {
    static const char plain[] = "\a\b\t\n\v\f\r\\", letters[] = "abtnvfr\\";
    const char *found = byte ? strchr(plain, byte) : NULL;
    if (found || byte == quote)
        g_string_append_printf(text, "\\%c", found ? letters[found - plain] : quote);
    else if (g_ascii_isprint(byte))
        g_string_append_c(text, byte);
    else
        g_string_append_printf(text, byte ? "\\%03o" : "\\%o", byte);
}

char *quoted_text(const guint8 *bytes, size_t length, bool is_cut) {
    GString *text = g_string_new("\"");
    for (size_t i = 0; i < length; i++) {
        gunichar wide = g_utf8_get_char_validated((const char *)bytes + i, length - i);
        if (wide > 127 && g_unichar_validate(wide) && g_unichar_isprint(wide)) {
            g_string_append_unichar(text, wide);
            i += g_unichar_to_utf8(wide, NULL) - 1;
        } else {
            append_escaped(text, bytes[i], '"');
        }
    }
    return g_string_free(g_string_append(text, is_cut ? "\"..." : "\""), false);
}

static char *integer_text(Type *type, const guint8 *bytes) {
    Wide number = 0;
    size_t size = CLAMP(type->size, 1, sizeof number);
    bool is_negative = type->is_signed && bytes[size - 1] >= 128;
    memset(&number, is_negative ? 255 : 0, sizeof number);
    memcpy(&number, bytes, size);
    char digits[48] = {0}, *start = digits + sizeof digits - 1;
    for (number = is_negative ? -number : number; number || !*start; number /= 10)
        *--start = '0' + number % 10;
    return g_strconcat(is_negative ? "-" : "", start, NULL);
}

/* A plain char is a character where it can be one. The other two are mostly small numbers. */
static char *character_text(Type *type, const guint8 *bytes) {
    bool is_plain = g_str_equal(type->plain->name, "char");
    bool is_character = g_ascii_isprint(*bytes) || !*bytes || (*bytes >= '\t' && *bytes <= '\r');
    if (!is_plain || !is_character)
        return integer_text(type, bytes);
    GString *text = g_string_new("'");
    append_escaped(text, *bytes, '\'');
    return g_string_free(g_string_append_c(text, '\''), false);
}

static char *bool_text(Type *type, const guint8 *bytes) {
    return *bytes > 1 ? integer_text(type, bytes) : g_strdup(*bytes ? "true" : "false");
}

/* The fewest digits that read back as the same number. */
static char *real_text(const guint8 *bytes, size_t size) {
    union {
        float single;
        double twice;
        long double extended;
    } in = {.extended = 0};
    memcpy(&in, bytes, MIN(size, sizeof in));
    long double number = size == 4 ? in.single : size == 8 ? in.twice : in.extended;
    if (isnan(number))
        return g_strdup("nan");
    char text[64];
    for (int digits = size == 4 ? FLT_DIG : DBL_DIG; digits <= LDBL_DECIMAL_DIG; digits++) {
        g_snprintf(text, sizeof text, "%.*Lg", digits, number);
        if (number == (size == 4   ? strtof(text, NULL)
                       : size == 8 ? strtod(text, NULL)
                                   : strtold(text, NULL)))
            break;
    }
    return g_strdup(text);
}

static char *float_text(Type *type, const guint8 *bytes) {
    return real_text(bytes, type->size);
}

static char *complex_text(Type *type, const guint8 *bytes) {
    g_autofree char *real = real_text(bytes, type->size / 2);
    g_autofree char *imaginary = real_text(bytes + type->size / 2, type->size / 2);
    return g_strconcat(real, *imaginary == '-' ? "" : "+", imaginary, "i", NULL);
}

static char *enum_text(Type *type, const guint8 *bytes) {
    EACH_CHILD(&type->plain->die, child) {
        guint64 number = die_number(&child, DW_AT_const_value, 0);
        if (dwarf_tag(&child) == DW_TAG_enumerator && dwarf_diename(&child) &&
            memcmp(&number, bytes, MIN(type->size, sizeof number)) == 0)
            return g_strdup(dwarf_diename(&child));
    }
    return integer_text(type, bytes);
}

char *number_text(Type *type, const guint8 *bytes) {
    static char *(*const writers[])(Type *, const guint8 *) = {
        [TYPE_SIGNED] = integer_text,      [TYPE_UNSIGNED] = integer_text,
        [TYPE_CHARACTER] = character_text, [TYPE_BOOL] = bool_text,
        [TYPE_FLOAT] = float_text,         [TYPE_COMPLEX] = complex_text,
        [TYPE_ENUM] = enum_text,
    };
    bool is_number = type->kind > TYPE_VOID && type->kind <= TYPE_ENUM;
    return is_number ? writers[type->kind](type, bytes) : g_strdup("not shown");
}
