#include "place/stage.h"

#include "place/board_settings.h"
#include "place/board_speech.h"
#include "place/confetti.h"
#include "place/entry_bar.h"
#include "place/line_show.h"
#include "widgets/language.h"
#include "widgets/theme.h"

namespace shashki {

Stage::Stage(AppContext& context, QWidget* parent)
    : QWidget(parent), settings_(context.settings),
      board_(new BoardWidget(this)), strips_{{new PlayerStrip(Side::White, this),
                                              new PlayerStrip(Side::Black, this)}},
      badge_(new VariantBadge(this)), entryBar_(new EntryBar(*board_, this)) {
    setFocusProxy(board_);
    speakFor(*board_);
    keepTranslated(this, [this] {
        board_->setAccessibleName(tr("Board"));
        board_->setAccessibleDescription(
            tr("Enter turns on a cursor, the arrow keys move it, and Enter picks a square."));
    });
    const Settings& settings = context.settings;
    settings.watch(boardThemeSetting, this, [this](BoardTheme theme) {
        board_->setTheme(theme);
        for (PlayerStrip* strip : strips_.values)
            strip->setTheme(theme);
    });
    settings.watch(coordinatesSetting, this, [this](bool on) { board_->setCoordinatesShown(on); });
    settings.watch(oneClickSetting, this, [this](bool on) { board_->setOneClickMoves(on); });
    settings.watch(animationSetting, this,
                   [this](AnimationSpeed speed) { board_->setAnimationSpeed(speed); });

    connect(board_, &BoardWidget::moveEntered, this, &Stage::moveEntered);
    connect(entryBar_, &EntryBar::moveTyped, this, &Stage::moveEntered);
    connect(board_, &BoardWidget::lookChanged, this, &Stage::arrange);
    connect(entryBar_, &EntryBar::contentChanged, this, &Stage::arrange);
    connect(badge_, &VariantBadge::textChanged, this, &Stage::arrange);
    connect(board_, &BoardWidget::positionChanged, this, [this] {
        if (const Variant shown = board_->position().variant(); shown != badge_->variant()) {
            badge_->setVariant(shown);
            emit variantChanged(shown);
        }
    });
    connect(board_, &BoardWidget::landed, this, [&sounds = context.sounds](const Hop& hop) {
        sounds.play(hop.victim ? Sound::Capture : Sound::Move);
        if (hop.crowns)
            sounds.play(Sound::Crown);
    });
}

void Stage::setSideBar(QWidget* bar) {
    sideBar_ = bar;
    bar->setParent(this);
    arrange();
}

void Stage::setBare(bool bare) {
    isBare_ = bare;
    for (PlayerStrip* strip : strips_.values)
        strip->setHidden(bare);
    arrange();
}

void Stage::setCaptions(QWidget* left, QWidget* right) {
    captions_ = {left, right};
    for (QWidget* caption : std::as_const(captions_))
        caption->setParent(this);
    arrange();
}

void Stage::demonstrate(const Demonstration& shown) {
    delete show_;
    show_ = new LineShow(*board_, shown);
    show_->setCoordinatesShown(settings_.get(coordinatesSetting));
    show_->setAnimationSpeed(settings_.get(animationSetting));
    connect(show_, &BoardWidget::landed, board_, &BoardWidget::landed);
}

void Stage::celebrate() {
    if (settings_.get(animationSetting) != AnimationSpeed::Off)
        new Confetti(*this);
}

void Stage::flip() {
    board_->setFlipped(!board_->isFlipped());
}

void Stage::askForTypedMove(const QString& typed) {
    entryBar_->openField(typed);
}

int Stage::stripsHeight() const {
    return isBare_ ? 0 : 2 * (strips_[Side::White]->sizeHint().height() + gridStep);
}

int Stage::sideBarRoom() const {
    return sideBar_ ? sideBar_->sizeHint().width() + gridStep : 0;
}

int Stage::widthForHeight(int height) const {
    return height - stripsHeight() + sideBarRoom();
}

QSize Stage::minimumSizeHint() const {
    constexpr int smallestBoard = 44 * gridStep;
    return {smallestBoard + sideBarRoom(), smallestBoard + stripsHeight()};
}

void Stage::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void Stage::arrange() {
    const bool hasCaptions = isBare_ && !captions_.empty();
    const int room = hasCaptions ? width() * 3 / 5 : width();
    const int side = std::min(room, widthForHeight(height())) - sideBarRoom();
    const QRect square((width() + sideBarRoom() - side) / 2, (height() - side) / 2, side, side);
    board_->setGeometry(square);
    for (QWidget* caption : std::as_const(captions_)) {
        caption->setGeometry(caption == captions_.front() ? 0 : square.right() + 1, square.top(),
                             square.left(), side);
        caption->setVisible(hasCaptions);
    }
    if (show_)
        show_->setGeometry(board_->rect());
    if (sideBar_)
        sideBar_->setGeometry(square.left() - sideBarRoom(), square.top(), sideBar_->sizeHint().width(),
                              side);

    const int stripHeight = strips_[Side::White]->sizeHint().height();
    const Side nearSide = board_->nearSide();
    const QRect below(square.left(), square.top() + side + gridStep, side, stripHeight);
    strips_[nearSide]->setGeometry(below);
    strips_[opponent(nearSide)]->setGeometry(below.translated(0, -side - stripHeight - 2 * gridStep));
    strips_[nearSide]->setBadge(badge_);

    // The bar covers the near player's name, leaves the clock in sight, and grows upward.
    const int barWidth = strips_[nearSide]->clockText().isEmpty() ? side : side - 15 * gridStep;
    const int barHeight =
        std::max(stripHeight, entryBar_->hasHeightForWidth() ? entryBar_->heightForWidth(barWidth)
                                                             : entryBar_->sizeHint().height());
    entryBar_->setGeometry(below.left(), std::min(height(), below.top() + stripHeight) - barHeight, barWidth,
                           barHeight);
}

} // namespace shashki
