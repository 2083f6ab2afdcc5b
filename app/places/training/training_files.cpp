// What TrainingPlace does with files and paper.

#include "club/class_dialog.h"
#include "club/set_editor.h"
#include "collection/encoding_notices.h"
#include "share/printing.h"
#include "share/save_as.h"
#include "storage/file_names.h"
#include "training/training_place.h"
#include "widgets/file_dialogs.h"
#include "widgets/language.h"
#include "widgets/name_dialog.h"

#include <QDesktopServices>
#include <QDir>
#include <QUrl>

namespace shashki {

void TrainingPlace::askForSet() {
    askForPdnFile(stage_, FilePurpose::Open, controller_.record().exercisesPath,
                  [this](const QString& path) { controller_.library().openSet(path); });
}

void TrainingPlace::askForRepertoire() {
    askForPdnFile(stage_, FilePurpose::Open, {}, [this](const QString& path) {
        askForEncoding(context_.library, stage_, path, [this, path] {
            controller_.library().addToRepertoire(path, controller_.openingSide());
        });
    });
}

void TrainingPlace::offerEncodingsOf(const QString& path) {
    offerEncodings(context_.library, context_.notices, stage_, path, [this] { controller_.refresh(); });
}

void TrainingPlace::askToSeeAnswers(const QString& path, QWidget* parent, const std::function<void()>& then) {
    if (!controller_.library().isUnsolvedHomework(path)) {
        then();
        return;
    }
    askQuestion(parent,
                tr("This is your homework. If you see its answers, your results will say so of each exercise "
                   "that you have not tried."),
                {{"see-answers", tr("See the answers"),
                  [this, then] {
                      controller_.library().noteAnswersSeen();
                      then();
                  },
                  true}});
}

void TrainingPlace::askForOwnSet() {
    askForPdnFile(stage_, FilePurpose::Open, controller_.library().coach().currentPath(),
                  [this](const QString& path) {
                      askToSeeAnswers(path, stage_, [this, path] {
                          controller_.library().coach().add(path);
                          offerEncodingsOf(path);
                      });
                  });
}

void TrainingPlace::askForNewSet() {
    constexpr int longestName = 80;
    const QString neighbour = controller_.library().coach().currentPath();
    const QDir folder(neighbour.isEmpty() ? documentsFolder() : QFileInfo(neighbour).path());
    // The file is sent to pupils, whose system may be any.
    const auto faultOf = [folder](const QString& name) {
        const QString file = name + ".pdn";
        if (isDeviceName(file))
            return tr("Windows keeps this name for a device. Choose another.");
        if (portableFileName(file) != file)
            return tr("The name of a file cannot begin with a dot or ~, or have any of %1")
                .arg("/ \\ : * ? \" < > |");
        return folder.exists(file) ? tr("This folder has a file of that name already.") : QString();
    };
    const QString offered = unusedPath(
        folder.filePath(tr("Homework") + ' ' + QDate::currentDate().toString(Qt::ISODate)), ".pdn");
    askForName(stage_,
               {tr("New set"), QFileInfo(offered).completeBaseName(), longestName,
                tr("Its file will be in %1.").arg(QDir::toNativeSeparators(folder.path())), faultOf},
               [this, folder](const QString& name) { openEditor(folder.filePath(name + ".pdn"), {}); });
}

void TrainingPlace::editSet(const std::optional<Exercise>& draft, const std::function<void()>& onSaved) {
    const QString current = controller_.library().coach().currentPath();
    const SetEditor& editor = openEditor(
        current.isEmpty() ? unusedPath(documentsFolder() + '/' + tr("Homework"), ".pdn") : current, draft);
    if (onSaved)
        connect(&editor, &SetEditor::draftSaved, this, onSaved);
}

SetEditor& TrainingPlace::openEditor(const QString& path, const std::optional<Exercise>& draft) {
    auto* editor = new SetEditor(context_, path, draft, stage_->window());
    connect(editor, &SetEditor::written, &controller_.library(), &ExerciseLibrary::takeWritten);
    connect(editor, &SetEditor::otherSetChosen, this, [this, editor](const QString& other) {
        askToSeeAnswers(other, editor, [editor, other] { editor->openSet(other); });
    });
    editor->open();
    return *editor;
}

void TrainingPlace::showInFolder() {
    const QString path = controller_.library().coach().currentPath();
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(path).path())))
        context_.notices.postProblem(
            tr("The folder cannot be opened. The set is %1.").arg(QDir::toNativeSeparators(path)));
}

void TrainingPlace::handIn() {
    const HomeworkResults results = controller_.library().handIn();
    if (!results.isBegun()) {
        context_.notices.postProblem(
            tr("There is nothing to hand in: no exercise of the open set has been tried."));
        return;
    }
    if (const Profile pupil = context_.profiles.current(); pupil.name.isEmpty()) {
        askForPlayerName(stage_, tr("Your name, for the coach"), context_.profiles, pupil,
                         [this, pupil](const QString& name) {
                             context_.profiles.rename(pupil.id, name);
                             handIn();
                         });
        return;
    }
    askAndSave(stage_,
               {SavedFormat::Json, results.pupil + " - " + results.set,
                [results] { return resultsFileOf(results); },
                [this](const Expected<void, SaveError>& saved) {
                    if (saved)
                        context_.notices.post({tr("Your results are saved. Send that file to your coach.")});
                    else
                        context_.notices.postProblem(describe(saved.error()));
                }});
}

void TrainingPlace::showClass(const QStringList& results) {
    CoachSets& sets = controller_.library().coach();
    auto* dialog =
        new ClassDialog(class_, sets.chosen() ? setIdOf(sets.chosen()->blank) : 0, stage_->window());
    const auto giveLocal = [this, dialog] { dialog->setLocal(controller_.library().localResults()); };
    connect(&sets, &CoachSets::changed, dialog, giveLocal);
    connect(dialog, &ClassDialog::localRemoved, &sets, &CoachSets::removeFromClass);
    giveLocal();
    sets.reread();
    if (!results.empty())
        dialog->readIn(results);
    dialog->open();
}

void TrainingPlace::printWorksheet() {
    // One page of small diagrams, or two of large ones.
    constexpr std::size_t worksheetPuzzles = 12;
    const Course course = controller_.course();
    const Exercise* inHand = controller_.inHand();
    const bool isLesson = hasLessons(course) && inHand;
    std::vector<SheetExercise> sheet;
    for (const Exercise& each :
         course == Course::Puzzles ? controller_.pickPuzzles(worksheetPuzzles) : controller_.list()) {
        const QString name = each.title.text();
        if (each.kind != ExerciseKind::Example && (!isLesson || controller_.isOneLesson(each, *inHand)))
            sheet.push_back({each.solution,
                             name.isEmpty() ? taskSentence(each) : taskSentence(each) + ". " + name,
                             each.kind == ExerciseKind::Composed ? each.note.text() : QString()});
    }
    QString title = courseTitle(course);
    if (const CoachSets::Set* set = controller_.library().coach().chosen(); set && course == Course::Coach)
        title = set->blank.set;
    else if (isLesson)
        title = lessonTitle(*inHand);
    else if (const std::optional<PuzzleTheme> theme = controller_.chosenPuzzleTheme();
             theme && course == Course::Puzzles)
        title = themeName(*theme);
    offerWorksheet(stage_, title, sheet, context_.settings.get(notationSetting));
}

} // namespace shashki
