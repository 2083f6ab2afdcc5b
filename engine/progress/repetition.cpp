#include "progress/repetition.h"

namespace shashki {

QString resultWord(TryResult result) {
    return std::array{"failed", "looked", "helped", "solved"}[static_cast<std::size_t>(result)];
}

std::optional<TryResult> tryResultFromWord(const QString& word) {
    for (const TryResult result :
         {TryResult::Failed, TryResult::Looked, TryResult::Helped, TryResult::Solved})
        if (resultWord(result) == word)
            return result;
    return std::nullopt;
}

Repetition Repetition::after(TryResult result, QDate today) const {
    if (isFailure(result))
        return {today};
    if (!isDue(today))
        return *this;
    if (result == TryResult::Helped)
        return {today.addDays(1), successes};
    const bool isLast = successes + 1 == successesToLearn;
    return {isLast ? today : today.addDays(repetitionGaps[successes]), successes + 1};
}

} // namespace shashki
