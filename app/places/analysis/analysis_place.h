#pragma once

#include "analysis/analysis_panel.h"
#include "analysis/analysis_state.h"
#include "collection/game_files.h"
#include "editor/position_editor.h"
#include "notation/drawing_tool.h"
#include "notation/move_replacer.h"
#include "place/place.h"
#include "printed/pasted_text.h"
#include "review/retry_panel.h"

#include <QActionGroup>
#include <QStackedWidget>

namespace shashki {

/// Analyse: games in tabs, and around the one that is shown the engine, the review, the position editor
/// and the bases.
class AnalysisPlace : public Place {
    Q_OBJECT

public:
    explicit AnalysisPlace(AppContext& context);

    QString title() const override { return tr("Analyse"); }
    QString subject() const override;
    bool fillsWidth() const override { return true; }
    QWidget& panel() const override { return *pages_; }
    std::optional<GameRecord> printableGame() const override { return namedRecord(); }
    /// Opens the position on the board under those rules.
    void switchTo(Variant variant) override;
    void reconsider() override { engine_->reconsider(); }

    /// Opens the game in a tab. A notice says why if it cannot.
    bool analyse(const wish::Analyse& wish);
    /// A notice says what is wrong with it, if anything is.
    void openFen(const QString& fen, Variant variant = Variant::Russian);

    /// Takes a FEN, a printed position, a game or bare moves. A notice says why if it cannot.
    void paste(const QString& text);
    void setUpPosition();
    void startReview();
    void retry(Side side);

    /// The game as it is saved and copied: with the name of its opening.
    GameRecord namedRecord() const;

    GameDocument& document() { return document_; }
    GameTabs& tabs() { return tabs_; }
    GameFiles& files() { return files_; }
    EnginePanel& engine() { return *engine_; }
    GameReview& review() { return review_; }

private:
    /// Who has the board. In the order of the panel's pages.
    enum class Mode : std::uint8_t { Game, SetUp, Retry };

    void connectBoard();
    void connectPanels();
    void connectTabs();
    /// Returns those that have a button.
    QList<QAction*> listGameCommands();
    void listEditCommands();
    void listViewCommands();
    void listDeepCommands();
    void listPreparingCommands();
    void linkNames();
    void showDeepQueue(const QString& chosenId);
    void offerToClearAnalysis();
    Side usersSide() const;
    void drill();
    void saveExercise();
    void restore();
    void takePasted(const Pasted& pasted);

    void setMode(Mode mode);
    void allotEngine();
    void play(Move move);
    void addLine(std::span<const Move> moves, const QString& note, bool goesThere);
    void startFrom(const Position& position);
    QString openingName() const;
    void showTabs();
    void showPlayers();
    void showGame();
    void showMarks();
    void showReview();

    GameDocument document_;
    GameTabs tabs_;
    MoveReplacer replacer_;
    GameReview review_;
    /// The tabs whose review waits for them to be shown again.
    std::set<GameTabs::Id> reviewed_;
    GameTabs::Id shownTab_{};
    Mode mode_ = Mode::Game;
    DrawingTool drawing_;
    /// Those that work in Mode::Game only.
    QActionGroup gameActions_{nullptr};
    GameFiles files_;
    AnalysisState kept_;
    QStackedWidget* pages_;
    TabRow* tabRow_ = nullptr;
    EnginePanel* engine_;
    TreePanel* tree_;
    ReviewPanel* reviewPanel_;
    PositionEditor* editor_;
    RetryPanel* retryPanel_;
    AnalysisPanel* panel_ = nullptr;
    /// Counts and clears the kept analysis.
    Worker storeWorker_;
};

} // namespace shashki
