#include "linux/program.h"

#include "common/home.h"
#include "common/log.h"

#include <elf.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static enum program_kind inspect(int file) {
    Elf64_Ehdr header;
    if (pread(file, &header, sizeof header, 0) != sizeof header) {
        return PROGRAM_OTHER;
    }
    if (memcmp(header.e_ident, ELFMAG, SELFMAG) != 0) {
        return memcmp(header.e_ident, "MZ", 2) == 0 ? PROGRAM_FOR_WINDOWS : PROGRAM_OTHER;
    }
    if (header.e_ident[EI_CLASS] == ELFCLASS32) {
        return PROGRAM_32_BIT;
    }
    uint64_t size = (uint64_t)lseek(file, 0, SEEK_END);
    bool dynamic = false;
    for (unsigned i = 0; i < header.e_phnum; i++) {
        Elf64_Phdr segment;
        off_t offset = (off_t)(header.e_phoff + i * sizeof segment);
        if (pread(file, &segment, sizeof segment, offset) != sizeof segment ||
            segment.p_offset + segment.p_filesz > size) {
            return PROGRAM_CUT_SHORT;
        }
        dynamic |= segment.p_type == PT_INTERP;
    }
    return dynamic ? PROGRAM_64_BIT : PROGRAM_STATIC;
}

enum program_kind program_kind(const char *file) {
    int descriptor = open(file, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return PROGRAM_OTHER;
    }
    enum program_kind kind = inspect(descriptor);
    close(descriptor);
    return kind;
}

const char *program_obstacle(enum program_kind kind) {
    switch (kind) {
    case PROGRAM_32_BIT:
        return "is a 32-bit program, and Hotgraft needs a 64-bit one. Use the game's 64-bit build if it has one.";
    case PROGRAM_STATIC:
        return "is statically linked, so nothing can be loaded into it. If it only launches the game, "
               "name the game's own executable with --process.";
    default:
        return NULL;
    }
}

void program_refuse(const char *executable, const char *obstacle) {
    log_open(home_of(executable).text, executable);
    log_unmodded("%s %s", path_name(executable), obstacle);
}

struct path program_locate(const char *command) {
    const char *folders = getenv("PATH");
    if (strchr(command, '/')) {
        return path_of("%s", command);
    }
    for (const char *folder = folders ? folders : "/bin:/usr/bin"; folder;) {
        const char *end = strchrnul(folder, ':');
        struct path file = path_of("%.*s%s/%s", (int)(end - folder), folder, end == folder ? "." : "", command);
        struct stat status;
        if (access(file.text, X_OK) == 0 && stat(file.text, &status) == 0 && S_ISREG(status.st_mode)) {
            return file;
        }
        folder = *end ? end + 1 : NULL;
    }
    return (struct path){""};
}
