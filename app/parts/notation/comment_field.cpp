#include "notation/comment_field.h"

#include "coach/review_notes.h"
#include "widgets/language.h"
#include "widgets/long_text.h"
#include "widgets/theme.h"

#include <QKeyEvent>
#include <QMimeData>

namespace shashki {

CommentField::CommentField(GameDocument& document) : game_(document) {
    setTabChangesFocus(true);
    setFixedHeight(2 * fontMetrics().height() + 3 * gridStep);
    hide();
    keepTranslated(this, [this] {
        setAccessibleName(tr("Comment"));
        setPlaceholderText(tr("Your comment. Enter closes it."));
    });
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (!isHidden())
            game_.editHere([this](GameTree& tree, NodeId node) { tree.setComment(node, comment()); },
                           GameDocument::Series::Typing);
    });
    connect(&game_, &GameDocument::changed, this, &CommentField::followDocument);
    connect(&game_, &GameDocument::refused, this, &CommentField::followDocument);
}

void CommentField::open() {
    if (isHidden()) {
        node_ = game_.current();
        GameTree own = game_.tree();
        removeReview(own);
        const QString whole = QString::fromStdString(game_.tree().notes(node_).comment);
        const QString text =
            own.contains(node_) ? QString::fromStdString(own.notes(node_).comment) : QString();
        reviewNote_ = whole.left(whole.size() - text.size()).trimmed();
        clear();
        setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        wrapToSuit(text);
        setPlainText(text);
        moveCursor(QTextCursor::End);
        show();
    }
    setFocus();
}

std::string CommentField::comment() const {
    return joinNonEmpty({reviewNote_, toPlainText().trimmed()}, "\n\n").toStdString();
}

void CommentField::insertFromMimeData(const QMimeData* source) {
    wrapToSuit(source->text());
    QPlainTextEdit::insertFromMimeData(source);
}

void CommentField::wrapToSuit(const QString& text) {
    if (withBreakableWords(text) != text)
        setWordWrapMode(QTextOption::WrapAnywhere);
}

void CommentField::followDocument() {
    if (isHidden())
        return;
    const QString stored = QString::fromStdString(game_.tree().notes(game_.current()).comment);
    if (game_.current() != node_ || stored.trimmed().toStdString() != comment())
        finish();
}

void CommentField::finish() {
    emit closed();
    hide();
}

void CommentField::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && event->modifiers().testFlag(Qt::ShiftModifier))
        insertPlainText("\n\n");
    else if (enter || event->key() == Qt::Key_Escape)
        finish();
    else
        QPlainTextEdit::keyPressEvent(event);
}

} // namespace shashki
