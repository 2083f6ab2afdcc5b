#include "books/book_words.h"

#include "lines/line_words.h"
#include "rules/move_generator.h"
#include "wording/wording.h"

#include <QCoreApplication>

namespace shashki {
namespace {

struct ExplorerWords {
    Q_DECLARE_TR_FUNCTIONS(ExplorerWords)
};

/// The move that ends at `ply`, with its number.
QString moveEndingAt(const Line& line, int ply, Notation notation) {
    const int number = (line.start().toMove() == Side::White ? ply + 1 : ply + 2) / 2;
    return numberedMoves(line.positionAt(ply - 1), line.moves().subspan(ply - 1, 1), number, notation)
        .front();
}

QString squareList(SquareSet squares) {
    QStringList names;
    for (const Square square : squares)
        names << QString::fromStdString(nameOf(square));
    return names.empty() ? "×" : names.join(' ');
}

/// A ballot's FEN is long and much like the next one, so it is told by the men that stand elsewhere.
QString positionSummary(const Position& position) {
    constexpr int mostChangedSquares = 12;
    QStringList shifts;
    int changed = 0;
    for (const Side side : bothSides) {
        const SquareSet usual = Position::start().men(side);
        const SquareSet men = position.men(side);
        changed += (usual ^ men).count();
        if (men != usual)
            shifts << squareList(usual - men) + " → " + squareList(men - usual);
    }
    if (shifts.empty() || changed > mostChangedSquares || position.kings().any())
        return QString::fromStdString(toFen(position));
    return shifts.join(", ");
}

} // namespace

QString ballotTitle(int number, const QString& name) {
    const QString title = ExplorerWords::tr("Ballot %1").arg(number);
    return name.isEmpty() ? title : title + ": " + name;
}

QString subjectName(const BookExplorer& explorer, const Line& line) {
    if (const Lesson* lesson = explorer.lesson())
        return lesson->name.text();
    const Bilingual own = explorer.books().name(line.position());
    QString opening = (own.isEmpty() ? explorer.books().openingOf(line) : own).text();
    const Ballot* ballot = explorer.ballot();
    if (!ballot)
        return opening;
    return ballotTitle(explorer.ballotNumber(), ballot->name.isEmpty() ? opening : ballot->name);
}

QString positionHeading(const BookExplorer& explorer) {
    if (QString name = subjectName(explorer, explorer.lineSoFar()); !name.isEmpty())
        return name;
    return explorer.position() == Position::start() ? ExplorerWords::tr("Starting position")
                                                    : ExplorerWords::tr("Unnamed position");
}

QString footingText(const BookExplorer& explorer, Notation notation) {
    if (!explorer.books().openings)
        return ExplorerWords::tr("Opening the books…");
    if (!hasMove(explorer.position()))
        return describeEnd(EndReason::NoMoves, explorer.position().toMove());
    const BookFooting footing = explorer.footing();
    switch (footing.kind) {
    case BookFooting::Kind::Inside:
        return explorer.line() == Line() ? ExplorerWords::tr("Make a move, or paste a FEN (Ctrl+V)")
                                         : ExplorerWords::tr("In the book");
    case BookFooting::Kind::Back: return ExplorerWords::tr("Back in the book");
    case BookFooting::Kind::End: return ExplorerWords::tr("The book ends here");
    case BookFooting::Kind::Left:
        return ExplorerWords::tr("You left the book with %1")
            .arg(moveEndingAt(explorer.line(), footing.ply, notation));
    case BookFooting::Kind::Unknown: break;
    }
    return ExplorerWords::tr("This position is not in the book");
}

QString goalText(const Lesson& lesson) {
    if (lesson.goal == Goal::Win)
        return lesson.side == Side::White ? ExplorerWords::tr("Goal: win with White")
                                          : ExplorerWords::tr("Goal: win with Black");
    return lesson.side == Side::White ? ExplorerWords::tr("Goal: draw with White")
                                      : ExplorerWords::tr("Goal: draw with Black");
}

QString lineSummary(const Line& line, Notation notation) {
    // More than a row of a list has room for.
    constexpr int mostPlies = 16;
    if (line.plies() == 0)
        return positionSummary(line.start());
    const QString start =
        line.start() == Position::start() ? QString() : positionSummary(line.start()) + "; ";
    const QString moves =
        start +
        numberedMoves(line.start(), line.moves().first(std::min(line.plies(), mostPlies)), 1, notation)
            .join(' ');
    return line.plies() > mostPlies ? moves + "…" : moves;
}

} // namespace shashki
