#include "widgets/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace shashki {
namespace {

/// The installed translations. Qt's own LanguageChange event reaches only widgets, and comes late.
class Translations : public QObject {
    Q_OBJECT

public:
    static Translations& instance() {
        auto* found = qApp->findChild<Translations*>(QString(), Qt::FindDirectChildrenOnly);
        return found ? *found : *new Translations(qApp);
    }

    void load(const QString& code) {
        replace(own_, ":/translations/shashki_" + code);
        replace(qt_, QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code);
        emit changed();
    }

signals:
    void changed();

private:
    explicit Translations(QObject* parent) : QObject(parent) {}

    static void replace(QTranslator& translator, const QString& file) {
        QCoreApplication::removeTranslator(&translator);
        if (translator.load(file))
            QCoreApplication::installTranslator(&translator);
    }

    QTranslator own_;
    QTranslator qt_;
};

Language systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (name.startsWith("ru"))
            return Language::Russian;
        if (name.startsWith("en"))
            break;
    }
    return Language::English;
}

} // namespace

void applyLanguage(Language language) {
    const Language chosen = language == Language::System ? systemLanguage() : language;
    const QString code = languageSetting.toJson(chosen).toString();
    QLocale::setDefault(language == Language::System ? QLocale::system() : QLocale(code));
    Translations::instance().load(code);
}

void renewTexts() {
    emit Translations::instance().changed();
}

void keepTranslated(QObject* owner, const std::function<void()>& setTexts) {
    setTexts();
    QObject::connect(&Translations::instance(), &Translations::changed, owner, setTexts);
}

} // namespace shashki

#include "language.moc"
