#pragma once

#include <QListWidget>

namespace shashki {

/// A list on a card, whose rows a subclass draws. The text of an item is what a screen reader says.
class PaintedList : public QListWidget {
    Q_OBJECT

public:
    PaintedList();

    /// -1 if there is none.
    int selectedRow() const;
    /// Emits nothing. -1 selects none.
    void markRow(int row);
    /// As the user would: selects the next row that can be selected, down for 1 and up for -1.
    void moveSelection(int direction);

    /// Stands in the middle while there are no rows.
    void setEmptyText(const QString& text);

    /// Inside the patch that marks the row as selected.
    virtual void paintRow(QPainter& painter, const QRect& area, int row) const = 0;

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    void rowSelected(int row);
    /// Enter has been pressed on it.
    void rowEntered(int row);

protected:
    /// `lines` of plain text are its tip too. Empty ones are left out.
    QListWidgetItem* addRow(const QStringList& lines, int height);
    static void setLines(QListWidgetItem& row, const QStringList& lines);
    /// One line, cut short if it does not fit.
    static void write(QPainter& painter, const QRect& area, const QString& text, const QColor& colour,
                      Qt::Alignment alignment = Qt::AlignLeft);
    static QColor textColour(bool muted);

    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString emptyText_;
};

} // namespace shashki
