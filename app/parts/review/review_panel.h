#pragma once

#include "coach/explanation.h"
#include "review/chance_graph.h"
#include "solving/note_view.h"
#include "widgets/commands.h"
#include "widgets/controls.h"

#include <QLabel>
#include <QToolButton>

class QGridLayout;

namespace shashki {

/// A card with a review: its graph, the verdict on the current move, and each side's account.
class ReviewPanel : public QFrame {
    Q_OBJECT

public:
    ReviewPanel(GameDocument& document, GameReview& review, Settings& settings);

signals:
    void retryWanted(shashki::Side side);
    void showWanted(const shashki::Demonstration& shown);

private:
    static constexpr std::array errors{Judgement::Inaccuracy, Judgement::Mistake, Judgement::Blunder};

    struct Account {
        QLabel* accuracy = nullptr;
        std::array<QToolButton*, errors.size()> counts{};
    };

    void listCommands();
    bool hasVerdicts() const { return !review_.isRunning() && !review_.review().moves.empty(); }
    void addHeadings(QGridLayout& grid);
    void addAccount(QGridLayout& grid, Side side);
    /// After the last one, to the first.
    void goToNext(const std::function<bool(const ReviewedMove&)>& fits);
    void openAtTurningPoint();
    std::optional<Explanation> explanation() const;
    QString message() const;
    void refresh();

    GameDocument& document_;
    GameReview& review_;
    const Settings& settings_;
    ChanceGraph* graph_;
    NoteView* message_;
    QWidget* ways_ = nullptr;
    QWidget* table_;
    BySide<Account> accounts_;
    SegmentedChoice* effort_;
    QToolButton* button_;
    /// The button stands for the one of these that is possible.
    CommandList runs_{this};
    /// The move that was shown when the review began.
    std::optional<NodeId> begunAt_;
    /// Where it ended. The story of the game stands until the user goes on from there.
    std::optional<NodeId> storyAt_;
};

} // namespace shashki
