package emendo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import emendo.inference.UnavailableException;
import emendo.io.StandardOutput;
import emendo.io.WriteFailedException;
import emendo.report.Inert;
import emendo.text.BadInputException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code emendo} command. */
@Command(
    name = "emendo",
    description = "Explains a tutor's corrections, and asks about what an answer leaves out.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Main.Version.class)
public final class Main {
  private static final List<Class<?>> COMMANDS =
      List.of(
          CheckCommand.class,
          TrainCommand.class,
          EvalCommand.class,
          ModelsCommand.class,
          DoctorCommand.class,
          BatchCommand.class,
          LspCommand.class,
          SuggestCommand.class,
          HandoutCommand.class,
          AnnotateCommand.class,
          PracticeCommand.class,
          ImportCommand.class,
          WorksheetCommand.class,
          ExportCommand.class,
          CommandLine.HelpCommand.class);

  private Main() {}

  public static void main(String[] arguments) {
    // Java reads this once, when any ProxySelector is first used, even the superclass of our own.
    System.getProperties().putIfAbsent("java.net.useSystemProxies", "true");
    // Libraries print to System.out; results go through the command line's own writer.
    System.setErr(
        new PrintStream(new TerminalStream(new FileOutputStream(FileDescriptor.err)), true, UTF_8));
    System.setOut(System.err);
    TerminalStream out = new TerminalStream(StandardOutput.reserve());
    WindowsConsole.useUtf8();
    LspCommand.fromEditor(arguments).ifPresent(server -> System.exit(server.call()));
    CommandLine commandLine =
        commandLineFor(arguments)
            .setOut(new PrintWriter(out, true, UTF_8))
            .setExecutionStrategy(parsed -> execute(parsed, out))
            .setErr(new PrintWriter(System.err, true, UTF_8))
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false)
            .setParameterExceptionHandler((mistake, given) -> explain(mistake))
            .setExecutionExceptionHandler((failure, command, parsed) -> report(failure));
    int status;
    try {
      status =
          commandLine.execute(
              WindowsArguments.of(arguments, name -> takesValue(commandLine, name)));
    } catch (VirtualMachineError | LinkageError failure) {
      status = report(failure);
    }
    commandLine.getOut().flush();
    System.exit(
        out.failure()
            .map(cause -> report(new WriteFailedException("Standard output", cause)))
            .orElse(status));
  }

  private static int execute(ParseResult parsed, TerminalStream out) {
    if (parsed.asCommandLineList().stream().anyMatch(Main::printsInColour)) {
      out.allowColour();
    }
    return new CommandLine.RunLast().execute(parsed);
  }

  private static boolean takesValue(CommandLine command, String name) {
    OptionSpec option = command.getCommandSpec().optionsMap().get(name);
    return (option != null && option.arity().max() == 1)
        || command.getSubcommands().values().stream().anyMatch(inner -> takesValue(inner, name));
  }

  private static boolean printsInColour(CommandLine command) {
    return command.isUsageHelpRequested()
        || command.getCommandSpec().helpCommand()
        || command.getCommand() instanceof CheckCommand;
  }

  /** Reading the options of every command would slow each start, so one that is named is alone. */
  private static CommandLine commandLineFor(String[] arguments) {
    String first = arguments.length == 0 ? "" : arguments[0];
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(command -> command.getAnnotation(Command.class).name().equals(first))
            .toList();
    CommandLine commandLine = new CommandLine(new Main());
    (named.isEmpty() || first.equals("help") ? COMMANDS : named)
        .forEach(commandLine::addSubcommand);
    return commandLine;
  }

  /** A command's whole help would push the mistake off the screen. */
  private static int explain(ParameterException mistake) {
    CommandLine command = mistake.getCommandLine();
    PrintWriter err = command.getErr();
    err.println(Inert.line("emendo: " + mistake.getMessage()));
    if (mistake instanceof UnmatchedArgumentException || command.getSubcommands().isEmpty()) {
      UnmatchedArgumentException.printSuggestions(mistake, err);
      err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    } else {
      command.usage(err, Ansi.OFF);
    }
    return ExitStatus.BAD_INPUT;
  }

  private static int report(Throwable failure) {
    if (failure instanceof BadInputException
        || failure instanceof UnavailableException
        || failure instanceof WriteFailedException) {
      System.err.println(
          Inert.line(
              "emendo: " + WorkingFolder.shortenPathsIn(String.valueOf(failure.getMessage()))));
      return failure instanceof BadInputException ? ExitStatus.BAD_INPUT : ExitStatus.COULD_NOT_RUN;
    }
    if (failure instanceof IOException || failure instanceof UncheckedIOException) {
      System.err.println(Inert.line("emendo: " + failure));
    } else {
      failure.printStackTrace(System.err);
    }
    return ExitStatus.COULD_NOT_RUN;
  }

  /** Reads the version from the jar's manifest. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"emendo " + Main.class.getPackage().getImplementationVersion()};
    }
  }
}
