#pragma once

#include "preparation/player_lines.h"
#include "preparing/opponent_choice.h"
#include "preparing/repertoire_editor.h"
#include "preparing/report_view.h"

#include <QLabel>
#include <QLineEdit>

namespace shashki {

class SegmentedChoice;

/// One player of the open bases: his results, his usual and weak lines, and how they meet the repertoire. It
/// searches only while it can be seen.
class OpponentPage : public QWidget {
    Q_OBJECT

public:
    OpponentPage(AppContext& context, RepertoireEditor& editor);

    void showPlayer(const QString& name, Side colour);
    /// The colour that the user would have against him.
    Side mySide() const { return opponent(choice_.colour); }
    /// In his games.
    std::span<const PlayedMove> moves(const Position& position) const;
    ReportView& view() { return *view_; }

signals:
    /// moves() may be different.
    void changed();
    /// mySide() is another.
    void sideChosen(shashki::Side side);
    /// A game against his openings.
    void sparringWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Report;

    QLineEdit* makeYearField(const char* name, int PlayerFilter::*year);
    void setTexts();
    void follow();
    void search();
    void showReport();
    void showSpellings();
    void showMeetings();
    void findErrors();
    QString note() const;

    AppContext& context_;
    OpponentChoice choice_;
    /// What report_ is of, or is being made of.
    std::optional<std::tuple<std::vector<SharedGames>, PlayerFilter, Side>> searched_;
    std::shared_ptr<const Report> report_;
    QLineEdit* name_;
    QLineEdit* from_;
    QLineEdit* to_;
    SegmentedChoice* colour_;
    BySide<QAbstractButton*> colours_;
    QLabel* note_;
    ReportView* view_;
    Worker searches_;
    EngineWorker reviews_;
};

} // namespace shashki
