#include "shell/manual_page.h"

#include "shell/manual.h"
#include "widgets/theme.h"

#include <QTextBlock>
#include <QTextTable>

namespace shashki {

ManualPage::ManualPage() {
    setOpenExternalLinks(true);
    document()->setDocumentMargin(3 * gridStep);
    // Back and Forward do not come through doSetSource().
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& source) {
        dress();
        highlight(words_);
        scrollToAnchor(source.fragment());
    });
}

void ManualPage::highlight(const QList<QRegularExpression>& words) {
    words_ = words;
    QTextCharFormat marked;
    marked.setBackground(QColor(255, 200, 0, 110));
    QList<ExtraSelection> marks;
    for (const QRegularExpression& word : words)
        for (QTextCursor at = document()->find(word); !at.isNull(); at = document()->find(word, at))
            marks << ExtraSelection{at, marked};
    setExtraSelections(marks);
}

QVariant ManualPage::loadResource(int type, const QUrl& name) {
    QVariant resource = QTextBrowser::loadResource(type, name);
    const QImage picture =
        type == QTextDocument::ImageResource ? QImage::fromData(resource.toByteArray()) : QImage();
    if (picture.isNull())
        return resource;
    const int shownWidth = std::min(picture.width(), width() - 9 * gridStep);
    QImage scaled = picture.scaledToWidth(qRound(shownWidth * devicePixelRatioF()), Qt::SmoothTransformation);
    scaled.setDevicePixelRatio(devicePixelRatioF());
    return scaled;
}

void ManualPage::resizeEvent(QResizeEvent* event) {
    for (const QTextFormat& format : document()->allFormats())
        if (const QUrl name(format.toImageFormat().name()); !name.isEmpty())
            document()->addResource(QTextDocument::ImageResource, name,
                                    loadResource(QTextDocument::ImageResource, name));
    QTextBrowser::resizeEvent(event);
}

/// Qt gives Markdown no anchors, and hardly any space.
void ManualPage::dress() {
    QTextCursor whole(document());
    whole.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat spacing;
        spacing.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
        if (block.blockFormat().headingLevel() > 0) {
            spacing.setTopMargin(3 * gridStep);
            spacing.setBottomMargin(gridStep);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block.text())});
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        }
        cursor.mergeBlockFormat(spacing);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat ruled = table->format();
            ruled.setBorder(1);
            ruled.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            ruled.setBorderCollapse(true);
            ruled.setBorderBrush(palette().mid());
            ruled.setCellPadding(3 * gridStep / 4.0);
            ruled.setBottomMargin(gridStep);
            table->setFormat(ruled);
        }
    }
    whole.endEditBlock();
}

} // namespace shashki
