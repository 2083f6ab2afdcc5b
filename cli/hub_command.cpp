#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/user_tables.h"
#include "hub/hub_server.h"

#include <QCoreApplication>
#include <QRandomGenerator>

#include <iostream>

namespace shashki {
namespace {

ExitStatus runHub(CommandLine& options) {
    std::optional<std::uint64_t> seed;
    declareSeed(options, seed, "Repeat the choices of the book and the weak levels");
    Console& console = options.read();

    refuseIf(console.json(), "hub speaks its own protocol and has no --json.");
    // Reading would otherwise flush the output, from another thread than the one that writes it.
    std::cin.tie(nullptr);
    HubServer server([&](const std::string& line) { console.print(QString::fromStdString(line)); },
                     {.version = QCoreApplication::applicationVersion().toStdString(),
                      .tables = [&](Variant variant) { return userTables(console, variant); },
                      .books = shippedBooks,
                      .seed = seed.value_or(QRandomGenerator::global()->generate64())});
    server.serve(std::cin);
    return ExitStatus::Done;
}

} // namespace

Command hubCommand() {
    return {.name = "hub",
            .summary = "Be an engine for another program, by the Hub protocol",
            .example = "hub",
            .details = "Reads commands from stdin until \"quit\" or the end of input. Try:\n"
                       "  pos pos=Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww moves=\"22-18 11-15\"\n"
                       "  level move-time=0.1\n"
                       "  go think",
            .run = runHub};
}

} // namespace shashki
