// The runner's own allocator. It poisons what is freed, and ends the game on any misuse that it can see.
#pragma once

#include "system.h"

#include <string.h>

enum class Use : uint8_t { FREED, PLAIN, STRING, ARRAY, STRUCT, INSTANCE, COUNT };

// The memory is zeroed.
void *allocate(size_t size, Use use = Use::PLAIN);
void deallocate(const void *memory);
bool is_live(const void *memory, Use use);
int count_live(Use use);
char *duplicate(const char *text);

inline void *operator new(size_t size, Use use) {
    return allocate(size, use);
}

// It has no destructor, so that a global one needs no C runtime.
template <typename T> struct List {
    T *items = nullptr;
    int count = 0, capacity = 0;

    T *begin() const { return items; }
    T *end() const { return items + count; }
    T &operator[](int index) const { return items[index]; }
    bool has(int index) const { return index >= 0 && index < count; }

    void reserve(int wanted) {
        T *old = items;
        T *moved = static_cast<T *>(allocate(bytes(wanted)));
        if (old != nullptr) {
            memcpy(moved, old, bytes(count));
        }
        items = moved;
        capacity = wanted;
        deallocate(old);
    }

    T &add(T item) {
        if (count == capacity) {
            reserve(2 * capacity + 4);
        }
        items[count] = item;
        return items[count++];
    }

    void remove(int index) {
        count--;
        memmove(items + index, items + index + 1, bytes(count - index));
    }

    void discard() {
        deallocate(items);
        *this = {};
    }

private:
    static size_t bytes(int length) { return length * sizeof(T); } // NOLINT(bugprone-sizeof-expression)
};
