#include "wording/bilingual.h"

#include <QCoreApplication>

namespace shashki {
namespace {

QString foldedForSearch(const QString& text) {
    return text.toCaseFolded().replace(u'ё', u'е');
}

} // namespace

const QString& Bilingual::text() const {
    //: The code of the language that this translation is in.
    const bool russian = QCoreApplication::translate("Bilingual", "en") == u"ru";
    return (russian && !ru.isEmpty()) || en.isEmpty() ? ru : en;
}

bool Bilingual::contains(const QString& words) const {
    const QString wanted = foldedForSearch(words);
    return foldedForSearch(ru).contains(wanted) || foldedForSearch(en).contains(wanted);
}

} // namespace shashki
