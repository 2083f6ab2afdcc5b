#include "books/ballot_box.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace shashki {
namespace {

constexpr PathSetting ballotTableSetting{"ballotTable"};

} // namespace

BallotBox::BallotBox(AppContext& context)
    : context_(context), path_(context.settings.get(ballotTableSetting)) {
    if (path_.isEmpty())
        return;
    context.settings.renew(ballotTableSetting);
    // The file may be on a drive that is away today, so it is not forgotten.
    read(path_, [this](Expected<BallotTable, QString> table) {
        if (table)
            table_ = std::move(*table);
        else
            problem_ = table.error();
    });
}

void BallotBox::load(const QString& path) {
    const QString file = QFileInfo(path).absoluteFilePath();
    read(file, [this, file](Expected<BallotTable, QString> table) {
        if (!table) {
            context_.notices.postProblem(tr("The ballot table was not loaded. %1").arg(table.error()));
            return;
        }
        const auto faults = std::ranges::count_if(*table, [](const auto& ballot) { return !ballot; });
        if (faults > 0)
            context_.notices.postProblem(tr("%n ballot(s) of the table could not be read. The list says why.",
                                            nullptr, static_cast<int>(faults)));
        replace(file, std::move(*table));
    });
}

void BallotBox::putAway() {
    worker_.cancel();
    replace({}, {});
    emit changed();
}

const Ballot* BallotBox::ballot(int number) const {
    return number >= 1 && number <= std::ssize(table_) && table_[number - 1] ? &*table_[number - 1] : nullptr;
}

int BallotBox::drawLot() const {
    QList<int> numbers;
    for (int number = 1; number <= std::ssize(table_); ++number)
        if (ballot(number))
            numbers << number;
    return numbers.empty() ? 0 : numbers[QRandomGenerator::global()->bounded(numbers.size())];
}

void BallotBox::read(const QString& path, const std::function<void(Expected<BallotTable, QString>)>& onRead) {
    worker_.replace([path](const Task& /*task*/) { return readBallotTable(path); },
                    [this, onRead](Expected<BallotTable, QString> table) {
                        onRead(std::move(table));
                        emit changed();
                    });
    emit changed();
}

void BallotBox::replace(const QString& path, BallotTable table) {
    path_ = path;
    table_ = std::move(table);
    problem_.clear();
    context_.settings.set(ballotTableSetting, path);
    emit replaced();
}

} // namespace shashki
