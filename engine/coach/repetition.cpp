#include "coach/repetition.h"

namespace shashki {

Repetition Repetition::after(TryResult result, QDate today) const {
    if (result == TryResult::Failed)
        return {today};
    if (!isDue(today))
        return *this;
    if (result == TryResult::Helped)
        return {today.addDays(1), successes};
    const bool isLast = successes + 1 == successesToLearn;
    return {isLast ? today : today.addDays(repetitionGaps[successes]), successes + 1};
}

} // namespace shashki
