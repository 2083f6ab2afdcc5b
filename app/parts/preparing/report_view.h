#pragma once

#include "game/game_tally.h"
#include "rules/line.h"
#include "state/settings.h"

#include <QTreeWidget>

namespace shashki {

/// Sections of lines and names, with the games and the score of each. A row is put into words only when it
/// comes into sight, and gets its children when it is opened.
class ReportView : public QTreeWidget {
    Q_OBJECT

public:
    /// Texts are plain, and any part may be missing.
    struct Entry {
        QString title;
        std::optional<Line> line;
        /// The moves of `line` that the row does not repeat.
        int skipped = 0;
        QString remark;
        GameTally tally;
        std::function<std::vector<Entry>()> children;
        /// For a row without a line.
        std::function<void()> onPicked;
        /// With this, the row has a tick box.
        std::function<void(bool)> onTicked;
        bool isTicked = false;
    };

    /// `sections` says of each whether it is open at first.
    ReportView(const Settings& settings, std::initializer_list<bool> sections);

    /// Whose score is shown.
    void setSide(Side side) { side_ = side; }
    /// One with no entries is hidden.
    void setSection(int index, const QString& title, std::vector<Entry> entries);

signals:
    void lineChosen(const shashki::Line& line);
    /// With the mouse, so the keyboard is not needed here.
    void lineClicked();

private:
    class Row;

    void addRows(QTreeWidgetItem& parent, std::vector<Entry> entries);
    void choose(const QTreeWidgetItem* item);
    void pick(QTreeWidgetItem* item, bool isClick);

    const Settings& settings_;
    Side side_ = Side::White;
};

/// "62%"; empty if no game has a result.
QString scorePercent(const GameTally& tally, Side side);

} // namespace shashki
