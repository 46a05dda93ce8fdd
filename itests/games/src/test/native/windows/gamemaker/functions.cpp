#include "functions.h"

#include "text.h"

struct StartRecord {
    char unused[0x14];
    int row_count;
    char also_unused[0x10];
    const void *const *rows;
};

extern "C" const StartRecord start_record;

List<const Function *> functions;

const char *Function::name() const {
    const char *rest = after("gml_", symbol);
    return rest != nullptr ? rest : symbol;
}

void load_functions() {
    const void *const *word = start_record.rows;
    while (functions.count < start_record.row_count) {
        if (*word == nullptr) {
            word++;
        } else {
            functions.add(reinterpret_cast<const Function *>(word));
            word += sizeof(Function) / sizeof *word;
        }
    }
    initialise_compiled_code();
}

int find_function(const char *name) {
    for (int i = 0; i < functions.count; i++) {
        if (equal(functions[i]->name(), name)) {
            return i;
        }
    }
    return -1;
}

int find_script(const char *name) {
    return find_function(Text().add("Script_%s", name).get());
}

void run_global_scripts() {
    for (const Function *function : functions) {
        if (after("GlobalScript_", function->name()) != nullptr) {
            Local result;
            function->script(globals, globals, &result, 0, nullptr);
        }
    }
}
