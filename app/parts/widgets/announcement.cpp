#include "widgets/announcement.h"

#include <QAccessibleWidget>
#include <QTimer>
#include <QWidget>

namespace shashki {
namespace {

constexpr const char* announcementName = "announcement";

/// Qt before 6.8 has no event for an announcement, and does not pass alerts on to AT-SPI. Screen
/// readers do speak a notification that appears, so each announcement is one, of no size.
QAccessibleInterface* accessibleAnnouncementFor(const QString& /*className*/, QObject* object) {
    if (!object->isWidgetType() || object->objectName() != QLatin1String(announcementName))
        return nullptr;
    return new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::Notification);
}

} // namespace

void announce(const QWidget& source, const QString& text) {
    if (!source.isVisible() || text.isEmpty())
        return;
    QAccessible::installFactory(accessibleAnnouncementFor);
    auto* note = new QWidget(source.window());
    note->setObjectName(announcementName);
    note->setAccessibleName(text);
    note->resize(0, 0);
    note->show();
    // On Windows an alert is nothing but the system's chime, which sounds with no screen reader too.
#ifndef Q_OS_WIN
    QAccessibleEvent alert(note, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
#elif QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent spoken(note, text);
    QAccessible::updateAccessibility(&spoken);
#endif
    // The screen reader, another process, comes back for the text, and on a busy machine it is slow to.
    QTimer::singleShot(std::chrono::seconds(30), note, &QObject::deleteLater);
}

} // namespace shashki
