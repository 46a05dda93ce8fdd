// Builtins on ds_maps and ds_lists.
#include "data_structures.h"

#include "builtins.h"

namespace {

const int TYPE_MAP = 1, TYPE_LIST = 2;
const int BUCKETS = 127;

struct Entry {
    RValue key, value;
};

// Equal numbers are one key, whatever their kinds.
int64_t bits_of(const RValue &key) {
    if (key.is_number()) {
        return real(to_number(key) + 0.0).int64;
    }
    return key.kind() == UNDEFINED ? -1 : key.int64;
}

bool is_same_key(const RValue &one, const RValue &other) {
    if (one.kind() == STRING && other.kind() == STRING) {
        return equal(one.string->text, other.string->text);
    }
    return one.is_number() == other.is_number() && bits_of(one) == bits_of(other);
}

int bucket_of(const RValue &key) {
    uint64_t hash = 0;
    if (key.kind() == STRING) {
        for (const char *character = key.string->text; *character != '\0'; character++) {
            hash = 31 * hash + static_cast<unsigned char>(*character);
        }
    } else {
        hash = bits_of(key);
    }
    return static_cast<int>(hash % BUCKETS);
}

struct Map {
    List<Entry> buckets[BUCKETS];
    int size;

    Entry *find(const RValue &key) const {
        for (Entry &entry : buckets[bucket_of(key)]) {
            if (is_same_key(entry.key, key)) {
                return &entry;
            }
        }
        return nullptr;
    }

    void set(const RValue &key, const RValue &value) {
        if (Entry *entry = find(key)) {
            copy_value(&entry->value, &value);
        } else {
            buckets[bucket_of(key)].add({share(key), share(value)});
            size++;
        }
    }

    void remove(const RValue &key) {
        if (Entry *entry = find(key)) {
            List<Entry> &bucket = buckets[bucket_of(key)];
            release(entry->key);
            release(entry->value);
            bucket.remove(static_cast<int>(entry - bucket.items));
            size--;
        }
    }

    RValue first_key(int from_bucket) const {
        for (int i = from_bucket; i < BUCKETS; i++) {
            if (buckets[i].count > 0) {
                return share(buckets[i][0].key);
            }
        }
        return {};
    }

    RValue key_after(const RValue &key) const {
        const Entry *entry = find(key);
        if (entry == nullptr) {
            return {};
        }
        int bucket = bucket_of(key);
        return entry + 1 < buckets[bucket].end() ? share(entry[1].key) : first_key(bucket + 1);
    }

    void mark_contents() const {
        for (const List<Entry> &bucket : buckets) {
            for (const Entry &entry : bucket) {
                mark(entry.key);
                mark(entry.value);
            }
        }
    }

    void discard() {
        for (List<Entry> &bucket : buckets) {
            for (Entry &entry : bucket) {
                release(entry.key);
                release(entry.value);
            }
            bucket.discard();
        }
    }
};

struct ValueList {
    List<RValue> values;

    void set(int index, const RValue &value) {
        if (index < 0) {
            raise_error("ds_list_set :: the index is negative");
        }
        while (values.count <= index) {
            values.add(real(0));
        }
        copy_value(&values[index], &value);
    }

    void remove(int index) {
        if (values.has(index)) {
            release(values[index]);
            values.remove(index);
        }
    }

    void mark_contents() const {
        for (const RValue &value : values) {
            mark(value);
        }
    }

    void discard() {
        for (RValue &value : values) {
            release(value);
        }
        values.discard();
    }
};

Pool<Map> maps;
Pool<ValueList> lists;

Map &map_of(const Call &call) {
    return maps[call.id(0, Tag::MAP)];
}

ValueList &list_of(const Call &call) {
    return lists[call.id(0, Tag::LIST)];
}

template <typename T> void mark_all(const Pool<T> &pool) {
    for (const T *structure : pool.slots) {
        if (structure != nullptr) {
            structure->mark_contents();
        }
    }
}

bool exists(const Call &call) {
    int type = call.integer(1);
    if (call[0].kind() == HANDLE && call[0].handle.tag != (type == TYPE_MAP ? Tag::MAP : Tag::LIST)) {
        return false;
    }
    return (type == TYPE_MAP && maps.has(call.integer(0))) || (type == TYPE_LIST && lists.has(call.integer(0)));
}

void register_maps() {
    add<0>("ds_map_create", [](const Call &) { return handle(Tag::MAP, maps.create()); });
    add<1>("ds_map_destroy", [](const Call &call) { maps.destroy(call.id(0, Tag::MAP)); });
    add<3>("ds_map_set", [](const Call &call) { map_of(call).set(call[1], call[2]); });
    add<2>("ds_map_find_value", [](const Call &call) {
        const Entry *entry = map_of(call).find(call[1]);
        return entry != nullptr ? share(entry->value) : RValue{};
    });
    add<2>("ds_map_exists", [](const Call &call) { return boolean(map_of(call).find(call[1]) != nullptr); });
    add<2>("ds_map_delete", [](const Call &call) { map_of(call).remove(call[1]); });
    add<1>("ds_map_size", [](const Call &call) { return real(map_of(call).size); });
    add<1>("ds_map_find_first", [](const Call &call) { return map_of(call).first_key(0); });
    add<2>("ds_map_find_next", [](const Call &call) { return map_of(call).key_after(call[1]); });
}

void register_lists() {
    add<0>("ds_list_create", [](const Call &) { return handle(Tag::LIST, lists.create()); });
    add<1>("ds_list_destroy", [](const Call &call) { lists.destroy(call.id(0, Tag::LIST)); });
    add<ANY>("ds_list_add", [](const Call &call) {
        ValueList &list = list_of(call);
        for (int i = 1; i < call.count; i++) {
            list.values.add(share(call[i]));
        }
    });
    add<3>("ds_list_set", [](const Call &call) { list_of(call).set(call.integer(1), call[2]); });
    add<2>("ds_list_find_value", [](const Call &call) {
        const List<RValue> &values = list_of(call).values;
        return values.has(call.integer(1)) ? share(values[call.integer(1)]) : RValue{};
    });
    add<2>("ds_list_delete", [](const Call &call) { list_of(call).remove(call.integer(1)); });
    add<1>("ds_list_size", [](const Call &call) { return real(list_of(call).values.count); });
}

} // namespace

int create_map() {
    return maps.create();
}

void set_in_map(int map, const RValue &key, const RValue &value) {
    maps[map].set(key, value);
}

void destroy_all_maps() {
    for (int id = 0; id < maps.slots.count; id++) {
        if (maps.has(id)) {
            maps.destroy(id);
        }
    }
}

void mark_data_structures() {
    mark_all(maps);
    mark_all(lists);
}

int count_maps() {
    return maps.live;
}

int count_lists() {
    return lists.live;
}

void register_data_structure_builtins() {
    add<2>("ds_exists", [](const Call &call) { return boolean(exists(call)); });
    register_maps();
    register_lists();
}
