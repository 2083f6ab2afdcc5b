#include "widgets/notice_bar.h"

#include "widgets/announcement.h"
#include "widgets/commands.h"
#include "widgets/controls.h"
#include "widgets/long_text.h"
#include "widgets/theme.h"

namespace shashki {

NoticeBar::NoticeBar(Notices& notices, QWidget* parent)
    : QFrame(parent), notices_(notices), text_(makeLabel()), accept_(makeTextButton(nullptr, "link")),
      refuse_(makeTextButton(nullptr, "link")) {
    const auto answering = [this](std::function<void()> Notice::*answer) {
        return [this, answer] {
            const std::function<void()> run = notices_.waiting().back().*answer;
            notices_.dismissLatest();
            if (run)
                run();
        };
    };
    accept_->setObjectName("accept-offer");
    connect(accept_, &QToolButton::clicked, this, answering(&Notice::onAccepted));
    connect(refuse_, &QToolButton::clicked, this, answering(&Notice::onRefused));
    QAction* dismiss =
        addCommand(this, "close", QT_TR_NOOP("Dismiss")).does([this] { notices_.dismissLatest(); });
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    buttons_ = makeRow(nullptr, {spareRoom, refuse_, accept_, makeIconButton(dismiss)});
    makeRow(this, {{text_, 1}, buttons_}, gridStep / 2, {3 * gridStep / 2, 3, gridStep / 2, 3});

    reading_.setInterval(1500);
    connect(&reading_, &QTimer::timeout, this, [this] {
        if (isVisible() && isActiveWindow()) {
            reading_.stop();
            notices_.markLatestSeen();
        }
    });
    expiry_.setSingleShot(true);
    expiry_.setInterval(8000);
    connect(&expiry_, &QTimer::timeout, &notices_, &Notices::dismissLatest);
    connect(&notices_, &Notices::changed, this, &NoticeBar::showLatest);
    showLatest();
}

int NoticeBar::fitTo(int width) {
    // The layout has not yet heard of the buttons of a new notice.
    layout()->activate();
    const bool isCrowded = buttons_->sizeHint().width() > width / 2;
    static_cast<QBoxLayout*>(layout())->setDirection(isCrowded ? QBoxLayout::TopToBottom
                                                               : QBoxLayout::LeftToRight);
    return heightForWidth(width);
}

void NoticeBar::showLatest() {
    reading_.stop();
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
    reading_.start();
    announce(*this, notice.text);
}

} // namespace shashki
