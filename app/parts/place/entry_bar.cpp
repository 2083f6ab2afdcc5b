#include "place/entry_bar.h"

#include "common/announcement.h"
#include "common/controls.h"
#include "common/keyboard_layout.h"
#include "common/language.h"
#include "common/theme.h"
#include "wording/wording.h"

#include <QApplication>
#include <QKeyEvent>

namespace shashki {
namespace {

/// What the same keys would have typed under the Latin layout.
QString asLatinKeys(QString text) {
    for (QChar& letter : text)
        if (const qsizetype key = russianKeys.indexOf(letter.toUpper()); key >= 0)
            letter = latinKeys[key].toLower();
    return text.replace(';', ':');
}

/// A Cyrillic letter may stand for the Latin one that it looks like, or for the one on its key. One that
/// only sounds like a Latin letter, as in print, gives way to its key.
Expected<Move, MoveError> parseTypedMove(const Position& position, const QString& text) {
    auto byLook = parseMove(position, text.toStdString());
    auto byKey = parseMove(position, asLatinKeys(text).toStdString());
    const bool bySound = std::ranges::any_of(
        text, [](QChar letter) { return QStringView(u"бвгджнфцБГДЖФЦ").contains(letter); });
    if (byKey && bySound)
        return byKey;
    if (byLook && byKey && *byLook != *byKey) {
        return MoveError{MoveError::Reason::Ambiguous,
                         text.toStdString(),
                         {moveText(position, *byLook), moveText(position, *byKey)}};
    }
    if (byLook || (!byKey && byKey.error().reason == MoveError::Reason::Unreadable))
        return byLook;
    return byKey;
}

} // namespace

EntryBar::EntryBar(BoardWidget& board, QWidget* parent)
    : QFrame(parent), board_(board), message_(makeLabel()), field_(new QLineEdit) {
    setStyleRole(this, "prompt");
    field_->setObjectName("typedMove");
    field_->setMaxLength(64);
    keepTranslated(this, [this] {
        field_->setPlaceholderText(tr("A move, such as cd4 or c3-d4"));
        field_->setAccessibleName(tr("Your move"));
    });
    makeColumn(this, {message_, field_}, gridStep / 2, {gridStep, gridStep / 2, gridStep, gridStep / 2});
    message_->setIndent(gridStep / 2);
    field_->hide();
    say({});

    connect(&board_, &BoardWidget::promptChanged, this, &EntryBar::showPrompt);
    connect(field_, &QLineEdit::returnPressed, this, &EntryBar::submit);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (now && now != field_ && !field_->isHidden())
            closeField();
    });
}

void EntryBar::openField() {
    field_->show();
    say({});
    field_->setFocus();
}

void EntryBar::closeField() {
    if (field_->hasFocus())
        board_.setFocus();
    field_->clear();
    field_->hide();
    say({});
}

void EntryBar::showPrompt(MoveEntry::Prompt prompt) {
    switch (prompt) {
    case MoveEntry::Prompt::None: say({}); break;
    case MoveEntry::Prompt::MustCapture: say(tr("Capturing is compulsory: follow an arrow.")); break;
    case MoveEntry::Prompt::GoOnCapturing: say(tr("The capture goes on. Esc cancels it.")); break;
    case MoveEntry::Prompt::ChooseRoute: say(tr("Which way? Pick a square on the route.")); break;
    }
}

void EntryBar::say(const QString& text) {
    message_->setText(text);
    message_->setHidden(text.isEmpty());
    setHidden(text.isEmpty() && field_->isHidden());
    emit contentChanged();
    announce(*this, text);
}

void EntryBar::submit() {
    if (field_->text().trimmed().isEmpty()) {
        closeField();
        return;
    }
    const auto move = parseTypedMove(board_.position(), field_->text());
    if (!board_.isInteractive()) {
        say(tr("A move cannot be made now."));
    } else if (!move) {
        say(describe(move.error()));
        field_->selectAll();
    } else {
        closeField();
        board_.finishAnimation();
        emit moveTyped(*move);
    }
}

void EntryBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        closeField();
    else
        QFrame::keyPressEvent(event);
}

} // namespace shashki
