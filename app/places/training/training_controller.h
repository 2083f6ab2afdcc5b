#pragma once

#include "solving/exercise_session.h"
#include "training/exercise_library.h"

namespace shashki {

/// Decides what is trained next, and keeps the record of how it went. It needs no window.
class TrainingController : public QObject {
    Q_OBJECT

public:
    enum class Page : std::uint8_t {
        /// What is due and what there is to do. The board has a puzzle ready.
        Overview,
        /// The exercises of one course. The board shows the chosen one.
        List,
        Task,
        Themes,
    };

    explicit TrainingController(AppContext& context);

    /// Takes in what has changed on disk. The user's files are not read before the first call.
    void refresh();

    void showOverview();
    void open(Course course);
    /// Of list().
    void choose(int index);
    void start(int index);
    /// An exercise that need not be in the list of `course`.
    void drill(Course course, const Exercise& exercise);
    void next();
    /// From a task to its list, or from there to the overview.
    void back();

    void setOpeningSide(Side side);
    /// Nothing lets the record decide.
    void setPuzzleLevel(std::optional<int> level);
    /// Nothing is any theme.
    void setPuzzleTheme(std::optional<PuzzleTheme> theme);
    /// Returns how many of them are new.
    int addMistakes(const std::vector<Exercise>& mistakes);
    /// The exercise in hand will not come back.
    void stopRepeating();

    Page page() const { return page_; }
    Course course() const { return course_; }
    /// It stands for the list of its course.
    bool showsCoachPage() const { return page_ == Page::List && course_ == Course::Coach; }
    const std::vector<Exercise>& list() const { return list_; }
    /// Nothing if the exercise in hand is not in list().
    std::optional<int> index() const;
    /// The one that is chosen or being solved; null if the list is empty.
    const Exercise* inHand() const;
    /// Whether next() has another exercise to go to.
    bool hasNext() const;
    /// Opens First steps at the lesson on its rules.
    void teach(Variant variant);
    void openLesson(LearningPath::Place place);
    void noteThatRulesAreKnown();
    Side openingSide() const;
    std::optional<int> chosenPuzzleLevel() const { return puzzleLevel_; }
    std::optional<PuzzleTheme> chosenPuzzleTheme() const { return puzzleTheme_; }
    bool isOneLesson(const Exercise& one, const Exercise& other) const;
    /// The place of the task in hand among those of its list or lesson, from 1, and their number.
    std::pair<int, int> progressInList() const;
    /// New puzzles of the level and theme in force.
    std::vector<Exercise> pickPuzzles(std::size_t count);

    const TrainingRecord& record() const { return progress().value(); }
    ExerciseLibrary& library() { return library_; }
    ExerciseSession& session() { return session_; }
    const ExerciseSession& session() const { return session_; }

signals:
    /// Anything but what the session announces.
    void changed();
    /// The last of the day's tasks has been left behind.
    void dayCompleted();

private:
    Stored<TrainingRecord>& progress() const { return progress_.of(context_.profiles.current()); }
    void followLibrary();
    /// `change` gets the id of the task in hand, unless that is not counted.
    void noteOfTask(const std::function<void(TrainingRecord&, const QString&)>& change);
    void note(TryResult result);
    void begin(const Exercise& exercise);
    void beginPuzzle();
    void showList();
    void reloadList();
    /// From the place `from` of list() on.
    std::optional<int> firstUnsolved(int from) const;
    void show(Page page);

    AppContext& context_;
    ProfileValues<TrainingRecord> progress_;
    ExerciseLibrary library_;
    ExerciseSession session_;
    Random random_;

    bool awake_ = false;
    Page page_ = Page::Overview;
    Course course_ = Course::Puzzles;
    std::vector<Exercise> list_;
    int chosen_ = 0;
    std::optional<int> puzzleLevel_;
    std::optional<PuzzleTheme> puzzleTheme_;
    /// The tasks of today's list that have been counted, as one may be tried again.
    QSet<QString> counted_;
};

} // namespace shashki
