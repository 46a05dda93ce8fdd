// Creating a JVM in this process, for the shim and the command alike.
#pragma once

#include <jni.h>
#include <windows.h>

// NULL if it cannot be loaded, with the system's error set.
HMODULE jvm_library_load(const char *runtime);

// The options are UTF-8. Returns why it failed, or NULL.
const char *jvm_library_create(HMODULE library, JavaVMOption *options, size_t count, JavaVM **jvm, JNIEnv **java);

jstring jvm_string(JNIEnv *java, const char *text);
