#pragma once

#include "board/board_widget.h"

#include <QFrame>
#include <QLabel>
#include <QLineEdit>

namespace shashki {

/// Appears under a board while a move is being entered: says what the board is waiting for, and
/// takes a move as text.
class EntryBar : public QFrame {
    Q_OBJECT

public:
    EntryBar(BoardWidget& board, QWidget* parent);

    void openField();

signals:
    void moveTyped(shashki::Move move);
    void contentChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showPrompt(MoveEntry::Prompt prompt);
    void say(const QString& text);
    void submit();
    void closeField();

    BoardWidget& board_;
    QLabel* message_;
    QLineEdit* field_;
};

} // namespace shashki
