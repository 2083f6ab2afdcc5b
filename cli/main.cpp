#include "cli/command_line.h"
#include "cli/commands.h"
#include "platform/files.h"
#include "platform/terminal.h"
#include "storage/whole_file.h"

#include <QCoreApplication>

#include <ios>
#include <new>

namespace shashki {
namespace {

ExitStatus runProgram(const QStringList& arguments) {
    const std::vector<Command> commands = allCommands();
    const auto invocation = readCommandLine(commands, arguments);
    if (!invocation)
        return invocation.error();

    Console console(invocation->json);
    const ExitStatus status = invocation->action->run(console);
    const std::error_code failure = console.failure();
    return failure ? console.fail("The output could not be written: " + causeOf(failure) + '.') : status;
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
