#pragma once

#include "place/stage.h"
#include "place/step_actions.h"
#include "place/wish.h"
#include "widgets/commands.h"

namespace shashki {

/// One of the things to do in the window. A place has its own game, board and panel, so going from
/// one to another disturbs neither. The window takes the widgets as its children.
class Place : public QObject {
    Q_OBJECT

public:
    /// Translated.
    virtual QString title() const = 0;

    /// What is open, as plain text for the title bar; may be empty.
    virtual QString subject() const { return {}; }
    /// Whether the panel has a use for all the width that the board leaves.
    virtual bool fillsWidth() const { return false; }

    /// The board with what surrounds it, and the column beside it.
    Stage& stage() const { return *stage_; }
    virtual QWidget& panel() const = 0;

    /// The menus have them, and their keys work, while the place is shown.
    const MenuCommands& menus() const { return menus_; }
    /// Nothing in a place that has no game to print.
    virtual std::optional<GameRecord> printableGame() const { return std::nullopt; }

    /// The user wants to go on in another variant.
    virtual void switchTo(Variant variant) = 0;

    /// Work that nobody can see should pause.
    virtual void setShown(bool /*shown*/) {}
    /// Endgame tables have been built or lost.
    virtual void reconsider() = 0;

signals:
    void wanted(const shashki::Wish& wish);
    void subjectChanged();

protected:
    explicit Place(AppContext& context) : context_(context), stage_(new Stage(context)), steps_(*stage_) {
        connect(&stage_->badge(), &VariantBadge::chosen, this, &Place::switchTo);
    }

    AppContext& context_;
    Stage* stage_;
    StepActions steps_;
    MenuCommands menus_{this};
};

} // namespace shashki
