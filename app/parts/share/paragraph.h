#pragma once

#include "share/page.h"

#include <QTextLayout>

namespace shashki {

enum class Face : std::uint8_t { Regular, Bold, Italic };

/// The system's serif typeface, `size` units high, with the same widths at any scale.
QFont bookFont(int size);

/// Words in several faces, to be broken into lines. There is no markup, so a user's text stays text.
class Paragraph {
public:
    struct Style {
        /// 35 is 10 points.
        int size = 35;
        Qt::Alignment alignment = Qt::AlignLeft;
        qreal indent = 0;
        qreal spaceAbove = 0;
        /// What does not fit in so many lines gives way to an ellipsis; 0 for no limit.
        int mostLines = 0;
    };

    /// Adds words after a space. A move such as 1. c3-d4 is never broken.
    Paragraph& add(const QString& words, Face face = Face::Regular);
    /// No space goes after an opening bracket, nor before a closing one.
    void openBracket();
    void closeBracket();

    bool isEmpty() const { return text_.isEmpty(); }

    /// A block for each line. Neither the first nor the last is left alone in a column.
    PrintBlocks lines(qreal width, const Style& style) const;

private:
    std::shared_ptr<QTextLayout> layOut(const QString& text, qreal width, const Style& style) const;

    QString text_;
    QList<QTextLayout::FormatRange> faces_;
    bool afterBracket_ = false;
};

} // namespace shashki
