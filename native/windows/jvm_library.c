#include "windows/jvm_library.h"

#include "common/java_options.h"
#include "common/os.h"
#include "windows/image.h"
#include "windows/text.h"

#include <stdlib.h>
#include <string.h>

static const char OWN_PROPERTY[] = "-Dhotgraft.";

static const DWORD ANY_DATE = 0x01d00000;

static char *(*real_getenv)(const char *);

static char *getenv_without_options(const char *name) {
    return java_options_come_from(name) ? NULL : real_getenv(name);
}

// The JVM refuses a cache if a jar has another date than it had, as it does after unzipping. The cache's name has
// vouched for their content already.
static BOOL WINAPI attributes_without_date(const wchar_t *file, GET_FILEEX_INFO_LEVELS level, void *attributes) {
    BOOL found = GetFileAttributesExW(file, level, attributes);
    const wchar_t *extension = wcsrchr(file, L'.');
    if (found && extension && wcscmp(extension, L".jar") == 0) {
        ((WIN32_FILE_ATTRIBUTE_DATA *)attributes)->ftLastWriteTime = (FILETIME){0, ANY_DATE};
    }
    return found;
}

static HMODULE load(const char *folder, const char *name) {
    return LoadLibraryExW(wide_path(path_of("%s/%s", folder, name).text).text, NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
}

HMODULE jvm_library_load(const char *runtime) {
    struct path folder = os_path_for_java(runtime);
    // jvm.dll is a folder below these, and the game's search path is not ours to change.
    static const char *const needed[] = {"vcruntime140.dll", "vcruntime140_1.dll"};
    for (size_t i = 0; i < sizeof needed / sizeof *needed; i++) {
        if (!LoadLibraryA(needed[i])) {
            load(path_of("%s/bin", folder.text).text, needed[i]);
        }
    }
    HMODULE library = load(folder.text, JVM_LIBRARY);
    if (library) {
        real_getenv = image_replace_import(library, "getenv", (void *)getenv_without_options);
        image_replace_import(library, "GetFileAttributesExW", (void *)attributes_without_date);
    }
    return library;
}

static bool is_wine(void) {
    return GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version");
}

// The caller frees it with FreeMibTable, which Wine has on the process's heap.
static DWORD WINAPI no_anycast_addresses(USHORT family, void **table) {
    (void)family;
    *table = HeapAlloc(GetProcessHeap(), HEAP_ZERO_MEMORY, sizeof(uint64_t));
    return *table ? NO_ERROR : ERROR_NOT_ENOUGH_MEMORY;
}

// Wine 8 lacks a function that Java calls for any random number, temporary file or socket, and dies without.
static void close_wine_gap(HMODULE jvm) {
    static const char missing[] = "GetAnycastIpAddressTable";
    if (!GetProcAddress(LoadLibraryW(L"iphlpapi.dll"), missing)) {
        HMODULE net = load(path_parent(path_parent(path_of_module(jvm).text).text).text, "net.dll");
        if (net) {
            image_replace_import(net, missing, (void *)no_anycast_addresses);
        }
    }
}

jstring jvm_string(JNIEnv *java, const char *text) {
    wchar_t *wide = wide_copy(text);
    jstring string = (*java)->NewString(java, wide, (jsize)wcslen(wide));
    free(wide);
    return string;
}

static bool is_own_property(const JavaVMOption *option) {
    return strncmp(option->optionString, OWN_PROPERTY, strlen(OWN_PROPERTY)) == 0 && strchr(option->optionString, '=');
}

// As options they would lose all that is not in the system's code page.
static void set_own_properties(JNIEnv *java, const JavaVMOption *options, size_t count) {
    jclass system = (*java)->FindClass(java, "java/lang/System");
    jmethodID set = (*java)->GetStaticMethodID(java, system, "setProperty",
                                               "(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;");
    for (size_t i = 0; i < count; i++) {
        if (is_own_property(&options[i])) {
            const char *name = options[i].optionString + strlen("-D");
            const char *value = strchr(name, '=') + 1;
            (*java)->CallStaticObjectMethod(java, system, set,
                                            jvm_string(java, path_of("%.*s", (int)(value - 1 - name), name).text),
                                            jvm_string(java, value));
        }
    }
}

const char *jvm_library_create(HMODULE library, JavaVMOption *options, size_t count, JavaVM **jvm, JNIEnv **java) {
    __typeof__(&JNI_CreateJavaVM) create = (void *)GetProcAddress(library, "JNI_CreateJavaVM");
    if (!create) {
        return "it is not a HotSpot JVM";
    }
    JavaVMOption encoded[count + 2];
    jint used = 0;
    for (size_t i = 0; i < count; i++) {
        if (!is_own_property(&options[i])) {
            wchar_t *wide = wide_copy(options[i].optionString);
            encoded[used++] = (JavaVMOption){narrow_copy(wide, CP_ACP), options[i].extraInfo};
            free(wide);
        }
    }
    if (is_wine()) {
        // Wine only pretends to have that barrier, and the JVM warns of each call that it lacks.
        encoded[used++] = (JavaVMOption){"-XX:-UseSystemMemoryBarrier", NULL};
        encoded[used++] = (JavaVMOption){"-XX:-PrintWarnings", NULL};
    }
    JavaVMInitArgs arguments = {JNI_VERSION_21, used, encoded, false};
    if (create(jvm, (void **)java, &arguments) != JNI_OK) {
        return "it was refused";
    }
    if (is_wine()) {
        close_wine_gap(library);
    }
    set_own_properties(*java, options, count);
    return NULL;
}
