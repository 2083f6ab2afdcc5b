#pragma once

#include "books/book_explorer.h"
#include "rules/move_text.h"

#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace shashki {

/// The name of the position, how it stands to the book, and the idea of a lesson or an opening. It is as tall
/// as these are, and scrolls where there is less room.
class PositionNotes : public QScrollArea {
    Q_OBJECT

public:
    explicit PositionNotes(QAction* showTrap);

    void showPosition(const BookExplorer& explorer, Notation notation);

    /// If so, it lowers the maximum height to the heading's.
    void keepToHeading(bool headingOnly);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLabel* heading_;
    QLabel* standing_;
    QLabel* idea_;
    QToolButton* trap_;
};

} // namespace shashki
