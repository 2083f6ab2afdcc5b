#pragma once

#include "share/page.h"

#include <QAbstractScrollArea>

namespace shashki {

/// The pages of a printout one under another, each as wide as the widget.
class PagePreview : public QAbstractScrollArea {
public:
    PagePreview();

    void setPrintout(Printout printout);
    const Printout& printout() const { return printout_; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QSize sheetSize() const;
    void fitScrollBar();

    Printout printout_;
};

} // namespace shashki
