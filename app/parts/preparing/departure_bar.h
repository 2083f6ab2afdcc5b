#pragma once

#include "preparation/repertoire.h"
#include "preparing/repertoire_editor.h"

#include <QLabel>
#include <QToolButton>

namespace shashki {

/// Says who left the repertoire in a game, where, and what was prepared, with a button that drills that or
/// adds the answer. It is hidden while the repertoire has nothing to do with the game.
class DepartureBar : public QWidget {
    Q_OBJECT

public:
    /// `goTo` shows the position after so many plies; without it there is no button for that.
    DepartureBar(AppContext& context, RepertoireEditor& editor, const std::function<void(int)>& goTo = {});

    /// With the repertoire of `side`.
    void compare(const Line& game, Side side);

private:
    void refresh();
    QString words(const Departure& departure) const;

    AppContext& context_;
    Line game_;
    Side side_ = Side::White;
    std::optional<Departure> departure_;
    QLabel* text_;
};

/// "5. c3-b4, 5. g3-h4".
QString preparedMoves(const Departure& departure, Notation notation);

} // namespace shashki
