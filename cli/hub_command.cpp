#include "cli/commands.h"
#include "cli/user_tables.h"
#include "hub/hub_server.h"

#include <QCoreApplication>
#include <QRandomGenerator>

#include <iostream>

namespace shashki {
namespace {

class HubAction : public Action {
public:
    void declare(Options& options) override {
        options.number("--seed", "N", seed_, seedBounds,
                       "Repeat the choices of the book and the weak levels");
    }

    ExitStatus run(Console& console) override {
        refuseIf(console.json(), "hub speaks its own protocol and has no --json.");
        // Reading would otherwise flush the output, from another thread than the one that writes it.
        std::cin.tie(nullptr);
        HubServer server([&](const std::string& line) { console.print(QString::fromStdString(line)); },
                         {.version = QCoreApplication::applicationVersion().toStdString(),
                          .tables = [&](Variant variant) { return userTables(console, variant); },
                          .books = shippedBooks,
                          .seed = seed_.value_or(QRandomGenerator::global()->generate64())});
        server.serve(std::cin);
        return ExitStatus::Done;
    }

private:
    std::optional<std::uint64_t> seed_;
};

} // namespace

Command hubCommand() {
    return {.name = "hub",
            .summary = "Be an engine for another program, by the Hub protocol",
            .example = "hub",
            .details = "Reads commands from stdin until \"quit\" or the end of input. Try:\n"
                       "  pos pos=Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww moves=\"22-18 11-15\"\n"
                       "  level move-time=0.1\n"
                       "  go think",
            .action = std::make_shared<HubAction>()};
}

} // namespace shashki
