#include "printed/printed_position.h"

#include "pdn/pdn_text.h"
#include "printed/prose_words.h"

#include <span>

namespace shashki {
namespace {

using PrintedTerms = std::vector<PositionTerm>;

struct PrintedPiece {
    Side side;
    /// Without a king's letter.
    QString square;
    bool isKing = false;
    /// A word has said which kind it is.
    bool isNamed = false;
};

/// Old books letter the files in the order of the Russian alphabet. That gives `в`, `г`, `д` and `е`
/// the other colour than they have by look or sound, so no position can be read in both ways.
QString inAlphabetOrder(QString square) {
    if (const qsizetype file = QStringView(u"абвгдежз").indexOf(square.front()); file >= 0)
        square[0] = QChar(static_cast<char16_t>(u'a' + file));
    return square;
}

class PositionReader {
public:
    PositionReader(std::string_view text, std::string_view above)
        : start_(QString::fromUtf8(above).size() + 1),
          text_(QString::fromUtf8(above) + '\n' + QString::fromUtf8(text)), terms_(positionTerms(text_)),
          lists_(pieceLists(terms_)), isRead_(terms_.size()) {
        std::erase_if(lists_, [&](const PieceList& list) { return terms_[list.begin].begin < start_; });
    }

    Expected<PrintedPosition, PdnError> read() {
        ListedPieces listed;
        for (const PieceList& list : lists_) {
            if (listed.isRepeatedBy(list.pieces))
                return PdnError{PdnError::Reason::TwoPositions};
            listed += list.pieces;
            if (const auto read = readList(list); !read)
                return read.error();
        }
        if (!listed.hasBothSides())
            return PdnError{.reason = PdnError::Reason::OneSideOnly,
                            .text = shortened(wordsBetween(start_, text_.size()))};
        if (const auto none = checkForStraySquares(); !none)
            return none.error();
        const std::optional<Side> toMove = readTurn();
        auto fen = readFen(fenText(toMove, false));
        static const QRegularExpression alphabetOnly = wordPattern(R"(\b[бжз]\d)");
        if (!fen && text_.contains(alphabetOnly))
            if (const auto other = readFen(fenText(toMove, true)))
                fen = other;
        if (!fen)
            return PdnError{.reason = PdnError::Reason::BadPosition, .fen = fen.error()};
        const std::string remark = readRemark();
        return PrintedPosition{*fen, wordsBetween(start_, terms_[lists_.front().begin].begin), remark,
                               std::move(warnings_)};
    }

private:
    using enum PositionTerm::Kind;

    std::string wordsBetween(qsizetype begin, qsizetype end) const {
        return text_.mid(begin, end - begin).simplified().toStdString();
    }
    std::string wordAt(std::size_t index) const {
        return shortened(wordsBetween(terms_[index].begin, terms_[index].end));
    }
    PdnError unknownWord(std::size_t first, std::size_t last) const {
        return {.reason = PdnError::Reason::UnknownWord,
                .text = shortened(wordsBetween(terms_[first].begin, terms_[last].end))};
    }

    Expected<void, PdnError> readList(const PieceList& list) {
        listStart_ = groupStart_ = pieces_.size();
        word_.reset();
        const auto head = std::span(terms_).subspan(list.begin, list.firstSquare - list.begin);
        wordsFollow_ = terms_[list.end - 1].namesPiece() && terms_[list.end - 2].kind == Square &&
                       std::ranges::none_of(head, &PositionTerm::namesPiece);
        for (std::size_t i = list.begin; i < list.end; ++i) {
            const PositionTerm& term = terms_[i];
            isRead_[i] = !term.is({Unknown, Turn});
            if (term.kind == Square) {
                addPiece(list.side, term.word);
            } else if (term.namesPiece() && !readPieceWord(i, list)) {
                return unknownWord(i, i);
            } else if (term.kind == Count && i > list.firstSquare && !isFollowedBySquare(i + 1)) {
                checkCount(term.word.toInt(), list.side);
            } else if (term.kind == Stop && i > list.firstSquare) {
                beginGroup(std::nullopt);
            }
        }
        if (word_ && terms_[*word_].kind == ShortKing && pieces_.size() > groupStart_ + 1 &&
            groupStart_ == listStart_)
            warnings_.push_back({PdnWarning::Reason::UnclearKings, wordAt(*word_)});
        return {};
    }

