#pragma once

#include "books/books_panel.h"
#include "place/place.h"

namespace shashki {

/// Books: the openings, endings and ballots to study, and what the books know of any position.
class BooksPlace : public Place {
    Q_OBJECT

public:
    explicit BooksPlace(AppContext& context);

    QString title() const override { return tr("Books"); }
    bool fillsWidth() const override { return true; }
    BooksPanel& panel() const override { return *panel_; }
    void setShown(bool shown) override;
    void switchTo(Variant variant) override { explorer_.open(Line(Position::start(variant))); }
    void reconsider() override { engine_->reconsider(); }

    /// Looks up a position or follows moves. A notice says why if it cannot.
    void paste(const QString& text);
    void showRepertoire(Side side);
    void showOpponent(const QString& name, Side colour);
    void findTraps(const Line& line);

    BookExplorer& explorer() { return explorer_; }
    ChosenBallots& ballots() { return ballots_; }

    EnginePanel& engine() { return *engine_; }

private:
    void listLineCommands();
    void listFileCommands();
    void listViewCommands();
    void listPreparingCommands();
    void showPreparing(PreparePage::Section section);
    void askToPlay();
    void askToDrill();
    void faceTheLearner();
    void showPosition();
    void showMarks();

    void restore();
    void save();

    ChosenBallots ballots_;
    BookExplorer explorer_;
    EnginePanel* engine_;
    RepertoireEditor* editor_;
    BooksButtons buttons_;
    BooksPanel* panel_ = nullptr;
    /// The board is turned for a lesson, and not by the user.
    bool turnedForLesson_ = false;
};

} // namespace shashki
