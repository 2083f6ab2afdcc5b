#include "printed/position_terms.h"

#include "printed/prose_words.h"

namespace shashki {
namespace {

using TermKind = PositionTerm::Kind;

/// Far more than a list of twelve pieces has; and than may stand in its head, or between two lists.
constexpr std::size_t mostListTerms = 100;
constexpr std::size_t mostOtherTerms = 12;

TermKind kindOfTerm(const QString& word) {
    // One group for each kind, in their order.
    static const QRegularExpression kinds = wordPattern(
        "^(?:(б|бел|бел(?:ы[ехм]|ыми|ая)|w|white(?:['’]s)?)"
        R"(|(ч|ч[её]\p{M}?рн?|ч[её]\p{M}?рн(?:ы[ехм]|ыми|ая)|b|black(?:['’]s)?))"
        "|(дамка|king)|(дамки|дамок|дд|kings|kk)|(д|дам|дамк|k|к)"
        "|(пп?|пр|прост|прост(?:ая|ые|ых)|шш?|шаш|шашк[аи]|шашек|m[ae]n|pieces?|checkers?)"
        R"(|([дкkd]?\p{L}\d\d?[дкk]?|\d\d?[дкk]|\d\d?[-–—]\d\d?)|(\d\d?)|(нет|none))"
        "|(ход[аеу]?|ходят|ходить|очередь|начина(?:ют|ет|ть|я)|играют|moves?|plays?|turn|starts?|begins?)"
        "|(после|последний|последним|after|last)"
        "|(выигр(?:ывают|ыш|ать)|побеждают|дела(?:ют|ть)|добиваются|ничь[яюи]|ничьей|wins?|draws?|решение|"
        "solution)"
        "|(на|у|за|при|их|поле|полях|против|сейчас|право|теперь|перв(?:ый|ыми)|всего|шт|on|at|to|is|it|has|"
        "have|an?|the|side|first|with)"
        R"(|(,|и|and)|(:)|([.;!?])|(\n)|(\()|(\))|([{[*%/]?|\d+\h*[.…].*|[a-hа-е]+\d?[-–—:xх]?[a-hа-е]\d.*))\z)");
    const int group = kinds.match(word).lastCapturedIndex();
    return group < 1 ? TermKind::Unknown : static_cast<TermKind>(group - 1);
}

bool isOwnTerm(const PositionTerm& term) {
    using enum PositionTerm::Kind;
    return term.namesPiece() || term.is({Square, Count, Nothing, Filler, Comma, Colon, Open, Close});
}

class ListFinder {
public:
    explicit ListFinder(PositionTerms& terms) : terms_(terms) {}

    std::vector<PieceList> find() {
        for (std::optional<PieceList> list = listAt(0); list && !repeats(*list); list = nextList()) {
            list->end = endOfList(list->firstSquare);
            lists_.push_back(*list);
            // Without a colon, only the lack of other words tells a list from a sentence.
            if (!list->hasColon && terms_[endOfClause(list->end)].kind == Unknown)
                return {};
        }
        const bool isHeaded =
            !lists_.empty() && lists_[0].hasColon && terms_[0].word.size() > 1 && !isNumbered_;
        return hasBothSides(lists_) || isHeaded ? lists_ : std::vector<PieceList>();
    }

private:
    using enum PositionTerm::Kind;

    /// Bare numbers are squares only in a position that begins with one.
    bool isSquare(std::size_t index, bool mayBeNumber) {
        const bool isCounted = terms_[index - 1].kind == Open || terms_[index + 1].is({Men, Unknown});
        if (terms_[index].kind == Count && mayBeNumber && !isCounted) {
            terms_[index].kind = Square;
            isNumbered_ = true;
        }
        return terms_[index].kind == Square;
    }

    /// Its head and first square. A player's name may stand before the colon.
    std::optional<PieceList> listAt(std::size_t begin) {
        const std::size_t name = begin + (terms_[begin].namesPiece() || terms_[begin].word == u"у" ? 1 : 0);
        PieceList list{terms_[name].side(), begin};
        bool afterUnknown = false;
        for (std::size_t i = name + 1; terms_[name].namesSide() && i < name + mostOtherTerms; ++i) {
            const PositionTerm& term = terms_[i];
            const bool mayBeNumber = (lists_.empty() || isNumbered_) && !terms_[i + 1].namesPiece();
            if (!afterUnknown && (isSquare(i, mayBeNumber) || term.kind == Nothing)) {
                list.firstSquare = i;
                return list;
            }
            const bool breaks = term.kind == Stop && !terms_[afterBreak(i)].namesPiece();
            if (breaks || term.namesSide() || term.is({Aim, Past, End, Square}) ||
                (afterUnknown && (term.kind == LineEnd || list.hasColon)))
                break;
            if (term.kind == Colon && !list.hasColon && terms_[i - 1].namesPiece()) {
                list.hasMen = terms_[i - 1].kind == Men;
                list.hasKings = !list.hasMen;
            }
            afterUnknown = term.kind == Unknown || (afterUnknown && term.kind != Colon);
            list.hasColon |= term.kind == Colon;
        }
        return std::nullopt;
    }

