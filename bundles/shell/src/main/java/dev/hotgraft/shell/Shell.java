package dev.hotgraft.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotgraft.api.Log;
import dev.hotgraft.lib.control.Reply;
import dev.hotgraft.lib.control.Request;
import dev.hotgraft.spi.host.Host;
import dev.hotgraft.spi.platform.Os;
import dev.hotgraft.spi.shell.CommandException;
import dev.hotgraft.spi.shell.Commands;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.felix.gogo.runtime.CommandNotFoundException;
import org.apache.felix.gogo.runtime.SyntaxError;
import org.apache.felix.service.command.CommandProcessor;
import org.apache.felix.service.command.CommandSession;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Runs commands through Gogo, and turns their results into text. */
@Component(service = Shell.class)
public final class Shell {

    private final BundleContext context;
    private final CommandProcessor processor;
    private final Log log;

    @Activate
    public Shell(BundleContext context, @Reference Host host, @Reference CommandProcessor processor) {
        this.context = context;
        this.processor = processor;
        this.log = host.log("shell");
    }

    Reply execute(Request request, boolean inOverlay) {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        try (CommandSession session = processor.createSession(InputStream.nullInputStream(), printed, printed)) {
            // With no folder Gogo expands no wildcards, which commands take as patterns of their own.
            session.currentDir(null);
            session.put(Commands.FOLDER, folderOf(request));
            session.put(Commands.IN_OVERLAY, inOverlay ? Boolean.TRUE : null);
            Object result = session.execute(lineOf(request.words(), session));
            Object shown = result == null && printed.size() > 0
                    ? printed.toString(UTF_8).stripTrailing()
                    : result;
            return new Reply(true, shown == null ? "" : request.json() ? Rendering.json(shown) : Rendering.text(shown));
        } catch (Exception e) {
            return new Reply(false, explain(e, request));
        }
    }

    /** Arguments go in as variables, so that nothing in them is taken for the shell's syntax. */
    private static String lineOf(List<String> words, CommandSession session) {
        if (words.size() == 1) {
            return words.getFirst();
        }
        if (!words.getFirst().matches("[\\w:]+")) {
            throw unknown(words.getFirst());
        }
        StringBuilder line = new StringBuilder(words.getFirst());
        for (int i = 1; i < words.size(); i++) {
            session.put("argument" + i, words.get(i));
            line.append(" $argument").append(i);
        }
        return line.toString();
    }

    private static CommandException unknown(String command) {
        return new CommandException("There is no command \"" + command + "\". `help` lists them.");
    }

    private String explain(Exception failure, Request request) {
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof CommandException) {
            return message;
        }
        if (failure instanceof EOFException || failure instanceof SyntaxError) {
            return "That line cannot be read: " + message + ". Check its quotes and brackets.";
        }
        if (failure instanceof CommandNotFoundException missing) {
            return String.valueOf(unknown(missing.getCommand()).getMessage());
        }
        Matcher misused = Pattern.compile("Cannot coerce (\\w+)\\(").matcher(message);
        if (misused.lookingAt()) {
            return Usage.ofAll(context).stream()
                    .filter(usage -> usage.command().split(" ", 2)[0].equals(misused.group(1)))
                    .map(usage -> "Usage: " + usage.command())
                    .collect(Collectors.joining("\n"));
        }
        log.error("The command `" + String.join(" ", request.words()) + "` failed", failure);
        return "The command failed: " + failure;
    }

    /** The Linux command may be speaking to a game under Wine, where the Linux side is the drive Z. */
    private static String folderOf(Request request) {
        return Os.CURRENT == Os.WINDOWS && request.folder().startsWith("/")
                ? "Z:" + request.folder()
                : request.folder();
    }
}
