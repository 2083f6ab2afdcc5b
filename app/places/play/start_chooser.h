#pragma once

#include "book/ballot_table.h"
#include "library/book_shelf.h"
#include "play/game_setup.h"
#include "rules/move_text.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace shashki {

/// Picks where a game begins: the usual position, an opening, a ballot, odds or a FEN; and whether a
/// second game follows.
class StartChooser : public QWidget {
    Q_OBJECT

public:
    StartChooser(const GameSetup& setup, const BookShelf& shelf, Notation notation);

    void setFen(const QString& fen);
    /// What does not apply to it is greyed out.
    void setVariant(Variant variant);
    /// Who can give odds, and whether there can be a match, depends on who plays.
    void setMode(PlayMode mode);
    /// Sets the fields that this chooser is for.
    void fillIn(GameSetup& setup) const;

signals:
    void validityChanged(bool valid);

private:
    /// In the order of the list.
    enum class Origin : std::uint8_t { Usual, Opening, Ballot, Odds, Fen };

    Origin origin() const;
    void offer(const GameSetup& setup);
    void addOpening(const Ballot& opening);
    void addNamedOpenings(const BookSet& books);
    /// Nothing if none is chosen, or its moves are not legal in the variant.
    std::optional<Line> chosenOpening() const;
    void showOrigin();
    void showNote();

    Notation notation_;
    Variant variant_;
    std::vector<Ballot> openings_;
    QComboBox* origin_;
    QCheckBox* twoGames_;
    QComboBox* opening_;
    QComboBox* ballotTable_;
    QComboBox* giver_;
    QComboBox* men_;
    QLineEdit* fen_;
    QLabel* note_;
};

} // namespace shashki
