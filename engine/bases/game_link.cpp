#include "bases/game_link.h"

#include "bases/digest.h"
#include "codec/forms.h"

#include <QRandomGenerator>

namespace shashki {
namespace {

constexpr const char* idTag = "GameId";
constexpr int idDigits = 16;
constexpr std::uint64_t taggedBit = std::uint64_t{1} << 63;

template <typename Number>
QString hexOf(Number number) {
    return QString::number(static_cast<quint64>(number), 16);
}

template <typename Number>
Number fromHex(const QString& digits) {
    return static_cast<Number>(digits.toULongLong(nullptr, 16));
}

template <typename Number>
constexpr Form hexForm{
    hexOf<Number>, [](const QJsonValue& json) { return std::optional(fromHex<Number>(json.toString())); }};

} // namespace

GameId firstOfNewIds() {
    return static_cast<GameId>((QRandomGenerator::system()->generate64() >> 2) + 1);
}

GameId addIdTag(Tags& tags) {
    const auto id = static_cast<GameId>(QRandomGenerator::system()->generate64() | taggedBit);
    setIdTag(tags, id);
    return id;
}

void setIdTag(Tags& tags, GameId id) {
    tags.set(idTag, hexOf(id).toStdString());
}

GameId taggedId(const Tags& tags) {
    const std::string_view value = tags.value(idTag);
    const GameId id = value.size() == idDigits ? fromHex<GameId>(QString::fromUtf8(value)) : GameId::None;
    return isTagged(id) ? id : GameId::None;
}

bool isTagged(GameId id) {
    return (static_cast<std::uint64_t>(id) & taggedBit) != 0;
}

QByteArray idTagText(GameId id) {
    return QStringLiteral("[%1 \"%2\"]").arg(idTag, hexOf(id)).toLatin1();
}

TextDigest digestOf(std::string_view text) {
    return static_cast<TextDigest>(Digest::of(text).value());
}

bool GameLink::isSameGame(const GameLink& other) const {
    if (path != other.path || !hasGame())
        return false;
    if (id != GameId::None && other.id != GameId::None)
        return id == other.id;
    return text == other.text && twinsBefore == other.twinsBefore;
}

void listFields(Fields& fields, GameLink& link) {
    int twins = link.twinsBefore.value_or(-1);
    fields.optional("gameFile", link.path, pathForm);
    fields.optional("gameId", link.id, hexForm<GameId>);
    fields.optional("gameDigest", link.text, hexForm<TextDigest>);
    fields.optional("gameTwinsBefore", twins);
    link.twinsBefore = twins < 0 ? std::nullopt : std::optional(twins);
}

} // namespace shashki
