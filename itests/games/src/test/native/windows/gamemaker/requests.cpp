// A test's eyes. Each line of the standard input is answered by one line, between frames.
//
//   ready                 "ready", once the assets are there and the first room runs
//   live                  how many strings, arrays and so on there are after a collection
//   sound                 "sound", or the violations so far, as in "sticky-flag=1 call-trace=2"
//   frames, speed         how many frames have run, and how many should in a second
//   run N                 runs so many frames as fast as it can
//   pause MS              answers, and then stands still
//   get NAME              a global, or "unset"
//   player NAME           a variable of the player, or "unset"
//   script NAME [NUMBER]  the result of the player's call of it, or "caught MESSAGE"
//   drawn                 the last frame's draw calls, or "none"
//   played                the sounds played since last asked, or "none"
//   sprite NAME           width, height, frames and origin, or "none"
//   room NAME, restart    both at once
//   destroy ID            frees that instance at once
//   spawn                 the id of a new enemy, at the address of the instance freed last
//   destroy-maps          destroys every ds_map, collects, and makes a new one
//   close                 destroys the window, which ends the game
//
// One with nothing to tell answers "done", and one that names nothing known "unknown".
#include "data_structures.h"
#include "drawing.h"
#include "game.h"
#include "instances.h"
#include "runtime.h"

#include <stdlib.h>

namespace {

// In a longer run the window is minimised, so that Present returns at once.
const int LONGEST_VISIBLE_RUN = 100;

struct Request {
    Text verb, name;
    const char *rest;
    Text answer;

    explicit Request(const char *line) : rest(line) {
        take_word(verb);
        take_word(name);
    }

    bool is(const char *word) const { return equal(verb.get(), word); }
    int number() const { return strtol(name.get(), nullptr, 10); }

    void take_word(Log &word) {
        const char *space = strchr(rest, ' ');
        int length = static_cast<int>(space != nullptr ? space - rest : strlen(rest));
        word.add("%.*s", length, rest);
        rest += space != nullptr ? length + 1 : length;
    }
};

void tell_live(Log &answer) {
    collect_garbage();
    int sprite_count = 0;
    for (const Sprite &sprite : sprites) {
        sprite_count += sprite.exists ? 1 : 0;
    }
    answer.add("strings=%d arrays=%d structs=%d maps=%d lists=%d buffers=%d sprites=%d", count_live(Use::STRING),
               count_live(Use::ARRAY), count_live(Use::STRUCT), count_maps(), count_lists(), count_buffers(),
               sprite_count);
}

void tell_variable(Object *object, Request &request) {
    Local value;
    if (object != nullptr && read_variable(object, request.name.get(), value)) {
        request.answer.add_value(value);
    } else {
        request.answer.add("unset");
    }
}

void tell_sprite(Request &request) {
    int index = find_asset(sprites, request.name.get());
    if (sprite_exists(index)) {
        const Sprite &found = sprites[index];
        request.answer.add("%d %d %d %d %d", found.width, found.height, found.frames, found.x_origin, found.y_origin);
    } else {
        request.answer.add("none");
    }
}

void tell_list(void (*describe)(Log &), const char *if_empty, Log &answer) {
    describe(answer);
    if (answer.is_empty()) {
        answer.add("%s", if_empty);
    }
}

bool serve_question(Request &request) {
    if (request.is("ready")) {
        request.answer.add("ready");
    } else if (request.is("live")) {
        tell_live(request.answer);
    } else if (request.is("sound")) {
        tell_list(describe_violations, "sound", request.answer);
    } else if (request.is("frames")) {
        request.answer.add("%d", frames_run);
    } else if (request.is("speed")) {
        request.answer.add_value(real(frames_per_second));
    } else if (request.is("get")) {
        tell_variable(globals, request);
    } else if (request.is("player")) {
        tell_variable(find_instance(OBJ_PLAYER), request);
    } else if (request.is("drawn")) {
        tell_list(describe_drawn, "none", request.answer);
    } else if (request.is("played")) {
        tell_list(describe_played, "none", request.answer);
    } else if (request.is("sprite")) {
        tell_sprite(request);
    } else {
        return false;
    }
    return true;
}

void run_frames(int count) {
    bool minimises = count > LONGEST_VISIBLE_RUN;
    if (minimises) {
        set_minimised(true);
    }
    for (int i = 0; i < count; i++) {
        run_frame();
    }
    if (minimises) {
        set_minimised(false);
    }
}

void call_script(const Function *function, Request &request) {
    Object *player = find_instance(OBJ_PLAYER);
    Object *self = player != nullptr ? player : globals;
    Local argument(real(atof(request.rest))); // NOLINT(cert-err34-c)
    RValue *arguments[] = {&argument};
    bool has_argument = *request.rest != '\0';
    Local result;
    request.answer.add_value(
        *function->script(self, self, &result, has_argument ? 1 : 0, has_argument ? arguments : nullptr));
}

bool serve_named_order(Request &request) {
    if (int script = request.is("script") ? find_script(request.name.get()) : -1; script >= 0) {
        call_script(functions[script], request);
    } else if (int room = request.is("room") ? find_asset(rooms, request.name.get()) : -1; room >= 0) {
        enter_room(room);
        request.answer.add("done");
    } else if (Instance *instance = request.is("destroy") ? instance_by_id(request.number()) : nullptr) {
        destroy_instance(instance, true);
        free_destroyed_instances();
        request.answer.add("done");
    } else if (request.is("spawn") && are_assets_loaded()) {
        request.answer.add("%d", create_instance(OBJ_ENEMY_BIG, 250, 400, 0)->id());
    } else {
        return false;
    }
    return true;
}

bool serve_order(Request &request) {
    if (request.is("run")) {
        run_frames(request.number());
    } else if (request.is("restart") && are_assets_loaded()) {
        restart_game();
    } else if (request.is("destroy-maps")) {
        destroy_all_maps();
        collect_garbage();
        create_map();
    } else if (request.is("close")) {
        close_window();
    } else if (!request.is("pause")) {
        return false;
    }
    request.answer.add("done");
    return true;
}

void serve(void *subject) {
    Request &request = *static_cast<Request *>(subject);
    if (!serve_question(request) && !serve_named_order(request) && !serve_order(request)) {
        request.answer.add("unknown");
    }
}

} // namespace

bool serve_request(const char *line) {
    Request request(line);
    if (request.is("ready") && !is_game_ready()) {
        return false;
    }
    Text message;
    if (!attempt(serve, &request, message)) {
        request.answer.add("caught %s", message.get());
    }
    check_runtime();
    for (char &character : request.answer.characters) {
        character = character == '\n' ? ' ' : character;
    }
    print_line(request.answer.get());
    if (request.is("pause")) {
        sleep_millis(request.number());
    }
    return true;
}
