#include "common/app_context.h"

#include "common/language.h"
#include "common/theme.h"
#include "storage/user_folders.h"

#include <QTimer>

namespace shashki {
AppContext::AppContext()
    : settings(configFolder() + "/settings.json", fileReport()), sounds(settings),
      tables(std::make_shared<const Tables>(toPath(tablesFolder()))), profiles(settings, fileReport()),
      shelf(notices) {
    settings.watch(languageSetting, &settings, applyLanguage);
    settings.watch(appearanceSetting, &settings, applyAppearance);
}

SavedFile::Report AppContext::fileReport() {
    // Put into words later, as a problem with the settings is met before their language is known.
    return [this](const FileProblem& problem) {
        QTimer::singleShot(0, &notices, [this, problem] {
            notices.post({describe(problem), Notice::Kind::Problem});
        });
    };
}

} // namespace shashki
