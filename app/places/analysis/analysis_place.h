#pragma once

#include "analysis/analysis_panel.h"
#include "analysis/analysis_state.h"
#include "collection/game_files.h"
#include "editor/position_editor.h"
#include "notation/drawing_tool.h"
#include "pdn/pasted_text.h"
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

    QString title() const override { return tr("Analyse"); }
    QWidget& panel() const override { return *pages_; }
    std::optional<GameRecord> printableGame() const override { return namedRecord(); }
    void reconsider() override { engine_->reconsider(); }

    /// Opens a game that belongs to no file, and then calls `then`.
    void analyse(const wish::Analyse& wish, const std::function<void()>& then = {});
    /// A notice says what is wrong with it, if anything is.
    void openFen(const QString& fen);

    /// Takes a FEN, a printed position, a game or bare moves. A notice says why if it cannot.
    void paste(const QString& text);
    void setUpPosition();
    void startReview();
    void retry(Side side);

    /// The game as it is saved and copied: with the name of its opening.
    GameRecord namedRecord() const;

    GameDocument& document() { return document_; }

    GameFiles& files() { return files_; }
    EnginePanel& engine() { return *engine_; }
    GameReview& review() { return review_; }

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
    void listCommands();
    void saveExercise();
    void keep();
    void restore();
    void takePasted(const Pasted& pasted);

    void setMode(Mode mode);
    void allotEngine();
    void step(Step step);
    void startFrom(const Position& position);
    QString openingName() const;
    void showGame();
    void showMarks();
    void showReview();

    GameDocument document_;
    GameReview review_;
    RetrySession retry_;
    Mode mode_ = Mode::Game;
    DrawingTool drawing_;
    /// Those that work in Mode::Game only.
    QActionGroup gameActions_{nullptr};
    GameFiles files_;
    std::unique_ptr<Stored<AnalysisState>> kept_;
    QStackedWidget* pages_;
    EnginePanel* engine_;
    TreePanel* tree_;
    ReviewPanel* reviewPanel_;
    PositionEditor* editor_;
    RetryPanel* retryPanel_;
    AnalysisPanel* panel_ = nullptr;
};

} // namespace shashki
