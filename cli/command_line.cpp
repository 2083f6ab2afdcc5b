#include "cli/command_line.h"

#include "cli/manual_page.h"

#include <CLI/CLI.hpp>

namespace shashki {
namespace {

const std::string programName = "shashki-cli";

void addOption(CLI::App& app, const Option& option) {
    const std::string name = option.name.toStdString();
    std::string help = option.help.toStdString();
    if (!option.required && !option.defaultValue.isEmpty())
        help += " (default: " + option.defaultValue.toStdString() + ")";

    if (option.name.startsWith('-') && option.valueName.isEmpty()) {
        const auto raise = [option] { option.take({}); };
        app.add_flag_callback(name, raise, help);
        return;
    }
    const auto storeAll = [option](const CLI::results_t& values) {
        for (const std::string& value : values)
            option.take(QString::fromStdString(value));
        return true;
    };
    CLI::Option* added = app.add_option(name, CLI::callback_t(storeAll), help);
    added->type_name(option.valueName.toStdString())->required(option.required);
    if (option.repeats)
        added->expected(1, -1)->allow_extra_args(!option.name.startsWith('-'))->take_all();
}

void addCommand(CLI::App& parent, const Command& command, Invocation& invocation) {
    CLI::App& app = *parent.add_subcommand(command.name.toStdString(), command.summary.toStdString());
    const std::string details = command.details.isEmpty() ? "" : command.details.toStdString() + "\n\n";
    app.group("Commands")
        ->footer(details + "Example:\n  " + programName + ' ' + command.example.toStdString());
    for (const Command& subcommand : command.subcommands)
        addCommand(app, subcommand, invocation);

    Options options;
    if (command.action) {
        command.action->declare(options);
        app.callback([&invocation, action = command.action.get()] { invocation.action = action; });
    }
    options.flag("--json", invocation.json, "Write JSON Lines instead of text");
    for (const Option& option : options.all())
        addOption(app, option);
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

} // namespace

Expected<Invocation, ExitStatus> readCommandLine(const std::vector<Command>& commands,
                                                 const QStringList& arguments) {
    Invocation invocation;
    CLI::App program("Russian draughts: play, analyse, study.", programName);
    // On Windows too, "/games/a.pdn" is a file.
    program.allow_windows_style_options(false);
    program.set_help_flag("-h,--help", "Show this help");
    program.set_version_flag("--version", programName + " " SHASHKI_VERSION, "Show the version");
    const auto askForJson = [&invocation] { invocation.json = true; };
    program.add_flag_callback("--json", askForJson, "Write JSON Lines instead of text");
    // An option without a group is not listed. The build makes the manual page with this one.
    const CLI::Option* forManual = program.add_flag("--roff")->group("");
    program.require_subcommand(0, 1);
    for (const Command& command : commands)
        addCommand(program, command, invocation);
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
    } catch (const CommandError& error) {
        throw misuseOf(program, error.words.toStdString());
    } catch (const CLI::ParseError& error) {
        throw misuseOf(program, error.what());
    }
    if (*forManual) {
        std::cout << roffReference(program).toStdString();
        return ExitStatus::Done;
    }
    if (invocation.action == nullptr) {
        std::cerr << helpOf(program);
        return ExitStatus::WrongUsage;
    }
    return invocation;
}

} // namespace shashki
