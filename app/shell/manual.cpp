#include "shell/manual.h"

#include "wording/bilingual.h"

#include <QFile>
#include <QTextBlock>
#include <QTextDocument>

#include <map>

namespace shashki {
namespace {

struct ManualSection {
    ManualEntry entry;
    QString text;
};

QString markdownAt(const QUrl& url) {
    QFile file(':' + url.path());
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

std::vector<ManualSection> manualSectionsOf(const ManualEntry& page) {
    QTextDocument document;
    document.setLayoutEnabled(false);
    document.setMarkdown(markdownAt(page.url));
    std::vector<ManualSection> sections;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (sections.empty())
            sections.push_back({{.title = page.title, .detail = page.detail, .url = page.url}});
        else if (block.blockFormat().headingLevel() > 0)
            sections.push_back({{.title = block.text(),
                                 .detail = page.title,
                                 .url = page.url.resolved(QUrl('#' + anchorOf(block.text())))}});
        sections.back().text += block.text() + '\n';
    }
    return sections;
}

} // namespace

QUrl manualUrl(const QString& fileName) {
    return {"qrc:/manual/docs/manual/" + Bilingual{"ru", "en"}.text() + '/' + fileName};
}

QString anchorOf(const QString& heading) {
    static const QRegularExpression signs("[^\\w -]", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(signs).replace(' ', '-');
}

std::vector<ManualEntry> manualContents() {
    static const QRegularExpression item(R"(^- \[(.+)\]\((.+?)\)\. (.+)\.$)");
    const QUrl first = manualUrl("README.md");
    std::vector<ManualEntry> pages;
    QString group;
    for (const QString& line : markdownAt(first).split('\n')) {
        if (line.startsWith("## "))
            group = line.mid(3);
        else if (const QRegularExpressionMatch page = item.match(line); page.hasMatch())
            pages.push_back(
                {group, page.captured(1), page.captured(3), first.resolved(QUrl(page.captured(2)))});
    }
    return pages;
}

QList<QRegularExpression> wordPatterns(const QString& query) {
    constexpr auto unicode = QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression spaces("[^\\w+]+", unicode);
    static const QRegularExpression ending("(?<=\\w{3})(ing|ed|ies|e?s|y|ь|[аеиоуыэюяй]+(ми?|х|в|ть)?)$",
                                           unicode);
    // As in "шашка, шашек" and "ошибка, ошибок".
    static const QRegularExpression fleetingVowel("(?<=\\w{3})[ео]?к$", unicode);
    QList<QRegularExpression> patterns;
    for (QString word : query.toLower().replace(u'ё', u'е').split(spaces, Qt::SkipEmptyParts)) {
        word.remove(ending).replace('+', "\\+").replace(fleetingVowel, "(е|о|)к").replace(u'е', "[её]");
        patterns << QRegularExpression("(?<!\\w)" + word + "\\w*",
                                       unicode | QRegularExpression::CaseInsensitiveOption);
    }
    return patterns;
}

std::vector<ManualEntry> searchManual(const QList<QRegularExpression>& words) {
    std::multimap<std::pair<qsizetype, qsizetype>, ManualEntry, std::greater<>> byFit;
    for (const ManualEntry& page : manualContents()) {
        if (page.url != manualUrl(page.url.fileName()))
            continue;
        for (const ManualSection& section : manualSectionsOf(page)) {
            std::pair<qsizetype, qsizetype> fit;
            const auto has = [&](const QRegularExpression& word) {
                fit.first += qsizetype{section.entry.title.contains(word)};
                fit.second += section.text.count(word);
                return section.text.contains(word);
            };
            if (std::ranges::all_of(words, has))
                byFit.emplace(fit, section.entry);
        }
    }
    std::vector<ManualEntry> found;
    found.reserve(byFit.size());
    for (const auto& [fit, entry] : byFit)
        found.push_back(entry);
    return found;
}

} // namespace shashki
