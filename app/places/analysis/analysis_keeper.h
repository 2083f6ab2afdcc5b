#pragma once

#include "analysis/analysis_state.h"
#include "storage/saved_file.h"
#include "storage/saved_slot.h"

#include <QTimer>

namespace shashki {

/// Keeps the open analysis on disk, in a file that no other running copy uses, so that it comes back
/// after a quit or a crash.
class AnalysisKeeper : public QObject {
public:
    struct Found {
        std::optional<AnalysisState> state;
        /// Another copy of the program left unsaved edits too. They stay for a later start.
        bool moreAreWaiting = false;
    };

    AnalysisKeeper(QString folder, SavedFile::Report report, std::function<AnalysisState()> state);

    /// Claims a file: the latest with unsaved edits, or else just the latest. Call it first.
    Found restore();

    /// Writes the state shortly, together with whatever else changes until then.
    void noteChange();
    /// Writes it now if need be, and returns whether the disk is up to date.
    bool flush();

private:
    SavedFile fileOf(const SavedSlot& slot) const;
    std::optional<AnalysisState> read(const SavedSlot& slot) const;

    QString folder_;
    SavedFile::Report report_;
    std::function<AnalysisState()> state_;
    std::unique_ptr<SavedSlot> slot_;
    bool behind_ = false;
    QTimer delay_;
};

} // namespace shashki
