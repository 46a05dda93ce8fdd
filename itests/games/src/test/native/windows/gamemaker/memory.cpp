#include "memory.h"

namespace {

const size_t ARENA_SIZE = size_t{1} << 32, COMMIT_STEP = size_t{1} << 20, SMALLEST = 16;
const uint32_t SEAL = 0x6b1d93e5;
const unsigned char POISON = 0xdd;
// So many freed blocks of a size stay poisoned, which gives a stale pointer time to be noticed.
const int QUARANTINE = 512;

struct Block {
    Block *next_freed;
    uint32_t seal;
    uint8_t size_class;
    Use use;

    unsigned char *content() { return reinterpret_cast<unsigned char *>(this + 1); }
    size_t size() const { return SMALLEST << size_class; }
};

struct Queue {
    Block *first, *last;
    int length;
};

char *arena;
size_t used, committed;
Queue freed[32];
// The next instance takes the address of the one destroyed last.
Block *freed_instances;
int live[static_cast<int>(Use::COUNT)];

Block *block_of(const void *memory) {
    size_t offset = reinterpret_cast<uintptr_t>(memory) - reinterpret_cast<uintptr_t>(arena);
    if (offset < sizeof(Block) || offset >= used || offset % SMALLEST != 0) {
        return nullptr;
    }
    Block *block = reinterpret_cast<Block *>(arena + offset) - 1;
    return block->seal == SEAL ? block : nullptr;
}

Block *carve(uint8_t size_class) {
    if (arena == nullptr) {
        arena = reserve_pages(ARENA_SIZE);
    }
    auto *block = reinterpret_cast<Block *>(arena + used);
    used += sizeof(Block) + (SMALLEST << size_class);
    for (; committed < used; committed += COMMIT_STEP) {
        commit_pages(arena + committed, COMMIT_STEP);
    }
    *block = {nullptr, SEAL, size_class, Use::FREED};
    return block;
}

Block *take_first(Block *&first) {
    Block *block = first;
    first = block->next_freed;
    unsigned char *content = block->content();
    if (content[0] != POISON || memcmp(content, content + 1, block->size() - 1) != 0) {
        die("a write to freed memory");
    }
    return block;
}

Block *find_block(uint8_t size_class, Use use) {
    if (use == Use::INSTANCE && freed_instances != nullptr) {
        return take_first(freed_instances);
    }
    Queue &queue = freed[size_class];
    if (queue.length <= 1 + (QUARANTINE >> (size_class / 2))) {
        return carve(size_class);
    }
    queue.length--;
    return take_first(queue.first);
}

void keep_freed(Block *block) {
    if (block->use == Use::INSTANCE) {
        block->next_freed = freed_instances;
        freed_instances = block;
        return;
    }
    Queue &queue = freed[block->size_class];
    (queue.length++ == 0 ? queue.first : queue.last->next_freed) = block;
    queue.last = block;
}

} // namespace

void *allocate(size_t size, Use use) {
    require_game_thread();
    if (size >= ARENA_SIZE) {
        die("out of memory");
    }
    uint8_t size_class = 0;
    while ((SMALLEST << size_class) < size) {
        size_class++;
    }
    Block *block = find_block(size_class, use);
    block->use = use;
    live[static_cast<int>(use)]++;
    return memset(block->content(), 0, block->size());
}

void deallocate(const void *memory) {
    require_game_thread();
    if (memory == nullptr) {
        return;
    }
    Block *block = block_of(memory);
    if (block == nullptr) {
        die("a free of foreign memory");
    }
    if (block->use == Use::FREED) {
        die("a double free");
    }
    live[static_cast<int>(block->use)]--;
    memset(block->content(), POISON, block->size());
    keep_freed(block);
    block->use = Use::FREED;
}

bool is_live(const void *memory, Use use) {
    const Block *block = block_of(memory);
    return block != nullptr && block->use == use;
}

int count_live(Use use) {
    return live[static_cast<int>(use)];
}

char *duplicate(const char *text) {
    size_t size = strlen(text) + 1;
    return static_cast<char *>(memcpy(allocate(size), text, size));
}
