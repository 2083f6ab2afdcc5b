#include "platform/interrupt.h"

#include "platform/files.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <semaphore.h>

#include <csignal>
#include <thread>
#endif

namespace shashki {
namespace {

std::stop_source& interruptSource() {
    static std::stop_source source;
    return source;
}

#ifdef _WIN32

BOOL WINAPI onConsoleEvent(DWORD event) {
    return event == CTRL_C_EVENT && interruptSource().request_stop() ? TRUE : FALSE;
}

void watchForInterrupt() {
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

#else

/// A signal handler may not run stop callbacks, but it may wake a thread that does.
sem_t interruptArrived;

void watchForInterrupt() {
    if (sem_init(&interruptArrived, 0, 0) != 0)
        return;
    std::thread([source = interruptSource()]() mutable {
        while (sem_wait(&interruptArrived) != 0) {
        }
        source.request_stop();
    }).detach();

    struct sigaction action {};
    action.sa_handler = [](int /*signal*/) {
        // Whoever reads our output is ended too, and a last word to them must not end us.
        surviveClosedPipe();
        sem_post(&interruptArrived);
    };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    sigaction(SIGINT, &action, nullptr);
    // These often come twice. One that is ignored, as under nohup, stays so.
    action.sa_flags = SA_RESTART;
    for (const int ending : {SIGTERM, SIGHUP})
        if (struct sigaction old{}; sigaction(ending, nullptr, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(ending, &action, nullptr);
}

#endif

} // namespace

std::stop_token interruptToken() {
    static const std::stop_token token = [] {
        watchForInterrupt();
        return interruptSource().get_token();
    }();
    return token;
}

} // namespace shashki
