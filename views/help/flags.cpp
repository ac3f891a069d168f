#include "views/help/flags.h"

#include "model/base/text.h"

#include <QRegularExpression>

namespace gv {

QString inWindowWords(QString message) {
    static const QRegularExpression option(R"( ?[(（]--([a-z-]+)[^()（）]*[)）])");
    const QList<std::pair<QString, QString>> controls{
        {"id header names separator encoding decimal dates first-row ends edge-shape things weight weighted "
         "join encoder download",
         Text::tr("Import options")},
        {"group disclose similarity link-epsilon link-delta link-total", Text::tr("Study options")},
        {"number category", Text::tr("Kind")},
        {"unknown", Text::tr("Values that mean unknown")},
        {"not-unknown", Text::tr("Values to keep as real")},
        {"merge", Text::tr("Values to merge")},
        {"feature ignore", Text::tr("Role")},
        {"known limit", Text::tr("Who gets it?")},
        {"ignore-text", Text::tr("Ignore the related texts")},
        {"only-embedded", Text::tr("Audit an embedding of some of the people")},
        {"accept-untested", Text::tr("Pass findings that have too few people to be judged")},
        {"same-units", Text::tr("Columns whose units are unchanged")},
        {"no-labels", Text::tr("Send no labels")}};
    for (auto match = option.match(message); match.hasMatch(); match = option.match(message)) {
        const auto control = std::ranges::find_if(
            controls, [&](const auto& each) { return each.first.split(' ').contains(match.captured(1)); });
        message.replace(match.capturedStart(), match.capturedLength(),
                        control == controls.end() ? QString()
                                                  : ' ' + fill(Text::tr("(see “%1”)"), control->second));
    }
    return message;
}

} // namespace gv
