#pragma once

// The manual page of shashki-cli, from what CLI11 knows of the commands. It has no source file of its
// own, because CLI11 is slow to compile.

#include <QString>

#include <CLI/CLI.hpp>

namespace shashki {

inline QString roffText(const std::string& text) {
    return "\\&" + QString::fromStdString(text)
                       .replace(":\n  ", ": ")
                       .replace('\\', "\\e")
                       .replace('-', "\\-")
                       .replace('\'', "\\(aq")
                       .replace('\n', "\n\\&")
                       .replace("\n\\&\n", "\n.PP\n");
}

inline QString roffOption(const CLI::Option& option) {
    const std::string name = option.get_positional() ? option.get_name(true) : option.get_name(false, true);
    const std::string value = option.get_type_name().empty() ? "" : ' ' + option.get_type_name();
    return ".TP\n\\fB" + roffText(name + value) + "\\fR" + (option.get_required() ? " (required)" : "") +
           '\n' + roffText(option.get_description()) + '\n';
}

/// `command` if it does something itself, or else each command under it.
inline QString roffCommand(const CLI::App& command, const std::string& words) {
    QString page;
    for (const CLI::App* subcommand : command.get_subcommands({}))
        page += roffCommand(*subcommand, words + subcommand->get_name() + ' ');
    if (!page.isEmpty())
        return page;

    std::string usage = words;
    for (const CLI::Option* option : command.get_options()) {
        if (option->get_positional())
            usage += option->get_name(true) + ' ';
        // These two stand once, above the commands.
        if (option != command.get_help_ptr() && !option->check_lname("json"))
            page += roffOption(*option);
    }
    return ".SS " + roffText(usage) + '\n' + roffText(command.get_description() + '.') + '\n' + page +
           ".PP\n" + roffText(command.get_footer()) + '\n';
}

/// The sections OPTIONS and COMMANDS.
inline QString roffReference(const CLI::App& program) {
    QString page = ".SH OPTIONS\n";
    for (const CLI::Option* option : program.get_options())
        if (!option->get_group().empty())
            page += roffOption(*option);
    return page + ".SH COMMANDS\n" + roffCommand(program, {});
}

} // namespace shashki
