#include "common/sounds.h"

#include <QGuiApplication>
#include <QTimer>

#ifdef SHASHKI_HAS_SOUND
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

#ifdef SHASHKI_HAS_SOUND

constexpr std::array soundFiles{"move", "capture", "crown", "game-end", "low-time"};

void Sounds::load() {
    // With no device an effect would stay "playing" for good.
    if (std::exchange(loaded_, true) || QMediaDevices::audioOutputs().empty())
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
