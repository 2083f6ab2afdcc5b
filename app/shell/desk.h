#pragma once

#include "common/controls.h"
#include "place/place.h"

#include <QStackedWidget>

namespace shashki {

/// The inside of the window: the stage of one place, as large as can be, and beside it the place's
/// panel under a switcher.
class Desk : public QWidget {
    Q_OBJECT

public:
    Desk();

    void add(Place& place);
    void setCurrent(int index);
    void setSwitchable(bool switchable) { switcher_->setEnabled(switchable); }

    QSize minimumSizeHint() const override;

signals:
    void chosen(int index);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    /// From the narrowest that fits the Russian texts, growing with the window.
    int columnWidthFor(int windowWidth) const;

    QStackedWidget* stages_;
    QWidget* column_;
    SegmentedChoice* switcher_;
    QStackedWidget* panels_;
};

} // namespace shashki
