#include "widgets/sounds.h"

#include <QGuiApplication>
#include <QTimer>

#if defined(Q_OS_WIN)
#include <QFile>
#include <qt_windows.h>

#include <mmsystem.h>
#elif defined(SHASHKI_HAS_MULTIMEDIA)
#include <QAudioDevice>
#include <QMediaDevices>
#include <QSoundEffect>
#endif

namespace shashki {

Sounds::Sounds(const Settings& settings) {
    settings.watch(soundSetting, this, [this](bool on) {
        on_ = on && QGuiApplication::platformName() != "offscreen";
        // Starting the sound system takes a moment: after the window is up, and before the first move.
        if (on_)
            QTimer::singleShot(400, this, &Sounds::load);
    });
}

[[maybe_unused]] constexpr std::array soundFiles{"move", "capture", "crown", "game-end", "low-time"};

#if defined(Q_OS_WIN)

void Sounds::load() {}

void Sounds::play(Sound sound) {
    // Windows reads a sound for as long as it plays it.
    static std::array<QByteArray, soundFiles.size()> waves;
    if (!on_)
        return;
    const auto index = static_cast<std::size_t>(sound);
    QFile file(QStringLiteral(":/sounds/%1.wav").arg(soundFiles[index]));
    if (waves[index].isEmpty() && file.open(QIODevice::ReadOnly))
        waves[index] = file.readAll();
    PlaySoundA(waves[index].constData(), nullptr, SND_MEMORY | SND_ASYNC | SND_NODEFAULT);
}

#elif defined(SHASHKI_HAS_MULTIMEDIA)

void Sounds::load() {
    // With no device an effect would stay "playing" for good.
    if (!children().empty() || QMediaDevices::audioOutputs().empty())
        return;
    for (const char* name : soundFiles) {
        auto* effect = new QSoundEffect(this);
        effect->setObjectName(name);
        effect->setSource(QUrl(QStringLiteral("qrc:/sounds/%1.wav").arg(name)));
    }
}

void Sounds::play(Sound sound) {
    if (auto* effect = findChild<QSoundEffect*>(soundFiles[static_cast<std::size_t>(sound)]); effect && on_)
        effect->play();
}

#else

void Sounds::load() {}
void Sounds::play(Sound /*sound*/) {}

#endif

} // namespace shashki
