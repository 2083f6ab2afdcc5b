#pragma once

#include "lines/candidate_menu.h"
#include "lines/engine_settings.h"
#include "lines/evaluation_bar.h"
#include "lines/line_preview.h"
#include "lines/lines_view.h"
#include "lines/proof_row.h"
#include "lines/result_bar.h"
#include "place/stage.h"
#include "widgets/commands.h"

#include <QLabel>

namespace shashki {

/// Live analysis for any place: a card with the engine's lines, a bar beside the stage's board, and
/// marks for that board. The engine waits while the stage cannot be seen, unless the user has started it.
class EnginePanel : public QFrame {
    Q_OBJECT

public:
    enum class Activity : std::uint8_t {
        Running,
        /// Leaves the processor to other work.
        Paused,
        /// Gives nothing away on the board either.
        Concealed,
    };

    /// `onSetting` keeps whether the engine is on, for a place that has a switch of its own.
    EnginePanel(AppContext& context, Stage& stage, const FlagSetting& onSetting = engineOnSetting);

    /// `moveNumber` is that of the move to be made at the end of `line`.
    void setLine(const Line& line, int moveNumber, DrawRules drawRules = DrawRules::Standard);
    void setActivity(Activity activity);
    /// For a place that has a notation, and takes lineKept().
    void offerToKeepLines() { keepBest_->setVisible(true); }

    /// For the Engine menu; null is a separator.
    QList<QAction*> menuActions() const { return commands_.actions(); }
    /// Turns the engine on and off.
    QAction* toggle() const { return toggle_; }
    /// For the owner to put on the board, with any of its own.
    BoardMarks marks() const;

    /// The place's one small board, which its other lists may use too.
    LinePreview& linePreview() { return *preview_; }

    const LiveAnalysis& analysis() const { return analysis_; }
    const LiveProof& proof() const { return proofRow_->proof(); }
    /// The endgame tables have changed.
    void reconsider() {
        analysis_.reconsider();
        proofRow_->proof().reconsider();
    }
    /// The kept analysis has changed.
    void restart() { analysis_.restart(); }

signals:
    void marksChanged();
    /// The user wants to see the engine that has gone on out of sight.
    void sightWanted();
    /// The engine is at work on a position that tables of six pieces would help with.
    void tablesMissed();
    /// The user wants these moves played from the end of the line. `note` has the score and depth of more
    /// than one.
    void movesChosen(std::span<const shashki::Move> moves, const QString& note);
    /// The same for a whole line that is to be kept without going there.
    void lineKept(std::span<const shashki::Move> moves, const QString& note);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listCommands();
    void layOut();
    void followSettings();
    bool isOn() const;
    void start();
    void runIfWanted();
    void showSign();
    void refresh();
    void checkMemory();
    void preview(const Line& line);
    int firstMoveNumber() const;
    QString textOf(const Evaluation& evaluation, int row) const;
    void choose(const Line& line, int row);
    void keep(const Evaluation& evaluation, int row);
    void offerMenu(int row, QPoint onScreen);

    Settings& settings_;
    Notices& notices_;
    BackgroundWork& work_;
    FlagSetting onSetting_;
    Stage& stage_;
    LiveAnalysis analysis_;
    Activity activity_ = Activity::Running;
    bool inSight_ = false;
    /// The user has switched the engine on or asked it something, so it goes on out of sight.
    bool isStarted_ = false;
    /// The user has given it a position, so it goes on while the window is minimised.
    bool isInUse_ = false;
    bool isMinimised_ = false;
    int moveNumber_ = 1;

    CommandList commands_{this};
    QAction* toggle_ = nullptr;
    QAction* keepBest_ = nullptr;
    QAction* copyLines_ = nullptr;
    QAction* threat_ = nullptr;
    QMenu* settingsMenu_;
    CandidateMenu* candidateMenu_;
    QLabel* candidates_;
    QWidget* candidatesRow_ = nullptr;
    QLabel* headline_;
    QLabel* detail_;
    OutcomeBar* outcomes_;
    ProofRow* proofRow_;
    LinesView* lines_;
    /// These two are children of the stage.
    EvaluationBar* bar_;
    LinePreview* preview_;
};

} // namespace shashki
