#pragma once

// The language and the notation of the window, which can change while it is open.

#include "rules/move_text.h"
#include "state/settings.h"

#include <QCoreApplication>

namespace shashki {

enum class Language : std::uint8_t { System, English, Russian };

inline constexpr ChoiceSetting<Language, 3> languageSetting{
    "language", Language::System, {{"system", "en", "ru"}}};

inline constexpr ChoiceSetting<Notation, 2> notationSetting{"notation", Notation::Full, {{"full", "short"}}};

void applyLanguage(Language language);
/// Calls all that keepTranslated() was given.
void renewTexts();

/// Translates the texts of functions that belong to no class: `Tr::tr("Draw")`. A file has a context of its
/// own only for a word that is translated in more than one way.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// A text that is looked up again when the language changes: `[] { return tr("Hint"); }`.
using Words = std::function<QString()>;

/// Calls `setTexts` now, and after each change of language or notation for as long as `owner` lives.
void keepTranslated(QObject* owner, const std::function<void()>& setTexts);

} // namespace shashki
