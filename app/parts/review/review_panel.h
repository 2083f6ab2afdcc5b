#pragma once

#include "common/commands.h"
#include "common/controls.h"
#include "review/chance_graph.h"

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

private:
    static constexpr std::array errors{Judgement::Inaccuracy, Judgement::Mistake, Judgement::Blunder};

    struct Account {
        QLabel* accuracy = nullptr;
        std::array<QToolButton*, errors.size()> counts{};
        QAction* retry = nullptr;
    };

    void addHeadings(QGridLayout& grid);
    void addAccount(QGridLayout& grid, Side side);
    void goToNext(Side side, Judgement judgement);
    QString message() const;
    void refresh();

    GameDocument& document_;
    GameReview& review_;
    const Settings& settings_;
    ChanceGraph* graph_;
    QLabel* message_;
    QWidget* table_;
    BySide<Account> accounts_;
    SegmentedChoice* effort_;
    QToolButton* button_;
    Commands commands_{this};
};

} // namespace shashki
