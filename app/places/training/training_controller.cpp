#include "training/training_controller.h"

#include "progress/daily_plan.h"
#include "progress/training_json.h"

#include <QRandomGenerator>

namespace shashki {

namespace {

constexpr ChoiceSetting<Side, 2> drillColourSetting{"drillColour", Side::White, {{"white", "black"}}};

bool hasListPage(Course course) {
    return course != Course::FirstSteps && course != Course::Puzzles && course != Course::Repetition &&
           course != Course::Today;
}

} // namespace

TrainingController::TrainingController(AppContext& context)
    : context_(context), progress_(context.storage, "training", [this] { followLibrary(); }),
      library_(context, progress_), session_(context), random_(QRandomGenerator::global()->generate64()) {
    connect(&session_, &ExerciseSession::concluded, this, &TrainingController::note);
    connect(&session_, &ExerciseSession::hinted, this, [this] { noteOfTask(&TrainingRecord::noteHint); });
    connect(&session_, &ExerciseSession::solvedAfterFailure, this, [this] {
        noteOfTask([](TrainingRecord& record, const QString& id) { record.tried[id] = true; });
    });
    connect(&session_, &ExerciseSession::wentWrong, this, [this](const QString& move) {
        if (session_.exercise().kind == ExerciseKind::Composed)
            noteOfTask([move](TrainingRecord& record, const QString& id) { record.noteWrongMove(id, move); });
    });
    connect(&library_, &ExerciseLibrary::changed, this, &TrainingController::followLibrary);
    connect(&library_, &ExerciseLibrary::opened, this, &TrainingController::open);
    connect(&context.profiles, &Profiles::switched, this, [this] {
        if (std::exchange(awake_, false))
            refresh();
    });
}

void TrainingController::noteOfTask(const std::function<void(TrainingRecord&, const QString&)>& change) {
    if (session_.isCounted())
        progress().change(
            [change, id = session_.exercise().id](TrainingRecord& record) { change(record, id); });
}

void TrainingController::note(TryResult result) {
    const Exercise& exercise = session_.exercise();
    const bool isDaily = course_ == Course::Today && !counted_.contains(exercise.id);
    counted_.insert(exercise.id);
    noteOfTask([exercise, result, isDaily, isLine = library_.isInRepertoire(exercise),
                today = QDate::currentDate()](TrainingRecord& record, const QString& id) {
        if (isLine)
            record.scheduleLine(id, today);
        record.note(exercise, result, today);
        if (isDaily)
            record.daily.note(result, today);
    });
}

/// A line of the book is shown before it is asked for, unless the point is to remember it from another day.
void TrainingController::begin(const Exercise& exercise) {
    session_.setCounted(course_ != Course::Coach);
    const bool isNewLine =
        course_ == Course::Openings && !exercise.isPrepared && exercise.solution.plies() > 0;
    if (isNewLine || exercise.kind == ExerciseKind::Example)
        session_.present(exercise);
    else
        session_.begin(exercise);
}

void TrainingController::followLibrary() {
    if (page_ == Page::List)
        reloadList();
    emit changed();
}

void TrainingController::refresh() {
    context_.storage.refresh();
    library_.reopen();
    if (course_ == Course::Coach)
        library_.coach().reread();
    followLibrary();
    if (std::exchange(awake_, true))
        return;
    puzzleLevel_.reset();
    puzzleTheme_.reset();
    beginPuzzle();
    show(Page::Overview);
}

void TrainingController::show(Page page) {
    page_ = page;
    emit changed();
}

void TrainingController::showOverview() {
    library_.setFocus({});
    if (course_ != Course::Puzzles || session_.isOver() || isFailure(session_.result()))
        beginPuzzle();
    show(Page::Overview);
}

std::vector<Exercise> TrainingController::pickPuzzles(std::size_t count) {
    return record().pickPuzzles(shippedPuzzles(),
                                {puzzleLevel_.value_or(record().puzzleLevel(puzzleTheme_)), puzzleTheme_},
                                count, random_);
}

void TrainingController::beginPuzzle() {
    course_ = Course::Puzzles;
    list_.clear();
    const std::vector<Exercise> picked = pickPuzzles(2);
    if (!picked.empty())
        begin(picked.front().id == session_.exercise().id ? picked.back() : picked.front());
}

void TrainingController::open(Course course) {
    if (course == Course::Puzzles) {
        if (course_ != Course::Puzzles)
            beginPuzzle();
        show(Page::Task);
        return;
    }
    if (course == Course::Themes) {
        show(Page::Themes);
        return;
    }
    if (course == Course::Coach)
        library_.coach().reread();
    course_ = course;
    counted_.clear();
    list_ = course == Course::Today ? dailyPlan(record(), shippedPuzzles(), library_.path(),
                                                QDate::currentDate(), random_, library_.preparedLines())
                                    : library_.list(course, openingSide());
    chosen_ = course == Course::Repetition || course == Course::Today ? 0 : firstUnsolved(0).value_or(0);
    if (hasListPage(course))
        showList();
    else if (list_.empty())
        showOverview();
    else
        start(chosen_);
}

std::optional<int> TrainingController::firstUnsolved(int from) const {
    const auto found = std::find_if(list_.begin() + from, list_.end(), [this](const Exercise& each) {
        return each.kind != ExerciseKind::Example && !record().hasSolved(each.id);
    });
    return found == list_.end() ? std::nullopt : std::optional(static_cast<int>(found - list_.begin()));
}

std::pair<int, int> TrainingController::progressInList() const {
    const int place = index().value_or(0);
    std::pair counts{0, 0};
    for (int each = 0; each < std::ssize(list_); ++each) {
        if (list_[each].kind == ExerciseKind::Example || !isOneLesson(list_[each], list_[place]))
            continue;
        counts.first += int{each <= place};
        ++counts.second;
    }
    // A day that was begun earlier goes on where it stopped.
    const int earlier = course_ == Course::Today ? DailyCount::tasks - counts.second : 0;
    return {counts.first + earlier, counts.second + earlier};
}

void TrainingController::reloadList() {
    list_ = library_.list(course_, openingSide());
    chosen_ = std::max(0, std::min(chosen_, static_cast<int>(list_.size()) - 1));
}

void TrainingController::showList() {
    session_.abandon();
    reloadList();
    if (course_ == Course::Coach)
        chosen_ = 0;
    // The list has a row for each lesson, which stands for its example.
    while (hasLessons(course_) && chosen_ > 0 && list_[chosen_].kind != ExerciseKind::Example)
        --chosen_;
    show(Page::List);
}

void TrainingController::choose(int index) {
    chosen_ = index;
    emit changed();
}

void TrainingController::start(int index) {
    chosen_ = index;
    page_ = Page::Task;
    begin(list_[index]);
    emit changed();
}

void TrainingController::drill(Course course, const Exercise& exercise) {
    course_ = course;
    reloadList();
    page_ = Page::Task;
    begin(exercise);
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

/// The courses have a lesson for each idea, and First steps one for each variant.
bool TrainingController::isOneLesson(const Exercise& one, const Exercise& other) const {
    if (course_ == Course::FirstSteps)
        return one.solution.variant() == other.solution.variant();
    return !hasLessons(course_) || (one.lesson == other.lesson && one.group == other.group);
}

void TrainingController::openLesson(LearningPath::Place place) {
    const int first = lessonsOf(library_.path().courses[place.stage], record())[place.lesson].first;
    open(static_cast<Course>(place.stage));
    if (page_ == Page::List)
        choose(first);
    else
        start(first);
}

void TrainingController::noteThatRulesAreKnown() {
    progress().change([](TrainingRecord& record) { record.knowsRules = true; });
}

void TrainingController::teach(Variant variant) {
    open(Course::FirstSteps);
    const auto variantOf = [](const Exercise& step) { return step.solution.variant(); };
    if (variantOf(list_[chosen_]) != variant)
        start(static_cast<int>(std::ranges::find(list_, variant, variantOf) - list_.begin()));
}

bool TrainingController::hasNext() const {
    return course_ == Course::Puzzles ||
           (index() && *index() + 1 < std::ssize(list_) &&
            (course_ != Course::Openings || list_[*index() + 1].group == list_[*index()].group) &&
            isOneLesson(list_[*index() + 1], list_[*index()]));
}

void TrainingController::next() {
    if (course_ == Course::Puzzles) {
        beginPuzzle();
        emit changed();
    } else if (hasNext()) {
        // A lesson that was begun earlier goes on from its example to what is still to solve.
        const int place = index().value_or(0);
        const int open = firstUnsolved(place).value_or(place);
        const bool skips = hasLessons(course_) && list_[place].kind == ExerciseKind::Example &&
                           open > place && isOneLesson(list_[open], list_[place]);
        start(skips ? open : place + 1);
    } else {
        const bool endsDay = course_ == Course::Today && record().daily.isDone();
        if (hasLessons(course_) && chosen_ + 1 < std::ssize(list_))
            ++chosen_;
        back();
        if (endsDay)
            emit dayCompleted();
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

void TrainingController::setPuzzleTheme(std::optional<PuzzleTheme> theme) {
    if (std::exchange(puzzleTheme_, theme) != theme && course_ == Course::Puzzles)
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
