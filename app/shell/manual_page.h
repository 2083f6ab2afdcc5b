#pragma once

#include <QRegularExpression>
#include <QTextBrowser>

namespace shashki {

/// Shows a page of Markdown, with its pictures no wider than the text.
class ManualPage : public QTextBrowser {
    Q_OBJECT

public:
    ManualPage();

    /// On this page and on those that follow.
    void highlight(const QList<QRegularExpression>& words);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void dress();

    QList<QRegularExpression> words_;
};

} // namespace shashki
