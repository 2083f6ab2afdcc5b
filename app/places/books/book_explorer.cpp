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

BookExplorer::BookExplorer(const BookShelf& shelf, const BallotBox& ballots) : ballots_(ballots) {
    playback_.setInterval(900);
    connect(&playback_, &QTimer::timeout, this, [this] {
        if (++ply_ == line_.plies())
            playback_.stop();
        emit changed();
    });
    connect(&shelf, &BookShelf::changed, this, [this, &shelf] { followShelf(shelf.books()); });
    connect(&ballots, &BallotBox::replaced, this, [this] { ballotNumber_ = 0; });
    connect(&ballots, &BallotBox::changed, this, &BookExplorer::changed);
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

std::optional<Move> BookExplorer::comingMove() const {
    return ply_ < line_.plies() ? std::optional(line_.moves()[ply_]) : std::nullopt;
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

bool BookExplorer::isKnown(int ply) const {
    if (books_.contains(line_.positionAt(ply)))
        return true;
    return ply > 0 && std::ranges::count(movesOf(line_.positionAt(ply - 1)), line_.moves()[ply - 1],
                                         &BookMove::move) > 0;
}

BookFooting BookExplorer::footing() const {
    using enum BookFooting::Kind;
    if (isKnown(ply_)) {
        if (ply_ > 0 && !isKnown(ply_ - 1))
            return {Back};
        return {moves().empty() ? End : Inside};
    }
    for (int ply = ply_; ply > 0; --ply)
        if (isKnown(ply - 1))
            return {Left, ply};
    return {Unknown};
}

void BookExplorer::begin(const Line& line, int ply, const QString& lessonId, int ballotNumber) {
    playback_.stop();
    line_ = line;
    ply_ = ply;
    lessonId_ = lessonId;
    ballotNumber_ = ballotNumber;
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

void BookExplorer::play(std::span<const Move> moves) {
    Line played = lineSoFar();
    played.append(moves);
    const auto leadsAlong = [&](const Line& line) {
        return played.plies() <= line.plies() && runTogether(played, line);
    };
    if (const Lesson* studied = lesson(); studied && leadsAlong(studied->line))
        line_ = studied->line;
    else if (!leadsAlong(line_))
        line_ = played;
    goTo(played.plies());
}

void BookExplorer::playThrough(std::span<const Move> moves) {
    const int from = ply_;
    {
        const QSignalBlocker quiet(this);
        play(moves);
    }
    ply_ = from;
    setPlayingBack(true);
}

void BookExplorer::showTrap() {
    if (const OpeningIdea* known = idea(); known && known->slipPly > 0) {
        begin(known->trap, known->slipPly - 1, {}, 0);
        playback_.start();
        emit changed();
    }
}

void BookExplorer::goTo(int ply) {
    playback_.stop();
    ply_ = std::clamp(ply, 0, line_.plies());
    emit changed();
}

void BookExplorer::setPlayingBack(bool on) {
    playback_.stop();
    if (on && line_.plies() > 0) {
        ply_ = ply_ == line_.plies() ? 0 : ply_ + 1;
        if (ply_ < line_.plies())
            playback_.start();
    }
    emit changed();
}

QJsonObject BookExplorer::state() const {
    return {{"start", fenString(line_.start())},
            {"variant", variantWord(line_.variant())},
            {"moves", movesToJson(line_.start(), line_.moves())},
            {"ply", ply_},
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
