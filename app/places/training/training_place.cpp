#include "training/training_place.h"

#include "widgets/language.h"
#include "widgets/long_text.h"
#include "wording/line_text.h"

#include <QApplication>

namespace shashki {
namespace {

using TrainingPage = TrainingController::Page;

} // namespace

TrainingPlace::TrainingPlace(AppContext& context)
    : Place(context), controller_(context), class_(context.storage, classPrefix) {
    listCourseCommands();
    listExerciseCommands();
    listCoachCommands();
    listHelpCommands();
    listWaysOn();
    panel_ = new TrainingPanel(controller_, buttons_, steps_, context.settings);
    connect(&controller_, &TrainingController::dayCompleted, stage_, &Stage::celebrate);
    ExerciseSession& session = controller_.session();
    connect(&controller_, &TrainingController::changed, this, &TrainingPlace::refresh);
    connect(&session, &ExerciseSession::changed, this, &TrainingPlace::refresh);
    connect(stage_, &Stage::moveEntered, this, &TrainingPlace::enterMove);
    connect(&stage_->board(), &BoardWidget::pressedWhileLocked, this, &TrainingPlace::pressLockedBoard);
    connect(&drawing_, &DrawingTool::strokeChanged, this, &TrainingPlace::showDrawings);
    stage_->setCaptions(taskCaption_, verdictCaption_);
    connect(&context.profiles, &Profiles::changed, this, &TrainingPlace::refresh);
    connect(&controller_.library(), &ExerciseLibrary::opened, this, [this](Course course) {
        if (course == Course::Exercises)
            offerEncodingsOf(controller_.record().exercisesPath);
    });
    keepTranslated(this, [this] { emit controller_.library().changed(); });
}

void TrainingPlace::setShown(bool shown) {
    shown_ = shown;
    if (!shown)
        return;
    controller_.refresh();
    takeFocus();
}

void TrainingPlace::drillOpening(const Line& line, const QString& name) {
    controller_.drill(Course::Openings, openingExercise(line, verbatim(name), controller_.openingSide(),
                                                        context_.shelf.books()));
}

bool TrainingPlace::drillRepertoire(const wish::DrillRepertoire& wish) {
    // From the end of a line, that line comes first and the others follow.
    const GameTree& tree = wish.game.tree;
    ExerciseFile found = repertoireLines(wish.game, tree.next(wish.through) ? wish.through : NodeId::Root);
    if (const QString omissions = describeOmissions(found); !omissions.isEmpty())
        context_.notices.postProblem(omissions);
    if (found.firstSkipped)
        return false;
    std::vector<Exercise>& lines = found.exercises;
    std::stable_partition(lines.begin(), lines.end(),
                          [shown = tree.lineTo(tree.endOfLine(wish.through))](const Exercise& line) {
                              return line.solution == shown;
                          });
    if (std::ranges::count(lines, wish.side, &Exercise::side) == 0) {
        context_.notices.post({tr("These lines have no good move of the side that is nearer to you. Flip the "
                                  "board to drill the other.")});
        return false;
    }
    controller_.refresh();
    controller_.setOpeningSide(wish.side);
    controller_.library().setAnalysedLines(std::move(lines), wish.name);
    controller_.open(Course::Openings);
    controller_.start(0);
    return true;
}

void TrainingPlace::drillPrepared(const wish::DrillPrepared& wish) {
    controller_.setOpeningSide(wish.side);
    controller_.library().setAnalysedLines({}, {});
    controller_.library().setFocus(wish.through);
    controller_.open(Course::Openings);
    const std::vector<Exercise>& list = controller_.list();
    const auto isWaiting = [this](const Exercise& line) {
        const Repetition* known = controller_.record().repetitionOf(line.id);
        return line.isPrepared && line.group == controller_.list().front().group &&
               (!known || known->isDue(QDate::currentDate()));
    };
    const auto first = std::ranges::find_if(list, isWaiting);
    if (!list.empty() && list.front().isPrepared)
        controller_.start(first == list.end() ? 0 : static_cast<int>(first - list.begin()));
}

void TrainingPlace::learnFrom(const GameRecord& game, const Review& review, Side side) {
    const std::vector<Exercise> mistakes =
        mistakeExercises(game.tree.mainLine(), review, side, playersOf(game.tags));
    if (const int added = controller_.addMistakes(mistakes); added > 0)
        context_.notices.post(
            {tr("%n mistake(s) from this game will come back as puzzles in Train.", nullptr, added)});
}

void TrainingPlace::enterMove(Move move) {
    controller_.session().attempt(move);
    if (controller_.page() != TrainingPage::Task)
        controller_.open(Course::Puzzles);
}

void TrainingPlace::pressLockedBoard() {
    if (controller_.page() == TrainingPage::List)
        buttons_.startExercise->trigger();
    else
        controller_.session().resume();
}

void TrainingPlace::refresh() {
    if (!shown_)
        return;
    const QWidget* focused = QApplication::focusWidget();
    refreshCommands(this);
    panel_->refresh();
    showBoard();
    const bool turned = std::exchange(lastPage_, controller_.page()) != controller_.page();
    if (turned || (focused && !focused->isVisible()))
        takeFocus();
}

void TrainingPlace::takeFocus() {
    if (controller_.page() == TrainingPage::Task)
        stage_->setFocus();
    else
        panel_->setFocus();
}

void TrainingPlace::showBoard() {
    const Exercise* exercise = controller_.inHand();
    BoardWidget& board = stage_->board();
    // A set has White at the bottom throughout, as its worksheet has, and a projector stays as it is.
    if (const QString id = isSetOfExercises() || !exercise ? QString("set") : exercise->id;
        std::exchange(facedId_, id) != id && !stage_->isBare())
        board.setFlipped(!isSetOfExercises() && exercise && exercise->side == Side::Black);
    if (controller_.page() == TrainingPage::List) {
        const Line line = exercise ? exercise->solution : Line();
        board.showLine(exercise && exercise->kind == ExerciseKind::Opening ? line : line.truncated(0));
        board.setInteractive(false);
        board.setMarks({});
    } else {
        showTask(board, controller_.session());
    }
    taskMarks_ = board.marks();
    if (sketch_.position() != board.position())
        sketch_.open({.tree = GameTree(board.position())});
    showDrawings();
    showCaptions();
    showPlayers(exercise, board.position().toMove());

    steps_.follow(inTask() ? &controller_.session().cursor() : nullptr);
}

void TrainingPlace::showDrawings() {
    BoardMarks marks = drawing_.marks();
    marks.arrows.insert(marks.arrows.begin(), taskMarks_.arrows.begin(), taskMarks_.arrows.end());
    marks.squares.insert(marks.squares.begin(), taskMarks_.squares.begin(), taskMarks_.squares.end());
    stage_->board().setMarks(marks);
}

void TrainingPlace::showCaptions() {
    const Exercise* exercise = controller_.inHand();
    const ExerciseSession& session = controller_.session();
    const Notation notation = context_.settings.get(notationSetting);
    const TaskStatus status =
        inTask() ? taskStatus(session, notation) : TaskStatus{exercise ? taskSentence(*exercise) : QString()};
    const auto [number, total] = controller_.progressInList();
    const QString count =
        controller_.index() && number > 0 ? tr("%1 of %2").arg(number).arg(total) : QString();
    const Side toMove = stage_->board().position().toMove();
    const QString turn = toMove == Side::White ? tr("White to move") : tr("Black to move");
    const bool isUnderWay = status.feedback.tone == Tone::Plain || session.takesMoves();
    const QString moves = inTask() ? numberedMoves(session.cursor().lineSoFar(), notation) : QString();
    taskCaption_->setContent({.paragraphs = {status.heading, count, excerptOf(status.detail, 100),
                                             withUnbrokenMoves(excerptOf(status.note, 400))}});
    verdictCaption_->setContent(
        {status.feedback.tone == Tone::Plain ? std::optional(toMove) : std::nullopt,
         status.feedback.tone,
         {isUnderWay ? turn : QString(), withUnbrokenMoves(status.feedback.text), withUnbrokenMoves(moves)}});
}

void TrainingPlace::showPlayers(const Exercise* exercise, Side toMove) {
    for (const Side side : bothSides) {
        PlayerStrip::State state{.toMove = exercise && side == toMove};
        if (exercise && side == exercise->side) {
            const QString& name = context_.profiles.current().name;
            state.name = name.isEmpty() ? tr("You") : name;
            if (controller_.page() == TrainingPage::Overview || controller_.page() == TrainingPage::Themes)
                state.detail = taskSentence(*exercise);
        }
        stage_->strip(side).setState(state);
    }
}

} // namespace shashki
