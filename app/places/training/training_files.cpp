// What TrainingPlace does with files and paper.

#include "club/class_dialog.h"
#include "club/set_editor.h"
#include "collection/encoding_notices.h"
#include "share/printing.h"
#include "share/save_as.h"
#include "state/file_settings.h"
#include "training/training_place.h"
#include "widgets/file_dialogs.h"
#include "widgets/language.h"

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
    offerEncodings(context_.library, context_.notices, stage_, path,
                   [this] { controller_.library().reopen(); });
}

void TrainingPlace::editSet(const std::optional<Exercise>& draft, const std::function<void()>& onSaved) {
    QStringList paths{controller_.record().exercisesPath, context_.settings.get(exerciseFileSetting),
                      documentsFolder() + '/' + tr("Homework") + ".pdn"};
    paths.removeAll(QString());
    auto* editor = new SetEditor(context_, paths.front(), draft, stage_->window());
    connect(editor, &SetEditor::written, this, [this](const QString& path) {
        context_.settings.set(exerciseFileSetting, path);
        controller_.library().adopt(path);
    });
    if (onSaved)
        connect(editor, &SetEditor::draftSaved, this, onSaved);
    editor->open();
}

void TrainingPlace::saveResults() {
    const Profile& pupil = context_.profiles.current();
    if (pupil.name.isEmpty()) {
        context_.notices.postProblem(
            tr("Your coach needs your name. Give it under Player > Rename this player."));
        return;
    }
    const HomeworkResults results = controller_.library().handIn();
    if (!results.isBegun()) {
        context_.notices.postProblem(
            tr("There is nothing to hand in: no exercise of the open set has been tried."));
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
    std::vector<HomeworkResults> local;
    for (const Profile& pupil : context_.profiles.all())
        if (HomeworkResults own = controller_.library().resultsOf(pupil); own.isBegun())
            local.push_back(std::move(own));
    auto* dialog = new ClassDialog(class_, std::move(local), stage_->window());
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
    QString title = course == Course::Exercises ? controller_.library().setName() : courseTitle(course);
    if (isLesson)
        title = lessonTitle(*inHand);
    else if (const std::optional<PuzzleTheme> theme = controller_.chosenPuzzleTheme();
             theme && course == Course::Puzzles)
        title = themeName(*theme);
    offerWorksheet(stage_, title, sheet, context_.settings.get(notationSetting));
}

} // namespace shashki
