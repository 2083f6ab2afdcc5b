#include "books/chosen_ballots.h"

#include "state/file_settings.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace shashki {
namespace {

/// The name of an official table; anything else is the user's file.
constexpr JsonSetting ballotSourceSetting{"ballotSource"};

} // namespace

ChosenBallots::ChosenBallots(AppContext& context)
    : context_(context), path_(context.settings.get(ballotTableSetting)),
      source_(tableNamed(context.settings.get(ballotSourceSetting).toString())) {
    if (path_.isEmpty() && !source_)
        source_ = OfficialTable::Fmjd;
    readSource();
}

void ChosenBallots::choose(Source source) {
    replace(source, {});
    readSource();
}

void ChosenBallots::load(const QString& path) {
    const QString file = QFileInfo(path).absoluteFilePath();
    read(std::nullopt, file, [this, file](Read table) {
        if (!table) {
            context_.notices.postProblem(
                tr("The ballot table was not loaded. %1").arg(describe(table.error())));
            return;
        }
        const auto faults = std::ranges::count_if(*table, [](const auto& ballot) { return !ballot; });
        if (faults > 0)
            context_.notices.postProblem(tr("%n ballot(s) of the table could not be read. The list says why.",
                                            nullptr, static_cast<int>(faults)));
        path_ = file;
        replace(std::nullopt, std::move(*table));
    });
}

void ChosenBallots::putAway() {
    path_.clear();
    choose(source_.value_or(OfficialTable::Fmjd));
}

void ChosenBallots::setVariant(Variant variant) {
    if (std::exchange(variant_, variant) == variant)
        return;
    table_.clear();
    readSource();
}

const Ballot* ChosenBallots::ballot(int place) const {
    return place >= 1 && place <= std::ssize(table_) && table_[place - 1] ? &*table_[place - 1] : nullptr;
}

QString ChosenBallots::number(int place) const {
    return source_ && ballot(place) ? ballot(place)->number : QString::number(place);
}

QString ChosenBallots::title(int place, const QString& name) const {
    const QString title = ballotTitle(source_, number(place));
    return name.isEmpty() ? title : title + ": " + name;
}

int ChosenBallots::drawLot() const {
    QList<int> places;
    for (int place = 1; place <= std::ssize(table_); ++place)
        if (ballot(place))
            places << place;
    return places.empty() ? 0 : places[QRandomGenerator::global()->bounded(places.size())];
}

/// The user's file may be on a drive that is away today, so it is not forgotten.
void ChosenBallots::readSource() {
    read(source_, path_, [this](Read table) {
        if (table)
            table_ = std::move(*table);
        else
            problem_ = describe(table.error());
    });
}

void ChosenBallots::read(Source source, const QString& path, const std::function<void(Read)>& onRead) {
    worker_.replace(
        [source, path, variant = variant_](const Task& /*task*/) -> Read {
            if (!source)
                return readBallotTable(path, variant);
            return BallotTable(officialBallots(*source, variant).begin(),
                               officialBallots(*source, variant).end());
        },
        [this, onRead](Read table) {
            onRead(std::move(table));
            emit changed();
        });
    emit changed();
}

void ChosenBallots::replace(Source source, BallotTable table) {
    source_ = source;
    table_ = std::move(table);
    problem_.clear();
    context_.settings.set(ballotTableSetting, path_);
    context_.settings.set(ballotSourceSetting, source ? tableName(*source) : QString());
    emit replaced();
}

} // namespace shashki
