#pragma once

#include "codec/forms.h"
#include "progress/training_record.h"

namespace shashki {

inline auto storedForm(TryResult /*result*/) {
    return wordForm(resultWord, tryResultFromWord);
}

inline auto storedForm(PuzzleTheme /*theme*/) {
    return wordForm(themeWord, themeFromWord);
}

void listFields(Fields& fields, TrainingRecord& record);

} // namespace shashki
