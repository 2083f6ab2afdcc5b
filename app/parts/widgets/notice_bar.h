#pragma once

#include "state/notices.h"

#include <QFrame>
#include <QLabel>
#include <QTimer>
#include <QToolButton>

namespace shashki {

/// Floats over the window with the latest notice, and is hidden while there is none. News goes away by
/// itself; a problem or an offer stays until it is dismissed.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(Notices& notices, QWidget* parent = nullptr);

private:
    void showLatest();

    Notices& notices_;
    QLabel* text_;
    QToolButton* accept_;
    QToolButton* refuse_;
    QTimer expiry_;
};

} // namespace shashki
