#pragma once

// The language of the window, which can change while it is open.

#include "common/settings.h"

namespace shashki {

enum class Language : std::uint8_t { System, English, Russian };

inline constexpr ChoiceSetting<Language, 3> languageSetting{
    "language", Language::System, {{"system", "en", "ru"}}};

void applyLanguage(Language language);

/// A text that is looked up again when the language changes: `[] { return tr("Hint"); }`.
using Words = std::function<QString()>;

/// Calls `setTexts` now, and after each change of language for as long as `owner` lives.
void keepTranslated(QObject* owner, const std::function<void()>& setTexts);

} // namespace shashki
