// The command's entry, and its Java.
#include "command/run.h"
#include "windows/jvm_library.h"
#include "windows/text.h"

#include <stdlib.h>

static UINT console_code_page;

static void restore_console(void) {
    SetConsoleOutputCP(console_code_page);
}

static void JNICALL on_exit_from_java(jint status) {
    (void)status;
    restore_console();
}

static void call_main(JNIEnv *java, const char *main_class, char **arguments) {
    jsize count = 0;
    while (arguments[count]) {
        count++;
    }
    jobjectArray words = (*java)->NewObjectArray(java, count, (*java)->FindClass(java, "java/lang/String"), NULL);
    for (jsize i = 0; i < count; i++) {
        (*java)->SetObjectArrayElement(java, words, i, jvm_string(java, arguments[i]));
    }
    jclass class = (*java)->FindClass(java, main_class);
    jmethodID method = class ? (*java)->GetStaticMethodID(java, class, "main", "([Ljava/lang/String;)V") : NULL;
    if (method) {
        (*java)->CallStaticVoidMethod(java, class, method, words);
    }
    (*java)->ExceptionDescribe(java);
}

// In this process, since java.exe would expand wildcards and lose what is not in the system's code page.
int start_java(const char *runtime, struct strings options, const char *main_class, char **arguments) {
    JavaVMOption all[options.count + 3];
    size_t count = 0;
    for (; count < options.count; count++) {
        all[count] = (JavaVMOption){options.items[count], NULL};
    }
    all[count++] = (JavaVMOption){"-Dstdout.encoding=UTF-8", NULL};
    all[count++] = (JavaVMOption){"-Dstderr.encoding=UTF-8", NULL};
    all[count++] = (JavaVMOption){"exit", (void *)on_exit_from_java};
    JavaVM *jvm = NULL;
    JNIEnv *java = NULL;
    HMODULE library = jvm_library_load(runtime);
    struct path error = last_error_text();
    const char *problem = library ? jvm_library_create(library, all, count, &jvm, &java) : error.text;
    if (problem) {
        (void)fprintf(stderr, "hotgraft: Java in %s cannot start (%s). Unpack Hotgraft again.\n", runtime, problem);
        return EXIT_CANNOT_RUN;
    }
    // It ends the process unless it fails.
    call_main(java, main_class, arguments);
    return EXIT_FAILURE;
}

int wmain(int count, wchar_t **wide_arguments) {
    struct strings arguments = {0};
    for (int i = 0; i < count; i++) {
        char *argument = utf8_copy(wide_arguments[i]);
        strings_add(&arguments, "%s", argument);
        free(argument);
    }
    // A game is left the console as it was.
    console_code_page = GetConsoleOutputCP();
    if (count < 2 || wcscmp(wide_arguments[1], L"run") != 0) {
        SetConsoleOutputCP(CP_UTF8);
    }
    int status = run_command(count, arguments.items);
    restore_console();
    return status;
}
