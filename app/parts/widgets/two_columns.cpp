#include "widgets/two_columns.h"

#include <QJsonArray>

namespace shashki {

TwoColumns::TwoColumns(Settings& settings, JsonSetting shares, QWidget* first, QWidget* second, int foldedAt)
    : settings_(settings), shares_(shares), splitter_(new QSplitter(this)),
      first_(static_cast<QBoxLayout*>(first->layout())), second_(second), foldedAt_(foldedAt) {
    for (QWidget* column : {first, second}) {
        column->setMinimumWidth(40 * gridStep);
        splitter_->addWidget(column);
    }
    splitter_->setChildrenCollapsible(false);
    splitter_->setHandleWidth(gridStep);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(splitter_, &QSplitter::splitterMoved, this, [this] {
        settings_.set(shares_, QJsonArray{splitter_->sizes().front(), splitter_->sizes().back()});
    });
}

void TwoColumns::resizeEvent(QResizeEvent* /*event*/) {
    const bool folds = width() < leastWidth;
    if (std::exchange(isFolded_, folds) != folds) {
        if (folds)
            first_->insertWidget(foldedAt_, second_);
        else
            splitter_->addWidget(second_);
        second_->show();
    }
    emit resized();
    splitter_->setGeometry(rect());
    const auto share = [this](int column) {
        return std::clamp(settings_.get(shares_)[column].toInt(1), 1, 10'000);
    };
    const int first = width() * share(0) / (share(0) + share(1));
    splitter_->setSizes({first, width() - first});
}

} // namespace shashki
