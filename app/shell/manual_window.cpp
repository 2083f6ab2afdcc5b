#include "shell/manual_window.h"

#include "widgets/commands.h"
#include "widgets/controls.h"
#include "wording/bilingual.h"

#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>

namespace shashki {

ManualWindow::ManualWindow(QWidget* parent) : QTextBrowser(parent) {
    setWindowFlag(Qt::Window);
    setWindowTitle(tr("Manual"));
    setAttribute(Qt::WA_DeleteOnClose);
    setOpenExternalLinks(true);
    resize(QSize(900, 720).boundedTo(screen()->availableSize() * 0.9));

    CommandList commands(this);
    commands.add("back", QT_TR_NOOP("Back"), {QKeySequence::Back}).does([this] { backward(); });
    commands.add("first", QT_TR_NOOP("First page"), {Qt::ALT | Qt::Key_Home}).does([this] { home(); });
    commands.add("close", QT_TR_NOOP("Close"), {Qt::Key_Escape}).does([this] { close(); });
    QWidget* buttons = makeButtonRow(commands.actions(), Qt::ToolButtonIconOnly);
    buttons->setParent(this);
    buttons->setGeometry(gridStep, gridStep / 2, 15 * gridStep, 4 * gridStep);
    setViewportMargins(2 * gridStep, 5 * gridStep, 0, 0);
    setSource(QUrl(Bilingual{"qrc:/manual/README.ru.md", "qrc:/manual/README.md"}.text()));
}

/// A picture of the whole window would be wider than the page.
QVariant ManualWindow::loadResource(int type, const QUrl& name) {
    QVariant resource = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource)
        return resource;
    const QImage picture = QImage::fromData(resource.toByteArray());
    if (picture.isNull())
        return picture;
    const int shownWidth = std::min(picture.width(), width() - 8 * gridStep);
    QImage scaled = picture.scaledToWidth(qRound(shownWidth * devicePixelRatioF()), Qt::SmoothTransformation);
    scaled.setDevicePixelRatio(devicePixelRatioF());
    return scaled;
}

/// Markdown has no anchors, so a link to a heading is followed by the heading's words.
void ManualWindow::doSetSource(const QUrl& name, QTextDocument::ResourceType type) {
    QTextBrowser::doSetSource(name, type);
    static const QRegularExpression signs("[^\\w -]", QRegularExpression::UseUnicodePropertiesOption);
    for (QTextBlock block = document()->begin(); block.isValid() && name.hasFragment();
         block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(signs).replace(' ', '-') == name.fragment()) {
            verticalScrollBar()->setValue(verticalScrollBar()->value() +
                                          cursorRect(QTextCursor(block)).top());
            return;
        }
    }
}

} // namespace shashki
