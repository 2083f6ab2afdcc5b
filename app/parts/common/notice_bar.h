#pragma once

#include "common/notices.h"

#include <QFrame>
#include <QLabel>
#include <QTimer>

namespace shashki {

/// Shows the latest notice, and takes no room while there is none. News goes away by itself; a
/// problem stays until it is dismissed.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(Notices& notices, QWidget* parent = nullptr);

private:
    void showLatest();

    Notices& notices_;
    QLabel* text_;
    QTimer expiry_;
};

} // namespace shashki
