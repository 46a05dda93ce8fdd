#include "game.h"

#include "drawing.h"
#include "instances.h"
#include "runtime.h"

double frames_per_second = 30;
int frames_run;
int next_room = NO_ROOM;
bool restart_wanted;

namespace {

const int FRAMES_ON_FIRST_SWAP_CHAIN = 3;

double first_frame_at;

// By index, since an event may add instances.
template <typename Action> void for_each_present(Action action) {
    for (int i = 0; i < instances.count; i++) {
        if (instances[i]->is_present()) {
            action(instances[i]);
        }
    }
}

const Function *function_named(const Log &name) {
    int index = find_function(name.get());
    return index >= 0 ? functions[index] : nullptr;
}

void clear_room() {
    for (Instance *instance : instances) {
        destroy_instance(instance, false);
    }
    free_destroyed_instances();
}

void start_game() {
    run_global_scripts();
    enter_room(has_option("--title") ? RM_TITLE : RM_FIRST);
}

void collide(Instance *instance) {
    const Events &events = instance->type->events;
    if (events.collision != nullptr) {
        for_each_present([&](Instance *other) {
            if (other->matches(events.collides_with) && instance->would_touch(instance->x, instance->y, *other)) {
                instance->run(events.collision, other);
            }
        });
    }
}

void step() {
    if (RValue *frames = globals->find("frames"); frames != nullptr && frames->kind() == REAL) {
        frames->real++;
    }
    for_each_present([](Instance *instance) { instance->run(instance->type->events.step, instance); });
    for_each_present(collide);
    free_destroyed_instances();
    if (restart_wanted) {
        restart_game();
    } else if (next_room != NO_ROOM) {
        enter_room(next_room);
    }
}

void draw_all(const Function *Events::*which) {
    for_each_present([&](Instance *instance) {
        if (instance->visible) {
            begin_draw_event();
            instance->run(instance->type->events.*which, instance);
            end_draw_event();
        }
    });
}

bool is_loading_over() {
    return TRAITS.loading_millis == 0 || (frames_run > 0 && now_millis() - first_frame_at >= TRAITS.loading_millis);
}

void play_frame(void * /*unused*/) {
    if (!are_assets_loaded() && is_loading_over()) {
        load_assets();
        start_game();
    }
    if (are_assets_loaded()) {
        step();
    }
    check_runtime();
    collect_garbage();
    begin_drawing();
    draw_all(&Events::draw);
    draw_all(&Events::draw_gui);
    end_drawing();
    check_runtime();
    present();
    check_runtime();
}

} // namespace

void run_frame() {
    Text message;
    if (!attempt(play_frame, nullptr, message)) {
        die("an unhandled error: %s", message.get());
    }
    if (++frames_run == 1) {
        first_frame_at = now_millis();
    } else if (frames_run == FRAMES_ON_FIRST_SWAP_CHAIN && TRAITS.replaces_swap_chain) {
        replace_swap_chain();
    }
}

bool is_game_ready() {
    return are_assets_loaded() && frames_run > FRAMES_ON_FIRST_SWAP_CHAIN;
}

void enter_room(int room) {
    next_room = NO_ROOM;
    clear_room();
    const auto &[name, placements] = rooms[room];
    for (int i = 0; i < placements.count; i++) {
        Instance *instance = create_instance(placements[i].object, placements[i].x, placements[i].y, 0);
        instance->run(function_named(Text().add("RoomCC_%s_%d_Create", name, i)), instance);
    }
    if (instances.count > 0) {
        instances[0]->run(function_named(Text().add("Room_%s_Create", name)), instances[0]);
    }
}

void restart_game() {
    restart_wanted = false;
    clear_room();
    globals->free_contents();
    collect_garbage();
    start_game();
}
