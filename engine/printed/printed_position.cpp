#include "printed/printed_position.h"

#include "pdn/pdn_text.h"
#include "printed/position_terms.h"
#include "printed/prose_words.h"
#include "rules/typed_text.h"

#include <span>

namespace shashki {
namespace {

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
    PositionReader(std::string_view text, GameReport& report)
        : terms_(text), lists_(pieceLists(terms_)), report_(report) {}

    Expected<PrintedPosition, PdnError> read() {
        const std::string_view text = terms_.text(0, lists_.back().end);
        const auto known = checkOtherWords();
        if (!known)
            return known.error();
        if (!hasBothSides(lists_))
            return report_.fault(PdnError::Reason::OneSideOnly, text);
        for (const PieceList& list : lists_)
            if (const auto read = readList(list); !read)
                return read.error();
        auto fen = readFen(fenText(false));
        static const QRegularExpression alphabetOnly = wordPattern(R"(\b[бжз]\d)");
        if (!fen && QString::fromUtf8(text).contains(alphabetOnly))
            if (const auto other = readFen(fenText(true)))
                fen = other;
        if (!fen)
            return report_.placed({.reason = PdnError::Reason::BadPosition, .fen = fen.error()}, text);
        return PrintedPosition{fen->position, !*known};
    }

private:
    using enum PositionTerm::Kind;

    /// Whether all is understood, up to the end of the last list's sentence. A square after a word that we
    /// do not know may be a king or a man, of either side.
    Expected<bool, PdnError> checkOtherWords() {
        std::optional<std::size_t> unknown;
        bool isKnown = true;
        for (std::size_t i = 0; i < lists_.back().end || !terms_[i].is({Stop, LineEnd, End, Turn, Aim});
             ++i) {
            const bool isListed = std::ranges::any_of(
                lists_, [&](const PieceList& list) { return i >= list.begin && i < list.end; });
            if (i >= lists_.back().end && terms_[i].namesSide())
                break;
            if (terms_[i].kind == Square && !isListed)
                return report_.fault(PdnError::Reason::UnknownWord, terms_.text(unknown.value_or(i), i + 1));
            if (terms_[i].kind == Unknown && !unknown)
                report_.warn(PdnWarning::Reason::UnknownWords, terms_[i].text);
            if (terms_[i].is({Unknown, Square}))
                unknown = terms_[i].kind == Square ? std::nullopt : std::optional(unknown.value_or(i));
            isKnown &= !unknown || i >= lists_.back().end;
        }
        return isKnown;
    }

    Expected<void, PdnError> readList(const PieceList& list) {
        listStart_ = groupStart_ = pieces_.size();
        word_.reset();
        wordsFollow_ = terms_[list.end - 1].namesPiece() && terms_[list.end - 2].kind == Square;
        for (std::size_t i = list.begin; i < list.end; ++i) {
            const PositionTerm& term = terms_[i];
            wordsFollow_ &= i >= list.firstSquare || !term.namesPiece();
            if (term.kind == Square)
                addPiece(list.side, term);
            else if (term.namesPiece() && !readPieceWord(i, list))
                return report_.fault(PdnError::Reason::UnknownWord, term.text);
            else if (term.kind == Count && i > list.firstSquare && !isFollowedBySquare(i + 1))
                checkCount(term, list.side);
            else if (term.kind == Stop && i > list.firstSquare)
                beginGroup(std::nullopt);
        }
        if (word_ && terms_[*word_].kind == ShortKing && pieces_.size() > groupStart_ + 1 &&
            groupStart_ == listStart_)
            report_.warn(PdnWarning::Reason::UnclearKings, terms_[*word_].text);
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

    void addPiece(Side side, const PositionTerm& term) {
        static const QRegularExpression crown = wordPattern(R"(^[дкkd](?=\p{L}|\d\d|9)|^[кk]|(?<=\d)[дкk]$)");
        QString square = term.word;
        if (square != QString::fromUtf8(term.text).toLower())
            report_.warnOfScan(term.text, plainSpelling(square.toStdString()));
        bool amongNumbers = false;
        for (std::size_t i = 0; i < lists_.back().end; ++i)
            amongNumbers |= terms_[i].kind == Square && terms_[i].word.toInt() > 0;
        if (square.size() == 2 && square.front() == u'д' && amongNumbers)
            square[0] = 'k';
        const bool isCrowned = square.contains(crown);
        const bool isNamed = word_ && (!namesOne_ || pieces_.size() == groupStart_);
        // As a file, this letter can only be the Russian name of h.
        square.remove(crown).replace(u'х', 'h');
        pieces_.push_back(
            {side, square, isCrowned || (isNamed && terms_[*word_].kind != Men), isNamed || isCrowned});
    }

    bool isFollowedBySquare(std::size_t next) {
        while (terms_[next].is({Colon, Filler, Count}) || terms_[next].namesPiece() ||
               (terms_[next].kind == LineEnd && terms_[next - 1].kind == Colon))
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
                report_.warn(PdnWarning::Reason::UnclearKings, terms_[mayFollow ? index : *word_].text);
            // "шашка-дамка" and "дамки шашки" are still kings.
            if (word.kind != Men || index == 0 || !terms_[index - 1].namesPiece())
                beginGroup(index);
            return true;
        }
        if (afterSquare)
            nameEarlierPieces(word);
        return afterSquare || word.kind == Men || terms_[index - 1].kind == Count;
    }

