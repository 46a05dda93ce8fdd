#include "arena.h"

#include <array>
#include <new>
#include <typeinfo>

namespace game {

struct Actor {
    virtual ~Actor() = default;
    virtual long damage(long amount) = 0;
    virtual void think() { thoughts++; }
    virtual void animate() { poses++; }
    virtual void save() { poses--; }
    long thoughts = 0;
    long poses = 0;
};

struct Named {
    virtual long initial() { return letter; }
    long letter = 'M';
};

struct Monster : Actor, Named {
    long damage(long amount) override;
    long initial() override;
    long heal(int amount);
    long heal(double amount);
    long roar() const;
};

struct Barrel : Actor {
    long damage(long amount) override;
};

__attribute__((noinline)) long Monster::damage(long amount) {
    return amount * 2 + letter - 'M';
}

__attribute__((noinline)) long Monster::initial() {
    return letter + 1;
}

__attribute__((noinline)) long Monster::heal(int amount) {
    return letter + amount;
}

__attribute__((noinline)) long Monster::heal(double amount) {
    return letter - static_cast<long>(amount);
}

__attribute__((noinline)) long Monster::roar() const {
    return letter * 1000;
}

__attribute__((noinline)) long Barrel::damage(long amount) {
    return amount * 100;
}

} // namespace game

extern "C" {
std::array<game::Actor *, 3> actors{new game::Monster, new game::Monster, new game::Barrel};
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
        {"vptr", [](In) { return std::to_string(*reinterpret_cast<long *>(actors[0])); }},
        {"rebuild",
         [](In) {
             actors[0]->~Actor();
             actors[0] = new (actors[0]) game::Barrel;
             return "rebuilt";
         }},
    };
}
