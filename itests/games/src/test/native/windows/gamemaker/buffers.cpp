// Builtins on buffers.
#include "builtins.h"
#include "data_structures.h"

namespace {

using Buffer = List<char>;

Pool<Buffer> buffers;

Buffer &buffer_at(const Call &call, int index) {
    return buffers[call.id(index, Tag::BUFFER)];
}

RValue create(int size) {
    if (size < 0) {
        raise_error("buffer_create :: the size is negative");
    }
    int id = buffers.create();
    buffers[id].reserve(size);
    buffers[id].count = size;
    return handle(Tag::BUFFER, id);
}

void copy(const Buffer &source, int from, int size, const Buffer &destination, int to) {
    if (from >= 0 && to >= 0 && size > 0 && size <= source.count - from && size <= destination.count - to) {
        memmove(&destination[to], &source[from], size);
    }
}

} // namespace

int count_buffers() {
    return buffers.live;
}

void register_buffer_builtins() {
    add<3>("buffer_create", [](const Call &call) { return create(call.integer(0)); });
    add<1>("buffer_delete", [](const Call &call) { buffers.destroy(call.id(0, Tag::BUFFER)); });
    add<1>("buffer_get_size", [](const Call &call) { return real(buffer_at(call, 0).count); });
    add<5>("buffer_copy", [](const Call &call) {
        copy(buffer_at(call, 0), call.integer(1), call.integer(2), buffer_at(call, 3), call.integer(4));
    });
}