    void nameEarlierPieces(const PositionTerm& word) {
        const bool several = word.is({Kings, Men}) && !word_ && groupStart_ < pieces_.size();
        const std::size_t first = several ? groupStart_ : pieces_.size() - 1;
        if (word.kind == Kings && (pieces_.size() - first > 2 || !several))
            report_.warn(PdnWarning::Reason::UnclearKings, word.text);
        for (PrintedPiece& piece : std::span(pieces_).subspan(first)) {
            piece.isKing |= word.kind != Men;
            piece.isNamed = true;
        }
        beginGroup(std::nullopt);
    }

    void checkCount(const PositionTerm& term, Side side) {
        const int count = term.word.toInt();
        const auto listed = static_cast<int>(std::ranges::count(pieces_, side, &PrintedPiece::side));
        const auto kings = std::ranges::count_if(
            pieces_, [&](const PrintedPiece& piece) { return piece.side == side && piece.isKing; });
        const bool hasRange =
            std::ranges::any_of(pieces_, [](const PrintedPiece& piece) { return piece.square.size() > 2; });
        if (count != listed && count != kings &&
            (count != listed - kings || !word_ || terms_[*word_].kind != Men) && !hasRange)
            report_.warn({PdnWarning::Reason::WrongCount, {}, count, listed}, term.text);
    }

    std::string fenText(bool alphabetOrder) const {
        BySide<QStringList> squares;
        for (const PrintedPiece& piece : pieces_)
            squares[piece.side] << (piece.isKing ? "K" : "") +
                                       (alphabetOrder ? inAlphabetOrder(piece.square) : piece.square);
        return ("W:W" + squares[Side::White].join(',') + ":B" + squares[Side::Black].join(',')).toStdString();
    }

    PositionTerms terms_;
    std::vector<PieceList> lists_;
    GameReport& report_;
    std::vector<PrintedPiece> pieces_;
    /// The first pieces of the current list, and of those that `word_` stands before.
    std::size_t listStart_ = 0;
    std::size_t groupStart_ = 0;
    std::optional<std::size_t> word_;
    bool namesOne_ = false;
    /// This list names each kind after its squares.
    bool wordsFollow_ = false;
};

} // namespace

std::size_t printedPositionLength(std::string_view text, bool mayBeOneSided) {
    PositionTerms terms(text.substr(0, maxFenBytes));
    const std::vector<PieceList> lists = pieceLists(terms);
    return hasBothSides(lists) || (mayBeOneSided && !lists.empty()) ? terms.text(0, lists.back().end).size()
                                                                    : 0;
}

Expected<PrintedPosition, PdnError> readPrintedPosition(std::string_view text, GameReport& report) {
    return PositionReader(text.substr(0, maxFenBytes), report).read();
}

StatedTurn turnStatedIn(std::string_view text) {
    using enum PositionTerm::Kind;
    // A phrase of these words alone, with one side's name in it.
    PositionTerms terms(text);
    std::vector<PositionTerm::Kind> phrase;
    const auto has = [&](PositionTerm::Kind kind) { return std::ranges::count(phrase, kind) > 0; };
    BySide<bool> isNamed{};
    bool hints = false;
    for (std::size_t i = 0; i == 0 || !terms[i - 1].text.empty(); ++i) {
        const bool hasSide = has(White) || has(Black);
        if (terms[i].namesSide() ? hasSide : !terms[i].is({Turn, Past, Aim, Filler, Colon, Open})) {
            isNamed[has(White) != has(Past) ? Side::White : Side::Black] |= hasSide && has(Turn);
            hints |= has(Turn) || (has(Aim) && has(Black));
            phrase.clear();
        }
        phrase.push_back(terms[i].kind);
    }
    if (isNamed[Side::White] == isNamed[Side::Black])
        return {{}, hints};
    return {isNamed[Side::White] ? Side::White : Side::Black};
}

std::string_view looseSquaresIn(std::string_view text) {
    using enum PositionTerm::Kind;
    PositionTerms terms(text.substr(0, maxFenBytes));
    for (std::size_t first = 0, end = 0; !terms[first].text.empty(); first = end + 1) {
        int squares = 0;
        int words = 0;
        bool namesKing = false;
        for (end = first; !terms[end].is({Stop, LineEnd, End}); ++end) {
            squares += terms[end].kind == Square && terms[end].word.front().isLetter() ? 1 : 0;
            words += terms[end].kind == Unknown ? 1 : 0;
            namesKing |= terms[end].kind == King;
        }
        if (squares > words || (squares > 0 && namesKing))
            return terms.text(first, end);
    }
    return {};
}

} // namespace shashki
