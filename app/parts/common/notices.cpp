#include "common/notices.h"

namespace shashki {

void Notices::post(const Notice& notice) {
    if (waiting_.contains(notice))
        return;
    waiting_ << notice;
    emit changed();
}

void Notices::dismissLatest() {
    if (waiting_.empty())
        return;
    waiting_.removeLast();
    emit changed();
}

} // namespace shashki
