#pragma once

#include <QLabel>
#include <QScrollArea>

namespace shashki {

/// Plain text of any length. It is as tall as the text up to a few lines, and scrolls beyond that.
class NoteView : public QScrollArea {
    Q_OBJECT

public:
    explicit NoteView(int mostLines);

    /// An empty one hides the view.
    void setText(const QString& text);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize minimumSizeHint() const override { return {0, fontMetrics().height()}; }

private:
    int mostLines_;
    QLabel* label_;
};

} // namespace shashki
