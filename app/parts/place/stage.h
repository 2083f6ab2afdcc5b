#pragma once

#include "board/board_widget.h"
#include "place/app_context.h"
#include "place/player_strip.h"
#include "place/variant_badge.h"

#include <QPointer>

namespace shashki {

class EntryBar;
struct Demonstration;

/// The larger half of a place: a board as big as there is room for, with a strip for each player.
/// It follows the user's settings and makes the pieces' sounds by itself.
class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(AppContext& context, QWidget* parent = nullptr);

    BoardWidget& board() { return *board_; }
    PlayerStrip& strip(Side side) { return *strips_[side]; }
    VariantBadge& badge() { return *badge_; }

    /// Makes `bar` a child that stands to the left of the board, and keeps its room while it is hidden.
    void setSideBar(QWidget* bar);

    /// Leaves out the strips, for a projector.
    void setBare(bool bare);
    bool isBare() const { return isBare_; }
    /// Makes them children that fill the margins beside the board while the stage is bare.
    void setCaptions(QWidget* left, QWidget* right);
    /// Plays it on the board, and then shows again what was there.
    void demonstrate(const Demonstration& shown);
    /// For a win. It does nothing with the animation off.
    void celebrate();

    void flip();
    /// Opens the field that takes moves as text, with what has been typed already.
    void askForTypedMove(const QString& typed = {});

    /// How wide the stage is when its board fills `height`.
    int widthForHeight(int height) const;
    QSize minimumSizeHint() const override;

signals:
    /// A legal move of the position on the board: clicked, dragged, keyed or typed.
    void moveEntered(shashki::Move move);
    /// The board has come to show another.
    void variantChanged(shashki::Variant variant);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// What the two strips take, with their gaps.
    int stripsHeight() const;
    int sideBarRoom() const;
    void arrange();

    const Settings& settings_;
    BoardWidget* board_;
    BySide<PlayerStrip*> strips_;
    VariantBadge* badge_;
    EntryBar* entryBar_;
    QPointer<QWidget> sideBar_;
    QList<QWidget*> captions_;
    QPointer<BoardWidget> show_;
    bool isBare_ = false;
};

} // namespace shashki
