package dev.hotgraft.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point. The native command has already dealt with {@code run}, which is here to appear in the help. */
@Command(
        name = "hotgraft",
        description = "Runs Java mods inside native games, and swaps them while the game plays.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Hotgraft.class,
        subcommands = {
            Hotgraft.Run.class,
            BuildCommand.class,
            CtlCommand.class,
            SymbolsCommand.class,
            DoctorCommand.class
        })
public final class Hotgraft implements CommandLine.IVersionProvider {

    @Command(name = "run", description = "Runs a game with mods.")
    static final class Run {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Hotgraft())
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler(Hotgraft::report)
                .execute(arguments));
    }

    private static int report(Exception failure, CommandLine command, CommandLine.ParseResult parsed) throws Exception {
        if (!(failure instanceof Failure || failure instanceof IOException)) {
            throw failure;
        }
        command.getErr()
                .println("hotgraft " + command.getCommandName() + ": "
                        + (failure instanceof Failure ? failure.getMessage() : failure));
        return 1;
    }

    static Path install() {
        return Path.of(System.getProperty("hotgraft.install"));
    }

    @Override
    public String[] getVersion() throws IOException {
        return new String[] {
            "Hotgraft " + Files.readString(install().resolve("lib/version")).strip()
        };
    }
}