    void beginGroup(std::optional<std::size_t> word) {
        // A list that repeats its "д." gives each king one.
        const auto isShort = [&](std::optional<std::size_t> index) {
            return index && terms_[*index].kind == ShortKing;
        };
        namesOne_ = word && (terms_[*word].kind == King || (isShort(word) && isShort(word_)));
        word_ = word;
        groupStart_ = pieces_.size();
    }

    void addPiece(Side side, QString square) {
        static const QRegularExpression crown = wordPattern(R"(^[дкkd](?=\p{L}|\d\d|9)|^[кk]|(?<=\d)[дкk]$)");
        const auto isNumber = [](const PositionTerm& term) {
            return term.kind == Square && term.word.front().isDigit() && term.word.back().isDigit();
        };
        const auto amongNumbers = [&](const PieceList& list) {
            return std::ranges::any_of(std::span(terms_).subspan(list.begin, list.end - list.begin),
                                       isNumber);
        };
        if (square.size() == 2 && square.front() == u'д' && std::ranges::any_of(lists_, amongNumbers))
            square[0] = 'k';
        const bool isCrowned = square.contains(crown);
        const bool isNamed = word_ && (!namesOne_ || pieces_.size() == groupStart_);
        // As a file, this letter can only be the Russian name of h.
        square.remove(crown).replace(u'х', 'h');
        pieces_.push_back(
            {side, square, isCrowned || (isNamed && terms_[*word_].kind != Men), isNamed || isCrowned});
    }

    bool isFollowedBySquare(std::size_t next) const {
        while (next + 1 < terms_.size() &&
               (terms_[next].is({Colon, Filler, Count}) || terms_[next].namesPiece() ||
                (terms_[next].kind == LineEnd && terms_[next - 1].kind == Colon)))
            ++next;
        return terms_[next].is({Square, Nothing});
    }

    /// "дамка" and its like may stand before their squares or after them. False if they have none.
    bool readPieceWord(std::size_t index, const PieceList& list) {
        const PositionTerm& word = terms_[index];
        const bool afterSquare = index > list.firstSquare && pieces_.size() > listStart_ &&
                                 terms_[index - (terms_[index - 1].kind == Open ? 2 : 1)].kind == Square;
        if (index < list.firstSquare || (isFollowedBySquare(index + 1) && !(afterSquare && wordsFollow_))) {
            const bool mayFollow = afterSquare && word.kind != Men && !pieces_.back().isNamed &&
                                   terms_[index - 1].kind != Open && terms_[index + 1].kind != Colon;
            const bool leavesSome =
                word_ && terms_[*word_].kind == King && word.kind == Men && pieces_.size() > groupStart_ + 1;
            if (mayFollow || leavesSome)
                warnings_.push_back({PdnWarning::Reason::UnclearKings, wordAt(mayFollow ? index : *word_)});
            // "шашка-дамка" and "дамки шашки" are still kings.
            if (word.kind != Men || !terms_[index - 1].namesPiece())
                beginGroup(index);
            return true;
        }
        if (afterSquare)
            nameEarlierPieces(index);
        return afterSquare || word.kind == Men || terms_[index - 1].kind == Count;
    }

    void nameEarlierPieces(std::size_t index) {
        const PositionTerm::Kind kind = terms_[index].kind;
        const bool several = (kind == Kings || kind == Men) && !word_ && groupStart_ < pieces_.size();
        const std::size_t first = several ? groupStart_ : pieces_.size() - 1;
        if (kind == Kings && (pieces_.size() - first > 2 || !several))
            warnings_.push_back({PdnWarning::Reason::UnclearKings, wordAt(index)});
        for (PrintedPiece& piece : std::span(pieces_).subspan(first)) {
            piece.isKing |= kind != Men;
            piece.isNamed = true;
        }
        beginGroup(std::nullopt);
    }

