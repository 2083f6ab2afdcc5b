#include "state/notices.h"

namespace shashki {

void Notices::post(const Notice& notice) {
    dropSeen(false);
    waiting_.removeIf([&](const Notice& old) {
        return old.text == notice.text || (!notice.topic.isEmpty() && old.topic == notice.topic);
    });
    waiting_ << notice;
    emit changed();
}

void Notices::withdraw(const QString& topic) {
    if (waiting_.removeIf([&](const Notice& old) { return old.topic == topic; }) > 0)
        emit changed();
}

void Notices::dropSeen(bool withOffers) {
    const auto isOver = [withOffers](const Notice& old) {
        return old.isSeen && !old.stands && (withOffers || old.offer.isEmpty());
    };
    if (waiting_.removeIf(isOver) > 0)
        emit changed();
}

void Notices::dismissLatest() {
    if (waiting_.empty())
        return;
    waiting_.removeLast();
    emit changed();
}

} // namespace shashki