    std::size_t afterBreak(std::size_t index) {
        const std::size_t last = index + mostOtherTerms;
        while (index < last && terms_[index].is({Stop, LineEnd}))
            ++index;
        return index;
    }

    std::size_t endOfClause(std::size_t first) {
        std::size_t end = first;
        while (end < mostListTerms + first && isOwnTerm(terms_[end]) &&
               !(terms_[end].namesPiece() && terms_[end + 1].namesSide() && terms_[end - 1].kind != Square))
            isSquare(end++, isNumbered_);
        return end;
    }

    /// Whether the clause after a line break or a stop is more of the list. Bare squares may as well be a
    /// solution, unless a comma announces them or the other side's list is still to come.
    bool goesOn(std::size_t breakAt, std::size_t first, std::size_t end) {
        bool hasSquare = false;
        for (std::size_t i = first; i < end; ++i)
            hasSquare |= terms_[i].is({Square, Nothing});
        const bool isAnnounced = terms_[first].namesPiece() || terms_[breakAt].word == u";" ||
                                 terms_[breakAt - 1].is({Comma, Colon}) || lists_.empty();
        return hasSquare && isAnnounced && terms_[end].kind != Unknown && end < 4 * mostListTerms;
    }

    std::size_t endOfList(std::size_t firstSquare) {
        std::size_t end = endOfClause(firstSquare);
        for (std::size_t next = afterBreak(end); next > end && goesOn(end, next, endOfClause(next));
             next = afterBreak(end))
            end = endOfClause(next);
        // The label of the next problem is no count.
        if (terms_[end - 1].kind == Close && terms_[end - 2].kind == Count && terms_[end - 3].kind != Open)
            end -= 2;
        while (terms_[end - 1].is({Comma, Open, Filler, Colon}))
            --end;
        return end;
    }

    /// Once both sides are there, a further list has to follow at once.
    std::optional<PieceList> nextList() {
        const std::size_t end = lists_.back().end;
        const bool isWhole = hasBothSides(lists_);
        for (std::size_t i = end; i < end + mostOtherTerms && terms_[i].kind != End; ++i) {
            if (const std::optional<PieceList> list = listAt(i))
                return list;
            const bool isBlankLine = terms_[i].kind == LineEnd && terms_[i + 1].kind == LineEnd;
            if (isWhole && (isBlankLine || !terms_[i].is({Comma, Stop, LineEnd})))
                break;
        }
        return std::nullopt;
    }

    bool repeats(const PieceList& next) const {
        const auto overlaps = [&](const PieceList& list) {
            return list.side == next.side &&
                   ((list.hasMen && next.hasMen) || (list.hasKings && next.hasKings));
        };
        return lists_.size() > 3 || (hasBothSides(lists_) && std::ranges::any_of(lists_, overlaps));
    }

    PositionTerms& terms_;
    std::vector<PieceList> lists_;
    bool isNumbered_ = false;
};

} // namespace

PositionTerm& PositionTerms::operator[](std::size_t index) {
    // A move is one term with its number, so that its squares are not taken for pieces.
    static const QRegularExpression next =
        wordPattern(R"(^[\h\p{Pd}\p{Cf}"«»“”]*+(\d+\h*[.…][.…\h]*(?=\p{L}\w?[-–—:]?\p{L}\d|\d+[-:x]\d)|)"
                    R"([\w\p{M}]+(?:['’]s\b|(?<=\d)[-–—]\w{1,2}\b|(?<=\d):\p{L}\d)?|\n|.|)(\.?))");
    while (terms_.size() <= index) {
        const QRegularExpressionMatch found = next.match(QString::fromUtf8(rest_.substr(0, 96)));
        const auto bytesTo = [&](qsizetype end) {
            return std::min<std::size_t>(rest_.size(), found.capturedView().first(end).toUtf8().size());
        };
        PositionTerm term{.word = found.captured(1).toLower()};
        term.kind = kindOfTerm(term.word);
        if (term.is({TermKind::Unknown, TermKind::Count}) && term.word.size() < 4) {
            const QString mended = QString::fromStdString(unscanned(term.word.toStdString()));
            term.kind = kindOfTerm(term.word = mended);
        }
        const bool isAbbreviated = (term.namesSide() || term.namesPiece()) && term.word.size() < 5 &&
                                   (term.word.size() == 1 || term.word.front().unicode() > 0x7F);
        const std::size_t begin = bytesTo(found.capturedStart(1));
        const std::size_t end = bytesTo(found.capturedEnd(isAbbreviated ? 2 : 1));
        term.text = rest_.substr(begin, end - begin);
        rest_.remove_prefix(end);
        terms_.push_back(std::move(term));
    }
    return terms_[index];
}

std::string_view PositionTerms::text(std::size_t first, std::size_t end) {
    const std::string_view last = (*this)[end - 1].text;
    return {(*this)[first].text.data(), last.data() + last.size()};
}

std::vector<PieceList> pieceLists(PositionTerms& terms) {
    return ListFinder(terms).find();
}

bool hasBothSides(const std::vector<PieceList>& lists) {
    return std::ranges::any_of(lists, [&](const PieceList& list) { return list.side != lists[0].side; });
}

} // namespace shashki
