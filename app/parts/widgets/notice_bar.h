#pragma once

#include "state/notices.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QTimer>
#include <QToolButton>

namespace shashki {

/// Shows the latest notice, and is hidden while there is none. News goes away by
/// itself; a problem or an offer stays until it is dismissed, or the user has seen it and gone on.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(Notices& notices, QWidget* parent = nullptr);

    /// Puts the buttons under the text where they would squeeze it, and gives the height that it then needs.
    int fitTo(int width);

private:
    void showLatest();

    Notices& notices_;
    QLabel* text_;
    QToolButton* accept_;
    QToolButton* refuse_;
    QBoxLayout* buttons_;
    QTimer reading_;
    QTimer expiry_;
};

} // namespace shashki
