#include "books/book_words.h"

#include "rules/move_generator.h"
#include "wording/line_text.h"
#include "wording/wording.h"

#include <QCoreApplication>

namespace shashki {
namespace {

struct ExplorerWords {
    Q_DECLARE_TR_FUNCTIONS(ExplorerWords)
};

QString squareList(SquareSet squares) {
    QStringList names;
    for (const Square square : squares)
        names << QString::fromStdString(nameOf(square));
    return names.empty() ? "×" : names.join(' ');
}

/// An arrow for each man where as many have come as have gone: "f2 → h4, a3 → b4".
QString shiftsText(SquareSet from, SquareSet to) {
    if (from.count() != to.count())
        return squareList(from) + " → " + squareList(to);
    QStringList arrows;
    for (const Square gone : from) {
        const auto distance = [gone](Square square) { return std::abs(fileOf(square) - fileOf(gone)); };
        Square nearest = to.first();
        for (const Square square : to)
            nearest = distance(square) < distance(nearest) ? square : nearest;
        to = to - SquareSet(nearest);
        arrows << QString::fromStdString(nameOf(gone) + " → " + nameOf(nearest));
    }
    return arrows.join(", ");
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
            shifts << shiftsText(usual - men, men - usual);
    }
    if (shifts.empty() || changed > mostChangedSquares || position.kings().any())
        return fenString(position);
    return shifts.join(", ");
}

} // namespace

QString verdictText(Score score, Side toMove) {
    constexpr Score edge(20);
    constexpr Score clearEdge(45);
    constexpr Score winning(100);
    const Score lead = std::max(score, -score);
    const bool white = (score > Score::draw()) == (toMove == Side::White);
    QString words = ExplorerWords::tr("level");
    if (lead >= winning)
        words = white ? ExplorerWords::tr("White should win") : ExplorerWords::tr("Black should win");
    else if (lead >= clearEdge)
        words = white ? ExplorerWords::tr("White is better") : ExplorerWords::tr("Black is better");
    else if (lead >= edge)
        words = white ? ExplorerWords::tr("easier for White") : ExplorerWords::tr("easier for Black");
    return score.isDecisive() ? scoreText(score, toMove) : words + ", " + scoreText(score, toMove);
}

QString subjectName(const BookExplorer& explorer, const Line& line) {
    if (const Lesson* lesson = explorer.lesson())
        return lesson->name.text();
    const Bilingual own = explorer.books().name(line.position());
    QString opening = (own.isEmpty() ? explorer.books().openingOf(line) : own).text();
    const Ballot* ballot = explorer.ballot();
    if (!ballot)
        return opening;
    return explorer.ballots().title(explorer.ballotNumber(), ballot->name.isEmpty() ? opening : ballot->name);
}

QString positionHeading(const BookExplorer& explorer) {
    if (QString name = subjectName(explorer, explorer.lineSoFar()); !name.isEmpty())
        return name;
    return explorer.position().isStart() ? ExplorerWords::tr("Starting position")
                                         : ExplorerWords::tr("Unnamed position");
}

QString standingText(const BookExplorer& explorer, Notation notation) {
    if (!explorer.books().openings)
        return ExplorerWords::tr("Opening the books…");
    if (!hasMove(explorer.position()))
        return describeEnd(EndReason::NoMoves, explorer.position());
    const BookStanding standing = explorer.standing();
    switch (standing.kind) {
    case BookStanding::Kind::Inside:
        return explorer.isAtBareStart() ? ExplorerWords::tr("Make a move, or paste a FEN (Ctrl+V)")
                                        : ExplorerWords::tr("In the book");
    case BookStanding::Kind::Back: return ExplorerWords::tr("Back in the book");
    case BookStanding::Kind::End: return ExplorerWords::tr("The book ends here");
    case BookStanding::Kind::Left:
        return ExplorerWords::tr("You left the book with %1")
            .arg(numberedMoves(explorer.line().truncated(standing.ply), notation, standing.ply - 1));
    case BookStanding::Kind::Unknown: break;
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
    const QString start = line.start().isStart() ? QString() : positionSummary(line.start()) + "; ";
    return start + numberedMoves(line, notation, 0, mostPlies);
}

} // namespace shashki
