#pragma once

// How each kind of old file becomes rows.

#include "state/state_rows.h"

namespace shashki {

/// Adds to the rows what one file holds.
using Import = std::function<void(StateRows&)>;

/// `name` is the file's path inside the data folder. 0 for a file that holds no state.
int newestVersionOf(const QString& name);
/// Nothing if `json` makes no sense.
std::optional<Import> importOf(const QString& name, const QJsonObject& json);

/// The first release stored paths in full. Returns whether that changed anything.
bool relativiseSettings(QJsonObject& settings);

} // namespace shashki
