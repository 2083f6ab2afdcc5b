#include "place/entry_bar.h"

#include "pdn/pdn_text.h"
#include "rules/move_generator.h"
#include "widgets/announcement.h"
#include "widgets/controls.h"
#include "widgets/keyboard_layout.h"
#include "widgets/language.h"
#include "widgets/long_text.h"
#include "widgets/theme.h"
#include "wording/wording.h"

#include <QApplication>
#include <QKeyEvent>
#include <QRegularExpression>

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

/// Whether typing on could not make `text`, which reads as `move`, into another move.
bool isWhole(const Position& position, const QString& text, Move move) {
    const auto goesOnFromItsEnd = [&](Move other) {
        const std::vector<Square> path = pathOf(routeOf(position, other));
        return other.from() == move.from() &&
               std::find(path.begin() + 1, path.end() - 1, move.to()) != path.end() - 1;
    };
    return text.size() > 2 && text.front().isLetter() && text.back().isDigit() &&
           std::ranges::none_of(legalMoves(position), goesOnFromItsEnd);
}

} // namespace

bool beginsMove(const QKeyEvent& press) {
    return !press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) &&
           press.text().size() == 1 && press.text().front().isLetterOrNumber();
}

EntryBar::EntryBar(BoardWidget& board, QWidget* parent)
    : QFrame(parent), board_(board), message_(makeLabel()), field_(new QLineEdit) {
    setStyleRole(this, "prompt");
    field_->setObjectName("typedMove");
    field_->installEventFilter(this);
    keepTranslated(this, [this] {
        field_->setPlaceholderText(tr("Moves, such as cd4 ba5. Esc closes."));
        field_->setAccessibleName(tr("Your move"));
    });
    makeColumn(this, {message_, field_}, gridStep / 2, {gridStep, gridStep / 2, gridStep, gridStep / 2});
    message_->setIndent(gridStep / 2);
    field_->hide();
    say({});

    connect(&board_, &BoardWidget::promptChanged, this, &EntryBar::showPrompt);
    connect(field_, &QLineEdit::textEdited, this, [this] { takeMoves(false); });
    connect(field_, &QLineEdit::returnPressed, this, [this] {
        takeMoves(true);
        if (field_->text().isEmpty())
            closeField();
    });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (now && now != field_ && !field_->isHidden())
            closeField();
    });
}

void EntryBar::openField(const QString& typed) {
    field_->show();
    say({});
    field_->setFocus();
    field_->insert(typed);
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
    case MoveEntry::Prompt::MustCaptureMost:
        say(tr("In Brazilian draughts you must take the most pieces: follow an arrow."));
        break;
    case MoveEntry::Prompt::GoOnCapturing: say(tr("The capture goes on. Esc cancels it.")); break;
    case MoveEntry::Prompt::ChooseRoute: say(tr("Which way? Pick a square on the route.")); break;
    }
}

void EntryBar::say(const QString& text) {
    setTextOrHide(message_, withUnbrokenMoves(text));
    setHidden(text.isEmpty() && field_->isHidden());
    emit contentChanged();
    announce(*this, text);
}

void EntryBar::takeMoves(bool isEnded) {
    static const QRegularExpression firstMove(R"(^[\s,]*(?:\d+\s?[.…]+\s*)?([^\s,]*)([\s,]?))");
    hasJustMoved_ = false;
    say({});
    while (true) {
        if (const auto result = readResult(field_->text().toStdString());
            result && takesResults_ && board_.isInteractive() && (isEnded || field_->text().endsWith(' '))) {
            field_->clear();
            emit resultTyped(*result);
            return;
        }
        const QRegularExpressionMatch found = firstMove.match(field_->text());
        const QString text = found.captured(1);
        if (text.isEmpty()) {
            // The dots of a number may still be coming.
            if (isEnded || field_->text().trimmed().isEmpty())
                field_->clear();
            return;
        }
        const bool isFollowed = isEnded || found.capturedLength(2) > 0;
        const auto move = parseTypedMove(board_.position(), text);
        if (!isFollowed && !(move && isWhole(board_.position(), text, *move)))
            return;
        if (!board_.isInteractive() || !move) {
            say(board_.isInteractive() ? describe(move.error()) : tr("A move cannot be made now."));
            if (isEnded)
                field_->selectAll();
            return;
        }
        field_->setText(field_->text().mid(found.capturedEnd()));
        hasJustMoved_ = true;
        board_.finishAnimation();
        emit moveTyped(*move);
    }
}

/// While the field is empty, the keys that cannot begin a move are the window's.
bool EntryBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !field_->text().isEmpty())
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    const bool isOwn = beginsMove(press) || press.key() == Qt::Key_Escape || press.key() == Qt::Key_Slash ||
                       (press.key() == Qt::Key_Space && press.modifiers() == Qt::NoModifier &&
                        (hasJustMoved_ || board_.isInteractive()));
    event->setAccepted(isOwn);
    return true;
}

void EntryBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        closeField();
    else
        QFrame::keyPressEvent(event);
}

} // namespace shashki
