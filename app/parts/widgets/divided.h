#pragma once

// Panels whose parts the user can share out.

#include "widgets/layouts.h"

#include <QSplitter>

namespace shashki {

/// Widgets with dividers between them, which are remembered under `key`. Until one has been dragged, each
/// part has its cell's share.
QSplitter* makeDivided(Qt::Orientation orientation, Settings& settings, const char* key,
                       std::initializer_list<Cell> parts);

/// Two columns with a divider. Where there is room for one only, the second folds into the first.
class TwoColumns : public QWidget {
    Q_OBJECT

public:
    static constexpr int leastWidth = 90 * gridStep;

    /// `first` has a box layout, in which `second` stands at `foldedAt` while it is folded.
    TwoColumns(Settings& settings, const char* key, QWidget* first, QWidget* second, int foldedAt);

    bool isFolded() const { return isFolded_; }
    /// Of the first column's spare room.
    void setFoldedShare(int share);

signals:
    void resized();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QSplitter* splitter_;
    QBoxLayout* first_;
    QWidget* second_;
    int foldedAt_;
    bool isFolded_ = false;
};

} // namespace shashki
