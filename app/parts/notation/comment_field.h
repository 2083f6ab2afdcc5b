#pragma once

#include "notation/game_document.h"

#include <QPlainTextEdit>

namespace shashki {

/// Edits the comment of a document's current move, keystroke by keystroke. It takes room only from
/// open() until Enter or Escape, or until another move is shown.
class CommentField : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CommentField(GameDocument& document);

    void open();

signals:
    /// The keyboard can go back to the board.
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    std::string comment() const;
    void wrapToSuit(const QString& text);
    void followDocument();
    void finish();

    GameDocument& game_;
    NodeId node_ = NodeId::Root;
    /// What a review wrote at the head of the comment. It stays a paragraph of its own, out of the field.
    QString reviewNote_;
};

} // namespace shashki
