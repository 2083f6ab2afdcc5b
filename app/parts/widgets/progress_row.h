#pragma once

#include <QLabel>
#include <QProgressBar>

namespace shashki {

/// Says how far some work has come, with a button for each of its commands that is possible.
class ProgressRow : public QWidget {
public:
    explicit ProgressRow(const QList<QAction*>& actions);

    /// An empty `text` hides the row. Without a `share`, the bar only shows that work is going on.
    void showWork(const QString& text, std::optional<double> share);

private:
    QLabel* text_;
    QProgressBar* bar_ = new QProgressBar;
};

} // namespace shashki
