#include "arena.h"

#include <array>
#include <new>
#include <typeinfo>

namespace game {

struct Actor {
    virtual ~Actor() = default;
    virtual int64_t damage(int64_t amount) = 0;
    virtual void think() { thoughts++; }
    virtual void animate() { poses++; }
    virtual void save() { poses--; }
    int64_t thoughts = 0;
    int64_t poses = 0;
};

struct Named {
    virtual int64_t initial() { return letter; }
    int64_t letter = 'M';
};

struct Monster : Actor, Named {
    int64_t damage(int64_t amount) override;
    int64_t initial() override;
    int64_t heal(int amount);
    int64_t heal(double amount);
    int64_t roar() const;
};

struct Barrel : Actor {
    int64_t damage(int64_t amount) override;
};

__attribute__((noinline)) int64_t Monster::damage(int64_t amount) {
    return amount * 2 + letter - 'M';
}

__attribute__((noinline)) int64_t Monster::initial() {
    return letter + 1;
}

__attribute__((noinline)) int64_t Monster::heal(int amount) {
    return letter + amount;
}

__attribute__((noinline)) int64_t Monster::heal(double amount) {
    return letter - static_cast<int64_t>(amount);
}

__attribute__((noinline)) int64_t Monster::roar() const {
    return letter * 1000;
}

__attribute__((noinline)) int64_t Barrel::damage(int64_t amount) {
    return amount * 100;
}

} // namespace game

// They need no constructor to run, since on Windows mods may start before any has.
union Slot {
    game::Monster monster{};
    constexpr Slot() {}
    ~Slot() {}
};
static Slot first_monster, second_monster;
static game::Barrel barrel;

extern "C" {
std::array<game::Actor *, 3> actors{&first_monster.monster, &second_monster.monster, &barrel};
}

void tick_objects() {
    game::Actor *first = opaque(actors[0]);
    first->think();
    for (int i = 0; i < 50 && first->thoughts % 10 == 0; i++) {
        opaque(first)->save();
    }
    for (int i = 0; i < 3; i++) {
        opaque(first)->animate();
    }
}

Commands class_commands() {
    using In = std::istream &;
    return {
        {"damage",
         [](In) {
             std::string results;
             for (game::Actor *actor : actors) {
                 results += std::to_string(opaque(actor)->damage(1)) + " ";
             }
             return results;
         }},
        {"initial",
         [](In) {
             auto *named = dynamic_cast<game::Named *>(opaque(actors[0]));
             return std::to_string(opaque(named)->initial()) + " " + typeid(*named).name();
         }},
        {"vptr", [](In) { return std::to_string(*reinterpret_cast<int64_t *>(actors[0])); }},
        {"rebuild",
         [](In) {
             actors[0]->~Actor();
             actors[0] = new (actors[0]) game::Barrel;
             return "rebuilt";
         }},
    };
}
