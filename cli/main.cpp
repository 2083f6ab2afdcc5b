#include "cli/commands.h"
#include "cli/manual_page.h"
#include "platform/files.h"
#include "platform/terminal.h"
#include "storage/whole_file.h"

#include <QCoreApplication>

#include <CLI/CLI.hpp>

namespace shashki {
namespace {

const std::string programName = "shashki-cli";

/// What the arguments ask for.
struct Request {
    const Command* command = nullptr;
    bool json = false;
};

/// Runs the command only as far as it declares them. Their targets are gone.
std::deque<Option> optionsOf(const Command& command) {
    struct Declared : std::exception {};
    CommandLine options;
    options.read = []() -> Console& { throw Declared(); };
    try {
        command.run(options);
    } catch (const Declared&) {
        return options.all();
    }
    return {};
}

void addOption(CLI::App& app, const Option& option) {
    const std::string name = option.name.toStdString();
    std::string help = option.help.toStdString();
    if (!option.required && !option.defaultValue.isEmpty())
        help += " (default: " + option.defaultValue.toStdString() + ")";

    CLI::Option* added = option.isFlag() ? app.add_flag(name)
                                         : app.add_option(name)->type_name(option.valueName.toStdString());
    added->description(help)->required(option.required);
    if (option.repeats)
        added->expected(1, -1)->allow_extra_args(!option.name.startsWith('-'))->take_all();
}

void addJsonFlag(CLI::App& app, Request& request) {
    app.add_flag_callback(
        "--json", [&request] { request.json = true; }, "Write JSON Lines instead of text");
}

void addCommand(CLI::App& parent, const Command& command, Request& request) {
    CLI::App& app = *parent.add_subcommand(command.name.toStdString(), command.summary.toStdString());
    const std::string details = command.details.isEmpty() ? "" : command.details.toStdString() + "\n\n";
    app.group("Commands")
        ->footer(details + "Example:\n  " + programName + ' ' + command.example.toStdString());
    for (const Command& subcommand : command.subcommands)
        addCommand(app, subcommand, request);
    if (command.run) {
        for (const Option& option : optionsOf(command))
            addOption(app, option);
        app.callback([&request, &command] { request.command = &command; });
    }
    addJsonFlag(app, request);
}

/// The innermost command that was recognised, and the words that call it.
std::pair<const CLI::App*, std::string> chosenCommand(const CLI::App& program) {
    const CLI::App* app = &program;
    std::string words = programName;
    while (!app->get_subcommands().empty()) {
        app = app->get_subcommands().front();
        words += ' ' + app->get_name();
    }
    return {app, words};
}

CommandError misuseOf(const CLI::App& program, const std::string& reason) {
    return CommandError(
        QString::fromStdString(reason + "\nSee \"" + chosenCommand(program).second + " --help\"."),
        ExitStatus::WrongUsage);
}

std::string helpOf(const CLI::App& program) {
    const auto [app, words] = chosenCommand(program);
    CLI::Formatter parts;
    parts.label("SUBCOMMAND", "COMMAND");
    parts.label("REQUIRED", "(required)");
    // Put together here, because CLI11 2.5 drops the word "Usage" and the indents of our examples.
    std::string usage = parts.make_usage(app, words);
    usage.erase(0, usage.find(words));
    return app->get_description() + "\nUsage: " + usage.substr(0, usage.find('\n') + 1) +
           parts.make_positionals(app) + parts.make_groups(app, CLI::AppFormatMode::Normal) +
           parts.make_subcommands(app, CLI::AppFormatMode::Normal) + '\n' + app->get_footer() + '\n';
}

void takeValues(const CLI::App& program, const Options& options) {
    try {
        for (const Option& option : options.all()) {
            const CLI::Option* given = chosenCommand(program).first->get_option(option.name.toStdString());
            for (const std::string& value : given->results())
                if (!option.isFlag() || given->as<bool>())
                    option.take(QString::fromStdString(value));
        }
    } catch (const CommandError& error) {
        throw misuseOf(program, error.words.toStdString());
    }
}

ExitStatus runCommand(const CLI::App& program, const Request& request) {
    Console console(request.json);
    CommandLine options;
    options.read = [&]() -> Console& {
        takeValues(program, options);
        return console;
    };
    const ExitStatus status = request.command->run(options);
    const std::error_code failure = console.failure();
    return failure ? console.fail("The output could not be written: " + causeOf(failure) + '.') : status;
}

/// `arguments` are those after the program's name.
ExitStatus runProgram(const QStringList& arguments) {
    const std::vector<Command> commands = allCommands();
    Request request;
    CLI::App program("Russian draughts: play, analyse, study.", programName);
    // On Windows too, "/games/a.pdn" is a file.
    program.allow_windows_style_options(false);
    program.set_help_flag("-h,--help", "Show this help");
    program.set_version_flag("--version", programName + " " SHASHKI_VERSION, "Show the version");
    addJsonFlag(program, request);
    // An option without a group is not listed. The build makes the manual page with this one.
    const CLI::Option* forManual = program.add_flag("--roff")->group("");
    program.require_subcommand(0, 1);
    for (const Command& command : commands)
        addCommand(program, command, request);
    program.footer("Every command has a --help of its own.\n\nExample:\n  " + programName +
                   " analyze --moves \"c3-d4 b6-a5\" --lines 3");

    // CLI11 takes the arguments last first.
    std::vector<std::string> words;
    for (const QString& word : arguments)
        words.push_back(word.toStdString());
    std::ranges::reverse(words);
    try {
        program.parse(words);
    } catch (const CLI::CallForHelp&) {
        std::cout << helpOf(program);
        return ExitStatus::Done;
    } catch (const CLI::CallForVersion& version) {
        std::cout << version.what() << '\n';
        return ExitStatus::Done;
    } catch (const CLI::ExtrasError&) {
        throw misuseOf(program, "unknown command or option \"" + program.remaining(true).front() + '"');
    } catch (const CLI::ParseError& error) {
        throw misuseOf(program, error.what());
    }
    if (*forManual) {
        std::cout << roffReference(program).toStdString();
        return ExitStatus::Done;
    }
    if (request.command == nullptr) {
        std::cerr << helpOf(program);
        return ExitStatus::WrongUsage;
    }
    return runCommand(program, request);
}

ExitStatus runGuarded(const QStringList& arguments) {
    try {
        return Console(false).survive([&] { return runProgram(arguments); });
    } catch (const std::bad_alloc&) {
        return Console(false).fail("There is not enough memory.");
    } catch (const std::exception& error) {
        return Console(false).fail(QString::fromLocal8Bit(error.what()));
    }
}

} // namespace
} // namespace shashki

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(SHASHKI_VERSION);
    shashki::surviveFileSizeLimit();
    shashki::useUtf8Streams();
    // Otherwise std::cin reads a byte at a time, and takes seconds to pass over a huge line.
    std::ios::sync_with_stdio(false);
    return static_cast<int>(shashki::runGuarded(QCoreApplication::arguments().mid(1)));
}
