#pragma once

#include "place/stage.h"
#include "review/retry_session.h"

#include <QLabel>

namespace shashki {

/// Shows a retry session on a stage, with a card that says what to do and how it went.
class RetryPanel : public QWidget {
    Q_OBJECT

public:
    RetryPanel(RetrySession& session, Stage& stage, const Settings& settings);

    /// While it is, the stage's board and the moves entered there are the session's.
    void setActive(bool active);

signals:
    void done();

private:
    QString label(Move move) const;
    QString task() const;
    QString feedback() const;
    /// What the move on the board allows, or what the best one does, if that is a tactic; and the line that
    /// shows it.
    std::pair<QString, Line> reason() const;
    void refresh();
    void showOnBoard();

    RetrySession& session_;
    Stage& stage_;
    const Settings& settings_;
    bool active_ = false;
    QLabel* heading_;
    QLabel* task_;
    QLabel* feedback_;
    QAction* show_ = nullptr;
    QWidget* whileLooking_;
    QWidget* whenAnswered_;
};

} // namespace shashki
