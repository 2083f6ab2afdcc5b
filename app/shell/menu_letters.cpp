#include "shell/menu_letters.h"

#include <QMenu>

namespace shashki {
namespace {

/// The place of a letter that is not taken, at the start of a word if there is one; or -1.
qsizetype freeLetterOf(const QString& text, const QString& taken) {
    qsizetype found = -1;
    for (qsizetype place = 0; place < text.size(); ++place) {
        if (!text[place].isLetter() || taken.contains(text[place], Qt::CaseInsensitive))
            continue;
        if (place == 0 || text[place - 1].isSpace())
            return place;
        found = found < 0 ? place : found;
    }
    return found;
}

} // namespace

void separateMenuLetters(const QMenu& menu) {
    QString taken;
    QList<QAction*> clashing;
    for (QAction* action : menu.actions()) {
        const QString letter = action->text().section('&', 1).left(1);
        if (letter.isEmpty() || !letter[0].isLetter())
            continue;
        if (taken.contains(letter, Qt::CaseInsensitive))
            clashing << action;
        taken += letter;
    }
    for (QAction* action : std::as_const(clashing)) {
        QString text = action->text();
        text.remove(text.indexOf('&'), 1);
        if (const qsizetype place = freeLetterOf(text, taken); place >= 0) {
            taken += text[place];
            text.insert(place, '&');
        }
        action->setText(text);
    }
}

} // namespace shashki
