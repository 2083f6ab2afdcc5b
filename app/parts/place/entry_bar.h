#pragma once

#include "board/board_widget.h"
#include "game/game_result.h"

#include <QFrame>
#include <QLabel>
#include <QLineEdit>

namespace shashki {

/// A letter or a digit. No shortcut is one, so that they can always be typed.
bool beginsMove(const QKeyEvent& press);

/// Appears under a board while a move is being entered: says what the board is waiting for, and
/// takes moves as text, each as soon as it is whole.
class EntryBar : public QFrame {
    Q_OBJECT

public:
    EntryBar(BoardWidget& board, QWidget* parent);

    void openField(const QString& typed);
    /// From now on a result may be typed too.
    void takeResults() { takesResults_ = true; }

signals:
    void moveTyped(shashki::Move move);
    void resultTyped(shashki::GameResult result);
    void contentChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showPrompt(MoveEntry::Prompt prompt);
    void say(const QString& text);
    /// `isEnded` says that no more is coming.
    void takeMoves(bool isEnded);
    void closeField();

    BoardWidget& board_;
    QLabel* message_;
    QLineEdit* field_;
    /// A space after a move only parts it from the next.
    bool hasJustMoved_ = false;
    bool takesResults_ = false;
};

} // namespace shashki
