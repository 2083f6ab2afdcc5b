#include "play/strength_chooser.h"

#include "play/play_words.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QPushButton>
#include <QSpinBox>

namespace shashki {
namespace {

using FractionalSeconds = std::chrono::duration<double>;

// The list has the levels, then these two.
constexpr int moveTimeRow = numberOf(Level::Strongest);
constexpr int depthRow = moveTimeRow + 1;

} // namespace

StrengthChooser::StrengthChooser(const Strength& strength)
    : lastLevel_(strength.level), choice_(makeComboBox()), seconds_(new QDoubleSpinBox), depth_(new QSpinBox),
      takeSuggested_(new QPushButton), manner_(makeOneLineLabel("muted")) {
    for (int number = numberOf(Level::Weakest); number <= numberOf(Level::Strongest); ++number)
        choice_->addItem(strengthText({.level = levelFromNumber(number)}));
    choice_->addItems({tr("Fixed time per move"), tr("A set depth")});
    choice_->setObjectName("strength");
    choice_->setMaxVisibleItems(choice_->count());
    const std::array rowOfKind{numberOf(strength.level) - 1, moveTimeRow, depthRow};
    choice_->setCurrentIndex(rowOfKind[static_cast<std::size_t>(strength.kind)]);

    seconds_->setDecimals(1);
    seconds_->setRange(FractionalSeconds(Strength::shortestMoveTime).count(),
                       FractionalSeconds(Strength::longestMoveTime).count());
    seconds_->setValue(FractionalSeconds(strength.moveTime).count());
    seconds_->setSuffix(tr(" s"));
    seconds_->setAccessibleName(tr("Seconds a move"));
    depth_->setRange(1, Strength::greatestDepth);
    depth_->setValue(strength.depth);
    depth_->setAccessibleName(tr("Depth in plies"));
    depth_->setToolTip(depth_->accessibleName());

    takeSuggested_->setToolTip(tr("The level that fits your last results"));
    takeSuggested_->setAutoDefault(false);
    connect(takeSuggested_, &QPushButton::clicked, this, [this] {
        choice_->setFocus();
        choice_->setCurrentIndex(numberOf(suggested_.value_or(lastLevel_)) - 1);
    });

    makeColumn(this, {makeRow(nullptr, {{choice_, 1}, seconds_, depth_, takeSuggested_}), manner_},
               gridStep / 4);
    choice_->setAccessibleName(tr("Strength"));
    setFocusProxy(choice_);
    connect(choice_, &QComboBox::currentIndexChanged, this, &StrengthChooser::showAmount);
    showAmount();
}

void StrengthChooser::setVariant(Variant variant, std::optional<Level> suggested) {
    variant_ = variant;
    suggested_ = suggested;
    takeSuggested_->setText(suggested ? tr("Suggested: %1").arg(numberOf(*suggested)) : QString());
    showAmount();
}

void StrengthChooser::showAmount() {
    manner_->setText(levelManner(levelFromNumber(choice_->currentIndex() + 1), variant_));
    seconds_->setVisible(choice_->currentIndex() == moveTimeRow);
    depth_->setVisible(choice_->currentIndex() == depthRow);
    takeSuggested_->setVisible(suggested_ && choice_->currentIndex() < moveTimeRow &&
                               choice_->currentIndex() != numberOf(*suggested_) - 1);
}

Strength StrengthChooser::strength() const {
    Strength chosen{Strength::Kind::Level, lastLevel_,
                    std::chrono::round<Milliseconds>(FractionalSeconds(seconds_->value())), depth_->value()};
    if (choice_->currentIndex() == moveTimeRow)
        chosen.kind = Strength::Kind::MoveTime;
    else if (choice_->currentIndex() == depthRow)
        chosen.kind = Strength::Kind::Depth;
    else
        chosen.level = levelFromNumber(choice_->currentIndex() + 1);
    return chosen;
}

} // namespace shashki
