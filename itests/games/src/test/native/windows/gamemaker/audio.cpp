// Builtins on sounds. Nothing is heard, and what is played plays until it is stopped.
#include "assets.h"
#include "builtins.h"
#include "runtime.h"

namespace {

const int FIRST_STREAM = 300000, FIRST_VOICE = 400000, STOPPED = -1;

List<Sound> streams;
// The sound that each plays.
List<int> voices;
Log played;

int sound_of_voice(int id) {
    return id >= FIRST_VOICE && voices.has(id - FIRST_VOICE) ? voices[id - FIRST_VOICE] : STOPPED;
}

Sound *find_sound(int id) {
    if (id >= FIRST_STREAM && streams.has(id - FIRST_STREAM)) {
        return streams[id - FIRST_STREAM].exists ? &streams[id - FIRST_STREAM] : nullptr;
    }
    return sounds.has(id) ? &sounds[id] : nullptr;
}

const Sound *find_sound_or_voice(int id) {
    return find_sound(id >= FIRST_VOICE ? sound_of_voice(id) : id);
}

bool is_voice_of(int voice, int id) {
    return voices[voice] != STOPPED && (voices[voice] == id || FIRST_VOICE + voice == id);
}

bool is_playing(int id) {
    for (int voice = 0; voice < voices.count; voice++) {
        if (is_voice_of(voice, id)) {
            return true;
        }
    }
    return false;
}

void stop(int id) {
    for (int voice = 0; voice < voices.count; voice++) {
        if (is_voice_of(voice, id)) {
            voices[voice] = STOPPED;
        }
    }
}

RValue play(const Call &call) {
    int id = call.id(0, Tag::SOUND);
    // The priority and whether it loops, which must be there.
    call.number(1);
    call.number(2);
    const Sound *sound = find_sound(id);
    if (sound == nullptr) {
        raise_error("audio_play_sound :: sound %d does not exist", id);
    }
    played.separate(" ").add("%s", sound->name);
    voices.add(id);
    return real(FIRST_VOICE + voices.count - 1);
}

RValue create_stream(const char *path) {
    require_assets();
    char first = 0;
    if (read_file_start(path, &first, 1) < 0) {
        return real(-1);
    }
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != '\\') {
        name--;
    }
    streams.add({duplicate(name)});
    return handle(Tag::SOUND, FIRST_STREAM + streams.count - 1);
}

RValue destroy_stream(int id) {
    Sound *stream = id >= FIRST_STREAM ? find_sound(id) : nullptr;
    if (stream == nullptr) {
        return real(-1);
    }
    stop(id);
    stream->exists = false;
    return real(1);
}

} // namespace

void describe_played(Log &log) {
    log.add("%s", played.get());
    played.clear();
}

void register_audio_builtins() {
    add<1>("audio_exists",
           [](const Call &call) { return boolean(find_sound_or_voice(call.id(0, Tag::SOUND)) != nullptr); });
    add<1>("audio_get_name", [](const Call &call) {
        const Sound *sound = find_sound_or_voice(call.id(0, Tag::SOUND));
        return string(sound != nullptr ? sound->name : "<undefined>");
    });
    add<1>("audio_create_stream", [](const Call &call) { return create_stream(call.text(0)); });
    add<1>("audio_destroy_stream", [](const Call &call) { return destroy_stream(call.id(0, Tag::SOUND)); });
    add<ANY>("audio_play_sound", [](const Call &call) { return play(call); });
    add<1>("audio_stop_sound", [](const Call &call) { stop(call.id(0, Tag::SOUND)); });
    add<1>("audio_is_playing", [](const Call &call) { return boolean(is_playing(call.id(0, Tag::SOUND))); });
}
