#include "printed/position_terms.h"

#include "printed/prose_words.h"

namespace shashki {
namespace {

using TermKind = PositionTerm::Kind;
using Terms = std::vector<PositionTerm>;

TermKind kindOfTerm(const QString& word) {
    // One group for each kind, in their order.
    static const QRegularExpression kinds = wordPattern(
        "^(?:(б|бел|бел(?:ы[ехм]|ыми|ая)|w|white(?:['’]s)?)"
        "|(ч|ч[её]рн?|ч[её]рн(?:ы[ехм]|ыми|ая)|b|black(?:['’]s)?)"
        "|(дамка|king)|(дамки|дамок|kings)|(д|дам|дамк|k|к)"
        "|(п|пр|прост|прост(?:ая|ые|ых)|ш|шаш|шашк[аи]|шашек|m[ae]n|pieces?|checkers?)"
        R"(|([дкkd]?\p{L}\d\d?[дкk]?|\d\d?[дкk]|\d\d?[-–—]\d\d?)|(\d\d?)|(нет|none))"
        "|(ход[аеу]?|ходят|ходить|очередь|начина(?:ют|ет|ть|я)|играют|moves?|plays?|turn|starts?|begins?)"
        "|(после|последний|последним|after|last)"
        "|(выигр(?:ывают|ыш|ать)|побеждают|дела(?:ют|ть)|добиваются|ничь[яюи]|ничьей|wins?|draws?|решение|"
        "solution)"
        "|(на|у|за|при|их|поле|полях|против|сейчас|право|теперь|перв(?:ый|ыми)|всего|шт|on|at|to|is|it|has|"
        "have|an?|the|"
        "side|first|with)"
        R"(|(,|и|and)|(:)|([.;!?])|(\n)|(\()|(\)))$)");
    const int group = kinds.match(word).lastCapturedIndex();
    return group < 1 ? TermKind::Unknown : static_cast<TermKind>(group - 1);
}

bool hasFileLetter(const PositionTerm& term) {
    static const QRegularExpression lettered = wordPattern(R"([^\dкkд–—-]\d|д[1-8]$)");
    return term.kind == TermKind::Square && term.word.contains(lettered);
}

/// Bare numbers are squares only where no square has a letter. `Д5` fits either way.
void findNumberedSquares(Terms& terms) {
    const auto isLettered = [](const PositionTerm& term) {
        return hasFileLetter(term) && !term.word.startsWith(u'д');
    };
    if (std::ranges::any_of(terms, isLettered))
        return;
    for (std::size_t i = 1; i + 1 < terms.size(); ++i) {
        const bool inBrackets = terms[i - 1].kind == TermKind::Open && terms[i + 1].kind == TermKind::Close;
        if (terms[i].kind == TermKind::Count && !inBrackets &&
            !terms[i + 1].is({TermKind::Men, TermKind::Unknown}))
            terms[i].kind = TermKind::Square;
    }
}

/// The first square under the side's name at `name`, if that name heads a list. A player's name may
/// stand before the colon.
std::optional<PieceList> listHeadedBy(const Terms& terms, std::size_t name) {
    using enum PositionTerm::Kind;
    constexpr std::size_t longestHead = 12;
    PieceList list{terms[name].side(), {terms[name].side(), true, true}, name};
    const bool beginsLine = terms[name - 1].kind == LineEnd;
    bool afterUnknown = false;
    for (std::size_t i = name + 1; i < std::min(terms.size() - 1, name + longestHead); ++i) {
        const PositionTerm& term = terms[i];
        if (term.kind == Square || (term.kind == Nothing && terms[i + 1].kind != Unknown)) {
            list.firstSquare = i;
            const bool isTalk = afterUnknown && (!list.hasColon || term.word.front().isDigit());
            return isTalk ? std::nullopt : std::optional(list);
        }
        const bool breaks = term.is({Stop, LineEnd}) && (afterUnknown || (!beginsLine && !list.hasColon));
        if (breaks || term.namesSide() || term.is({Aim, Past}))
            break;
        if (term.kind == Colon && !list.hasColon && terms[i - 1].namesPiece())
            list.pieces = {list.side, terms[i - 1].kind == Men, terms[i - 1].kind != Men};
        afterUnknown = term.kind == Unknown || (afterUnknown && (term.kind != Colon || list.hasColon));
        list.hasColon |= term.kind == Colon;
    }
    return std::nullopt;
}

/// After the last square, and the words that follow it in its sentence.
std::size_t endOfList(const Terms& terms, std::size_t firstSquare) {
    using enum PositionTerm::Kind;
    std::size_t end = firstSquare + 1;
    bool sameSentence = true;
    for (std::size_t i = end;
         i < terms.size() && !terms[i].namesSide() && !terms[i].is({Turn, Past, Aim, Unknown}); ++i) {
        const bool namesNextSide =
            terms[i].namesPiece() && terms[i + 1].namesSide() && terms[i - 1].kind != Square;
        sameSentence = terms[i].is({Square, Nothing}) ||
                       (sameSentence && !terms[i].is({Stop, LineEnd}) && !namesNextSide);
        if (sameSentence && !terms[i].is({Comma, Open, Filler, Colon}))
            end = i + 1;
    }
    return end;
}

} // namespace

Terms positionTerms(const QString& text) {
    // A move is one word, so that its squares are not taken for pieces.
    static const QRegularExpression term =
        wordPattern(R"([\w№]+(?:['’]s\b|(?<=\d)[-–—]\w{1,2}\b|(?<=\d):\p{L}\d)?|[,:.;!?\n()])");
    Terms terms{{TermKind::LineEnd}};
    for (auto found = term.globalMatch(text); found.hasNext();) {
        const QRegularExpressionMatch match = found.next();
        const PositionTerm& last = terms.back();
        const bool isAbbreviated = (last.namesSide() || last.namesPiece()) && last.word.size() < 5 &&
                                   last.word.front().unicode() > 0x7F;
        if (match.capturedView() == u"." &&
            (isAbbreviated || (last.word.size() == 1 && last.word.front().isLetter()))) {
            terms.back().end = match.capturedEnd();
            continue;
        }
        const QString word = match.captured().toLower();
        terms.push_back({word == "\n" ? TermKind::LineEnd : kindOfTerm(word), word, match.capturedStart(),
                         match.capturedEnd()});
    }
    terms.push_back({TermKind::LineEnd, {}, text.size(), text.size()});
    findNumberedSquares(terms);
    return terms;
}

std::vector<PieceList> pieceLists(const Terms& terms) {
    std::vector<PieceList> lists;
    for (std::size_t i = 1; i < terms.size(); ++i) {
        std::optional<PieceList> list = terms[i].namesSide() ? listHeadedBy(terms, i) : std::nullopt;
        if (!list)
            continue;
        // "дамка белых на a1"
        if (terms[i - 1].namesPiece() && (lists.empty() || lists.back().end < i))
            --list->begin;
        list->end = endOfList(terms, list->firstSquare);
        lists.push_back(*list);
    }
    return lists;
}

} // namespace shashki
