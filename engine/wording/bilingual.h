#pragma once

#include <QString>

namespace shashki {

/// Plain text that a data file gives in both of our languages. Either may be missing.
struct Bilingual {
    QString ru;
    QString en;

    /// In the language of the window, or else in the other one.
    const QString& text() const;
    bool isEmpty() const { return ru.isEmpty() && en.isEmpty(); }
    /// Whether either language has `words`, whatever their case, and with ё as е.
    bool contains(const QString& words) const;

    bool operator==(const Bilingual&) const = default;
};

} // namespace shashki
