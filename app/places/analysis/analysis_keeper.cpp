#include "analysis/analysis_keeper.h"

#include <QFile>

namespace shashki {

AnalysisKeeper::AnalysisKeeper(QString folder, SavedFile::Report report, std::function<AnalysisState()> state)
    : folder_(std::move(folder)), report_(std::move(report)), state_(std::move(state)) {
    delay_.setSingleShot(true);
    delay_.setInterval(150);
    connect(&delay_, &QTimer::timeout, this, &AnalysisKeeper::flush);
}

AnalysisKeeper::Found AnalysisKeeper::restore() {
    const auto isUnsaved = [](const std::optional<AnalysisState>& state) {
        return state && state->hasUnsavedEdits();
    };
    slot_ = std::make_unique<SavedSlot>(folder_, "analysis");
    Found found{read(*slot_)};
    // A slot that is held is not handed out again, so these run through all that nobody else holds.
    std::vector<std::unique_ptr<SavedSlot>> held;
    QStringList seen{slot_->path()};
    while (true) {
        auto& other = held.emplace_back(std::make_unique<SavedSlot>(folder_, "analysis"));
        if (seen.contains(other->path()) || !QFile::exists(other->path()))
            return found;
        seen << other->path();
        std::optional<AnalysisState> state = read(*other);
        if (isUnsaved(state) && isUnsaved(found.state)) {
            found.moreAreWaiting = true;
        } else if (isUnsaved(state)) {
            std::swap(slot_, other);
            found.state = std::move(state);
        }
    }
}

void AnalysisKeeper::noteChange() {
    behind_ = true;
    if (!delay_.isActive())
        delay_.start();
}

bool AnalysisKeeper::flush() {
    delay_.stop();
    if (behind_)
        behind_ = !fileOf(*slot_).write(toJson(state_()));
    return !behind_;
}

SavedFile AnalysisKeeper::fileOf(const SavedSlot& slot) const {
    return {slot.path(), AnalysisState::version, report_};
}

std::optional<AnalysisState> AnalysisKeeper::read(const SavedSlot& slot) const {
    const SavedFile file = fileOf(slot);
    const QJsonObject json = file.read();
    if (json.isEmpty())
        return std::nullopt;
    std::optional<AnalysisState> state = analysisStateFromJson(json);
    if (!state)
        file.setAsideAsDamaged();
    return state;
}

} // namespace shashki
