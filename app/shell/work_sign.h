#pragma once

#include "state/background_work.h"

#include <QToolButton>

namespace shashki {

/// Can be seen while work goes on out of sight. Its menu shows or stops that work.
class WorkSign : public QToolButton {
    Q_OBJECT

public:
    explicit WorkSign(const BackgroundWork& work);

private:
    void refresh();
    void fillMenu();

    const BackgroundWork& work_;
};

} // namespace shashki
