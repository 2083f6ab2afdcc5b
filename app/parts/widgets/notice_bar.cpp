#include "widgets/notice_bar.h"

#include "widgets/announcement.h"
#include "widgets/commands.h"
#include "widgets/controls.h"
#include "widgets/long_text.h"
#include "widgets/theme.h"

namespace shashki {

NoticeBar::NoticeBar(Notices& notices, QWidget* parent)
    : QFrame(parent), notices_(notices), text_(makeLabel()), accept_(new QToolButton),
      refuse_(new QToolButton) {
    setStyleRole(refuse_, "button");
    connect(refuse_, &QToolButton::clicked, this, [this] {
        const std::function<void()> onRefused = notices_.waiting().back().onRefused;
        notices_.dismissLatest();
        if (onRefused)
            onRefused();
    });
    accept_->setObjectName("accept-offer");
    setStyleRole(accept_, "button");
    connect(accept_, &QToolButton::clicked, this, [this] {
        const std::function<void()> onAccepted = notices_.waiting().back().onAccepted;
        notices_.dismissLatest();
        onAccepted();
    });
    QAction* dismiss =
        addCommand(this, "close", QT_TR_NOOP("Dismiss")).does([this] { notices_.dismissLatest(); });
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    makeRow(this, {{text_, 1}, refuse_, accept_, makeToolButton(dismiss)}, gridStep,
            {3 * gridStep / 2, 2, gridStep / 2, 2});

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
    text_->setText(withUnbrokenMoves(excerptOf(notice.text)));
    setStyleRole(this, notice.kind == Notice::Kind::Problem ? "problem" : "news");
    refuse_->setText(notice.refusal);
    refuse_->setVisible(!notice.refusal.isEmpty());
    accept_->setText(notice.offer);
    accept_->setVisible(!notice.offer.isEmpty());
    if (notice.kind == Notice::Kind::News && notice.offer.isEmpty())
        expiry_.start();
    announce(*this, notice.text);
}

} // namespace shashki