    void checkCount(int count, Side side) {
        const auto listed = static_cast<int>(std::ranges::count(pieces_, side, &PrintedPiece::side));
        const auto kings = std::ranges::count_if(
            pieces_, [&](const PrintedPiece& piece) { return piece.side == side && piece.isKing; });
        const bool hasRange =
            std::ranges::any_of(pieces_, [](const PrintedPiece& piece) { return piece.square.size() > 2; });
        if (count != listed && count != kings &&
            (count != listed - kings || !word_ || terms_[*word_].kind != Men) && !hasRange)
            warnings_.push_back({PdnWarning::Reason::WrongCount, {}, count, listed});
    }

    /// A square after a word that we do not know may be a king or a man, of either side. Only in a
    /// later sentence than the last list is it taken for talk.
    Expected<void, PdnError> checkForStraySquares() const {
        std::optional<std::size_t> unknown;
        for (std::size_t i = lists_.front().begin; i < terms_.size(); ++i) {
            const PositionTerm& term = terms_[i];
            if (i >= lists_.back().end &&
                (term.kind == Stop || (term.kind == LineEnd && terms_[i - 1].kind != Comma)))
                break;
            if (term.kind == Square && unknown)
                return unknownWord(*unknown, i);
            if (term.namesSide() || term.kind == Colon)
                unknown.reset();
            else if (!isRead_[i] && !unknown && term.is({Unknown, Turn, Past, Aim}))
                unknown = i;
            if (term.kind == Square && !isRead_[i])
                return unknownWord(i, i);
        }
        return {};
    }

    /// The terms of the clause around the side's name at `name`.
    std::pair<std::size_t, std::size_t> clauseAround(std::size_t name) const {
        const auto bounds = [&](std::size_t i) {
            return terms_[i].namesSide() || terms_[i].is({Stop, LineEnd, Square});
        };
        std::size_t first = name;
        std::size_t last = name;
        while (!bounds(first - 1) && !isRead_[first - 1] && terms_[first - 1].kind != Comma && !isRead_[name])
            --first;
        while (!bounds(last + 1))
            ++last;
        return {first, last};
    }

    std::optional<Side> readTurn() {
        std::optional<Side> toMove;
        bool isUnclear = false;
        for (std::size_t name = 1; name < terms_.size(); ++name) {
            if (!terms_[name].namesSide())
                continue;
            const auto [first, last] = clauseAround(name);
            const auto clause = std::span(terms_).subspan(first, last + 1 - first);
            const auto says = [&](PositionTerm::Kind kind) {
                return std::ranges::count(clause, kind, &PositionTerm::kind) > 0;
            };
            if (!says(Turn)) {
                // "Чёрные выигрывают" suggests their move, and does not say so.
                isRead_[name] = isRead_[name] || says(Aim) || says(Nothing);
                hintsAtBlack_ |= says(Aim) && terms_[name].kind == Black;
                continue;
            }
            const Side side = says(Past) ? opponent(terms_[name].side()) : terms_[name].side();
            isUnclear |= toMove && toMove != side;
            toMove = toMove.value_or(side);
            for (std::size_t i = first; i <= last; ++i)
                isRead_[i] = terms_[i].kind != Unknown;
        }
        for (std::size_t i = 0; i < lists_.front().begin && !toMove; ++i)
            isUnclear |= terms_[i].kind == Turn;
        if (isUnclear || (!toMove && hintsAtBlack_))
            warnings_.push_back({PdnWarning::Reason::UnclearTurn});
        return isUnclear ? std::nullopt : toMove;
    }

    std::string fenText(std::optional<Side> toMove, bool alphabetOrder) const {
        BySide<QStringList> squares;
        for (const PrintedPiece& piece : pieces_)
            squares[piece.side] << (piece.isKing ? "K" : "") +
                                       (alphabetOrder ? inAlphabetOrder(piece.square) : piece.square);
        const char* turn = toMove == Side::White ? "W" : "B";
        return QStringLiteral("%1:W%2:B%3")
            .arg(toMove ? turn : "?", squares[Side::White].join(','), squares[Side::Black].join(','))
            .toStdString();
    }

