#include "widgets/divided.h"

#include <QJsonArray>

namespace shashki {
namespace {

/// QSplitter forgets the shares of parts that are hidden or taken out, so they are kept here.
class Divided : public QSplitter {
public:
    Divided(Qt::Orientation orientation, Settings& settings, const char* key,
            std::initializer_list<Cell> parts)
        : QSplitter(orientation) {
        constexpr int largestShare = 10'000;
        const JsonSetting setting{key};
        const QJsonArray stored = settings.get(setting).toArray();
        for (const Cell& part : parts) {
            shares_ << std::clamp(stored.at(count()).toInt(100 * part.stretch), 1, largestShare);
            addWidget(part.widget);
            part.widget->installEventFilter(this);
        }
        setChildrenCollapsible(false);
        setHandleWidth(gridStep);
        connect(this, &QSplitter::splitterMoved, this, [this, &settings, setting] {
            QJsonArray json;
            for (int index = 0; index < count(); ++index) {
                if (!widget(index)->isHidden())
                    shares_[index] = sizes().at(index);
                json << shares_[index];
            }
            settings.set(setting, json);
        });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::ShowToParent)
            shareOut();
        return false;
    }

    void resizeEvent(QResizeEvent* event) override {
        QSplitter::resizeEvent(event);
        shareOut();
    }

private:
    void shareOut() {
        const qint64 room = orientation() == Qt::Horizontal ? width() : height();
        const int whole = std::accumulate(shares_.cbegin(), shares_.cend(), 0);
        QList<int> lengths;
        for (const int share : std::as_const(shares_))
            lengths << static_cast<int>(std::max<qint64>(1, room * share / whole));
        setSizes(lengths);
    }

    QList<int> shares_;
};

} // namespace

QSplitter* makeDivided(Qt::Orientation orientation, Settings& settings, const char* key,
                       std::initializer_list<Cell> parts) {
    return new Divided(orientation, settings, key, parts);
}

TwoColumns::TwoColumns(Settings& settings, const char* key, QWidget* first, QWidget* second, int foldedAt)
    : splitter_(makeDivided(Qt::Horizontal, settings, key, {{first, 1}, {second, 1}})),
      first_(static_cast<QBoxLayout*>(first->layout())), second_(second), foldedAt_(foldedAt) {
    splitter_->setParent(this);
    for (QWidget* column : {first, second})
        column->setMinimumWidth(40 * gridStep);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TwoColumns::setFoldedShare(int share) {
    first_->setStretchFactor(second_, share);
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
}

} // namespace shashki
