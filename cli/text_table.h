#pragma once

#include <QStringList>

#include <vector>

namespace shashki {

enum class Align : std::uint8_t { Left, Right };

/// Rows of text in aligned columns, under a line of titles.
class TextTable {
public:
    struct Column {
        QString title;
        Align align = Align::Left;
    };

    explicit TextTable(const std::vector<Column>& columns);

    /// Missing cells are left empty.
    void addRow(const QStringList& cells) { rows_.push_back(cells); }

    /// Without a final line end, and without the line of titles if they are all empty.
    QString text() const;

private:
    std::vector<Align> aligns_;
    std::vector<QStringList> rows_;
};

} // namespace shashki
