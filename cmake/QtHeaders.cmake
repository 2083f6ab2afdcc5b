# Reading Qt's headers is most of the time that a build takes, so they are precompiled once for all
# targets. Tests, which are never optimised, need a copy of their own.

set(SHASHKI_CORE_HEADERS
    <algorithm> <chrono> <filesystem> <functional> <memory> <optional> <span> <stop_token> <unordered_map>
    <QCoreApplication> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QThread> <QTimer>)
set(SHASHKI_WIDGET_HEADERS
    ${SHASHKI_CORE_HEADERS}
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QKeyEvent> <QLabel> <QLineEdit> <QMenu>
    <QPainter> <QPushButton> <QToolButton>)

# shashki_share_qt_headers(<target> <its Qt modules>)
function(shashki_share_qt_headers target modules)
    if("Widgets" IN_LIST modules)
        set(module Widgets)
        set(headers ${SHASHKI_WIDGET_HEADERS})
    else()
        set(module Core)
        set(headers ${SHASHKI_CORE_HEADERS})
    endif()
    set(owner qt_headers_${module})
    set(options)
    if("Test" IN_LIST modules)
        string(APPEND owner _for_tests)
        set(options -O0)
    endif()

    if(NOT TARGET ${owner})
        set(source ${PROJECT_BINARY_DIR}/qt_headers.cpp)
        file(CONFIGURE OUTPUT ${source} CONTENT "")
        add_library(${owner} STATIC ${source})
        target_link_libraries(${owner} PRIVATE Qt6::${module})
        target_compile_options(${owner} PRIVATE ${options})
        target_precompile_headers(${owner} PRIVATE ${headers})
    endif()
    target_precompile_headers(${target} REUSE_FROM ${owner})
endfunction()
