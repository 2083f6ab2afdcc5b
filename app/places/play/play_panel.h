#pragma once

#include "notation/notation_view.h"
#include "place/step_actions.h"
#include "place/verdict_sign.h"
#include "play/play_words.h"

#include <QLabel>
#include <QLayout>
#include <QToolButton>

namespace shashki {

/// The column beside the board in Play: how the game stands, its moves, and its buttons.
class PlayPanel : public QWidget {
    Q_OBJECT

public:
    struct Buttons {
        QAction* newGame = nullptr;
        QAction* hint = nullptr;
        QAction* takeBack = nullptr;
        QAction* draw = nullptr;
        QAction* acceptDraw = nullptr;
        QAction* resign = nullptr;
        QAction* review = nullptr;
        QAction* showHint = nullptr;
        QAction* showRefutation = nullptr;
        QAction* playOn = nullptr;
        /// The first of these that is possible stands beside "New game".
        QList<QAction*> urged;
        QList<QAction*> offered;
    };

    PlayPanel(const Settings& settings, const Buttons& commands, StepActions& steps, GameCursor& cursor);

    NotationView& moves() { return *moves_; }
    /// Puts it under the words of the status.
    void addToStatus(QWidget* part) { statusCard_->layout()->addWidget(part); }
    const PlayStatus& status() const { return status_; }
    /// A new status that is `spoken` goes to a screen reader too.
    void setStatus(const PlayStatus& status, bool spoken);
    /// The lines above the moves; an empty one takes no room.
    void setCaptions(const QString& opening, const QString& terms);
    /// The one command that the moment calls for, beside "New game"; null for none.
    void setSuggestion(QAction* action, bool urgent);

private:
    QWidget* makeCaptions();

    PlayStatus status_;
    QWidget* statusCard_ = nullptr;
    VerdictSign* sign_;
    QLabel* heading_;
    QLabel* detail_;
    QLabel* warning_;
    QLabel* advice_;
    QLabel* opening_;
    QLabel* terms_;
    QWidget* captions_;
    NotationView* moves_;
    QToolButton* suggestion_;
};

} // namespace shashki
