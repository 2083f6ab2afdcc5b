#pragma once

#include "state/state_rows.h"

#include <atomic>

namespace shashki {

/// The SQLite file of all that the program keeps for itself. A damaged or newer one is set aside, and a
/// recent copy takes the place of one that is lost. The file is open only during a call, so any thread may
/// make one.
class StateStore {
public:
    using Work = std::function<void(StateRows&)>;

    /// `report` is called on the caller's thread.
    explicit StateStore(ReportProblem report) : report_(std::move(report)) {}

    /// Does not call `work` while there is no store.
    Expected<void, StateProblem> read(const Work& work);
    /// One transaction: after a failure or a kill, nothing of it has happened. `work` may be begun twice.
    Expected<void, StateProblem> write(const Work& work);
    /// Brings the recent copy up to date, which write() does once a minute.
    void keepCopy();

private:
    enum class Access : std::uint8_t { Read, Write };

    Expected<void, StateProblem> use(Access access, const Work& work);
    Expected<void, DatabaseError> transact(Access access, const Work& work);
    Expected<void, StateProblem> check();

    ReportProblem report_;
    std::atomic<bool> isChecked_ = false;
    std::atomic<bool> isCopyBehind_ = false;
};

} // namespace shashki
