#pragma once

#include "background/engine_worker.h"
#include "place/place.h"

namespace shashki {

/// Changes the repertoire for a place, tells the user what it has done, and offers to drill that.
class RepertoireEditor : public QObject {
    Q_OBJECT

public:
    RepertoireEditor(AppContext& context, Place& place);

    /// Commands for the side that is nearer on the place's board. `lineOnBoard` is a game of one line.
    void listCommands(CommandList& menu, const std::function<GameRecord()>& lineOnBoard);
    QAction* addAction() const { return add_; }

    Side nearSide() const { return place_.stage().board().nearSide(); }
    /// A line with no name gets that of its opening.
    void addLine(Side side, GameRecord line);
    /// With all its variations.
    void addGame(Side side, const GameRecord& game);
    /// Adds `line` and the book's answer to it, or else the engine's.
    void addAnswer(Side side, const Line& line);
    /// For the last move of `line`, and all after it.
    void askToRemove(Side side, const Line& line);
    void askForName(Side side, const Line& line, const QString& name);
    void askForFile(Side side);
    /// The lines through a position, or all.
    void drill(Side side, const std::optional<Position>& through = {});

private:
    void tell(const QString& text, Side side, const Position& drilled);
    QString lastMovesOf(const Line& line, int skipped) const;

    AppContext& context_;
    Place& place_;
    QAction* add_ = nullptr;
    EngineWorker adviser_;
};

} // namespace shashki
