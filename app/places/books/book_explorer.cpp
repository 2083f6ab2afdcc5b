#include "books/book_explorer.h"

#include "wording/line_text.h"

#include <QJsonArray>

namespace shashki {
namespace {

/// Whether the shorter of two lines is the beginning of the other.
bool runTogether(const Line& one, const Line& other) {
    const int plies = std::min(one.plies(), other.plies());
    return one.truncated(plies) == other.truncated(plies);
}

} // namespace

BookExplorer::BookExplorer(const BookShelf& shelf, const ChosenBallots& ballots)
    : LineCursor(std::chrono::milliseconds(900)), ballots_(ballots) {
    connect(&shelf, &BookShelf::changed, this, [this, &shelf] { followShelf(shelf.books()); });
    connect(&ballots, &ChosenBallots::replaced, this, [this] { ballotNumber_ = 0; });
    connect(&ballots, &ChosenBallots::changed, this, &BookExplorer::changed);
    followShelf(shelf.books());
}

void BookExplorer::followShelf(const BookSet& books) {
    if (books.openings == books_.openings && books.endings == books_.endings && books.own == books_.own)
        return;
    books_ = books;
    index_ = BookIndex(books);
    emit booksChanged();
    emit changed();
}

std::optional<NextTrap> BookExplorer::nextTrap() const {
    if (const OpeningIdea* shown = books_.ideaOf({.en = trapOpening_}))
        for (int number = 1, count = static_cast<int>(shown->traps.size()); number <= count; ++number)
            if (const NextTrap each{shown, number};
                each.trap().line == line() && ply() >= each.trap().slipPly - 1)
                return NextTrap{shown, number % count + 1};
    const OpeningIdea* known = lesson() ? nullptr : idea();
    return known && !known->traps.empty() ? std::optional(NextTrap{known, 1}) : std::nullopt;
}

const Ballot* BookExplorer::ballot() const {
    const Ballot* picked = ballots_.ballot(ballotNumber_);
    return picked && runTogether(picked->line, lineSoFar()) ? picked : nullptr;
}

std::optional<Move> BookExplorer::lessonMoveOf(const Position& position) const {
    const Lesson* studied = lesson();
    const std::optional<int> ply = studied ? plyReaching(studied->line, position) : std::nullopt;
    return ply && *ply < studied->line.plies() ? std::optional(studied->line.moves()[*ply]) : std::nullopt;
}

std::vector<BookMove> BookExplorer::movesOf(const Position& position) const {
    std::vector<BookMove> moves = books_.moves(position);
    if (const std::optional<Move> main = lessonMoveOf(position)) {
        if (const auto found = std::ranges::find(moves, *main, &BookMove::move); found != moves.end())
            std::rotate(moves.begin(), found, found + 1);
        else
            moves.insert(moves.begin(), {.move = *main});
    }
    return moves;
}

bool BookExplorer::isKnown(int at) const {
    if (books_.contains(line().positionAt(at)))
        return true;
    return at > 0 && std::ranges::count(movesOf(line().positionAt(at - 1)), line().moves()[at - 1],
                                        &BookMove::move) > 0;
}

BookStanding BookExplorer::standing() const {
    using enum BookStanding::Kind;
    // The moves of a ballot are given, so nobody leaves the book with them.
    const int given = ballot() ? ballot()->line.plies() : 0;
    int left = ply();
    while (left > given && !isKnown(left - 1))
        --left;
    if (!isKnown(ply()))
        return left > given ? BookStanding{Left, left} : BookStanding{Unknown};
    if (left < ply() && (left > given || !ballot()))
        return {Back};
    return {moves().empty() ? End : Inside};
}

void BookExplorer::begin(const Line& line, int ply, const QString& lessonId, int ballotNumber) {
    lessonId_ = lessonId;
    ballotNumber_ = ballotNumber;
    setLine(line, ply);
    emit opened();
    emit changed();
}

void BookExplorer::open(const Line& line) {
    begin(line, line.plies(), {}, 0);
}

void BookExplorer::openLesson(const Lesson& lesson, int ply) {
    begin(lesson.line, ply, lesson.id, 0);
}

void BookExplorer::openBallot(int number) {
    if (const Ballot* picked = ballots_.ballot(number))
        begin(picked->line, picked->line.plies(), {}, number);
}

Expected<std::vector<PdnWarning>, PasteError> BookExplorer::paste(const QString& text) {
    const auto pasted = readPastedText(text, position());
    if (!pasted)
        return pasted.error();
    const Line line = pasted->game.tree.mainLine();
    if (pasted->kind == Pasted::Kind::Continuation)
        play(line.moves());
    else if (line.plies() == 0)
        lookUp(line.start());
    else
        open(line);
    return pasted->warnings;
}

void BookExplorer::lookUp(const Position& position) {
    if (const NamedOpening* opening = index_.openingAt(position))
        open(opening->line);
    else if (const Lesson* found = index_.lessonThrough(position))
        openLesson(*found, plyReaching(found->line, position).value_or(0));
    else
        open(Line(position));
}

Line BookExplorer::lineAlong(std::span<const Move> moves) const {
    Line played = lineSoFar();
    played.append(moves);
    const auto leadsAlong = [&](const Line& known) {
        return played.plies() <= known.plies() && runTogether(played, known);
    };
    if (const Lesson* studied = lesson(); studied && leadsAlong(studied->line))
        return studied->line;
    return leadsAlong(line()) ? line() : played;
}

void BookExplorer::play(std::span<const Move> moves) {
    setLine(lineAlong(moves), ply() + static_cast<int>(moves.size()));
}

void BookExplorer::playThrough(std::span<const Move> moves) {
    setLine(lineAlong(moves), ply());
    setPlayingBack(true);
}

void BookExplorer::showTrap() {
    if (const std::optional<NextTrap> next = nextTrap()) {
        trapOpening_ = next->idea->opening;
        begin(next->trap().line, std::max(0, next->trap().slipPly - 1), {}, 0);
        playFrom(ply());
    }
}

void BookExplorer::setPlayingBack(bool on) {
    if (on)
        playFrom(comingMove() ? ply() + 1 : 0);
    else
        goTo(ply());
}

bool BookExplorer::canStep(Step step) const {
    return (step == Step::Forward && selected_) || LineCursor::canStep(step);
}

void BookExplorer::step(Step step) {
    if (step == Step::Forward && selected_)
        play(std::array{*selected_});
    else
        LineCursor::step(step);
}

QJsonObject BookExplorer::state() const {
    return {{"start", fenString(line().start())},
            {"variant", variantWord(line().variant())},
            {"moves", movesToJson(line().start(), line().moves())},
            {"ply", ply()},
            {"lesson", lessonId_},
            {"ballot", ballotNumber_}};
}

void BookExplorer::restore(const QJsonObject& state) {
    const auto start = positionFromJson(state["start"], state["variant"]);
    if (!start)
        return;
    const QVariantList moves = state["moves"].toArray().toVariantList();
    auto line = lineFromJson(*start, QJsonArray::fromVariantList(moves));
    if (!line)
        line = lineFromJson(*start, QJsonArray::fromVariantList(moves.first(line.error().ply - 1)));

    begin(*line, std::clamp(state["ply"].toInt(), 0, line->plies()), state["lesson"].toString(),
          state["ballot"].toInt());
}

} // namespace shashki
