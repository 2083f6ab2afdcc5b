#pragma once

#include "books/book_explorer.h"
#include "rules/move_text.h"

#include <QLabel>
#include <QScrollArea>

namespace shashki {

/// The name of the position, how it stands to the book, and a lesson's goal and idea. It is as tall
/// as these are, and scrolls where there is less room.
class PositionNotes : public QScrollArea {
    Q_OBJECT

public:
    PositionNotes();

    void showPosition(const BookExplorer& explorer, Notation notation);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLabel* heading_;
    QLabel* footing_;
    QLabel* idea_;
};

} // namespace shashki
