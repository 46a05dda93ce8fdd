#include "common/rules.h"

#include "common/os.h"

#include <string.h>
#include <strings.h>

static const char DAMAGED[] = "Hotgraft's files in lib/rules are missing or damaged. Unpack Hotgraft again.";

struct launch {
    const char *program;
    char *const *arguments;
};

static bool folder_has(const struct launch *launch, const char *file) {
    return path_exists(path_of("%s/%s", path_parent(launch->program).text, file).text);
}

static bool program_begins(const struct launch *launch, const char *start) {
    return strncasecmp(path_name(launch->program), start, strlen(start)) == 0;
}

static bool has_argument(const struct launch *launch, const char *wanted) {
    char *const *argument = launch->arguments;
    while (*argument && strcasecmp(*argument, wanted) != 0) {
        argument++;
    }
    return *argument;
}

static const struct condition {
    const char *key;
    bool (*test)(const struct launch *launch, const char *word);
    bool exempts;
} CONDITIONS[] = {
    {"folder-has = ", folder_has, false},
    {"unless-program-begins = ", program_begins, true},
    {"unless-argument = ", has_argument, true},
};

static const char *value_of(const char *line, const char *key) {
    return strncmp(line, key, strlen(key)) == 0 ? line + strlen(key) : NULL;
}

static bool any_passes(const struct condition *condition, const char *value, const struct launch *launch) {
    struct strings words = strings_split(value, " ");
    bool passes = false;
    for (size_t i = 0; i < words.count && !passes; i++) {
        passes = condition->test(launch, words.items[i]);
    }
    strings_free(words);
    return passes;
}

// A line that is not understood lets nobody off.
static bool lets_off(const char *line, const struct launch *launch) {
    for (size_t i = 0; i < sizeof CONDITIONS / sizeof *CONDITIONS; i++) {
        const char *value = value_of(line, CONDITIONS[i].key);
        if (value) {
            return any_passes(&CONDITIONS[i], value, launch) == CONDITIONS[i].exempts;
        }
    }
    return false;
}

static struct path refusal_by(const char *rule, const struct launch *launch) {
    struct path refusal = path_of("%s", DAMAGED);
    FILE *file = os_open(rule, "rb");
    for (char line[PATH_BYTES]; file && refusal.text[0] && fgets(line, sizeof line, file);) {
        line[strcspn(line, "\r\n")] = '\0';
        const char *reason = value_of(line, "reason = ");
        if (reason && *reason) {
            refusal = path_of("%s", reason);
        } else if (lets_off(line, launch)) {
            refusal.text[0] = '\0';
        }
    }
    if (file) {
        (void)fclose(file);
    }
    return refusal;
}

struct path rules_refusal(const char *install, const char *program, char *const *arguments) {
    struct launch launch = {program, arguments};
    struct strings rules = os_list(path_of("%s/lib/rules", install).text);
    struct path refusal = path_of("%s", rules.count == 0 ? DAMAGED : "");
    for (size_t i = 0; i < rules.count && !refusal.text[0]; i++) {
        refusal = refusal_by(rules.items[i], &launch);
    }
    strings_free(rules);
    return refusal;
}
