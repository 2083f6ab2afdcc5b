#include "book/official_ballots.h"

#include "wording/line_text.h"

#include <QCoreApplication>
#include <QFile>

namespace shashki {
namespace {

using OfficialBallots = std::array<ByVariant<std::vector<Ballot>>, officialTables.size()>;

/// A row is the table, the number, a FEN or else the moves from the start, and whether Brazilian events use
/// it.
OfficialBallots readOfficialBallots() {
    OfficialBallots ballots;
    QFile file(":/books/ballots.tsv");
    for (const bool isOpen = file.open(QIODevice::ReadOnly); isOpen && !file.atEnd();) {
        const QStringList cells = QString::fromUtf8(file.readLine()).split('\t');
        const std::optional<OfficialTable> table = tableNamed(cells.value(0));
        const Position start = positionFromJson(cells.value(2)).value_or(Position::start());
        const QString said = cells.value(4).trimmed();
        const auto add = [&](Variant variant) {
            if (const auto line = parseLine(start.in(variant), cells.value(3)); line && table)
                ballots[static_cast<std::size_t>(*table)][variant].push_back(
                    {.line = *line,
                     .number = cells[1],
                     .isBrazilian = said.isEmpty() ? std::nullopt : std::optional(said == "yes")});
        };
        add(Variant::Russian);
        if (said == "yes")
            add(Variant::Brazilian);
    }
    return ballots;
}

} // namespace

QString tableName(OfficialTable table) {
    static constexpr std::array names{"FMJD", "IDF", "IDF basic"};
    return names[static_cast<std::size_t>(table)];
}

std::optional<OfficialTable> tableNamed(const QString& name) {
    const auto* table = std::ranges::find(officialTables, name, tableName);
    return table == officialTables.end() ? std::nullopt : std::optional(*table);
}

QString ballotTitle(std::optional<OfficialTable> table, const QString& number) {
    return table ? QCoreApplication::translate("BallotWords", "Ballot %1 %2").arg(tableName(*table), number)
                 : QCoreApplication::translate("BallotWords", "Ballot %1").arg(number);
}

const std::vector<Ballot>& officialBallots(OfficialTable table, Variant variant) {
    static const OfficialBallots ballots = readOfficialBallots();
    return ballots[static_cast<std::size_t>(table)][variant];
}

} // namespace shashki
