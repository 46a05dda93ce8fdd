// A PE file with classes as Microsoft's compiler lays them out.

extern "C" __declspec(dllimport) int engine_start(int mode);

// What the C++ runtime would supply.
extern "C" {
extern const void *const type_info_table[1] asm("??_7type_info@@6B@") = {};
}

namespace game {

struct Actor {
    virtual int damage(int amount);
};

struct Named {
    virtual int initial();
};

struct Monster : Actor, Named {
    __declspec(dllexport) int damage(int amount) override;
    int initial() override;
};

template <typename T, int Size> struct Pool : Actor {
    int damage(int amount) override { return amount + Size; }
};

int Actor::damage(int amount) {
    return amount;
}

int Named::initial() {
    return 'N';
}

int Monster::damage(int amount) {
    return engine_start(amount) * 2;
}

int Monster::initial() {
    return 'M';
}

Monster monster;
Pool<Monster *, 16> pool;

} // namespace game

extern "C" {
__declspec(dllexport) game::Actor *actors[] = {&game::monster, &game::pool};

int unexported_start() {
    return actors[0]->damage(1);
}
}
