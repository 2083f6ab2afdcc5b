#include "share/paragraph.h"

#include "widgets/long_text.h"

#include <QRegularExpression>

namespace shashki {
namespace {

constexpr qreal leading = 1.36;

/// Unlike QString::simplified(), it keeps no-break spaces.
QString withTidySpaces(QString words) {
    static const QRegularExpression spaces(R"([\x{0}-\x{20}\x{7f}-\x{9f}\x{2028}\x{2029}]+)");
    return words.replace(spaces, " ").trimmed();
}

QString withNumbersKeptToMoves(QString words) {
    static const QRegularExpression spaceAfterNumber("(?<=[0-9][.…]) (?=[a-h][1-8][-:])");
    return withUnbrokenMoves(words.replace(spaceAfterNumber, QChar(QChar::Nbsp)));
}

} // namespace

QFont bookFont(int size) {
    QFont font("serif");
    font.setStyleHint(QFont::Serif);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(std::max(1, size));
    return font;
}

Paragraph& Paragraph::add(const QString& words, Face face) {
    const QString added = withBreakableWords(withNumbersKeptToMoves(withTidySpaces(words)));
    if (added.isEmpty())
        return *this;
    if (!std::exchange(afterBracket_, false) && !text_.isEmpty())
        text_ += ' ';
    QTextCharFormat format;
    format.setFontWeight(face == Face::Bold ? QFont::Bold : QFont::Normal);
    format.setFontItalic(face == Face::Italic);
    if (face != Face::Regular)
        faces_.append({static_cast<int>(text_.size()), static_cast<int>(added.size()), format});
    text_ += added;
    return *this;
}

void Paragraph::openBracket() {
    add("(");
    afterBracket_ = true;
}

void Paragraph::closeBracket() {
    text_ += ')';
}

std::shared_ptr<QTextLayout> Paragraph::layOut(const QString& text, qreal width, const Style& style) const {
    QTextOption option(style.alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    auto layout = std::make_shared<QTextLayout>(text, bookFont(style.size));
    layout->setTextOption(option);
    layout->setFormats(faces_);
    layout->setCacheEnabled(true);
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine())
        line.setLineWidth(width - style.indent);
    layout->endLayout();
    return layout;
}

PrintBlocks Paragraph::lines(qreal width, const Style& style) const {
    if (isEmpty())
        return {};
    std::shared_ptr<QTextLayout> layout = layOut(text_, width, style);
    if (style.mostLines > 0 && layout->lineCount() > style.mostLines) {
        int kept = layout->lineAt(style.mostLines).textStart();
        while (kept > 0 && layout->lineCount() > style.mostLines)
            layout = layOut(text_.left(--kept).trimmed() + "…", width, style);
    }

    PrintBlocks blocks;
    const int count = layout->lineCount();
    for (int index = 0; index < count; ++index) {
        // A letter from another font must not move the baseline.
        const QPointF corner(style.indent, style.size - layout->lineAt(index).ascent());
        blocks.push_back({.height = leading * style.size,
                          .paint = [layout, index, corner](
                                       QPainter& painter) { layout->lineAt(index).draw(&painter, corner); },
                          .spaceAbove = index == 0 ? style.spaceAbove : 0,
                          .keepWithNext = count > 1 && (index == 0 || index == count - 2)});
    }
    return blocks;
}

} // namespace shashki
