#include "library/my_games.h"

#include "bases/base.h"
#include "pdn/strict_reader.h"
#include "pdn/tag_values.h"
#include "state/captures_setting.h"

#include <QJsonArray>

namespace shashki {
namespace {

constexpr Codec<QStringList> unfiledCodec{
    1,
    [](const QStringList& games) {
        return QJsonObject{{"games", QJsonArray::fromStringList(games)}};
    },
    [](const QJsonObject& json) {
        const QStringList games = json["games"].toVariant().toStringList();
        const bool sound = json["games"].isArray() && std::ranges::all_of(games, [](const QString& text) {
                               return bool(readPdn(text.toStdString()));
                           });
        return sound ? std::optional(games) : std::nullopt;
    }};

} // namespace

MyGames::MyGames(Storage& storage, Notices& notices, const Settings& settings)
    : storage_(storage), notices_(notices), settings_(settings),
      list_(storage, dataFolder() + "/open/unfiled.json", unfiledCodec) {
    for (const QString& text : list_.value())
        unfiled_.push_back({text, true});
    fileAll();
    connect(&list_, &StoredFile::written, this, [this] {
        if (std::exchange(isWanted_, false))
            fileAll();
    });
}

void MyGames::add(const GameRecord& game) {
    const QString text = QString::fromStdString(writePdn(game));
    list_.change([text](QStringList& games) { games << text; });
    unfiled_.push_back({text, false});
    isWanted_ = true;
}

std::string MyGames::filedText(const GameRecord& game) const {
    const auto listed = readPdn(writePdn(game));
    const auto filed = listed ? storedGame(*listed, settings_.get(capturesSetting)) : listed.error();
    return filed ? filed->text : std::string();
}

void MyGames::fileAll() {
    for (const auto& [text, wasTried] : std::exchange(unfiled_, {})) {
        storage_.worker().queue(
            [text = text.toStdString(), ifPresent = wasTried ? IfPresent::Skip : IfPresent::Add,
             dialect = settings_.get(capturesSetting)](const Task& /*task*/) {
                return appendGame(myGamesPath(), *readPdn(text), ifPresent, dialect);
            },
            [this, text = text](const auto& filed) {
                if (!filed) {
                    unfiled_.push_back({text, true});
                    notices_.postProblem(tr("The game is not in “My games” yet, and will be added with the "
                                            "next one or at the next start. %1")
                                             .arg(describe(filed.error())),
                                         myGamesPath());
                    return;
                }
                list_.change([text](QStringList& games) { games.removeOne(text); });
                notices_.withdraw(myGamesPath());
                emit added();
            });
    }
}

void markAsComputer(Tags& tags, Side side) {
    tags.set(std::string(playerTag(side)) + "Type", "program");
}

bool isComputer(const Tags& tags, Side side) {
    return tags.value(std::string(playerTag(side)) + "Type") == "program";
}

std::optional<Side> sideOf(const Profile& person, const Tags& tags) {
    for (const Side side : bothSides)
        if (knownValue(tags, playerTag(side)) == person.shownName())
            return side;
    return std::nullopt;
}

} // namespace shashki
