#include "training/training_controller.h"

#include "coach/training_json.h"

#include <QRandomGenerator>

namespace shashki {

namespace {

constexpr ChoiceSetting<Side, 2> drillColourSetting{"drillColour", Side::White, {{"white", "black"}}};

bool hasListPage(Course course) {
    return course != Course::FirstSteps && course != Course::Puzzles && course != Course::Repetition;
}

} // namespace

TrainingController::TrainingController(AppContext& context)
    : context_(context),
      progress_(context.storage, "training.json", {trainingVersion, toJson, trainingRecordFrom},
                [this] { followLibrary(); }),
      library_(context, progress_), session_(context), random_(QRandomGenerator::global()->generate64()) {
    connect(&session_, &ExerciseSession::concluded, this, [this](TryResult result) {
        progress().change([exercise = session_.exercise(), result, today = QDate::currentDate()](
                              TrainingRecord& record) { record.note(exercise, result, today); });
    });
    // Each is read in the background now, which also brings an older file up to date.
    for (const Profile& profile : context.profiles.all())
        progress_.of(profile).refresh();
    connect(&library_, &ExerciseLibrary::changed, this, &TrainingController::followLibrary);
    connect(&library_, &ExerciseLibrary::opened, this, &TrainingController::open);
    connect(&context.profiles, &Profiles::switched, this, [this] {
        if (std::exchange(awake_, false))
            refresh();
    });
}

void TrainingController::followLibrary() {
    if (page_ == Page::List)
        reloadList();
    emit changed();
}

void TrainingController::refresh() {
    progress().refresh();
    library_.reopen();
    followLibrary();
    if (std::exchange(awake_, true))
        return;
    puzzleLevel_.reset();
    beginPuzzle();
    show(Page::Overview);
}

void TrainingController::show(Page page) {
    page_ = page;
    emit changed();
}

void TrainingController::showOverview() {
    if (course_ != Course::Puzzles || session_.isOver() || session_.result() == TryResult::Failed)
        beginPuzzle();
    show(Page::Overview);
}

std::vector<Exercise> TrainingController::pickPuzzles(std::size_t count) {
    return record().pickPuzzles(shippedPuzzles(), puzzleLevel_.value_or(record().puzzleLevel()), count,
                                random_);
}

void TrainingController::beginPuzzle() {
    course_ = Course::Puzzles;
    list_.clear();
    const std::vector<Exercise> picked = pickPuzzles(2);
    if (!picked.empty())
        session_.begin(picked.front().id == session_.exercise().id ? picked.back() : picked.front());
}

void TrainingController::open(Course course) {
    if (course == Course::Puzzles) {
        if (course_ != Course::Puzzles)
            beginPuzzle();
        show(Page::Task);
        return;
    }
    course_ = course;
    list_ = library_.list(course, openingSide());
    chosen_ = course == Course::Repetition ? 0 : firstUnsolved();
    if (hasListPage(course))
        showList();
    else if (list_.empty())
        showOverview();
    else
        start(chosen_);
}

int TrainingController::firstUnsolved() const {
    const auto found =
        std::ranges::find_if(list_, [this](const Exercise& each) { return !record().hasSolved(each.id); });
    return found == list_.end() ? 0 : static_cast<int>(found - list_.begin());
}

void TrainingController::reloadList() {
    list_ = library_.list(course_, openingSide());
    chosen_ = std::max(0, std::min(chosen_, static_cast<int>(list_.size()) - 1));
}

void TrainingController::showList() {
    session_.abandon();
    reloadList();
    show(Page::List);
}

void TrainingController::choose(int index) {
    chosen_ = index;
    emit changed();
}

void TrainingController::start(int index) {
    chosen_ = index;
    page_ = Page::Task;
    session_.begin(list_[index]);
    emit changed();
}

void TrainingController::drill(Course course, const Exercise& exercise) {
    course_ = course;
    reloadList();
    page_ = Page::Task;
    session_.begin(exercise);
    chosen_ = index().value_or(0);
    emit changed();
}

std::optional<int> TrainingController::index() const {
    const Exercise* exercise = inHand();
    if (!exercise)
        return std::nullopt;
    if (chosen_ < std::ssize(list_) && list_[chosen_].id == exercise->id)
        return chosen_;
    const auto found = std::ranges::find(list_, exercise->id, &Exercise::id);
    return found == list_.end() ? std::nullopt : std::optional(static_cast<int>(found - list_.begin()));
}

const Exercise* TrainingController::inHand() const {
    if (page_ != Page::List)
        return &session_.exercise();
    return list_.empty() ? nullptr : &list_[chosen_];
}

bool TrainingController::hasNext() const {
    return course_ == Course::Puzzles ||
           (index() && *index() + 1 < std::ssize(list_) &&
            (course_ != Course::Openings || list_[*index() + 1].group == list_[*index()].group));
}

void TrainingController::next() {
    if (course_ == Course::Puzzles) {
        beginPuzzle();
        emit changed();
    } else if (hasNext()) {
        start(*index() + 1);
    } else {
        back();
    }
}

void TrainingController::back() {
    if (page_ == Page::Task && hasListPage(course_))
        showList();
    else
        showOverview();
}

Side TrainingController::openingSide() const {
    return context_.settings.get(drillColourSetting);
}

void TrainingController::setOpeningSide(Side side) {
    if (side == openingSide())
        return;
    context_.settings.set(drillColourSetting, side);
    if (course_ != Course::Openings)
        return;
    const Exercise& drilled = session_.exercise();
    const bool wasListed = index().has_value();
    reloadList();
    const auto listed = std::ranges::find(list_, drilled.solution, &Exercise::solution);
    if (page_ == Page::Task && listed != list_.end())
        start(static_cast<int>(listed - list_.begin()));
    else if (page_ == Page::Task && !wasListed)
        drill(course_, openingExercise(drilled.solution, drilled.title, side, context_.shelf.books()));
    else
        showList();
}

void TrainingController::setPuzzleLevel(std::optional<int> level) {
    if (std::exchange(puzzleLevel_, level) != level && course_ == Course::Puzzles)
        next();
}

int TrainingController::addMistakes(const std::vector<Exercise>& mistakes) {

    const auto isNew = [this](const Exercise& each) { return !record().repetitionOf(each.id); };
    const auto added = static_cast<int>(std::ranges::count_if(mistakes, isNew));
    if (added > 0) {
        progress().change([mistakes, today = QDate::currentDate()](TrainingRecord& record) {
            for (const Exercise& each : mistakes)
                record.addForRepetition(each, today);
        });
    }
    return added;
}

void TrainingController::stopRepeating() {
    if (const Exercise* exercise = inHand())
        progress().change([id = exercise->id](TrainingRecord& record) { record.stopRepeating(id); });
}

} // namespace shashki
