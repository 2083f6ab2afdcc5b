#pragma once

// What of the Analyse place comes back after a restart: a row for the whole, and one for each tab.

#include "collection/game_tabs.h"
#include "state/storage.h"

#include <map>

namespace shashki {

/// A tab without its undo.
struct KeptTab {
    GameRecord game;
    NodeId current = NodeId::Root;
    /// As it was opened or last saved, if it has been edited since.
    std::optional<GameRecord> saved;
    GameLink origin;
    bool isFlipped = false;

    bool operator==(const KeptTab&) const = default;
};

struct KeptAnalysis {
    static constexpr auto prefix = "analysis/";

    /// How the keys of its tabs begin, where its own is `key`.
    static QString tabPrefix(const QString& key) { return "tab/" + key.section('/', 1) + '/'; }

    /// The keys of their rows.
    QStringList tabs;
    int shown = 0;
    bool hasUnsavedEdits = false;
    /// GameFiles' own.
    QJsonObject files;

    bool operator==(const KeptAnalysis&) const = default;
};

void listFields(Fields& fields, KeptTab& tab);
void listFields(Fields& fields, KeptAnalysis& analysis);

/// Keeps one window's tabs in the state store, and writes only the rows that have changed.
class AnalysisState : public QObject {
    Q_OBJECT

public:
    AnalysisState(Storage& storage, GameTabs& tabs);

    /// Takes up the latest analysis with unsaved edits that no other window has, or else just the latest, and
    /// gives its `files`.
    QJsonObject restore(Notices& notices);
    void keep(const QJsonObject& files);

private:
    struct Row {
        QString key;
        KeptTab tab;
    };

    void putAll();

    Storage& storage_;
    GameTabs& tabs_;
    OpenWork work_;
    KeptAnalysis kept_;
    std::map<GameTabs::Id, Row> rows_;
};

} // namespace shashki
