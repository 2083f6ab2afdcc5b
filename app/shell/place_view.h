#pragma once

#include "place/place.h"
#include "widgets/notice_bar.h"

#include <QMainWindow>
#include <QSplitter>
#include <QStackedWidget>

namespace shashki {

/// The inside of the window: the stage of one place, as large as can be, and its panel beside it. It also
/// finds the latest notice a place where that covers nothing.
class PlaceView : public QWidget {
    Q_OBJECT

public:
    PlaceView(AppContext& context, QMainWindow& window);

    void add(Place& place);
    void showPlace(Place& place);
    void setBoardOnly(bool boardOnly);

    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void placeNotice();
    /// From the narrowest that fits the Russian texts, growing with the window.
    int columnWidthFor(int windowWidth) const;
    int panelWidth(const QRect& inside) const;
    /// The divider is remembered apart for windows with room for two columns and for those without.
    JsonSetting dividerSetting() const;

    Settings& settings_;
    QMainWindow& window_;
    Place* place_ = nullptr;
    QSplitter* splitter_;
    QStackedWidget* stages_;
    QStackedWidget* panels_;
    NoticeBar* notice_;
};

} // namespace shashki
