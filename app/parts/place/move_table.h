#pragma once

#include "rules/line.h"
#include "state/settings.h"

#include <QTableWidget>

namespace shashki {

/// The moves of one line in two columns, in the notation that the user has chosen.
class MoveTable : public QTableWidget {
    Q_OBJECT

public:
    explicit MoveTable(const Settings& settings, QWidget* parent = nullptr);

    /// Marks the move that leads to the position after `currentPly` moves.
    /// `remarks` stand beside the moves, one each; there may be fewer.
    void showLine(const Line& line, int currentPly, const QStringList& remarks = {});

    /// Asks for the height of so many rows, and takes no more. Nothing takes any height.
    void setShownRows(std::optional<int> rows);
    QSize sizeHint() const override;

signals:
    /// The user wants the position after `ply` moves.
    void plyChosen(int ply);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// White's moves have odd numbers, so a line that Black begins starts at 2.
    int slotOfPly(int ply) const;
    void fill();
    void markCurrent();

    const Settings& settings_;
    Line line_;
    QStringList remarks_;
    int currentPly_ = 0;
};

} // namespace shashki
