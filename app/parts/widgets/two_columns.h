#pragma once

#include "state/settings.h"
#include "widgets/layouts.h"

#include <QSplitter>

namespace shashki {

/// Two columns with a divider, which is remembered. Where there is room for one only, the second folds into
/// the first.
class TwoColumns : public QWidget {
    Q_OBJECT

public:
    static constexpr int leastWidth = 84 * gridStep;

    /// `first` has a box layout, in which `second` stands at `foldedAt` while it is folded.
    TwoColumns(Settings& settings, JsonSetting shares, QWidget* first, QWidget* second, int foldedAt);

    bool isFolded() const { return isFolded_; }
    /// Of the first column's spare room.
    void setFoldedShare(int share) { first_->setStretchFactor(second_, share); }

signals:
    void resized();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Settings& settings_;
    JsonSetting shares_;
    QSplitter* splitter_;
    QBoxLayout* first_;
    QWidget* second_;
    int foldedAt_;
    bool isFolded_ = false;
};

} // namespace shashki