    /// What follows the lists, or all of the text if a word within them is not understood.
    std::string readRemark() {
        std::string unknown;
        std::size_t first = lists_.back().end;
        for (std::size_t i = lists_.front().begin; i < terms_.size(); ++i) {
            if (isRead_[i] || terms_[i].is({Aim, Filler, Comma, Colon, Stop, LineEnd, Open, Close}))
                continue;
            appendWords(unknown, wordAt(i));
            first = i < first ? lists_.front().begin : first;
        }
        if (!unknown.empty())
            warnings_.push_back({PdnWarning::Reason::UnknownWords, shortened(unknown)});
        while (first + 1 < terms_.size() && terms_[first].is({Comma, Stop, LineEnd, Close}))
            ++first;
        return wordsBetween(terms_[first].begin, text_.size());
    }

    /// Where the position begins in `text_`.
    qsizetype start_;
    QString text_;
    PrintedTerms terms_;
    std::vector<PieceList> lists_;
    std::vector<bool> isRead_;
    std::vector<PrintedPiece> pieces_;
    std::vector<PdnWarning> warnings_;
    /// The first pieces of the current list, and of those that `word_` stands before.
    std::size_t listStart_ = 0;
    std::size_t groupStart_ = 0;
    std::optional<std::size_t> word_;
    bool namesOne_ = false;
    /// This list names each kind after its squares.
    bool wordsFollow_ = false;
    bool hintsAtBlack_ = false;
};

} // namespace

ListsOnLine listsOnLine(std::string_view text, std::size_t lineLength) {
    static const QRegularExpression side = wordPattern(R"(\b(бел|ч[её]р|white|black|[бчwb]\b))");
    const QString line = QString::fromUtf8(text.substr(0, lineLength));
    if (!line.contains(side))
        return {};
    // The squares may stand under the name.
    constexpr std::size_t lookahead = 100;
    const bool endsLine = text.substr(lineLength).starts_with('\n');
    const PrintedTerms terms =
        positionTerms(line + QString::fromUtf8(text.substr(lineLength, endsLine ? lookahead : 0)));
    std::vector<PieceList> lists = pieceLists(terms);
    std::erase_if(lists, [&](const PieceList& list) { return terms[list.begin].begin >= line.size(); });
    if (lists.empty())
        return {};
    ListsOnLine found{.isSure = true};
    for (const PieceList& list : lists)
        found.pieces += list.pieces;
    const qsizetype end = lists.size() > 1 ? terms[lists[1].begin].begin : line.size();
    for (std::size_t i = lists[0].begin; i < terms.size() && terms[i].begin < end; ++i)
        found.isSure &= lists[0].hasColon || terms[i].kind != PositionTerm::Kind::Unknown;
    return found;
}

bool namesSquares(std::string_view text) {
    static const QRegularExpression squares = wordPattern(
        R"((?<![\w-])[kкд]?[a-hа-еф][1-8][,;\h]+[kкд]?[a-hа-еф][1-8](?![\w-])|:\h*[a-h][1-8](?![\w:-]).*:\h*[a-h][1-8](?![\w:-]))");
    return QString::fromUtf8(text.substr(0, maxFenBytes)).contains(squares);
}

Expected<PrintedPosition, PdnError> readPrintedPosition(std::string_view text, std::string_view above) {
    // Whole lines are kept, so that nothing is cut within a word.
    const std::size_t length = text.size() > maxFenBytes ? text.rfind('\n', maxFenBytes) : text.size();
    if (length == std::string_view::npos)
        return PdnError{.reason = PdnError::Reason::BadPosition, .fen = FenError{FenError::Reason::TooLong}};
    auto printed = PositionReader(text.substr(0, length),
                                  above.substr(above.size() - std::min(above.size(), maxFenBytes)))
                       .read();
    if (printed && length < text.size()) {
        appendWords(printed->remark, trimmed(text.substr(length)));
        printed->warnings.push_back(
            {PdnWarning::Reason::UnknownWords, shortened(trimmed(text.substr(length)))});
    }
    return printed;
}

} // namespace shashki
