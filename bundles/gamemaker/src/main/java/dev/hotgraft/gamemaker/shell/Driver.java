package dev.hotgraft.gamemaker.shell;

import dev.hotgraft.api.gamemaker.Builtin;
import dev.hotgraft.api.gamemaker.GmlArray;
import dev.hotgraft.api.gamemaker.GmlObject;
import dev.hotgraft.api.gamemaker.GmlValue;
import dev.hotgraft.api.gamemaker.Instance;
import dev.hotgraft.api.gamemaker.Instances;
import dev.hotgraft.api.gamemaker.Script;
import dev.hotgraft.api.gamemaker.Variables;
import dev.hotgraft.gamemaker.mod.Missing;
import dev.hotgraft.gamemaker.mod.ModBuiltins;
import dev.hotgraft.gamemaker.mod.ModInstances;
import dev.hotgraft.gamemaker.mod.ModScripts;
import dev.hotgraft.gamemaker.mod.ModValues;
import dev.hotgraft.gamemaker.mod.Session;
import dev.hotgraft.gamemaker.runner.Engine;
import dev.hotgraft.gamemaker.runner.InstancePointers;
import dev.hotgraft.lib.binary.Glob;
import dev.hotgraft.spi.shell.CommandException;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Carries out the {@code gml} commands that ask the game. Game thread only. */
record Driver(Session session, Instances instances) {
    record Row(int id, String object, Object x, Object y) {}

    Driver(Session session) {
        this(session, new ModInstances(session, () -> {
            throw new UnsupportedOperationException("The shell picks nothing");
        }));
    }

    /** An answer is plain data, which outlasts the frame. */
    Object answer(Words words) {
        Instance self = words.self() == null ? null : instance(words.self());
        return switch (words.verb()) {
            case SCRIPT -> {
                Script script = new ModScripts(session).script(words.first());
                yield Json.show((self == null ? script : script.as(self)).call(values(words)));
            }
            case BUILTIN -> {
                Builtin builtin = new ModBuiltins(session).get(words.first());
                yield Json.show((self == null ? builtin : builtin.as(self)).call(values(words)));
            }
            case EVENT -> {
                new ModScripts(session).event(words.first()).run(Objects.requireNonNull(self));
                yield Optional.empty();
            }
            case GET ->
                words.operands().size() == 1
                        ? everythingIn(variables(words.first()))
                        : get(variables(words.first()), words.operands().getLast());
            case SET ->
                set(
                        variables(words.first()),
                        words.operands().get(1),
                        parse(words.operands().getLast()));
            case COUNT ->
                words.first().equals("all")
                        ? session.call("instance_number", InstancePointers.ALL).asInt()
                        : instances.object(words.first()).count();
            case INSTANCES ->
                (words.first().equals("all")
                                ? instances.all()
                                : instances.object(words.first()).instances())
                        .stream()
                                .map(instance -> new Row(
                                        instance.id(),
                                        instance.object().name(),
                                        Json.show(instance.get("x")),
                                        Json.show(instance.get("y"))))
                                .toList();
            case NAMES ->
                names(words).stream()
                        .filter(new Glob(
                                words.operands().size() == 1
                                        ? "*"
                                        : words.operands().getLast())::matches)
                        .toList();
            case WAIT, INTEROP, REPORT -> throw new IllegalArgumentException(words.verb() + " does not ask the game");
        };
    }

    private @Nullable Object[] values(Words words) {
        return words.operands().stream().skip(1).map(this::parse).toArray();
    }

    private @Nullable Object parse(String word) {
        return Json.parse(word, name -> {
            GmlValue handle = session.call("asset_get_index", name);
            if (handle.asInt() < 0) {
                throw Missing.name("asset", name, List.of());
            }
            return handle;
        });
    }

    private Collection<String> names(Words words) {
        Engine engine = session.engine();
        return switch (words.first()) {
            case "scripts" -> engine.functions().scriptNames();
            case "events" -> engine.functions().eventNames();
            case "builtins" -> new ModBuiltins(session).names();
            case "objects" -> engine.objects().names();
            case "sprites" -> engine.sprites().names();
            case "sounds" -> engine.sounds().names();
            case "rooms" -> engine.rooms().names();
            default -> throw new CommandException(words.verb().usage());
        };
    }

    private Variables variables(String word) {
        return word.equals("global") ? new ModValues(session).globals() : instance(word);
    }

    private Instance instance(String word) {
        if (word.matches("\\d{1,9}")) {
            return instances
                    .byId(Integer.parseInt(word))
                    .orElseThrow(() -> new CommandException(
                            "No active instance has the ID " + word + ". `gml instances all` lists them."));
        }
        GmlObject object = instances.object(word);
        if (object.count() != 1) {
            throw new CommandException(
                    word + " has " + object.count() + " instances. Give the ID of one, which `gml instances "
                            + (object.count() == 0 ? "all" : word) + "` lists.");
        }
        return object.first().orElseThrow();
    }

    private static Object everythingIn(Variables variables) {
        return Json.show(variables, variables.names());
    }

    private static Object get(Variables variables, String path) {
        int dot = path.indexOf('.');
        if (dot > 0 && !variables.has(path)) {
            return get(inside(variables, path.substring(0, dot)), path.substring(dot + 1));
        }
        return Json.show(existing(variables, path));
    }

    private static Object set(Variables variables, String path, @Nullable Object value) {
        int dot = path.indexOf('.');
        if (dot > 0 && !variables.has(path)) {
            return set(inside(variables, path.substring(0, dot)), path.substring(dot + 1), value);
        }
        variables.set(path, value);
        return Json.show(variables.get(path));
    }

    private static GmlValue existing(Variables variables, String name) {
        GmlValue value = variables.get(name);
        if (value.equals(GmlValue.UNDEFINED) && !variables.has(name)) {
            throw new CommandException("There is no variable " + name + " in "
                    + (variables instanceof GmlValue ? variables : "the globals") + "."
                    + Missing.closest(name, variables.names()));
        }
        return value;
    }

    private static Variables inside(Variables variables, String name) {
        return switch (existing(variables, name)) {
            case Variables members -> members;
            case GmlArray array -> new Elements(array);
            default -> throw new CommandException(name + " is neither a struct nor an array, so it has no parts.");
        };
    }

    /** An array whose indices are names. */
    private record Elements(GmlArray array) implements Variables {
        @Override
        public GmlValue get(String name) {
            return array.get(indexOf(name));
        }

        @Override
        public void set(String name, @Nullable Object value) {
            array.set(indexOf(name), value);
        }

        @Override
        public boolean has(String name) {
            return name.matches("\\d{1,9}");
        }

        private int indexOf(String name) {
            if (!has(name)) {
                throw new CommandException("An array's parts are numbered from 0, so it has no " + name + ".");
            }
            return Integer.parseInt(name);
        }

        @Override
        public List<String> names() {
            return List.of();
        }
    }
}
