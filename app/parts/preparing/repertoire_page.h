#pragma once

#include "preparing/departure_bar.h"
#include "preparing/report_view.h"

namespace shashki {

class SegmentedChoice;

/// The lines of one colour, and where the games of the open bases leave them. It searches only while it can
/// be seen.
class RepertoirePage : public QWidget {
    Q_OBJECT

public:
    RepertoirePage(AppContext& context, RepertoireEditor& editor);

    Side side() const;
    /// The line on the board, and the side that is nearer.
    void follow(const Line& line, Side side);
    ReportView& view() { return *view_; }

signals:
    void sideChosen(shashki::Side side);
    /// A game in which the computer plays the prepared replies.
    void testWanted();
    void fileWanted(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeCommands(RepertoireEditor& editor);
    /// The prepared line that is on the board, if one is.
    const Exercise* lineOnBoard() const;
    void refresh();
    void compare();

    AppContext& context_;
    Line line_;
    /// What the rows are of.
    std::shared_ptr<const Repertoire> listed_;
    std::vector<SharedGames> compared_;
    SegmentedChoice* colour_;
    BySide<QAbstractButton*> colours_;
    QLabel* invitation_;
    ReportView* view_;
    DepartureBar* departure_;
    Worker searches_;
};

} // namespace shashki
