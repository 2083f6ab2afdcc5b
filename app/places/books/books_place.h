#pragma once

#include "books/books_panel.h"
#include "place/place.h"

namespace shashki {

/// Books: the openings, endings and ballots to study, and what the books know of any position.
class BooksPlace : public Place {
    Q_OBJECT

public:
    explicit BooksPlace(AppContext& context);
    ~BooksPlace() override;

    QString title() const override { return tr("Books"); }
    Stage& stage() override { return stage_; }
    BooksPanel& panel() override { return *panel_; }
    QList<QAction*> actions(Menu menu) const override;
    void setShown(bool shown) override;

    /// Looks up a position or follows moves. A notice says why if it cannot.
    void paste(const QString& text);
    /// Each emits the signal below that suits what is on the board.
    void askToPlay();
    void askToAnalyse();
    void askToDrill();

    BookExplorer& explorer() { return explorer_; }
    BallotBox& ballots() { return ballots_; }
    BookShelf& shelf() { return context_.shelf; }
    EnginePanel& engine() { return *engine_; }

signals:
    /// Names are plain text, and may be empty. A ballot is played as `twoGames`, with the colours swapped.
    void gameAfterWanted(const shashki::Line& opening, const QString& name, bool twoGames);
    void gameFromWanted(const shashki::Position& position);
    /// With the position after `ply` moves on the board.
    void analysisWanted(const shashki::Line& line, int ply);
    void openingDrillWanted(const shashki::Line& line, const QString& name);
    void lessonDrillWanted(const shashki::Lesson& lesson);

private:
    void step(Step step);
    void faceTheLearner();
    void showPosition();
    void showMarks();
    void showFileCommands();
    void restore();
    void save();

    AppContext& context_;
    BallotBox ballots_;
    BookExplorer explorer_;
    Stage stage_;
    StepActions steps_;
    BooksActions actions_;
    /// It passes to the panel.
    EnginePanel* engine_;
    std::unique_ptr<BooksPanel> panel_;
    /// The board is turned for a lesson, and not by the user.
    bool turnedForLesson_ = false;
    /// Runs while there is a change to save.
    QTimer saveDelay_;
};

} // namespace shashki
