#include "common/notice_bar.h"

#include "common/actions.h"
#include "common/announcement.h"
#include "common/controls.h"
#include "common/long_text.h"
#include "common/theme.h"

#include <QBoxLayout>

namespace shashki {

NoticeBar::NoticeBar(Notices& notices, QWidget* parent)
    : QFrame(parent), notices_(notices), text_(makeLabel()) {
    QAction* dismiss =
        makeAction(this, {"close", [] { return tr("Dismiss"); }}, [this] { notices_.dismissLatest(); });
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    // Any taller, and the window with a notice outgrows a screen of 600 pixels.
    row->setContentsMargins(2 * gridStep, 0, gridStep, 0);
    row->addWidget(text_, 1);
    row->addWidget(makeToolButton(dismiss));

    expiry_.setSingleShot(true);
    expiry_.setInterval(8000);
    connect(&expiry_, &QTimer::timeout, &notices_, &Notices::dismissLatest);
    connect(&notices_, &Notices::changed, this, &NoticeBar::showLatest);
    showLatest();
}

void NoticeBar::showLatest() {
    expiry_.stop();
    setHidden(notices_.waiting().empty());
    if (notices_.waiting().empty())
        return;
    const Notice& notice = notices_.waiting().back();
    text_->setText(excerptOf(notice.text));
    setStyleRole(this, notice.kind == Notice::Kind::Problem ? "problem" : "news");
    if (notice.kind == Notice::Kind::News)
        expiry_.start();
    announce(*this, notice.text);
}

} // namespace shashki
