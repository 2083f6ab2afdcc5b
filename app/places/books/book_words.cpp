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

/// The named openings that can be reached from `position`.
QString namesAhead(const BookIndex& index, const Position& position) {
    constexpr int most = 4;
    QStringList names;
    for (const NamedOpening* opening : index.openingsAfter(position))
        if (names.size() <= most)
            names << (names.size() < most ? opening->name.text() : "…");
    return names.empty() ? QString() : "→ " + names.join(", ");
}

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
        return describeEnd(EndReason::NoMoves, explorer.position());
    const BookFooting footing = explorer.footing();
    switch (footing.kind) {
    case BookFooting::Kind::Inside:
        return explorer.line() == Line() ? ExplorerWords::tr("Make a move, or paste a FEN (Ctrl+V)")
                                         : ExplorerWords::tr("In the book");
    case BookFooting::Kind::Back: return ExplorerWords::tr("Back in the book");
    case BookFooting::Kind::End: return ExplorerWords::tr("The book ends here");
    case BookFooting::Kind::Left:
        return ExplorerWords::tr("You left the book with %1")
            .arg(numberedMoves(explorer.line().truncated(footing.ply), notation, footing.ply - 1));
    case BookFooting::Kind::Unknown: break;
    }
    return ExplorerWords::tr("This position is not in the book");
}

std::vector<MovesView::Row> moveRows(const BookExplorer& explorer, Notation notation) {
    const Position& position = explorer.position();
    const std::vector<BookMove> moves = explorer.moves();
    const auto isSound = [&](const BookMove& book) { return explorer.books().isSound(position, book.move); };
    const bool judged = std::ranges::any_of(moves, isSound);
    std::vector<MovesView::Row> rows;
    for (const BookMove& book : moves) {
        const Position next = position.after(book.move);
        const QString name = explorer.lessonMove() == book.move ? ExplorerWords::tr("Main line")
                                                                : explorer.books().name(next).text();
        rows.push_back({.move = book.move,
                        .text = moveLabel(position, book.move, notation),
                        .score = book.score ? briefScoreText(*book.score, position.toMove()) : QString(),
                        .tally = book.tally,
                        .name = name.isEmpty() ? namesAhead(explorer.index(), next) : name,
                        .isNamed = !name.isEmpty(),
                        .isDoubtful = judged && book.score && !isSound(book)});
    }
    return rows;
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
    return start + numberedMoves(line, notation, 0, mostPlies);
}

} // namespace shashki
