#include "state/state_rows.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QUuid>

namespace shashki {

QStringList StateRows::keys(const QString& prefix) const {
    QStringList keys;
    for (Statement rows =
             database_.query("SELECT key FROM state WHERE instr(key, ?) = 1 ORDER BY written DESC", prefix);
         rows.next();)
        keys << rows.text(0);
    return keys;
}

std::optional<QJsonObject> StateRows::json(const QString& key) const {
    Statement row = database_.query("SELECT json FROM state WHERE key = ?", key);
    return row.next() ? std::optional(QJsonDocument::fromJson(row.bytes(0).toByteArray()).object())
                      : std::nullopt;
}

qint64 StateRows::stamp() const {
    Statement sum = database_.query("SELECT sum(written) FROM state");
    return sum.next() ? sum.number(0) : 0;
}

void StateRows::putJson(const QString& key, const QJsonObject& json) {
    // The time only ever grows, whatever is done to the computer's clock.
    database_.run(
        "REPLACE INTO state SELECT ?, max(?, ifnull(max(written), 0) + 1), CAST(? AS TEXT) FROM state", key,
        QDateTime::currentMSecsSinceEpoch(),
        QByteArrayView(QJsonDocument(json).toJson(QJsonDocument::Compact)));
}

void StateRows::erase(const QString& key) {
    database_.run("DELETE FROM state WHERE key = ?", key);
}

void StateRows::eraseAll(const QString& prefix) {
    database_.run("DELETE FROM state WHERE instr(key, ?1) = 1 OR instr(key, 'damaged/' || ?1) = 1", prefix);
    hasPurged = true;
}

void StateRows::setAside(const QString& key) {
    database_.run("UPDATE state SET key = 'damaged/' || key || '/' || written WHERE key = ?", key);
    damaged << key;
}

QString uniqueKey() {
    return QUuid::createUuid().toString(QUuid::Id128).right(12);
}

} // namespace shashki
