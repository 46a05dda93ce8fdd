// Maps, lists and buffers. The collector frees none, and keeps what they hold.
#pragma once

#include "runtime.h"

// Things of one type by id. A new one gets the lowest id that is free.
template <typename T> struct Pool {
    List<T *> slots;
    int live = 0;

    bool has(int id) const { return slots.has(id) && slots[id] != nullptr; }

    T &operator[](int id) const {
        if (!has(id)) {
            raise_error("Data structure with index %d does not exist.", id);
        }
        return *slots[id];
    }

    int create() {
        int id = 0;
        while (has(id)) {
            id++;
        }
        (id < slots.count ? slots[id] : slots.add(nullptr)) = new (Use::PLAIN) T{};
        live++;
        return id;
    }

    void destroy(int id) {
        (*this)[id].discard();
        deallocate(slots[id]);
        slots[id] = nullptr;
        live--;
    }
};

int create_map();
void set_in_map(int map, const RValue &key, const RValue &value);
void destroy_all_maps();
void mark_data_structures();
int count_maps();
int count_lists();
int count_buffers();
