#include "widgets/tab_row.h"

#include "widgets/controls.h"
#include "widgets/icons.h"

#include <QMouseEvent>
#include <QTextDocument>

namespace shashki {

TabRow::TabRow(const Words& name, QWidget* addButton) : bar_(new QTabBar) {
    bar_->setDrawBase(false);
    bar_->setExpanding(false);
    // The star of an edited game stands at the end.
    bar_->setElideMode(Qt::ElideMiddle);
    bar_->setFocusPolicy(Qt::TabFocus);
    keepTranslated(this, [this, name] { bar_->setAccessibleName(name()); });
    makeRow(this, {bar_, addButton, spareRoom}, gridStep / 2);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(bar_, &QTabBar::currentChanged, this, &TabRow::chosen);
}

void TabRow::setTabs(const std::vector<Tab>& tabs, int current) {
    const QSignalBlocker quiet(bar_);
    if (std::exchange(tabs_, tabs) != tabs) {
        while (bar_->count() > std::ssize(tabs))
            bar_->removeTab(bar_->count() - 1);
        for (int index = 0; const Tab& tab : tabs) {
            if (index == bar_->count())
                bar_->addTab({});
            bar_->setTabText(index, QString(tab.title).replace('&', "&&"));
            bar_->setTabToolTip(index, Qt::convertFromPlainText(tab.toolTip, Qt::WhiteSpaceNormal));
            if (QWidget* old = bar_->tabButton(index, QTabBar::RightSide);
                tab.canBeClosed != (old != nullptr)) {
                bar_->setTabButton(index, QTabBar::RightSide, old ? nullptr : makeCloseButton(index));
                if (old)
                    old->deleteLater();
            }
            ++index;
        }
    }
    bar_->setCurrentIndex(current);
}

QWidget* TabRow::makeCloseButton(int index) {
    QToolButton* button = makeIconButton(nullptr);
    button->setIcon(lineIcon("close"));
    button->setIconSize({12, 12});
    keepTranslated(button, [button] {
        button->setText(tr("Close"));
        button->setToolTip(button->text());
    });
    connect(button, &QToolButton::clicked, this, [this, index] { emit closeWanted(index); });
    return button;
}

void TabRow::mouseReleaseEvent(QMouseEvent* event) {
    const int index = bar_->tabAt(bar_->mapFrom(this, event->pos()));
    if (event->button() == Qt::MiddleButton && index >= 0 && tabs_[index].canBeClosed)
        emit closeWanted(index);
}

} // namespace shashki
