#pragma once

#include "analysis/analysis_keeper.h"
#include "analysis/analysis_panel.h"
#include "collection/game_files.h"
#include "editor/position_editor.h"
#include "notation/drawing_tool.h"
#include "place/place.h"
#include "review/retry_panel.h"

#include <QActionGroup>
#include <QStackedWidget>

namespace shashki {

/// Analyse: one game with its variations, and around it the engine, the review, the position editor
/// and files of games. Whatever would replace unsaved edits asks first.
class AnalysisPlace : public Place, private GameOnBoard {
    Q_OBJECT

public:
    explicit AnalysisPlace(AppContext& context);
    ~AnalysisPlace() override;

    QString title() const override { return tr("Analyse"); }
    Stage& stage() override { return stage_; }
    QWidget& panel() override { return pages_; }
    QList<QAction*> actions(Menu menu) const override;
    bool prepareToClose() override;

    /// Opens a game that belongs to no file, at the end of its main line, and then calls `then`.
    void analyse(const GameRecord& game, const std::function<void()>& then = {});
    /// Takes a FEN, a printed position, a game or bare moves. A notice says why if it cannot.
    void paste(const QString& text);
    void setUpPosition();
    void startReview();
    void retry(Side side);

    /// The game as it is saved and copied: with the name of its opening.
    GameRecord namedRecord() const;

    GameDocument& document() { return document_; }
    GameFiles& files() { return files_; }
    EnginePanel& engine() { return engine_; }
    GameReview& review() { return review_; }

signals:
    void playWanted(const shashki::Position& position);
    /// The moves on the board are to be saved as an exercise.
    void exerciseWanted();
    void retryBegun(shashki::Side side);

private:
    /// Who has the board. In the order of the panel's pages.
    enum class Mode : std::uint8_t { Game, SetUp, Retry };

    GameRecord record() const override { return document_.record(); }
    bool hasUnsavedEdits() const override { return document_.isModified(); }
    void markSaved(const GameRecord& saved) override { document_.markSaved(saved); }
    void open(const GameRecord& game, int ply) override;
    void setDetails(const Tags& tags, GameResult result) override;
    void play(Move move) override;

    void connectBoard();
    void connectPanels();
    void groupGameActions();
    AnalysisState state();
    void restore();

    void setMode(Mode mode);
    void allotEngine();
    void step(Step step);
    void startFrom(const Position& position);
    QString openingName() const;
    void showGame();
    void showMarks();
    void showReview();

    AppContext& context_;
    GameDocument document_;
    GameReview review_;
    RetrySession retry_;
    Mode mode_ = Mode::Game;
    /// The user has agreed to quit although the analysis cannot be written.
    bool mayLoseEdits_ = false;

    // A widget is declared after its parent, so that it is destroyed first.
    Stage stage_;
    QStackedWidget pages_;
    StepActions steps_;
    DrawingTool drawing_;
    AnalysisActions actions_;
    /// Those that work in Mode::Game only.
    QActionGroup gameActions_{nullptr};
    AnalysisPanel* panel_ = nullptr;
    EnginePanel engine_;
    TreePanel tree_;
    ReviewPanel reviewPanel_;
    PositionEditor editor_;
    RetryPanel retryPanel_;
    GameFiles files_;
    AnalysisKeeper keeper_;
};

} // namespace shashki
