#pragma once

#include "progress/training_record.h"

#include <QJsonObject>

namespace shashki {

inline constexpr int trainingVersion = 1;

QJsonObject toJson(const TrainingRecord& record);
/// Nothing if any part makes no sense.
std::optional<TrainingRecord> trainingRecordFrom(const QJsonObject& json);

} // namespace shashki
